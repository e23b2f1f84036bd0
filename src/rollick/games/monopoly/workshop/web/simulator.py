"""The process that plays a draft: it reads one order, and writes its progress and its result."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from typing import Any, Literal

import msgspec

from rollick.core.decoding import Shape
from rollick.core.errors import RollickError
from rollick.games.monopoly.workshop import wording
from rollick.games.monopoly.workshop.balance import Assessment, balance
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.pages import report_page
from rollick.games.monopoly.workshop.report import report
from rollick.games.monopoly.workshop.trials import Trials
from rollick.games.monopoly.workshop.web import answers
from rollick.games.monopoly.workshop.web.draft import Draft, design_of, row_of

_PROGRESS_SECONDS = 0.2


class SimulationRequest(Shape, kw_only=True):
    """What the page may ask for. How much is played is the server's to say."""

    task: Literal["report", "balance"]
    draft: Draft
    players: int = 4
    target_rounds: str = ""  # as typed
    pins: list[int] = msgspec.field(default_factory=list)  # the ids of rows to leave alone


class Order(msgspec.Struct):
    asked: SimulationRequest
    target: int | None
    turns: int


def main() -> None:
    line = sys.stdin.buffer.readline()
    if not line.endswith(b"\n"):  # the server has gone already
        return
    shares = [0.0]
    with ThreadPoolExecutor(1) as player:
        answer = player.submit(_answer, msgspec.json.decode(line, type=Order), shares.append)
        # Telling is also how it learns that the server has gone. Waiting on the input would do
        # that too, but on Windows a pending read of it stops NumPy from loading.
        while not wait([answer], _PROGRESS_SECONDS).done:
            _tell(progress=shares[-1])
    _tell(**answer.result())


def _answer(order: Order, on_progress: Callable[[float], None]) -> dict[str, Any]:
    trials = Trials(players=order.asked.players, turns=order.turns, on_progress=on_progress)
    try:
        design = design_of(order.asked.draft)
        if order.asked.task == "report":
            return {"result": _report(design, trials)}
        return {"result": _balance(design, trials, order)}
    except RollickError as error:
        return {"failure": str(error)}


def _tell(**news: object) -> None:
    try:
        sys.stdout.buffer.write(msgspec.json.encode(news) + b"\n")
        sys.stdout.buffer.flush()
    except OSError:
        os._exit(0)


def _report(design: Design, trials: Trials) -> dict[str, Any]:
    made = report(design, trials)
    made = replace(made, findings=[answers.for_the_page(finding) for finding in made.findings])
    return {"verdict": made.verdict, "page": report_page(made)}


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
        "notes": [answers.without_commands(note) for note in made.notes],
        "warnings": [answers.warning(finding) for finding in made.after.findings],
    }


def _facts(assessment: Assessment) -> list[wording.Fact]:
    figures = assessment.figures
    return [wording.spread_fact(figures), *wording.pace_facts(figures.design, assessment.pace)]
