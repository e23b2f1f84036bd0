"""The long run of one token, as a Markov chain with a step for each roll.

A state is a cell and the doubles rolled so far this turn, or a number of failed tries in jail.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import product
from typing import TYPE_CHECKING, Final

from rollick.core.errors import BadInput
from rollick.core.state import TWO_DICE
from rollick.core.text import quoted
from rollick.games.monopoly.analysis.odds.arrivals import arrive
from rollick.games.monopoly.rules.house_rules import DOUBLES_TO_JAIL, MEAN_ROLL
from rollick.games.monopoly.rules.layout import Deed, Layout

if TYPE_CHECKING:
    import numpy as np

    Array = np.typing.NDArray[np.float64]

SHORT: Final = "short"  # a prisoner pays at once
LONG: Final = "long"  # a prisoner rolls for a double as long as the rules allow
JAIL_STAYS: Final = (SHORT, LONG)

_THROWS: Final = list(product(TWO_DICE.choices, repeat=TWO_DICE.count))
_TOTALS: Final = max(map(sum, _THROWS)) + 1

# A faint chance of starting again from Go gives one answer even where cards wall off part of the
# board. What it leaves on cells that the long run never sees is under the second figure.
_RESTART: Final = 1e-12
_NEVER: Final = 1e-10


@dataclass(frozen=True)
class Odds:
    """A board's long run, with cards drawn with replacement. Lists are by cell."""

    layout: Layout
    landing: list[float]  # the share of rolls that end there; on Jail, visitors only
    in_jail: float  # the share that end in jail. With `landing`, it makes 1
    rolls_per_turn: float  # a skipped turn is a turn with no roll
    visits: list[float]  # landings in a turn
    rents_due: list[list[float]]  # in a turn, by the roll's total; a doubled rent counts twice
    rolled_rent: list[float]  # in a turn, from cards that charge a multiple of a fresh roll

    @property
    def endings(self) -> list[float]:
        """`landing` with the prisoners counted on Jail, as a picture of the board shows it."""
        jail = self.layout.jail
        return [share + self.in_jail * (cell == jail) for cell, share in enumerate(self.landing)]

    def rent_per_turn(self, deed: Deed, houses: int, held: int) -> float:
        """The mean rent from one opponent's turn, when the owner holds `held` of the group."""
        return self.rolled_rent[deed.cell] + sum(
            due * deed.rent(houses, held, roll)
            for roll, due in enumerate(self.rents_due[deed.cell])
        )


def solve(layout: Layout, jail: str = SHORT, *, jail_cards: bool = False) -> Odds:
    """The odds for a `short` or `long` stay in jail, which are alike where jail skips a turn.

    As in published tables, Go To Jail always goes to jail. Where a card can keep a player out, as
    on the HKU rules, `jail_cards` has each one used. That is exact if one cell makes all arrests.
    With several, it takes a card to be equally likely in hand at each.
    """
    if jail not in JAIL_STAYS:
        raise BadInput(f"A stay in jail is {SHORT} or {LONG}, not {quoted(jail)}.")
    chain = _Chain(layout, jail == LONG)
    spared = chain.share_spared() if jail_cards and layout.rules.jail_skips_a_turn else 0.0
    return chain.odds(spared)


def throw_chances() -> list[tuple[int, float]]:
    """Each total of the dice, with its chance."""
    totals = Counter(map(sum, _THROWS))
    return [(total, ways / len(_THROWS)) for total, ways in sorted(totals.items())]


