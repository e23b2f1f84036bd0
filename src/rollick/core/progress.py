"""How long work, such as a first solve, tells of its progress."""

from collections.abc import Callable

Progress = Callable[[int, int], None]  # how much is done, and how much there is
