"""Opoly's ring and spinner."""

from pathlib import Path
from typing import Any

from rollick.core.guide import Entry
from rollick.games.opoly.rules import state as rules
from rollick.games.opoly.rules.guide import guide
from rollick.games.opoly.rules.state import OpolyState
from rollick.web.table import WebTable, page_guide


def _scene(state: OpolyState) -> dict[str, Any]:
    return {
        "size": state.size,
        "doubling": [cell for cell in range(state.size) if rules.doubles(state.size, cell)],
        "setback": {"cell": state.size - 1, "steps": rules.STEPS_BACK},
        "lap": rules.LAP_REWARD,
        "goal": rules.GOAL,
        "spinner": rules.SPINNER.choices,
        "guide": page_guide(
            guide(state.size), Entry("Spin", "Press it for each move. The rest is done for you.")
        ),
    }


TABLE = WebTable(
    scene=_scene,
    static=Path(__file__).with_name("static"),
    script="kit.js",
    styles="style.css",
    picture="opoly.svg",
    colour="#a3610a",
    rank=5,
)
