"""The lines of a record: a header, then one for each step."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import msgspec

from rollick.core.decoding import shaped
from rollick.core.errors import BadInput
from rollick.core.files import read_opening, rough_text, shown, try_lock
from rollick.core.setup import Setup
from rollick.core.writing import cannot_write, write_atomically

FORMAT = 1
_MOST_SECONDS = 10**9
_OPENING = b'{"rollick":'
# What is left to know a record by, once it has been damaged, or saved again by another program.
_LIKE_A_HEADER = re.compile(r"""\W*"rollick"\s*:|.?\{"rollick|.*"rules_version"\s*:""")
_LIKE_A_STEP = re.compile(r'\s*\{\s*"(?:seat|move|draw|undo|call_time|played)"\s*:')


class Step(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A move with the seat that made it, a draw, an undo, a call of time, or a clock's reading."""

    seat: int | None = None
    move: str | None = None
    draw: tuple[int, ...] | None = None
    undo: bool = False
    call_time: bool = False
    played: Annotated[int, msgspec.Meta(ge=0, le=_MOST_SECONDS)] | None = None  # seconds so far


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
        is_damaged = line.startswith(_OPENING)
        raise BadInput(
            "The header is damaged." if is_damaged else "This is not the start of a Rollick record."
        )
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
    kinds += step.call_time + (step.played is not None)
    if kinds != 1 or (step.move is None) != (step.seat is None):
        raise BadInput("This is not a move, a draw or an undo, nor a call or reading of time.")
    return step


def is_record(path: Path) -> bool:
    """Whether the file is a record, in any encoding, and even one too damaged to open."""
    text = rough_text(read_opening(path)).replace("\0", "").strip()
    lines = [line for line in text.split("\n", 100)[:100] if line.strip()]
    steps = sum(bool(_LIKE_A_STEP.match(line)) and '"events"' not in line for line in lines)
    # A line or two may have been put before the header.
    openings = [text, *(line for line in lines[1:3] if line.startswith("{"))]
    return steps * 2 >= max(len(lines), 1) or any(map(_LIKE_A_HEADER.match, openings))


def write_record(path: Path, content: bytes) -> None:
    """Write a whole record. It replaces an idle record, and never any other file."""
    try:
        if path.is_file():
            with path.open("rb") as old:
                if old.read(len(_OPENING)) not in (_OPENING, b""):
                    raise BadInput(
                        f"{shown(path)} exists, and is no record as Rollick writes them."
                        " Choose another name."
                    )
                if not try_lock(old.fileno()):
                    raise BadInput(f"{shown(path)} is being played. Choose another name.")
    except OSError as error:
        raise cannot_write(path, error) from None
    write_atomically(path, content)
