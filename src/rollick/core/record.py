"""The lines of a record: a header, then one for each move, draw and undo."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from rollick.core.decoding import shaped
from rollick.core.errors import BadInput
from rollick.core.files import shown, trouble, try_lock, write_atomically
from rollick.core.setup import Setup

FORMAT = 1
_OPENING = b'{"rollick":'


class Step(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A move with the seat that made it, or a draw, or an undo."""

    seat: int | None = None
    move: str | None = None
    draw: tuple[int, ...] | None = None
    undo: bool = False


_STEP_DECODER = msgspec.json.Decoder(Step)


def header_line(setup: Setup) -> bytes:
    return msgspec.json.encode({"rollick": FORMAT, **msgspec.structs.asdict(setup)}) + b"\n"


def step_lines(steps: Iterable[Step]) -> bytes:
    return msgspec.json.Encoder().encode_lines(steps)


def parse_header(line: bytes) -> Setup:
    try:
        header = msgspec.json.decode(line)
    except (ValueError, RecursionError):
        header = None
    if not isinstance(header, dict) or type(header.get("rollick")) is not int:
        raise BadInput("This is not the start of a Rollick record.")
    version = header.pop("rollick")
    if version != FORMAT:
        raise BadInput(f"The record is in format {version}. Upgrade Rollick to open it.")
    return shaped(header, Setup, "The header")


def parse_step(line: bytes) -> Step:
    try:
        step = _STEP_DECODER.decode(line)
    except (ValueError, RecursionError):
        step = Step()
    kinds = (step.move is not None) + (step.draw is not None) + step.undo
    if kinds != 1 or (step.move is None) != (step.seat is None):
        raise BadInput("This is not a move, a draw or an undo.")
    return step


def is_record(path: Path) -> bool:
    """Whether the file opens as a record does."""
    with path.open("rb") as file:
        return file.read(len(_OPENING)) == _OPENING


def write_record(path: Path, content: bytes) -> None:
    """Write a whole record. It replaces an idle record, and never any other file."""
    try:
        if path.is_file():
            with path.open("rb") as old:
                if old.read(len(_OPENING)) not in (_OPENING, b""):
                    raise BadInput(f"{shown(path)} exists and is no record. Choose another name.")
                if not try_lock(old.fileno()):
                    raise BadInput(f"{shown(path)} is being played. Choose another name.")
    except OSError as error:
        raise BadInput(f"Cannot write {shown(path)}: {trouble(error)}.") from None
    write_atomically(path, content)
