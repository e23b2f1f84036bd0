"""What can happen in Opoly, and how it is told."""

from rollick.core.events import Event
from rollick.core.text import counted


class Charged(Event, frozen=True):
    """Every tenth move has a fee."""

    seat: int
    move: int
    amount: int


class Spun(Event, frozen=True):
    seat: int
    spin: int
    cell: int  # where the spin leads, before any step back


class Lapped(Event, frozen=True):
    seat: int
    amount: int


class SentBack(Event, frozen=True):
    seat: int
    cell: int


class Doubled(Event, frozen=True):
    seat: int
    reward: int


class Finished(Event, frozen=True):
    seat: int
    won: bool
    turns: int
    reward: int


def narrate(event: Event, name: str) -> str:
    match event:
        case Charged():
            return f"{name} pays {event.amount} for move {event.move}."
        case Spun():
            return f"{name} spins {event.spin} and moves to cell {event.cell}."
        case Lapped():
            return f"{name} completes a lap and earns {event.amount}."
        case SentBack():
            return f"{name} stops on the last cell and goes back to cell {event.cell}."
        case Doubled():
            return f"{name}'s reward doubles to {event.reward:,}."
        case Finished(won=True):
            return f"{name} wins in {counted(event.turns, 'move')} with {event.reward:,}."
        case Finished():
            return f"{name} loses with {event.reward:,}: the goal is out of reach."
    raise TypeError(f"{event!r} is not an Opoly event.")
