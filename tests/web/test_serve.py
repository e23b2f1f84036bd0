"""The command itself."""

import subprocess
import sys
from pathlib import Path

import pytest

from rollick.cli import main
from rollick.web import addresses, server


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


def test_lan_prints_the_address_and_a_qr_code(capsys, monkeypatch):
    listen, reach_of, asked = addresses.listen, addresses.reach_of, []
    # The listener stays on loopback; only what the command is told of it changes.
    monkeypatch.setattr(
        addresses, "listen", lambda *given: asked.append(given) or listen("127.0.0.1", 0)
    )
    monkeypatch.setattr(addresses, "reach_of", lambda host, *_: reach_of(host, host, 8000))
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.168.1.9"])
    monkeypatch.setattr(server, "run", lambda *_: None)
    status, output = run(capsys, "--lan")
    assert (status, asked) == (0, [("0.0.0.0", 8000)])
    assert "join at http://192.168.1.9:8000" in output
    assert "█" in output


def test_no_move_is_lost_to_a_kill():
    script = Path(__file__).parents[2] / "benchmarks" / "kill_server.py"
    command = [sys.executable, script, "--kills", "3"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert result.stdout.endswith(", 0 lost\n"), result.stderr
