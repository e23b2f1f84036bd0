"""What a tournament costs beside `simulate`, and whether its memory grows with its games.

uv run python benchmarks/tournament.py cost      # thirty entries at 200 Monopoly games each
uv run python benchmarks/tournament.py memory
"""

import argparse
import tempfile
from pathlib import Path

from measuring import ROLLICK, peak_megabytes, run_together

from rollick.core.limits import LEAGUE_ROUNDS

SEATS = 4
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


def command(*arguments: object) -> list[object]:
    return [*ROLLICK, *arguments, "--seed", 1, "--json"]


def cost(entries: list[Path], home: Path, options: argparse.Namespace) -> None:
    games = len(entries) * options.games // SEATS
    same = "monopoly", "--rule", f"rounds={LEAGUE_ROUNDS}", "--workers", options.workers
    players = [f"--player=bot:{entry}" for entry in entries[:: len(entries) // SEATS][:SEATS]]
    both = [
        command("tournament", *same, entries[0].parent, "--games", options.games),
        command("simulate", *same, *players, "--games", games),
    ]
    league, simulate = (each.cpu for each in run_together(both, home))
    print(f"{games:,} games: tournament {league:.1f} CPU s, simulate {simulate:.1f} CPU s")
    print(f"ratio {league / simulate:.2f}")


def memory(entries: list[Path], home: Path, options: argparse.Namespace) -> None:
    """In the duel, whose games are the shortest, and so the most numerous."""
    for entry in entries:
        entry.write_text("def choose(state):\n    return state.moves()[0]\n")
    print("| Games each | The command | A worker |\n| ---: | ---: | ---: |")
    for games in options.games // 4, options.games * 4:
        asked = "yahtzee-duel", entries[0].parent, "--games", games, "--workers", options.workers
        own, worker = peak_megabytes(command("tournament", *asked), home)
        print(f"| {games:,} | {own:.0f} MB | {worker:.0f} MB |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["cost", "memory"])
    parser.add_argument("--entries", type=int, default=30)
    parser.add_argument("--games", type=int, default=200, help="for each entry")
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "bots").mkdir()
        entries = [Path(folder, "bots", f"bot_{number}.py") for number in range(options.entries)]
        for number, entry in enumerate(entries):
            entry.write_text(BOT.format(reserve=20 * number))
        {"cost": cost, "memory": memory}[options.measure](entries, Path(folder, "home"), options)


if __name__ == "__main__":
    main()
