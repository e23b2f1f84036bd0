"""Acting out of turn through the socket: races, hold-ups, haggling and bots."""

import time

import pytest

from rollick import catalog
from rollick.core.bots import RandomBot
from tests.games.monopoly.tables import classic, owned
from tests.web.seeded import seeded_chance

NEVER = 600
DEEDS = owned(0, 5) | owned(1, 1, 3, 39) | owned(2, 15) | owned(2, 25, mortgaged=True)


@pytest.fixture(autouse=True)
def dice():
    with seeded_chance():
        yield


def three(served, **position):
    return served.seated(classic({}, {}, {}, deeds=DEEDS, **position))


def with_a_bot(served, names, **position):
    game = catalog.new_game("monopoly", names, position=position)
    return served.seated(game)


def table(guest):
    guest.do("ping")
    return guest.table


def history(guest):
    room = guest.served.run(guest.served.rooms.find(guest.id))
    return [(step.seat, step.move) for step in room.game.history if step.move]


def test_a_waiting_player_moves_for_their_own_seat_and_takes_it_back(served):
    ann, bo, cy = three(served)
    build = table(bo)["waiting"]["1"]["land"]["1"][0]
    assert (build["move"], build["cash"], build["reason"]) == ("build 1", -50, None)
    assert cy.refusal("move", version=0, move="build 1", seat=1).startswith("forbidden")
    assert bo.refusal("move", version=0, move="build 1").startswith("forbidden")
    assert bo.refusal("move", version=0, move="roll", seat=1).startswith("illegal")
    assert bo.refusal("move", version=0, move="build 1", seat=9) == "invalid: There is no seat 9."
    bo.play("build 1", seat=1)
    assert (bo.table["view"]["to_move"], bo.table["undo"]) == (0, 1)
    assert ann.refusal("undo", version=1).startswith("forbidden")
    bo.do("undo", version=1)
    assert bo.table["events"][0]["text"] == "Bo takes that back."
    served.restart()
    back = served.join(bo.id, bo.token)
    assert back.welcome["log"][-1]["text"] == "Bo takes that back."
    assert back.table["view"]["players"][1]["cash"] == 1500


def test_a_waiting_seat_keeps_its_rows_while_it_cannot_act(served):
    game = classic({"position": 3}, deeds=owned(1, 1, 3), draws=[1, 2])
    game.play("roll")
    _, bo = served.seated(game)
    desk = table(bo)["waiting"]["1"]
    assert desk["reason"] == game.state.waiting_refusal(1)
    assert [(way["move"], way["reason"]) for way in desk["land"]["1"]] == [
        ("build 1", desk["reason"]),
        ("mortgage 1", desk["reason"]),
    ]


def test_a_roll_is_not_bounced_by_a_mortgage_and_still_acts_once(served):
    ann, bo, cy = three(served)
    bo.do("move", version=0, move="mortgage 39", seat=1)
    cy.do("move", version=0, move="mortgage 15", seat=2)
    assert bo.refusal("move", version=0, move="mortgage 1", seat=1).startswith("stale")
    ann.do("move", version=0, move="roll")
    assert ann.refusal("move", version=0, move="roll", seat=0).startswith("stale")
    assert history(ann) == [(1, "mortgage 39"), (2, "mortgage 15"), (0, "roll")]


def test_a_build_that_comes_after_the_roll_is_refused_kindly(served):
    ann, bo, _ = three(served)
    ann.play("roll")
    assert bo.refusal("move", version=0, move="build 1", seat=1) == (
        "stale: Ann moved just before you, so that was not done. Try again."
    )


def test_an_offer_for_land_that_has_since_been_mortgaged_is_not_made(served):
    ann, bo, _ = three(served)
    bo.play("mortgage 39", seat=1)
    assert ann.refusal("move", version=0, move="offer 1 give $400 get 39").startswith("stale")
    ann.do("move", version=0, move="offer 1 give $100 get 1")


@pytest.mark.parametrize("answer", ["accept", "reject", "counter give get $1"])
def test_nobody_answers_terms_that_they_did_not_see(served, answer):
    _, bo, cy = three(served)
    bo.play("offer 2 give $500 get 15", seat=1)
    bo.do("undo", version=1)
    bo.play("offer 2 give $5 get 15", seat=1)
    assert cy.refusal("move", version=1, move=answer).startswith("stale")


def test_a_build_that_has_become_a_bid_is_not_made(served):
    built = owned(0, 1, 3, 6, 8, 9, houses=[4, 4, 4, 4, 2]) | owned(1, 21, 23, 24, houses=4)
    built["8"]["houses"] = built["6"]["houses"] = 3
    game = classic(deeds=built | owned(1, 37, 39, houses=[1, 1]))
    assert game.view()["bank"]["houses"] == 2
    ann, bo = served.seated(game)
    bo.play("build 37", seat=1)
    assert ann.refusal("move", version=0, move="build 9").startswith("stale")


def test_an_offer_left_unanswered_lapses_and_the_turn_goes_on(serve):
    ann, bo, _ = three(serve(answer_seconds=0.2))
    bo.play("offer 2 give $5 get 15", seat=1)
    ann.read_until(lambda: ann.room["answer_due"])
    assert ann.room["answer_due"] == {"seat": 2, "seconds": 1}
    ann.read_until(lambda: ann.table["version"] == 2)
    assert [event["kind"] for event in ann.table["events"]] == ["lapsed", "rejected"]
    assert bo.refusal("move", version=2, move="offer 2 give $6", seat=1) == (
        "limit: Ann has waited long enough. Try again after their move."
    )
    bo.play("mortgage 39", seat=1)
    ann.play("mortgage 5")
    bo.play("offer 2 give $6", seat=1)


