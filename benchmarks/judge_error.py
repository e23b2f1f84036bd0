"""Measures the judge's error in the difference between two options, by playing both out.

    uv run python benchmarks/judge_error.py

Each decision is from a game of four experts, with an offer forced in now and then. The judge's
best option and one other are played to the end by experts, on the same dice. The rollouts' own
variance is known, and is taken out of the error.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from random import Random

import numpy as np
import self_play

from rollick import catalog
from rollick.core.draws import RandomDraws
from rollick.core.playout import play_out
from rollick.games.monopoly.boards import bundled_board
from rollick.games.monopoly.definition import GAME_OF_EDITION
from rollick.games.monopoly.judge import Choice, error, ranked
from rollick.games.monopoly.judge.limits import OVER_LAND
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.board import CLASSIC, HKU
from rollick.games.monopoly.rules.state import MonopolyState
from rollick.games.monopoly.rules.table import TO_BID, TO_END, TO_ROLL

LAST_ROUND = 300


def experts(table: MonopolyState, chance: Random) -> list:
    make = catalog.definition(GAME_OF_EDITION[table.board.edition]).bots["expert"]
    return [make(chance) for _ in table.players]


def a_decision(start: MonopolyState, chance: Random) -> tuple[MonopolyState, Choice, Choice]:
    """One in which the seat is neither as good as beaten nor sure to win."""
    while True:
        table, bots = start.copy(), experts(start, chance)
        draws = RandomDraws(chance.getrandbits(60))
        play_out(table, bots, draws, chance.randrange(30))
        while not table.over and table.round < LAST_ROUND:
            if table.need is not None:
                table.resolve(draws.draw(table.need))
                continue
            forces = table.phase == TO_END and chance.random() < 0.1
            if forces and (offer := self_play.random_offer(table, chance)):
                table.apply(offer)
            choices = [] if table.phase in (TO_ROLL, TO_BID) else ranked(table, with_offers=False)
            if len(choices) > 1 and 0.1 < choices[0].chances[table.to_move] < 0.9:
                return table, choices[0], chance.choice(choices[1:])
            table.apply(bots[table.to_move].choose(table))


def rollouts(table: MonopolyState, choice: Choice, count: int, seed: str) -> np.ndarray:
    """The seat's share of the win in each."""
    seat, start = table.to_move, table.copy()
    for move in choice.plan:
        if start.attempt(move) is not None:  # a house has gone to auction
            break
    if start.phase == TO_END and start.to_move == seat and start.turns == table.turns:
        start.apply(moves.END)
    shares = []
    for number in range(count):
        twin = start.copy()
        play_out(twin, experts(twin, Random(0)), RandomDraws(f"{seed}/{number}"), LAST_ROUND)
        shares.append(1 / len(twin.winners) if seat in twin.winners else 0.0)
    return np.array(shares)


def measure(edition: str, decisions: int, count: int, seed: str) -> Iterator[str]:
    chance, start = Random(seed), self_play.opening(bundled_board(edition), 4, {})
    found = defaultdict(list)
    for number in range(decisions):
        table, best, other = a_decision(start, chance)
        first, second = (rollouts(table, c, count, f"{seed}/{number}") for c in (best, other))
        gaps = first - second
        judged = (best.chances - other.chances)[table.to_move]
        kind = "buying and trades" if table.phase in OVER_LAND else "houses and mortgages"
        found[kind].append((judged, gaps.mean(), gaps.var(ddof=1) / count, error(table)))
    for kind, figures in sorted(found.items()):
        judged, played, noise, allowed = np.array(figures).T
        spread = max(0, np.mean((judged - played) ** 2 - noise)) ** 0.5
        clear = judged > allowed
        median = np.median(abs(judged - played))
        yield (
            f"{edition}, {len(judged)} decisions on {kind}: the root mean square error is"
            f" {100 * spread:.1f} points, and the median gap {100 * median:.1f}. Of {clear.sum()}"
            f" over the allowance, {(played[clear] > 0).sum()} played out the same way"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--decisions", type=int, default=100)
    parser.add_argument("--rollouts", type=int, default=150, help="of each option")
    parser.add_argument("--seed", default="error")
    options = parser.parse_args()
    for edition in (CLASSIC, HKU):
        print(*measure(edition, options.decisions, options.rollouts, options.seed), sep="\n")


if __name__ == "__main__":
    main()
