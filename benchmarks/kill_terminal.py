"""Kill the terminal game at random moments, and check that no move shown is lost.

    python benchmarks/kill_terminal.py [--kills N] [--seed S]

Four bots play Monopoly. After each kill -9, the sentences that were printed must be the next ones
in the record, and the game is resumed from that same record. Exits 1 at the first loss.
"""

import argparse
import random
import sys
import tempfile
import time
from pathlib import Path

from measuring import ROLLICK, start

from rollick import catalog
from rollick.terminal.records import retold

NEW_GAME = ["play", "monopoly", *["--player", "bot:steady"] * 4, "--save"]
LONGEST_LIFE = 0.01  # seconds, after the first sentence


def shown_before_the_kill(arguments, delay, folder):
    """The whole lines that the game printed, and whether it was still running when killed."""
    with start([*ROLLICK, *arguments], folder / "home") as game:
        printed = game.stdout.readline()
        time.sleep(delay)
        game.kill()
        printed += game.stdout.read()
    if game.returncode > 0:
        sys.exit(f"The game failed by itself, with status {game.returncode}.")
    return printed.decode().split("\n")[:-1], game.returncode < 0


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    generator = random.Random(options.seed)
    kills = sentences = games = 0
    with tempfile.TemporaryDirectory() as name:
        folder, recorded = Path(name), []
        for _ in range(3 * options.kills):
            record = folder / f"{games}.jsonl"
            arguments = ["resume", record] if record.exists() else [*NEW_GAME, record]
            arguments += ["--seed", generator.randrange(10**9)]
            delay = generator.uniform(0, LONGEST_LIFE)
            shown, killed = shown_before_the_kill(arguments, delay, folder)
            loaded = catalog.read_record(record)
            game, expected = loaded.game, recorded + shown
            recorded = [game.narrate(event) for _, events, _ in retold(game) for event in events]
            if loaded.damage or recorded[: len(expected)] != expected:
                sys.exit(f"A move was lost at kill {kills + 1}. {loaded.damage or ''}")
            kills += killed and not game.over
            sentences += len(shown)
            if game.over or game.state.round > 200:
                games, recorded = games + 1, []
            if kills == options.kills:
                break
    print(f"{kills} kills in mid-game, {sentences:,} sentences shown, none lost")
    return int(kills < options.kills)


if __name__ == "__main__":
    sys.exit(main())
