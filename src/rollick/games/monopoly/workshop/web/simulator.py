"""Playing a draft, which the server leaves to a worker process."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal

import msgspec

from rollick.core.decoding import Shape
from rollick.core.errors import BadInput
from rollick.games.monopoly.workshop import wording
from rollick.games.monopoly.workshop.balance import Assessment, balance
from rollick.games.monopoly.workshop.comparison import compare
from rollick.games.monopoly.workshop.control_advice import on_the_page
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.exact_figures import figures_of
from rollick.games.monopoly.workshop.pages import report_page
from rollick.games.monopoly.workshop.report import report
from rollick.games.monopoly.workshop.trials import Trials
from rollick.games.monopoly.workshop.web import answers
from rollick.games.monopoly.workshop.web.draft import Draft, design_of, row_of


class SimulationRequest(Shape, kw_only=True):
    """What the page may ask for. How much is played is the server's to say."""

    task: Literal["report", "balance", "compare"]
    draft: Draft
    players: int = 4
    target_rounds: str = ""  # as typed
    pins: list[int] = msgspec.field(default_factory=list)  # the ids of rows to leave alone
    earlier: Draft | None = None  # to compare with

    @property
    def before(self) -> Draft:
        if self.earlier is None:
            raise BadInput("A comparison needs the earlier draft.")
        return self.earlier


class Order(msgspec.Struct):
    asked: SimulationRequest
    target: int | None
    turns: int


def carry_out(order: Order, on_progress: Callable[[float], None]) -> dict[str, Any]:
    told = 0.0

    def tell(share: float) -> None:
        nonlocal told
        if round(share, 2) != told:  # the server need not hear of every game
            told = round(share, 2)
            on_progress(told)

    trials = Trials(players=order.asked.players, turns=order.turns, on_progress=tell)
    design = design_of(order.asked.draft)
    if order.asked.task == "report":
        return _report(design, trials)
    if order.asked.task == "compare":
        return _compare(design_of(order.asked.before), design, trials)
    return _balance(design, trials, order)


def _report(design: Design, trials: Trials) -> dict[str, Any]:
    made = report(design, trials)
    made = replace(made, findings=[answers.for_the_page(finding) for finding in made.findings])
    return {"verdict": made.verdict, "page": report_page(made)}


def _compare(earlier: Design, design: Design, trials: Trials) -> dict[str, Any]:
    played = trials.part(0, 0.5).play(earlier)
    made = compare(figures_of(earlier), played, design, "your changes", trials.part(0.5, 1))
    before, after = wording.spread_fact(made.this), wording.spread_fact(made.other)
    return {
        "answer": made.answer,
        "games": made.games,
        "facts": [
            *((*each.row[:3], not each.could_be_luck) for each in made.differences.values()),
            (before.label, before.figure, after.figure, before.figure != after.figure),
        ],
        "warnings": [answers.warning(finding) for finding in made.findings],
    }


def _balance(design: Design, trials: Trials, order: Order) -> dict[str, Any]:
    rows, pinned = order.asked.draft.rows, set(order.asked.pins)
    pins = {cell for cell, row in enumerate(rows) if row.id in pinned}
    made = balance(design, trials, order.target, pins)
    cells = zip(rows, design.board.cells, made.design.board.cells, strict=True)
    facts = zip(_facts(made.before), _facts(made.after), strict=True)
    return {
        "rows": [row if old == new else row_of(new, row.id) for row, old, new in cells],
        "changes": made.changes,
        "facts": [(before.label, before.figure, after.figure) for before, after in facts],
        "notes": [on_the_page(note) for note in made.notes],
        "warnings": [answers.warning(finding) for finding in made.after.findings],
    }


def _facts(assessment: Assessment) -> list[wording.Fact]:
    figures = assessment.figures
    return [wording.spread_fact(figures), *wording.pace_facts(figures.design, assessment.pace)]
