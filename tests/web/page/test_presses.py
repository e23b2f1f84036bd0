"""A press does what it was meant to, once, and never anything else."""

import pytest
from playwright.sync_api import expect

from rollick import catalog
from tests.gallery.games import finished
from tests.games.monopoly.tables import classic, hku, owned
from tests.web.page.hands import button, drum, middle, moves_made


@pytest.fixture
def limits():
    return {"take_back_seconds": 600}


def share_a_device(ann, game, *moves):
    """Ann's device holds every seat."""
    for move in moves:
        game.play(move)
    host = ann.upload(game)
    for seat in range(len(game.setup.players)):
        host.do("claim", seat=seat)
    ann.page.clock.install()
    ann.enter(host)
    return host


def duel_lobby(ann):
    host = ann.host("yahtzee-duel")
    for name in ("Ann", "Bo"):
        host.do("sit", name=name)
    ann.enter(host)
    return host


def test_a_slow_press_on_start_takes_the_rule_just_typed(ann, page):
    duel_lobby(ann)
    page.get_by_label("Rolls").first.fill("5")
    button(page, "Start the game").click(delay=120)
    expect(page.locator(".dock")).to_contain_text("Roll 1 of 5")


def test_start_takes_a_rule_whose_field_was_never_left(ann, page):
    duel_lobby(ann)
    page.get_by_label("Rolls").first.fill("5")
    button(page, "Start the game").dispatch_event("click")  # as on an iPhone, with no blur
    expect(page.locator(".dock")).to_contain_text("Roll 1 of 5")


def test_a_refused_rule_stops_the_start_and_says_why(ann, page):
    host = duel_lobby(ann)
    rolls = page.get_by_label("Rolls").first
    rolls.fill("0")
    button(page, "Start the game").click()
    expect(page.locator(".refusal")).to_contain_text("from 1 to")
    expect(rolls).to_be_focused()
    expect(rolls).to_have_value("0")
    host.do("ping")
    assert not host.room["started"]
    rolls.fill("2")
    button(page, "Start the game").click()
    expect(page.locator(".dock")).to_contain_text("Roll 1 of 2")


def test_a_greyed_start_starts_nothing_and_a_live_one_says_what_it_does(ann, page):
    host = ann.host("yahtzee")
    ann.enter(host)
    button(page, "Type your name to start").click(force=True)
    expect(page.locator(".toast")).to_contain_text("Take a seat")
    button(page, "Take a seat").click()
    expect(page.locator(".refusal")).to_have_text("Type a name first.")
    page.get_by_label("Player's name").fill("Ann")
    button(page, "Start the game alone as Ann").click()
    expect(page.locator(".dock h2")).to_have_text("Your move, Ann")


def test_adding_bots_does_not_move_their_buttons(ann, page):
    page.clock.install()
    ann.enter(ann.host("hku-monopoly"))
    drum(page, button(page, "Add steady bot"), 3, 300)
    expect(page.locator(".seats bdi")).to_have_text(["Steady", "Steady 2", "Steady 3"])


@pytest.mark.sample
def test_a_double_tap_removes_one_player(ann, page):
    host = ann.host("yahtzee")
    for name in ("Ann", "Bo", "Cy"):
        host.do("sit", name=name)
    page.clock.install()
    ann.enter(host)
    place = middle(button(page, "Remove Ann"))
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    for _ in range(2):
        page.mouse.click(*place)
        expect(page.locator(".seats bdi")).to_have_text(["Bo", "Cy"])
    button(page, "Add steady bot").click()  # which is answered after any second removal
    expect(page.locator(".seats bdi")).to_have_text(["Bo", "Cy", "Steady"])


def test_a_double_tap_that_closes_a_dialog_does_not_press_what_was_under_it(ann, page):
    host = share_a_device(ann, catalog.new_game("yahtzee", ["Ann"], seed=1), "roll")
    box = page.locator("[data-move='score three_of_a_kind']")
    ann.press("Full House")
    ann.settle()
    drum(page, box, 2, 200)
    expect(page.locator("dialog")).to_have_count(0)
    assert moves_made(host) == ["roll"]


def test_six_presses_on_build_make_three_houses_and_nothing_else(ann, page):
    game = hku({"position": 3, "cash": 170}, draws=[1, 2], deeds=owned(0, 6))
    host = share_a_device(ann, game, "roll")
    drum(page, button(page, "Build for"), 6, 350)
    assert moves_made(host) == ["roll", *["build 6"] * 3]


def test_a_press_during_the_last_one_is_kept(ann, page):
    game = hku({"position": 3}, draws=[1, 2], deeds=owned(0, 6))
    host = share_a_device(ann, game, "roll")
    middle(build := button(page, "Build for"))
    build.evaluate("build => { build.click(); build.click(); }")
    expect(page.locator(".log")).to_contain_text("it has 2 houses")
    assert moves_made(host) == ["roll", "build 6", "build 6"]


