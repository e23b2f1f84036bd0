"""The contract that every game's rules fulfil."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Final

from rollick.core.compiling import mypyc_attr
from rollick.core.errors import IllegalMove
from rollick.core.events import Event

if TYPE_CHECKING:
    from rollick.core.bots import BuiltInBot
    from rollick.core.draws import Draws

NOBODY: Final = -1


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class Move:
    """One decision. `str(move)` is its notation; moves that say more are subclasses."""

    verb: str

    def __str__(self) -> str:
        return self.verb

    def __copy__(self) -> "Move":
        return self  # it never changes, and a compiled class cannot be copied field by field

    def __deepcopy__(self, memo: object) -> "Move":
        return self


@dataclass(frozen=True, init=False)
class Need:
    """A draw that a state waits for: `count` numbers, each equally likely from `choices`.

    Frozen, because a bot's copy of a state shares it with the real game.
    """

    kind: str  # a noun, such as "die", "spin" or "card"
    count: int
    choices: tuple[int, ...]

    # Written out, since the one that `dataclass` makes is not compiled, and is twenty times slower.
    def __init__(self, kind: str, count: int, choices: tuple[int, ...]) -> None:
        object.__setattr__(self, "kind", kind)
        object.__setattr__(self, "count", count)
        object.__setattr__(self, "choices", choices)


def dice(count: int) -> Need:
    return Need("die", count, (1, 2, 3, 4, 5, 6))


TWO_DICE: Final = dice(2)


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """A game at one moment. It waits for a draw (`need`), waits for a seat, or is over.

    It holds no random generator and nothing that an attentive player would not know.
    """

    __slots__ = (
        "events",
        "names",
        "need",
        "over",
        "round",
        "time_called",
        "to_move",
        "turns",
        "winners",
    )

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.to_move = 0  # during a draw, the seat that it is for; NOBODY once over
        self.need: Need | None = None
        self.over = False
        self.winners: tuple[int, ...] = ()
        self.round = 1  # stays at the last round played once over
        self.turns = 0  # completed; one live player's whole go is one turn
        self.time_called = False
        # The rules append here what happens. None, in a simulation, skips making events at all.
        self.events: list[Event] | None = None

    def moves(self) -> list[Move]:
        """The moves on offer: none during a draw or once over. Bids and trades go beyond it."""
        raise NotImplementedError

    def parse(self, notation: str) -> Move:
        """The move that `notation` names, legal now or not. Raises IllegalMove on nonsense."""
        raise NotImplementedError

    def refusal(self, move: Move) -> str | None:
        """Why the seat to move may not make `move`, or None if it may. Changes nothing."""
        raise NotImplementedError

    def apply(self, move: Move) -> None:
        """Make a move that has no refusal."""
        raise NotImplementedError

    def attempt(self, move: Move) -> str | None:
        """Make `move`, or say why not. A game may override this with a shorter path."""
        refusal = self.refusal(move)
        if refusal is None:
            self.apply(move)
        return refusal

    def run_on(self, bots: list["BuiltInBot"], draws: "Draws", last_round: int) -> None:
        """`play_out`, where no bot acts out of turn. This too may be given a shorter path."""
        while self.round <= last_round and not self.over:
            if self.need is not None:
                self.resolve(draws.draw(self.need))
            elif (refusal := self.attempt(bots[self.to_move].choose(self))) is not None:
                raise IllegalMove(refusal)

    def waiting_refusal(self, seat: int) -> str | None:
        """Why `seat`, who is not to move, may do nothing now.

        A game that lets them is shown their move with `to_move` set to them, and sets it back.
        """
        return f"{self.names[self.to_move]} is to move."

    def as_seen_by(self, seat: int) -> "State":
        """A copy in which `seat` is to move. It is for a seat that has no `waiting_refusal`."""
        twin = self.copy()
        twin.to_move = seat
        return twin

    def refusal_for(self, seat: int, move: Move) -> str | None:
        """As `refusal`, for any seat."""
        if seat == self.to_move:
            return self.refusal(move)
        return self.waiting_refusal(seat) or self.as_seen_by(seat).refusal(move)

    def attempt_as(self, seat: int, move: Move) -> str | None:
        """As `attempt`, for any seat."""
        refusal = self.refusal_for(seat, move)
        if refusal is None:
            self.to_move = seat
            self.apply(move)
        return refusal

    def time_refusal(self) -> str | None:
        """Why time cannot be called. A game that allows it ends its round once `time_called`."""
        return "Time cannot be called in this game."

    def call_time(self) -> None:
        self.time_called = True

    def resolve(self, numbers: tuple[int, ...]) -> None:
        """Take the draw that `need` asks for."""
        raise NotImplementedError

    def score(self, seat: int) -> int:
        """How well `seat` stands: reward, points or assets."""
        raise NotImplementedError

    def narrate(self, event: Event) -> str:
        """`event` as a third-person sentence. It reads only names and the board."""
        raise NotImplementedError

    def copy(self) -> "State":
        """An independent state that makes no events."""
        raise NotImplementedError

    def __deepcopy__(self, memo: object) -> "State":
        return self.copy()

    def __repr__(self) -> str:
        now = "over" if self.over else f"round {self.round}, seat {self.to_move} to move"
        return f"<{type(self).__name__}: {now}. Its view() has all that is on the table>"

    def view(self) -> dict[str, Any]:
        """Everything on the table, ready for JSON. A game extends this, and each player in it."""
        return {
            "over": self.over,
            "winners": list(self.winners),
            "to_move": None if self.over else self.to_move,
            "players": [{"name": name} for name in self.names],
        }

    def finish(self, winners: Iterable[int]) -> None:
        self.over = True
        self.winners = tuple(winners)
        self.to_move = NOBODY
        self.need = None

    def leaders(self, seats: list[int]) -> tuple[int, ...]:
        """Those of `seats` who share the best score."""
        scores = [self.score(seat) for seat in seats]
        best = max(scores)
        return tuple([seats[i] for i in range(len(seats)) if scores[i] == best])

    def copy_progress_to(self, twin: "State") -> None:
        """Give `twin` the fields that all games share."""
        twin.to_move = self.to_move
        twin.need = self.need
        twin.over = self.over
        twin.winners = self.winners
        twin.round = self.round
        twin.turns = self.turns
        twin.time_called = self.time_called
