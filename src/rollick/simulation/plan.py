"""All that decides a simulation's games, checked before any is played."""

import operator
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from math import inf
from numbers import Real
from pathlib import Path
from typing import Any

import msgspec

from rollick import catalog
from rollick.catalog import BoardSource, FilePath
from rollick.core.errors import BadInput
from rollick.core.files import shown
from rollick.core.game import Game
from rollick.core.limits import BOT_ROUNDS, MAX_ROUNDS
from rollick.core.record import Step
from rollick.core.setup import BOT_PREFIX, Seat, Setup, checked_name, named_bot
from rollick.core.text import counted, printable, quoted
from rollick.simulation.players import WHAT_PLAYS, Player, can_play, label_of
from rollick.simulation.user_bots import BotSource, find_bot

_DEFAULT_SEATS = 4

Players = Iterable[Player | BotSource] | Mapping[str, Player]


@dataclass(frozen=True)
class SimulationPlan:
    setup: Setup  # with the players in the order given
    bots: tuple[BotSource, ...]
    seed: int
    max_rounds: int | None  # how many to play before a game is cut off
    rotates: bool
    opening: tuple[Step, ...] = ()  # a record's moves and draws, which every game starts after
    seconds_per_move: float | None = None  # for users' bots

    @property
    def has_user_bots(self) -> bool:
        return not all(bot.built_in for bot in self.bots)

    @property
    def names(self) -> list[str]:
        """Each player's name, or else its bot as it was given, numbered if it was given before."""
        labels = [printable(bot.name or "") or BOT_PREFIX + bot.label for bot in self.bots]
        repeats = [labels[:place].count(label) for place, label in enumerate(labels)]
        return [
            label + (f" ({before + 1})" if before else "")
            for label, before in zip(labels, repeats, strict=True)
        ]

    def shift(self, index: int) -> int:
        """How many seats along from their place in the list the players sit in game `index`."""
        return index % len(self.bots) if self.rotates else 0

    def seating(self, shift: int) -> list[int]:
        """The player in each seat."""
        return [(seat - shift) % len(self.bots) for seat in range(len(self.bots))]

    def begin(self, shift: int) -> Game:
        """The game where the bots take over."""
        seats = tuple(self.setup.players[player] for player in self.seating(shift))
        game = catalog.begin(msgspec.structs.replace(self.setup, players=seats))
        for step in self.opening:
            game.redo(step)
        return game


def plan_from(
    game: str,
    players: Players | None = None,
    *,
    rules: Mapping[str, object] | None = None,
    board: BoardSource | None = None,
    scorecard: BoardSource | None = None,
    position: Mapping[str, Any] | None = None,
    record: FilePath | Game | None = None,
    seed: int | None = None,
    max_rounds: int | None = None,
) -> SimulationPlan:
    """The plan for a user's options, with every default filled in."""
    most = catalog.definition(game).seats[-1]
    bots = sources_of(game, players)
    try:
        catalog.check_seat_count(game, max(len(bots), most))
    except BadInput as error:
        raise BadInput(f"{error} A tournament takes any number, and seats them in turn.") from None
    if record is not None:
        if rules or any(each is not None for each in (board, scorecard, position)):
            word = catalog.definition(game).board_kind.word
            raise BadInput(f"A record has its own rules, {word} and position. Leave those out.")
        return _plan_after(_unfinished(game, record), bots, seed, max_rounds)
    if position is not None and not isinstance(position, Mapping):
        raise BadInput('A position is a table, such as {"to_move": 0, "players": [...]}.')
    listed = (position or {}).get("players")
    if not bots:
        count = len(catalog.default_players(game, position)) if listed else usual_seats(game)
        bots = [find_bot(game, catalog.usual_bot(game))] * count
    named = [(_seat_name(bot), bot.label) for bot in bots]
    labels = [Seat(name, label) if name else BOT_PREFIX + label for name, label in named]
    if position is not None:  # its seats keep the names that a game from it would have
        everyone = [{"name": name} for name, _ in named]
        for seat, player in enumerate(listed[: len(bots)] if isinstance(listed, list) else []):
            if isinstance(player, dict) and player.get("name"):
                everyone[seat] = player
        names = catalog.default_players(game, {"players": everyone})
        labels = [Seat(str(name), bot.label) for name, bot in zip(names, bots, strict=False)]
    setup = catalog.make_setup(
        game, labels, rules=rules, board=board, scorecard=scorecard, position=position
    )
    return _plan(setup, bots, seed, max_rounds)


def whole(value: Any, name: str, least: int, most: int) -> int:
    """`value`, if it is a whole number within those bounds."""
    is_whole = hasattr(value, "__index__") and not isinstance(value, bool)
    if not is_whole or not least <= value <= most:
        raise BadInput(
            f"{name} must be a whole number from {least:,} to {most:,}, not {quoted(value)}."
        )
    return operator.index(value)


