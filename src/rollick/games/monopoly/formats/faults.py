"""What is wrong with a board, and where."""

from collections.abc import Iterable
from dataclasses import dataclass

from rollick.core.errors import BadInput


@dataclass(frozen=True)
class Fault:
    message: str
    line: int | None = None
    reference: str | None = None  # a spreadsheet's cell, such as `Board!C7`
    cell: int | None = None  # the board's cell, counted from 0


class BadBoard(BadInput):
    """A board that cannot be played, with every fault found."""

    def __init__(self, source: str, faults: Iterable[Fault]) -> None:
        self.source = source
        self.faults = tuple(faults)
        super().__init__("\n".join(f"{source}: {fault.message}" for fault in self.faults))
