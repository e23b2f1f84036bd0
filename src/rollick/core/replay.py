"""Turning a record back into a game: its valid part, and what is wrong with the rest."""

import codecs
import io
import re
from collections.abc import Callable
from dataclasses import dataclass

from rollick.core.errors import BadInput, IllegalMove
from rollick.core.files import decode_text, encoding_of
from rollick.core.game import Game
from rollick.core.record import parse_header, parse_step
from rollick.core.setup import GameMissing, Setup

_RUN_TOGETHER = re.compile(rb"\}[^{}]*+\{")  # several lines that have lost their ends


@dataclass(frozen=True)
class Replay:
    game: Game  # as far as the record is valid
    notice: str | None = None  # a torn last line was dropped, which is harmless
    damage: str | None = None  # any other fault, with its line number


def replay(content: bytes, source: str, begin: Callable[[Setup], Game]) -> Replay:
    """Replay `content`, named `source` in messages. Raises BadInput only for a bad header."""
    numbered = enumerate(record_lines(content), start=1)
    lines = ((number, line) for number, line in numbered if not line.isspace())
    number, line = next(lines, (1, b""))
    try:
        game = begin(parse_header(_as_utf8(line)))
    except GameMissing as error:
        raise GameMissing(f"{source}, line {number}: {error}", error.game) from None
    except BadInput as error:
        raise BadInput(f"{source}, line {number}: {error}") from None
    for number, line in lines:
        step = None
        try:
            step = parse_step(line)
            game.redo(step)
        except (BadInput, IllegalMove) as error:
            if step is None and not line.endswith(b"\n") and not _RUN_TOGETHER.search(line):
                notice = f"{source}, line {number}: the last line was cut short, and is dropped."
                return Replay(game, notice=notice)
            return Replay(game, damage=f"{source}, line {number}: {error}")
    return Replay(game)


def record_lines(content: bytes) -> io.BytesIO:
    """A record's lines in UTF-8, each ending in LF, whichever ends they had."""
    if (encoding := encoding_of(content)) != "utf-8":
        content = content.decode(encoding, "replace").encode()
    if b"\r" in content:
        content = content.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return io.BytesIO(content.removeprefix(codecs.BOM_UTF8))


def _as_utf8(header: bytes) -> bytes:
    """Only the header holds names, which an editor may have saved as Western Windows text."""
    try:
        return decode_text(header, "").encode()
    except BadInput:
        return header