def timed(plan: SimulationPlan, seconds_per_move: float | None) -> SimulationPlan:
    """`plan` with that limit on its users' bots, if it has any."""
    seconds = None if seconds_per_move is None else checked_seconds(seconds_per_move)
    return replace(plan, seconds_per_move=seconds) if plan.has_user_bots else plan


def usual_seats(game: str, players: int = _DEFAULT_SEATS) -> int:
    """Four, or as near as the game and the number of players allow."""
    seats = catalog.definition(game).seats
    return max((n for n in seats if n <= min(players, _DEFAULT_SEATS)), default=seats[0])


def settled_seed(seed: int | None) -> int:
    if seed is None:
        return secrets.randbelow(10**9)
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise BadInput(f"A seed is a whole number, not {quoted(seed)}.")
    return int(seed)


def checked_seconds(seconds: Any) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or not 0 < float(seconds) < inf:
        raise BadInput(f"The seconds for a move are a number above 0, not {quoted(seconds)}.")
    return float(seconds)


def cut_off(setup: Setup, max_rounds: int | None) -> int | None:
    """How many rounds to play at most. A game with a round limit or a natural end needs none."""
    if max_rounds is not None:
        return whole(max_rounds, "The most rounds", 1, MAX_ROUNDS)
    return BOT_ROUNDS if setup.may_never_end else None


def _seat_name(bot: BotSource) -> str | None:
    """A result takes any name, such as a sweep's `5`, though a seat does not."""
    try:
        return checked_name(bot.name or "")
    except BadInput:
        return None


def _plan(
    setup: Setup, bots: list[BotSource], seed: int | None, max_rounds: int | None
) -> SimulationPlan:
    setup = catalog.begin(setup).setup
    max_rounds = cut_off(setup, max_rounds)
    return SimulationPlan(
        setup, tuple(bots), settled_seed(seed), max_rounds, rotates=setup.position is None
    )


def _plan_after(
    game: Game, bots: list[BotSource], seed: int | None, max_rounds: int | None
) -> SimulationPlan:
    name, seats = game.setup.game, game.setup.players
    if not bots:
        # Only Rollick's own bots carry over: nothing that a record names is ever imported.
        own, usual = catalog.definition(name).bots, catalog.usual_bot(name)
        bots = [find_bot(name, s.bot if s.bot and s.bot in own else usual) for s in seats]
    if len(bots) != len(seats):
        raise BadInput(
            f"The record has {counted(len(seats), 'player')}."
            f" Name a bot for each, or none, not {len(bots)}."
        )
    taken_over = tuple(Seat(s.name, bot.label) for s, bot in zip(seats, bots, strict=True))
    setup = msgspec.structs.replace(game.setup, players=taken_over, own_dice=False)
    return replace(_plan(setup, bots, seed, max_rounds), rotates=False, opening=tuple(game.history))


def _unfinished(name: str, record: FilePath | Game) -> Game:
    game = record if isinstance(record, Game) else catalog.load_game(record)
    source = "That" if isinstance(record, Game) else shown(Path(record))
    catalog.check_game_is(name, game.setup, source)
    if game.over:
        raise BadInput(f"{source} is a finished game, so there is nothing left to simulate.")
    return game


def sources_of(game: str, players: Players | None) -> list[BotSource]:
    """The bots in a list of players, or in a dict of them by name."""
    if isinstance(players, Mapping):
        return [replace(source_of(game, bot), name=str(name)) for name, bot in players.items()]
    if players is not None and (isinstance(players, str) or not isinstance(players, Iterable)):
        raise BadInput("players is a list, such as ['bot:steady', 'bot:random'].")
    return [source_of(game, player) for player in players or ()]


def source_of(game: str, player: Player | BotSource) -> BotSource:
    """The bot that `player` names."""
    if isinstance(player, BotSource):
        return player
    if not isinstance(player, str):
        if not can_play(player):
            raise BadInput(f"A player is 'bot:NAME' or a bot, not {quoted(player)}. {WHAT_PLAYS}")
        return BotSource(label_of(player), given=player)
    found = named_bot(player)
    if found is None:
        name, equals, bot = player.rpartition("=")
        is_bot = bot in catalog.definition(game).bots or ".py" in bot
        raise BadInput(
            f"Only bots can play here, and {quoted(player)} names a person. Write "
            + shown(f"{name}{equals}bot:{bot}" if is_bot else f"bot:{catalog.usual_bot(game)}")
            + "."
        )
    return replace(find_bot(game, found[1]), name=found[0])
