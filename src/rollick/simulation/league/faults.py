"""Why an entry forfeited a game, in words that its author can act on."""

import re
import traceback
from dataclasses import dataclass
from typing import Literal

from rollick.core.files import shown
from rollick.core.text import printable
from rollick.simulation.league.entries import LeagueEntry
from rollick.simulation.stacks import Frame, frames_of, is_users, users_line
from rollick.simulation.watch import Cause, Halt

Kind = Literal["load", "error", "move"] | Cause

_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]*")  # of an object, which differs from run to run
_LONGEST_TRACE = 4000


@dataclass(frozen=True)
class EntryFault:
    kind: Kind
    message: str
    file: str
    line: int | None
    moves: list[str]  # of the game until then, each as `SEAT NOTATION`
    is_final: bool  # the entry cannot even start
    trace: str


def fault_of(
    entry: LeagueEntry,
    kind: Kind,
    message: str,
    frames: list[Frame],
    moves: list[str],
    *,
    error: BaseException | None = None,
    is_final: bool = False,
) -> EntryFault:
    """`frames`, and those of any `error`, lead to the entry's last line."""
    frames = [*frames, *(frames_of(error) if error else ())]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        frames.append(Frame(error.filename, error.lineno, ""))
    last = _own(entry, frames)[-1:]
    if (place := users_line(last)) and place not in message:
        message += f" It came from {place.strip()[1:-1]}."
    trace = "".join(traceback.format_exception(error, limit=-10)) if error else ""
    return EntryFault(
        kind,
        printable(_as_typed(entry, _ADDRESS.sub("", message))),
        _as_typed(entry, shown(last[0].file)) if last else entry.label,
        last[0].line if last else None,
        moves,
        is_final,
        trace[-_LONGEST_TRACE:],
    )


def fault_of_halt(entry: LeagueEntry, halt: Halt) -> EntryFault:
    frames = _own(entry, halt.frames)
    message = f"The bot {entry.label} {halt.deed}{users_line(frames)}."
    return fault_of(entry, halt.cause, message, frames, halt.notes, is_final=halt.loading)


def _own(entry: LeagueEntry, frames: list[Frame]) -> list[Frame]:
    return [frame for frame in frames if frame.file == str(entry.path) or is_users(frame.file)]


def _as_typed(entry: LeagueEntry, text: str) -> str:
    """With paths as the user gave them, which are also the same on every machine."""
    if entry.path is None or entry.root is None:
        return text
    folder = entry.label.removesuffix(shown(entry.path.relative_to(entry.root)))
    return text.replace(shown(entry.root / "_")[:-1], folder)
