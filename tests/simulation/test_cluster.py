import os
import shutil
import socket
import sys

import pytest

import rollick
from rollick.simulation import Workers, plan_from, run
from rollick.simulation.cluster import Cluster
from rollick.simulation.league.plan import plan_league
from rollick.simulation.league.running import play_league
from tests.cli.running import run_json
from tests.simulation.bot_files import bot_file, dies_once
from tests.simulation.league.classes import FICKLE, hand_in

pytestmark = pytest.mark.slow

distributed = pytest.importorskip("distributed")
psutil = pytest.importorskip("psutil")


def local_cluster(**options):
    any_port = {"dashboard_address": "127.0.0.1:0"}  # for the health page, which is always served
    return distributed.LocalCluster(
        host="127.0.0.1", dashboard_address=None, scheduler_kwargs=any_port, **options
    )


@pytest.fixture(scope="module")
def address():
    with local_cluster(n_workers=2, threads_per_worker=2) as cluster:
        yield cluster.scheduler_address


def test_a_cluster_gives_the_same_result(address):
    options = "simulate", "monopoly", "--games", 30, "--seed", 3
    assert run_json(*options, "--scheduler", address) == run_json(*options, "--workers", 1)


def test_a_bots_file_goes_with_the_batches(address, tmp_path):
    label = bot_file(tmp_path, "return random.choice(state.moves())")
    plan = plan_from("yahtzee", [f"bot:{label}", "bot:steady"], seed=3)
    (tmp_path / "mine.py").unlink()
    with Cluster(address) as cluster:
        assert run(plan, 60, cluster) == run(plan, 60, Workers(1))


def test_a_bot_that_fails_there_is_reported_here(address, tmp_path):
    label = bot_file(tmp_path, "return 'roll'")
    with pytest.raises(rollick.BotFailed, match="illegal move 'roll'") as caught:
        rollick.simulate("yahtzee", [f"bot:{label}"], scheduler=address)
    assert rollick.load_game(caught.value.record).view()["dice"]


def test_a_cluster_plays_the_same_league_from_files_that_it_lacks(address, tmp_path):
    folder = hand_in(tmp_path / "class", FICKLE)
    options = {"games": 6, "seats": 3, "seed": 1, "seconds_per_move": 60, "megabytes": 1000}
    plan = plan_league("yahtzee", folder, **options, rules=None, board=None)
    here = play_league(plan, Workers(1))
    with Cluster(address) as cluster:
        assert play_league(plan, cluster, lambda *_: shutil.rmtree(folder, True)) == here


def test_a_worker_killed_in_mid_run_changes_nothing(address):
    with distributed.Client(address, set_as_default=False) as client:
        victim = psutil.Process(min(client.run(os.getpid).values()))

    def kill(outcome):
        if outcome.game == 30:
            victim.kill()

    options = {"games": 200, "seed": 3}
    survived = rollick.simulate("monopoly", **options, scheduler=address, on_game=kill)
    victim.wait(60)
    assert survived == rollick.simulate("monopoly", **options, workers=1)


def test_nor_does_a_bots_process_that_is_killed(address, tmp_path):
    players, options = [f"bot:{dies_once(tmp_path)}"], {"games": 80, "seed": 3}
    survived = rollick.simulate("yahtzee", players, **options, scheduler=address)
    assert (tmp_path / "died").exists()
    assert survived == rollick.simulate("yahtzee", players, **options, workers=1)


def test_workers_with_another_version_are_refused(address, monkeypatch):
    monkeypatch.setattr("rollick.simulation.cluster._version", lambda: "0.1")
    with pytest.raises(rollick.BadInput, match=r"Install 0\.1 on every machine"):
        rollick.simulate("opoly", scheduler=address)


def test_a_scheduler_that_is_not_there_is_a_clear_error():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # ours, and not listening
        with pytest.raises(rollick.BadInput, match="Cannot reach a Dask scheduler"):
            Cluster(f"tcp://127.0.0.1:{closed.getsockname()[1]}", timeout=0.3)


def test_so_is_one_with_no_workers():
    with (
        local_cluster(n_workers=0) as empty,
        Cluster(empty.scheduler_address, patience=0.2) as cluster,
        pytest.raises(rollick.BadInput, match="has no workers"),
    ):
        run(plan_from("opoly"), 5, cluster)


def test_so_is_a_missing_extra(address, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(rollick.BadInput, match="cluster extra"):
        rollick.simulate("opoly", scheduler=address)
