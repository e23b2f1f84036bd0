"""The workshop in a real browser."""

import pytest
from playwright.sync_api import expect

from rollick.games.monopoly.boards import bundled_board, parse_board, render_board
from tests.games.monopoly.workshop.web.test_mending import UNTIDY
from tests.games.monopoly.workshop.web.test_routes import MARKUP, started
from tests.web.browsers import PHONE

PLACES = [f"{tree} {way}" for way in ("Lane", "Road") for tree in "ABCDEFGHIJK"]


@pytest.fixture
def server(serve):
    """Its bots play only a few games, to keep the tests short."""
    return serve(simulation_turns=1500)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def field(page, name, cell):
    return page.get_by_label(f"{name} of cell {cell}", exact=True)


def checked(page):
    page.wait_for_selector("main.bench:not([data-checking])")


def bench(visit, server, board="Monopoly board", **options):
    page = visit(f"{server.url}/workshop", **options)
    press(page, board)
    checked(page)
    return page


def test_22_places_become_a_balanced_board_that_is_printed_and_played(visit):
    page = visit()
    page.get_by_role("link", name="Design your own board").click()
    page.get_by_label("Your places").fill("\n".join(PLACES))
    press(page, "Make the board")
    page.get_by_label("The board's name").fill(MARKUP)
    field(page, "Price", 6).fill("1000")
    expect(page.locator("[data-row='6'] .remark")).to_contain_text("Make its price $100.")

    press(page, "Report")
    framed = page.frame_locator("iframe")
    expect(framed.locator("h1")).to_have_text(MARKUP)
    expect(framed.locator(".warnings")).to_contain_text(PLACES[2])
    expect(framed.locator("td i").first).to_have_css("background-color", "rgb(149, 84, 54)")
    press(page, "Close")

    press(page, "Balance")
    press(page, "Balance the board")
    expect(page.locator(".before-after").last).to_contain_text(f"{PLACES[2]}Price1,000100")
    press(page, "Use these figures")
    expect(field(page, "Price", 6)).to_have_value("100")
    expect(page.locator(".verdict")).to_have_text("No faults")

    press(page, "Print")
    expect(framed.locator(".deed")).to_have_count(28)
    expect(framed.locator(".sheet").first).to_have_css("break-inside", "avoid")
    frame = page.frames[1]
    frame.evaluate("() => { window.print = () => { window.printed = true; }; }")
    page.locator("dialog").get_by_role("button", name="Print").click()
    assert frame.evaluate("window.printed")
    press(page, "Close")

    press(page, "Play")
    for name in ("Ann", "Bo"):
        page.get_by_label("Player's name").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator(".seats")).to_contain_text(name)
    press(page, "Start the game")
    press(page, "Roll")
    expect(page.locator(".log")).to_contain_text("Ann rolls")
    expect(page.locator(".cell[data-cell='39']")).to_contain_text(PLACES[-1])


def test_the_table_is_worked_by_keys_and_survives_a_reload(visit, server):
    page = bench(visit, server)
    keys = page.keyboard
    page.locator(".cell[data-cell='1']").click()
    keys.press("Alt+Enter")
    keys.type("The Pier")
    keys.press("Alt+ArrowDown")
    expect(page.locator(".cell[data-cell='3']")).to_contain_text("The Pier")
    keys.press("End")
    keys.type(" Head")
    for key in ("Tab", "Tab", "x"):
        keys.press(key)
    expect(page.locator(".chosen .fault")).to_contain_text("'The Pier Head' must be a whole number")
    expect(field(page, "Price", 3)).to_be_focused()
    expect(field(page, "Price", 3)).to_have_attribute("aria-invalid", "true")
    keys.press("ArrowUp")  # past a card, which has no price
    expect(field(page, "Price", 1)).to_be_focused()
    press(page, "Play")
    expect(field(page, "Price", 3)).to_be_focused()

    keys.press("Control+z")
    expect(field(page, "Price", 3)).to_have_value("60")
    keys.press("Alt+Shift+Delete")
    expect(page.locator(".cell")).to_have_count(40)
    press(page, "Undo")
    field(page, "Name", 3).click()
    field(page, "Type", 3).select_option("tax")
    checked(page)
    page.locator(".chosen .number").drag_to(page.locator("[data-row='5'] .number"))
    page.reload()
    expect(field(page, "Name", 6)).to_have_value("The Pier Head")
    expect(page.locator(".cell[data-cell='6']")).to_have_attribute("data-kind", "tax")


