"""Reports and balancing: their results, their limits and their processes."""

import json
import os
import signal
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from benchmarks.server_process import ServerProcess
from rollick.games.monopoly.workshop.web import simulations
from rollick.games.monopoly.workshop.web.shelf import Shelf
from tests.games.monopoly.workshop.web.test_routes import started
from tests.web.harness import until

BRIEF, ENDLESS = 1500, 10**9  # turns
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Processes are found in /proc.")


def simulate(served, task="report", draft=None, browser="", **asked):
    body = {"task": task, "draft": draft or started(served), **asked}
    headers = {"rollick-browser": browser}
    return served.http.post("/api/workshop/simulations", json=body, headers=headers)


def address(begun):
    return f"/api/workshop/simulations/{begun.json()['simulation']}"


def places(served, *begun):
    return [served.http.get(address(each)).json()["place"] for each in begun]


def outcome(served, begun):
    def status():
        return served.http.get(address(begun)).json()

    until(lambda: (now := status())["result"] or now["failure"])
    return status()


def facts(pid):
    """A process's state, parent and so on, or nothing once it has ended."""
    try:
        found = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return []
    return [] if found[0] == "Z" else found


def simulator_of(parent):
    def children():
        pids = [int(path.name) for path in Path("/proc").glob("[0-9]*")]
        own = [pid for pid in pids if facts(pid)[1:2] == [str(parent)]]
        return [pid for pid in own if b"import serve" in Path(f"/proc/{pid}/cmdline").read_bytes()]

    until(children)
    (pid,) = children()
    return pid


@pytest.mark.slow
def test_balancing_mends_a_slip_and_keeps_a_pinned_row_wherever_it_moved(serve):
    served = serve(simulation_turns=BRIEF)
    draft = started(served)
    rows = draft["rows"]
    rows[6]["price"], rows[39]["price"] = "1000", "$4,000"
    rows[37], rows[39] = rows[39], rows[37]
    result = outcome(served, simulate(served, "balance", draft, pins=[39]))["result"]
    assert (result["rows"][6]["price"], result["rows"][37]) == ("100", rows[37])
    assert [row["id"] for row in result["rows"]] == [row["id"] for row in rows]
    assert {
        "cell": 6,
        "figure": "price",
        "before": 1000,
        "after": 100,
        "name": rows[6]["name"],
    } in (result["changes"])
    assert 37 in [warning["cell"] for warning in result["warnings"]]


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"players": 99}, "99"),
        ({"target_rounds": "soon"}, "not 'soon'"),
        ({"target_rounds": "0"}, "from 1 to"),
        ({"games": 10**6}, "unknown key 'games'"),
        ({"draft": {"edition": "hku", "rows": []}}, "It has 0 cells"),
    ],
)
def test_a_bad_request_is_refused_at_once(served, asked, reason):
    refused = simulate(served, "balance", **asked)
    assert (refused.status_code, reason in refused.json()["reason"]) == (400, True)


def test_one_too_many_waits_until_another_is_stopped_and_games_go_on(serve):
    served = serve(simulations=1, simulation_turns=ENDLESS)
    ann, _ = served.pair("monopoly")
    first, second, third, fourth = (simulate(served) for _ in range(4))
    assert places(served, first, second, third, fourth) == [None, 1, 2, 3]
    ann.play("roll")
    for stopped in (third, first):
        served.http.delete(address(stopped))
        assert served.http.get(address(stopped)).status_code == 404
    assert places(served, second, fourth) == [None, 1]


def test_browsers_take_turns_in_the_line(serve):
    served = serve(simulations=1, simulation_turns=ENDLESS)
    greedy = [simulate(served, browser="greedy") for _ in range(4)]
    ann, bo, anns_second = (simulate(served, browser=name) for name in ("ann", "bo", "ann"))
    assert places(served, ann, bo, greedy[1], anns_second, *greedy[2:]) == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("limit", "whose"), [("line_an_address", "one address"), ("line", "this server")]
)
def test_the_line_is_bounded(serve, limit, whose):
    served = serve(simulations=1, simulation_turns=ENDLESS, line_a_browser=1, **{limit: 2})
    reasons = [simulate(served, browser=name).json().get("reason") for name in "aaabc"]
    assert [bool(reason) for reason in reasons] == [False, False, True, False, True]
    assert "limit of 1 for one browser" in reasons[2]
    assert f"limit of 2 for {whose}" in reasons[4]


