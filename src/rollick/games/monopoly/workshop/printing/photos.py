"""Which cell each photo is of, going by its file's name."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path, PurePath

from rollick.core.errors import BadInput
from rollick.core.files import shown, trouble
from rollick.core.text import printable
from rollick.games.monopoly.rules.board import Board

_LITTER = ("thumbs.db", "desktop.ini")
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


def match_photos(board: Board, files: Iterable[str]) -> Matches:
    """The name as it is comes first, then without case, accents and punctuation, then a slip."""
    free = {index: cell.name for index, cell in enumerate(board.cells)}
    # A phone may leave `Pier.aae` and `Pier.heic` beside `Pier.jpg`.
    left = sorted(files, key=lambda file: not file.lower().endswith(_USUAL))
    found = Matches({}, [])
    for form, guess in ((_composed, False), (_bare, False), (_bare, True), (_unnumbered, True)):
        forms = {
            index: (_bare if guess else form)(cell.name) for index, cell in enumerate(board.cells)
        }
        for file in list(left):
            name = form(PurePath(file).stem)
            if guess:
                name = _slip_for(name, set(forms.values()))
            if name and (cells := [index for index in free if forms[index] == name]):
                found.cells[file] = cells
                left.remove(file)
                if guess:
                    found.notes.append(f"Took {printable(file)} for {free[cells[0]]}.")
                free = {index: free[index] for index in free if index not in cells}
    names = {_bare(cell.name) for cell in board.cells}
    for file in left:
        taken = _bare(PurePath(file).stem) in names
        reason = "its cell has a photo already" if taken else "it matches no cell's name"
        found.notes.append(f"Left out {printable(file)}: {reason}.")
    return found


def _slip_for(name: str, names: set[str]) -> str:
    """The one name that is close to it. `Gate 3` is no slip for `Gate 2`."""
    alike = [each for each in names if _digits(each) == _digits(name)]
    close = get_close_matches(name, alike, n=2, cutoff=0.86)
    return close[0] if len(close) == 1 else ""


def _digits(name: str) -> list[str]:
    return [character for character in name if character.isdigit()]


def _unnumbered(name: str) -> str:
    """`01 Pier` and `Pier (2)`, as people sort files and systems copy them."""
    return _bare(re.sub(r"^\d+[ ._-]+|\(\d+\)$", "", name))


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _bare(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if c.isalnum())
