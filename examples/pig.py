"""A sixth game, whole: Pig. Roll to add to your turn, or hold to bank it. A one loses the turn."""

from rich.text import Text

from rollick.core.bots import RandomBot
from rollick.core.definition import Definition
from rollick.core.errors import IllegalMove
from rollick.core.events import Event
from rollick.core.rules import Rule
from rollick.core.state import Move, State, dice
from rollick.terminal.screen import Choice, Screen

ROLL, HOLD = Move("roll"), Move("hold")


class Rolled(Event, frozen=True):
    seat: int
    face: int


class PigState(State):
    def __init__(self, names, goal):
        super().__init__(names)
        self.goal = goal
        self.banked = [0] * len(names)
        self.at_stake = 0

    def moves(self):
        return [] if self.over or self.need else [m for m in (ROLL, HOLD) if not self.refusal(m)]

    def parse(self, notation):
        if notation not in ("roll", "hold"):
            raise IllegalMove("The moves are roll and hold.")
        return Move(notation)

    def refusal(self, move):
        return "Roll at least once first." if move == HOLD and not self.at_stake else None

    def apply(self, move):
        if move == ROLL:
            self.need = dice(1)
        else:
            self.banked[self.to_move] += self.at_stake
            self._end_turn()

    def resolve(self, numbers):
        self.need = None
        self.at_stake += numbers[0]
        if self.events is not None:
            self.events.append(Rolled(self.to_move, numbers[0]))
        if numbers[0] == 1:
            self._end_turn()

    def _end_turn(self):
        self.at_stake = 0
        self.turns += 1
        if self.banked[self.to_move] >= self.goal:
            self.finish((self.to_move,))
        else:
            self.to_move = (self.to_move + 1) % len(self.names)
            self.round += self.to_move == 0

    def score(self, seat):
        return self.banked[seat]

    def narrate(self, event):
        return f"{self.names[event.seat]} rolls {event.face}."

    def copy(self):
        twin = PigState(self.names, self.goal)
        self.copy_progress_to(twin)
        twin.banked, twin.at_stake = self.banked.copy(), self.at_stake
        return twin

    def view(self):
        return super().view() | {"banked": self.banked.copy(), "at_stake": self.at_stake}


PIG = Definition(
    name="pig",
    title="Pig",
    summary="Push your luck with one die",
    how_to_play="Roll to add to your turn, or hold to bank it. A one loses the turn.",
    seats=range(2, 7),
    rules=(Rule("goal", "number", 100, "The score that wins", 1, 1000),),
    start=lambda setup: PigState(setup.names, setup.rules["goal"]),
    bots={"random": RandomBot},
)


class PigScreen(Screen):
    def picture(self, width, height):
        state = self.game.state
        return [Text(f"{name}: {state.score(seat)}") for seat, name in enumerate(state.names)]

    def decide(self):
        question = f"{self.name}, you have {self.game.state.at_stake} at stake."
        return self.pick([question], [Choice("1", "Roll", ROLL), Choice("2", "Hold", HOLD)])