class _Chain:
    def __init__(self, layout: Layout, stays_long: bool) -> None:
        import numpy as np

        rules = layout.rules
        self.layout = layout
        size = self.size = len(layout.deeds)
        self.runs = DOUBLES_TO_JAIL if rules.doubles_roll_again else 1
        self.tries = rules.jail_tries if stays_long and not rules.jail_skips_a_turn else 1
        self.jailed = self.runs * size  # the first of the states in jail
        self.states = self.jailed + self.tries

        # From the cell that the dice reach to the cell where it ends.
        self.rests, self.arrests, self.rents, self.rolled_rents = np.zeros((4, size, size))
        self.cards, self.misses = np.zeros((2, size))
        for cell in range(size):
            arrival = arrive(layout, cell)
            self.cards[cell] = arrival.jail_cards
            self.misses[cell] = arrival.missed_turns
            for matrix, chances in (
                (self.rests, arrival.rests),
                (self.arrests, arrival.arrests),
                (self.rents, arrival.rents),
                (self.rolled_rents, arrival.rolled_rents),
            ):
                for there, chance in chances.items():
                    matrix[cell, there] = chance

        # Every state's throws that move: its cell, then by total, and by the doubles they leave.
        self.cells = np.array([*range(size)] * self.runs + [layout.jail or 0] * self.tries)
        self.moves = np.zeros((self.states, _TOTALS, self.runs))
        self.halts = np.zeros((self.states, self.states))  # the throws that do not
        for first, second in _THROWS:
            self._throw(first + second, first == second, 1 / len(_THROWS))

    def _throw(self, total: int, double: bool, chance: float) -> None:
        size, jailed = self.size, self.jailed
        again = double and self.runs > 1
        for run in range(self.runs):
            states = range(run * size, (run + 1) * size)
            if again and run + 1 == self.runs:
                self.halts[states, range(size) if self.layout.jail is None else jailed] += chance
            else:
                self.moves[states.start : states.stop, total, run + 1 if again else 0] += chance
        for tried in range(self.tries):
            if self.tries == 1:
                self.moves[jailed, total, int(again)] += chance
            elif double or tried + 1 == self.tries:
                self.moves[jailed + tried, total, 0] += chance
            else:
                self.halts[jailed + tried, jailed + tried + 1] += chance

    def long_run(self, spared: float) -> "Array":
        """The share of rolls that end in each state, when cards stop `spared` of all arrests."""
        import numpy as np

        size, every = self.size, np.arange(self.states)
        rests = self.rests + spared * self.arrests
        arrested = (1 - spared) * self.arrests.sum(axis=1)
        step = self.halts.copy()
        for run in range(self.runs):
            reach = np.zeros((self.states, size))
            for total in range(_TOTALS):
                reach[every, (self.cells + total) % size] += self.moves[:, total, run]
            step[:, run * size : (run + 1) * size] += reach @ rests
            step[:, self.jailed] += reach @ arrested
        shares = np.linalg.solve(np.eye(self.states) - (1 - _RESTART) * step.T, 1.0 * (every == 0))
        shares[shares / shares.sum() < _NEVER] = 0
        return np.asarray(shares / shares.sum(), dtype=np.float64)

    def reached(self, shares: "Array") -> "Array":
        """How often the dice reach each cell, by their total."""
        import numpy as np

        flows = shares[:, None] * self.moves.sum(axis=2)
        reached = np.zeros((_TOTALS, self.size))
        for total in range(_TOTALS):
            np.add.at(reached[total], (self.cells + total) % self.size, flows[:, total])
        return reached

    def share_spared(self) -> float:
        """In the long run, cards are used as fast as they are drawn, or else never run out."""

        def surplus(spared: float) -> float:
            reached = self.reached(self.long_run(spared)).sum(axis=0)
            return float(reached @ (self.cards - spared * self.arrests.sum(axis=1)))

        low, high = 0.0, 1.0
        above, below = surplus(low), surplus(high)
        if above <= 0 or below >= 0:
            return low if above <= 0 else high
        for _ in range(50):  # false position, on a curve that is nearly straight
            spared = low + (high - low) * above / (above - below)
            left = surplus(spared)
            if abs(left) < 1e-13:
                break
            if left > 0:
                low, above = spared, left
            else:
                high, below = spared, left
        return spared

    def odds(self, spared: float) -> Odds:
        shares = self.long_run(spared)
        in_jail = float(shares[self.jailed :].sum())
        skipped = in_jail if self.layout.rules.jail_skips_a_turn else 0.0
        a_roll = self.reached(shares)
        skipped += float(a_roll.sum(axis=0) @ self.misses)
        rolls = 1 / (float(shares[: self.size].sum()) + in_jail + skipped)
        by_total = rolls * a_roll
        reached = by_total.sum(axis=0)
        return Odds(
            layout=self.layout,
            landing=shares[: self.jailed].reshape(self.runs, self.size).sum(axis=0).tolist(),
            in_jail=in_jail,
            rolls_per_turn=rolls,
            visits=(reached @ (self.rests + spared * self.arrests)).tolist(),
            rents_due=(by_total @ self.rents).T.tolist(),
            rolled_rent=(MEAN_ROLL * reached @ self.rolled_rents).tolist(),
        )
