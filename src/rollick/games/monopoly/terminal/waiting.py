"""People acting out of turn at one keyboard. Nobody is asked whether they wish to."""

from typing import TYPE_CHECKING, Any, cast

from rollick.core.errors import BadInput
from rollick.core.state import Move
from rollick.core.text import plain
from rollick.games.monopoly.rules.state import MonopolyState
from rollick.games.monopoly.terminal import trading
from rollick.terminal.choices import Choice
from rollick.terminal.requests import StepIn

if TYPE_CHECKING:
    from rollick.games.monopoly.terminal.screen import MonopolyScreen


class Waiting:
    def __init__(self, screen: "MonopolyScreen") -> None:
        self._screen = screen
        self.pauses = False  # before every bot's roll
        self._open_menu: tuple[int, int] | None = None  # a seat's, and in which turn

    def seats(self) -> list[int]:
        """The waiting people who have something that they could do now."""
        table, screen = self._table(), self._screen
        if screen.is_puzzle or table.need is not None:
            return []
        people = filter(screen.is_person, table.live_seats(table.to_move)[1:])
        sights = [self._sight(seat) for seat in people if not table.waiting_refusal(seat)]
        return [seen.to_move for seen in sights if seen.moves() or trading.is_possible(seen)]

    def choices(self) -> list[Choice[Any]]:
        seats = [] if self._screen.table.out_of_turn else self.seats()
        who = f"{self._table().names[seats[0]]} acts" if len(seats) == 1 else "Act"
        return [Choice("w", f"{who} out of turn", self._ask_who)] * bool(seats)

    def before_a_roll(self) -> list[str]:
        choices = [str(choice) for choice in self.choices()]
        if choices and self._screen.dialogue.live:
            choices.append("pause: Wait at every bot's roll, or stop waiting")
        return choices

    def command(self, word: str) -> bool:
        """`w`, `pause`, or a name and a colon with or without a move. Raises StepIn with a move."""
        if word == "w":
            self._ask_who()
            return True
        if word == "pause":
            self.pauses = not self.pauses
            now = "now waits for Enter" if self.pauses else "no longer waits"
            self._screen.display.note(f"The game {now} before every bot's roll.")
            return True
        names = [f"{plain(name).lower()}:" for name in self._table().names]
        named = [seat for seat, name in enumerate(names) if word.startswith(name)]
        if len(named) > 1:
            raise BadInput("More than one player has that name. Type w, and choose.")
        for seat in named:
            self._typed(seat, word.removeprefix(names[seat]).strip())
        return bool(named)

    def reopen_menu(self) -> None:
        """People build several at a time, so their menu stays until they go back."""
        table = self._table()
        if self._open_menu and not table.need and not table.waiting_refusal(self._open_menu[0]):
            (seat, turn), self._open_menu = self._open_menu, None
            if turn == table.turns and seat in self.seats():
                self._menu(seat)

    def close_menu(self) -> None:
        self._open_menu = None

    def _table(self) -> MonopolyState:
        return cast(MonopolyState, self._screen.before_roll or self._screen.game.state)

    def _sight(self, seat: int) -> MonopolyState:
        return cast(MonopolyState, self._table().as_seen_by(seat))

    def _ask_who(self) -> None:
        seats, names = self.seats(), self._table().names
        if not seats:
            raise BadInput(
                "No waiting player can act now. They may build, sell, mortgage and trade, as far as"
                " the rules allow, while the game waits for a roll or the end of a turn."
            )
        seat: int | None = seats[0]
        if len(seats) > 1:
            back = Choice[int | None]("0", "Back", None)
            choices = [Choice[int | None](str(n), names[s], s) for n, s in enumerate(seats, 1)]
            seat = self._screen.pick(["Who acts out of turn?"], [*choices, back], usual=back)
        if seat is not None:
            self._menu(seat)

    def _menu(self, seat: int) -> None:
        screen, table = self._screen, self._table()
        back = Choice("0", f"Back to {table.names[table.to_move]}", None)
        with screen.asking(self._sight(seat)):
            move = screen.continued()
            while move is None:
                choices: list[Choice[Any]] = [*screen.dealings(), back]
                action = screen.menu([f"{screen.purse}, out of turn:"], choices, len(choices) - 1)
                if action is back.value:
                    return
                move = action if isinstance(action, Move) else action()
        self._open_menu = (seat, table.turns) if screen.dialogue.live else None
        raise StepIn(seat, move)

    def _typed(self, seat: int, notation: str) -> None:
        screen, table = self._screen, self._table()
        name = table.names[seat]
        if not screen.is_person(seat):
            raise BadInput(f"{name} is a bot, and makes its own moves.")
        if table.need is not None:
            raise BadInput("Nothing can come between a roll and what it brings.")
        if seat != table.to_move and (refusal := table.waiting_refusal(seat)):
            raise BadInput(refusal)
        if notation:
            with screen.asking(self._sight(seat)):
                move = screen.confirmed(screen.checked(screen.parse(notation)))
            if move is not None:
                raise StepIn(seat, move)
        elif seat in self.seats():
            self._menu(seat)
        else:
            why = "is to move" if seat == table.to_move else "has nothing to do out of turn"
            raise BadInput(f"{name} {why}.")
