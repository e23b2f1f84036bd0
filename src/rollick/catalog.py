"""A game's name leads to its rules, its board and its bots."""

import json
import warnings
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from os import PathLike
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

import msgspec

from rollick.bundled import BUNDLED as BUNDLED
from rollick.bundled import GAMES as GAMES
from rollick.bundled import SHORT_NAMES as SHORT_NAMES
from rollick.core.bots import BuiltInBot
from rollick.core.definition import BundledBoard, Definition, Variant
from rollick.core.draws import Draws, FixedDraws, RandomDraws, seat_stream
from rollick.core.errors import BadInput
from rollick.core.files import read_bytes, shown
from rollick.core.game import Game
from rollick.core.limits import MAX_RECORD_BYTES
from rollick.core.replay import Replay, replay
from rollick.core.rules import RuleValue, settle_rules, spell
from rollick.core.setup import GameMissing as GameMissing
from rollick.core.setup import Seat, Setup, seats_for
from rollick.core.text import counted, listed, quoted, suggestion
from rollick.packages import offers

if TYPE_CHECKING:
    from rollick.plugins import Installed

FilePath = str | PathLike[str]
BoardSource = FilePath | dict[str, Any]  # a file, a bundled one's name, or its plain data


def definition(name: str) -> Definition:
    """Raises GameMissing."""
    if isinstance(name, str) and (address := GAMES.get(name) or SHORT_NAMES.get(name)):
        return _imported(address)
    if not isinstance(name, str) or not (offered := _installed(name)):
        known = [*BUNDLED, *(game.name for game in installed_definitions())]
        raise GameMissing(f"There is no game {quoted(name)}. {suggestion(name, known)}", name)
    if offered[0].definition is None:
        raise GameMissing(" ".join(offered[0].notices), name)
    return offered[0].definition


def definitions() -> list[Definition]:
    """Every game that can be played: the bundled ones, then the installed ones by name."""
    return [*map(definition, GAMES), *installed_definitions()]


def installed_definitions() -> list[Definition]:
    return [each.definition for each in _installed() if each.definition]


def maker(game: str) -> str:
    """Where a game comes from, for a message."""
    return "Rollick" if game in BUNDLED else f"the package {_installed(game)[0].package}"


def notices(game: str | None = None) -> list[str]:
    """A sentence for each installed game that is broken or clashes, or for that game alone."""
    return [notice for each in _installed(game) for notice in each.notices]


def usual_bot(game: str) -> str:
    """The bot that plays when none is named: `steady`, or else the game's best try at one."""
    return min(definition(game).bots, key=lambda bot: (bot != "steady", bot == "random"))


def _installed(only: str | None = None) -> "list[Installed]":
    if not (names := [name for name in offers() if only in (None, name)]):
        return []
    from rollick import plugins  # slow to import, and seldom needed

    return [plugins.installed(name, BUNDLED) for name in names]


@cache
def _imported(address: str) -> Definition:
    found: Definition = resolve_name(address)
    return found


def new_game(
    game: str,
    players: Sequence[str] | None = None,
    *,
    rules: Mapping[str, object] | None = None,
    seed: int | None = None,
    board: BoardSource | None = None,
    scorecard: BoardSource | None = None,
    position: Mapping[str, Any] | None = None,
    draws: Iterable[int] | None = None,
) -> Game:
    """Start a game. Raises BadInput, with the reason, for anything that it cannot use."""
    setup = make_setup(
        game, players, rules=rules, board=board, scorecard=scorecard, position=position
    )
    started = begin(setup, draw_source(seed, draws))
    started.deal()
    return started


def load_game(
    path: FilePath, *, seed: int | None = None, draws: Iterable[int] | None = None
) -> Game:
    """Continue a saved game, with fresh dice. Raises BadInput if the record is damaged."""
    game = saved_game(path)
    game.draws = draw_source(seed, draws)
    game.deal()
    return game


def saved_game(path: FilePath) -> Game:
    """The game just as its record leaves it, for a function that a user has called."""
    loaded = read_record(Path(path))
    if loaded.damage:
        raise BadInput(loaded.damage)
    if loaded.notice:
        warnings.warn(loaded.notice, stacklevel=3)
    return loaded.game


def new_bot(
    game: str,
    bot: str,
    *,
    seed: int | str | None = None,
    seat: int = 0,
    scorecard: BoardSource | None = None,
) -> BuiltInBot:
    """One of a game's own bots. Each seat has its own stream of the seed."""
    if scorecard is not None:  # only checked, since a bot plays on whatever card its game has
        board_data(game, scorecard=scorecard)
    bots = definition(game).bots
    if bot not in bots:
        raise BadInput(f"{game} has no bot {quoted(bot)}. {suggestion(bot, bots)}")
    return bots[bot](seat_stream(seed, seat))


def make_setup(
    game: str,
    players: Sequence[str | Seat] | None = None,
    *,
    rules: Mapping[str, object] | None = None,
    board: BoardSource | None = None,
    scorecard: BoardSource | None = None,
    position: Mapping[str, Any] | None = None,
    own_dice: bool = False,
) -> Setup:
    """Fill in every default; `begin` checks the rest."""
    chosen = definition(game)
    if isinstance(players, str):
        raise BadInput(f"players is a list of names, such as [{quoted(players)}].")
    if not isinstance(players, Iterable | None):
        raise BadInput(f"players is a list of names, such as ['Ann', 'Bo'], not {quoted(players)}.")
    board = board_data(game, board, scorecard)
    data = None if position is None else _as_data(position)
    seats = seats_for(default_players(game, data) if players is None else players)
    check_seat_count(game, len(seats))
    return Setup(
        game=chosen.name,
        rules_version=chosen.rules_version,
        rules=settle_rules(chosen.rules, {**board_rules(game, board), **(rules or {})}),
        players=seats,
        own_dice=own_dice,
        position=data,
        board=board,
    )


