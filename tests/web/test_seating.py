"""The host's role, asking for a seat, and players who walk away."""

import json
import time
from types import SimpleNamespace

import pytest

from rollick import catalog
from rollick.web import bots
from tests.web.harness import played, until
from tests.web.reading import notice

NEVER = 3600


def seen(guest, key):
    guest.do("ping")
    return guest.room[key]


def seats(guest, key):
    return [seat[key] for seat in seen(guest, "seats")]


def leave(served, guest):
    room = served.run(served.rooms.find(guest.id))
    before = len(room.clients)
    guest.socket.close()
    until(lambda: len(room.clients) < before)


def welcome(served, room, **hello):
    socket = served.socket(room)
    socket.send(json.dumps({"type": "hello", **hello}))
    return json.loads(socket.recv(60))


def trio(served):
    ann = served.lobby("yahtzee")
    guests = [ann, served.join(ann.id), served.join(ann.id)]
    for guest, name in zip(guests, ("Ann", "Bo", "Cy"), strict=True):
        guest.do("sit", name=name)
    ann.do("start")
    return guests


def move_to_new_device(served, guest, seat, way):
    phone = served.join(guest.id)
    if way == "free":
        guest.do("free", seat=seat)
        phone.do("claim", seat=seat)
    else:
        phone.do("ask", seat=seat)
        guest.do("grant", seat=seat)
    return phone


@pytest.mark.parametrize("way", ["free", "grant"])
def test_the_role_follows_the_hosts_seat_and_is_kept(served, way):
    ann, bo = served.pair("yahtzee")
    phone = move_to_new_device(served, ann, 0, way)
    tablet = move_to_new_device(served, phone, 0, way)
    other = move_to_new_device(served, bo, 1, way)
    served.restart()
    back = [served.join(ann.id, guest.token) for guest in (ann, phone, other, tablet)]
    assert [guest.room["host"] for guest in back] == [True, False, False, True]
    assert [guest.room["may_close"] for guest in back] == [True, False, False, True]
    assert back[2].room["host_name"] == "Ann"


def test_the_role_goes_only_with_the_hosts_last_seat(served):
    host = served.upload(catalog.new_game("yahtzee", ["Ann", "Bo"]))
    host.do("claim", seat=1)
    host.do("free", seat=1)  # the wrong one
    host.do("claim", seat=0)
    bo = served.join(host.id)
    bo.do("claim", seat=1)
    assert not seen(bo, "host")
    host.do("ask", seat=1)
    bo.do("grant", seat=1)
    host.do("free", seat=1)
    host.do("free", seat=0)
    ann = served.join(host.id)
    bo.do("claim", seat=1)
    ann.do("claim", seat=0)
    assert (seen(ann, "host"), seen(bo, "host")) == (True, False)


def test_the_first_player_present_acts_as_host_until_one_returns(serve):
    served = serve(host_seconds=0.2)
    ann, bo, cy = trio(served)
    ann.socket.close()
    bo.read_until(lambda: bo.room["host_away"])
    assert (bo.room["host"], bo.room["host_name"]) == (False, "Ann")
    bo.read_until(lambda: bo.room["host"])
    assert (seen(cy, "host"), cy.room["host_name"], cy.room["host_away"]) == (False, "Bo", False)
    bo.do("configure", hints=True)
    assert bo.refusal("close").startswith("forbidden")
    served.join(ann.id, ann.token)
    assert bo.refusal("configure", hints=False).startswith("forbidden")


def test_an_acting_host_runs_a_lobby_and_its_routes(serve):
    served = serve(host_seconds=0)
    ann = served.lobby("monopoly")
    bo = served.join(ann.id)
    bo.do("sit", name="Bo")
    assert bo.request("board", "DELETE").status_code == 403
    leave(served, ann)
    assert bo.request("board", "DELETE").status_code == 200
    bo.do("add_bot", bot="steady")
    bo.do("start")


@pytest.mark.parametrize("way", ["free", "grant"])
def test_a_lone_host_gets_back_in_but_no_way_in_can_close_the_room(serve, way):
    served = serve(host_seconds=0)
    laptop = served.upload(catalog.new_game("yahtzee", ["Ann", "bot:steady"]))
    laptop.do("claim", seat=0)
    leave(served, laptop)
    watcher, phone = served.join(laptop.id), served.join(laptop.id)
    assert (seen(phone, "host"), phone.room["host_away"]) == (False, True)
    phone.do("ask", seat=0)
    phone.do("grant", seat=0)
    phone.play("roll")
    assert not seen(watcher, "host")
    accomplice = move_to_new_device(served, phone, 0, way)
    assert (seen(accomplice, "host"), accomplice.room["may_close"]) == (True, False)
    assert accomplice.refusal("close").startswith("forbidden")
    laptop = served.join(laptop.id, laptop.token)
    assert notice(laptop) == "The host has moved Ann's seat to another device."
    laptop.do("ask", seat=0)
    laptop.do("grant", seat=0)
    assert not seen(accomplice, "host")


