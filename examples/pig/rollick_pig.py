"""Pig. Roll to add to your turn, or hold to bank it. A one loses the turn."""

from rollick.kit import (
    BuiltInBot,
    Definition,
    Event,
    IllegalMove,
    Move,
    Question,
    RandomBot,
    Rule,
    State,
    dice,
    option_for,
)

ROLL, HOLD = Move("roll"), Move("hold")


class Rolled(Event, frozen=True):
    seat: int
    face: int


class Held(Event, frozen=True):
    seat: int
    points: int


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
            self._tell(Held(self.to_move, self.at_stake))
            self.banked[self.to_move] += self.at_stake
            self._end_turn()

    def resolve(self, numbers):
        self.need = None
        self.at_stake += numbers[0]
        self._tell(Rolled(self.to_move, numbers[0]))
        if numbers[0] == 1:
            self._end_turn()

    def _tell(self, event):
        if self.events is not None:  # it is None in a simulation
            self.events.append(event)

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
        name = self.names[event.seat]
        if isinstance(event, Held):
            return f"{name} banks {event.points}."
        return f"{name} rolls {event.face}{', and loses the turn' * (event.face == 1)}."

    def copy(self):
        twin = PigState(self.names, self.goal)
        self.copy_progress_to(twin)
        twin.banked, twin.at_stake = self.banked.copy(), self.at_stake
        return twin

    def view(self):
        view = super().view() | {"at_stake": self.at_stake, "goal": self.goal}
        for player, banked in zip(view["players"], self.banked, strict=True):
            player["banked"] = banked
        return view


def question(state):
    options = option_for(state, ROLL, "Roll"), option_for(state, HOLD, "Hold")
    return Question(f"{state.at_stake} at stake. Roll, or hold?", options)


class Steady(BuiltInBot):
    """Holds at 20, where one more roll stands to lose as much as it gains."""

    def choose(self, state):
        needed = state.goal - state.banked[state.to_move]
        return HOLD if state.at_stake >= min(20, needed) else ROLL


PIG = Definition(
    name="pig",
    title="Pig",
    summary="Push your luck with one die",
    how_to_play=(
        "Roll one die as often as you dare, adding it up. Hold, and you bank the total.\n"
        "Roll a one, and your turn ends with nothing. The first to bank the goal wins."
    ),
    seats=range(2, 7),
    rules=(Rule("goal", "number", 100, "The score that wins", 1, 1000),),
    start=lambda setup: PigState(setup.names, setup.rules["goal"]),
    bots={"random": RandomBot, "steady": Steady},
    question=question,
)
