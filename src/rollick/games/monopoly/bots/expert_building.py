"""Where the expert builds in the classic game, and which land it mortgages or frees to do so."""

from typing import Final

from rollick.core.state import NOBODY, Move
from rollick.games.monopoly.bots.expert_odds import (
    BoardOdds,
    GroupOdds,
    is_site,
    rounds_left,
    turns_left,
)
from rollick.games.monopoly.bots.expert_values import Valuation
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.rulebook import building, mortgage, rent
from rollick.games.monopoly.rules.table import Table

# A rate is the rent from an opponent's turn that each coin earns.
ANY_RATE: Final = 1e30


def best_site(table: Table, valuation: Valuation) -> Deed | None:
    """The street that is next in line, in the whole group where building pays best."""
    mine = table.holdings[table.to_move]
    best: Deed | None = None
    best_rate = 0.0
    for group in valuation.odds.groups:
        if mine[group.first] == group.size and group.buildable:
            rate = group.rate[group.houses(table)]
            site = _next_site(table, valuation, group) if rate > best_rate else None
            if site is not None:
                best, best_rate = site, rate
    return best


def building_rate(table: Table, odds: BoardOdds, deed: Deed) -> float:
    group = odds.group_of[deed.cell]
    return group.rate[group.houses(table)]


def towards_a_house(table: Table, valuation: Valuation, deed: Deed, spare: int) -> Move | None:
    """Free the group of `deed` or build on it, first mortgaging land that earns less."""
    odds = valuation.odds
    move, cost = moves.on_land("build", deed.cell), deed.house_cost
    for cell in deed.group:
        if table.mortgaged[cell]:
            move = moves.on_land("unmortgage", cell)
            cost = mortgage.lifting_cost(table, table.deed(cell))
    rate = building_rate(table, odds, deed)
    if spare < cost and spare + raisable(table, odds, rate) < cost:
        return None
    cash = table.players[table.to_move].cash
    worth_risking = rate * (table.standing - 1) / valuation.weights.caution
    if _risk(table, odds, cash - cost) > worth_risking:
        return None
    if cash >= cost and move.verb == "build":
        return move
    if rate * valuation.turns * deed.mortgage < 2 * deed.interest:
        return None  # there is no time left to earn back interest
    return move if cash >= cost else mortgage_odd_land(table, odds, rate, ())


def lift(table: Table, odds: BoardOdds, rate: float, budget: int) -> Move | None:
    """Free the land that earns most, if it beats `rate` and has time to repay the interest."""
    seat = table.to_move
    turns = (rounds_left(table, seat) + 0.5) * (table.standing - 1)
    best: Deed | None = None
    for deed in table.deeds_of(seat):
        if table.mortgaged[deed.cell] and mortgage.lifting_cost(table, deed) <= budget:
            earns = odds.mortgage_rate(table, deed)
            if earns > rate and earns * deed.mortgage * turns > deed.interest:
                best, rate = deed, earns
    return None if best is None else moves.on_land("unmortgage", best.cell)


def raisable(table: Table, odds: BoardOdds, rate: float) -> int:
    """What mortgaging its odd land would raise, of that which earns less than `rate`."""
    total = 0
    if table.rules.mortgages:
        for deed in table.deeds_of(table.to_move):
            if not table.mortgaged[deed.cell] and _is_spare(table, odds, deed, rate):
                total += deed.mortgage
    return total


def mortgage_odd_land(
    table: Table, odds: BoardOdds, rate: float, besides: tuple[int, ...]
) -> Move | None:
    best: Deed | None = None
    if table.rules.mortgages:
        for deed in table.deeds_of(table.to_move):
            free = not table.mortgaged[deed.cell] and deed.cell not in besides
            if free and _is_spare(table, odds, deed, rate):
                best, rate = deed, odds.mortgage_rate(table, deed)
    return None if best is None else moves.on_land("mortgage", best.cell)


def _is_spare(table: Table, odds: BoardOdds, deed: Deed, rate: float) -> bool:
    if is_site(table, deed):
        return False
    return rate == ANY_RATE or odds.mortgage_rate(table, deed) < rate


def _next_site(table: Table, valuation: Valuation, group: GroupOdds) -> Deed | None:
    best: Deed | None = None
    most = -1.0
    for deed in group.deeds:
        if table.houses[deed.cell] < deed.max_houses:
            added = valuation.odds.added_rent(table, deed)
            if added > most and building.is_next_in_line(table, deed):
                best, most = deed, added
    if best is None or table.houses_left >= valuation.weights.shortage:
        return best
    frees_houses = building.next_piece(table, best.cell) == "hotel"
    return None if frees_houses and _rival_wants_houses(table, valuation.odds) else best


def _rival_wants_houses(table: Table, odds: BoardOdds) -> bool:
    for group in odds.groups:
        deed = group.deeds[0]
        owner = table.owner[group.first]
        if owner == NOBODY or owner == table.to_move or not is_site(table, deed):
            continue
        if group.houses(table) < group.size * deed.level_below(deed.max_houses):
            return True
    return False


def _risk(table: Table, odds: BoardOdds, cash: int) -> float:
    """The chance that its next throw meets a rent that `cash` and its odd land would not cover."""
    seat = table.to_move
    player = table.players[seat]
    if player.jailed or not turns_left(table, seat):
        return 0.0
    size = len(table.owner)
    means = -1
    risk = 0.0
    for total, chance in odds.throws:
        reached = player.position + total
        cell = reached % size
        if table.houses[cell] and table.owner[cell] != seat:
            if means < 0:
                means = cash + raisable(table, odds, ANY_RATE)
            salary = table.rules.salary if reached >= size else 0
            if rent.rent_due(table, cell, total) > means + salary:
                risk += chance
    return risk
