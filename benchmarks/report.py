"""Times `rollick board report`, page and all, on boards whose games end and on some that do not.

uv run python benchmarks/report.py
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CASES = (
    "hku-monopoly",
    "monopoly",
    "monopoly --players 8",
    "monopoly --rule trading=false",
    "monopoly --rule salary=5000",
    "hku-monopoly --rule rounds=100000 --rule max_houses=1",
    "monopoly --against-rule salary=5000",
)


def children_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system


def main() -> None:
    print("| `rollick board report` | CPU s | Wall s |\n| --- | ---: | ---: |")
    with tempfile.TemporaryDirectory() as folder:
        page = str(Path(folder) / "report.html")
        for case in CASES:
            command = [sys.executable, "-m", "rollick", "board", "report", *case.split()]
            cpu, began = children_cpu(), time.perf_counter()
            subprocess.run([*command, "--output", page], check=True, capture_output=True)
            wall = time.perf_counter() - began
            print(f"| `{case}` | {children_cpu() - cpu:.1f} | {wall:.1f} |", flush=True)


if __name__ == "__main__":
    main()
