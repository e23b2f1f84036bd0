"""Tunes the Monopoly experts' weights by self-play, and prints them for expert_weights.py.

    uv run python benchmarks/tune_expert.py monopoly --steps 40

Each pair of games shares its dice. One is played with every weight nudged at random, and the other
with the opposite nudges; the weights then move towards the winner. Some pairs are against steady
and some against the expert itself. Its seeds all begin "tuning", and bot_strength.py's do not.
A compiled install runs it several times faster.
"""

import argparse
from dataclasses import asdict
from functools import partial
from math import exp
from random import Random

from bot_strength import BotMaker, opening, play

from rollick import catalog
from rollick.games.monopoly.bots.expert import Expert
from rollick.games.monopoly.bots.expert_hku import HkuExpert
from rollick.games.monopoly.bots.expert_weights import HkuWeights, Weights

EXPERTS = {"monopoly": (Expert, Weights), "hku-monopoly": (HkuExpert, HkuWeights)}
NUDGE = 0.35  # of a weight's logarithm
SELF_PLAY = 0.25  # the share of pairs
# Shares stay shares. And whatever would win more, no trade is made for next to nothing, and land
# is never sold for much under its price.
BOUNDS = {
    "later": (0, 1),
    "blocked": (0, 1),
    "waste": (0, 1),
    "shade": (0, 1),
    "envy": (0, 1),
    "nearness": (0, 1),
    "land": (0.9, 2),
    "margin": (0.05, 1),
}


def nudged(weights: dict[str, float], steps: dict[str, float], size: float) -> dict[str, float]:
    moved = {}
    for name, weight in weights.items():
        low, high = BOUNDS.get(name, (0, float("inf")))
        moved[name] = min(high, max(low, weight * exp(size * steps[name])))
    return moved


def expert(game: str, weights: dict[str, float]) -> BotMaker:
    bot, kind = EXPERTS[game]
    return partial(bot, weights=kind(**weights))


def slope(game: str, weights: dict[str, float], pairs: int, seed: str) -> tuple[dict, float]:
    """How the chance of winning rises with each weight, and the wins against steady on the way."""
    generator = Random(seed)
    start = opening(game, 4, {})
    steady = catalog.definition(game).bots["steady"]
    slopes = dict.fromkeys(weights, 0.0)
    against_steady = []
    for number in range(pairs):
        signs = {name: generator.choice((-1.0, 1.0)) for name in weights}
        rival = expert(game, weights) if generator.random() < SELF_PLAY else steady
        up, down = (
            play(start, [expert(game, nudged(weights, signs, size)), *[rival] * 3], seed, number)[0]
            for size in (NUDGE, -NUDGE)
        )
        for name, sign in signs.items():
            slopes[name] += sign * (up - down) / (2 * NUDGE * pairs)
        if rival is steady:
            against_steady += [up, down]
    return slopes, sum(against_steady) / max(1, len(against_steady))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=EXPERTS)
    parser.add_argument("--steps", type=int, default=40)
    parser.add_argument("--pairs", type=int, default=500, help="of games, in a step")
    parser.add_argument("--pace", type=float, default=4.0, help="the size of the first step")
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    weights = asdict(EXPERTS[options.game][1]())
    for step in range(options.steps):
        slopes, wins = slope(options.game, weights, options.pairs, f"tuning/{options.seed}/{step}")
        weights = nudged(weights, slopes, options.pace * (1 - 0.8 * step / options.steps))
        figures = " ".join(f"{name}={weight:.3g}" for name, weight in weights.items())
        print(f"{step + 1}: {wins:.1%} {figures}", flush=True)


if __name__ == "__main__":
    main()
