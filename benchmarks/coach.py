"""Monopoly's coach and review: their CPU time, and a sample of marked moves checked by rollouts.

    python benchmarks/coach.py [--marks N] [--rollouts N] [--game NAME]

From each marked position, `expert` bots play the game out after the move that was made and after
the one called best, on the same dice. Exits 1 if a limit on time is missed, or if the moves called
best do not win clearly more often.
"""

import argparse
import sys
from itertools import count
from math import sqrt
from random import Random
from statistics import fmean, median, stdev
from time import process_time

from msgspec.structs import replace

import rollick
from rollick import catalog
from rollick.coaching.grades import MARKS
from rollick.coaching.hints import hints
from rollick.coaching.marks import game_at
from rollick.coaching.review import review
from rollick.core.draws import RandomDraws
from rollick.core.playout import play_out
from rollick.games.monopoly.analysis.grading import compare
from rollick.games.monopoly.analysis.reasons import after

HINT, REVIEW = 0.3, 5.0  # CPU seconds
NAMES = ["Ann", "Bo", "Cy", "Di"]
BOTS = ["expert", "steady", "expert", "steady"]
LAPSES = 0.03  # the share of moves made at random, so that mistakes come in every kind
MORE_ROUNDS = 80  # after which a rollout goes to the richest


def played(name, seed, last_round=150, lapses=LAPSES, **rules):
    game, chance = rollick.new_game(name, NAMES, seed=seed, rules=rules), Random(seed)
    bots = [catalog.new_bot(name, bot, seed=seed, seat=seat) for seat, bot in enumerate(BOTS)]
    while not game.over and game.state.round <= last_round:
        lapses_now = chance.random() < lapses
        game.play(
            chance.choice(game.moves()) if lapses_now else bots[game.to_move].choose(game.state)
        )
    return game


def timed(work, *arguments):
    start = process_time()
    return work(*arguments), process_time() - start


def share_won(name, start, seat, seed):
    state = start.copy()
    bots = [catalog.new_bot(name, "expert", seed=seed, seat=each) for each in range(len(NAMES))]
    play_out(state, bots, RandomDraws(seed), start.round + MORE_ROUNDS)
    winners = state.winners or state.leaders(state.live_seats())
    return (seat in winners) / len(winners)


def gain(game, mark, seeds):
    """What the judge says this one move lost; what it did lose, and that figure's error."""
    name, state = game.setup.game, game_at(game, mark.place).state
    found = compare(state, state.parse(mark.move))
    best, made = after(state, found.best.plan), after(state, [found.move])
    gains = [
        share_won(name, best, mark.seat, s) - share_won(name, made, mark.seat, s) for s in seeds
    ]
    return found.loss, fmean(gains), stdev(gains) / sqrt(len(gains))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default="monopoly", choices=["monopoly", "hku-monopoly"])
    parser.add_argument("--marks", type=int, default=40)
    parser.add_argument("--rollouts", type=int, default=100, help="pairs, for each mark")
    options = parser.parse_args()
    hint_times, review_times, checked = [], [], []
    for seed in count(1):
        game = played(options.game, seed)
        found, seconds = timed(review, game)
        review_times.append(seconds)
        chance = Random(seed)
        for point in chance.sample(found.curve.points[:-1], 3):
            hint_times.append(timed(hints, game_at(game, point.place))[1])
        for mark in chance.sample(found.marks, min(3, len(found.marks))):
            hint_times.append(timed(hints, game_at(game, mark.place))[1])
            first = len(checked) * options.rollouts
            loss, mean, error = gain(game, mark, range(first, first + options.rollouts))
            mark = replace(mark, loss=loss)  # of a long neglect, only one turn is rolled out
            checked.append((mark, mean, error))
            print(f"{mark.loss:6.1%} {mean:+6.1%} ±{error:.1%}  {mark.label} | {mark.best_label}")
        if len(checked) >= options.marks:
            break

    print(f"\n{'':10} Marks  Judged  By rollouts (95%)  Better  Clearly worse")
    verbs = sorted({mark.move.split()[0] for mark, _, _ in checked})
    for kind in (*verbs, *MARKS, "all"):
        rows = [row for row in checked if kind in ("all", row[0].grade, row[0].move.split()[0])]
        if rows:
            marks, means, errors = zip(*rows, strict=True)
            margin = 1.96 * sqrt(sum(error**2 for error in errors)) / len(rows)
            worse = sum(mean < -1.96 * error for _, mean, error in rows)
            print(
                f"{kind:10} {len(rows):5}  {fmean(mark.loss for mark in marks):6.1%}"
                f"  {fmean(means):+9.1%} ± {margin:5.1%}  {sum(m > 0 for m in means):6}  {worse:13}"
            )
    endless = played(options.game, 1, 3000, 0, rounds=3000, max_houses=0, salary=400)
    _, long_review = timed(review, endless)
    print(f"\nA hint: median {median(hint_times):.3f} s, slowest {max(hint_times):.3f} s")
    print(f"A review: median {median(review_times):.2f} s, slowest {max(review_times):.2f} s")
    print(f"A review of {endless.state.round:,} rounds: {long_review:.2f} s")
    is_slow = max(hint_times) >= HINT or max(*review_times, long_review) >= REVIEW
    return int(is_slow or fmean(means) <= margin)


if __name__ == "__main__":
    sys.exit(main())
