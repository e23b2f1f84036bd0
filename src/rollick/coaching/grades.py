"""How bad a decision was, in the same words for every game."""

from collections.abc import Sequence

MARKS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}


def grade(loss: float, thresholds: Sequence[float]) -> str:
    """`thresholds` has the least loss that earns each of MARKS, in the game's own measure."""
    earned = [name for name, least in zip(MARKS, thresholds, strict=True) if loss >= least]
    return earned[-1] if earned else "good" if loss else "best"
