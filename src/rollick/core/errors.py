"""Every error that a user can cause. Each message is a sentence that names the cause."""


class RollickError(Exception):
    """The base of all errors that Rollick raises on purpose."""


class IllegalMove(RollickError, ValueError):
    """The rules forbid this move, or this undo. The game is unchanged."""


class BadInput(RollickError, ValueError):
    """An option, name, rule, position, board, draw or file that cannot be used."""


class NotText(BadInput):
    """A file that is in no encoding that can be read, from `line` on."""

    def __init__(self, source: str, line: int) -> None:
        super().__init__(source, line)  # so that it can be pickled
        self.source = source
        self.line = line

    def __str__(self) -> str:
        return f"{self.source}, line {self.line}: this is not UTF-8 text. Save the file as UTF-8."


class OutOfDraws(RollickError):
    """The fixed draws ran out. The game waits at that draw, and can be saved."""