def test_a_late_answer_is_dropped_and_a_lost_one_is_asked_again(visit, server):
    page = bench(visit, server)
    held = []
    page.route("**/check", lambda route: held.append(route), times=1)
    field(page, "Price", 1).fill("oops")
    while not held:
        page.wait_for_timeout(20)
    field(page, "Price", 1).fill("600")
    expect(page.locator(".verdict")).to_have_text("1 warning")
    with page.expect_request_finished():
        held[0].continue_()
    page.evaluate("fetch('/api/games').then((answer) => answer.json())")  # time to show it
    assert page.locator(".verdict").inner_text() == "1 warning"

    page.route("**/check", lambda route: route.abort(), times=1)
    field(page, "Price", 1).fill("60")
    expect(page.locator(".general")).to_contain_text("cannot be reached")
    expect(page.locator(".verdict")).to_have_text("No faults")


def test_on_a_phone_a_file_is_opened_edited_and_downloaded(visit, server, tmp_path):
    page = visit(f"{server.url}/workshop", PHONE)
    (tmp_path / "bad.txt").write_bytes(b"%PDF-1.4")
    (tmp_path / "town.xlsx").write_bytes(render_board(bundled_board("hku"), "xlsx"))
    page.locator("input[type=file]").set_input_files(tmp_path / "bad.txt")
    expect(page.locator(".fault:visible")).to_contain_text("bad.txt: This kind of file cannot be")
    page.locator("input[type=file]").set_input_files(tmp_path / "town.xlsx")
    page.locator(".cell[data-cell='39']").click()
    field(page, "Rents", 39).fill("55")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    press(page, "Rules")
    page.get_by_label("Currency").fill("£")
    page.get_by_label("Max houses").fill("3")
    with page.expect_response("**/rules"):
        page.keyboard.press("Enter")
    press(page, "Close")
    press(page, "Download")
    expect(page.locator("[data-format=txt]")).to_contain_text("the currency '£'")
    with page.expect_download() as download:
        press(page, "Download .xlsx")
    board = parse_board(download.value.path().read_bytes(), download.value.suggested_filename)
    assert (board.currency, board.cells[39].rents) == ("£", (55,))
    assert board.rules == {"max_houses": 3}

    press(page, "Close")
    press(page, "New board")
    press(page, "Monopoly board")
    expect(field(page, "Name", 39)).to_have_value("Boardwalk")
    press(page, "Undo")
    expect(field(page, "Rents", 39)).to_have_value("55")


def test_on_a_phone_typing_leaves_the_field_where_it_is(visit, server):
    page = bench(visit, server, viewport=PHONE, is_mobile=True, has_touch=True)
    name = field(page, "Name", 1)
    name.tap()
    assert page.locator(".board").bounding_box()["y"] < 0  # partly in sight, above the table
    place = name.bounding_box()
    page.keyboard.press("End")
    page.keyboard.type(" East")
    expect(page.locator(".cell[data-cell='1']")).to_contain_text("Avenue East")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    assert name.bounding_box() == place


def test_the_cursor_stays_in_the_table_when_its_row_goes(visit, server):
    page = bench(visit, server)
    field(page, "Name", 39).click()
    page.keyboard.press("Alt+Enter")
    expect(field(page, "Name", 40)).to_be_focused()
    expect(page.locator(".cell")).to_have_count(41)
    page.keyboard.press("Control+z")
    expect(field(page, "Name", 39)).to_be_focused()
    expect(page.locator(".cell")).to_have_count(40)
    expect(page.locator(".cell.current")).to_contain_text("Boardwalk")


def test_a_pasted_table_is_settled_and_mended_with_its_notes_in_sight(visit, server):
    page = visit(f"{server.url}/workshop")
    page.get_by_label("Your places").fill(UNTIDY.replace(",", "\t"))
    page.reload()
    press(page, "Make the board")
    rent = page.get_by_label("Column 4, Rent")
    for meaning in ("", "rent"):
        with page.expect_response("**/sheet?*"):
            rent.select_option(meaning)
    expect(page.locator("dialog .primary")).to_have_attribute("aria-busy", "false")
    press(page, "Open the board")
    field(page, "Price", 2).fill("80")
    field(page, "Name", 3).click()
    for kind in ("card", "tax"):  # as the arrow keys go through a menu
        field(page, "Type", 3).select_option(kind)
    expect(field(page, "Tax", 3)).to_have_value("75")
    expect(page.locator(".cell[data-cell='3']")).to_contain_text("$75")
    field(page, "Tax", 3).fill("")
    expect(field(page, "Tax", 3)).to_have_attribute("placeholder", "20")
    page.reload()
    expect(page.locator(".file-notes")).to_contain_text("Drawn by")


