"""Turning a record back into a game: its valid part, and what is wrong with the rest."""

import codecs
import io
from collections.abc import Callable
from dataclasses import dataclass

from rollick.core.errors import BadInput, IllegalMove
from rollick.core.files import decode_text
from rollick.core.game import Game
from rollick.core.record import parse_header, parse_step
from rollick.core.setup import Setup


@dataclass(frozen=True)
class Replay:
    game: Game  # as far as the record is valid
    notice: str | None = None  # a torn last line was dropped, which is harmless
    damage: str | None = None  # any other fault, with its line number


def replay(content: bytes, source: str, begin: Callable[[Setup], Game]) -> Replay:
    """Replay `content`, named `source` in messages. Raises BadInput only for a bad header."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        content = decode_text(content, source).encode()
    lines = io.BytesIO(content.removeprefix(codecs.BOM_UTF8))
    try:
        game = begin(parse_header(lines.readline()))
    except BadInput as error:
        raise BadInput(f"{source}, line 1: {error}") from None
    for number, line in enumerate(lines, start=2):
        if line.isspace():
            continue
        step = None
        try:
            step = parse_step(line)
            game.redo(step)
        except (BadInput, IllegalMove) as error:
            if step is None and not line.endswith(b"\n"):
                notice = f"{source}, line {number}: the last line was cut short, and is dropped."
                return Replay(game, notice=notice)
            return Replay(game, damage=f"{source}, line {number}: {error}")
    return Replay(game)
