"""Measures how often `master` wins, how it trades, and what its turn costs.

    uv run python benchmarks/master.py
    uv run python benchmarks/master.py --only 1 --scale 0.1
    uv run python benchmarks/master.py --cost

The first bot is the one measured. Seats rotate, and a game still going at round 500 is not a win.
Against any rivals but experts and masters, `expert` then takes the same seat with the same dice.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before NumPy loads, as the `rollick` command does

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt

import sparring
from bot_strength import opening, play

from rollick.games.monopoly.rules.table import Table
from rollick.simulation.intervals import Z

CLASSIC, HKU = "monopoly", "hku-monopoly"
Match = tuple[str, str, dict[str, object], int]  # the game, the bots, house rules, and games

MATCHES: list[Match] = [
    (CLASSIC, "master expert expert expert", {}, 4000),
    (CLASSIC, "master steady steady steady", {}, 400),
    (CLASSIC, "master expert", {}, 400),
    (CLASSIC, "haggler master master master", {}, 500),
    (CLASSIC, "shark master master master", {}, 200),
    (CLASSIC, "master hermit hermit hermit", {"rounds": 100}, 500),
    (CLASSIC, "master miser miser miser", {}, 100),
    (CLASSIC, "master grocer grocer grocer", {}, 100),
    (CLASSIC, "master plunger plunger plunger", {}, 100),
    (CLASSIC, "master expert expert expert", {"short_game": True}, 200),
    (HKU, "master steady steady steady", {}, 8000),
    (HKU, "master expert expert expert", {}, 1000),
    (HKU, "master expert", {}, 1000),
]


def sits_on_cash(table: Table, seat: int) -> bool:
    built = any(table.houses[deed.cell] for deed in table.deeds_of(seat))
    return not built and table.players[seat].cash > 2 * table.rules.cash


def tally(match: Match, seed: str, numbers: range) -> Counter[str]:
    game, bots, rules, _ = match
    makers = [sparring.maker(game, bot) for bot in bots.split()]
    start = opening(game, len(makers), rules)
    counts: Counter[str] = Counter()
    for number in numbers:
        share, table = play(start, makers, seed, number)
        seat = number % len(makers)
        offers = [answer for answer in table.answers if answer.proposer == seat]
        taken = sum(answer.accepted for answer in offers)
        counts.update(wins=share, finished=table.over, offers=len(offers), taken=taken)
        counts.update(idle=sits_on_cash(table, seat))
        if bots.split()[1] not in ("expert", "master"):
            instead, _ = play(start, [sparring.maker(game, "expert"), *makers[1:]], seed, number)
            counts.update(expert=instead, squares=(share - instead) ** 2)
    return counts


def row(pool: ProcessPoolExecutor, match: Match, scale: float, seed: str) -> str:
    game, bots, rules, games = match
    games = max(1, round(games * scale))
    parts = [range(first, min(games, first + 20)) for first in range(0, games, 20)]
    counts: Counter[str] = Counter()
    for part in pool.map(partial(tally, match, seed), parts):
        counts.update(part)
    wins, finished, offers, taken, idle = (
        counts[key] / games for key in ("wins", "finished", "offers", "taken", "idle")
    )
    lead = wins - counts["expert"] / games
    margin = Z * sqrt(max(0, counts["squares"] / games - lead**2) / games)
    beside = f"; {lead:+.1%} ± {margin:.1%} on expert" if "expert" in counts else ""
    return (
        f"{game} {rules or ''} {bots}: {games:,} games, wins {wins:.1%}"
        f" ± {Z * sqrt(wins * (1 - wins) / games):.1%}, {finished:.1%} finished,"
        f" {offers:.1f} offers a game, {taken:.1f} taken,"
        f" {idle:.1%} ended rich with no house{beside}"
    )


def cost(game: str, seed: str) -> str:
    """CPU time for a turn at a table of four masters, with all that the others do in it."""
    start, makers = opening(game, 4, {}), [sparring.maker(game, "master")] * 4
    began = time.process_time()
    turns = sum(play(start, makers, seed, number)[1].turns for number in range(10))
    return f"{game}: {1000 * (time.process_time() - began) / turns:.1f} ms a turn"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", type=int, nargs="+", metavar="ROW", help="counted from 1")
    parser.add_argument("--scale", type=float, default=1, help="a multiple of the usual games")
    parser.add_argument("--seed", default="strength")
    parser.add_argument("--workers", type=int, help="processes; by default one for each core")
    parser.add_argument("--cost", action="store_true", help="measure only the cost of a turn")
    options = parser.parse_args()
    if options.cost:
        print(cost(CLASSIC, options.seed), cost(HKU, options.seed), sep="\n")
        return
    with ProcessPoolExecutor(options.workers) as pool:
        for number in options.only or range(1, len(MATCHES) + 1):
            print(row(pool, MATCHES[number - 1], options.scale, options.seed), flush=True)


if __name__ == "__main__":
    main()
