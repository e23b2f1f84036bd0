"""Boards, records, the replay and the coach."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import rollick
from rollick import catalog
from rollick.core.setup import Seat
from rollick.games.monopoly.boards import FORMATS, bundled_board, render_board
from rollick.web import bots, coaching, lanes
from rollick.web.plan import Chair, plan_of_record
from tests.web.harness import PATIENCE, played
from tests.web.reading import next_of


@pytest.mark.parametrize("name", catalog.GAMES)
def test_a_record_goes_up_continues_and_comes_down(served, name, tmp_path):
    game = played(name, catalog.default_players(name), lambda game: game.state.turns == 3)
    host = served.upload(game)
    host.do("claim", seat=game.to_move)
    host.play(str(game.moves()[0]))
    (tmp_path / "game.jsonl").write_bytes(host.request("record").content)
    loaded = rollick.load_game(tmp_path / "game.jsonl")
    assert loaded.steps[: len(game.steps)] == game.steps
    assert len(loaded.steps) == host.table["version"] > len(game.steps)
    assert loaded.to_move == host.table["view"]["to_move"]


def test_a_record_with_real_dice_and_an_own_bot_is_made_playable(served):
    players = ["Ann", Seat("Mine", "my_bot.py:Mine")]
    game = catalog.begin(catalog.make_setup("yahtzee", players, own_dice=True))
    game.decide("roll")
    host = served.upload(game)
    assert len(host.table["view"]["dice"]) == 5
    assert [(seat["bot"], seat["open"]) for seat in host.room["seats"]] == [(None, True)] * 2


def test_a_damaged_record_continues_from_its_valid_part(served):
    record = played("yahtzee", ["Ann"], lambda game: game.state.turns == 1).record()
    made = served.http.post("/api/records?filename=old.jsonl", content=record + b"oops\n").json()
    assert made["notice"].startswith(f"old.jsonl, line {len(record.splitlines()) + 1}:")
    assert served.join(made["room"]).request("record").content == record
    refused = served.http.post("/api/records", content=b"hello")
    assert (refused.status_code, refused.json()["code"]) == (400, "invalid")


@pytest.mark.parametrize("format", FORMATS)
def test_a_board_of_any_format_uploads(served, format):
    board = render_board(bundled_board("hku"), format)
    host = served.lobby("hku-monopoly")
    path = f"board?filename=mine.{format}"
    assert served.join(host.id).request(path, "PUT", content=board).status_code == 403
    assert host.request(path, "PUT", content=board).status_code == 200
    assert len(next_of(host, "scene")["scene"]["cells"]) == 40


def test_an_unusable_board_leaves_the_room_as_it_was(served):
    host = served.lobby("monopoly")
    other = render_board(bundled_board("hku"), "toml")
    assert "for hku-monopoly" in host.request("board", "PUT", content=other).json()["reason"]
    assert host.request("board", "PUT", content=b"x" * (2**20 + 1)).status_code == 413
    assert host.request("board", "PUT", content=iter([b"x" * 2**20, b"x"])).status_code == 413
    assert served.join(host.id).welcome["scene"] == host.welcome["scene"]
    assert served.lobby("opoly").request("board", "PUT", content=other).status_code == 400


def test_a_room_takes_a_board_as_data_and_never_as_a_path(served, tmp_path):
    board = {**catalog.make_setup("monopoly").board, "name": "Our town"}
    host = served.lobby("monopoly", board=board)
    assert host.welcome["scene"]["name"] == "Our town"
    host.request("board", "DELETE")
    assert served.join(host.id).welcome["scene"]["name"] == "Classic Monopoly"
    path = tmp_path / "board.toml"
    path.write_bytes(render_board(bundled_board("classic"), "toml"))
    refused = served.http.post("/api/rooms", json={"game": "monopoly", "board": str(path)})
    assert refused.status_code == 400


def test_the_replay_has_a_frame_for_each_move(served):
    game = played("hku-monopoly", ["Ann", "Bo"], rules={"cash": 50_000})
    host = served.upload(game)
    page = host.request("replay").json()
    starts = range(0, page["last"] + 1, len(page["frames"]))
    frames = [f for n in starts for f in host.request(f"replay?start={n}").json()["frames"]]
    assert len(page["frames"]) < len(frames) == 1 + sum(bool(step.move) for step in game.history)
    assert frames[-1]["view"] == json.loads(json.dumps(game.view()))
    assert frames[0]["view"]["deeds"] == {}
    assert host.request("replay?start=-1").status_code == 400


def test_hints_need_the_hosts_leave_and_the_move(served):
    ann, bo = served.pair("monopoly")
    assert "Hints are off" in ann.request("hints").json()["reason"]
    ann.do("configure", hints=True)
    assert bo.request("hints").status_code == 403
    assert ann.request("hints").json()["hints"]
    assert ann.request("review").status_code == 409
    assert ann.request("odds").json()["landing"][24] == pytest.approx(0.0319, abs=1e-4)


def test_a_finished_game_has_a_review(served):
    host = served.upload(played("hku-monopoly", ["Ann", "Bo"]))
    review = host.request("review").json()
    scores = [player["assets"][-1] for player in review["players"]]
    assert scores == [player["assets"] for player in host.table["view"]["players"]]


def test_the_review_knows_which_moves_a_stand_in_made(serve, monkeypatch):
    monkeypatch.setitem(bots._PAUSE_SECONDS, "normal", 0)
    served = serve(take_back_seconds=0)
    ann = served.upload(catalog.new_game("yahtzee", ["Ann", "bot:steady"]))
    ann.do("claim", seat=0)
    ann.play("roll")
    ann.play("keep")
    ann.do("stand_in", seat=0, bot="random")
    ann.read_until(lambda: ann.table["view"]["over"])
    ann.do("claim", seat=0)
    served.restart()
    review = served.join(ann.id).request("review").json()
    player = review["players"][0]
    assert [decision["move"] for decision in player["decisions"]] == ["keep"]
    assert player["stand_in"] > 0 == review["players"][1]["stand_in"]
    assert "decisions for Ann" in review["summary"][1]


def test_a_stand_ins_moves_are_told_through_undos():
    game = catalog.new_game("yahtzee", ["Ann", "Bo"], seed=1)
    plan = plan_of_record(game.setup, "host")
    for move in ("roll", "score ones", "undo", "away", "keep", "score twos", "back", "undo"):
        if move in ("away", "back"):
            chair = Chair("Ann", stand_in="steady" if move == "away" else None)
            plan = plan.with_chair(0, chair, len(game.steps))
        elif move == "undo":
            game.undo()
        else:
            game.play(move)
    game.play("score chance")
    assert [game.history[place].move for place in plan.stand_in_moves(game)] == ["keep"]


def test_a_long_review_is_worked_out_once_and_holds_up_nothing_short(served, monkeypatch):
    begun, finish, calls = threading.Event(), threading.Event(), []

    def slow_review(game, **options):
        calls.append(game)
        begun.set()
        return finish.wait(PATIENCE)

    monkeypatch.setattr(coaching, "review", slow_review)
    monkeypatch.setattr(lanes, "_LONG_RECORD", 20)
    hosts = [served.upload(played("yahtzee", ["Ann"])) for _ in range(5)]
    with ThreadPoolExecutor(10) as askers:
        reviews = [askers.submit(host.request, "review") for host in hosts * 2]
        assert begun.wait(PATIENCE)
        ann, _ = served.pair("monopoly")
        ann.do("configure", hints=True)
        assert all(ann.request(path).is_success for path in ("hints", "odds", "replay"))
        assert not any(review.done() for review in reviews)
        finish.set()
    assert [review.result().json() for review in reviews] == [True] * 10
    assert (hosts[0].request("review").json(), len(calls)) == (True, 5)


def test_work_that_turns_out_to_be_a_solve_leaves_the_quick_lane(served):
    def solve(progress):
        if progress:
            progress(1, 100)
        return threading.current_thread().name

    consult = served.rooms.lanes.consult
    assert served.run(consult(solve)).startswith("solver")
    assert served.run(consult(lambda progress: solve(None))).startswith("quick")
