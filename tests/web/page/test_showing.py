"""What the page shows is true, and follows from the state."""

import re

import pytest
from playwright.sync_api import expect

import rollick
from rollick import catalog
from tests.gallery.games import finished, under_way
from tests.games.monopoly.tables import classic, hku, owned
from tests.web.page.hands import button


def slide_to(page, move):
    page.get_by_role("slider").fill(str(move))
    expect(page.locator(".dock h2")).to_contain_text(f"move {move} of")
    return page.locator(".stage, .log, .dock, .players").all_inner_texts()


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_frame_of_a_replay_is_the_same_however_it_is_reached(ann, page, game):
    ann.table(finished(game))
    ann.press("Replay")
    expect(page.locator(".dock h2")).to_contain_text("move 0 of")
    expect(page.locator(".log li")).to_have_count(0)
    last = int(page.get_by_role("slider").get_attribute("max"))
    move = last * 2 // 3
    jumped = slide_to(page, move)
    latest = page.locator(".log li").first.inner_text().strip()
    assert page.locator(".replay-story").inner_text().endswith(latest)
    for other in (move - 1, last):
        assert slide_to(page, other) != jumped
        assert slide_to(page, move) == jumped


def test_odds_add_up_keep_the_owners_and_go_off_after_the_game(ann, page):
    game = finished("monopoly")
    ann.table(game)
    ann.press("Odds")
    expect(page.locator("[data-cell='10']")).to_contain_text("6.2%")
    shares = re.findall(r"([\d.]+)%", " ".join(page.locator(".cell-tag").all_inner_texts()))
    assert sum(map(float, shares)) == pytest.approx(100, abs=0.5)
    expect(page.locator(".cell-tag .token:visible")).to_have_count(len(game.view()["deeds"]))
    ann.press("Odds")
    expect(page.locator("[data-cell='10']")).not_to_contain_text("%")


def test_an_open_menu_follows_the_room(ann, page):
    _, bo = ann.table(classic(), hints=False)
    ann.press("Room menu")
    bo.do("free", seat=1)
    expect(page.locator("dialog").get_by_role("button", name="Play as Bo")).to_be_visible()


def test_a_switch_goes_back_when_its_change_is_refused(ann, page):
    def no_changes(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: server.send(text.replace('"hints"', '"nonsense"')))

    page.route_web_socket(re.compile("socket"), no_changes)
    ann.table(classic(), hints=False)
    ann.press("Room menu")
    page.get_by_role("switch", name="Hints").click()
    expect(page.locator(".toast")).to_be_visible()
    expect(page.get_by_role("switch", name="Hints")).not_to_be_checked()


@pytest.mark.parametrize(
    ("game", "assets"),
    [
        (hku({"cash": 7}, deeds=owned(0, 1)), True),
        (classic({"cash": 7}, deeds=owned(0, 1), rules={"rounds": 9}), True),
        (classic({"cash": 7}, deeds=owned(0, 1)), False),
    ],
)
def test_assets_are_shown_where_they_decide_the_game(ann, page, game, assets):
    ann.table(game)
    shown = page.get_by_text(f"Assets ${game.view()['players'][0]['assets']}", exact=True)
    expect(page.locator(".player").first).to_contain_text("$7")
    assert shown.is_visible() == assets


def test_jail_shows_the_card_the_try_and_the_fine(ann, page):
    ann.table(classic({"jailed": True, "jail_tries": 2, "jail_cards": 1}))
    expect(page.locator(".players").get_by_text("1 jail card")).to_be_visible()
    expect(page.locator(".dock header")).to_contain_text(re.compile(r"Try 3 of 3.*\$50 fine"))


def test_an_offer_of_mortgaged_land_shows_its_interest(ann, page):
    ann.table(classic(deeds=owned(0, 39, mortgaged=True)), "offer 1 give 39 get $10")
    expect(page.locator(".interest")).to_contain_text("interest at once: Bo $20.")


