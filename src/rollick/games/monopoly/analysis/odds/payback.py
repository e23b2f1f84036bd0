"""What land earns at each level of building, and how long it takes to pay for itself."""

from dataclasses import dataclass

from rollick.core.text import counted
from rollick.games.monopoly.analysis.odds.chain import Odds
from rollick.games.monopoly.rules.board import HOTEL, STREET
from rollick.games.monopoly.rules.house_rules import MEAN_ROLL
from rollick.games.monopoly.rules.layout import Deed


@dataclass(frozen=True)
class Level:
    """One land at one level. Turns are opponents' turns, and a payback of None never comes."""

    label: str  # "bare", "whole group", "2 houses", "hotel" or "3 held"
    houses: int
    held: int  # of its group
    rent: int  # a utility's on a mean roll
    cost: int  # this land's price, and its own buildings
    rent_per_turn: float
    payback_turns: float | None  # of `cost`
    house_payback_turns: float | None  # of the last house alone, by the rent that it adds


def levels(odds: Odds, deed: Deed) -> list[Level]:
    """From just bought to fully built. A railroad or utility rises by the number held."""
    whole = len(deed.group)
    if deed.kind != STREET:
        return [level_at(odds, deed, 0, held) for held in range(1, whole + 1)]
    alone = [level_at(odds, deed, 0, 1)] if whole > 1 else []
    return alone + [level_at(odds, deed, houses, whole) for houses in deed.levels()]


def level_at(odds: Odds, deed: Deed, houses: int, held: int) -> Level:
    earned = odds.rent_per_turn(deed, houses, held)
    added = earned - odds.rent_per_turn(deed, deed.level_below(houses), held) if houses else 0.0
    cost = deed.price + deed.pieces(houses) * deed.house_cost
    return Level(
        label=_label(odds, deed, houses, held),
        houses=houses,
        held=held,
        rent=deed.rent(houses, held, MEAN_ROLL),
        cost=cost,
        rent_per_turn=earned,
        payback_turns=cost / earned if earned > 0 else None,
        house_payback_turns=deed.house_cost / added if added > 0 else None,
    )


def _label(odds: Odds, deed: Deed, houses: int, held: int) -> str:
    by_group = odds.layout.rules.builds_by_group
    if deed.kind != STREET:
        return f"{held} held"
    if houses:
        return "hotel" if by_group and houses == HOTEL else counted(houses, "house")
    return "whole group" if by_group and held == len(deed.group) else "bare"