def board_data(
    game: str, board: BoardSource | None = None, scorecard: BoardSource | None = None
) -> dict[str, Any] | None:
    """The board as a record holds it. With none given, it is the standard one, if there is any.

    A file must come by the game's own word for it. Data that has been read may come as `board`.
    """
    chosen = definition(game)
    read, own_word = chosen.read_board, chosen.board_kind.word
    given = {w: s for w, s in (("board", board), ("scorecard", scorecard)) if s is not None}
    for word, source in given.items():
        if read is None or (
            word != own_word and not (word == "board" and isinstance(source, dict))
        ):
            hint = f" It takes a {own_word}." if read else ""
            raise BadInput(f"{game} is not played on a {word} file.{hint}")
        if len(given) > 1 or not isinstance(source, str | PathLike | dict):
            raise BadInput(f"Give one {own_word}, by its name or its file.")
    if read is None:
        return None
    named = chosen.boards[game].data() if game in SHORT_NAMES else None
    if not given:
        return named or read(None)
    [source] = given.values()
    data = source if isinstance(source, dict) else read(Path(source))
    if named and data != named:
        raise BadInput(f"{game} has its own {own_word}. For another, name the game {chosen.name}.")
    return data


def variant(game: str, board: dict[str, Any] | None) -> Variant:
    """The game as it is on that board."""
    chosen = definition(game)
    if chosen.variant is None or board is None:
        return Variant(chosen.title, chosen.summary, chosen.guide_text)
    return chosen.variant(board)


def named_variants(game: Definition) -> dict[str, BundledBoard]:
    """Those of its bundled boards that have short names, for menus."""
    return {
        n: board for n, board in game.boards.items() if n in SHORT_NAMES and definition(n) is game
    }


def title(setup: Setup) -> str:
    """What to call the game in a heading."""
    return variant(setup.game, setup.board).title


def check_game_is(game: str, setup: Setup, source: str) -> None:
    """Raise BadInput unless `setup`, which is from `source`, is of the game of that name."""
    if setup.game != definition(game).name:
        raise BadInput(f"{source} is a game of {setup.game}, not of {game}.")
    if game in SHORT_NAMES and setup.board != board_data(game):
        raise BadInput(f"{source} is a game of {title(setup)}, not of {game}.")


def board_rules(game: str, board: dict[str, Any] | None) -> dict[str, RuleValue]:
    """The rules that the board sets, which any that are given override."""
    read = definition(game).board_rules
    own = {} if read is None or board is None else read(board)
    return {**own, **variant(game, board).fixed_rules}


def begin(setup: Setup, draws: Draws | None = None) -> Game:
    """The game at its start. `setup` may come from a file, so all of it is checked.

    A rule that is newer than the setup takes its default.
    """
    name, version = setup.game, setup.rules_version
    if name not in GAMES and not _installed(name):
        raise GameMissing(
            f"The game {quoted(name)} is not installed. Install its package to open this record.",
            name,
        )
    chosen = definition(name)
    if version < 1:
        raise BadInput(f"There is no version {quoted(version)} of the {name} rules.")
    if version > chosen.rules_version:
        raise BadInput(
            f"The record needs version {quoted(version)} of the {name} rules."
            f" Upgrade {maker(name)} to open it."
        )
    check_seat_count(setup.game, len(setup.players))
    played = variant(name, setup.board)
    rules = settle_rules(chosen.rules, {**played.fixed_rules, **setup.rules})
    for key, value in played.fixed_rules.items():
        if rules[key] != value:
            refused = f"{key}={spell(rules[key])}"
            raise BadInput(f"{played.title} cannot be played with {refused}. {played.why_fixed}")
    setup = msgspec.structs.replace(setup, players=seats_for(setup.players), rules=rules)
    return Game(setup, chosen.start(setup), draws or RandomDraws())


def read_record(path: Path) -> Replay:
    return replay(read_bytes(path, MAX_RECORD_BYTES), shown(path), begin)


def draw_source(seed: int | str | None, draws: Iterable[int] | None = None) -> Draws:
    return RandomDraws(seed) if draws is None else FixedDraws(draws)


def check_seat_count(game: str, count: int) -> None:
    seats = definition(game).seats
    if count not in seats:
        *fewer, most = *map(str, seats[:-1]), counted(seats[-1], "player")
        wanted = (
            f"{fewer[0]} to {most}" if fewer and seats.step == 1 else listed([*fewer, most], "or")
        )
        raise BadInput(f"{game} is for {wanted}, not {count}.")


def default_players(game: str, position: Mapping[str, Any] | None = None) -> list[str]:
    """The position's own players if it lists any, and at least the fewest that can play."""
    given = (position or {}).get("players")
    names = [
        player.get("name") if isinstance(player, dict) else None
        for player in (given if isinstance(given, list) else [])
    ]
    names += [None] * (definition(game).seats[0] - len(names))
    return [name or f"Player {number}" for number, name in enumerate(names, start=1)]


def _as_data(position: Mapping[str, Any]) -> dict[str, Any]:
    """The position as a record will hold it, so that the game and its replay start alike."""
    try:
        return msgspec.json.decode(json.dumps(dict(position), allow_nan=False), type=dict[str, Any])
    except (TypeError, ValueError, RecursionError, OverflowError):
        raise BadInput(
            'A position is a table of plain values, such as {"to_move": 0, "players": [...]}.'
        ) from None