def test_one_house_is_one_house_and_water_is_not_lightning(ann, page):
    built = owned(0, 1, 3, 6, 8, 9, houses=[4, 4, 4, 4, 3]) | owned(1, 21, 23, 24, houses=4)
    ann.table(classic(deeds=built))
    expect(page.locator(".facts")).to_contain_text("Bank: 1 house, 12 hotels")
    pictures = [page.locator(f"[data-cell='{cell}'] path").get_attribute("d") for cell in (12, 28)]
    assert pictures[0] != pictures[1]


def test_the_duel_says_whose_dice_they_are(ann, page):
    ann.table(under_way("yahtzee-duel", 3))
    expect(page.locator(".dock h2")).to_have_text("Your move, Bo")
    expect(page.locator(".dice-tray")).to_have_text("Ann rolled")


def test_the_chart_has_the_luck_that_the_text_has(ann, page):
    ann.table(finished("yahtzee"))
    ann.press("Review")
    expect(page.locator(".bars")).to_be_visible()
    told = re.findall(r"([+-]) ([\d.]+) luck", page.locator(".summary").inner_text())
    drawn = page.locator(".bars b").all_inner_texts()[::2]
    assert [float(bar.replace("−", "-")) for bar in drawn] == [float("".join(t)) for t in told]
    assert len(told) == 3


@pytest.mark.parametrize("game", catalog.GAMES)
def test_how_to_play_is_in_sight_in_the_lobby_and_at_the_table(ann, page, game):
    ann.enter(ann.host(game))
    expect(button(page, "How to play")).to_be_in_viewport(ratio=1)
    ann.table(under_way(game, 0))
    expect(button(page, "How to play")).to_be_in_viewport(ratio=1)
    ann.press("How to play")
    expect(page.locator("dialog")).to_contain_text("What to press")


def test_the_guide_spells_places_as_the_board_does(ann, page):
    ann.table(hku())
    ann.press("How to play")
    assert "_" not in page.locator("dialog").inner_text()


def test_the_first_turn_says_to_tap_dice_and_how_many_rerolls_are_left(ann, page):
    ann.table(catalog.new_game("yahtzee", ["Ann"], seed=1), "roll", "keep")
    expect(page.locator(".dock header p")).to_have_text(re.compile("^Tap dice.* 1 reroll left"))


def test_a_dialog_does_not_hide_that_it_is_your_move(ann, page):
    _, bo = ann.table(under_way("yahtzee-duel", 1), seat=0)
    ann.press("How to play")
    bo.play("roll")
    expect(page.locator("dialog .toast")).to_have_text("Your move, Ann.")


def test_a_game_starts_in_motion(person):
    ann = person(motion="no-preference")
    ann.enter(ann.host("opoly"))
    ann.page.get_by_label("Player's name").fill("Ann")
    ann.press("Start the game")
    ann.press("Spin")
    expect(ann.page.locator(".log")).to_contain_text("Ann spins")


def test_each_row_of_the_scorecard_explains_itself(ann, page):
    ann.table(under_way("yahtzee", 0))
    expect(page.locator("button.box-label small:visible")).to_have_count(13)
    ann.press("Full House")
    expect(page.locator("dialog")).to_contain_text("25")
    expect(page.locator("dialog .die")).to_have_count(5)


def test_a_phone_shows_any_players_card(ann, page):
    game = under_way("yahtzee", 40)
    ann.table(game)
    ann.press("Bo's card")
    expect(page.locator(".total td:visible")).to_have_text(str(game.view()["players"][1]["total"]))


