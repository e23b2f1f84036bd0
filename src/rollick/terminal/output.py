"""The ways out to the terminal: a console, a warning, a JSON document and a progress bar."""

import codecs
import io
import json
import os
import re
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, TextIO

from rollick.core.text import printable

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

_UNWRAPPED = 10_000
_WINDOWS_STREAMS = (-11, -12)  # standard output and error
_VIRTUAL_TERMINAL_PROCESSING = 4


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def speaks_unicode(stream: TextIO) -> bool:
    return codecs.lookup(getattr(stream, "encoding", None) or "utf-8").name.startswith("utf")


def allow_escape_codes() -> None:
    """Windows' own console obeys them only if asked, and without them Rich cannot clear it."""
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.WinDLL("kernel32")
        kernel.GetStdHandle.restype = ctypes.c_void_p
        for stream in _WINDOWS_STREAMS:
            handle, mode = ctypes.c_void_p(kernel.GetStdHandle(stream)), ctypes.c_ulong()
            if kernel.GetConsoleMode(handle, ctypes.byref(mode)):
                kernel.SetConsoleMode(handle, mode.value | _VIRTUAL_TERMINAL_PROCESSING)


def console(*, stderr: bool = False) -> "Console":
    """A console that takes text as text. Off a terminal it has no colour, and never wraps."""
    from rich.console import Console  # slow to import, and a piped game does without it

    terminal = is_terminal(sys.stderr if stderr else sys.stdout)
    return Console(
        stderr=stderr,
        markup=False,
        highlight=False,
        emoji=False,
        force_terminal=terminal,
        soft_wrap=not terminal,
        width=None if terminal else _UNWRAPPED,
    )


def print_blocks(blocks: Iterable["RenderableType"]) -> None:
    with console() as screen:  # which writes it all at once
        for block in blocks:
            screen.print(block)


def blocks_as_text(blocks: Iterable["RenderableType"]) -> str:
    """A report as a file holds it."""
    from rich.console import Console

    file = io.StringIO()
    page = Console(
        file=file, force_terminal=False, color_system=None, force_jupyter=False, width=_UNWRAPPED
    )
    for block in blocks:
        page.print(block)
    return file.getvalue()


def warn(message: str) -> None:
    """Say `message` on standard error, after whatever has been printed so far."""
    with suppress(OSError):
        sys.stdout.flush()
    print("\n".join(map(printable, message.split("\n"))), file=sys.stderr, flush=True)


def for_shell(argument: object) -> str:
    """A path or the like, as it must be typed in a command that is offered for pasting."""
    text = printable(str(argument))
    if sys.platform == "win32":  # only double quotes suit both cmd and PowerShell
        return text if re.fullmatch(r"[\w.:/\\-]+", text) else f'"{text}"'
    return text if re.fullmatch(r"[\w.:/-]+", text) else shlex.quote(text)


def print_json(document: object) -> None:
    """What `--json` prints: one document, in UTF-8 or else escaped to ASCII."""
    print(json.dumps(document, indent=2, ensure_ascii=not speaks_unicode(sys.stdout)))


def print_long_json(document: dict[str, object], key: str, items: Iterable[object]) -> None:
    """The same, ending in a list under `key` that is never held whole. Each item takes a line."""
    escaped = not speaks_unicode(sys.stdout)
    opening = json.dumps(document | {key: []}, indent=2, ensure_ascii=escaped)
    print(opening.removesuffix("]\n}"), end="")
    encode = json.JSONEncoder(ensure_ascii=escaped).encode
    for number, item in enumerate(items):
        sys.stdout.write(f"{',' if number else ''}\n    {encode(item)}")
    print("\n  ]\n}")


@contextmanager
def progress_bar(task: str) -> Iterator[Callable[[float, float], None]]:
    """Yields `report(done, total)`. Standard error shows nothing until it is first called."""
    with ExitStack() as stack:
        update: Callable[[float, float], None] | None = None

        def report(done: float, total: float = 1) -> None:
            nonlocal update
            update = update or _start_bar(task, stack)
            update(done, total)

        yield report


def _start_bar(task: str, stack: ExitStack) -> Callable[[float, float], None]:
    if not is_terminal(sys.stderr):
        warn(f"{task}...")
        return lambda done, total: None
    from rich.progress import (
        BarColumn,
        Progress,
        TaskProgressColumn,
        TextColumn,
        TimeRemainingColumn,
    )

    label = TextColumn("{task.description}", markup=False)
    columns = label, BarColumn(), TaskProgressColumn(), TimeRemainingColumn(compact=True)
    bar = stack.enter_context(
        Progress(*columns, console=console(stderr=True), transient=True, redirect_stdout=False)
    )
    row = bar.add_task(task)
    return lambda done, total: bar.update(row, completed=done, total=total)
