"""Measures the share of two-player Yahtzee games that `master` takes from `expert`.

    uv run python benchmarks/yahtzee_master.py --pairs 1000

Each set of dice is played twice, with `master` in each seat, and a tie counts half. The second
figure takes out the luck of each throw after the two games part: its change to the chance of
winning. That luck averages 0 however good the chances are, so the figure is as fair as the first.
"""

import argparse
from random import Random
from statistics import NormalDist, fmean, stdev

import rollick
from rollick.games.yahtzee.analysis.winning import goal_of


def play(scorecard: str, seed: int, seat: int) -> tuple[float, list]:
    """`master`'s result from `seat`, and each throw as the state before it and the dice."""
    state = rollick.new_game("yahtzee", ["First", "Second"], scorecard=scorecard).state.copy()
    bots = [rollick.new_bot("yahtzee", "master" if each == seat else "expert") for each in (0, 1)]
    throws = []
    while not state.over:
        state.apply(bots[state.to_move].choose(state))
        if state.need:
            # A throw's dice depend only on when it is made, so the two games stay in step.
            dice = Random(f"{seed} {state.turns} {bool(state.dice)} {state.rerolls}")
            thrown = tuple(dice.choices(state.need.choices, k=state.need.count))
            throws.append((state.copy(), thrown))
            state.resolve(thrown)
    return (seat in state.winners) / len(state.winners), throws


def luck(throws: list, seat: int) -> float:
    total = 0.0
    for state, thrown in throws:
        goal = goal_of(state)
        before = goal.chance(state)
        state.resolve(thrown)
        total += (goal.chance(state) - before) * (1 if state.to_move == seat else -1)
    return total


def pair(scorecard: str, seed: int) -> tuple[float, float]:
    """`master`'s share of two games, as played and without their luck."""
    (first, own), (second, other) = (play(scorecard, seed, seat) for seat in (0, 1))
    alike = [one[0].view() == two[0].view() for one, two in zip(own, other, strict=False)]
    shared = [*alike, False].index(False)  # the luck of these cancels out
    share = (first + second) / 2
    return share, share - (luck(own[shared:], 0) + luck(other[shared:], 1)) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pairs", type=int, default=1000)
    parser.add_argument("--scorecard", help="a bundled card's name, or a file")
    options = parser.parse_args()
    results = [pair(options.scorecard, seed) for seed in range(options.pairs)]
    for name, shares in zip(("As played", "Without luck"), zip(*results, strict=True), strict=True):
        mean, margin = (
            fmean(shares),
            NormalDist().inv_cdf(0.975) * stdev(shares) / len(shares) ** 0.5,
        )
        print(f"{name}: {mean:.2%} (95% interval {mean - margin:.2%} to {mean + margin:.2%})")


if __name__ == "__main__":
    main()
