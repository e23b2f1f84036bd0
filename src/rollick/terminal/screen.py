"""What each game's screen provides, and the asking that they all share."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, TypeVar

from rich.text import Text

from rollick import catalog
from rollick.core.definition import load
from rollick.core.draws import parse_dice
from rollick.core.errors import BadInput, IllegalMove
from rollick.core.events import Event
from rollick.core.game import Game
from rollick.core.state import Move, Need
from rollick.core.text import listed, plain, quoted, searchable
from rollick.terminal.dialogue import Dialogue
from rollick.terminal.display import LiveDisplay, Picture, Prompt, Transcript
from rollick.terminal.drawing import Lines
from rollick.terminal.output import progress_bar
from rollick.terminal.setup_form import SetupForm

T = TypeVar("T")

YES, NO = ("y", "yes"), ("n", "no")

_KEYS = (
    "u  undo your last decision, unless a roll or a card has followed it",
    "h  a hint",
    "l  look back over what has happened",
    "q  quit; the game is saved, and 'rollick resume' continues it",
)


class Undo(Exception):
    """The person asks to take back their last decision."""


class Quit(Exception):
    """The person leaves the game."""


@dataclass(frozen=True)
class Choice(Generic[T]):
    key: str
    label: str
    value: T
    also: tuple[str, ...] = ()  # further keys, which the menu does not show

    def __str__(self) -> str:
        return f"{self.key}: {self.label}"


class Screen:
    """One game at the terminal. A game with no decisions needs only `picture`."""

    redrawn: ClassVar[bool] = False  # whether a terminal keeps the picture on top, redrawn
    own_keys: ClassVar[tuple[str, ...]] = ()  # for the help page
    reminder: ClassVar[str] = ""  # of those keys, beside the prompt
    asked_rules: ClassVar[tuple[str, ...]] = ()  # those that `interview` asks for
    types_dice: ClassVar[bool] = False  # unless the options have the program roll

    def __init__(self, game: Game, dialogue: Dialogue) -> None:
        self.game = game
        self.dialogue = dialogue
        self.display = Transcript(dialogue)
        self.can_undo: Callable[[], bool] = lambda: False

    @classmethod
    def interview(cls, form: SetupForm, dialogue: Dialogue) -> None:
        """Ask for whatever the options leave open."""
        if form.players is None:
            seats = catalog.definition(form.game).seats
            dialogue.say("For a bot, enter bot:steady as the name.")
            form.ask_players(dialogue, f"Number of Players ({seats[0]}-{seats[-1]}):")

    def picture(self, width: int, height: int) -> Lines:
        """The table, to fit that room."""
        raise NotImplementedError

    def position(self, width: int, height: int) -> Lines:
        """The table in full, however tall."""
        return self.picture(width, height)

    def how_to_play(self) -> str:
        """For the help page. A game whose rules can be changed gives those in play."""
        return catalog.definition(self.game.setup.game).how_to_play

    def open(self) -> None:
        """Play begins, or resumes."""
        if self.redrawn and self.dialogue.live:
            self.display = LiveDisplay(self.dialogue, self.picture, self.game.setup.players)

    def tell(self, events: list[Event]) -> None:
        """What a move or a draw brought about."""
        for event in events:
            self.display.tell(self.game.narrate(event))

    def rewound(self) -> None:
        self.display.tell("The last decision is taken back.", fresh=True)

    def forced(self) -> Move | None:
        """The move to make unasked, when a person has nothing to decide."""
        moves = self.game.moves()
        return moves[0] if len(moves) == 1 else None

    def decide(self) -> Move:
        """Ask the person to move for a legal move."""
        raise NotImplementedError

    def ask_dice(self, need: Need) -> tuple[int, ...]:
        """Ask what the real dice show."""
        what = f"{need.count} dice" if need.count > 1 else need.kind
        question = Prompt([f"{self.name}, enter your {what}:"])
        return self.ask(question, lambda answer: parse_dice(answer, need))

    def offer_undo(self) -> None:
        """A bot is about to roll, after which nothing can be taken back."""
        question = Prompt([f"Press Enter for {self.name} to roll, or u to undo."])
        answer = self.ask(question, str)
        if answer.strip() and not self.dialogue.live:
            self.dialogue.typed_ahead = answer  # a piped game need not answer this question

    def close(self) -> None:
        """Play ends, or stops."""
        self.display.close()

    def is_out(self, seat: int) -> bool:
        return False

    def command(self, word: str) -> bool:
        """Act on a key that works at every question. False if `word` is none."""
        if word in ("q", "quit", "exit"):
            raise Quit
        if word in ("u", "undo"):
            raise Undo
        if word in ("h", "hint"):
            self.hint()
        elif word in ("?", "help"):
            self.display.look(self._help)
        elif word in ("l", "log"):
            self.display.history()
        else:
            return False
        return True

    @property
    def name(self) -> str:
        """Of the seat to move."""
        return self.game.setup.names[self.game.state.to_move]

    def is_person(self, seat: int) -> bool:
        return self.game.setup.players[seat].bot is None

    def hint(self, most: int | None = None) -> None:
        from rollick.coaching.hints import hints  # it brings in the solvers

        with progress_bar("Working out the odds") as progress:
            sentences = hints(self.game, progress, most)
        paragraphs = [" ".join(sentences)] if self.display.redraws else sentences
        self.display.note(*(f"Coach: {paragraph}" for paragraph in paragraphs), style="green")

    def ask(self, question: Prompt, read: Callable[[str], T]) -> T:
        """What `read` makes of the answer. If it refuses, its reason and the question follow."""
        undo = "u undo · " if self.can_undo() else ""
        question = replace(question, keys=f"{undo}{self.reminder}h hint · ? help · q quit ")
        while True:
            try:
                answer = self.display.read(question)
                if not self.command(plain(answer).lower()):
                    return read(answer)
            except (BadInput, IllegalMove) as refusal:
                self.display.refuse(str(refusal))

    def pick(
        self,
        lines: Sequence[str],
        choices: Sequence[Choice[T]],
        *,
        usual: Choice[T] | None = None,
        otherwise: Callable[[str], T] | None = None,
        page: Picture | None = None,
    ) -> T:
        """The value of a choice, by its key or its name. Enter alone gives the `usual` one."""

        def read(answer: str) -> T:
            chosen = find(answer, choices) if plain(answer) else usual
            if chosen is not None:
                return self.checked(chosen.value)
            if otherwise and plain(answer):
                return self.checked(otherwise(answer))
            raise not_a_choice(answer, choices)

        marked = usual if self.display.redraws else None
        labels = [f"{choice}{' (Enter)' * (choice is marked)}" for choice in choices]
        return self.ask(Prompt(lines, labels, page), read)

    def checked(self, value: T) -> T:
        """`value`, unless it is a move that the rules refuse."""
        if isinstance(value, Move) and (refusal := self.game.state.refusal(value)):
            raise IllegalMove(refusal)
        return value

    def _help(self, width: int, height: int) -> Lines:
        rules = self.how_to_play().splitlines()
        keys = [Text(f"  {key}") for key in (*self.own_keys, *_KEYS)]
        return [Text("Keys", "bold"), *keys, Text(), Text("How to play", "bold"), *map(Text, rules)]


def screen_for(game: str) -> type[Screen]:
    screen: type[Screen] = load(catalog.definition(game).terminal) or Screen
    return screen


def find(answer: str, choices: Sequence[Choice[T]]) -> Choice[T] | None:
    """The choice with that key, or the only one whose label starts that way."""
    word = searchable(answer).rstrip(".:")
    for choice in choices:
        if word in (choice.key, *choice.also):
            return choice
    if word.isdecimal() or (len(word) < 3 and word.isascii()):
        return None
    # A number must be whole: `bid $5` is not the start of `Bid $50`.
    start = re.compile(re.escape(word) + r"(?!,?\d)" * word[-1].isdecimal())
    named = [choice for choice in choices if searchable(choice.label) == word]
    named = named or [choice for choice in choices if start.match(searchable(choice.label))]
    return named[0] if len(named) == 1 else None


def not_a_choice(answer: str, choices: Sequence[Choice[Any]]) -> BadInput:
    keys = listed([choice.key for choice in choices], "or") if len(choices) < 10 else "its number"
    typed = f"{quoted(answer.strip())} is not one of the choices. " if answer.strip() else ""
    return BadInput(f"{typed}Enter {keys}.")
