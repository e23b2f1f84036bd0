"""Plays many bot games across editions, bots and random house rules, to find any crash.

Each move is checked by the rules, and a sample of the Monopoly games is also played through the
tests' invariants. Run it from the checkout's root: python -m benchmarks.soak --games 1000000
"""

import argparse
from collections import Counter
from random import Random

import rollick
from tests.games.monopoly.invariants import play_checked, random_rules

BATCH = 500
# Weighted so that the slow pairings do not take up the whole run.
GAMES = {"monopoly": 40, "hku-monopoly": 44, "yahtzee": 6, "yahtzee-duel": 5, "opoly": 5}
BOTS = {"steady": 80, "random": 10, "expert": 10}
SEATS = {"monopoly": (2, 8), "hku-monopoly": (2, 4), "yahtzee": (1, 3), "yahtzee-duel": (2, 2)}


def pick(generator, weights):
    return generator.choices(list(weights), list(weights.values()))[0]


def table(generator, game):
    bots = [pick(generator, BOTS) for _ in range(generator.randint(*SEATS.get(game, (1, 1))))]
    if "monopoly" in game:
        rules = random_rules(generator, game)
        if game == "hku-monopoly":
            rules["max_houses"] = generator.choice([0, 3, 30])
        return bots, rules
    if game == "yahtzee":
        bots = [bot.replace("expert", "steady") for bot in bots]
        return bots, {"joker": generator.choice(["forced", "free", "none"])}
    return bots, {"size" if game == "opoly" else "rolls": generator.randint(4, 100)}


def play_one_checked(game, bots, rules, seed):
    played = rollick.new_game(game, [f"bot:{bot}" for bot in bots], rules=rules, seed=seed)
    seated = [rollick.new_bot(game, bot, seed=seed, seat=seat) for seat, bot in enumerate(bots)]
    play_checked(played, lambda state: seated[state.to_move].choose(state))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--checked", type=int, default=3, help=f"games in each {BATCH}")
    options = parser.parse_args()

    played, checked = Counter(), Counter()
    for seed in range(max(1, options.games // BATCH)):
        generator = Random(seed)
        game = pick(generator, GAMES)
        bots, rules = table(generator, game)
        try:
            players = [f"bot:{bot}" for bot in bots]
            rollick.simulate(game, players, games=BATCH, seed=seed, rules=rules, workers=1)
            for number in range(options.checked * ("monopoly" in game)):
                play_one_checked(game, bots, rules, seed * BATCH + number)
                checked[game] += 1
        except Exception as error:
            error.add_note(f"Batch {seed}: {game}, {bots}, {rules}")
            raise
        played[game] += BATCH
        if played.total() % 100_000 == 0:
            print(f"{played.total():,} games", flush=True)
    print(f"played {dict(played)}\nwith every invariant checked {dict(checked)}")


if __name__ == "__main__":
    main()
