"""`rollick.board_report`, and what it shares with the command."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from rollick.catalog import FilePath, check_seat_count
from rollick.core.document import Document, with_attributes
from rollick.core.errors import BadInput
from rollick.core.files import read_bytes, rough_text, shown
from rollick.core.rules import rule_key, spell
from rollick.core.text import listed, quoted
from rollick.games.monopoly.boards import parse_board
from rollick.games.monopoly.rules.board import Board
from rollick.games.monopoly.workshop.commands.designs import (
    DEFAULT_BOARD,
    board_named,
    bundled,
    given_rules,
)
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.report import report
from rollick.games.monopoly.workshop.terminal import report_blocks
from rollick.games.monopoly.workshop.trials import Trials
from rollick.simulation import Workers
from rollick.simulation.plan import Players, sources_of
from rollick.simulation.user_bots import BotSource
from rollick.terminal.reports.blocks import Blocks


class BoardReport(Document):
    _main_tables = ("cells",)

    def _blocks(self) -> Blocks:
        return report_blocks(vars(self)["_found"])

    def _repr_html_(self) -> str:
        from rollick.games.monopoly.workshop.notebook import report_html

        return report_html(vars(self)["_found"])

    def _gist(self) -> str:
        return f"{self.name}. {self.verdict}"


def board_report(
    board: FilePath = DEFAULT_BOARD,
    *,
    rules: Mapping[str, object] | None = None,
    against: FilePath | None = None,
    against_rules: Mapping[str, object] | None = None,
    players: int | Players | None = None,
    games: int | None = None,
    seed: int = 1,
    workers: int | None = None,
) -> BoardReport:
    """Whether a board makes a good game: what `rollick board report --json` prints.

    `board` is a file, or a bundled board's name. `players` is how many `steady` bots play, or the
    bots themselves, as in `simulate`. `against` and `against_rules` are what to compare with.
    """
    other_name = None if against is None else _named(against)
    design, other, label = designs_named(
        board_named(_named(board)), rules or {}, other_name, against_rules or {}
    )
    count, bots = (
        seated(design, players, None) if isinstance(players, int) else seated(design, None, players)
    )
    with Workers(workers) as pool:
        trials = Trials(count, seed=seed, workers=pool, bots=bots)
        trials = trials if games is None else replace(trials, games=games, turns=None)
        found = report(design, trials, other, label)
    document = BoardReport(**with_attributes(found.as_data()))
    vars(document)["_found"] = found
    return document


def designs_named(
    board: Board, rules: Mapping[str, object], against: str | None, changes: Mapping[str, object]
) -> tuple[Design, Design | None, str]:
    """The design, any to compare with, which keeps whatever it does not change, and its label."""
    design = Design.of(board, rules)
    if not against and not changes:
        return design, None, ""
    other_board = _board_in(against) if against else None
    filed = given_rules(board, None, Path(against)) if against and other_board is None else {}
    changed = filed | {rule_key(key): value for key, value in changes.items()}
    other = Design.of(other_board or board, {**rules, **changed})
    names = [f"{key}={spell(other.rules[key])}" for key in changed]
    if against and (other_board or not names):
        names.insert(0, shown(Path(against).name))
    return design, other, listed(names)


def seated(
    design: Design, count: int | None, players: Players | None
) -> tuple[int, tuple[BotSource, ...]]:
    """How many play, and each one's bot if any is named. A single bot takes every seat."""
    bots = sources_of(design.game, players)
    if count is None:
        count = len(bots) if len(bots) > 1 else Trials.players
    check_seat_count(design.game, count)
    if len(bots) == 1:
        bots += [replace(bots[0], name=None)] * (count - 1)
    if bots and len(bots) != count:
        raise BadInput(f"Name a bot for each of the {count} players, or one, not {len(bots)}.")
    return count, tuple(bots)


def _named(board: object) -> str:
    if not isinstance(board, str | os.PathLike):
        raise BadInput(f"A board is a file, or a name such as 'monopoly', not {quoted(board)}.")
    return str(os.fspath(board))


def _board_in(name: str) -> Board | None:
    """None if the file holds rules. A rules file has settings only, and a board has cells."""
    if board := bundled(name):
        return board
    content = read_bytes(Path(name))
    if Path(name).suffix.lower() not in (".xlsx", ".ods", ".csv", ".json"):
        lines = re.findall(r"(?m)^\s*([^#\s].*)", rough_text(content))
        is_toml = name.lower().endswith(".toml") or all("=" in x or x[0] == "[" for x in lines)
        if is_toml and not any(re.match(r"[\[\"']*cells\b", line) for line in lines):
            return None
    return parse_board(content, name)
