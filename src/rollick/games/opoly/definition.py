"""Opoly as the catalog knows it, and its starting positions."""

from typing import Any, cast

from rollick.core.bots import RandomBot
from rollick.core.decoding import shaped
from rollick.core.definition import Definition
from rollick.core.guide import as_text
from rollick.core.limits import MAX_ROUNDS
from rollick.core.position import PlayerShape, PositionShape, check_seats, impossible
from rollick.core.rules import Rule
from rollick.core.setup import Setup
from rollick.core.text import quoted
from rollick.games.opoly.rules.guide import guide
from rollick.games.opoly.rules.state import (
    GOAL,
    MAX_SIZE,
    MIN_SIZE,
    RUIN,
    STARTING_REWARD,
    OpolyState,
    is_lost,
    is_won,
)

SIZE = Rule("size", "number", 20, "How many cells the ring has.", least=MIN_SIZE, most=MAX_SIZE)

HOW_TO_PLAY = as_text(guide(cast(int, SIZE.default)))


class _Player(PlayerShape, kw_only=True):
    position: int = 0
    reward: int = STARTING_REWARD


class _Position(PositionShape, kw_only=True):
    players: tuple[_Player, ...] = ()
    turns: int = 0
    size: int | None = None


def _start(setup: Setup) -> OpolyState:
    state = OpolyState(setup.names, cast(int, setup.rules["size"]))
    if setup.position is not None:
        _place(state, setup.position, setup)
    return state


def _place(state: OpolyState, data: dict[str, Any], setup: Setup) -> None:
    position = shaped(data, _Position, "The position")
    check_seats(position, position.players, setup)
    player = position.players[0] if position.players else _Player()
    last = state.size - 1
    if position.size not in (None, state.size):
        raise impossible(f"its size is {quoted(position.size)}, but the rule size is {state.size}")
    if player.position == last:
        raise impossible(f"no piece stays on the last cell, {last}")
    if not 0 <= player.position < last:
        raise impossible(f"position is {quoted(player.position)}, but cells are 0 to {last}")
    if is_won(player.reward) or is_lost(player.reward):
        raise impossible(
            f"reward is {quoted(player.reward)}, but the game ends at {GOAL:,} and at {RUIN:,}"
        )
    if not 0 <= position.turns <= MAX_ROUNDS:
        raise impossible(f"turns must be 0 to {MAX_ROUNDS:,}, not {quoted(position.turns)}")
    state.position, state.reward = player.position, player.reward
    state.turns, state.round = position.turns, position.turns + 1


OPOLY = Definition(
    name="opoly",
    title="Opoly",
    summary="Spin round a ring alone, and double your reward to 1,000.",
    how_to_play=HOW_TO_PLAY,
    seats=range(1, 2),
    rules=(SIZE,),
    start=_start,
    # There is never a choice, so every bot plays alike.
    bots=dict.fromkeys(("random", "steady", "expert", "master"), RandomBot),
    compiled_bots=("random", "steady", "expert", "master"),
    question="rollick.games.opoly.rules.question:question",
    terminal="rollick.games.opoly.terminal:OpolyScreen",
    notebook="rollick.games.opoly.notebook:drawing",
    web="rollick.games.opoly.web.table:TABLE",
    coach="rollick.games.opoly.analysis.coach:hints",
    review="rollick.games.opoly.analysis.review:review",
    odds="rollick.games.opoly.analysis.game_odds:odds",
    reports="rollick.games.opoly.reports",
)
