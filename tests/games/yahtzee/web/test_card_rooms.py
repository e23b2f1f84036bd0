"""Rooms on other scorecards, and solving one for a room."""

import asyncio
import threading

import pytest

from rollick.web.processes import call_apart
from tests.games.yahtzee.cards import LARGEST, SHORT, SHORT_TOML, SMALLEST
from tests.web.harness import until


@pytest.fixture
def cold(home):
    """An empty cache. Each test has a card of its own too, since a process remembers some."""
    (home / "cache").unlink()
    return home / "cache"


def unseen(points):
    return {**SMALLEST, "boxes": [{"key": "pair", "alike": [2], "points": points}]}


def with_expert(served, card):
    host = served.lobby("yahtzee", scorecard=card)
    host.do("add_bot", bot="expert")
    host.do("configure", pace="fast", hints=True)
    host.do("start")
    return host


def test_the_lobby_takes_a_card_and_the_room_survives_a_restart(served):
    host = served.lobby("yahtzee", rules={"joker": "free"})
    faulty = host.request("board?filename=a.toml", "PUT", content=SHORT_TOML.replace("= 4", "= 7"))
    assert "a.toml, line 9" in faulty.json()["reason"]
    assert host.request("board", "PUT", content=SHORT_TOML.encode("utf-16")).is_success
    assert "Only the official card" in host.refusal("configure", rules={"joker": "free"})
    assert (host.room["title"], host.room["fixed_rules"]) == (
        SHORT["name"],
        ["joker", "yahtzee_bonus"],
    )
    host.do("sit", name="Ann")
    host.do("start")
    host.play("roll")
    served.restart()
    again = served.join(host.id, host.token)
    assert again.table["view"] == host.table["view"]
    assert len(again.table["view"]["dice"]) == 4
    assert served.http.get(f"/api/rooms/{host.id}").json()["title"] == SHORT["name"]


def test_going_back_to_the_official_card_brings_its_rules_back(served):
    host = served.lobby("yatzy")
    assert (host.room["game"], host.room["title"]) == ("yahtzee", "Yatzy")
    host.request("board", "DELETE")
    host.do("ping")
    assert host.room["rules"] == {"joker": "forced", "yahtzee_bonus": True}


def test_a_request_never_names_a_file(served, tmp_path):
    (tmp_path / "card.toml").write_text(SHORT_TOML, "utf-8")
    wanted = {"game": "yahtzee", "scorecard": str(tmp_path / "card.toml")}
    assert "no bundled scorecard" in served.http.post("/api/rooms", json=wanted).json()["reason"]


def test_long_solves_wait_in_line_and_hold_up_nobody_else(serve, cold, monkeypatch):
    begun = []

    async def endless_if_large(solve, setup, user, on_progress):
        begun.append(setup.board["name"])
        if setup.board["dice"] == LARGEST["dice"]:
            on_progress(0.25)
            await asyncio.Event().wait()
        await call_apart(solve, setup, user, on_progress=on_progress)

    monkeypatch.setattr("rollick.web.solves.call_apart", endless_if_large)
    served = serve()
    first = with_expert(served, LARGEST)
    first.read_until(lambda: first.room["solving"] == {"share": 0.25})
    same = with_expert(served, LARGEST)
    same.read_until(lambda: same.room["solving"] == {"share": 0.25})
    second = with_expert(served, {**LARGEST, "name": "Second", "rolls": 4})
    second.read_until(lambda: second.room["solving"] == {"share": None})

    small = with_expert(served, unseen(101))
    small.read_until(lambda: small.table["view"]["over"])
    assert small.room["solving"] is None
    assert begun == [LARGEST["name"], "One"]
    ann, _ = served.pair("yahtzee", scorecard=unseen(102))
    ann.do("configure", hints=True)
    ann.play("roll")
    assert "Pair" in ann.request("hints").text


def test_the_server_itself_solves_nothing(served, cold, monkeypatch):
    threads = []
    monkeypatch.setattr(
        "rollick.games.yahtzee.analysis.solved.solve",
        lambda space, progress: (
            progress(0, 1) if progress else threads.append(threading.get_ident())
        ),
    )
    host = with_expert(served, unseen(103))
    host.read_until(lambda: host.table["view"]["over"])
    assert host.request("review").is_success
    assert threads == []


def test_a_room_plays_on_with_no_cache_to_write_in(served, cold):
    cold.write_text("not a folder")
    host = with_expert(served, unseen(104))
    until(lambda: host.table["view"]["over"], host.read)
    assert host.room["solving"] is None
