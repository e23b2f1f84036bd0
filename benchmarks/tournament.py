"""What a tournament costs beside `simulate`, and whether its memory grows with its games.

uv run python benchmarks/tournament.py cost      # thirty entries at 200 Monopoly games each
uv run python benchmarks/tournament.py memory
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from rollick.core.limits import LEAGUE_ROUNDS

SEATS = 4
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
# It hardly thinks, so that as much of the cost as can be is the tournament's own.
BOT = """\
WISHES = ["buy", "build", "use-card", "roll", "end", "decline", "pass", "reject", "mortgage"]

class Bot:
    def choose(self, state):
        moves = state.moves()
        offered = {{move.verb: move for move in moves}}
        wishes = WISHES if state.score(state.to_move) > {reserve} else WISHES[2:]
        return next((offered[verb] for verb in wishes if verb in offered), moves[0])
"""


def command(*arguments: object) -> list[str]:
    return [sys.executable, "-m", "rollick", *map(str, arguments), "--seed", "1", "--json"]


def cpu_seconds(*commands: list[str]) -> list[float]:
    """Of each, with its workers. They run at once, so that the machine's moods touch all alike."""
    started = [subprocess.Popen(each, **QUIET) for each in commands]
    ended = [os.wait4(process.pid, 0) for process in started]
    assert not any(status for _, status, _ in ended)
    return [usage.ru_utime + usage.ru_stime for _, _, usage in ended]


def cost(entries: list[Path], options: argparse.Namespace) -> None:
    games = len(entries) * options.games // SEATS
    same = "monopoly", "--rule", f"rounds={LEAGUE_ROUNDS}", "--workers", options.workers
    players = [f"--player=bot:{entry}" for entry in entries[:: len(entries) // SEATS][:SEATS]]
    league, simulate = cpu_seconds(
        command("tournament", *same, entries[0].parent, "--games", options.games),
        command("simulate", *same, *players, "--games", games),
    )
    print(f"{games:,} games: tournament {league:.1f} CPU s, simulate {simulate:.1f} CPU s")
    print(f"ratio {league / simulate:.2f}")


def memory(entries: list[Path], options: argparse.Namespace) -> None:
    """In the duel, whose games are the shortest, and so the most numerous."""
    for entry in entries:
        entry.write_text("def choose(state):\n    return state.moves()[0]\n")
    print("| Games each | The command | A worker |\n| ---: | ---: | ---: |")
    for games in options.games // 4, options.games * 4:
        asked = "yahtzee-duel", entries[0].parent, "--games", games, "--workers", options.workers
        process = psutil.Popen(command("tournament", *asked), **QUIET)
        own = worker = 0
        while process.poll() is None:
            with suppress(psutil.Error):
                own = max(own, process.memory_info().rss)
                worker = max([worker, *(child.memory_info().rss for child in process.children())])
            time.sleep(0.05)
        assert process.returncode == 0
        print(f"| {games:,} | {own / 2**20:.0f} MB | {worker / 2**20:.0f} MB |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["cost", "memory"])
    parser.add_argument("--entries", type=int, default=30)
    parser.add_argument("--games", type=int, default=200, help="for each entry")
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ROLLICK_HOME"] = str(Path(folder, ".home"))
        entries = [Path(folder, f"bot_{number}.py") for number in range(options.entries)]
        for number, entry in enumerate(entries):
            entry.write_text(BOT.format(reserve=20 * number))
        {"cost": cost, "memory": memory}[options.measure](entries, options)


if __name__ == "__main__":
    main()
