"""Real browsers against a real server. Play is what the page offers, on seeded dice."""

import pytest
from playwright.sync_api import expect

import rollick
from rollick import catalog
from rollick.games.monopoly.boards import board_from_data, render_board
from tests.web.browsers import DESKTOP, PHONE
from tests.web.harness import PATIENCE

LEGAL = ":not([aria-disabled=true])"
# What to press, in order of preference. In debt, only the land's buttons are legal.
CHOICES = [
    f".box{LEGAL}",
    "[data-move=pass]",
    f".actions button{LEGAL}",
    f".dock .land button{LEGAL}",
]


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def sit(page, name):
    page.get_by_label("Player's name").fill(name)
    press(page, "Take a seat")
    expect(page.locator(".seats")).to_contain_text(name)


def start_pair(visit, game, **rules):
    """Ann hosts on a desktop, and Bo joins on a phone."""
    ann = visit()
    ann.click(f"[data-game={game}]")
    sit(ann, "Ann")
    bo = visit(ann.get_by_label("The room's link").inner_text(), PHONE)
    sit(bo, "Bo")
    for name, value in rules.items():
        ann.locator(f"[data-key={name}]").fill(str(value))
        ann.keyboard.press("Enter")
        expect(bo.locator(f"[data-key={name}]")).to_have_value(str(value))
    press(ann, "Start the game")
    return ann, bo


def resume(visit, game, tmp_path, **options):
    """Upload a record, and take its first seat."""
    game.save(tmp_path / "saved.jsonl")
    page = visit(**options)
    page.locator("input[type=file]").set_input_files(tmp_path / "saved.jsonl")
    press(page, "Play as Ann")
    expect(page.locator(".players")).to_contain_text("You")
    return page


def settled(page, version=0):
    """Wait for the page to show `version` or a later one. Returns it, and the dock's state."""
    script = """least => new Promise(function check(done) {
        const main = document.querySelector("main:not([data-busy])");
        if (!(main?.dataset.version >= least)) return setTimeout(check, 5, done);
        done([Number(main.dataset.version), main.querySelector(".dock").dataset.state]);
    })"""
    late = f"new Promise((_, fail) => setTimeout(fail, {PATIENCE * 1000}, 'No such version came.'))"
    return page.evaluate(f"least => Promise.race([({script})(least), {late}])", version)


def play(pages, moves=None, until=None):
    """Whoever is to move does, for so many moves, until a button shows, or to the end."""
    version, made = max(settled(page)[0] for page in pages), 0
    while made != moves:
        movers = [page for page in pages if settled(page, version)[1] == "mine"]
        if not movers or (until and movers[0].locator(until).count()):
            return movers[0] if movers else None
        (page,) = movers
        choice = next(found for css in CHOICES if (found := page.locator(css)).count()).first
        choice.click()
        if page.locator("dialog").count():
            press(page, "Yes, go ahead")
        version, made = settled(page, version + 1)[0], made + 1
    for page in pages:
        settled(page, version)
    return None


def survive_and_finish(ann, bo, server, tmp_path):
    """A reload and a kill change nothing, and the game that ends is the game that downloads."""
    play([ann, bo], moves=2)
    before = [page.locator(".players .figure").all_text_contents() for page in (ann, bo)]
    shown = settled(bo)
    bo.reload()
    assert settled(bo) == shown
    server.kill()
    for page in (ann, bo):
        expect(page.locator(".banner")).to_contain_text("Reconnecting")
    server.start()
    for page in (ann, bo):
        expect(page.locator(".banner")).to_be_empty()
    assert settled(bo) == shown
    assert [page.locator(".players .figure").all_text_contents() for page in (ann, bo)] == before

    play([ann, bo])
    assert bo.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    with bo.expect_download() as download:
        bo.get_by_role("link", name="Download record").click()
    download.value.save_as(tmp_path / "game.jsonl")
    game = rollick.load_game(tmp_path / "game.jsonl")
    assert game.over
    for page in (ann, bo):
        expect(page.locator(".dock h2")).to_contain_text(game.setup.names[game.winners[0]])
    press(ann, "Review")
    expect(ann.locator("dialog .chart").first).to_be_visible()
    ann.keyboard.press("Escape")
    return game


def test_monopoly_with_an_auction_and_a_trade(visit, server, tmp_path):
    ann, bo = pages = start_pair(visit, "monopoly", Rounds=4)
    play(pages, until="[data-move=decline]").click("[data-move=decline]")
    expect(ann.locator(".bidders")).to_be_visible()
    bidder = play(pages, until=".bid")
    bidder.get_by_label("Your bid").fill("17")
    press(bidder, "Bid $17")
    expect(bidder.locator(".bidders .leads")).to_contain_text("$17")
    other = bo if bidder is ann else ann
    press(other, "Pass")
    expect(ann.locator(".log")).to_contain_text("at auction for $17")

    proposer = play(pages, until=f"[data-key=Trade]{LEGAL}")
    press(proposer, "Trade")
    proposer.get_by_role("checkbox").first.check()
    proposer.get_by_label("Cash").first.fill("99999")
    expect(proposer.locator("dialog")).to_contain_text("has only")
    proposer.get_by_label("Cash").first.fill("25")
    press(proposer, "Send offer")
    partner = bo if proposer is ann else ann
    expect(partner.locator(".offer")).to_contain_text("$25")
    press(partner, "Accept")
    expect(proposer.locator(".log")).to_contain_text("accepts")

    game = survive_and_finish(ann, bo, server, tmp_path)
    assert {"bid 17", "accept"} <= {step.move for step in game.steps}
    press(ann, "Replay")
    expect(ann.locator(".dock h2")).to_contain_text("move 0 of")
    expect(ann.locator(".cell.owned")).to_have_count(0)
    ann.keyboard.press("End")
    expect(ann.locator(".cell.owned")).to_have_count(len(game.view()["deeds"]))


