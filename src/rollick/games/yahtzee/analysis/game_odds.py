"""What `rollick odds` says of Yahtzee and of the duel."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import cast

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


class YahtzeeOdds(GameOdds, frozen=True):
    """Under optimal solitaire play."""

    mean: float
    sd: float
    box_worth: dict[str, float]  # how far the mean falls if the game starts with a 0 in that box

    def rows(self) -> Rows:
        yield "figure", "points"
        yield from (("mean", self.mean), ("sd", self.sd))
        yield from ((f"worth of {box}", worth) for box, worth in self.box_worth.items())


def duel(game: Game, progress: Progress | None) -> DuelGameOdds:
    state = cast(DuelState, game.state)
    found = duel_odds(state.rolls, state.ordered_straight)
    return DuelGameOdds(game.setup.game, game.setup.rules, win=found.win, **asdict(found))


def odds(game: Game, progress: Progress | None) -> YahtzeeOdds:
    from rollick.games.yahtzee.analysis.solved import load_advisor, load_sd  # they bring in NumPy

    scoring = cast(YahtzeeState, game.state).scoring
    advisor = load_advisor(scoring, progress)
    return YahtzeeOdds(
        game=game.setup.game,
        rules=game.setup.rules,
        mean=advisor.mean,
        sd=load_sd(scoring, progress),
        box_worth={
            box: advisor.mean - advisor.to_come(card) for box, card in _given_up(scoring.design)
        },
    )


def _given_up(design: CardDesign) -> Iterator[tuple[str, Scorecard]]:
    """Each box, and a card with nothing but a 0 in it."""
    for box, key in enumerate(design.keys):
        card = Scorecard(design)
        card.fill(box, 0)
        yield key, card
