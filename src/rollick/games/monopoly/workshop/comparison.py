"""Two designs on the same seeds. Each game is paired with its twin, so shared luck cancels out."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from statistics import fmean, stdev
from typing import Any, Final

from rollick.coaching.figures import percent
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.exact_figures import ExactFigures, figures_of
from rollick.games.monopoly.workshop.finding import Finding
from rollick.games.monopoly.workshop.findings import exact_findings
from rollick.games.monopoly.workshop.playtest import Estimate
from rollick.games.monopoly.workshop.trials import CUT_OFF, Played, Trials
from rollick.simulation import Outcome
from rollick.simulation.intervals import mean_interval


@dataclass(frozen=True)
class _Measure:
    label: str
    of: Callable[[Outcome], float | None]
    is_share: bool = True


def _first_seat_wins(game: Outcome) -> float:
    return sum(game.seats[player] == 0 for player in game.winners) / (len(game.winners) or 1)


_MEASURES: Final = {
    "rounds": _Measure("Mean length in rounds", lambda game: game.rounds, False),
    "unfinished": _Measure("Games that never finish", lambda game: not game.finished),
    "with_knockout": _Measure("Games with a knockout", lambda g: g.first_knockout is not None),
    "first_knockout": _Measure("Mean round of first knockout", lambda g: g.first_knockout, False),
    "first_seat_wins": _Measure("Wins for the first seat", _first_seat_wins),
}


@dataclass(frozen=True)
class Difference:
    label: str
    is_share: bool
    this: float
    other: float
    change: Estimate  # the other less this, pair by pair

    @property
    def is_clear(self) -> bool:
        return self.change.low > 0 or self.change.high < 0

    def spell(self, value: float, sign: str = "") -> str:
        sign = sign if value else ""
        return f"{value:{sign}z.1%}" if self.is_share else f"{value:{sign}z,.1f}"

    @property
    def row(self) -> list[str]:
        """The label, both figures, the change and its interval."""
        interval = self.change.ci95 if self.change.low < self.change.high else None
        ends = " to ".join(self.spell(end, "+") for end in interval or ())
        change = self.spell(self.change.value, "+")
        return [self.label, self.spell(self.this), self.spell(self.other), change, ends]


@dataclass(frozen=True)
class Comparison:
    label: str  # of the other design
    differences: dict[str, Difference]
    this: ExactFigures
    other: ExactFigures
    findings: list[Finding]  # the other's exact ones

    @property
    def games(self) -> int:
        return self.differences["rounds"].change.games

    @property
    def answer(self) -> str:
        length, unfinished = self.differences["rounds"], self.differences["unfinished"]
        figures = f"{length.other:,.1f} rounds on average, against {length.this:,.1f}"
        if length.is_clear:
            change = length.change.value
            answer = (
                f"With {self.label}, games are {percent(abs(change) / length.this, 0)}"
                f" {'longer' if change > 0 else 'shorter'}: {figures}."
            )
        else:
            answer = f"With {self.label}, games are not clearly longer or shorter: {figures}."
        if unfinished.is_clear:
            answer += (
                f" {percent(unfinished.other, 0)} never finish, against"
                f" {percent(unfinished.this, 0)}; those count as {CUT_OFF} rounds."
            )
        if (knockouts := self.differences["with_knockout"]).is_clear and not unfinished.is_clear:
            answer += (
                f" Someone is knocked out in {percent(knockouts.other, 0)} of games,"
                f" against {percent(knockouts.this, 0)}."
            )
        if (first := self.differences.get("first_knockout")) and first.is_clear:
            answer += (
                f" The first knockout comes {abs(first.change.value):,.1f} rounds"
                f" {'later' if first.change.value > 0 else 'sooner'}."
            )
        return answer

    def as_data(self) -> dict[str, Any]:
        return {
            "label": self.label,
            "rules": self.other.design.rules,
            "games": self.games,
            "answer": self.answer,
            "differences": {
                key: {"this": one.this, "other": one.other, "change": asdict(one.change)}
                for key, one in self.differences.items()
            },
            "warnings": [finding.as_data() for finding in self.findings],
            **self.other.as_data(),
        }


def compare(
    this: ExactFigures, played: Played, other: Design, label: str, trials: Trials
) -> Comparison:
    """`played` is this design's games under `trials`."""
    twins = replace(trials, games=len(played.outcomes)).play(other).outcomes
    differences = {}
    for key, measure in _MEASURES.items():
        values = zip(map(measure.of, played.outcomes), map(measure.of, twins), strict=False)
        if pairs := [(float(a), float(b)) for a, b in values if a is not None and b is not None]:
            differences[key] = _difference(measure, pairs)
    figures = figures_of(other)
    return Comparison(label, differences, this, figures, exact_findings(figures))


def _difference(measure: _Measure, pairs: list[tuple[float, float]]) -> Difference:
    changes = [other - this for this, other in pairs]
    mean, count = fmean(changes), len(changes)
    ends = mean_interval(mean, stdev(changes) if count > 1 else 0.0, count)
    this, other = map(fmean, zip(*pairs, strict=True))
    change = Estimate(mean, (ends[0], ends[1]) if ends else None, count)
    return Difference(measure.label, measure.is_share, this, other, change)
