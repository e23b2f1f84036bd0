"""The terminal game under `kill -9`."""

import subprocess
import sys
from pathlib import Path


def test_no_move_is_lost_to_a_kill():
    script = Path(__file__).parents[2] / "benchmarks" / "kill_terminal.py"
    result = subprocess.run(
        [sys.executable, script, "--kills", "2"], capture_output=True, text=True
    )
    assert result.stdout.startswith("2 kills in mid-game"), result.stderr
