"""Games on the same seeds by two sets of rules. Each is paired with its twin, so luck cancels."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from math import sqrt

from rollick.core.document import AttributeDict
from rollick.simulation.intervals import mean_interval
from rollick.simulation.playing import Outcome

_FEWEST_UNLIKE = 6  # pairs. Five that all lean one way do so by luck 1 time in 16


@dataclass(frozen=True)
class Measure:
    label: str
    of: Callable[[Outcome], float | None]
    is_share: bool = True


def _share_of_win(player: int, game: Outcome) -> float:
    return 1 / len(game.winners) if player in game.winners else 0


GAME_MEASURES = {
    "rounds": Measure("Mean length in rounds", lambda game: game.rounds, False),
    "unfinished": Measure("Games that never finish", lambda game: not game.finished),
    "with_knockout": Measure("Games with a knockout", lambda g: g.first_knockout is not None),
    "first_knockout": Measure("Mean round of first knockout", lambda g: g.first_knockout, False),
    "first_seat_wins": Measure(
        "Wins for the first seat", lambda g: _share_of_win(g.seats.index(0), g)
    ),
}


def player_measures(player: int, name: str) -> dict[str, Measure]:
    return {
        "win_rate": Measure(f"Wins for {name}", partial(_share_of_win, player)),
        "mean_score": Measure(f"Mean score of {name}", lambda game: game.scores[player], False),
    }


class Change(AttributeDict):
    value: float  # the other less this, pair by pair
    ci95: list[float] | None
    games: int


class Difference(AttributeDict):
    label: str
    is_share: bool
    this: float
    other: float
    change: Change
    could_be_luck: bool

    @property
    def row(self) -> list[str]:
        """The label, both figures, the change and its interval."""
        low, high = self.change.ci95 or (0, 0)
        ends = f"{self._spelt(low, '+')} to {self._spelt(high, '+')}" if low < high else ""
        change = self._spelt(self.change.value, "+")
        return [self.label, self._spelt(self.this), self._spelt(self.other), change, ends]

    def _spelt(self, value: float, sign: str = "") -> str:
        sign = sign if value else ""
        return f"{value:{sign}z.1%}" if self.is_share else f"{value:{sign}z,.1f}"


class Pairs:
    """Running sums of each measure over pairs of games."""

    def __init__(self, measures: Mapping[str, Measure]) -> None:
        self._sums = {key: _Sums(measure) for key, measure in measures.items()}

    def add(self, game: Outcome, twin: Outcome) -> None:
        for sums in self._sums.values():
            this, other = sums.measure.of(game), sums.measure.of(twin)
            if this is not None and other is not None:
                sums.count += 1
                sums.unlike += this != other
                sums.this += this
                sums.other += other
                sums.squares += (other - this) ** 2

    def differences(self) -> dict[str, Difference]:
        """Of those measures that some pair has."""
        return {key: sums.difference() for key, sums in self._sums.items() if sums.count}


@dataclass
class _Sums:
    measure: Measure
    count: int = 0
    unlike: int = 0
    this: float = 0
    other: float = 0
    squares: float = 0

    def difference(self) -> Difference:
        count, total = self.count, self.other - self.this
        variance = max(count * self.squares - total**2, 0) / (count * max(count - 1, 1))
        ends = mean_interval(total / count, sqrt(variance), count)
        if ends and self.measure.is_share:
            ends = [max(ends[0], -1.0), min(ends[1], 1.0)]
        return Difference(
            label=self.measure.label,
            is_share=self.measure.is_share,
            this=self.this / count,
            other=self.other / count,
            change=Change(value=total / count, ci95=ends, games=count),
            could_be_luck=not ends or ends[0] <= 0 <= ends[1] or self.unlike < _FEWEST_UNLIKE,
        )
