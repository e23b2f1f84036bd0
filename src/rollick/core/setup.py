"""All that is settled before the first move. It is also a record's header."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

import msgspec

from rollick.core.errors import BadInput
from rollick.core.limits import MAX_NAME_LENGTH, MIN_NAME_LENGTH
from rollick.core.rules import RuleValue
from rollick.core.text import is_control, quoted

BOT_PREFIX = "bot:"
_NAMED_BOT = re.compile(rf"(?:(.*?)\s*=\s*)??{BOT_PREFIX}(.*)", re.DOTALL)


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

    @property
    def minutes(self) -> int | None:
        """The limit on the time played, which a front end keeps with a `Clock`."""
        minutes = self.rules.get("minutes")
        return minutes if isinstance(minutes, int) and minutes else None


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


def named_bot(player: str) -> tuple[str | None, str] | None:
    """The seat's name, if any, and the bot in `bot:NAME` or `Alice=bot:NAME`. None for a person."""
    found = _NAMED_BOT.fullmatch(player)
    return (found[1], found[2]) if found else None


def seats_for(players: Iterable[str | Seat]) -> tuple[Seat, ...]:
    """Seats from names and bots. A bot with no name is called after its kind: Steady, Steady 2."""
    asked = [_asked(player) for player in players]
    wanted = {name.strip() for name, _ in asked if name is not None}
    seats: list[Seat] = []
    for name, bot in asked:
        taken = [seat.name for seat in seats]
        if name is None:
            seats.append(Seat(_bot_name(bot or "", wanted.union(taken)), bot))
        else:
            seats.append(Seat(checked_name(name, taken), bot))
        if any(is_control(character) for character in bot or ""):
            raise BadInput(f"The bot {quoted(bot)} has control characters in its name.")
    return tuple(seats)


def _asked(player: object) -> tuple[str | None, str | None]:
    if isinstance(player, Seat):
        return player.name, player.bot
    if not isinstance(player, str):
        raise BadInput(f"A player is a name or 'bot:NAME', not {quoted(player)}.")
    return named_bot(player) or (player, None)


def _bot_name(bot: str, taken: set[str]) -> str:
    if bot.lower().endswith(".py"):
        word = re.split(r"[/\\:]", bot[: -len(".py")])[-1]
    else:  # a class, without the settings that a sweep adds
        word = re.sub(r"^(\w+)\(.*\)$", r"\1", bot).rpartition(":")[2]
    word = unicodedata.normalize("NFC", word)
    stem = "".join(c for c in word if unicodedata.category(c)[0] in "LMN" or c in "_- ").strip()
    stem = stem[:1].upper()[:1] + stem[1 : MAX_NAME_LENGTH - 3].rstrip()
    if len(stem) < MIN_NAME_LENGTH:
        stem = f"Bot {stem}".strip()
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem} {number}"
    return name
