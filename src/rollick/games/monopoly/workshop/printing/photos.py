"""Which cell each photo is of, going by its file's name."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path, PurePath

from rollick.core.errors import BadInput
from rollick.core.files import shown, trouble
from rollick.core.text import printable
from rollick.games.monopoly.boards.fields import MAX_NAME
from rollick.games.monopoly.rules.board import Board

_LITTER = ("thumbs.db", "desktop.ini")
_FEWEST_LETTERS = 4  # `Go` or `the` could be in any name
_USUAL = (".jpg", ".jpeg", ".png", ".webp", ".svg")


@dataclass(frozen=True)
class Matches:
    cells: dict[str, list[int]]  # by a file's name
    notes: list[str]  # of each file that was left out, or matched by a guess


def files_in(folder: Path) -> list[Path]:
    """Without those that a system leaves there."""
    try:
        found = [path for path in folder.iterdir() if path.is_file()]
    except (OSError, ValueError) as error:
        raise BadInput(f"Cannot read the folder {shown(folder)}: {trouble(error)}.") from None
    files = [p for p in found if not p.name.startswith(".") and p.name.lower() not in _LITTER]
    if not files:
        raise BadInput(f"The folder {shown(folder)} has no photos. Name each after its cell.")
    return sorted(files)


def match_photos(
    board: Board, files: Iterable[str], placed: Mapping[str, int] | None = None
) -> Matches:
    """Those that are `placed` by hand come first, and then each of `_WAYS` in turn."""
    free = {index: cell.name for index, cell in enumerate(board.cells)}
    # A phone may leave `Pier.aae` and `Pier.heic` beside `Pier.jpg`.
    left = sorted(files, key=lambda file: not file.lower().endswith(_USUAL))
    found = Matches({}, [])

    def give(file: str, cells: list[int]) -> None:
        found.cells[file] = cells
        left.remove(file)
        for index in cells:
            del free[index]

    for file, index in (placed or {}).items():
        if file in left and index in free:
            give(file, [index])
    for way, is_guess in _WAYS:
        for file in list(left):
            meant = way(_stem(file), {cell.name for cell in board.cells})
            if cells := [index for index in free if free[index] in meant]:
                if is_guess:
                    found.notes.append(f"Took {printable(file)} for {free[cells[0]]}.")
                give(file, cells)
    names = {_bare(cell.name) for cell in board.cells}
    for file in left:
        taken = _bare(_stem(file)) in names
        reason = "its cell has a photo already" if taken else "it matches no cell's name"
        found.notes.append(f"Left out {printable(file)}: {reason}.")
    return found


def _stem(file: str) -> str:
    return PurePath(file).stem[: 3 * MAX_NAME]  # a request may give a name of any length


def _same(stem: str, names: set[str]) -> set[str]:
    return names & {unicodedata.normalize("NFC", stem)}


def _alike(stem: str, names: set[str]) -> set[str]:
    """But for case, accents and punctuation."""
    return {name for name in names if _bare(name) == _bare(stem) != ""}


def _slip(stem: str, names: set[str]) -> set[str]:
    """The one name that is close to it. `Gate 3` is no slip for `Gate 2`."""
    alike = {_bare(name) for name in names if _digits(_bare(name)) == _digits(_bare(stem))}
    close = get_close_matches(_bare(stem), alike, n=2, cutoff=0.86)
    return _alike(close[0], names) if len(close) == 1 else set()


def _unnumbered(stem: str, names: set[str]) -> set[str]:
    """`01 Pier` and `Pier (2)`, as people sort files and systems copy them."""
    return _slip(re.sub(r"^\d+[ ._-]+|\(\d+\)$", "", stem), names)


def _within(stem: str, names: set[str]) -> set[str]:
    """The one name that it is part of, or is part of it: `Castle` or `Old Castle at night`."""
    own = _words(stem)
    found = {
        name
        for name in names
        for part, whole in [sorted((own, _words(name)), key=len)]
        if part in whole and sum(map(str.isalpha, part)) >= _FEWEST_LETTERS
    }
    return found if len(found) == 1 else set()


@lru_cache(1024)
def _words(name: str) -> str:
    return f" {' '.join(filter(None, map(_bare, re.split(r'[ _-]', name))))} "


def _digits(name: str) -> list[str]:
    return [character for character in name if character.isdigit()]


@lru_cache(1024)
def _bare(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if c.isalnum())


# How a file's name leads to cells' names, the surest first, and whether that is a guess.
_WAYS: list[tuple[Callable[[str, set[str]], set[str]], bool]] = [
    (_same, False),
    (_alike, False),
    (_slip, True),
    (_unnumbered, True),
    (_within, True),
]
