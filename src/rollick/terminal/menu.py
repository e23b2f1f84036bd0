"""The menu that opens when no command is given: a game to start, or one to resume."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from itertools import islice
from pathlib import Path
from string import ascii_lowercase
from typing import Any, TypeVar, cast

from rollick import catalog
from rollick.core.definition import Definition
from rollick.core.errors import BadInput
from rollick.core.lengths import Length, lengths
from rollick.core.setup import BOT_PREFIX
from rollick.core.text import counted, plain
from rollick.storage.saves import saved_games
from rollick.terminal import launch
from rollick.terminal.choices import COMMANDS, NO, YES, Choice, find, not_a_choice
from rollick.terminal.dialogue import Dialogue, hanging
from rollick.terminal.output import warn
from rollick.terminal.records import summary
from rollick.terminal.screen import screen_for
from rollick.terminal.setup_form import SetupForm

T = TypeVar("T")

_LOOKED_AT, _OFFERED = 12, 4  # of the latest saves
_BOTS = {  # a new one goes last, so that no number changes its meaning
    "steady": "a sound club player",
    "expert": "a strong player",
    "random": "moves by chance",
    "master": "the strongest",
}
_TABLES = (  # whether there are bots, and whether people roll their own dice
    Choice("1", "People only", (False, False)),
    Choice("2", "People and bots", (True, False)),
    Choice("3", "Real dice, people only", (False, True)),
    Choice("4", "Real dice, people and bots", (True, True)),
)
_ALONE = (Choice("1", "Just me", (False, False)), Choice("2", "Me, with real dice", (False, True)))
_SIZES = 3  # of table, for which a length is given


class _Also(Enum):
    ORDER = auto()
    LENGTH = auto()
    PRACTICE = auto()


class _Quit(Exception):
    pass


def open_menu() -> None:
    with suppress(_Quit):
        _choose(Dialogue())


def _choose(dialogue: Dialogue) -> None:
    games = catalog.definitions()
    for notice in catalog.notices():
        warn(notice)
    choices: list[Choice[str | Path | _Also | None]] = [*_game_choices(games)]
    latest = list(islice(saved_games(catalog.read_record), _LOOKED_AT))
    unfinished = [save for save in latest if save.can_resume][:_OFFERED]
    for number, save in enumerate(unfinished, start=len(games) + 1):
        choices.append(Choice(str(number), f"Resume {summary(save)}", Path(save.file)))
    choices += [Choice("p", "Practise the mistakes of your saved games", _Also.PRACTICE)] * bool(
        latest
    )
    dialogue.say("Rollick: dice and board games", "")
    rolls = False
    while True:
        last = [_order_choice(rolls), Choice("q", "Quit", None)]
        chosen = _pick(dialogue, "What would you like to play?", [*choices, *last])
        if chosen is not _Also.ORDER:
            break
        rolls = not rolls
    if chosen is _Also.PRACTICE:
        from rollick.terminal.practice import practise  # it brings in the reviews

        practise()
    elif isinstance(chosen, Path):
        launch.resume(chosen, launch.Sitting())
    elif isinstance(chosen, str):
        form = SetupForm(chosen, None, {}, rolls_for_order=rolls)
        _offer_board(form, dialogue)
        with_bots = own_dice = False
        if screen_for(chosen).redrawn:  # the other games ask nobody's name
            with_bots, own_dice = _ask_for_table(form, dialogue)
        if with_bots:  # otherwise the game asks for its players in its own words
            _ask_who_plays(form, dialogue)
        launch.start(form, launch.Sitting(own_dice=own_dice))


def _game_choices(games: list[Definition]) -> list[Choice[Any]]:
    """A game's variants have its number and a letter."""
    rows = []
    for number, game in enumerate(games, start=1):
        rows.append((str(number), game.name, game.title, game.summary))
        lettered = zip(ascii_lowercase, catalog.named_variants(game).items(), strict=False)
        rows += [(f"{number}{x}", name, each.title, each.summary) for x, (name, each) in lettered]
    width = max(len(key + title) for key, _, title, _ in rows) + 1
    return [
        Choice(key, f"{title:<{width - len(key)}} {summary.rstrip('.')}", name)
        for key, name, title, summary in rows
    ]


