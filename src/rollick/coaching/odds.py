"""Each game's exact odds as plain data, ready for JSON. Chances are fractions from 0 to 1."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import cast

import msgspec

from rollick import catalog
from rollick.core.errors import BadInput
from rollick.core.progress import Progress
from rollick.core.rules import RuleValue
from rollick.core.setup import Setup
from rollick.games.monopoly.analysis import odds as monopoly
from rollick.games.monopoly.rules.state import MonopolyState
from rollick.games.opoly.rules.state import OpolyState
from rollick.games.yahtzee.analysis.duel_odds import duel_odds
from rollick.games.yahtzee.analysis.situation import situation
from rollick.games.yahtzee.rules.duel import DuelState
from rollick.games.yahtzee.rules.scoring import BOXES
from rollick.games.yahtzee.rules.state import YahtzeeState

Rows = Iterator[Sequence[object]]


class GameOdds(msgspec.Struct, frozen=True):
    game: str
    rules: dict[str, RuleValue]

    def rows(self) -> Rows:
        """The main table, for a spreadsheet. Its first row names the columns."""
        raise NotImplementedError


class OpolyOdds(GameOdds, frozen=True):
    size: int
    win: float
    loss: float
    mean_turns: float  # among won games
    mean_reward: float  # among won games
    mean_length: float  # among all games
    lengths: tuple[float, ...]  # the chance of ending on exactly that move, from move 0
    won_in: tuple[float, ...]
    lost_in: tuple[float, ...]

    def rows(self) -> Rows:
        yield "turns", "won", "lost"
        yield from zip(range(len(self.won_in)), self.won_in, self.lost_in, strict=True)


class Land(msgspec.Struct, frozen=True):
    cell: int
    name: str
    kind: str
    price: int
    levels: list[monopoly.Level]


class MonopolyOdds(GameOdds, frozen=True):
    board: str
    currency: str
    jail: str
    assumptions: list[str]
    names: list[str]  # by cell
    landing: list[float]  # the share of rolls that end there; on Jail, visitors only
    in_jail: float
    rolls_per_turn: float
    lands: list[Land]

    def rows(self) -> Rows:
        figures = "rent", "cost", "rent_per_turn", "payback_turns", "house_payback_turns"
        yield "cell", "name", "landing", "level", *figures
        levels = {land.cell: land.levels for land in self.lands}
        for cell, place in enumerate(zip(self.names, self.landing, strict=True)):
            for level in map(asdict, levels.get(cell, [])):
                yield cell, *place, level["label"], *(level[figure] for figure in figures)
            if cell not in levels:
                yield cell, *place, None, *[None] * len(figures)
        yield None, "In jail", self.in_jail, None, *[None] * len(figures)


class DuelOdds(GameOdds, frozen=True):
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


@dataclass(frozen=True)
class _Question:
    setup: Setup
    jail: str
    jail_cards: bool
    progress: Progress | None


def odds(
    setup: Setup,
    *,
    jail: str | None = None,
    jail_cards: bool = False,
    progress: Progress | None = None,
) -> GameOdds:
    """The odds of a new game. `jail` and `jail_cards` are as for the Monopoly chain's `solve`."""
    if setup.board is None and (jail is not None or jail_cards):
        raise BadInput(f"{setup.game} has no jail. Leave that option out.")
    stay = monopoly.SHORT if jail is None else jail
    if setup.game not in _SOLVERS:
        raise BadInput(f"There are no exact odds for {setup.game}. Try: rollick simulate")
    return _SOLVERS[setup.game](_Question(setup, stay, jail_cards, progress))


def _opoly(asked: _Question) -> OpolyOdds:
    from rollick.games.yahtzee.analysis.solved import load_opoly_odds

    found = load_opoly_odds(cast(OpolyState, catalog.begin(asked.setup).state).size)
    return OpolyOdds(
        game=asked.setup.game,
        rules=asked.setup.rules,
        size=found.size,
        win=found.win,
        loss=found.loss,
        mean_turns=found.mean_turns,
        mean_reward=found.mean_reward,
        mean_length=found.mean_length,
        lengths=found.lengths,
        won_in=found.won_in,
        lost_in=found.lost_in,
    )


def _monopoly(asked: _Question) -> MonopolyOdds:
    layout = cast(MonopolyState, catalog.begin(asked.setup).state).layout
    if asked.jail_cards and not layout.rules.jail_skips_a_turn:
        raise BadInput(f"In {asked.setup.game}, a jail card never keeps a player out of jail.")
    found = monopoly.solve(layout, asked.jail, jail_cards=asked.jail_cards)
    assumptions = ["Cards are drawn with replacement."] if layout.board.decks else []
    if layout.jail is not None and layout.rules.jail_skips_a_turn:
        use = "Jail cards are used" if asked.jail_cards else "No jail card is used"
        assumptions.append(f"{use}, and jail skips one turn.")
    elif layout.jail is not None:
        long = asked.jail == monopoly.LONG
        way = "rolls for a double as long as the rules allow" if long else "pays to leave at once"
        assumptions.append(f"A prisoner {way}.")
    return MonopolyOdds(
        game=asked.setup.game,
        rules=asked.setup.rules,
        board=layout.board.name,
        currency=layout.board.currency,
        jail=asked.jail,
        assumptions=assumptions,
        names=[cell.name for cell in layout.board.cells],
        landing=found.landing,
        in_jail=found.in_jail,
        rolls_per_turn=found.rolls_per_turn,
        lands=[
            Land(deed.cell, deed.name, deed.kind, deed.price, monopoly.levels(found, deed))
            for deed in layout.lands
        ],
    )


def _duel(asked: _Question) -> DuelOdds:
    state = cast(DuelState, catalog.begin(asked.setup).state)
    found = duel_odds(state.rolls, state.ordered_straight)
    return DuelOdds(asked.setup.game, asked.setup.rules, win=found.win, **asdict(found))


def _yahtzee(asked: _Question) -> YahtzeeOdds:
    from rollick.games.yahtzee.analysis.solved import load_advisor, load_sd

    scoring = cast(YahtzeeState, catalog.begin(asked.setup).state).scoring
    advisor = load_advisor(scoring, asked.progress)
    without = {box: situation(open_boxes=set(BOXES) - {box}, scoring=scoring) for box in BOXES}
    return YahtzeeOdds(
        game=asked.setup.game,
        rules=asked.setup.rules,
        mean=advisor.mean,
        sd=load_sd(scoring, asked.progress),
        box_worth={box: advisor.mean - advisor.value(state) for box, state in without.items()},
    )


_SOLVERS: dict[str, Callable[[_Question], GameOdds]] = {
    "opoly": _opoly,
    "hku-monopoly": _monopoly,
    "monopoly": _monopoly,
    "yahtzee-duel": _duel,
    "yahtzee": _yahtzee,
}
