"""What money is worth on a board, so that one in thousands is judged as one in hundreds is."""

from dataclasses import dataclass
from statistics import median
from typing import Final

from rollick.games.monopoly.rules.board import STREET
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.mistyping import off_by

# As on both bundled boards.
USUAL_PRICE: Final = 200
USUAL_SIZE: Final = 40
PRICE_IN_RENTS: Final = 12
PRICE_IN_HOUSES: Final = 1.6
CASH_IN_PRICES: Final = 7.5

OFF_ALL_ROUND: Final = 5.0
_LEAST_PURSE: Final = 4  # in prices


@dataclass(frozen=True)
class Scale:
    price: float  # of usual land, as it should be
    purse: float  # the starting cash, or what it should be
    # What to multiply every price, rent or house cost by, if they are far out of step all round.
    factors: dict[str, float]

    @property
    def most_to_pay(self) -> float:
        return self.purse / 2


def scale_of(design: Design) -> Scale:
    lands, rules = design.layout.lands, design.layout.rules
    price = median(deed.price for deed in lands) if lands else rules.cash / CASH_IN_PRICES
    streets = [deed for deed in lands if deed.kind == STREET]
    factors = {}
    ratios = [deed.price / deed.rents[0] for deed in streets if deed.rents[0]]
    if ratios and off_by(factor := median(ratios) / PRICE_IN_RENTS) > OFF_ALL_ROUND:
        # Of prices and rents, the ones at fault are those that the starting cash disagrees with.
        too_dear = price * CASH_IN_PRICES / rules.cash
        if off_by(too_dear / factor) < 2:
            factors["price"] = 1 / _tidied(factor)
            price *= factors["price"]
        else:
            factors["rent"] = _tidied(factor)
    ratios = [deed.price / deed.house_cost for deed in streets if deed.max_houses]
    factor = median(ratios) * factors.get("price", 1) / PRICE_IN_HOUSES if ratios else 1
    # Cheap houses do no harm on the HKU rules, where a player must land on a street to build.
    if off_by(factor) > OFF_ALL_ROUND and (factor < 1 or rules.builds_by_group):
        factors["house_cost"] = _tidied(factor)
    return Scale(price, max(rules.cash, _LEAST_PURSE * price), factors)


def _tidied(factor: float) -> float:
    """A factor near a power of ten is that power: every figure has the same slipped zero."""
    return next((10.0**n for n in range(-6, 7) if off_by(factor / 10.0**n) < 1.4), factor)
