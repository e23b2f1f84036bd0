"""Reports and balancing: their results, their limits and their processes."""

import json
import os
import signal
import sys
from pathlib import Path

import pytest

from benchmarks.server_process import ServerProcess
from tests.web.harness import until
from tests.web.test_workshop import post, started

BRIEF, ENDLESS = 1500, 10**9  # turns
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Processes are found in /proc.")


def simulate(served, task="report", draft=None, **wish):
    return post(served, "simulations", {"task": task, "draft": draft or started(served), **wish})


def address(begun):
    return f"/api/workshop/simulations/{begun.json()['simulation']}"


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
        return [pid for pid in own if b"simulator" in Path(f"/proc/{pid}/cmdline").read_bytes()]

    until(children)
    (pid,) = children()
    return pid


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
    ("wish", "reason"),
    [
        ({"players": 99}, "99"),
        ({"target_rounds": "soon"}, "not 'soon'"),
        ({"target_rounds": "0"}, "from 1 to"),
        ({"games": 10**6}, "unknown key 'games'"),
        ({"draft": {"edition": "hku", "rows": []}}, "It has 0 cells"),
    ],
)
def test_a_bad_wish_is_refused_at_once(served, wish, reason):
    refused = simulate(served, "balance", **wish)
    assert (refused.status_code, reason in refused.json()["reason"]) == (400, True)


def test_one_too_many_is_refused_until_another_is_stopped_and_games_go_on(serve):
    served = serve(simulations=1, simulation_turns=ENDLESS)
    ann, _ = served.pair("monopoly")
    first, second = simulate(served), simulate(served)
    assert (first.status_code, second.status_code) == (202, 429)
    assert "busy with 1 simulation" in second.json()["reason"]
    ann.play("roll")
    assert served.http.get(address(first)).json()["result"] is None
    served.http.delete(address(first))
    assert served.http.get(address(first)).status_code == 404
    assert simulate(served).status_code == 202


def test_a_simulation_that_takes_too_long_is_stopped(serve):
    served = serve(simulation_seconds=0.05)
    assert "limit of 0.05 seconds" in outcome(served, simulate(served))["failure"]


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
def test_the_process_has_a_low_priority_and_ends_with_its_pipe(home):
    with ServerProcess(home) as server:
        draft = json.loads(server.fetch("workshop/start", b'{"edition": "classic"}'))["draft"]
        wish = json.dumps({"task": "report", "draft": draft}).encode()
        begun = json.loads(server.fetch("workshop/simulations", wish))
        path = f"workshop/simulations/{begun['simulation']}"
        until(lambda: json.loads(server.fetch(path))["progress"])
        pid = simulator_of(server.process.pid)
        assert os.getpriority(os.PRIO_PROCESS, pid) == min(19, os.nice(0) + 10)
        # With its output held open here, only the end of its input can stop it part of the way.
        with Path(f"/proc/{pid}/fd/1").open("rb") as output:
            server.process.kill()
            assert b'"result"' not in output.read()
    until(lambda: not facts(pid))