def test_received_mortgages_left_undecided_stay_mortgaged(serve):
    game = classic({}, {}, {}, deeds=owned(2, 15, 25, mortgaged=True))
    game.play("offer 1 give 15 25", seat=2)
    game.play("accept")
    ann, *_ = serve(answer_seconds=0.1).seated(game)
    ann.read_until(lambda: ann.table["view"]["to_move"] == 0)
    assert history(ann)[2:] == [(1, "pass"), (1, "pass")]


def test_nothing_lapses_for_the_mover_or_where_nobody_else_waits(serve):
    served = serve(answer_seconds=NEVER)
    ann, bo, _ = three(served)
    bo.play("offer 0 give $5", seat=1)
    ann.do("ping")
    assert ann.room["answer_due"] is None
    alone = served.upload(classic(deeds=DEEDS | owned(1, 15, 25)))
    for seat in range(2):
        alone.do("claim", seat=seat)
    alone.play("offer 1 give $5")
    assert alone.room["answer_due"] is None


def test_offers_and_undos_cannot_go_on_for_ever(serve):
    ann, bo, cy = three(serve(interruptions=2))
    for _ in range(2):
        bo.play("offer 0 give $5", seat=1)
        bo.do("undo", version=bo.table["version"])
    assert bo.refusal("move", version=4, move="offer 0 give $5", seat=1) == (
        "limit: You have stopped Ann's turn 2 times. Wait for the next."
    )
    cy.play("offer 0 give $5", seat=2)
    while table(ann)["view"]["turn"] == 0:
        ann.play(ann.table["controls"]["actions"][0]["move"])
    bo.play("offer 2 give $5")
    cy.play("reject")
    for _ in range(2):
        cy.play("offer 1 give $5", seat=2)
        bo.play("reject")


def test_an_answer_cannot_be_taken_back_for_ever(serve):
    ann, bo, _ = three(serve(interruptions=1))
    ann.play("offer 1 give $5")
    bo.play("reject")
    bo.do("undo", version=2)
    bo.play("reject")
    assert bo.refusal("undo", version=4).startswith("limit: You have stopped Ann's turn")


def test_moves_out_of_turn_do_not_restart_the_wait_for_an_idler(serve):
    _, bo, _ = three(serve(nudge_seconds=0, patience_seconds=0.2))
    bo.read_until(lambda: bo.room["stalled"] == {"seat": 0, "seconds": 0})
    bo.play("mortgage 39", seat=1)
    bo.do("stand_in", seat=0)


def test_a_run_of_moves_out_of_turn_does_not_stall_a_bot(serve):
    served = serve(hold_seconds=0.2)
    (bo,) = with_a_bot(served, ["bot:steady", "Bo"], deeds=owned(1, 39))
    for _ in range(10_000):
        version = table(bo)["version"]
        if bo.table["view"]["dice"]:
            return
        bo.ask("move", version=version, move="mortgage 39", seat=1)
        bo.ask("undo", version=version + 1)
    raise AssertionError("The bot never rolled.")


def test_a_bot_waits_for_someone_busy_out_of_turn_but_answers_them_with_a_reason(serve):
    served = serve(hold_seconds=NEVER, take_back_seconds=NEVER)
    players = ["Ann", "bot:steady", "Bo"]
    ann, bo = with_a_bot(served, players, players=[{"jailed": True}, {}, {}])
    ann.do("configure", pace="fast")
    bo.do("hold", seat=2)
    while table(ann)["view"]["turn"] == 0:
        ann.play(ann.table["controls"]["actions"][0]["move"])
    time.sleep(0.3)  # three of its pauses
    bo.play("offer 1 give get $100", seat=2)
    bo.read_until(lambda: bo.table["view"]["offer"] is None)
    assert [move for seat, move in history(bo) if seat == 1] == ["reject"]
    remark = bo.table["events"][-1]
    assert (remark["kind"], remark["seat"], remark["to"]) == ("remark", 1, 2)
    assert remark["text"].startswith("Steady: “")


def test_a_bot_that_opts_in_acts_in_a_persons_turn(served, monkeypatch):
    class Eager(RandomBot):
        def __init__(self, generator):
            super().__init__(generator)
            self.acts_out_of_turn = True

        def out_of_turn(self, state):
            return None if state.mortgaged[39] else state.parse("mortgage 39")

    monkeypatch.setitem(catalog.definition("monopoly").bots, "steady", Eager)
    (ann,) = with_a_bot(served, ["Ann", "bot:steady"], deeds=owned(1, 39))
    ann.read_until(lambda: ann.table["version"] == 1)
    assert history(ann) == [(1, "mortgage 39")]
    ann.do("move", version=0, move="roll")


def test_a_bot_names_terms_that_it_then_accepts(served):
    ann, _ = with_a_bot(served, ["Ann", "Bo", "bot:steady"], to_move=1, deeds=owned(2, 39))
    ann.do("configure", pace="fast")
    asked = {"seat": 0, "move": "offer 2 give get 39"}
    terms = ann.request("terms", params=asked).json()
    assert terms["get"]["cells"] == [39]
    ann.play(terms["move"], seat=0)
    ann.read_until(lambda: ann.table["version"] == 2)
    assert ann.table["view"]["deeds"]["39"]["owner"] == 0
    nothing = ann.request("terms", params=asked).json()
    assert (nothing["move"], nothing["words"]) == (None, "Steady does not own Boardwalk.")
    for change, status in [
        ({"seat": 1}, 403),
        ({"seat": -1}, 400),
        ({"move": "roll"}, 400),
        ({"move": "offer 1 give get 39"}, 409),
        ({"move": "offer 7 give get 39"}, 400),
        ({"move": "counter give get 39"}, 409),
    ]:
        assert ann.request("terms", params=asked | change).status_code == status, change