def test_an_acting_host_carries_on_into_the_rematch(serve):
    served = serve(host_seconds=0.3)
    host = served.upload(played("yahtzee", ["Bo", "Ann", "Cy"]))
    bo, cy = served.join(host.id), served.join(host.id)
    for seat, guest in enumerate((bo, host, cy)):
        guest.do("claim", seat=seat)
    host.socket.close()
    bo.read_until(lambda: bo.room["host"])
    bo.do("rematch")
    cy, bo = (served.join(bo.room["rematch"], guest.token) for guest in (cy, bo))
    assert (bo.room["host"], seen(cy, "host")) == (True, False)


def test_an_ask_is_shown_refused_and_lapses(served):
    ann = served.lobby("yahtzee")
    bo, phone, other = (served.join(ann.id) for _ in range(3))
    ann.do("sit", name="Ann")
    bo.do("sit", name="Bo")
    phone.do("introduce", name=" Bo's phone ")
    phone.do("ask", seat=1)
    ann.do("remove", name="Ann")
    assert seats(bo, "asked") == [{"name": "Bo's phone", "yours": False}]
    assert seats(phone, "asked")[0]["yours"]
    assert "Someone else" in other.refusal("ask", seat=0)
    assert phone.refusal("grant", seat=0).startswith("forbidden")
    bo.do("refuse", seat=0)
    assert notice(phone) == "Your request for Bo's seat was turned down."
    phone.do("ask", seat=0)
    leave(served, phone)
    assert seats(bo, "asked") == [None]
    assert "Nobody is asking" in bo.refusal("grant", seat=0)


def test_a_granted_ask_ends_the_stand_in(served):
    ann, bo = served.pair("yahtzee")
    bo.do("stand_in", seat=1)
    phone = served.join(ann.id)
    phone.do("ask", seat=1)
    ann.do("grant", seat=1)
    assert "another device" in notice(bo)
    assert (seats(phone, "yours"), seats(phone, "stand_in")) == ([False, True], [None, None])


def test_the_offers_are_what_each_may_do(served):
    ann = served.lobby("yahtzee")
    bo, phone = served.join(ann.id), served.join(ann.id)
    ann.do("sit", name="Ann")
    bo.do("sit", name="Bo")
    ann.do("add_bot", bot="steady")
    assert seats(ann, "offers") == [["remove"], ["ask", "remove"], ["remove"]]
    assert seats(bo, "offers") == [["ask"], ["remove"], []]
    ann.do("start")
    phone.do("ask", seat=1)
    bo.do("stand_in", seat=1, bot="random")
    assert seats(ann, "offers") == [["stand_in", "free"], ["grant", "refuse"], []]
    assert seats(bo, "offers") == [["ask"], ["claim", "grant", "refuse", "free"], []]
    assert seats(phone, "offers") == [["ask"], [], []]
    bo.do("free", seat=1)
    assert seats(phone, "offers") == [["ask"], ["claim"], []]


def test_a_bot_may_play_for_whoever_keeps_the_table_waiting(serve, monkeypatch):
    clock = SimpleNamespace(now=time.monotonic(), monotonic=lambda: clock.now)
    for module in ("presence", "room"):
        monkeypatch.setattr(f"rollick.web.{module}.time", clock)
    monkeypatch.setitem(bots._PAUSE_SECONDS, "normal", NEVER)
    served = serve(nudge_seconds=0.1, patience_seconds=0.4)
    ann, bo, cy = trio(served)
    clock.now += 0.2
    cy.read_until(lambda: cy.room["stalled"])
    assert cy.room["stalled"] == {"seat": 0, "seconds": 1}
    assert "stand_in" not in cy.room["seats"][0]["offers"]
    clock.now += 1
    cy.read_until(lambda: cy.room["stalled"]["seconds"] == 0)
    assert served.join(ann.id).refusal("stand_in", seat=0).startswith("forbidden")
    cy.do("stand_in", seat=0)  # the idler is the host
    assert cy.room["stalled"] is None
    assert notice(ann).startswith("A bot is playing for Ann.")
    ann.do("claim", seat=0)
    ann.play("roll")
    ann.play("score chance")
    clock.now += 1
    ann.read_until(lambda: ann.room["stalled"] == {"seat": 1, "seconds": 0})
    assert cy.refusal("stand_in", seat=1).startswith("forbidden")
    assert ann.refusal("free", seat=1).startswith("forbidden")
    assert "stand_in" in ann.room["seats"][1]["offers"]
    ann.do("stand_in", seat=0)
    assert "stand_in" in seats(cy, "offers")[1]  # the host has walked away too
    bo.play("roll")
    assert bo.room["stalled"] is None


