"""Opoly's dialogue: a line for the board after every move, and a closing report."""

from typing import cast

from rich.text import Text

from rollick.core.events import Event
from rollick.core.guide import as_text
from rollick.games.opoly.rules.guide import guide
from rollick.games.opoly.rules.state import MIN_SIZE, OpolyState, is_lost
from rollick.terminal.dialogue import Dialogue
from rollick.terminal.drawing import Lines
from rollick.terminal.screen import Screen
from rollick.terminal.setup_form import SetupForm


def board_line(state: OpolyState) -> str:
    return f"{'*' * state.position}o{'*' * (state.size - state.position - 1)} {state.reward}"


def report(state: OpolyState) -> list[str]:
    lines = ["game over", f"rounds of play: {state.turns}", f"final reward: {state.reward}"]
    return [*lines, "the goal is out of reach"] if is_lost(state.reward) else lines


class OpolyScreen(Screen):
    redrawn = False
    asked_rules = ("size",)

    @classmethod
    def interview(cls, form: SetupForm, dialogue: Dialogue) -> None:
        form.ask_rule(dialogue, "size", f"Enter an int > {MIN_SIZE - 1} - the size of the board")

    @property
    def state(self) -> OpolyState:
        return cast(OpolyState, self.game.state)

    def picture(self, width: int, height: int) -> Lines:
        closing = report(self.state) if self.state.over else []
        return [Text(line) for line in (board_line(self.state), *closing)]

    def how_to_play(self) -> str:
        return as_text(guide(self.state.size))

    def open(self) -> None:
        self.dialogue.say(f"Board Size: {self.state.size}", board_line(self.state))

    def tell(self, events: list[Event]) -> None:
        if events:
            self.dialogue.say(board_line(self.state))

    def close(self) -> None:
        if self.state.over:
            self.dialogue.say(*report(self.state))