def _order_choice(rolls: bool) -> Choice[Any]:
    return Choice("r", f"Roll for who starts (now {'on' if rolls else 'off'})", _Also.ORDER)


def _ask_for_table(form: SetupForm, dialogue: Dialogue) -> tuple[bool, bool]:
    """The length and the order are letters here, so that nobody has a further question to pass."""
    game = catalog.definition(form.game)
    if game.seats[-1] == 1:
        return _pick(dialogue, "Who is playing?", _ALONE)
    length = next(iter(lengths(game, game.seats[0])), None)
    while True:
        choices: list[Choice[Any]] = [*_TABLES, _order_choice(form.rolls_for_order)]
        if length:
            label = f"Length: play a shorter game, or to a time limit (now: {length.label})"
            choices.append(Choice("l", label, _Also.LENGTH))
        chosen = _pick(dialogue, "Who is playing?", choices)
        if chosen is _Also.ORDER:
            form.rolls_for_order = not form.rolls_for_order
        elif chosen is _Also.LENGTH:
            length = _ask_for_length(game, dialogue)
            form.rules |= length.rules
        else:
            return cast(tuple[bool, bool], chosen)


def _ask_for_length(game: Definition, dialogue: Dialogue) -> Length:
    """The seats are not yet known, so each length is given for a few sizes of table."""
    sizes = game.seats if len(game.seats) <= _SIZES else game.seats[::2][:_SIZES]
    rows = list(zip(*(lengths(game, seats) for seats in sizes), strict=True))
    cells = [["", *(counted(seats, "player") for seats in sizes)]]
    cells += [[row[0].label, *(length.typical for length in row)] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    head, *lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
    choices = [Choice[Length](str(n + 1), lines[n], row[0]) for n, row in enumerate(rows)]
    return _pick(dialogue, f"How long a game?\n   {head}", choices)


def _offer_board(form: SetupForm, dialogue: Dialogue) -> None:
    game = catalog.definition(form.game)
    file = Path(game.board_kind.usual_file)
    if game.read_board is None or form.game in catalog.SHORT_NAMES or not file.is_file():
        return
    try:
        board = game.read_board(file)
    except BadInput as error:
        dialogue.say(
            *str(error).splitlines(), f"So this game is on the usual {game.board_kind.word}."
        )
        return
    choices = [Choice("1", f"Yes, play on {file}", True, YES), Choice("2", "No", False, NO)]
    if _pick(dialogue, f"This folder has a {file}. Play on it?", choices):
        form.board = board


def _ask_who_plays(form: SetupForm, dialogue: Dialogue) -> None:
    game = catalog.definition(form.game)
    most = game.seats[-1]
    people = dialogue.ask_number(f"How many people (1-{most - 1})?", 1, most - 1, 1)
    players: list[str] = []
    for seat in range(people):
        players.append(dialogue.ask(f"Player {seat + 1} name:", partial(form.read_player, players)))
    count, left = min(seats - people for seats in game.seats if seats > people), most - people
    if left > count:
        question = f"How many bots ({count}-{left})?"
        count = dialogue.ask_number(question, count, left, count, game.seats.step)
    kinds = {kind: f"{kind}: {words}" for kind, words in _BOTS.items() if kind in game.bots}
    kinds |= {kind: kind for kind in game.bots if kind not in kinds}
    choices = [Choice(str(n), kinds[kind], kind) for n, kind in enumerate(kinds, 1)]
    form.players = players + [BOT_PREFIX + _pick(dialogue, "Which kind?", choices)] * count


def _pick(dialogue: Dialogue, question: str, choices: Sequence[Choice[T]]) -> T:
    def read(answer: str) -> T:
        if COMMANDS.get(plain(answer).lower()) == "quit":
            raise _Quit
        by_value = (choice for choice in choices if choice.value == plain(answer).lower())
        chosen = next(by_value, None) or find(answer, choices)
        if chosen is None:
            raise not_a_choice(answer, choices)
        return chosen.value

    lines = [str(choice) for choice in choices]
    if dialogue.live:
        lines = [part for line in lines for part in hanging(line, shutil.get_terminal_size()[0])]
    return dialogue.ask("\n".join([question, *lines]), read)