def test_hku_monopoly(visit, server, tmp_path):
    ann, bo = start_pair(visit, "hku-monopoly", Rounds=2)
    press(bo, "Odds")
    expect(bo.locator(".cell").first).to_contain_text("%")
    assert survive_and_finish(ann, bo, server, tmp_path).state.round == 2


def test_yahtzee(visit, server, tmp_path):
    ann, bo = start_pair(visit, "yahtzee")
    press(ann, "Roll the dice")
    press(ann, "Keep die 2")
    ann.keyboard.press("4")
    kept = [ann.locator(".slot").nth(slot).get_attribute("aria-label") for slot in (1, 3)]
    press(ann, "Reroll 3 dice")
    settled(ann, 4)
    assert [die.get_attribute("aria-label") for die in ann.locator(".slot.kept").all()] == kept
    game = survive_and_finish(ann, bo, server, tmp_path)
    assert game.steps[2].move == f"keep {kept[0][-1]} {kept[1][-1]}"


@pytest.mark.sample
def test_the_duel_and_its_rematch(visit, server, tmp_path):
    ann, bo = start_pair(visit, "yahtzee-duel", Rolls=3)
    survive_and_finish(ann, bo, server, tmp_path)
    press(ann, "Rematch")
    press(bo, "Join the rematch")
    expect(ann.locator(".seats")).to_contain_text("Here")
    press(ann, "Start the game")
    expect(bo.locator(".dock h2")).to_have_text("Your move, Bo")


def test_opoly_by_keyboard_alone_and_in_motion(visit, tmp_path):
    game = catalog.new_game(
        "opoly", ["Ann"], position={"players": [{"reward": 990}]}, rules={"size": 6}
    )
    page = resume(visit, game, tmp_path, motion="no-preference")
    version, state = settled(page)
    while state != "over":
        expect(page.locator("[data-deaf]")).to_have_count(0)
        page.keyboard.press("Enter")
        version, state = settled(page, version + 1)
    expect(page.locator(".unseen[role=status]")).to_contain_text("Ann wins in")


def test_a_debt_is_raised_from_the_dock(visit, tmp_path):
    position = {
        "players": [{"cash": 0, "position": 1}, {}],
        "deeds": {"39": {"owner": 0}, "37": {"owner": 0}},
    }
    game = catalog.new_game("monopoly", ["Ann", "Bo"], position=position, draws=[1, 2])
    game.play("roll")
    page = resume(visit, game, tmp_path, viewport=PHONE)
    page.click("[data-move='mortgage 37']")
    expect(page.locator(".dock")).to_contain_text("Raise $25 more")
    press(page, "Undo")
    expect(page.locator(".dock")).to_contain_text("Raise $200 more")
    page.dblclick("[data-move='mortgage 39']")
    expect(page.locator(".log")).to_contain_text("Ann pays $200 in tax")
    press(page, "End turn")
    press(page, "Let a bot play")
    expect(page.locator(".log")).to_contain_text("Bo rolls")


@pytest.mark.parametrize("size", [12, 41, 120])
def test_any_board_is_legible_and_its_text_stays_text(visit, tmp_path, size):
    names = ["<img src=x>", "香港大學本部大樓", "Mediterranean Avenue", "Run_Run_Shaw_Building"]
    cells = [{"type": "go", "name": "Go"}] + [
        {"type": "street", "name": f"{names[cell % 4]} {cell}", "price": 100, "rent": 10}
        for cell in range(1, size)
    ]
    board = board_from_data({"name": "<b>Town</b>", "edition": "hku", "cells": cells})
    (tmp_path / "town.toml").write_bytes(render_board(board, "toml"))
    page = visit(viewport=PHONE)
    page.click("[data-game=hku-monopoly]")
    sit(page, "<i>Ann</i>")
    sit(page, "美玲")
    page.locator("input[type=file]").set_input_files(tmp_path / "town.toml")
    expect(page.locator("summary")).to_have_text(f"<b>Town</b>: {size} cells")
    press(page, "Start the game")
    expect(page.locator(".dock h2")).to_have_text("Your move, <i>Ann</i>")
    expect(page.locator(".cell-name").nth(4)).to_have_text("<img src=x> 4")
    for viewport in (PHONE, DESKTOP):
        page.set_viewport_size(viewport)
        expect(page.locator(".board.narrow")).to_have_count(int(viewport is PHONE))
        clipped = page.locator(".cell-name").evaluate_all(
            """names => names.filter(name => !name.clientWidth
                || name.scrollWidth > name.clientWidth
                || name.scrollHeight > name.clientHeight + 2).map(name => name.textContent)"""
        )
        assert clipped == []
        assert page.evaluate("document.documentElement.scrollWidth") == viewport["width"]
