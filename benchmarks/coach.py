"""Monopoly's coach and review: their CPU time, and a sample of marked moves checked by rollouts.

    python benchmarks/coach.py [--marks N] [--rollouts N] [--game NAME]

From each marked position, `expert` bots play the game out after the move that was made and after
the one called best, on the same dice. Exits 1 if a limit on time is missed, or if in any grade
the moves called best do not win clearly more often.
"""

import argparse
import sys
from itertools import count
from random import Random
from statistics import fmean, median, stdev
from time import process_time

import rollick
from rollick import catalog
from rollick.coaching.grades import MARKS
from rollick.coaching.hints import hints
from rollick.coaching.marks import game_at
from rollick.coaching.review import review
from rollick.core.bots import BuiltInBot
from rollick.core.draws import RandomDraws
from rollick.core.playout import play_out
from rollick.games.monopoly.analysis.grading import compare
from rollick.games.monopoly.analysis.reasons import after_plan
from rollick.games.monopoly.rules.moves import END
from rollick.games.monopoly.rules.table import TO_END
from rollick.simulation.intervals import mean_interval

HINT, REVIEW = 0.3, 5.0  # CPU seconds
NAMES = ["Ann", "Bo", "Cy", "Di"]
BOTS = ["expert", "steady", "expert", "steady"]
LAPSES = 0.03  # the share of moves made at random, so that mistakes come in every kind
MORE_ROUNDS = 80  # after which a rollout goes to the richest
FEWEST = 10  # marks of a kind, for it to have a row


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


class Idler(BuiltInBot):
    """Plays as `inner`, but builds nothing before round `until`."""

    def __init__(self, inner, until):
        super().__init__(inner.generator)
        self.inner, self.until = inner, until

    def choose(self, table):
        move = self.inner.choose(table)
        waits = table.round < self.until and table.phase == TO_END
        return END if waits and move.verb in ("build", "mortgage") else move


def share_won(name, start, seat, seed, idle_until=0):
    state = start.copy()
    bots = [catalog.new_bot(name, "expert", seed=seed, seat=each) for each in range(len(NAMES))]
    if idle_until:
        bots[seat] = Idler(bots[seat], idle_until)
    play_out(state, bots, RandomDraws(seed), start.round + MORE_ROUNDS)
    winners = state.winners or state.leaders(state.live_seats())
    return (seat in winners) / len(winners)


def gain(game, mark, seeds):
    """How much more often the best move wins. A long neglect is kept up for as many turns."""
    name, state = game.setup.game, game_at(game, mark.place).state
    found = compare(state, state.parse(mark.move))
    best, made = after_plan(state, found.best.plan), after_plan(state, [found.move])
    until = state.round + mark.times if mark.times > 1 else 0
    return fmean(
        share_won(name, best, mark.seat, seed) - share_won(name, made, mark.seat, seed, until)
        for seed in seeds
    )


def kinds(mark):
    return ["neglect" if mark.times > 1 else mark.move.split()[0], mark.grade, "all"]


def summary(checked):
    """Prints each kind of mark. Whether every grade is borne out."""
    print(f"\n{'':10} Marks  Judged  By rollouts (95%)")
    sound = True
    for kind in (*sorted({kinds(mark)[0] for mark, _ in checked}), *MARKS, "all"):
        rows = [(mark.loss, gained) for mark, gained in checked if kind in kinds(mark)]
        if len(rows) >= FEWEST:
            losses, gains = zip(*rows, strict=True)
            least, _ = mean_interval(fmean(gains), stdev(gains), len(gains))
            sound &= least > 0 or kind not in (*MARKS, "all")
            print(
                f"{kind:10} {len(rows):5}  {fmean(losses):6.1%}"
                f"  {fmean(gains):+9.1%} ± {fmean(gains) - least:5.1%}"
            )
    return sound


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default="monopoly", choices=["monopoly", "hku-monopoly"])
    parser.add_argument("--marks", type=int, default=200)
    parser.add_argument("--rollouts", type=int, default=40, help="pairs, for each mark")
    options = parser.parse_args()
    hint_times, review_times, checked = [], [], []
    for seed in count(1):
        game = played(options.game, seed)
        found, seconds = timed(review, game)
        review_times.append(seconds)
        chance = Random(seed)
        for point in chance.sample(found.curve.points[:-1], 3):
            hint_times.append(timed(hints, game_at(game, point.place))[1])
        for mark in found.marks:
            hint_times.append(timed(hints, game_at(game, mark.place))[1])
            first = len(checked) * options.rollouts
            gained = gain(game, mark, range(first, first + options.rollouts))
            checked.append((mark, gained))
            print(f"{mark.loss:6.1%} {gained:+6.1%}  {mark.label} | {mark.best_label}", flush=True)
        if len(checked) >= options.marks:
            break

    is_sound = summary(checked)
    endless = played(options.game, 1, 3000, 0, rounds=3000, max_houses=0, salary=400)
    _, long_review = timed(review, endless)
    print(f"\nA hint: median {median(hint_times):.3f} s, slowest {max(hint_times):.3f} s")
    print(f"A review: median {median(review_times):.2f} s, slowest {max(review_times):.2f} s")
    print(f"A review of {endless.state.round:,} rounds: {long_review:.2f} s")
    is_slow = max(hint_times) >= HINT or max(*review_times, long_review) >= REVIEW
    return int(is_slow or not is_sound)


if __name__ == "__main__":
    sys.exit(main())
