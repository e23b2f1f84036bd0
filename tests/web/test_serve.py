"""The command itself."""

import json
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from benchmarks.server_process import ServerProcess
from rollick.cli import main
from rollick.web import addresses, server
from tests.web.harness import PATIENCE

with_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these.")


def run(capsys, *options):
    with pytest.raises(SystemExit) as stopped:
        main(["serve", *options])
    output = capsys.readouterr()
    return stopped.value.code, output.out + output.err


def test_a_port_in_use_is_refused(capsys):
    with addresses.listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        status, output = run(capsys, "--port", str(port))
    assert (status, f"Port {port} is in use" in output) == (2, True)


@pytest.fixture
def only_announcing(monkeypatch):
    def announce_and_close(store, listener, reach, announce):
        with closing(store):
            announce()

    monkeypatch.setattr(server, "run", announce_and_close)


@pytest.mark.usefixtures("only_announcing")
def test_a_proxys_address_is_printed(capsys):
    status, output = run(capsys, "--port", "0", "--allow-host", "https://Games.test/play")
    assert (status, "it is at https://games.test/play/\n" in output) == (0, True)
    assert "Only this machine" not in output


@pytest.mark.parametrize(
    "typed",
    [
        *("", "*", "*.games.test", "two names", "a,b", "ftp://games.test", "https://", "[nope]"),
        *("games.test:port", "games.test:70000", "ann@games.test", "games..test", "é" * 99),
        *("https://games.test/?a=1", "https://games.test/a/../b", "https://games.test/#top"),
    ],
)
@pytest.mark.usefixtures("only_announcing")
def test_nonsense_is_not_an_allowed_host(capsys, typed):
    status, output = run(capsys, "--port", "0", "--allow-host", typed)
    assert (status, "--allow-host takes a name or an address" in output) == (2, True)


@pytest.mark.usefixtures("only_announcing")
def test_lan_prints_the_address_and_a_qr_code(capsys, monkeypatch):
    listen, reach_of, asked = addresses.listen, addresses.reach_of, []
    # The listener stays on loopback; only what the command is told of it changes.
    monkeypatch.setattr(
        addresses, "listen", lambda *given: asked.append(given) or listen("127.0.0.1", 0)
    )
    monkeypatch.setattr(addresses, "reach_of", lambda host, *_: reach_of(host, host, 8000))
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.168.1.9"])
    status, output = run(capsys, "--lan")
    assert (status, asked) == (0, [("0.0.0.0", 8000)])
    assert "join at http://192.168.1.9:8000" in output
    assert "█" in output


@contextmanager
def started_with(home, number, handler):
    """A server that inherits this way of taking a signal, however the tests were started."""
    usual = signal.signal(number, handler)
    try:
        with ServerProcess(home) as running:
            yield running
    finally:
        signal.signal(number, usual)


@with_signals
@pytest.mark.parametrize(("name", "status"), [("SIGTERM", -15), ("SIGHUP", -1), ("SIGINT", 130)])
def test_a_stop_is_quiet_and_leaves_all_in_one_file(home, tmp_path, capfd, name, status):
    number = getattr(signal, name)
    with started_with(home, number, signal.SIG_DFL) as running, socket.socket() as stalled:
        stalled.connect(("127.0.0.1", running.port))
        stalled.sendall(
            b"POST /api/rooms HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"
        )
        room = json.loads(running.fetch("rooms", b'{"game": "opoly"}'))["room"]
        running.process.send_signal(number)
        assert running.process.wait(PATIENCE) == status
    assert capfd.readouterr().err == ""
    backup = shutil.copy(home / "rooms.sqlite3", tmp_path / "backup.sqlite3")
    with closing(sqlite3.connect(backup)) as database:
        assert database.execute("SELECT id FROM rooms").fetchall() == [(room,)]


@with_signals
def test_under_nohup_a_closed_terminal_stops_nothing(home):
    with started_with(home, signal.SIGHUP, signal.SIG_IGN) as running:
        running.process.send_signal(signal.SIGHUP)
        running.fetch("games")
        running.process.terminate()
        assert running.process.wait(PATIENCE) == -signal.SIGTERM


@pytest.mark.slow
def test_no_move_is_lost_to_a_kill():
    script = Path(__file__).parents[2] / "benchmarks" / "kill_server.py"
    command = [sys.executable, script, "--kills", "3"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert ", 0 lost\n" in result.stdout, result.stderr