def test_nobody_is_hurried_with_nobody_else_playing(serve):
    served = serve(nudge_seconds=0, patience_seconds=NEVER)
    ann, bo = served.pair("yahtzee")
    served.join(ann.id)
    assert seen(ann, "stalled")["seat"] == 0
    assert bo.refusal("stand_in", seat=0).startswith("forbidden")
    leave(served, bo)
    assert seen(ann, "stalled") is None


def test_a_rematch_opened_by_its_link_finds_its_player(served):
    host = served.upload(played("yahtzee", ["Ann", "Bo", "ann"]))
    bo, elsewhere = served.join(host.id), served.lobby("opoly")
    bo.do("claim", seat=1)
    host.do("rematch")
    link = host.room["rematch"]
    for token in (None, elsewhere.token):
        found = welcome(served, link, token=token, tokens=[elsewhere.token, "junk", bo.token])
        assert (found["token"], found["room"]["seats"][0]["yours"]) == (bo.token, True)
    assert welcome(served, link, token=host.token, tokens=[bo.token])["token"] == host.token
    assert welcome(served, link, tokens=[elsewhere.token])["token"] != elsewhere.token
    host = served.join(link, host.token)
    assert (seats(host, "name"), seats(host, "open")) == (["Bo", "ann", "Ann"], [False, True, True])
    host.do("claim", seat=2)
    host.do("start")


def test_arrivals_are_listed_until_they_sit(served):
    host = served.lobby("yahtzee")
    for name in (" Di ", "\x07", None):
        welcome(served, host.id, name=name)
    bo = served.join(host.id)
    bo.do("introduce", name="Bo")
    assert (seen(host, "arrivals"), host.room["watchers"]) == (["Di", None, None, "Bo"], 5)
    bo.do("sit", name="Bo")
    assert seen(host, "arrivals") == ["Di", None, None]


def test_names_that_sound_alike_cannot_both_sit(served):
    host = served.lobby("monopoly")
    assert host.refusal("sit", name=" ") == "invalid: Type a name first."
    assert host.refusal("start") == "invalid: Monopoly needs 2 more players."
    host.do("sit", name="Ann")
    host.do("sit", name="steady")
    host.do("add_bot", bot="steady")
    for name in ("ann", "\uff21\uff4e\uff4e", "STEADY  2"):
        assert "is taken" in host.refusal("sit", name=name)
    assert seats(host, "name") == ["Ann", "steady", "Steady 2"]


def test_a_bot_leaves_time_to_take_back_a_box_and_then_does_not_dawdle(serve, monkeypatch):
    monkeypatch.setitem(bots._PAUSE_SECONDS, "normal", 0)
    served = serve(take_back_seconds=NEVER)
    ann = served.upload(catalog.new_game("yahtzee", ["Ann", "bot:steady"]))
    ann.do("claim", seat=0)
    ann.play("roll")
    ann.play("score chance")
    time.sleep(0.2)
    ann.do("undo", version=3)
    ann.do("stand_in", seat=0)
    ann.read_until(lambda: ann.table["view"]["over"])


def test_a_summary_leaves_the_room_out_of_memory(served):
    game = played("yahtzee", ["Ann", "Bo"])
    over, lobby = served.upload(game), served.lobby("opoly")
    expected = {"game": "yahtzee", "title": "Yahtzee", "started": True, "over": True}
    expected |= {"names": ["Ann", "Bo"], "winners": game.winners}
    assert served.http.get(f"/api/rooms/{over.id}").json() == expected
    served.restart()
    assert served.http.get(f"/api/rooms/{over.id}").json() == expected
    assert served.http.get(f"/api/rooms/{lobby.id}").json()["names"] == []
    assert not served.rooms._loaded
    served.join(lobby.id, lobby.token).do("sit", name="Cy")
    assert served.http.get(f"/api/rooms/{lobby.id}").json()["names"] == ["Cy"]
    served.run(served.store.delete(over.id))
    assert served.http.get(f"/api/rooms/{over.id}").json()["code"] == "missing"


def test_a_page_of_the_replay_has_the_log_before_it(served):
    host = served.upload(played("hku-monopoly", ["Ann", "Bo"], rules={"cash": 50_000}))
    first = host.request("replay").json()
    events = [event for frame in first["frames"] for event in frame["events"]]
    assert first["log"] == []
    assert len(events) > 100
    assert host.request("replay?start=100").json()["log"] == events[-100:]
