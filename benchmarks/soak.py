"""Plays many bot games across editions, bots and random house rules, to find any crash.

Each move is checked by the rules. At each Monopoly table a few wild games are also played through
the tests' invariants, and read back. Run it from the checkout's root:

    python -m benchmarks.soak --games 1000000
"""

import argparse
from collections import Counter
from itertools import count
from random import Random

import rollick
from benchmarks.wild import Wild, board_with_missed_turns, what_happened
from rollick import catalog
from rollick.core.replay import replay
from tests.games.monopoly.invariants import play_checked, random_rules

BATCH, MASTERS_BATCH = 100, 4  # games at one table; `master` thinks far longer
CARDS = ("yahtzee", "yatzy", "kniffel", "yacht")
# Weighted so that the slow pairings do not take up the whole run.
GAMES = {"monopoly": 40, "hku-monopoly": 44, "yahtzee-duel": 2, "opoly": 2}
GAMES |= dict.fromkeys(CARDS, 3)
BOTS = {"steady": 75, "random": 10, "expert": 10, "master": 5}
SEATS = {"monopoly": (2, 8), "hku-monopoly": (2, 4), "yahtzee-duel": (2, 2)}
SEATS |= dict.fromkeys(CARDS, (1, 3))


def pick(generator, weights):
    return generator.choices(list(weights), list(weights.values()))[0]


def table(generator, game):
    bots = [pick(generator, BOTS) for _ in range(generator.randint(*SEATS.get(game, (1, 1))))]
    if "monopoly" in game:
        rules = random_rules(generator, game)
        if game == "hku-monopoly":
            rules["max_houses"] = generator.choice([0, 3, 30])
        else:
            rules["short_game"] = generator.random() < 0.3
            rules["parking_pot"] = generator.choice([False, True, 500])
        return bots, rules
    if game in CARDS:
        return bots, {
            "joker": generator.choice(["forced", "free", "none"])
        } if game == "yahtzee" else {}
    return bots, {"size" if game == "opoly" else "rolls": generator.randint(4, 100)}


def play_one_checked(name, seats, rules, board, seed):
    generator, players = Random(seed), [f"Player {seat}" for seat in range(seats)]
    game, wild = (
        rollick.new_game(name, players, rules=rules, board=board, seed=seed),
        Wild(generator),
    )

    def choose(state):
        if generator.random() < 0.001:
            game.call_time()
        seat = generator.randrange(seats)
        early = None if state.waiting_refusal(seat) else wild.out_of_turn(state.as_seen_by(seat))
        return (early, seat) if early else wild.choose(state)

    play_checked(game, choose)
    again = replay(game.record(), "the record", catalog.begin)
    assert (again.damage, again.game.view()) == (None, game.view())
    return what_happened(game)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--checked", type=int, default=3, help="games at each Monopoly table")
    options = parser.parse_args()

    played, checked, seen = Counter(), Counter(), Counter()
    for seed in count():
        generator = Random(seed)
        game = pick(generator, GAMES)
        bots, rules = table(generator, game)
        misses = "monopoly" in game and generator.random() < 0.3
        board = board_with_missed_turns(game) if misses else None
        games = MASTERS_BATCH if "master" in bots else BATCH
        try:
            players = [f"bot:{bot}" for bot in bots]
            rollick.simulate(
                game, players, games=games, seed=seed, rules=rules, board=board, workers=1
            )
            for number in range(options.checked * ("monopoly" in game)):
                seen += play_one_checked(game, len(bots), rules, board, seed * BATCH + number)
                checked[game] += 1
        except Exception as error:
            error.add_note(f"Batch {seed}: {game}, {bots}, {rules}, missed turns: {misses}")
            raise
        played[game] += games
        seen["games with master"] += games * ("master" in bots)
        if seed % 1000 == 999:
            print(f"{played.total():,} games", flush=True)
        if played.total() >= options.games:
            break
    print(f"played {dict(played)}\nwith every invariant checked {dict(checked)}\n{dict(seen)}")


if __name__ == "__main__":
    main()
