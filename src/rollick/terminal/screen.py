"""A game at the terminal: the plain screen that plays any, and the asking that all share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import ClassVar, TypeVar

from rich.text import Text

from rollick import catalog
from rollick.core.bots import BuiltInBot
from rollick.core.clock import Clock, calling_refusal
from rollick.core.definition import load
from rollick.core.draws import parse_dice
from rollick.core.errors import BadInput, IllegalMove
from rollick.core.events import Event
from rollick.core.game import Game
from rollick.core.question import Question, ask
from rollick.core.setup import BOT_PREFIX
from rollick.core.state import Move, Need, State
from rollick.core.text import counted, listed, plain, printable
from rollick.terminal.choices import (
    COMMANDS,
    NO,
    YES,
    Choice,
    find,
    move_meant,
    not_a_choice,
    numbered,
    warnings_of,
)
from rollick.terminal.dialogue import Dialogue, hanging
from rollick.terminal.display import LiveDisplay, Picture, Prompt, Transcript
from rollick.terminal.drawing import Lines, in_columns
from rollick.terminal.output import progress_bar
from rollick.terminal.plain_table import plain_table, result, sentences
from rollick.terminal.requests import CallTime, Quit, ShowAnswer, Skip, TakeBack
from rollick.terminal.setup_form import SetupForm
from rollick.terminal.ticking import time_left

__all__ = ["Choice", "Quit", "Screen", "TakeBack", "screen_for"]

T = TypeVar("T")

_MANY, _SAMPLE = 20, 8  # of more choices than the first, only so many are listed unasked
_KEYS = (
    "u  undo your last decision, unless a roll or a card has followed it",
    "h  a hint",
    "coach  a hint at every decision; again to stop",
    "l  look back over what has happened",
    "v  view the whole table",
    "q  quit; the game is saved, and 'rollick resume' continues it",
)
_TIME_KEY = "time  call time, if everyone agrees: this round is the last"
_PUZZLE_KEYS = (
    "h  show the answer",
    "skip  leave this puzzle for another time",
    "v  view the whole table",
    "q  quit",
)


class Screen:
    """It plays any game as it is. A game's own screen overrides what it can do better."""

    redrawn: ClassVar[bool] = True  # whether a terminal keeps the picture on top, redrawn
    own_keys: tuple[str, ...] = ()  # for the help page
    reminder: str = ""  # of those keys, beside the prompt
    looking_keys: ClassVar[tuple[str, ...]] = ()  # those of them that change nothing
    asked_rules: ClassVar[tuple[str, ...]] = ()  # those that `interview` asks for
    types_dice: ClassVar[bool] = False  # unless the options have the program roll

    def __init__(self, game: Game, dialogue: Dialogue) -> None:
        self.game = game
        self.definition = catalog.definition(game.setup.game)
        self.dialogue = dialogue
        self.display = Transcript(dialogue)
        self.can_undo: Callable[[], bool] = lambda: False
        self.own_dice = False  # in this sitting
        self.coaches = False  # whether each decision has its hint, unasked
        self.is_puzzle = False  # then only the seat to move is asked, and its move is not made
        self.bots: Mapping[int, BuiltInBot] = {}  # by seat
        self.clock = Clock(game)
        # While a bot's move waits for its draw: the state before it, if a person could step in.
        self.before_roll: State | None = None
        self._seen: State | None = None
        self.draft_hints: Callable[[], list[str]] | None = None  # while a move is being composed
        self._turns_told = game.state.turns

    @classmethod
    def interview(cls, form: SetupForm, dialogue: Dialogue) -> None:
        """Ask for whatever the options leave open."""
        if form.players is None:
            seats, bot = catalog.definition(form.game).seats, catalog.usual_bot(form.game)
            dialogue.say(f"For a bot, enter {BOT_PREFIX}{bot} as the name.")
            form.ask_players(dialogue, f"Number of Players ({seats[0]}-{seats[-1]}):")

    def picture(self, width: int, height: int) -> Lines:
        """The table, to fit that room."""
        return plain_table(self.definition.title, self.game.state)

    def position(self, width: int, height: int) -> Lines:
        """The table in full, however tall."""
        return self.picture(width, height)

    def how_to_play(self) -> str:
        """For the help page. A game whose rules can be changed gives those in play."""
        return self.definition.guide_text()

    def open(self) -> None:
        """Play begins, or resumes."""
        if (solver := self.definition.solver) and not (self.game.over or self.is_puzzle):
            task = f"Solving {catalog.title(self.game.setup)} for the bots, this once"
            with progress_bar(task) as progress:
                for bot in {seat.bot for seat in self.game.setup.players} & {*self.definition.bots}:
                    solver.prepare(self.game.state, bot, progress)
        if self.redrawn and self.dialogue.live:
            seats, safe_keys = self.game.setup.players, (*COMMANDS, *self.looking_keys)
            self.display = LiveDisplay(self.dialogue, self.picture, seats, safe_keys)
        self.display.status = self.time_status

    def open_puzzle(self) -> None:
        """In place of `open`: the position is shown, to be decided on."""
        self.is_puzzle = True
        Screen.open(self)
        self.display.status = lambda: ""
        if not self.display.redraws and type(self).decide is not Screen.decide:  # which draws it
            self.dialogue.say("")
            self.display.look(self.position)

    def tell(self, events: list[Event]) -> None:
        """What a move or a draw brought about."""
        state = self.game.state
        for sentence in sentences(state, self.game.history[-1], events):
            self.display.tell(sentence)
        if state.turns != self._turns_told:
            self._turns_told = state.turns
            self.display.part()
        if state.over:
            self.display.tell(result(state), fresh=True)

    def tell_remark(self, seat: int, remark: str) -> None:
        """What a bot says for itself."""
        self.display.tell(self.said(seat, remark))

    def said(self, seat: int, words: str) -> str:
        return f'{self.game.setup.names[seat]}: "{words}"'

    def time_status(self) -> str:
        """The clock, in a game that has one. A transcript has it only to the minute."""
        state, left = self.game.state, self.clock.left
        if state.over or (left is None and not state.time_called):
            return ""
        if state.time_called or not left:
            return f"Time is {'called' if state.time_called else 'up'}: this round is the last."
        return f"Time left: {time_left(left, exact=self.display.redraws)}"

    def rewound(self) -> None:
        self.display.tell("The last decision is taken back.", fresh=True)

    def forced(self) -> Move | None:
        """The move to make unasked, when a person has nothing to decide."""
        # Under a picture it waits for Enter, or a game of pure luck would be over unseen.
        return None if self.display.redraws and not self.own_dice else self.only_move()

    def decide(self) -> Move:
        """Ask the person to move for a legal move."""
        question = self.question()
        choices = numbered(question.options)
        if not self.display.redraws:
            self.display.look(self.picture)
        while True:
            move = self._choose(f"{self.name}: {question.prompt}", choices)
            if move is None:
                self.display.look(lambda width, _: in_columns(_labels(choices), width))
            elif all(self.confirm(choice) for choice in choices if choice.value == move):
                return move

    def ask_dice(self, need: Need) -> tuple[int, ...]:
        """Ask what the real dice show."""
        what = counted(need.count, need.kind) if need.count > 1 else need.kind
        prompt = Prompt([f"{self.name}, enter your {what}:"])
        return self.ask(prompt, lambda answer: parse_dice(answer, need))

    def offer_undo(self) -> None:
        """A bot is about to roll, after which nothing can be taken back."""
        line = f"Press Enter for {self.name} to roll{', or u to undo' * self.can_undo()}."
        answer = self.ask(Prompt([line], self.meanwhile()), str)
        if answer.strip() and not self.dialogue.live:
            self.dialogue.typed_ahead = answer  # a piped game need not answer this question

    def meanwhile(self) -> list[str]:
        """What else can be typed before a bot rolls."""
        return []

    def waits_for_roll(self) -> bool:
        """Whether to wait before a bot rolls, even with nothing to undo."""
        return False

    def call_time(self) -> None:
        """Raises CallTime if the table agrees."""
        state = self.game.state
        if refusal := calling_refusal(self.game):
            raise BadInput(refusal)
        seats = range(len(state.names))
        people = [state.names[s] for s in seats if self.is_person(s) and not self.is_out(s)]
        question = f"Do {listed(people)} agree?" if len(people) > 1 else "Call time?"
        if self.is_sure(f"Round {state.round} would be the last, with no undo. {question}"):
            raise CallTime

    def is_sure(self, question: str) -> bool:
        """For what is grave: neither Enter nor a number says yes."""
        no = Choice("n", "No, play on", False, (*NO, "0"))
        return self.pick([question], [Choice("y", "Yes", True, YES), no], usual=no)

    def close(self) -> None:
        """Play ends, or stops."""
        self.display.close()

    def is_out(self, seat: int) -> bool:
        return False

    def command(self, word: str) -> bool:
        """Act on a key that works at every question. False if `word` is none."""
        if self.is_puzzle and word in ("skip", "next"):
            raise Skip
        if word in ("time", "call time") and self._may_call_time():
            self.call_time()
            return True
        if word == "coach" and self.definition.coach and not self.is_puzzle:
            self.coaches = not self.coaches
            self.display.note(f"The coach is {'on' if self.coaches else 'off'}.")
            self.coach()
            return True
        match COMMANDS.get(word):
            case "hint" if self.is_puzzle:
                raise ShowAnswer
            case "undo" if self.is_puzzle:
                raise BadInput("There is nothing to undo: a puzzle's moves are only tried.")
            case "undo" if not self.can_undo():
                last = next((step for step in reversed(self.game.history) if not step.move), None)
                what = "a call of time" if last and last.call_time else "a roll or a card"
                raise BadInput(f"There is nothing to undo: {what} is never taken back.")
            case "quit":
                raise Quit
            case "undo":
                raise TakeBack
            case "hint":
                self.hint()
            case "help":
                self.display.look(self._help)
            case "log":
                self.display.history()
            case "view":
                self.display.look(self.position)
        return word in COMMANDS

    @property
    def asked(self) -> State:
        """The game's state, or a waiting person's sight of it while they act out of turn."""
        return self._seen or self.game.state

    @contextmanager
    def asking(self, state: State) -> Iterator[None]:
        before, self._seen = self._seen, state
        try:
            yield
        finally:
            self._seen = before

    @property
    def name(self) -> str:
        """Of the seat that is asked."""
        return self.game.setup.names[self.asked.to_move]

    def question(self) -> Question:
        return ask(self.definition, self.asked)

    def only_move(self) -> Move | None:
        moves = self.game.moves()
        return moves[0] if len(moves) == 1 else None

    def is_person(self, seat: int) -> bool:
        return self.game.setup.players[seat].bot is None

    def coach(self) -> None:
        """The hint that comes unasked, if the coach is on. Under a picture it is short."""
        if self.coaches and (self.draft_hints or not (self._seen or self.game.state.need)):
            self.hint(most=2 if self.display.redraws else None)

    def hint(self, most: int | None = None) -> None:
        from rollick.coaching.hints import hints  # it brings in the solvers

        if self.draft_hints:
            sentences = self.draft_hints()
        elif self._seen:
            raise BadInput("The coach advises only the player whose move it is.")
        else:
            with progress_bar("Working out the odds") as progress:
                sentences = hints(self.game, progress, most)
        paragraphs = [" ".join(sentences)] if self.display.redraws else sentences
        self.display.note(*(f"Coach: {paragraph}" for paragraph in paragraphs), style="green")

    def ask(self, prompt: Prompt, read: Callable[[str], T]) -> T:
        """What `read` makes of the answer. If it refuses, its reason and the question follow."""
        undo = "u undo · " if self.can_undo() else ""
        hint = "h hint · " if self.definition.coach else ""
        hint = "h answer · skip · " if self.is_puzzle else hint
        prompt = replace(prompt, keys=f"{undo}{self.reminder}{hint}? help · q quit ")
        while True:
            try:
                answer = self.display.read(prompt)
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

        shown = self._marked(choices, usual)
        return self.ask(Prompt([*warnings_of(choices), *lines], shown, page), read)

    def confirm(self, choice: Choice[Move]) -> bool:
        """Whether a choice stands once its warning is read, if it has one. Enter goes back."""
        if choice.warning is None:
            return True
        back = Choice("0", "Back", False, NO)
        return self.pick([choice.warning], [Choice("1", choice.label, True, YES), back], usual=back)

    def checked(self, value: T) -> T:
        """`value`, unless it is a move that the rules refuse."""
        if isinstance(value, Move) and (refusal := self.asked.refusal(value)):
            raise IllegalMove(refusal)
        return value

    def _may_call_time(self) -> bool:
        return not self.is_puzzle and self.game.state.time_refusal() is None

    def _choose(self, line: str, choices: Sequence[Choice[Move]]) -> Move | None:
        """A legal move, or None to see all the choices."""
        only = self.only_move()
        usual = next((choice for choice in choices if choice.value == only), None)
        many = len(choices) > _MANY
        shown = self._marked(choices[:_SAMPLE] if many else choices, usual)
        shown += [f"+: see all {len(choices):,}"] * many

        def read(answer: str) -> Move | None:
            if many and plain(answer) == "+":
                return None
            if usual is not None and not plain(answer):
                return self.checked(usual.value)
            return self.checked(move_meant(answer, choices, self.game.state))

        return self.ask(Prompt([line], shown), read)

    def _marked(self, choices: Sequence[Choice[T]], usual: Choice[T] | None) -> list[str]:
        marked = usual if self.display.redraws else None
        return [f"{choice}{' (Enter)' * (choice is marked)}" for choice in choices]

    def _help(self, width: int, height: int) -> Lines:
        rules = self.how_to_play().splitlines()
        shared = _PUZZLE_KEYS if self.is_puzzle else (*[_TIME_KEY] * self._may_call_time(), *_KEYS)
        keys = [
            Text(line) for key in (*self.own_keys, *shared) for line in hanging(f"  {key}", width)
        ]
        return [Text("Keys", "bold"), *keys, Text(), Text("How to play", "bold"), *map(Text, rules)]


def screen_for(game: str) -> type[Screen]:
    screen: type[Screen] = load(catalog.definition(game).terminal) or Screen
    return screen


def _labels(choices: Sequence[Choice[Move]]) -> Lines:
    return [Text(printable(str(choice))) for choice in choices]
