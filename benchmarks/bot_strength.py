"""Measures how often each Monopoly bot wins, and what a turn of the expert costs.

    uv run python benchmarks/bot_strength.py
    uv run python benchmarks/bot_strength.py --game monopoly --bots expert steady --rule rounds=30

The first bot is the one measured. Seats rotate, and a game still going at round 500 is not a win.
"""

import argparse
import time
from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from random import Random

from rollick import catalog
from rollick.core.bots import BuiltInBot
from rollick.core.draws import RandomDraws, stream
from rollick.core.playout import play_out
from rollick.core.state import State

LAST_ROUND = 500
BotMaker = Callable[[Random], BuiltInBot]

ONE_EXPERT = ["expert", "steady", "steady", "steady"]
MATCHES: list[tuple[str, list[str], dict[str, object]]] = [
    ("monopoly", ONE_EXPERT, {}),
    ("monopoly", ONE_EXPERT, {"trading": False}),
    ("monopoly", ONE_EXPERT, {"rounds": 30}),
    ("monopoly", ONE_EXPERT, {"rounds": 100, "trading": False}),
    ("monopoly", ["expert", "steady"], {}),
    ("monopoly", ["steady", "expert", "expert", "expert"], {}),
    ("monopoly", ["steady", "random", "random", "random"], {}),
    ("monopoly", ["steady"] * 4, {}),
    ("hku-monopoly", ONE_EXPERT, {}),
    ("hku-monopoly", ["expert", "steady"], {}),
    ("hku-monopoly", ["steady", "expert", "expert", "expert"], {}),
    ("hku-monopoly", ["steady", "random", "random", "random"], {}),
]


def opening(game: str, seats: int, rules: Mapping[str, object]) -> State:
    return catalog.new_game(game, [f"Bot {seat}" for seat in range(seats)], rules=rules).state


def play(start: State, makers: Sequence[BotMaker], seed: str, number: int) -> tuple[float, State]:
    """Game `number` of `seed`: the first bot's share of the win, and the final state."""
    seats = len(makers)
    first = number % seats
    seed = f"{seed}/{number}"
    bots = [makers[(seat - first) % seats](stream(seed, f"seat {seat}")) for seat in range(seats)]
    state = start.copy()
    play_out(state, bots, RandomDraws(seed), LAST_ROUND)
    return (1 / len(state.winners) if first in state.winners else 0.0), state


def strength(game: str, bots: list[str], rules: dict[str, object], games: int, seed: str) -> str:
    start = opening(game, len(bots), rules)
    makers = [catalog.definition(game).bots[bot] for bot in bots]
    wins = finished = 0.0
    for number in range(games):
        share, state = play(start, makers, seed, number)
        wins += share
        finished += state.over
    rate = wins / games
    margin = 1.96 * sqrt(rate * (1 - rate) / games)
    return (
        f"{game} {rules or ''} {bots[0]} against {', '.join(bots[1:])}:"
        f" wins {rate:.1%} ± {margin:.1%}, {finished / games:.1%} finished"
    )


def cost(game: str, games: int, seed: str) -> str:
    """CPU time for a turn at a table of four experts, beside four steady bots, turn about."""
    start = opening(game, 4, {})
    makers = catalog.definition(game).bots
    play(start, [makers["expert"]] * 4, seed, 0)  # the board's odds are solved once
    seconds, turns = {"steady": 0.0, "expert": 0.0}, {"steady": 0, "expert": 0}
    for number in range(games):
        for bot in seconds:
            began = time.process_time()
            turns[bot] += play(start, [makers[bot]] * 4, seed, number)[1].turns
            seconds[bot] += time.process_time() - began
    steady, expert = (1e6 * seconds[bot] / turns[bot] for bot in ("steady", "expert"))
    return (
        f"{game} turn: steady {steady:.1f} µs, expert {expert:.1f} µs, {expert / steady:.1f} times"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", choices=["monopoly", "hku-monopoly"], help="one match only")
    parser.add_argument("--bots", nargs="+", default=ONE_EXPERT)
    parser.add_argument("--rule", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", default="strength")
    parser.add_argument("--cost", action="store_true", help="measure only the cost of a turn")
    options = parser.parse_args()
    rules = dict(rule.split("=", 1) for rule in options.rule)
    matches = [(options.game, options.bots, rules)] if options.game else MATCHES
    for game, bots, house_rules in [] if options.cost else matches:
        print(strength(game, bots, house_rules, options.games, options.seed), flush=True)
    if options.cost or not options.game:
        for game in ("monopoly", "hku-monopoly"):
            print(cost(game, min(options.games, 300), options.seed), flush=True)


if __name__ == "__main__":
    main()
