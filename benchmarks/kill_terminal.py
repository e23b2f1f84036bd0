"""Kill the terminal game at random moments, and check that no move shown is lost.

    python benchmarks/kill_terminal.py [--kills N] [--seed S]

Bots play each of TABLES in turn. After each kill -9, the sentences that were printed must be the
next ones in the record, and the game is resumed from that same record. Exits 1 at the first loss.
"""

import argparse
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from measuring import ROLLICK, start
from wild import board_with_missed_turns, what_happened

from rollick import catalog
from rollick.terminal.records import retold

WILD = f"bot:{Path(__file__).resolve().with_name('wild.py')}:Wild"
TABLES = [
    ("monopoly", [WILD, WILD, "bot:master", "bot:steady"], {"parking_pot": 500, "minutes": 1}),
    ("yatzy", ["bot:master", "bot:steady", "bot:expert", "bot:random"], {}),
    ("monopoly", [WILD, WILD, WILD], {"short_game": True}),
]
KILLS_A_GAME = 6  # after which time is up, in a game with a clock
LONGEST_LIFE = 0.05  # seconds, after the first sentence


def new_record(path, name, players, rules):
    board = board_with_missed_turns(name) if name == "monopoly" else None
    catalog.begin(catalog.make_setup(name, players, rules=rules, board=board)).save(path)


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


def told(game):
    return [game.narrate(event) for _, events, _ in retold(game) for event in events]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    generator = random.Random(options.seed)
    kills = sentences = 0
    seen = Counter()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for number in range(options.kills):
            table, record = TABLES[number % len(TABLES)], folder / f"{number}.jsonl"
            new_record(record, *table)
            for life in range(min(KILLS_A_GAME + 1, options.kills - kills)):
                game = catalog.read_record(record).game
                if life == KILLS_A_GAME and game.setup.minutes:
                    game.note_time(60 * game.setup.minutes)
                    game.save(record)
                arguments = ["resume", record, "--seed", generator.randrange(10**9)]
                arguments += ["--player", WILD] * (WILD in table[1])
                delay = generator.uniform(0, LONGEST_LIFE)
                shown, killed = shown_before_the_kill(arguments, delay, folder)
                loaded = catalog.read_record(record)
                before, after = told(game), told(loaded.game)
                if loaded.game.over:  # the final scores follow its last sentence
                    shown = shown[: len(after) - len(before)]
                if loaded.damage or after[: len(before + shown)] != before + shown:
                    sys.exit(f"A move was lost at kill {kills + 1}. {loaded.damage or ''}")
                sentences += len(shown)
                if loaded.game.over:
                    break
                kills += killed
            seen += what_happened(loaded.game) + Counter([table[0]])
            if kills == options.kills:
                break
    print(f"{kills} kills in mid-game, {sentences:,} sentences shown, none lost\n{dict(seen)}")
    return int(kills < options.kills)


if __name__ == "__main__":
    sys.exit(main())