def test_a_card_is_written_follows_a_removed_cell_and_is_compared(visit, server):
    page = bench(visit, server, viewport={"width": 1280, "height": 720})
    corners = page.locator(".cell[data-side=corner]").evaluate_all(
        "cells => cells.map((cell) => cell.dataset.cell)"
    )
    assert corners == ["0", "10", "20", "30"]
    expect(page.locator(".cell[data-cell='39'] .cell-price")).to_be_visible()
    field(page, "Name", 6).click()
    page.keyboard.press("Alt+ArrowDown")
    page.keyboard.press("Alt+ArrowDown")  # so that Connecticut Avenue follows it

    press(page, "Cards")
    press(page, "Add a card")
    page.get_by_label("Effect").select_option("advance")
    page.get_by_label("Leads to").select_option(label="Oriental Avenue (8)")
    page.get_by_label("Your own text").fill("Run to {cell}!")
    expect(page.locator(".card-list .chosen")).to_contain_text("Run to Oriental Avenue!")
    press(page, "Close")
    press(page, "Remove the cell")
    expect(page.locator(".toast")).to_contain_text("will lead to Connecticut Avenue")

    press(page, "Compare")
    expect(page.locator(".before-after")).to_contain_text("Run to Connecticut Avenue!")
    press(page, "Play both")
    expect(page.locator("dialog")).to_contain_text("With your changes, games are", timeout=30_000)
    press(page, "Close")

    press(page, "Cards")
    press(page, "Use the usual cards")
    expect(page.locator(".card-list li")).to_have_count(16)
    page.locator("dialog").get_by_role("button", name="Undo").click()
    expect(page.locator(".card-list li")).to_have_count(17)


def test_a_second_tab_replaces_no_draft(visit, server):
    first = visit(f"{server.url}/workshop")
    second = first.context.new_page()
    second.goto(f"{server.url}/workshop")
    expect(second.get_by_label("Your places")).to_be_visible()
    press(first, "Monopoly board")
    first.get_by_label("The board's name").fill("Ours")
    press(second, "London board")
    expect(field(second, "Name", 39)).to_have_value("Mayfair")
    first.reload()
    expect(first.get_by_label("The board's name")).to_have_value("Ours")
    press(second, "New board")
    second.locator(".pick", has_text="Ours").click()
    expect(field(second, "Name", 39)).to_have_value("Boardwalk")


def test_a_draft_from_the_first_release_opens_and_shows_a_bad_fine_in_its_dialog(visit, server):
    draft = started(server) | {"name": "Kept"}
    del draft["words"]
    page = visit()
    page.evaluate("draft => localStorage.setItem('rollick.workshop', JSON.stringify(draft))", draft)
    page.goto(f"{server.url}/workshop")
    expect(page.get_by_label("The board's name")).to_have_value("Kept")
    press(page, "Rules")
    page.get_by_label("Jail fine").fill("lots")
    expect(page.locator("dialog .fault")).to_be_in_viewport()
    press(page, "Close")
    press(page, "Download")
    with page.expect_download() as download:
        press(page, "Download .toml")
    assert 'jail_fine = "lots"' in download.value.path().read_text()


def test_a_deck_is_added_renamed_and_removed(visit, server):
    page = bench(visit, server)
    press(page, "Cards")
    press(page, "Add a deck")
    page.get_by_label("The deck's name").fill("Gossip")
    page.get_by_label("The deck's name").press("Tab")
    tabs = page.locator("dialog .decks [aria-pressed]")
    expect(tabs).to_have_text(["Chance (16)", "Community Chest (16)", "Gossip (1)"])
    tabs.first.click()
    press(page, "Remove the deck")
    expect(tabs).to_have_text(["Community Chest (16)", "Gossip (1)"])
    press(page, "Close")
    checked(page)
    expect(field(page, "Deck", 7)).to_have_value("Community Chest")
    expect(page.locator(".fault")).to_have_count(0)


@pytest.mark.sample
def test_a_draft_is_deleted_only_after_asking(visit, server):
    page = bench(visit, server)
    page.get_by_label("The board's name").fill("First")
    press(page, "New board")
    press(page, "HKU Monopoly board")
    checked(page)
    press(page, "New board")
    press(page, "Delete First")
    press(page, "Delete")
    page.reload()
    press(page, "New board")
    expect(page.get_by_role("button", name="Open a board file")).to_be_visible()
    expect(page.get_by_role("button", name="Delete First")).to_have_count(0)


def test_an_edit_before_the_first_check_is_a_change(visit, server):
    page, held = visit(f"{server.url}/workshop"), []
    page.route("**/workshop/check", lambda route: held.append(route), times=1)
    press(page, "Monopoly board")
    field(page, "Price", 39).fill("500")
    checked(page)
    held[0].continue_()
    press(page, "Compare")
    expect(page.locator(".before-after")).to_contain_text("400")
