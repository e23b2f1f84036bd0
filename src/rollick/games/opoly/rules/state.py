"""The rules of Opoly: one piece, a ring of cells and a reward that doubles."""

from typing import Any, Final

from rollick.core.errors import IllegalMove
from rollick.core.events import Event
from rollick.core.state import Move, Need, State
from rollick.core.text import plain, quoted
from rollick.games.opoly.rules.events import (
    Charged,
    Doubled,
    Finished,
    Lapped,
    SentBack,
    Spun,
    narrate,
)

MIN_SIZE: Final = 4
MAX_SIZE: Final = 10_000
STARTING_REWARD: Final = 100
GOAL: Final = 1000
RUIN: Final = -1_000_000
FEE: Final = 50
FEE_EVERY: Final = 10
LAP_REWARD: Final = 100
STEPS_BACK: Final = 3
DOUBLE_EVERY: Final = 7

SPIN: Final = Move("spin")
SPINNER: Final = Need("spin", 1, (1, 2, 3, 4, 5))


def fee(move: int) -> int:
    """What the game's `move`th move costs, counting from 1."""
    return FEE if move % FEE_EVERY == 0 else 0


def doubles(size: int, cell: int) -> bool:
    """Whether the reward doubles on `cell`."""
    return cell % DOUBLE_EVERY == 0 and cell != size - 1


def advance(
    size: int, cell: int, reward: int, move: int, spin: int, events: list[Event] | None = None
) -> tuple[int, int]:
    """The cell and the reward after the game's `move`th move, counting from 1."""
    cost = fee(move)
    reward -= cost
    if cost and events is not None:
        events.append(Charged(0, move, cost))
    cell += spin
    if events is not None:
        events.append(Spun(0, spin, cell % size))
    if cell >= size:
        cell -= size
        reward += LAP_REWARD
        if events is not None:
            events.append(Lapped(0, LAP_REWARD))
    if cell == size - 1:
        cell -= STEPS_BACK
        if events is not None:
            events.append(SentBack(0, cell))
    if doubles(size, cell):
        reward *= 2
        if events is not None:
            events.append(Doubled(0, reward))
    return cell, reward


def is_won(reward: int) -> bool:
    return reward >= GOAL


def is_lost(reward: int) -> bool:
    """A debt doubles too, so without this some games would never end."""
    return reward <= RUIN


class OpolyState(State):
    __slots__ = ("position", "reward", "size")

    def __init__(self, names: tuple[str, ...], size: int) -> None:
        super().__init__(names)
        self.size = size
        self.position = 0
        self.reward = STARTING_REWARD

    def moves(self) -> list[Move]:
        return [] if self.over or self.need is not None else [SPIN]

    def parse(self, notation: str) -> Move:
        if plain(notation).lower() != SPIN.verb:
            raise IllegalMove(f"{quoted(notation)} is not a move. Opoly's only move is 'spin'.")
        return SPIN

    def refusal(self, move: Move) -> str | None:
        if self.over:
            return "The game is over."
        if self.need is not None:
            return "The spinner is still turning."
        return None if move.verb == SPIN.verb else "Opoly's only move is 'spin'."

    def apply(self, move: Move) -> None:
        self.need = SPINNER

    def resolve(self, numbers: tuple[int, ...]) -> None:
        self.need = None
        self.turns += 1
        self.position, self.reward = advance(
            self.size, self.position, self.reward, self.turns, numbers[0], self.events
        )
        won = is_won(self.reward)
        if won or is_lost(self.reward):
            self.finish((0,) if won else ())
            if self.events is not None:
                self.events.append(Finished(0, won, self.turns, self.reward))
        else:
            self.round += 1

    def score(self, seat: int) -> int:
        return self.reward

    def narrate(self, event: Event) -> str:
        return narrate(event, self.names[0])

    def copy(self) -> "OpolyState":
        twin = OpolyState(self.names, self.size)
        self.copy_progress_to(twin)
        twin.position = self.position
        twin.reward = self.reward
        return twin

    def view(self) -> dict[str, Any]:
        view = super().view()
        view["players"][0].update(position=self.position, reward=self.reward)
        view.update(turns=self.turns, size=self.size)
        return view
