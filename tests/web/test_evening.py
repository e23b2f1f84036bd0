"""How a game begins and how it is brought to an end: the order, the length, the clock."""

import json

import pytest

from rollick import catalog
from tests.games.monopoly.tables import classic, owned
from tests.web.harness import until
from tests.web.seeded import seeded_chance


def seen(guest, key):
    guest.do("ping")
    return guest.room[key]


def stored(guest):
    return guest.served.run(guest.served.rooms.find(guest.id))


@pytest.mark.parametrize("game", ["yahtzee", "yahtzee-duel", "monopoly"])
def test_the_host_rolls_for_the_order_and_everyone_sees_the_rolls(served, game):
    host = served.lobby(game)
    guest = served.join(host.id)
    host.do("sit", name="Ann")
    assert host.refusal("roll_for_order").startswith("illegal")
    guest.do("sit", name="Bo")
    assert guest.refusal("roll_for_order").startswith("forbidden")
    with seeded_chance():
        host.do("roll_for_order")
    order = seen(guest, "order")
    names = sorted(order["rolls"], key=lambda name: -sum(order["rolls"][name][-1]))
    assert [seat["name"] for seat in guest.room["seats"]] == names
    assert order["told"][-1] == f"{names[0]} starts, then {names[1]}."
    assert guest.room["seats"][names.index("Bo")]["yours"]
    served.restart()
    host = served.join(host.id, host.token)
    assert host.room["order"] == order
    host.do("start")
    assert [player["name"] for player in host.table["view"]["players"]] == names
    assert host.refusal("roll_for_order").startswith("illegal")


def test_the_rolls_go_once_someone_else_sits_down(served):
    host = served.lobby("yahtzee")
    for name in ("Ann", "Bo"):
        host.do("sit", name=name)
    host.do("roll_for_order")
    host.do("sit", name="Cy")
    assert host.room["order"] is None


def test_a_short_game_is_dealt_and_replays(served):
    host = served.lobby("monopoly")
    for name in ("Ann", "Bo"):
        host.do("sit", name=name)
    short = next(length for length in host.room["lengths"] if length["label"] == "Short game")
    host.do("configure", rules=short["rules"])
    host.do("start")
    view = host.table["view"]
    assert sorted(deed["owner"] for deed in view["deeds"].values()) == [0, 0, 0, 1, 1, 1]
    assert host.request("replay").json()["frames"][0]["view"] == view
    served.restart()
    assert served.join(host.id).table["view"] == view


def nearly_out_of_time(seconds):
    game = classic(rules={"minutes": 1})
    game.note_time(60 - seconds)
    return game


def test_the_clock_calls_time_and_the_round_is_the_last(served):
    ann = served.upload(nearly_out_of_time(1))
    assert 0 < ann.room["clock"] <= 1
    ann.read_until(lambda: ann.table["time_called"])
    assert ann.table["view"]["last_round"] == 1
    assert (seen(ann, "clock"), ann.room["call_time"]) == (None, None)


def test_the_clock_stops_while_nobody_is_there_and_survives_a_restart(served):
    ann = served.upload(nearly_out_of_time(50))
    room = stored(ann)
    until(lambda: room.closing.clock.played > 11)
    ann.socket.close()
    until(lambda: room.game.seconds_played > 10)
    assert not room.closing.clock.running
    played = room.game.seconds_played
    served.restart()
    assert stored(ann).closing.clock is None
    assert 55 - played < served.join(ann.id).room["clock"] <= 60 - played


def test_the_clocks_lines_spoil_no_move_and_no_undo(serve):
    served = serve(clock_note_seconds=1)
    ann, _ = served.seated(classic(rules={"minutes": 30}, deeds=owned(0, 39)))
    ann.play("mortgage 39")
    version = ann.table["version"]
    until(lambda: stored(ann).game.steps[-1].played)
    ann.do("undo", version=version)
    assert not ann.table["view"]["deeds"]["39"]["mortgaged"]
    assert "played" in json.loads(ann.request("record").content.splitlines()[version + 1])


def test_time_is_called_once_all_who_still_play_agree(served):
    ann, bo, cy = served.seated(classic({}, {}, {"bankrupt": True, "cash": 0}))
    assert cy.refusal("call_time").startswith("forbidden")
    assert served.join(ann.id).refusal("call_time").startswith("forbidden")
    ann.do("call_time")
    assert seen(bo, "call_time") == {"agreed": [0], "awaited": [1], "yours": False}
    bo.do("call_time", agree=False)
    until(lambda: ann.read().get("text") == "Bo would rather play on.")
    bo.do("call_time")
    assert not bo.table["time_called"]
    ann.do("call_time")
    cy.read_until(lambda: cy.table["time_called"])
    assert ann.refusal("call_time").startswith("illegal")
    ann.play("roll")
    replay = ann.request("replay").json()
    assert len(replay["frames"]) == replay["last"] + 1
    assert replay["frames"][-1]["view"] == ann.table["view"]


def test_a_seat_that_a_bot_takes_over_need_not_agree(served):
    ann, bo = served.seated(classic())
    ann.do("call_time")
    bo.do("stand_in", seat=1)
    ann.read_until(lambda: ann.table["time_called"])


def test_the_host_can_end_a_game_of_bots_but_no_game_without_time(served):
    host = served.upload(catalog.new_game("monopoly", ["bot:steady", "bot:steady"]))
    host.do("call_time")
    host.read_until(lambda: host.table["time_called"])
    ann, _ = served.pair("yahtzee")
    assert seen(ann, "call_time") is None
    assert ann.refusal("call_time").startswith("illegal")


def test_resigning_is_offered_with_a_warning(served):
    ann, bo = served.seated(classic(deeds=owned(0, 39)))
    resign = ann.table["controls"]["resign"]
    assert "1 deed" in resign["warning"]
    assert bo.refusal("move", version=0, move="resign", seat=1).startswith("illegal")
    ann.play(resign["move"])
    assert ann.table["view"]["winners"] == [1]
