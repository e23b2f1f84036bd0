"""Land and Trade in other players' turns, haggling, and leaving a game."""

import pytest
from playwright.sync_api import expect

from rollick import catalog
from tests.games.monopoly.tables import classic, owned
from tests.web.page.hands import button, moves_made


def test_an_offer_is_kept_while_another_rolls_and_sent_afterwards(ann, page):
    game = classic({}, {}, {}, deeds=owned(1, 1) | owned(0, 39))
    mover, *_ = ann.table(game, seat=1)
    ann.press("Trade")
    dialog = page.locator("dialog")
    dialog.get_by_label("Boardwalk").check()
    dialog.get_by_label("Cash").first.fill("450")
    mover.play("offer 2 give $1")
    expect(dialog.locator(".composing .aside")).to_have_text("Wait for Cy to move.")
    ann.press("Send offer")
    expect(page.locator(".toast")).to_have_text("Wait for Cy to move.")
    mover.do("undo", version=1)
    ann.press("Close")
    mover.play("roll")
    while mover.table["view"]["phase"] == "buy":
        mover.play("buy")
    ann.press("Trade")
    expect(dialog.get_by_label("Boardwalk")).to_be_checked()
    ann.press("Send offer")
    expect(dialog).to_have_count(0)
    assert moves_made(mover)[-1] == "offer 0 give $450 get 39"


def test_a_shared_device_builds_for_a_waiting_seat_and_undoes_it(ann, page):
    host = ann.upload(classic(deeds=owned(1, 1, 3)))
    for seat in range(2):
        host.do("claim", seat=seat)
    ann.enter(host)
    ann.press("Land")
    page.get_by_label("Acting as").select_option(label="Bo")
    ann.press("Build house")
    expect(page.locator("dialog")).to_contain_text("You have $1,450.")
    ann.press("Close")
    ann.press("Undo")
    expect(page.locator(".log")).to_contain_text("Bo takes that back.")
    expect(page.locator(".dock h2")).to_have_text("Your move, Ann")


@pytest.mark.sample
def test_a_counter_starts_from_the_offers_terms(ann, page):
    game = classic(deeds=owned(0, 1) | owned(1, 39))
    maker, _ = ann.table(game, "offer 1 give 1 $200 get 39")
    ann.press("Counter")
    cash = page.locator("dialog").get_by_label("Cash").last
    expect(cash).to_have_value("200")
    cash.fill("600")
    ann.press("Send counter")
    expect(page.locator("dialog")).to_have_count(0)
    assert moves_made(maker)[-1] == "counter give 39 get 1 $600"


@pytest.mark.parametrize("limits", [{"answer_seconds": 30}])
def test_an_answer_in_anothers_turn_is_counted_down(ann, page):
    _, bo, _ = ann.table(classic({}, {}, {}), seat=2)
    bo.play("offer 2 give $5", seat=1)
    expect(page.locator(".countdown")).to_contain_text("To answer")


def test_a_bot_says_why_not_and_then_what_it_would_take(ann, page):
    game = catalog.new_game("monopoly", ["Ann", "bot:steady"], position={"deeds": owned(1, 39)})
    me, _ = ann.table(game)
    me.do("configure", pace="fast")
    ann.press("Trade")
    page.locator("dialog").get_by_label("Boardwalk").check()
    ann.press("Send offer")
    expect(page.locator(".toast")).to_contain_text("Steady: “")
    ann.press("Trade")
    ann.press("What would you take?")
    expect(page.locator("dialog").get_by_label("Cash").first).not_to_have_value("")
    ann.press("Send offer")
    me.read_until(lambda: me.table["view"]["deeds"]["39"]["owner"] == 0)


def test_a_bidder_mortgages_and_the_typed_bid_stays(ann, page):
    game = classic({"position": 3, "cash": 20}, draws=[1, 2], deeds=owned(0, 39))
    me, _ = ann.table(game, "roll", "decline")
    page.get_by_label("Your bid").fill("100")
    ann.press("Land")
    ann.press("Mortgage")
    ann.press("Close")
    ann.press("Bid $100")
    expect(page.locator(".bidders .leads")).to_contain_text("$100")
    assert moves_made(me)[-2:] == ["mortgage 39", "bid 100"]


def test_resigning_asks_first_even_while_another_mortgages(ann, page):
    me, bo = ann.table(classic(deeds=owned(1, 39)))
    ann.press("Room menu")
    ann.press("Resign")
    bo.play("mortgage 39", seat=1)
    expect(page.locator("main")).to_have_attribute("data-version", "1")
    assert moves_made(me) == ["mortgage 39"]
    ann.press("Yes, go ahead")
    expect(page.locator(".dock h2")).to_have_text("Bo wins!")
    expect(page.locator("dialog")).to_have_count(0)


def test_time_is_called_by_agreement_in_place_of_the_clock(ann, page):
    first, _ = ann.table(classic(rules={"minutes": 30}), seat=1)
    expect(page.locator(".clock")).to_contain_text("29:")
    first.do("call_time")
    expect(page.locator(".notice")).to_contain_text("Ann would like to make this round the last.")
    button(page, "Agree").click()
    expect(page.locator(".clock")).to_have_text("Last round")
    expect(page.locator(".notice")).to_have_count(0)


def test_the_lobby_sets_a_length_and_a_pot_and_rolls_for_the_order(ann, page):
    host = ann.host("monopoly")
    for name in ("Ann", "Bo"):
        host.do("sit", name=name)
    ann.enter(host)
    expect(page.get_by_role("radio", name="Full game")).to_be_checked()
    page.get_by_role("radio", name="60-minute limit").check()
    expect(page.get_by_role("textbox", name="Minutes")).to_have_value("60")
    page.get_by_role("switch", name="Parking pot").check()
    page.get_by_label("Parking pot: amount").fill("500")
    ann.press("Roll for the order")
    expect(page.locator(".rolled .die")).to_have_count(4)
    first = page.locator(".seats bdi").first.inner_text()
    ann.press("Start the game")
    expect(page.locator(".dock h2")).to_have_text(f"Your move, {first}")
    expect(page.locator(".facts")).to_contain_text("Pot $500")
    expect(page.locator(".clock")).to_contain_text("59:")


@pytest.mark.parametrize("limits", [{"answer_seconds": 25}])
def test_someone_who_composes_a_counter_sees_the_time_left(ann, page):
    mover, _ = ann.table(classic(deeds=owned(1, 39)), seat=1)
    mover.play("offer 1 give $1 get 39")
    ann.press("Counter")
    expect(page.locator("dialog").get_by_role("timer")).to_contain_text("To answer")
