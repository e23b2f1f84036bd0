"""Odds, advice and reviews: as a game's own `reports` draw them, or else plainly."""

import json
from collections.abc import Callable

import msgspec

from rollick.coaching.advice import Hints
from rollick.coaching.odds import GameOdds
from rollick.coaching.review import Review
from rollick.core.definition import Definition, load
from rollick.terminal.reports.blocks import Blocks, paragraph, title


def odds_report(game: Definition, odds: GameOdds) -> Blocks:
    own = _own(game, "odds_report")
    return own(odds) if own else _fields(odds)


def review_report(game: Definition, review: Review) -> Blocks:
    own = _own(game, "review_report")
    return own(review) if own else map(paragraph, review.summary)


def advice_report(game: Definition, advice: object, name: str | None, most: int | None) -> Blocks:
    """`name` is the player's, if they have one, and `most` is how many moves to list."""
    if isinstance(advice, Hints):
        return iter([title(f"{name} is to move."), *map(paragraph, advice.hints)])
    own = _own(game, "advice_report")
    return own(advice, name, most) if own else _fields(advice)


def _own(game: Definition, report: str) -> Callable[..., Blocks] | None:
    return getattr(load(game.reports), report, None)


def _fields(result: object) -> Blocks:
    for key, value in msgspec.to_builtins(result, str_keys=True).items():
        yield paragraph(f"{key}: {json.dumps(value, ensure_ascii=False)}")
