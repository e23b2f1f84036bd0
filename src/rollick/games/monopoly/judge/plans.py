"""The sensible things to do with land and cash, each tried out by the rules on a copy."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from rollick.core.state import Move
from rollick.games.monopoly.judge.figures import figures_of
from rollick.games.monopoly.judge.rows import Row, row_of
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.rulebook import building, debt, mortgage
from rollick.games.monopoly.rules.table import IN_DEBT, TO_END, TO_RECEIVE, Table

_MOST_PIECES: Final = 15  # in one plan; the next plan goes on from there
_MOST_LIFTS: Final = 4
# The cash to keep when lifting mortgages, in mean prices of land: to lift one and soon take it
# again only loses the interest.
_KEPT: Final = 1.0
_KEPT_AMONG_HOUSES: Final = 2.0
_KEPT_TO_BUILD: Final = 4.0


@dataclass(frozen=True)
class Plan:
    """Moves by one seat, and where they lead."""

    moves: tuple[Move, ...]
    row: Row


def after(table: Table, move: Move) -> Table:
    twin = table.copy()
    twin.apply(move)
    return twin


def building_plans(table: Table) -> Iterator[Plan]:
    """For each group that the seat could build on: every height that it could pay for."""
    for group in open_groups(table):
        twin = table.copy()
        made: list[Move] = []
        for _ in range(_MOST_PIECES):
            if not _add_a_piece(twin, group, made):
                break
            yield Plan(tuple(made), row_of(twin))


def open_groups(table: Table) -> list[tuple[Deed, ...]]:
    """The seat's whole groups that have room, and that it might find the cash to build on."""
    seat = table.to_move
    player = table.players[seat]
    if table.rules.builds_by_group:
        groups = table.layout.street_groups
    else:
        here = table.layout.deeds[player.position]
        landed = table.phase == TO_END and seat == table.current
        groups = ((here,),) if here is not None and landed else ()
    found = []
    for group in groups:
        if table.held(seat, group[0].group) == len(group):
            site = _next_site(table, group)
            if site is not None and site.house_cost <= player.cash + loans(table, site.group):
                found.append(group)
    return found


def _add_a_piece(twin: Table, group: tuple[Deed, ...], made: list[Move]) -> bool:
    site = _next_site(twin, group)
    if site is None:
        return False
    for deed in group:
        if twin.mortgaged[deed.cell]:
            if not raise_to(twin, mortgage.lifting_cost(twin, deed), site.group, made):
                return False
            mortgage.lift(twin, deed, mortgage.lifting_cost(twin, deed))
            made.append(moves.on_land("unmortgage", deed.cell))
    if not raise_to(twin, site.house_cost, site.group, made):
        return False
    if building.build_refusal(twin, site) is not None:
        return False
    building.build(twin, twin.to_move, site, site.house_cost)
    made.append(moves.on_land("build", site.cell))
    return True


def _next_site(table: Table, group: tuple[Deed, ...]) -> Deed | None:
    """Of the streets that may have the group's next piece, the one where it earns most."""
    by_group = table.rules.builds_by_group
    sites = [
        deed
        for deed in group
        if table.houses[deed.cell] < deed.max_houses
        and (not by_group or building.is_next_in_line(table, deed))
    ]
    return max(sites, key=lambda deed: added_earning(table, deed), default=None)


def added_earning(table: Table, deed: Deed) -> float:
    figures, houses, size = figures_of(table.layout), table.houses[deed.cell], len(deed.group)
    return figures.earning(deed, deed.level_above(houses), size) - figures.earning(
        deed, houses, size
    )


