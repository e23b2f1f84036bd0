"""A game's one manifest: all that the rest of Rollick knows of it."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from typing import Any

from msgspec import Struct

from rollick.core.bots import BuiltInBot
from rollick.core.progress import Progress
from rollick.core.rules import Rule, RuleValue
from rollick.core.setup import Setup
from rollick.core.state import State

BotMaker = Callable[[Random], BuiltInBot]
# The thing itself, or its address, `package.module:name`, so that it is imported on first use.
Part = object


def load(part: Part) -> Any:
    if not isinstance(part, str):
        return part
    # A server asks several times for each move, and `resolve_name` is slow.
    module, _, name = part.partition(":")
    return getattr(sys.modules.get(module), name, None) or resolve_name(part)


class Command(Struct, frozen=True):
    summary: str
    run: Part  # a function, or a Typer app of subcommands


class FileKind(Struct, frozen=True):
    """A file that people write for a game, and that `--output` should not replace by mistake."""

    name: str  # as in `a board`
    keys: tuple[str, ...] = ()  # any of which marks a TOML file as one
    test: Part = None  # from a file's opening bytes: whether it was meant as one


class BundledBoard(Struct, frozen=True):
    """A board that comes with a game, beside its standard one."""

    title: str
    data: Callable[[], dict[str, Any]]
    summary: str = ""  # for menus, if it has a short name of its own


class BoardKind(Struct, frozen=True):
    """What a game calls the file that it is played on."""

    word: str = "board"  # in messages, and as its flag and keyword
    standard: str = "Standard board"
    files: str = ""  # a line on what may be uploaded
    usual_file: str = "board.txt"  # which the menu offers, if the folder has it


class Variant(Struct, frozen=True):
    """The game that a board makes, where it goes by the board's name."""

    title: str
    summary: str
    how_to_play: Callable[[], str]
    fixed_rules: Mapping[str, RuleValue] = {}  # those that can have no other value on it
    why_fixed: str = ""


class Solver(Struct, frozen=True):
    """For a game with tables that are worked out once, and then kept in the cache folder."""

    # Loads or solves what the bot of that name needs, or with None the coach. It reports progress
    # only if it solves, and then at once.
    prepare: Callable[[Any, str | None, Progress | None], None]
    is_long: Callable[[Any], bool]  # from the state: whether it takes more than a few seconds


@dataclass(frozen=True, kw_only=True)
class Definition:
    name: str
    title: str
    summary: str  # one line, for menus
    # Plain paragraphs, one to a line; or a function that writes them, if that is slow.
    how_to_play: str | Callable[[], str]
    seats: range
    rules: tuple[Rule, ...]
    # Raises BadInput on an impossible position, or a rule that cannot apply to the board.
    start: Callable[[Setup], State]
    bots: Mapping[str, BotMaker]
    # A board file, or with None the bundled board, as the plain data that a record holds.
    # It gives None for a standard board that records need not hold.
    read_board: Callable[[Path | None], dict[str, Any] | None] | None = None
    # The same from a file's content and its name, for an upload.
    parse_board: Callable[[bytes, str], dict[str, Any]] | None = None
    # From a board's data: the rules that it is played by, unless the players say otherwise.
    board_rules: Callable[[dict[str, Any]], Mapping[str, RuleValue]] | None = None
    # By name: those that a room may choose.
    boards: Mapping[str, BundledBoard] = field(default_factory=dict)
    board_kind: BoardKind = field(default_factory=BoardKind)
    variant: Callable[[dict[str, Any]], Variant] | None = None  # from a board's data
    solver: Solver | None = None
    # Raised when a change to the rules would make old records replay differently.
    rules_version: int = 1

    # Each of these may be left out.
    question: Part = None  # from the state: its `Question`
    lengths: Part = None  # from the number of seats: each `Length` on offer
    terminal: Part = None  # a subclass of `Screen`
    web: Part = None  # a `WebTable`
    notebook: Part = None  # from the state: its table as HTML, with users' text escaped
    coach: Part = None  # from the state and a `Progress`: sentences
    review: Part = None  # from the game, a `Progress` and a stand-in's moves: a `Review`
    grader: Part = None  # from the state, a legal move and a `Progress`: a `Verdict`
    chances: Part = None  # from the state and a `Progress`: `Chances`, or None if it has none
    # These two take a game, a `Progress`, and keywords, of which each `Flag` is a command's option.
    odds: Part = None  # of a new game: a `GameOdds`
    adviser: Part = None  # for the seat to move: plain data. Without it, `advise` asks the coach
    reports: Part = None  # a module with `odds_report`, `advice_report` or `review_report`
    # A subclass of `Encoding`. It needs the `rl` extra, so only making an environment may load it.
    encoding: str | type | None = None
    # Raised whenever an action or a feature changes its place or its meaning.
    encoding_version: int = 1
    # How many are still in, where players can be knocked out. The simulator notes the first to go.
    players_left: Callable[[Any], int] | None = None
    files: tuple[FileKind, ...] = ()
    commands: Mapping[str, Command] = field(default_factory=dict)
    # Those of its bots that the compiled engine speeds up. It compiles no installed game.
    compiled_bots: tuple[str, ...] = ()

    def guide_text(self) -> str:
        return self.how_to_play() if callable(self.how_to_play) else self.how_to_play
