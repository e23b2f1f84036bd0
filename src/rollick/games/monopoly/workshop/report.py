"""The board report: the exact figures, the playtest and the warnings, with a verdict."""

from dataclasses import dataclass
from typing import Any

from rollick.core.text import counted
from rollick.games.monopoly.workshop.comparison import DesignComparison, compare
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.exact_figures import ExactFigures, figures_of
from rollick.games.monopoly.workshop.finding import Finding
from rollick.games.monopoly.workshop.findings import exact_findings, played_findings
from rollick.games.monopoly.workshop.playtest import Playtest, playtest
from rollick.games.monopoly.workshop.trials import Trials


@dataclass(frozen=True)
class Report:
    figures: ExactFigures
    playtest: Playtest
    findings: list[Finding]
    comparison: DesignComparison | None

    @property
    def verdict(self) -> str:
        if not self.findings:
            return "This board plays well: there is nothing to warn of."
        return f"This board has {counted(len(self.findings), 'problem')}."

    def as_data(self) -> dict[str, Any]:
        design = self.figures.design
        return {
            "name": design.board.name,
            "game": design.game,
            "rules": design.rules,
            "verdict": self.verdict,
            "warnings": [finding.as_data() for finding in self.findings],
            **self.figures.as_data(),
            "simulation": self.playtest.as_data(),
            **({"against": self.comparison.as_data()} if self.comparison else {}),
        }


def report(
    design: Design, trials: Trials, against: Design | None = None, label: str = "the other"
) -> Report:
    """`against` is played on the same seeds, and `label` is what the answer calls it."""
    if against:
        trials.check(against)
    figures = figures_of(design)
    own = trials.part(0, 0.7) if against else trials
    played = own.part(0, 0.5).play(design)
    test = playtest(design, own.part(0.5, 1), played)
    return Report(
        figures,
        test,
        [*exact_findings(figures), *played_findings(figures, test)],
        compare(figures, played, against, label, trials.part(0.7, 1)) if against else None,
    )
