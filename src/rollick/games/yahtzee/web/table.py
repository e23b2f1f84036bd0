"""The dice and scorecards of Yahtzee and the duel."""

from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from rollick.core.game import Game
from rollick.core.guide import Entry
from rollick.games.yahtzee.rules import scoring
from rollick.games.yahtzee.rules.duel import COMBINATIONS, DuelState
from rollick.games.yahtzee.rules.guide import box_help, duel_guide, duel_help, guide
from rollick.games.yahtzee.rules.moves import Keep
from rollick.games.yahtzee.rules.question import boxes
from rollick.games.yahtzee.rules.state import YahtzeeState
from rollick.web.table import HINT, UNDO, WebTable, button, page_guide

_ROLLS_SHOWN = 20


def _scene(state: YahtzeeState) -> dict[str, Any]:
    design = state.design
    rerolling = (
        Entry("Keep", "Tap the dice that you want to keep. Tap one again to let it go."),
        Entry("Reroll", "Press it to roll the dice that you have not kept."),
    )
    return {
        "name": design.name,
        "dice": design.dice,
        "rolls": design.rolls,
        "highest_total": design.highest_total,
        "boxes": [
            {"box": box.key, "upper": box.is_upper, **asdict(box_help(design, index))}
            for index, box in enumerate(design.boxes)
        ],
        "upper_target": design.bonus_at,
        "upper_bonus": design.bonus_points,
        "guide": page_guide(
            guide(state.scoring),
            Entry("Roll", "Press it to start your turn."),
            *(rerolling if design.rerolls else ()),
            Entry("Score", "Each empty box shows what your dice would score. Tap one to fill it."),
            UNDO,
            HINT,
        ),
    }


def _controls(state: YahtzeeState) -> dict[str, Any]:
    return {
        "keeps": [str(move) for move in state.moves() if isinstance(move, Keep)],
        "scores": {state.design.keys[box]: button(option) for box, option in boxes(state).items()},
    }


def _duel_scene(state: DuelState) -> dict[str, Any]:
    return {
        "dice": scoring.DICE,
        "combinations": [scoring.TITLES[box] for box in COMBINATIONS],
        "boxes": [asdict(box) for box in duel_help(state.ordered_straight)],
        "guide": page_guide(
            duel_guide(state.rolls, state.ordered_straight),
            Entry("Roll", "Press it on your turn. The scoring is done for you."),
        ),
    }


def _duel_view(game: Game) -> dict[str, Any]:
    """Only the latest rolls, so that a message does not grow with the game."""
    view = game.view()
    for player in view["players"]:
        player.update(rolled=len(player["rolls"]), rolls=player["rolls"][-_ROLLS_SHOWN:])
    return view


_table = partial(WebTable, static=Path(__file__).with_name("static"), styles="style.css")
TABLE = _table(
    scene=_scene,
    controls=_controls,
    easily_mistapped=True,
    script="kit.js",
    picture="yahtzee.svg",
    colour="#c93a25",
    rank=2,
)
DUEL_TABLE = _table(
    scene=_duel_scene,
    view=_duel_view,
    script="duel.js",
    picture="duel.svg",
    colour="#7447a8",
    rank=4,
)
