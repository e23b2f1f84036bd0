"""The options that mean the same in every command, and reading what they name."""

import json
import os
from pathlib import Path
from typing import Annotated, Any, TypedDict

import typer

from rollick import catalog
from rollick.core.draws import parse_numbers
from rollick.core.errors import BadInput
from rollick.core.files import parse_json, parse_toml, read_text, shown
from rollick.core.rules import rule_key, settle_rules
from rollick.core.text import listed, plain, quoted, suggestion
from rollick.terminal.output import warn


def option(name: str, metavar: str | None, help: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help, show_default=False)


def game_or_file(typed: str) -> str | Path:
    """A file that is there outranks a game. Raises BadInput for a word that is neither."""
    if os.path.isfile(typed):  # noqa: PTH113 (Path.is_file may raise)
        return Path(typed)
    if typed.lower() in catalog.BUNDLED:
        return typed.lower()
    installed = [game.name for game in catalog.installed_definitions()]
    if typed in installed or catalog.notices(typed):
        return typed
    if os.path.lexists(typed) or Path(typed).suffix or Path(typed).name != typed:
        return Path(typed)
    hint = suggestion(typed, [*catalog.BUNDLED, *installed])
    raise BadInput(f"There is no game or file {quoted(typed)}. {hint}")


def _with_notices(typed: str) -> str:
    game = typed.lower() if typed.lower() in catalog.BUNDLED else typed
    if game not in catalog.BUNDLED:
        if Path(game).suffix and os.path.isfile(game):  # noqa: PTH113
            raise BadInput(
                f"{shown(Path(game))} is a file. Name the game, and give a board with --board or a"
                " scorecard with --scorecard. 'rollick resume FILE' continues a saved game."
            )
        catalog.definition(game)  # whose refusal would say the same
        for notice in catalog.notices(game):
            warn(notice)
    return game


GameName = Annotated[
    str,
    typer.Argument(
        metavar="GAME", help=f"{listed(catalog.BUNDLED, 'or')}.", callback=_with_notices
    ),
]
RecordFile = Annotated[
    Path | None,
    typer.Argument(metavar="[FILE|GAME]", help="A saved game. By default the latest, or GAME's."),
]
Players = Annotated[
    list[str] | None,
    option("--player", "NAME", "A name, or a bot: bot:steady, Al=bot:al.py. One for each seat."),
]
Rules = Annotated[
    list[str] | None,
    option("--rule", "KEY=VALUE", "Change a rule. Repeatable; 'rollick rules GAME' lists them."),
]
RulesFile = Annotated[Path | None, option("--rules-file", "FILE", "Read rules from TOML.")]
BoardFile = Annotated[
    Path | None, option("--board", "FILE", "A board of your own, or a bundled one by its name.")
]
ScorecardFile = Annotated[
    Path | None,
    option("--scorecard", "FILE", "A scorecard of your own, or a bundled one by its name."),
]
PositionFile = Annotated[
    Path | None, option("--position", "FILE", "A position to start from, in JSON or TOML.")
]
Seed = Annotated[int | None, option("--seed", "N", "The same seed gives the same result.")]
Draws = Annotated[
    str | None,
    option("--draws", '"3 4 2"', "Fixed chance: a number for each die, spin or card, in order."),
]
WorkerCount = Annotated[
    int | None, option("--workers", "N", "How many processes play. By default, one to a core.")
]
Scheduler = Annotated[str | None, option("--scheduler", "ADDRESS", "Play on a Dask cluster.")]
Output = Annotated[Path | None, option("--output", "FILE", "Where to write the result.")]
Force = Annotated[
    bool, option("--force", None, "Replace the file, unless it is a saved game or is being read.")
]
Json = Annotated[bool, option("--json", None, "Print one JSON document and nothing else.")]
OwnDice = Annotated[bool, option("--own-dice", None, "Ask for each roll of your real dice.")]
Roll = Annotated[bool, option("--roll", None, "Have the program roll, where you would type dice.")]
Coach = Annotated[bool, option("--coach", None, "Show a hint at each of your decisions.")]


class GameOptions(TypedDict):
    """The keywords of `catalog.new_game` and `catalog.make_setup`."""

    players: list[str] | None
    rules: dict[str, object]  # only those that were given, already checked
    board: Path | dict[str, Any] | None
    position: dict[str, Any] | None


def game_options(
    game: str,
    *,
    players: list[str] | None = None,
    rules: list[str] | None = None,
    rules_file: Path | None = None,
    board: Path | None = None,
    scorecard: Path | None = None,
    position: Path | None = None,
) -> GameOptions:
    """What the options say, for `catalog.make_setup(game, **options)`."""
    known = catalog.definition(game).rules
    given = _read_rules(game, rules_file) if rules_file else {}
    given |= typed_rules(rules)
    settled = settle_rules(known, given)
    return GameOptions(
        players=players or None,
        rules={key: settled[key] for key in given},
        board=catalog.board_data(game, board, scorecard) if scorecard else board,
        position=_read_position(position) if position else None,
    )


def draw_numbers(draws: str | None) -> list[int] | None:
    """The numbers of `--draws`."""
    try:
        return None if draws is None else parse_numbers(draws)
    except BadInput as error:
        raise BadInput(f'--draws: {error} Write it as --draws "3 4 2".') from None


def typed_rules(rules: list[str] | None) -> dict[str, object]:
    """Each `KEY=VALUE`, as yet unchecked."""
    return dict(map(_split_rule, rules or []))


def _split_rule(rule: str) -> tuple[str, object]:
    key, equals, value = plain(rule).partition("=")
    if not equals:
        raise BadInput(f"--rule takes KEY=VALUE, such as rounds=30, and not {quoted(rule)}.")
    return rule_key(key), value


def _read_rules(game: str, path: Path) -> dict[str, object]:
    table = parse_toml(read_text(path), shown(path))
    section = table.pop("rules") if isinstance(table.get("rules"), dict) else {}
    rules: dict[str, object] = {}
    try:
        for key, value in [*table.items(), *section.items()]:
            if rule_key(key) in rules:
                raise BadInput(f"The rule {quoted(key)} is given twice. Keep one.")
            rules[rule_key(key)] = value
        settle_rules(catalog.definition(game).rules, rules)
    except BadInput as error:
        raise BadInput(f"{shown(path)}: {error}") from None
    return rules


def _read_position(path: Path) -> dict[str, Any]:
    text = read_text(path)
    suffix = path.suffix.lower()
    is_json = text.lstrip().startswith("{") or suffix == ".json"
    position = parse_json(text, shown(path)) if is_json else parse_toml(text, shown(path))
    if not isinstance(position, dict):
        raise BadInput(f'{shown(path)} is not a position, such as {{"to_move": 0, "players": []}}.')
    try:
        json.dumps(position, allow_nan=False, default=str)  # a record would turn these into null
    except (ValueError, RecursionError):
        raise BadInput(
            f"{shown(path)} holds NaN, infinity or the like. Use whole numbers."
        ) from None
    return position
