"""Games that other packages install. Whatever is wrong with one becomes a notice."""

import re
import sys
from collections.abc import Callable, Collection, Mapping
from contextlib import redirect_stdout, suppress
from dataclasses import fields, replace
from functools import partial
from importlib.metadata import EntryPoint
from random import Random
from types import ModuleType
from typing import Any, NamedTuple, TypeVar

from rollick.core.bots import Bot, BuiltInBot, RandomBot, RelayBot
from rollick.core.definition import BotMaker, Command, Definition, FileKind, Part, load
from rollick.core.errors import BadInput
from rollick.core.rules import Rule, settle_rules
from rollick.core.setup import Setup, seats_for
from rollick.core.state import Move, State
from rollick.core.text import printable, quoted
from rollick.packages import offers

T = TypeVar("T")

_NAME = re.compile(r"[^\W_][\w.-]{0,39}")  # it goes in commands, file names and addresses
_LONGEST_REASON = 300


class Installed(NamedTuple):
    """What became of the packages that offer one name."""

    definition: Definition | None
    package: str  # that the definition is from
    notices: list[str]


class Unusable(Exception):
    """Its message says why, as a clause."""


_settled: dict[str, Installed] = {}


def installed(name: str, bundled: Collection[str]) -> Installed:
    """The game of that name, from the first package in which it works."""
    if name in _settled:
        return _settled[name]
    found = _first_working(name, bundled)
    # A package that imports `rollick.envs` is asked for its game before it has made it.
    if not found.notices or not any(map(_is_being_imported, offers()[name].values())):
        _settled[name] = found
    return found


def _is_being_imported(entry: EntryPoint | None) -> bool:
    package = entry and re.split("[.:]", entry.value)[0]
    return any(
        getattr(getattr(module, "__spec__", None), "_initializing", False)
        for name, module in list(sys.modules.items())
        if name.partition(".")[0] == package
    )


def _first_working(name: str, bundled: Collection[str]) -> Installed:
    found = Installed(None, "", [])
    for package, entry in offers()[name].items():
        game = f"game {quoted(name)}" if name else "game"
        subject = f"The {game} of the package {printable(package)}"
        try:
            if entry is None:
                raise Unusable("its entry points cannot be read")
            if name.lower() in bundled:
                raise Unusable("Rollick has a game of that name")
            if found.definition:
                raise Unusable(f"the package {found.package} has a game of that name")
            definition, lacks = admitted(_run(entry.load, "loading it"))
            if definition.name != name:
                raise Unusable(f"its Definition has another name, {quoted(definition.name)}")
        except Unusable as reason:
            found.notices.append(f"{subject} is left out: {reason}.")
        else:
            found.notices.extend(f"{subject} goes without its {lack}." for lack in lacks)
            found = Installed(definition, printable(package), found.notices)
    return found


def _run(code: Callable[[], T], doing: str) -> T:
    """Run a package's code. What it prints must not end up in a command's JSON."""
    try:
        with redirect_stdout(sys.stderr):
            return code()
    except (KeyboardInterrupt, Unusable):
        raise
    except BaseException as error:
        what = f"{type(error).__name__}: {error}"[:_LONGEST_REASON].rstrip(".: ")
        raise Unusable(f"{doing} raised {printable(what)}") from error


def admitted(game: object) -> tuple[Definition, list[str]]:
    """The definition as it will be played, and each part that it goes without, with the reason."""
    if not isinstance(game, Definition):
        raise Unusable(f"it must be a Definition, and is of type {type(game).__name__}")
    if fault := _run(partial(_faulty_field, game), "reading it"):
        raise Unusable(fault)
    _run(partial(_try_start, game), "starting it")
    return _with_working_parts(_with_bots(game))


