"""What a person may ask for in place of an answer. Each unwinds whatever menus are open."""

from rollick.core.state import Move


class TakeBack(Exception):
    """The person asks to take back their last decision."""


class Quit(Exception):
    """The person leaves the game."""


class StepIn(Exception):
    """A person makes a legal move that nobody asked for, perhaps out of turn."""

    def __init__(self, seat: int, move: Move) -> None:
        super().__init__(seat, move)
        self.seat = seat
        self.move = move


class CallTime(Exception):
    """The table agrees that this round is the last."""


class Skip(Exception):
    """The person leaves a puzzle for another time."""


class ShowAnswer(Exception):
    """The person gives a puzzle up."""
