"""Every error that a user can cause. Each message is a sentence that names the cause."""


class RollickError(Exception):
    """The base of all errors that Rollick raises on purpose."""


class IllegalMove(RollickError, ValueError):
    """The rules forbid this move, or this undo. The game is unchanged."""


class BadInput(RollickError, ValueError):
    """An option, name, rule, position, board, draw or file that cannot be used."""


class OutOfDraws(RollickError):
    """The fixed draws ran out. The game waits at that draw, and can be saved."""
