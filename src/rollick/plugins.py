"""Games that other packages install. Whatever is wrong with one becomes a notice."""

import re
import sys
from collections.abc import Callable, Collection, Mapping
from contextlib import redirect_stdout, suppress
from dataclasses import fields, replace
from functools import cache, partial
from importlib.metadata import EntryPoint, distributions
from random import Random
from typing import Any, NamedTuple, TypeVar

from rollick.core.bots import Bot, BuiltInBot, RandomBot, RelayBot
from rollick.core.definition import BotMaker, Command, Definition, Part, load
from rollick.core.errors import BadInput
from rollick.core.rules import Rule, settle_rules
from rollick.core.setup import Setup, seats_for
from rollick.core.state import Move, State
from rollick.core.text import printable, quoted

T = TypeVar("T")

ENTRY_POINTS = "rollick.games"
_NAME = re.compile(r"[^\W_][\w.-]{0,39}")  # it goes in commands, file names and addresses
_LONGEST_REASON = 300


class Installed(NamedTuple):
    """What became of the packages that offer one name."""

    definition: Definition | None
    package: str  # that the definition is from
    notices: list[str]


class _Unusable(Exception):
    """Its message says why, as a clause."""


@cache
def offers() -> dict[str, dict[str, EntryPoint | None]]:
    """Each name, in order, with the packages that offer it. No package's code is run."""
    found: dict[str, dict[str, EntryPoint | None]] = {}
    for package in distributions():
        try:
            for entry in package.entry_points.select(group=ENTRY_POINTS):
                found.setdefault(entry.name, {}).setdefault(str(package.name), entry)
        except Exception:  # `entry_points()` would fail for all packages, over one's bad file
            with suppress(Exception):
                if ENTRY_POINTS in (package.read_text("entry_points.txt") or ""):
                    found.setdefault("", {})[str(package.name)] = None
    return {name: dict(sorted(found[name].items())) for name in sorted(found)}


@cache
def installed(name: str, bundled: Collection[str]) -> Installed:
    """The game of that name, from the first package in which it works."""
    found = Installed(None, "", [])
    for package, entry in offers()[name].items():
        game = f"game {quoted(name)}" if name else "game"
        subject = f"The {game} of the package {printable(package)}"
        try:
            if entry is None:
                raise _Unusable("its entry points cannot be read")
            if name.lower() in bundled:
                raise _Unusable("Rollick has a game of that name")
            if found.definition:
                raise _Unusable(f"the package {found.package} has a game of that name")
            definition = _checked(name, _run(entry.load, "loading it"))
        except _Unusable as reason:
            found.notices.append(f"{subject} is left out: {reason}.")
        else:
            definition, lacks = _with_working_parts(definition)
            found.notices.extend(f"{subject} goes without its {lack}." for lack in lacks)
            found = Installed(_with_bots(definition), printable(package), found.notices)
    return found


def _run(code: Callable[[], T], deed: str) -> T:
    """Run a package's code. What it prints must not end up in a command's JSON."""
    try:
        with redirect_stdout(sys.stderr):
            return code()
    except (KeyboardInterrupt, _Unusable):
        raise
    except BaseException as error:
        what = f"{type(error).__name__}: {error}"[:_LONGEST_REASON].rstrip(".: ")
        raise _Unusable(f"{deed} raised {printable(what)}") from error


def _checked(name: str, game: object) -> Definition:
    if not isinstance(game, Definition):
        raise _Unusable(f"its entry point must be a Definition, and is a {type(game).__name__}")
    if game.name != name:
        raise _Unusable(f"its Definition has another name, {quoted(game.name)}")
    if fault := _run(partial(faulty_field, game), "reading it"):
        raise _Unusable(fault)
    _run(partial(_try_start, game), "starting it")
    return game


def faulty_field(game: Definition) -> str | None:
    """What is wrong with the first field that makes no sense."""
    seats, version = game.seats, game.rules_version
    wanted = {
        "name must be one word of letters, digits and hyphens, 40 at most": _is_name(game.name),
        "title must be a line of text": _is_line(game.title) and game.title.strip(),
        "summary must be a line of text": _is_line(game.summary),
        "how_to_play must be text": isinstance(game.how_to_play, str),
        "seats must be a rising range from 1 or more, such as range(2, 5)": (
            isinstance(seats, range) and seats and 1 <= seats[0] <= seats[-1]
        ),
        "rules must be a tuple of Rules": (
            isinstance(game.rules, tuple | list) and all(isinstance(r, Rule) for r in game.rules)
        ),
        "start must be a function": callable(game.start),
        "bots must map one-word names to classes": _is_table(game.bots, callable),
        "rules_version must be a whole number from 1": type(version) is int and version >= 1,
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


def _try_start(game: Definition) -> None:
    setup = Setup(
        game=game.name,
        rules_version=game.rules_version,
        rules=settle_rules(game.rules, {rule.key: rule.default for rule in game.rules}),
        players=seats_for(f"Player {seat + 1}" for seat in range(game.seats[0])),
        board=game.read_board(None) if game.read_board else None,
    )
    with suppress(BadInput):  # it may want other rules, or a position
        if not isinstance(game.start(setup), State):
            raise _Unusable("its start must return a State")


def _with_working_parts(game: Definition) -> tuple[Definition, list[str]]:
    """A game can be played without any of its optional parts."""
    lacks = []

    def works(what: str, part: Part) -> bool:
        try:
            found = _run(partial(load, part), "loading it")
            if isinstance(found, str | int | float | tuple | list | dict):
                raise _Unusable(f"{quoted(part)} is not one")
        except _Unusable as reason:
            lacks.append(f"{what}: {reason}")
            return False
        return True

    parts = {f.name: getattr(game, f.name) for f in fields(Definition) if f.type is Part}
    dropped: dict[str, Any] = {
        key: None
        for key, part in parts.items()
        if part is not None and not works(f"{key} part", part)
    }
    commands = {key: c for key, c in game.commands.items() if works(f"command {key}", c.run)}
    return replace(game, commands=commands, **dropped), lacks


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