def _faulty_field(game: Definition) -> str | None:
    """What is wrong with the first field that makes no sense."""
    seats, version = game.seats, game.rules_version
    wanted = {
        "name must be one word of letters, digits and hyphens, 40 at most": _is_name(game.name),
        "title must be a line of text": _is_line(game.title) and game.title.strip(),
        "summary must be a line of text": _is_line(game.summary),
        "how_to_play must be text": isinstance(game.guide_text(), str),
        "seats must be a rising range from 1 or more, such as range(2, 5)": (
            isinstance(seats, range) and seats and 1 <= seats[0] <= seats[-1]
        ),
        "rules must be a tuple of Rules": (
            isinstance(game.rules, tuple | list) and all(isinstance(r, Rule) for r in game.rules)
        ),
        "start must be a function": callable(game.start),
        "bots must map one-word names to classes": _is_table(game.bots, callable),
        "rules_version must be a whole number from 1": type(version) is int and version >= 1,
        "encoding_version must be a whole number": type(game.encoding_version) is int,
        "read_board, parse_board and players_left must be functions": all(
            each is None or callable(each)
            for each in (game.read_board, game.parse_board, game.players_left)
        ),
        "files must be a tuple of FileKinds": all(isinstance(f, FileKind) for f in game.files),
        "commands must map one-word names to Commands": _is_table(
            game.commands, lambda each: isinstance(each, Command) and _is_line(each.summary)
        ),
    }
    return next((f"its {demand}" for demand, is_met in wanted.items() if not is_met), None)


def _is_name(name: object) -> bool:
    return isinstance(name, str) and bool(_NAME.fullmatch(name))


def _is_line(text: object) -> bool:
    return isinstance(text, str) and printable(text) == text


def _is_table(table: object, fits: Callable[[object], bool]) -> bool:
    return isinstance(table, Mapping) and all(_is_name(k) and fits(v) for k, v in table.items())


def trial_setup(game: Definition, seats: int, rules: Mapping[str, object]) -> Setup:
    """A setup for a game that the catalog need not know."""
    defaults = {rule.key: rule.default for rule in game.rules}  # so that they are checked too
    return Setup(
        game=game.name,
        rules_version=game.rules_version,
        rules=settle_rules(game.rules, {**defaults, **rules}),
        players=seats_for(f"Player {seat + 1}" for seat in range(seats)),
        board=game.read_board(None) if game.read_board else None,
    )


def _try_start(game: Definition) -> None:
    setup = trial_setup(game, game.seats[0], {})
    with suppress(BadInput):  # it may want other rules, or a position
        if not isinstance(game.start(setup), State):
            raise Unusable("its start must return a State")


def _with_working_parts(game: Definition) -> tuple[Definition, list[str]]:
    """A game can be played without any of its optional parts."""
    lacks = []

    def works(what: str, part: Part) -> bool:
        try:
            if not _fits(what, _run(partial(load, part), "loading it")):
                raise Unusable(f"{quoted(part)} is the wrong kind of thing")
        except Unusable as reason:
            lacks.append(f"{what}: {reason}")
            return False
        return True

    parts = {f.name: getattr(game, f.name) for f in fields(Definition) if f.type is Part}
    dropped: dict[str, Any] = {
        key: None for key, part in parts.items() if part is not None and not works(key, part)
    }
    commands = {key: c for key, c in game.commands.items() if works(f"command {key}", c.run)}
    return replace(game, commands=commands, **dropped), lacks


def _fits(what: str, part: object) -> bool:
    """A front end is imported only for a game that has imported it already, or should have."""
    if what == "terminal":
        return isinstance(part, type) and issubclass(part, load("rollick.kit:Screen"))
    if what == "web":
        return isinstance(part, load("rollick.kit:WebTable"))
    return callable(part) or isinstance(part, ModuleType)


def _with_bots(game: Definition) -> Definition:
    """Every game needs one, to simulate and to stand in for someone who has left."""
    bots: dict[str, BotMaker] = {name: partial(_seated, make) for name, make in game.bots.items()}
    return replace(game, bots=bots or {"random": RandomBot})


def _seated(make: BotMaker, generator: Random) -> BuiltInBot:
    return RelayBot(generator, _AnyBot(make(generator)).choose)


class _AnyBot:
    """Like a user's bot, a package's need inherit from nothing, and may answer in notation."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    def choose(self, state: State) -> Move:
        move = self.bot.choose(state)
        return move if isinstance(move, Move) else state.parse(move)