@pytest.mark.parametrize(
    ("game", "before", "name", "move"),
    [
        (hku({"position": 3}, draws=[1, 2]), ["roll"], "Buy for", "buy"),
        (classic({"position": 7}, draws=[1, 2]), ["roll"], "End turn", "end"),
        (classic({"jailed": True}), [], "Pay ", "pay-fine"),
        (catalog.new_game("yahtzee-duel", ["Ann", "Bo"]), [], "Roll the dice", "roll"),
        (catalog.new_game("yahtzee", ["Ann", "Bo"], seed=1), ["roll"], "Reroll all", "keep"),
    ],
)
def test_a_run_of_presses_never_reaches_the_next_question(ann, page, game, before, name, move):
    host = share_a_device(ann, game, *before)
    drum(page, button(page, name), 5, 350)
    assert moves_made(host) == [*before, move]
    page.locator(".actions .primary").click()  # after a pause, it is meant
    ann.settle()
    assert len(moves_made(host)) == len(before) + 2


def test_enter_plays_on_but_never_takes_an_offer(ann, page):
    game = classic(deeds=owned(1, 39), to_move=1)
    me, bo = ann.table(game, seat=0)
    page.locator(".dock").focus()
    bo.play("offer 0 give 39 get $900")
    middle(button(page, "Accept"))
    page.keyboard.press("Enter")
    ann.settle()
    assert len(moves_made(me)) == 1
    button(page, "Reject").press("Enter")
    bo.read_until(lambda: bo.table["view"]["phase"] == "roll")
    while bo.table["view"]["to_move"] == 1:
        bo.play(bo.table["controls"]["actions"][0]["move"])
    expect(button(page, "Roll")).to_be_focused()


def test_the_debt_list_keeps_its_place_and_its_rows(ann, page):
    mine = owned(0, 1, 3, 5, 6, 8, 9, 11, 12) | owned(0, 16, 18, 19, houses=2)
    game = classic(
        {"position": 36, "cash": 0}, draws=[1, 2], deeds=mine | owned(1, 37, 39, houses=2)
    )
    ann.table(game, "roll")
    ann.settle()
    mortgage = page.locator("[data-move='mortgage 9']")
    mortgage.evaluate("row => row.scrollIntoView({ block: 'center' })")
    rows = page.locator(".land li")
    places = "rows => rows.map(row => [row.dataset.key, row.getBoundingClientRect().top])"
    before = rows.evaluate_all(places)
    assert page.locator(".panel").evaluate("panel => panel.scrollTop") > 0
    mortgage.click()
    expect(page.locator(".dock header")).to_contain_text("Raise $540 more")
    assert rows.evaluate_all(places) == before


@pytest.mark.parametrize("size", [(360, 640), (844, 390), (1366, 680)])
def test_next_move_stays_under_the_pointer(person, size):
    ann = person(*size)
    ann.table(finished("monopoly"))
    ann.press("Replay")
    expect(ann.page.locator(".dock h2")).to_contain_text("move 0 of")
    place = middle(button(ann.page, "Next move"))
    for move in range(1, 31):
        ann.page.mouse.click(*place)
        expect(ann.page.locator(".dock h2")).to_contain_text(f"move {move} of")


def test_a_box_can_be_taken_back_before_the_bot_rolls(ann, page):
    game = catalog.new_game("yahtzee", ["Ann", "bot:steady"], seed=1)
    ann.table(game, "roll")
    page.get_by_role("button", name="in Yahtzee").click()
    expect(page.locator(".dock")).to_contain_text("0 for Yahtzee. Undo takes it back.")
    ann.press("Undo")
    expect(page.get_by_role("button", name="in Yahtzee")).to_be_visible()


def test_dice_marked_to_keep_outlast_a_reload(ann, page):
    ann.table(catalog.new_game("yahtzee", ["Ann"], seed=1), "roll")
    expect(page.locator(".dock")).to_contain_text("Tap dice to keep them")
    ann.press("Keep die 2")
    ann.press("Keep die 5")
    page.reload()
    expect(button(page, "Reroll 3 dice")).to_be_visible()
    kept = page.locator(".slot").evaluate_all("all => all.map(die => die.ariaPressed)")
    assert kept == ["false", "true", "false", "false", "true"]


def test_a_bid_is_raised_by_what_the_button_says_and_read_as_people_type_it(ann, page):
    me, _ = ann.table(classic({"position": 3}, draws=[1, 2]), "roll", "decline", "bid 75")
    field = page.get_by_label("Your bid")
    ann.press("+10")
    expect(field).to_have_value("86")
    field.fill("lots")
    field.press("Enter")
    expect(page.locator(".toast")).to_have_text("Type your bid as a whole number, such as 76.")
    field.fill("$1,２00")
    ann.press("Bid $1,200")
    expect(page.locator(".bidders .leads")).to_contain_text("$1,200")
    assert moves_made(me)[-1] == "bid 1200"


def test_a_build_that_opens_an_auction_asks_first_and_closes_the_land(ann, page):
    built = owned(0, 1, 3, 6, 8, 9, houses=[4, 4, 4, 4, 3]) | owned(1, 21, 23, 24, houses=4)
    host = share_a_device(ann, classic(deeds=built | owned(1, 37, 39)))
    ann.press("Land")
    expect(page.locator("dialog h2")).to_have_text("Land")
    page.click("dialog [data-move='build 9']")
    expect(page.locator("dialog").last).to_contain_text("auction")
    assert moves_made(host) == []
    ann.press("Yes, go ahead")
    expect(page.locator(".dock h2")).to_have_text("Your move, Bo")
    expect(page.locator("dialog")).to_have_count(0)
