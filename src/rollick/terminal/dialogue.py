"""Saying a line, and asking a question until it has a good answer."""

import sys
from collections.abc import Callable
from typing import TypeVar

from rollick.core.errors import BadInput, IllegalMove
from rollick.core.limits import MAX_LINE_BYTES
from rollick.core.text import plain, printable, quoted, whole_number
from rollick.terminal.output import is_terminal

T = TypeVar("T")

NOT_TEXT = "That line is not UTF-8 text. Type it again."
_TOO_LONG = f"That line is over the limit of {MAX_LINE_BYTES // 1024} KB."


def harmless(text: str) -> str:
    return text if text.isprintable() else printable(text)


class Dialogue:
    """A conversation on standard input and output. It is live if both are a terminal."""

    def __init__(self) -> None:
        self.live = is_terminal(sys.stdout) and is_terminal(sys.stdin)
        self.typed_ahead: str | None = None  # the next answer, already read

    def say(self, *lines: str) -> None:
        for line in lines:
            print(harmless(line))

    def ask(self, question: str, read: Callable[[str], T]) -> T:
        """What `read` makes of the answer. If it refuses, its reason and the question follow."""
        while True:
            self.say(*question.split("\n"))
            try:
                return read(self.read_line("> " if self.live else ""))
            except (BadInput, IllegalMove) as refusal:
                self.say(str(refusal))

    def ask_number(self, question: str, least: int, most: int, usual: int | None = None) -> int:
        """At a terminal, Enter alone gives the `usual` number."""
        return self.ask(
            question,
            lambda answer: (
                usual
                if usual is not None and self.live and not plain(answer)
                else number_within(answer, least, most)
            ),
        )

    def read_line(self, prompt: str = "") -> str:
        """One line. Raises EOFError at the end of input, and BadInput if it is no text."""
        if self.typed_ahead is not None:
            line, self.typed_ahead = self.typed_ahead, None
            return line
        print(prompt, end="", flush=True)
        line = self._next_line().rstrip("\r\n").lstrip("\ufeff")
        if len(line) > MAX_LINE_BYTES:
            raise BadInput(_TOO_LONG)
        return line

    def _next_line(self) -> str:
        if not hasattr(sys.stdin, "buffer"):  # a notebook's or a test's stand-in
            return input()
        # Bytes, so that neither a line with no end nor one bad character can stop the game.
        longest = MAX_LINE_BYTES + len(b"\r\n")
        line = sys.stdin.buffer.readline(longest)
        if not line:
            raise EOFError
        if len(line.rstrip(b"\r\n")) > MAX_LINE_BYTES:
            while line and not line.endswith(b"\n"):
                line = sys.stdin.buffer.readline(longest)
            raise BadInput(_TOO_LONG)
        for encoding in ("utf-8", sys.stdin.encoding):
            try:
                return line.decode(encoding)
            except UnicodeDecodeError:
                continue
        raise BadInput(NOT_TEXT)


def number_within(answer: str, least: int, most: int) -> int:
    number = whole_number(answer)
    if number is None or not least <= number <= most:
        typed = f", not {quoted(answer.strip())}" if answer.strip() else ""
        raise BadInput(f"Enter a whole number from {least:,} to {most:,}{typed}.")
    return number
