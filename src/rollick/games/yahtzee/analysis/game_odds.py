"""What `rollick odds` says of Yahtzee and of the duel."""

from collections.abc import Iterator
from dataclasses import asdict
from math import sqrt
from typing import cast

import msgspec

from rollick.coaching.odds import GameOdds, Rows
from rollick.core.game import Game
from rollick.core.progress import Progress
from rollick.games.yahtzee.analysis.duel_odds import duel_odds
from rollick.games.yahtzee.rules.card import Scorecard
from rollick.games.yahtzee.rules.design import CardDesign
from rollick.games.yahtzee.rules.duel import DuelState
from rollick.games.yahtzee.rules.state import YahtzeeState


class DuelGameOdds(GameOdds, frozen=True):
    """One player's odds."""

    rolls: int
    mean: float
    sd: float
    win: float
    tie: float
    per_roll: dict[str, float]  # each combination's chance in one roll
    combinations: dict[str, float]  # its chance in the whole duel
    scores: dict[int, float]

    def rows(self) -> Rows:
        yield "score", "chance"
        yield from self.scores.items()


class BoxOdds(msgspec.Struct, frozen=True):
    chance: float  # that it ends with more than 0
    mean: float


class YahtzeeOdds(GameOdds, frozen=True):
    """Under optimal solitaire play."""

    mean: float
    sd: float
    box_worth: dict[str, float]  # how far the mean falls if the game starts with a 0 in that box
    scorecard: str  # its name
    names: dict[str, str]  # each box's
    scores: dict[int, float]
    bonus_chance: float | None  # None on a card with no upper bonus
    boxes: dict[str, BoxOdds]
    exact: bool  # if not, `sd`, `scores`, `bonus_chance` and `boxes` are close estimates

    def rows(self) -> Rows:
        yield "figure", "points"
        yield from (("mean", self.mean), ("sd", self.sd))
        yield from ((f"worth of {box}", worth) for box, worth in self.box_worth.items())
        yield from ((f"mean of {box}", odds.mean) for box, odds in self.boxes.items())
        yield from ((f"share scoring in {box}", odds.chance) for box, odds in self.boxes.items())
        if self.bonus_chance is not None:
            yield "share with the upper bonus", self.bonus_chance
        yield from ((f"share ending on {n}", chance) for n, chance in self.scores.items())


def duel(game: Game, progress: Progress | None) -> DuelGameOdds:
    state = cast(DuelState, game.state)
    found = duel_odds(state.rolls, state.ordered_straight)
    return DuelGameOdds(game.setup.game, game.setup.rules, win=found.win, **asdict(found))


def odds(game: Game, progress: Progress | None) -> YahtzeeOdds:
    from rollick.games.yahtzee.analysis.card_odds import whole_game  # they bring in NumPy
    from rollick.games.yahtzee.analysis.solved import load_advisor

    scoring = cast(YahtzeeState, game.state).scoring
    advisor = load_advisor(scoring, progress)
    design, found = scoring.design, whole_game(advisor, progress)
    boxes = map(BoxOdds, found.box_chances.clip(0, 1).tolist(), found.box_means.tolist())
    return YahtzeeOdds(
        game=game.setup.game,
        rules=game.setup.rules,
        mean=advisor.mean,
        sd=sqrt(found.variance),
        box_worth={box: advisor.mean - advisor.to_come(card) for box, card in _given_up(design)},
        scorecard=design.name,
        names=dict(zip(design.keys, design.titles, strict=True)),
        scores=dict(zip(found.points.tolist(), found.chances.tolist(), strict=True)),
        bonus_chance=min(float(found.bonus_chance), 1.0) if design.bonus_points else None,
        boxes=dict(zip(design.keys, boxes, strict=True)),
        exact=found.exact,
    )


def _given_up(design: CardDesign) -> Iterator[tuple[str, Scorecard]]:
    """Each box, and a card with nothing but a 0 in it."""
    for box, key in enumerate(design.keys):
        card = Scorecard(design)
        card.fill(box, 0)
        yield key, card