@pytest.mark.slow
def test_a_class_of_40_all_get_a_place_and_keep_their_pages(serve):
    served = serve(simulation_turns=ENDLESS)
    draft = started(served)

    def printed(browser):
        headers = {"rollick-browser": browser}
        return served.http.post("/api/workshop/print", json=draft, headers=headers).json()["page"]

    pupils = [f"pupil-{number}" for number in range(40)]
    pages = [printed(pupil) for pupil in pupils * 2]
    begun = [simulate(served, draft=draft, browser=pupil) for pupil in pupils]
    assert places(served, *begun) == [None, None, *range(1, 39)]
    assert {served.http.head(page).status_code for page in pages} == {200}


def test_a_full_shelf_makes_room_at_the_cost_of_whoever_has_most():
    shelf = Shelf(3)
    for id in ("ann-1", "bo-1", "bo-2", "bo-3", "cy-1", "di-1"):
        shelf.keep(id, id[:-2], id)
        if id == "cy-1":
            assert [shelf.get(each) for each in ("ann-1", "bo-2", "bo-3")] == [
                "ann-1",
                None,
                "bo-3",
            ]
    assert [shelf.get(each) for each in ("ann-1", "di-1")] == [None, "di-1"]


def test_one_that_nobody_asks_about_leaves_the_line(serve, monkeypatch):
    served = serve(simulations=1, simulation_turns=ENDLESS, line_seconds=100)
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(simulations, "time", clock)
    running, abandoned, wanted = (simulate(served) for _ in range(3))
    clock.now = 99
    assert places(served, wanted) == [2]
    clock.now = 101
    assert places(served, wanted) == [1]
    assert "lost its place in line" in outcome(served, abandoned)["failure"]
    assert served.http.get(address(running)).json()["failure"] is None


@pytest.mark.slow
def test_a_simulation_that_takes_too_long_is_stopped_and_waiting_does_not_count(serve):
    served = serve(simulations=1, simulation_turns=BRIEF, simulation_seconds=1000)
    draft = started(served)
    first, second = simulate(served, "balance", draft), simulate(served, "report", draft)
    served.http.get("/api/games", headers={"connection": "close"})  # the jump would end it anyway
    real = served.loop.time
    served.loop.time = lambda: real() + 1001
    assert "limit of 1000 seconds" in outcome(served, first)["failure"]
    assert served.http.get(outcome(served, second)["result"]["page"]).status_code == 200


@on_linux
def test_a_process_that_dies_is_a_failure_and_frees_its_place(serve):
    served = serve(simulations=1, simulation_turns=ENDLESS)
    begun = simulate(served)
    os.kill(simulator_of(os.getpid()), signal.SIGKILL)
    assert "ended before it had an answer" in outcome(served, begun)["failure"]
    assert simulate(served).status_code == 202
    pid = simulator_of(os.getpid())
    served.restart()
    assert facts(pid) == []


@on_linux
def test_the_process_has_a_low_priority_and_ends_with_the_server(home):
    with ServerProcess(home) as server:
        draft = json.loads(server.fetch("workshop/start", b'{"edition": "classic"}'))["draft"]
        asked = json.dumps({"task": "report", "draft": draft}).encode()
        begun = json.loads(server.fetch("workshop/simulations", asked))
        path = f"workshop/simulations/{begun['simulation']}"
        until(lambda: json.loads(server.fetch(path))["progress"])
        pid = simulator_of(server.process.pid)
        assert os.getpriority(os.PRIO_PROCESS, pid) == min(19, os.nice(0) + 10)
    until(lambda: not facts(pid))
