"""Two designs on the same seeds. Each game is paired with its twin, so shared luck cancels out."""

from dataclasses import dataclass, replace
from typing import Any

from rollick.coaching.figures import percent
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.exact_figures import ExactFigures, figures_of
from rollick.games.monopoly.workshop.finding import Finding
from rollick.games.monopoly.workshop.findings import exact_findings
from rollick.games.monopoly.workshop.trials import CUT_OFF, Played, Trials
from rollick.simulation.differences import GAME_MEASURES, Difference, Pairs


@dataclass(frozen=True)
class DesignComparison:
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
        if not length.could_be_luck:
            change = length.change.value
            answer = (
                f"With {self.label}, games are {percent(abs(change) / length.this, 0)}"
                f" {'longer' if change > 0 else 'shorter'}: {figures}."
            )
        else:
            answer = f"With {self.label}, games are not clearly longer or shorter: {figures}."
        if not unfinished.could_be_luck:
            answer += (
                f" {percent(unfinished.other, 0)} never finish, against"
                f" {percent(unfinished.this, 0)}; those count as {CUT_OFF} rounds."
            )
        knockouts = self.differences["with_knockout"]
        if unfinished.could_be_luck and not knockouts.could_be_luck:
            answer += (
                f" Someone is knocked out in {percent(knockouts.other, 0)} of games,"
                f" against {percent(knockouts.this, 0)}."
            )
        if (first := self.differences.get("first_knockout")) and not first.could_be_luck:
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
            "differences": self.differences,
            "warnings": [finding.as_data() for finding in self.findings],
            **self.other.as_data(),
        }


def compare(
    this: ExactFigures, played: Played, other: Design, label: str, trials: Trials
) -> DesignComparison:
    """`played` is this design's games under `trials`."""
    twins = replace(trials, games=len(played.outcomes)).play(other).outcomes
    pairs = Pairs(GAME_MEASURES)
    for game, twin in zip(played.outcomes, twins, strict=False):
        pairs.add(game, twin)
    figures = figures_of(other)
    return DesignComparison(label, pairs.differences(), this, figures, exact_findings(figures))
