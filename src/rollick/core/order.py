"""Rolling for the order of play, before a game is set up."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from rollick.core.text import listed


class OrderRoll(Struct, frozen=True):
    player: int
    dice: tuple[int, ...]


class RolledOrder(Struct, frozen=True):
    throws: tuple[tuple[OrderRoll, ...], ...]  # everyone's, then one for each tie
    order: tuple[int, ...]  # the players, by their places before the roll

    def told(self, names: Sequence[str]) -> list[str]:
        """A sentence for each throw, then the order. `names` are as they were before the roll."""
        lines = []
        for number, throw in enumerate(self.throws):
            rolls = listed([f"{names[roll.player]} rolls {sum(roll.dice)}" for roll in throw])
            lines.append(f"To break a tie, {rolls}." if number else f"{rolls}.")
        first, *rest = (names[player] for player in self.order)
        return [*lines, f"{first} starts, then {listed(rest)}." if rest else f"{first} starts."]


def roll_for_order(players: int, roll: Callable[[int], tuple[int, ...]]) -> RolledOrder:
    """The highest total goes first, and so on down. Those who tie roll again among themselves.

    `roll` gives a player's dice, as `lambda _: draws.draw(TWO_DICE)` does.
    """
    throws, order = [], []
    unsettled = [list(range(players))]  # groups that have tied so far, the best last
    while unsettled:
        group = unsettled.pop()
        if len(group) < 2:
            order += group
            continue
        throw = tuple(OrderRoll(player, roll(player)) for player in group)
        throws.append(throw)
        for total in sorted({sum(each.dice) for each in throw}):
            unsettled.append([each.player for each in throw if sum(each.dice) == total])
    return RolledOrder(tuple(throws), tuple(order))
