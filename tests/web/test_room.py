"""Seats, moves and bots, through the socket."""

import pytest

from rollick import catalog
from rollick.core.bots import BuiltInBot
from tests.web.harness import played


def seats(guest, key):
    guest.do("ping")
    return [seat[key] for seat in guest.room["seats"]]


def test_a_move_reaches_everyone_and_a_latecomer_watches(served):
    ann, bo = served.pair("yahtzee")
    ann.play("roll")
    bo.do("ping")
    late = served.join(ann.id)
    assert len(ann.table["view"]["dice"]) == 5
    assert ann.table["view"] == bo.table["view"] == late.table["view"]
    assert late.welcome["log"] == ann.table["events"]
    assert seats(late, "yours") == [False, False]
    assert "has started" in late.refusal("sit", name="Cy")
    assert late.room["watchers"] == 1


def test_only_the_holder_moves_and_a_refusal_carries_the_view(served):
    ann, bo = served.pair("yahtzee")
    answer = bo.ask("move", version=0, move="roll", id=7)
    assert (answer["id"], answer["code"]) == (7, "forbidden")
    assert answer["table"]["view"] == ann.table["view"]
    assert (
        ann.refusal("move", version=0, move="score ones") == "illegal: A turn starts with a roll."
    )


def test_a_double_click_acts_once(served):
    ann, _ = served.pair("yahtzee")
    ann.play("roll")
    second_tab = served.join(ann.id, ann.token)
    ann.do("move", version=2, move="keep")
    assert second_tab.refusal("move", version=2, move="keep").startswith("stale")
    assert second_tab.table["view"]["rerolls"] == 1


def test_undo_is_the_movers_own_and_never_crosses_a_draw(served):
    ann, bo = served.pair("yahtzee")
    ann.play("roll")
    assert ann.refusal("undo", version=2).startswith("illegal")
    before = ann.table["view"]
    ann.play("score chance")
    assert bo.refusal("undo", version=3).startswith("forbidden")
    ann.do("undo", version=3)
    assert (ann.table["view"], ann.table["version"]) == (before, 4)
    served.restart()
    back = served.join(ann.id, ann.token)
    assert back.table["view"] == before
    assert back.welcome["log"][-1]["text"] == "Ann takes that back."


@pytest.mark.parametrize(
    "message",
    [
        {"type": "start"},
        {"type": "add_bot", "bot": "steady"},
        {"type": "remove", "name": "Ann"},
        {"type": "configure", "hints": True},
        {"type": "rematch"},
        {"type": "close"},
    ],
)
def test_only_the_host_changes_the_room(served, message):
    host = served.lobby("yahtzee")
    host.do("sit", name="Ann")
    assert served.join(host.id).refusal(**message).startswith("forbidden: Only the host")


def test_the_lobby_checks_names_seats_and_rules(served):
    host = served.lobby("hku-monopoly")
    host.do("sit", name="美玲")
    assert "is taken" in host.refusal("sit", name=" 美玲 ")
    assert "2 to 20" in host.refusal("sit", name="A")
    assert host.refusal("start") == "invalid: HKU Monopoly needs 1 more player."
    assert "no bot" in host.refusal("add_bot", bot="my_bot.py:Mine")
    assert "rule cash" in host.refusal("configure", rules={"cash": "lots"})
    assert "no Free Parking" in host.refusal("configure", rules={"parking_pot": True})
    host.do("configure", rules={"cash": "$2,000"})
    host.do("sit", name="bot:steady")
    host.do("add_bot", bot="steady")
    host.do("add_bot", bot="steady")
    assert "table is full" in host.refusal("sit", name="Eve")
    host.do("remove", name="Steady")
    host.do("start")
    assert seats(host, "name") == ["美玲", "bot:steady", "Steady 2"]
    assert seats(host, "bot") == [None, None, "steady"]
    assert seats(host, "yours") == [True, True, False]
    assert host.table["view"]["players"][0]["cash"] == 2000
    assert "settled" in host.refusal("configure", rules={"cash": 1})


def test_a_bot_stands_in_for_an_absent_player_until_they_return(served):
    ann, bo = served.pair("yahtzee-duel")
    ann.do("configure", pace="fast")
    assert "Bo is here" in ann.refusal("stand_in", seat=1)
    bo.socket.close()
    ann.read_until(lambda: not ann.room["seats"][1]["present"])
    ann.do("stand_in", seat=1)
    ann.play("roll")
    ann.read_until(lambda: ann.table["version"] == 4)
    assert served.join(ann.id).refusal("claim", seat=1).startswith("forbidden")
    bo = served.join(ann.id, bo.token)
    bo.do("claim", seat=1)
    ann.play("roll")
    bo.play("roll")
    assert (bo.table["version"], seats(bo, "stand_in")) == (8, [None, None])


def test_an_opened_seat_moves_to_a_new_device(served):
    ann, bo = served.pair("yahtzee-duel")
    bo.do("free", seat=1)
    phone = served.join(ann.id)
    phone.do("claim", seat=1)
    ann.play("roll")
    assert bo.refusal("move", version=2, move="roll").startswith("forbidden")
    phone.play("roll")


def test_bots_resume_after_a_restart(served):
    host = served.lobby("yahtzee-duel", rules={"rolls": 2})
    host.do("add_bot", bot="random")
    host.do("add_bot", bot="steady")
    host.do("configure", pace="slow")
    host.do("start")
    served.restart()
    host = served.join(host.id, host.token)
    assert not host.table["view"]["over"]
    host.do("configure", pace="fast")
    host.read_until(lambda: host.table["view"]["over"])


def test_a_faulty_bot_does_not_stall_the_table(served, monkeypatch):
    class Faulty(BuiltInBot):
        def choose(self, state):
            raise ZeroDivisionError

    monkeypatch.setitem(catalog.definition("monopoly").bots, "steady", Faulty)
    host = served.upload(catalog.new_game("monopoly", ["bot:steady", "Bo"]))
    host.read_until(lambda: host.table["version"] > 0)
    assert host.table["events"][0]["kind"] == "rolled"


def test_a_draft_trade_is_judged_and_changes_nothing(served):
    ann, _ = served.pair("monopoly")
    assert ann.refusal("check", move="offer 1 give 1") == (
        "illegal: Ann does not own Mediterranean Avenue."
    )
    assert ann.ask("check", move="offer 1 give $5") == {"type": "ok", "id": None, "version": 0}


def test_a_rematch_keeps_the_table_and_passes_the_first_move_on(served):
    ann, bo = served.pair("yahtzee-duel", rules={"rolls": 1})
    assert "end of the game" in ann.refusal("rematch")
    ann.play("roll")
    bo.play("roll")
    ann.do("rematch")
    first = ann.room["rematch"]
    ann.do("rematch")
    again = served.join(ann.room["rematch"], bo.token)
    assert again.id == first
    assert (seats(again, "name"), seats(again, "yours")) == (["Bo", "Ann"], [True, False])
    assert again.room["rules"]["rolls"] == 1
    assert served.join(ann.id).table["view"]["over"]


def test_closing_a_room_tells_everyone_and_deletes_it(served):
    host = served.upload(played("opoly", ["Ann"]))
    guest = served.join(host.id)
    host.socket.send('{"type": "close"}')
    assert guest.read()["reason"] == "The host closed the room."
    assert served.join(host.id).welcome["code"] == "missing"
    assert served.run(served.store.load(host.id)) is None
