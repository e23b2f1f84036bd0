"""What is wrong with a board, and where."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from rollick.core.errors import BadInput
from rollick.core.toml_lines import Route
from rollick.games.monopoly.boards.typed_table import TypedTable

_MOST_FAULTS = 1000


class Place(NamedTuple):
    """A spot in a file."""

    line: int | None = None  # or a spreadsheet's row
    reference: str | None = None  # a spreadsheet's cell: `Board!C7`


class Fault(NamedTuple):
    message: str
    line: int | None = None  # or a spreadsheet's row
    reference: str | None = None  # a spreadsheet's cell: `Board!C7`
    cell: int | None = None  # the board's cell, counted from 0
    key: str | None = None  # the key at fault, as a TOML board spells it

    @property
    def where(self) -> str:
        """`line 7`, `row 7 (Board!C7)`, `cell 5`, or nothing for the board as a whole."""
        if self.reference:
            return f"row {self.line} ({self.reference})"
        if self.line:
            return f"line {self.line}"
        return "" if self.cell is None else f"cell {self.cell}"


class BadBoard(BadInput):
    """A board that cannot be played, with every fault found."""

    def __init__(self, source: str, faults: Iterable[Fault]) -> None:
        self.source = source
        self.notes: list[str] = []  # on what was inferred or passed over, which may be a cause
        self.faults = tuple(faults)
        super().__init__(source, self.faults)  # so that it can be pickled

    def __str__(self) -> str:
        return "\n".join(
            f"{self.source}{', ' if fault.where else ''}{fault.where}: {fault.message}"
            for fault in self.faults
        )


class Faults:
    """Gathers the faults of one file: the first of each value, since the rest follow from it."""

    def __init__(self, source: str, *, types_from_list: bool = False) -> None:
        self.source = source
        self.types_from_list = types_from_list  # as on the page. In a file, they may be numbers
        self.places: dict[Route, Place] = {}
        # For a format whose places are costly to find, and are needed only for a fault.
        self.find_places: Callable[[], Mapping[Route, Place]] = dict
        self.notes: list[str] = []  # on whatever was passed over
        self.table = TypedTable()  # a person may have settled its columns before it is read
        self._found: list[tuple[Route, Place | None, str]] = []
        self._settled: set[Route] = set()

    def add(self, route: Route, message: str) -> None:
        if not self.covers(route):
            self.settle(route)
            self._keep(route, None, message)

    def add_at(self, place: Place, message: str) -> None:
        """A fault of the file that belongs to no value of the board."""
        self._keep((), place, message)

    def settle(self, route: Route) -> None:
        """Say no more about this value: another fault explains it."""
        self._settled.add(route)

    def covers(self, route: Route) -> bool:
        return any(route[:end] in self._settled for end in range(2, len(route))) or (
            route in self._settled
        )

    @property
    def routes(self) -> list[tuple[Route, str]]:
        """Each fault's way through the data, and its message."""
        return [(route, message) for route, _, message in self._found]

    def raise_any(self) -> None:
        if self._found:
            raise self.error()

    def fatal(self, message: str, line: int | None = None) -> BadBoard:
        """The error for a fault past which nothing can be read."""
        self._found.append(((), Place(line), message))
        return self.error()

    def error(self) -> BadBoard:
        places = {**self.find_places(), **self.places}
        faults = []
        for route, place, message in self._found:
            known = (route[:end] for end in range(len(route), 0, -1) if route[:end] in places)
            place = place or places.get(next(known, ()), Place())
            cell = next((step for step in route[1:2] if isinstance(step, int)), None)
            key = next((step for step in reversed(route) if isinstance(step, str)), None)
            faults.append(Fault(message, *place, cell if route[:1] == ("cells",) else None, key))
        error = BadBoard(self.source, sorted(faults, key=_file_order))
        error.notes = self.notes
        return error

    def _keep(self, route: Route, place: Place | None, message: str) -> None:
        self._found.append((route, place, message))
        if len(self._found) >= _MOST_FAULTS:
            raise self.fatal(f"Reading stopped after {_MOST_FAULTS:,} faults. Is this a board?")


def _file_order(fault: Fault) -> tuple[str, int, int]:
    sheet = (fault.reference or "").rpartition("!")[0]
    return sheet, fault.line or 0, fault.cell or 0
