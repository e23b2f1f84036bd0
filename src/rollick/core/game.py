"""The driver: it checks moves, resolves draws and keeps the history."""

from operator import index
from os import PathLike
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Final

from rollick.core.draws import Draws, check_draw
from rollick.core.errors import BadInput, IllegalMove
from rollick.core.events import Event
from rollick.core.limits import MAX_LINE_BYTES
from rollick.core.record import Step, header_line, step_lines, write_record
from rollick.core.setup import Setup
from rollick.core.state import Move, State
from rollick.core.text import listed, quoted

_NEAR: Final = 16  # moves from a checkpoint


class Game:
    """A game in play. Make one with `rollick.new_game` or `rollick.load_game`."""

    def __init__(self, setup: Setup, state: State, draws: Draws) -> None:
        self.setup = setup
        self.state = state  # replaced by an undo, so do not hold on to it
        self.draws = draws
        self.steps: list[Step] = []  # the record's lines, undos included
        self.history: list[Step] = []  # the moves, draws and call of time that stand
        self.seconds_played = 0  # as last noted, in a game with a clock
        self._distinct: dict[Step, Step] = {}  # a long game repeats a few steps, each kept once
        # The state after that much history, in order. No undo crosses a draw, so the first stays.
        self._checkpoints: list[tuple[int, State]] = [(0, state.copy())]

    @property
    def to_move(self) -> int | None:
        """The seat to move, or None once over."""
        return None if self.state.over else self.state.to_move

    @property
    def over(self) -> bool:
        return self.state.over

    @property
    def winners(self) -> list[int]:
        return list(self.state.winners)

    @property
    def can_undo(self) -> bool:
        return bool(self.history) and self.history[-1].move is not None

    def moves(self, seat: object = None) -> list[Move]:
        """The moves on offer to the seat to move, or to `seat`, who may be waiting.

        A game stopped at a draw offers the move that called for it.
        """
        state, mover = self.state, self._seat(seat)
        if mover == state.to_move:
            return state.moves() if state.need is None else self._unfinished_move()
        if state.over or state.need is not None or state.waiting_refusal(mover):
            return []
        return state.as_seen_by(mover).moves()

    def deal(self) -> list[Event]:
        """Make the draws that come before the first move, in a game that starts with any."""
        return [] if self.state.need is None or self._unfinished_move() else self._draw()

    def play(self, move: object, seat: object = None) -> list[Event]:
        """Make a move, or its notation, and the draws that follow. Returns what happened.

        It is the move of the seat to move, unless `seat` is given.
        """
        finishing = self.state.need is not None and self._read(move) in self.moves(seat)
        events = [] if finishing else self.decide(move, seat)
        return events + self._draw()

    def decide(self, move: object, seat: object = None) -> list[Event]:
        """Make a move, and stop before any draw."""
        state = self.state
        if state.over:
            raise IllegalMove("The game is over.")
        if state.need is not None:
            raise IllegalMove(f"The game waits for a {state.need.kind}: finish the last move.")
        mover, checked = self._seat(seat), self._read(move)
        refusal = state.refusal_for(mover, checked)
        if refusal is not None:
            raise IllegalMove(refusal)
        events = self._begin(Step(seat=mover, move=str(checked)))
        state.to_move = mover
        state.apply(checked)
        state.events = None
        return events

    def resolve(self, numbers: tuple[int, ...]) -> list[Event]:
        """Hand the state the draw that it waits for."""
        state = self.state
        if state.need is None:
            raise BadInput("The game is not waiting for a draw.")
        check_draw(state.need, numbers)
        events = self._begin(Step(draw=numbers))
        state.resolve(numbers)
        state.events = None
        return events

    def call_time(self) -> list[Event]:
        """Make this round the last. It is no seat's move, and calling it again does nothing."""
        state = self.state
        refusal = "The game is over." if state.over else state.time_refusal()
        if refusal is not None:
            raise IllegalMove(refusal)
        if state.time_called:
            return []
        events = self._begin(Step(call_time=True))
        state.call_time()
        state.events = None
        return events

    def note_time(self, seconds: int) -> None:
        """Keep the seconds played so far in the record, so that a clock can go on from there."""
        self.seconds_played = seconds
        self.steps.append(Step(played=seconds))

    def undo(self) -> None:
        """Take back the last decision, if no draw has followed it."""
        if not self.history:
            raise IllegalMove("There is no move to undo.")
        if self.history[-1].call_time:
            raise IllegalMove("Time has been called, and that cannot be undone.")
        if not self.can_undo:
            raise IllegalMove("A roll, spin or card cannot be undone.")
        self.history.pop()
        self.steps.append(Step(undo=True))
        self.state = self._rebuilt()

    def redo(self, step: Step) -> list[Event]:
        """Take one step of a record, checked like any other."""
        if step.draw is not None:
            return self.resolve(step.draw)
        if step.undo:
            self.undo()
            return []
        if step.call_time:
            if self.state.time_called:
                raise IllegalMove("Time has already been called.")
            return self.call_time()
        if step.played is not None:
            self.note_time(step.played)
            return []
        return self.decide(step.move, step.seat)

    def view(self) -> dict[str, Any]:
        """Everything on the table, ready for JSON."""
        return {"game": self.setup.game, **self.state.view()}

    def narrate(self, event: Event) -> str:
        """`event` as a sentence."""
        return self.state.narrate(event)

    def copy(self) -> "Game":
        """An independent game. If the draws are seeded or fixed, the same ones lie ahead of it."""
        twin = Game(self.setup, self.state.copy(), self.draws.copy())
        twin.steps = self.steps.copy()
        twin.history = self.history.copy()
        twin.seconds_played = self.seconds_played
        twin._distinct = self._distinct
        twin._checkpoints = self._checkpoints.copy()
        return twin

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()  # field by field, the two games would share one stream of dice

    def __repr__(self) -> str:
        state = self.state
        now = f"round {state.round}, {state.names[state.to_move]} to move"
        if state.over:
            now = f"over, won by {listed(state.names[seat] for seat in state.winners) or 'nobody'}"
        return f"<Game of {self.setup.game}: {', '.join(state.names)}; {now}>"

    def _repr_html_(self) -> str:
        """How a notebook draws it."""
        html: str = resolve_name("rollick.notebook.games:game_html")(self)
        return html

    def record(self) -> bytes:
        """The whole record, as JSON Lines."""
        return header_line(self.setup) + step_lines(self.steps)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the record. It may replace an earlier record, but no other kind of file."""
        write_record(Path(path), self.record())

    def _seat(self, seat: Any) -> int:
        if seat is None:
            return self.state.to_move
        seats = range(len(self.state.names))
        if isinstance(seat, bool) or not hasattr(seat, "__index__") or index(seat) not in seats:
            raise IllegalMove(f"There is no seat {quoted(seat)}: they are 0 to {seats[-1]}.")
        return index(seat)

    def _read(self, move: object) -> Move:
        # Even a Move goes through its notation: it may be another game's, or made by hand.
        if not isinstance(move, (str, Move)):
            raise IllegalMove(f"{quoted(move)} is neither a move nor its notation.")
        notation = str(move)
        if len(notation) > MAX_LINE_BYTES:
            raise IllegalMove(f"A move is at most {MAX_LINE_BYTES // 1024} KB long.")
        return self.state.parse(notation)

    def _draw(self) -> list[Event]:
        events: list[Event] = []
        while self.state.need is not None:
            events += self.resolve(self.draws.draw(self.state.need))
        return events

    def _begin(self, step: Step) -> list[Event]:
        step = self._distinct.setdefault(step, step)
        self.steps.append(step)
        self.history.append(step)
        events: list[Event] = []
        self.state.events = events
        return events

    def _rebuilt(self) -> State:
        """The state after the whole history, from the nearest checkpoint."""
        history = self.history
        if self._checkpoints[-1][0] > len(history):
            self._checkpoints.pop()
        length, state = self._checkpoints[-1]
        settled = len(history)
        while settled > length and history[settled - 1].draw is None:
            settled -= 1
        if settled > length:
            length, state = settled, _after(state, history[length:settled])
            self._checkpoints = [(length, state)]
        # Each halves the way left, so that a long run of undos does not replay it all each time.
        while len(history) - length > _NEAR:
            middle = (length + len(history)) // 2
            length, state = middle, _after(state, history[length:middle])
            self._checkpoints.append((length, state))
        return _after(state, history[length:])

    def _unfinished_move(self) -> list[Move]:
        """The move that called for the draw, unless the game starts with it."""
        for step in reversed(self.history):
            if step.move is not None:
                return [self._read(step.move)]
        return []


def _after(start: State, steps: list[Step]) -> State:
    state = start.copy()
    for step in steps:
        if step.seat is not None and step.move is not None:
            state.to_move = step.seat
            state.apply(state.parse(step.move))
        elif step.draw is not None:
            state.resolve(step.draw)
        else:
            state.call_time()
    return state
