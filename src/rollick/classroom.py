"""The classes of two course exercises, thin over Rollick's own rules. They save nothing."""

import builtins
import inspect
import io
import sys
from collections.abc import Callable, Iterable
from numbers import Integral
from typing import cast

from rollick.core.draws import RandomDraws, check_draw, parse_dice
from rollick.core.errors import BadInput
from rollick.core.state import Need
from rollick.core.text import quoted
from rollick.games.opoly.definition import SIZE
from rollick.games.opoly.rules.state import SPINNER, OpolyState, is_lost, is_won
from rollick.games.opoly.terminal import board_line, report
from rollick.games.yahtzee.definition import ROLLS
from rollick.games.yahtzee.rules.duel import FIVE_DICE, Hand
from rollick.games.yahtzee.rules.scoring import (
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    FULL_HOUSE_POINTS,
    LARGE_STRAIGHT,
    LARGE_STRAIGHT_POINTS,
    TITLES,
    YAHTZEE,
    YAHTZEE_POINTS,
)
from rollick.games.yahtzee.terminal import duel
from rollick.terminal.dialogue import NOT_TEXT, Dialogue

__all__ = ["Opoly", "YahtzeeGame", "YahtzeePlayer"]

_NAMES = ("Player 1", "Player 2")


class Opoly:
    """One game of Opoly. Its methods call each other, so overriding one changes the game."""

    def __init__(self, board_size: int, seed: int | None = None) -> None:
        self._state = OpolyState(_NAMES[:1], cast(int, SIZE.read(board_size)))
        self._draws = RandomDraws(seed)

    def play_game(self) -> None:
        """Play to the end, drawing the board at the start and after every move."""
        self.draw_board()
        while not self.is_game_over():
            self.spin_and_move()
            self.draw_board()
        self.display_report()

    def spin_and_move(self) -> None:
        self.move(self.spin())

    def spin(self) -> int:
        """1 to 5, equally likely."""
        return self._draws.draw(SPINNER)[0]

    def move(self, spin: int) -> None:
        """One move by the rules. Raises ValueError for anything but 1 to 5."""
        self._state.resolve(_checked([spin], SPINNER))

    def is_game_over(self) -> bool:
        return is_won(self._state.reward) or is_lost(self._state.reward)

    def get_position(self) -> int:
        return self._state.position

    def get_reward(self) -> int:
        return self._state.reward

    def get_rounds(self) -> int:
        return self._state.turns

    def draw_board(self) -> None:
        print(board_line(self._state))

    def display_report(self) -> None:
        print(*report(self._state), sep="\n")


class YahtzeePlayer:
    """One player's rolls in the duel. A combination counts once its check has found it."""

    def __init__(self, roll_results: Iterable[Iterable[int]]) -> None:
        if not isinstance(roll_results, Iterable):
            raise BadInput(f"The rolls are a list of lists of dice, not {quoted(roll_results)}.")
        self._hand = Hand()
        for roll in roll_results:
            self._hand.add(_checked(roll, FIVE_DICE))
        self._found: dict[int, int] = {}
        self._total = 0

    def check_four_of_a_kind(self) -> None:
        self._check(FOUR_OF_A_KIND)

    def check_full_house(self) -> None:
        self._check(FULL_HOUSE)

    def check_large_straight(self) -> None:
        self._check(LARGE_STRAIGHT)

    def check_yahtzee(self) -> None:
        self._check(YAHTZEE)

    def calculate_total(self) -> None:
        """Add up what the checks have found so far."""
        self._total = (
            self.get_four_of_a_kind_total()
            + FULL_HOUSE_POINTS * self.has_full_house()
            + LARGE_STRAIGHT_POINTS * self.has_large_straight()
            + YAHTZEE_POINTS * self.has_yahtzee()
        )

    def get_four_of_a_kind_total(self) -> int:
        return self._found.get(FOUR_OF_A_KIND, 0)

    def has_full_house(self) -> bool:
        return FULL_HOUSE in self._found

    def has_large_straight(self) -> bool:
        return LARGE_STRAIGHT in self._found

    def has_yahtzee(self) -> bool:
        return YAHTZEE in self._found

    def get_total(self) -> int:
        return self._total

    def _check(self, box: int) -> None:
        if box in self._hand.scored:
            self._found[box] = self._hand.scored[box]


class YahtzeeGame:
    """The duel's dialogue, between two people who type their dice."""

    player_class: type[YahtzeePlayer] = YahtzeePlayer

    def play(self) -> None:
        dialogue = _InputDialogue()
        dialogue.say(duel.WELCOME)
        rolls: tuple[list[tuple[int, ...]], ...] = ([], [])
        for number in range(dialogue.ask_number(duel.ROLLS_QUESTION, ROLLS.least, ROLLS.most)):
            for seat, made in enumerate(rolls):
                question = duel.roll_question(number + 1, seat)
                made.append(dialogue.ask(question, lambda typed: parse_dice(typed, FIVE_DICE)))
        players = [self.player_class(made) for made in rolls]
        for name, player in zip(_NAMES, players, strict=True):
            dialogue.say(duel.scored_line(name, _score(player)))
        dialogue.say(duel.result_line(_NAMES, [player.get_total() for player in players]))


class _InputDialogue(Dialogue):
    """Reads through `input`, which is what a class's tests and notebooks replace."""

    def _next_line(self) -> str:
        try:
            is_piped = isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty()
            if is_piped and getattr(input, "__self__", None) is builtins:  # which reads without end
                return self._bounded(sys.stdin.readline, "\n")
            return input("") if _needs_prompt(input) else input()
        except UnicodeDecodeError:
            raise BadInput(NOT_TEXT) from None


def _needs_prompt(read: Callable[..., str]) -> bool:
    """Tests replace `input` with `lambda prompt: ...` as often as with `lambda: ...`."""
    try:
        inspect.signature(read).bind()
    except TypeError:
        return True
    except ValueError:  # a built-in that does not say
        pass
    return False


def _score(player: YahtzeePlayer) -> list[str]:
    """Run every check, and name what they found."""
    player.check_four_of_a_kind()
    player.check_full_house()
    player.check_large_straight()
    player.check_yahtzee()
    player.calculate_total()
    found = {
        FOUR_OF_A_KIND: player.get_four_of_a_kind_total() > 0,
        FULL_HOUSE: player.has_full_house(),
        LARGE_STRAIGHT: player.has_large_straight(),
        YAHTZEE: player.has_yahtzee(),
    }
    return [TITLES[box] for box, has in found.items() if has]


def _checked(numbers: Iterable[int], need: Need) -> tuple[int, ...]:
    if not isinstance(numbers, Iterable):
        raise BadInput(f"A roll is a list of {need.count} dice, not {quoted(numbers)}.")
    numbers = tuple(numbers)
    for number in numbers:
        if isinstance(number, bool) or not isinstance(number, Integral):
            given = f"the {type(number).__name__} {quoted(number)}"
            raise BadInput(f"A {need.kind} is a whole number, not {given}.")
    numbers = tuple(map(int, numbers))
    check_draw(need, numbers)
    return numbers
