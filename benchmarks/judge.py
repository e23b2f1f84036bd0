"""Measures Monopoly's judge against the best power of assets, on games that it never trained on.

    uv run python benchmarks/judge.py
    uv run python benchmarks/judge.py --only classic --games 500

Experts play, and both predictors are asked at the start of each round, as in a review. The
power is fitted to each row's own games, which favours it. An unfinished game is left out.
"""

import argparse
from collections.abc import Callable
from random import Random

import numpy as np
import self_play

from rollick import catalog
from rollick.core.draws import RandomDraws
from rollick.games.monopoly.boards import bundled_board
from rollick.games.monopoly.boards.from_places import board_from_names
from rollick.games.monopoly.definition import GAME_OF_EDITION
from rollick.games.monopoly.judge.network import Verdicts
from rollick.games.monopoly.judge.rows import row_of
from rollick.games.monopoly.rules.board import CLASSIC, HKU
from rollick.games.monopoly.rules.state import MonopolyState

LAST_ROUND = 500
GAMES_A_TABLE = 25
POWERS = np.arange(0.5, 30, 0.25)
Opening = Callable[[Random], MonopolyState]


def bundled(edition: str, seats: int = 4, **rules: object) -> Opening:
    start = self_play.opening(bundled_board(edition), seats, rules)
    return lambda _: start


def unseen(edition: str) -> Opening:
    return lambda chance: self_play.opening(self_play.strange_board(edition, chance), 4, {})


def larger(edition: str) -> Opening:
    """Than any board in training."""
    start = self_play.opening(board_from_names([f"Place {n}" for n in range(56)], edition), 4, {})
    return lambda _: start


def cases() -> dict[str, Opening]:
    return {
        "classic": bundled(CLASSIC),
        **{f"classic, {seats} seats": bundled(CLASSIC, seats) for seats in (2, 3, 5, 6, 7, 8)},
        "classic, rounds=10": bundled(CLASSIC, rounds=10),
        "classic, rounds=30": bundled(CLASSIC, rounds=30),
        "classic, trading=false, rounds=100": bundled(CLASSIC, trading=False, rounds=100),
        "classic, parking_pot, go_landing_bonus": bundled(
            CLASSIC, parking_pot=True, go_landing_bonus=True
        ),
        "classic, short_game": bundled(CLASSIC, short_game=True),
        "classic, unseen boards": unseen(CLASSIC),
        "classic, 56 streets": larger(CLASSIC),
        "hku": bundled(HKU),
        **{f"hku, {seats} seats": bundled(HKU, seats) for seats in (2, 3)},
        "hku, max_houses=3": bundled(HKU, max_houses=3),
        "hku, unseen boards": unseen(HKU),
    }


def predictions(opening: Opening, bot: str, games: int, seed: str) -> tuple[np.ndarray, ...]:
    """By position and seat: the judge's chances, the assets, and the share of the win."""
    chance = Random(seed)
    judged, assets, results = [], [], []
    for number in range(games):
        if number % GAMES_A_TABLE == 0:
            start = opening(chance)
        make = catalog.definition(GAME_OF_EDITION[start.board.edition]).bots[bot]
        table, bots = start.copy(), [make(chance) for _ in start.players]
        draws, seats = RandomDraws(f"{seed}/{number}"), range(len(bots))
        rows, scores = [], []
        while not table.over and table.round <= LAST_ROUND:
            if table.round > len(rows):
                rows.append(row_of(table))
                scores.append([table.score(seat) for seat in seats])
            self_play.play_turn(table, bots, draws)
        if table.over and rows:
            judged.append(Verdicts(table.layout, rows).chances)
            assets += scores
            results += [[(seat in table.winners) / len(table.winners) for seat in seats]] * len(
                rows
            )
    return np.concatenate(judged), np.array(assets, dtype=float), np.array(results)


def log_loss(chances: np.ndarray, results: np.ndarray) -> float:
    return float(-(results * np.log(np.maximum(chances, 1e-9))).sum(axis=1).mean())


def by_assets(assets: np.ndarray, power: float) -> np.ndarray:
    strengths = (assets / assets.max(axis=1, keepdims=True)) ** power
    return strengths / strengths.sum(axis=1, keepdims=True)


def worst_tenth(chances: np.ndarray, results: np.ndarray) -> float:
    """The widest gap between the mean chance and the true share, in a tenth of the range."""
    tenths = np.minimum(chances * 10, 9).astype(int)
    return max(abs((chances - results)[tenths == tenth].mean()) for tenth in np.unique(tenths))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", nargs="+", choices=cases(), metavar="ROW")
    parser.add_argument("--games", type=int, default=500, help="eight times this for the first row")
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--seed", default="judge")
    options = parser.parse_args()
    print(
        "| Table | Judge | Assets | Lower by | Worst tenth |\n| --- | ---: | ---: | ---: | ---: |"
    )
    for name, opening in cases().items():
        if options.only is None or name in options.only:
            games = options.games * (8 if name == "classic" else 1)
            judged, assets, results = predictions(opening, options.bot, games, options.seed)
            ours = log_loss(judged, results)
            theirs = min(log_loss(by_assets(assets, power), results) for power in POWERS)
            gap = 100 * worst_tenth(judged, results)
            print(
                f"| {name} | {ours:.3f} | {theirs:.3f} | {1 - ours / theirs:.1%} | {gap:.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
