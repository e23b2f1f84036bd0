"""What `rollick odds` says of either Monopoly."""

from dataclasses import asdict
from typing import Annotated, cast

import msgspec

from rollick.coaching.flags import Flag
from rollick.coaching.odds import GameOdds, Rows
from rollick.core.errors import BadInput
from rollick.core.game import Game
from rollick.core.progress import Progress
from rollick.core.text import plain, quoted, searchable
from rollick.games.monopoly.analysis.odds import LONG, SHORT, Level, levels, solve
from rollick.games.monopoly.rules.board import MISS_TURN
from rollick.games.monopoly.rules.state import MonopolyState

_NO_JAIL = "{game} has no jail. Leave that option out."
_JAIL = Flag(
    "short|long",
    "Monopoly: pay to leave jail at once (the default), or roll for a double.",
    _NO_JAIL,
)
_JAIL_CARDS = Flag(None, "HKU Monopoly: players use their jail cards.", _NO_JAIL)
_LAND = Flag(
    "NAME",
    "Monopoly: every level of one land, by name or cell.",
    "{game} has no land. Leave --land out.",
)


class Land(msgspec.Struct, frozen=True):
    cell: int
    name: str
    kind: str
    price: int
    levels: list[Level]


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


class LandOdds(MonopolyOdds, frozen=True):
    """With only the lands that were asked for."""


def odds(
    game: Game,
    progress: Progress | None,
    *,
    jail: Annotated[str, _JAIL] = SHORT,
    jail_cards: Annotated[bool, _JAIL_CARDS] = False,
    land: Annotated[str | None, _LAND] = None,
) -> MonopolyOdds:
    jail = plain(jail).lower()
    layout = cast(MonopolyState, game.state).layout
    if jail_cards and not layout.rules.jail_skips_a_turn:
        raise BadInput(f"In {game.setup.game}, a jail card never keeps a player out of jail.")
    found = solve(layout, jail, jail_cards=jail_cards)
    assumptions = ["Cards are drawn with replacement."] if layout.board.decks else []
    if layout.jail is not None and layout.rules.jail_skips_a_turn:
        use = "Jail cards are used" if jail_cards else "No jail card is used"
        assumptions.append(f"{use}, and jail skips one turn.")
    elif layout.jail is not None:
        long = jail == LONG
        way = "rolls for a double as long as the rules allow" if long else "pays to leave at once"
        assumptions.append(f"A prisoner {way}.")
    if layout.board.has_card(MISS_TURN):
        assumptions.append("A missed turn counts as a turn.")
    lands = [
        Land(deed.cell, deed.name, deed.kind, deed.price, levels(found, deed))
        for deed in layout.lands
    ]
    return (MonopolyOdds if land is None else LandOdds)(
        game=game.setup.game,
        rules=game.setup.rules,
        board=layout.board.name,
        currency=layout.board.currency,
        jail=jail,
        assumptions=assumptions,
        names=[cell.name for cell in layout.board.cells],
        landing=found.landing,
        in_jail=found.in_jail,
        rolls_per_turn=found.rolls_per_turn,
        lands=lands if land is None else _named(lands, land),
    )


def _named(lands: list[Land], name: str) -> list[Land]:
    """The land on that cell or of that name, or failing those, all whose names hold it."""
    wanted = searchable(name)
    found = [land for land in lands if wanted in (str(land.cell), searchable(land.name))]
    found = found or [land for land in lands if wanted and wanted in searchable(land.name)]
    if not found:
        raise BadInput(
            f"This board has no land {quoted(name)}. Give its cell, or part of its name."
        )
    return found
