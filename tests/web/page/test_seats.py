"""People change devices, walk away and come back, all from the page."""

import pytest
from playwright.sync_api import expect

from tests.gallery.games import finished
from tests.games.monopoly.tables import classic
from tests.web.page.hands import button


@pytest.fixture
def limits():
    return {"host_seconds": 0.3, "nudge_seconds": 0.3, "patience_seconds": 3}


def sit(someone, name):
    someone.page.get_by_label("Player's name").fill(name)
    someone.press("Take a seat")


def ask_for_seat(someone, room, name):
    someone.open(f"/r/{room}")
    someone.press("My seat is on another device")
    someone.page.locator("dialog li", has_text=name).get_by_role("button").click()


def test_a_host_who_changes_device_is_the_host_there(ann, person):
    host, _ = ann.table(classic())
    phone = person()
    ask_for_seat(phone, host.id, "Ann")
    expect(phone.page.locator(".dock")).to_contain_text("You have asked for Ann's seat")
    ann.press("Hand it over")
    expect(phone.page.locator(".dock h2")).to_have_text("Your move, Ann")
    phone.press("Room menu")
    expect(phone.page.get_by_role("switch", name="Hints")).to_be_enabled()


def test_a_host_whose_laptop_is_shut_gets_back_in_from_a_phone(ann, page):
    host = ann.upload(classic())
    host.do("claim", seat=0)
    host.socket.close()
    ask_for_seat(ann, host.id, "Ann")
    ann.press("Hand it over")
    expect(page.locator(".dock h2")).to_have_text("Your move, Ann")


def test_someone_refused_a_seat_is_told(ann, person):
    host, _ = ann.table(classic())
    stranger = person()
    ask_for_seat(stranger, host.id, "Bo")
    ann.page.locator(".notice").get_by_role("button", name="No").click()
    expect(stranger.page.locator(".toast")).to_contain_text("Bo")
    expect(stranger.page.locator(".dock")).to_contain_text("Watching")


def test_the_role_passes_on_in_a_lobby_whose_host_has_gone(ann, page):
    host = ann.host("yahtzee")
    ann.open(f"/r/{host.id}")
    sit(ann, "Ann")
    expect(page.locator(".start")).to_contain_text("Waiting for the host to start.")
    host.socket.close()
    ann.press("Start the game")
    expect(page.locator(".dock h2")).to_have_text("Your move, Ann")


def test_a_bot_plays_for_someone_who_walks_away_until_they_are_back(ann, person):
    _, member = ann.table(classic(to_move=1), seat=0)
    bo = person()
    bo.enter(member)
    expect(bo.page.get_by_role("timer")).to_contain_text("A bot may")
    expect(ann.page.get_by_role("timer")).to_contain_text("A bot may")
    ann.press("Let a bot play")
    expect(ann.page.locator(".log")).to_contain_text("Bo rolls")
    bo.press("Take back Bo's seat")
    expect(ann.page.locator(".players")).not_to_contain_text("Standing in")


def test_a_rematch_of_a_record_knows_a_player_who_comes_by_its_link(ann, person):
    _, member = ann.table(finished("yahtzee-duel"))
    bo = person()
    bo.remember(f"room.{member.id}", {"token": member.token})
    ann.press("Rematch")
    expect(ann.page.locator(".seats bdi")).to_have_text(["Bo", "Ann"])
    ann.press("Start the game")
    expect(ann.page.locator("dialog")).to_contain_text("Not here yet: Bo.")
    ann.press("Cancel")
    bo.page.goto(ann.page.url)
    expect(bo.page.locator(".seats li").first).to_contain_text("You")
    ann.press("Start the game")
    expect(bo.page.locator(".dock h2")).to_have_text("Your move, Bo")


def test_the_host_sees_who_has_not_sat_and_is_asked_before_leaving_them_out(ann, page, person):
    host = ann.host("yahtzee")
    ann.enter(host)
    sit(ann, "Ann")
    guest = person()
    guest.remember("name", "Bo")
    guest.open(f"/r/{host.id}")
    expect(page.locator(".arrivals")).to_have_text("Here, with no seat yet: Bo.")
    ann.press("Start the game")
    expect(page.locator("dialog")).to_contain_text("Start without them?")
    ann.press("Cancel")
    sit(guest, "ann")
    expect(guest.page.locator("form + .refusal")).to_contain_text("'Ann' is taken")
    sit(guest, "Bo")
    expect(page.locator(".arrivals")).to_have_count(0)
    button(page, "Start the game").click()
    expect(guest.page.locator(".dock h2")).to_have_text("Waiting for Ann")
