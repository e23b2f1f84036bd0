"""The judge: each seat's chance of winning, and the best move. docs/monopoly-judge.md has more."""

from rollick.games.monopoly.judge.choice import Choice
from rollick.games.monopoly.judge.limits import ASSUMES, ERROR, error, roughness
from rollick.games.monopoly.judge.ranking import best_offers, ranked, weigh, win_chances

__all__ = [
    "ASSUMES",
    "ERROR",
    "Choice",
    "best_offers",
    "error",
    "ranked",
    "roughness",
    "weigh",
    "win_chances",
]