def test_your_tables_say_which_are_finished_and_all_can_be_shown(ann, page):
    rooms = [ann.upload(finished("opoly")), ann.upload(under_way("opoly", 1))]
    rooms += [ann.host("opoly") for _ in range(12)]
    for age, host in enumerate(rooms):
        if not host.room["started"]:
            host.do("sit", name="Ann")
        ann.remember(f"room.{host.id}", {"token": host.token, "names": ["Ann"], "seen": 99 - age})
    ann.remember("room.gone", {"token": rooms[0].token, "names": ["Ann"], "seen": 100})
    ann.open("/")
    ann.press("Show all 14")
    expect(page.locator(".tables .status")).to_have_text(
        ["Finished: Ann won", "In play", *["Not started"] * 12]
    )


def test_a_hung_network_is_told_within_three_seconds(ann, page):
    hung = []

    def relay(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: hung or server.send(text))
        server.on_message(lambda text: hung or socket.send(text))

    page.route_web_socket(re.compile("socket"), relay)
    page.clock.install()
    ann.table(classic())
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    hung.append(True)
    page.wait_for_timeout(300)  # for an answer that was already on its way
    page.clock.run_for(3000)
    assert "not answering" in page.locator(".banner").inner_text()
    hung.clear()
    page.clock.resume()
    expect(page.locator(".banner")).to_be_empty()


def test_a_request_that_hangs_is_told_too(ann, page):
    page.route("**/api/games", lambda route: None)
    page.clock.install()
    page.goto(ann.served.url)
    expect(page.locator(".masthead")).to_be_visible()
    page.clock.run_for(3000)
    assert "Still waiting" in page.locator(".banner").inner_text()


def test_a_player_and_a_plain_cell_say_more_when_pressed(ann, page):
    ann.table(classic({}, {"cash": 70}, deeds=owned(1, 5, 6, 15)))
    ann.press("What Bo has")
    expect(page.locator("dialog")).to_contain_text("$70 in cash, and $570 in all.")
    expect(page.locator(".holdings button")).to_have_text(
        ["Reading RailroadRent $50", "Pennsylvania RailroadRent $50", "Oriental AvenueRent $6"]
    )
    ann.press("Close")
    ann.press("Go, here")
    expect(page.locator("dialog")).to_contain_text("you collect $200")


def test_the_next_player_is_told_what_was_scored(ann, page):
    game = rollick.new_game("yahtzee", ["Ann", "Bo"], draws=[1, 2, 3, 4, 6])
    game.play("roll")
    host, _ = ann.table(game, seat=1)
    host.play("score chance")
    expect(page.locator(".dock header")).to_contain_text("Ann scores 16 for Chance. Time to roll.")


def test_four_players_and_every_tool_fit_a_small_phone_on_its_side(person):
    ann = person(640, 360)
    ann.table(classic({}, {}, {}, {}))
    ann.settle()
    tops = {player.bounding_box()["y"] for player in ann.page.locator(".player").all()}
    assert len(tops) == 1
    dock, undo = (ann.page.locator(each).bounding_box() for each in (".dock", ".undo"))
    assert undo["x"] + undo["width"] < dock["x"] + dock["width"] - 4


def test_what_a_full_storage_cannot_take_is_kept_until_a_reload_and_said(ann, page):
    ann.open("/")
    latest = page.evaluate("""async () => {
      const { remember, recall } = await import("/static/js/memory.js");
      remember("name", "old");
      Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
      remember("name", "new");
      return recall("name");
    }""")
    assert latest == "new"
    expect(page.locator(".toast")).to_contain_text("storage is full")


def test_a_phone_shows_the_card_that_made_a_debt(person):
    ann = person(360, 640)
    deeds = owned(0, 1, 3, houses=2) | owned(0, 5, 15, 25, 35)
    ann.table(classic({"position": 4, "cash": 10}, draws=[1, 2, 16], deeds=deeds), "roll")
    ann.settle()
    card = ann.page.locator(".story p", has_text="for each house")
    expect(card).to_be_visible()
    line, dock = card.bounding_box(), ann.page.locator(".dock").bounding_box()
    assert 0 < line["y"] < dock["y"] - line["height"]
