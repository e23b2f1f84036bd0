"""Score sheets, as one HTML page that needs no other file."""

from collections.abc import Sequence
from math import ceil
from typing import Final

from jinja2 import Environment, PackageLoader, StrictUndefined

from rollick.core.errors import BadInput
from rollick.core.setup import checked_name
from rollick.core.text import quoted, suggestion
from rollick.games.yahtzee.rules.design import CardDesign
from rollick.games.yahtzee.rules.guide import box_help, guide
from rollick.games.yahtzee.rules.scoring import YAHTZEE_BONUS, Scoring
from rollick.games.yahtzee.scorecards.bundled import summary_of

_PAPERS: Final = ("a4", "letter")
_USUAL_COLUMNS, _MOST_COLUMNS, _MOST_PLAYERS = 6, 8, 200


def score_sheets(design: CardDesign, names: Sequence[str], players: int | None, paper: str) -> str:
    """More players than fit on a sheet are shared evenly among several."""
    if (size := paper.strip().lower()) not in _PAPERS:
        raise BadInput(f"There is no paper {quoted(paper)}. {suggestion(size, _PAPERS)}")
    count = len(names) or _USUAL_COLUMNS if players is None else players
    if not 1 <= count <= _MOST_PLAYERS:
        raise BadInput(f"Sheets are for 1 to {_MOST_PLAYERS} players, not {quoted(count)}.")
    if count < len(names):
        raise BadInput(f"There are {len(names)} names, and --players is only {count}.")
    heads = [*map(checked_name, names), *[""] * (count - len(names))]
    sheets = ceil(count / _MOST_COLUMNS)
    helps = [(box, box_help(design, index)) for index, box in enumerate(design.boxes)]
    aim, *_, last = guide(Scoring(design=design))
    pages = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined
    )
    return pages.get_template("sheets.html").render(
        design=design,
        summary=summary_of(design),
        paper=size,
        sheets=[heads[count * n // sheets : count * (n + 1) // sheets] for n in range(sheets)],
        upper=[words for box, words in helps if box.is_upper],
        lower=[words for box, words in helps if not box.is_upper],
        extra=YAHTZEE_BONUS if design.official else 0,
        rules=[*aim.entries, *(last.entries if design.official else ())],
    )
