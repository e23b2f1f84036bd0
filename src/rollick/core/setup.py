"""All that is settled before the first move. It is also a record's header."""

import unicodedata
from collections.abc import Iterable
from typing import Any

import msgspec

from rollick.core.errors import BadInput
from rollick.core.limits import MAX_NAME_LENGTH, MIN_NAME_LENGTH
from rollick.core.rules import RuleValue
from rollick.core.text import is_control, quoted

BOT_PREFIX = "bot:"


class GameMissing(BadInput):
    """The game is not installed, or its package is broken."""

    def __init__(self, message: str, game: str = "") -> None:
        super().__init__(message)
        self.game = game


class Seat(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    bot: str | None = None  # only a label: nothing that a record names is ever imported


class Setup(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    game: str
    rules_version: int
    rules: dict[str, RuleValue]  # every rule, so that a changed default cannot change a record
    players: tuple[Seat, ...]
    own_dice: bool = False
    position: dict[str, Any] | None = None
    board: dict[str, Any] | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.players)

    @property
    def may_never_end(self) -> bool:
        """Whether the game has a limit on rounds to set, and none is set."""
        return self.rules.get("rounds", 0) is None


def checked_name(name: str, taken: Iterable[str] = ()) -> str:
    """`name` trimmed, or BadInput with the reason that a player cannot have it."""
    name = unicodedata.normalize("NFC", name).strip()
    if any(is_control(character) for character in name):
        raise BadInput(f"A name cannot hold control characters, and {quoted(name)} does.")
    if not MIN_NAME_LENGTH <= len(name) <= MAX_NAME_LENGTH:
        raise BadInput(
            f"A name has {MIN_NAME_LENGTH} to {MAX_NAME_LENGTH} characters,"
            f" and {quoted(name)} has {len(name)}."
        )
    if all(unicodedata.category(character)[0] in "CMZ" for character in name):
        raise BadInput("A name needs at least one character that can be seen.")
    if name in taken:
        raise BadInput(f"The name {quoted(name)} is taken. Each player needs a different name.")
    return name


def seats_for(players: Iterable[str | Seat]) -> tuple[Seat, ...]:
    """Seats from names and `bot:NAME`s. Bots are named after their kind: Steady, Steady 2."""
    players = list(players)
    for player in players:
        if not isinstance(player, str | Seat):
            raise BadInput(f"A player is a name or 'bot:NAME', not {quoted(player)}.")
    wanted = {(p if isinstance(p, str) else p.name).strip() for p in players}
    seats: list[Seat] = []
    for player in players:
        taken = [seat.name for seat in seats]
        if isinstance(player, Seat):
            seats.append(Seat(checked_name(player.name, taken), player.bot))
        elif player.startswith(BOT_PREFIX):
            bot = player.removeprefix(BOT_PREFIX)
            seats.append(Seat(_bot_name(bot, wanted.union(taken)), bot))
        else:
            seats.append(Seat(checked_name(player, taken)))
        if any(is_control(character) for character in seats[-1].bot or ""):
            raise BadInput(f"The bot {quoted(seats[-1].bot)} has control characters in its name.")
    return tuple(seats)


def _bot_name(bot: str, taken: set[str]) -> str:
    stem = "".join(c for c in bot.rpartition(":")[2] if c.isalnum() or c in "_-")
    stem = stem[:1].upper()[:1] + stem[1 : MAX_NAME_LENGTH - 3]
    if len(stem) < MIN_NAME_LENGTH:
        stem = f"Bot {stem}".strip()
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem} {number}"
    return name