def lifting_plans(table: Table) -> Iterator[Plan]:
    """Lifting the mortgages that cost the most rent, as far as spare cash goes."""
    seat = table.to_move
    owing = [deed for deed in table.deeds_of(seat) if table.mortgaged[deed.cell]]
    if not owing:
        return
    kept = _KEPT_AMONG_HOUSES if table.buildings else _KEPT
    if table.rules.builds_by_group and open_groups(table):
        kept = _KEPT_TO_BUILD
    spare = table.players[seat].cash - kept * table.layout.usual_price
    twin = table
    made: list[Move] = []
    for deed in sorted(owing, key=lambda deed: -_loss_by_mortgage(table, deed)):
        cost = mortgage.lifting_cost(table, deed)
        if cost <= spare and len(made) < _MOST_LIFTS:
            spare -= cost
            twin = table.copy() if twin is table else twin
            mortgage.lift(twin, deed, cost)
            made.append(moves.on_land("unmortgage", deed.cell))
            yield Plan(tuple(made), row_of(twin))


def loans(table: Table, besides: tuple[int, ...] = ()) -> int:
    """What the seat to move could raise by mortgages alone."""
    return sum(deed.mortgage for deed in _mortgageable(table, besides))


def raise_to(twin: Table, amount: int, besides: tuple[int, ...], made: list[Move]) -> bool:
    """Mortgage what earns least until the seat to move has `amount`, if it can."""
    player = twin.players[twin.to_move]
    if player.cash < amount:
        for deed in sorted(_mortgageable(twin, besides), key=lambda d: _loss_by_mortgage(twin, d)):
            mortgage.mortgage(twin, deed)
            made.append(moves.on_land("mortgage", deed.cell))
            if player.cash >= amount:
                break
    return player.cash >= amount


def _mortgageable(table: Table, besides: tuple[int, ...]) -> list[Deed]:
    if not table.rules.mortgages:
        return []
    return [
        deed
        for deed in table.deeds_of(table.to_move)
        if not table.mortgaged[deed.cell]
        and not table.houses[deed.cell]
        and deed.cell not in besides
        and mortgage.mortgage_refusal(table, deed) is None
    ]


def _loss_by_mortgage(table: Table, deed: Deed) -> float:
    """The rent given up for each coin raised. A street that could be built on comes last."""
    held = table.held(table.owner[deed.cell], deed.group)
    is_site = held == len(deed.group) and deed.max_houses > 0
    return figures_of(table.layout).earning(deed, 0, held) / max(1, deed.mortgage) + is_site


def debt_plans(table: Table) -> Iterator[Plan]:
    """Mortgaging first and then selling where it hurts least, or else from each group in turn."""
    land = table.deeds_of(table.to_move)
    built = dict.fromkeys(deed.group for deed in land if table.houses[deed.cell])
    found: list[list[Move]] = []
    for group in [(), *built] if len(built) > 1 else [()]:
        twin = table.copy()
        made: list[Move] = []
        while twin.phase == IN_DEBT and twin.debt() is table.debt():
            made.append(_cheapest_cash(twin, group))
            twin.apply(made[-1])
        if made not in found:
            found.append(made)
            yield Plan(tuple(made), settled_row(twin))


def settled_row(twin: Table) -> Row:
    """The row once debts and received mortgages are seen to in the usual way. It changes `twin`."""
    while twin.phase in (IN_DEBT, TO_RECEIVE):
        twin.apply(_cheapest_cash(twin, ()) if twin.phase == IN_DEBT else moves.PASS)
    return row_of(twin)


def _cheapest_cash(table: Table, sells_first: tuple[int, ...]) -> Move:
    if debt.is_hopeless(table):
        return moves.BANKRUPT
    spare = _mortgageable(table, ())
    if spare:
        deed = min(spare, key=lambda deed: _loss_by_mortgage(table, deed))
        return moves.on_land("mortgage", deed.cell)
    figures = figures_of(table.layout)

    def loss(deed: Deed) -> tuple[bool, float]:
        houses, size = table.houses[deed.cell], len(deed.group)
        lost = figures.earning(deed, houses, size) - figures.earning(
            deed, deed.level_below(houses), size
        )
        return deed.group != sells_first, lost / max(1, deed.house_resale)

    land = table.deeds_of(table.to_move)
    sales = [d for d in land if table.houses[d.cell] and building.sell_refusal(table, d) is None]
    return moves.on_land("sell", min(sales, key=loss).cell)
