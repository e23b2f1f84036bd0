"""The duel's dialogue."""

from collections.abc import Sequence
from typing import cast

from rich.text import Text

from rollick.core.draws import parse_dice
from rollick.core.events import Event
from rollick.core.guide import as_text
from rollick.core.state import Need
from rollick.core.text import counted
from rollick.games.yahtzee.rules.duel import DuelState
from rollick.games.yahtzee.rules.events import Rolled
from rollick.games.yahtzee.rules.guide import duel_guide
from rollick.terminal.dialogue import Dialogue
from rollick.terminal.display import Prompt
from rollick.terminal.drawing import Lines, dice, show
from rollick.terminal.screen import Screen
from rollick.terminal.setup_form import SetupForm

WELCOME = "Welcome to Yahtzee!"
ROLLS_QUESTION = "Enter the number of rolls for each player in the game"


def roll_question(roll: int, seat: int) -> str:
    return f"Enter the roll results separated by commas for roll {roll} for player {seat + 1}."


def scored_line(name: str, combinations: Sequence[str]) -> str:
    if not combinations:
        return f"{name} did not score any points"
    return f"{name} scored the following: {', '.join(combinations)}"


def result_line(names: Sequence[str], totals: Sequence[int]) -> str:
    high, low = max(totals), min(totals)
    if high == low:
        return f"The game is a tie at {high}-{low}!"
    return f"{names[totals.index(high)]} is the winner by a score of {high}-{low}!"


class DuelScreen(Screen):
    redrawn = False
    asked_rules = ("rolls",)
    types_dice = True
    _typed = False  # whether a person typed the dice now being told

    @classmethod
    def interview(cls, form: SetupForm, dialogue: Dialogue) -> None:
        dialogue.say(WELCOME)
        form.ask_rule(dialogue, "rolls", ROLLS_QUESTION)

    @property
    def state(self) -> DuelState:
        return cast(DuelState, self.game.state)

    def picture(self, width: int, height: int) -> Lines:
        return [Text(line) for line in self._standings()]

    def how_to_play(self) -> str:
        return as_text(duel_guide(self.state.rolls, self.state.ordered_straight))

    def ask_dice(self, need: Need) -> tuple[int, ...]:
        prompt = Prompt([roll_question(self.state.round, self.state.to_move)])
        numbers = self.ask(prompt, lambda answer: parse_dice(answer, need))
        self._typed = True
        return numbers

    def tell(self, events: list[Event]) -> None:
        typed, self._typed = self._typed, False
        for event in events:
            if isinstance(event, Rolled) and not typed:
                self.dialogue.say(self.game.narrate(event))
            if isinstance(event, Rolled) and self.dialogue.live:
                show(dice(event.dice))

    def close(self) -> None:
        if self.state.over:
            self.dialogue.say(*self._standings())

    def _standings(self) -> list[str]:
        names, hands = self.state.names, self.state.hands
        if self.state.over:
            lines = map(scored_line, names, [hand.combinations() for hand in hands])
            return [*lines, result_line(names, [hand.total for hand in hands])]
        return [
            f"{name} has {hand.total} after {counted(len(hand.rolls), 'roll')} of"
            f" {self.state.rolls}: {', '.join(hand.combinations()) or 'no combination yet'}"
            for name, hand in zip(names, hands, strict=True)
        ]
