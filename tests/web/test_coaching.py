"""Trying a review's mistake again, and the live chances."""

import threading

from rollick.coaching.chances import Chances
from rollick.web import coaching
from tests.gallery.games import misplayed


def test_a_marked_move_is_tried_again_on_a_copy(served):
    host = served.upload(misplayed("yahtzee"))
    record = host.request("record").content
    mark = host.request("review").json()["marks"][-1]

    def tried(move, place=mark["place"]):
        return host.request("verdict", params={"place": place, "move": move})

    assert tried(mark["move"]).json()["loss"] == mark["loss"]
    assert tried(mark["best"]).json()["grade"] == "best"
    assert tried("roll").json()["code"] == "illegal"
    assert "place must be" in tried("roll", place=10**6).json()["reason"]
    assert host.request("record").content == record


def test_a_game_in_play_gives_no_verdict(served):
    ann, _ = served.pair("yahtzee")
    assert ann.request("verdict?place=0&move=roll").status_code == 409


def test_the_replay_opens_at_a_place_in_the_history(served):
    game = misplayed("yahtzee")
    host = served.upload(game)
    place = max(place for place, step in enumerate(game.history) if step.move)
    page = host.request(f"replay?place={place}").json()
    assert page["frames"][page["last"] - 1 - page["start"]]["place"] == place


def test_live_chances_are_worked_out_once_for_a_position_and_off_the_loop(served, monkeypatch):
    threads = []

    def estimate(game, progress):
        threads.append(threading.current_thread().name)
        return Chances([0.75, 0.25], "A guess.")

    monkeypatch.setattr(coaching, "chances", estimate)
    ann, bo = served.pair("monopoly")
    assert "Hints are off" in ann.request("chances").json()["reason"]
    ann.do("configure", hints=True)
    told = {"version": 0, "win_chances": [0.75, 0.25], "note": "A guess.", "rough": False}
    assert ann.request("chances").json() == bo.request("chances").json() == told
    ann.play("roll")
    assert bo.request("chances").json()["version"] > 0
    assert [name.partition("_")[0] for name in threads] == ["quick", "quick"]


def test_a_draft_is_valued_for_its_own_seat_even_out_of_turn(served):
    ann, bo = served.pair("monopoly")
    draft = {"seat": 1, "move": "offer 0 give $900 get"}
    assert bo.request("hints", params=draft).status_code == 403
    ann.do("configure", hints=True)
    assert ann.request("hints", params=draft).status_code == 403
    assert "Ann comes out $900 ahead" in bo.request("hints", params=draft).json()["hints"][-1]
    too_dear = bo.request("hints", params=draft | {"move": "offer 0 give $9000 get"})
    assert too_dear.json()["hints"] == ["Bo has only $1,500."]
