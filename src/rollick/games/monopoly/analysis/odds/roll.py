"""A seat's next roll in a live game, found by playing every throw and card on copies of it."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Final

from rollick.core.state import TWO_DICE, Need
from rollick.games.monopoly.analysis.odds.arrivals import LONGEST_CHAIN, NEGLIGIBLE
from rollick.games.monopoly.rules.events import Paid
from rollick.games.monopoly.rules.rulebook import debt, jail
from rollick.games.monopoly.rules.table import ROLLING, Table

# Lent to the seat on each copy, so that no debt stops the roll short of its end.
_LOAN: Final = 10**30
# Past this many ways for a chain of cards to have gone, those on one cell share one order of deck.
_MOST_WAYS: Final = 200


@dataclass(frozen=True)
class Ending:
    chance: float
    cell: int
    jailed: bool
    rent: int
    cash: int  # in hand when the rent falls due, so after any salary or fine; may be negative


@dataclass(frozen=True)
class NextRoll:
    outcomes: list[Ending]  # in board order; their chances make 1
    landing: list[float]  # by cell; on Jail, visitors only
    in_jail: float
    mean_rent: float
    short_of_cash: float  # the chance of a rent beyond the seat's cash
    cannot_pay: float  # and of one beyond all that selling and mortgaging would raise too


def next_roll(table: Table, seat: int, *, leaves_jail: bool = False) -> NextRoll:
    """One roll, with the cards that can really come. It changes nothing, and suits any phase.

    A prisoner tries for a double, or with `leaves_jail` first uses a card or pays. Where a card
    can keep a player out of jail, it is used.
    """
    found: defaultdict[tuple[int, bool, int, int], float] = defaultdict(float)
    for end, chance in _endings(_about_to_roll(table, seat, leaves_jail), seat):
        player = end.players[seat]
        paid = [event for event in end.events or [] if isinstance(event, Paid)]
        rent = sum(payment.amount for payment in paid if payment.reason == "rent")
        found[player.position, player.jailed, rent, player.cash + rent - _LOAN] += chance
    outcomes = [Ending(chance, *ending) for ending, chance in sorted(found.items())]

    landing = [0.0] * len(table.owner)
    for outcome in outcomes:
        if not outcome.jailed:
            landing[outcome.cell] += outcome.chance
    raisable = debt.raisable(table, table.deeds_of(seat))
    charged = [each for each in outcomes if each.rent]
    return NextRoll(
        outcomes=outcomes,
        landing=landing,
        in_jail=sum((each.chance for each in outcomes if each.jailed), 0.0),
        mean_rent=sum((each.chance * each.rent for each in charged), 0.0),
        short_of_cash=sum((each.chance for each in charged if each.rent > each.cash), 0.0),
        cannot_pay=sum((each.chance for each in charged if each.rent > each.cash + raisable), 0.0),
    )


def _about_to_roll(table: Table, seat: int, leaves_jail: bool) -> Table:
    twin = table.copy()
    if seat != table.current or not (table.rolls_again or table.phase == ROLLING):
        twin.doubles = 0
    twin.current = twin.to_move = seat
    twin.agenda, twin.auction, twin.offer, twin.for_sale = [], None, None, False
    player = twin.players[seat]
    player.cash += _LOAN
    if player.jailed and table.rules.jail_skips_a_turn:
        jail.release(twin)
    elif player.jailed and leaves_jail:
        (jail.use_card if player.jail_cards else jail.pay_fine)(twin)
    twin.phase, twin.need = ROLLING, TWO_DICE
    return twin


def _endings(start: Table, seat: int) -> Iterator[tuple[Table, float]]:
    """Every table on which the roll needs no further draw, with the events of its last."""
    waiting = [(start, 1.0)]
    for _ in range(LONGEST_CHAIN):
        onward = []
        for table, chance in waiting:
            assert table.need is not None
            for numbers, share in _draws(table.need):
                twin = table.copy()
                twin.events = []
                twin.resolve(numbers)
                if twin.need is None:
                    yield twin, chance * share
                elif chance * share > NEGLIGIBLE:
                    onward.append((twin, chance * share))
        if not onward:
            return
        waiting = onward if len(onward) <= _MOST_WAYS else _merged(onward, seat)


def _draws(need: Need) -> list[tuple[tuple[int, ...], float]]:
    ways = Counter(tuple(sorted(draw)) for draw in product(need.choices, repeat=need.count))
    return [(draw, count / ways.total()) for draw, count in ways.items()]


def _merged(ways: list[tuple[Table, float]], seat: int) -> list[tuple[Table, float]]:
    merged: dict[Hashable, tuple[Table, float]] = {}
    for table, chance in ways:
        player = table.players[seat]
        key = (player.position, player.cash, table.phase, table.rent_multiplier, sum(table.dice))
        first, so_far = merged.get(key, (table, 0.0))
        merged[key] = (first, so_far + chance)
    return list(merged.values())
