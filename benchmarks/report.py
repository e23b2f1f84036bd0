"""Times `rollick board report`, page and all, on boards whose games end and on some that do not.

uv run python benchmarks/report.py
"""

import tempfile
from pathlib import Path

from measuring import ROLLICK, run

CASES = (
    "hku-monopoly",
    "monopoly",
    "monopoly --players 8",
    "monopoly --rule trading=false",
    "monopoly --rule salary=5000",
    "hku-monopoly --rule rounds=100000 --rule max_houses=1",
    "monopoly --against-rule salary=5000",
)


def main() -> None:
    print("| `rollick board report` | CPU s | Wall s |\n| --- | ---: | ---: |")
    with tempfile.TemporaryDirectory() as folder:
        for case in CASES:
            command = [*ROLLICK, "board", "report", *case.split(), "--output", "report.html"]
            cost = run(command, Path(folder, "home"))
            print(f"| `{case}` | {cost.cpu:.1f} | {cost.wall:.1f} |", flush=True)


if __name__ == "__main__":
    main()
