"""Saying a line, and asking a question until it has a good answer."""

import sys
import textwrap
from collections.abc import Callable
from contextlib import suppress
from typing import AnyStr, TypeVar

from rollick.core.errors import BadInput, IllegalMove, RollickError
from rollick.core.limits import MAX_LINE_BYTES
from rollick.core.text import plain, printable, quoted, whole_number
from rollick.terminal.output import is_terminal

T = TypeVar("T")

NOT_TEXT = "That line is not UTF-8 text. Type it again."
_LIMIT = f"{MAX_LINE_BYTES // 1024} KB"
_TOO_LONG = f"That line is over the limit of {_LIMIT}."
_PIECE = MAX_LINE_BYTES + len(b"\r\n")  # the most that is read at once
_MOST_SKIPPED = 256 * 2**20  # of one line
_MOST_TRIES = 10_000  # lines for one question


class EndlessInput(RollickError):
    """Standard input is no person's, and asking again would never end."""


def hanging(entry: str, width: int) -> list[str]:
    """One of a list, wrapped so that its further lines are not taken for entries."""
    return textwrap.wrap(entry, width, subsequent_indent=" " * 5)


class Dialogue:
    """A conversation on standard input and output. It is live if both are a terminal."""

    def __init__(self) -> None:
        self.live = is_terminal(sys.stdout) and is_terminal(sys.stdin)
        self.typed_ahead: str | None = None  # the next answer, already read
        self._tries = 0
        self._is_mid_line = False  # the rest of a line that was refused is still to come

    def say(self, *lines: str) -> None:
        for line in lines:
            print(printable(line))

    def ask(self, question: str, read: Callable[[str], T]) -> T:
        """What `read` makes of the answer. If it refuses, its reason and the question follow."""
        while True:
            self.say(*question.split("\n"))
            try:
                answer = read(self.read_line("> " if self.live else ""))
            except (BadInput, IllegalMove) as refusal:
                self.say(str(refusal))
            else:
                self.answered()
                return answer

    def answered(self) -> None:
        """The lines so far have led somewhere."""
        self._tries = 0

    def ask_number(
        self, question: str, least: int, most: int, usual: int | None = None, step: int = 1
    ) -> int:
        """At a terminal, Enter alone gives the `usual` number."""
        return self.ask(
            question,
            lambda answer: (
                usual
                if usual is not None and self.live and not plain(answer)
                else number_within(answer, least, most, step)
            ),
        )

    def read_line(self, prompt: str = "") -> str:
        """One line. Raises EOFError at the end of input, and BadInput if it is no text."""
        if self.typed_ahead is not None:
            line, self.typed_ahead = self.typed_ahead, None
            return line
        self._tries += 1
        if self._tries > _MOST_TRIES and not self.live:
            raise EndlessInput(
                f"The input has gone past the limit of {_MOST_TRIES:,} lines with no answer."
            )
        print(prompt, end="", flush=True)
        line = self._next_line().rstrip("\r\n").lstrip("\ufeff")
        if len(line.encode(errors="replace")) > MAX_LINE_BYTES:
            raise BadInput(_TOO_LONG)
        return line

    def peek(self) -> str:
        """The next answer, which is left for the next question. Empty if there is none."""
        with suppress(EOFError, BadInput):
            self.typed_ahead = self.read_line()
        return self.typed_ahead or ""

    def _next_line(self) -> str:
        if not hasattr(sys.stdin, "buffer"):  # a notebook's or a test's stand-in
            return input()
        # Bytes, so that one bad character cannot stop the game.
        line = self._bounded(sys.stdin.buffer.readline, b"\n")
        for encoding in ("utf-8", sys.stdin.encoding):
            try:
                return line.decode(encoding)
            except UnicodeDecodeError:
                continue
        raise BadInput(NOT_TEXT)

    def _bounded(self, readline: Callable[[int], AnyStr], end: AnyStr) -> AnyStr:
        """The next line. One that is too long is refused at once, and skipped afterwards."""
        skipped = 0
        while self._is_mid_line:
            piece = readline(_PIECE)
            self._is_mid_line = bool(piece) and not piece.endswith(end)
            if (skipped := skipped + len(piece)) > _MOST_SKIPPED:
                raise EndlessInput(f"A line of the input has no end. The limit is {_LIMIT}.")
        line = readline(_PIECE)
        if not line:
            raise EOFError
        if len(line) == _PIECE and not line.endswith(end):
            self._is_mid_line = True
            raise BadInput(_TOO_LONG)
        return line


def number_within(answer: str, least: int, most: int, step: int = 1) -> int:
    number = whole_number(answer)
    if number is None or number not in range(least, most + 1, step):
        typed = f", not {quoted(answer.strip())}" if answer.strip() else ""
        steps = f" in steps of {step}" * (step > 1)
        raise BadInput(f"Enter a whole number from {least:,} to {most:,}{steps}{typed}.")
    return number
