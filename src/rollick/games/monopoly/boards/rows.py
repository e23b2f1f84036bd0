"""A row of a table, from any kind of file."""

from dataclasses import dataclass, field
from typing import Final

from rollick.core.text import quoted
from rollick.games.monopoly.boards.faults import Place

# Why a spreadsheet's field cannot be read.
DATE: Final = "The spreadsheet took this for a date. Type it again after an apostrophe (')."
PERCENTAGE: Final = "This is a percentage. Give a sum of money."
UNSAVED: Final = (
    "This formula has no saved value. Open the file in a spreadsheet program, allow editing, and"
    " save it. Or type the figure in its place."
)


def shown_error(text: object) -> str:
    return f"This shows the error {quoted(text)}. Correct its formula."


@dataclass
class TableRow:
    line: int  # 0 where the format has none to speak of
    fields: list[str]
    sheet: str = ""
    troubles: dict[int, str] = field(default_factory=dict)  # the fields that cannot be read
    refusal: str = ""  # why the row as a whole cannot
    formats: dict[int, str] = field(default_factory=dict)  # a spreadsheet's, of its numbers

    def at(self, column: int) -> str:
        return self.fields[column] if column < len(self.fields) else ""

    @property
    def filled(self) -> list[str]:
        return [text for text in self.fields if text]

    def place(self, column: int = 0) -> Place:
        if not self.sheet:
            return Place(self.line or None)
        from openpyxl.utils import get_column_letter

        return Place(self.line, f"{self.sheet}!{get_column_letter(column + 1)}{self.line}")
