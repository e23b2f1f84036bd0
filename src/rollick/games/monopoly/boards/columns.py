"""The headings that people give to a table's columns."""

import difflib
import re
from collections.abc import Sequence
from typing import Final

from rollick.core.text import plain
from rollick.games.monopoly.boards.words import looks_like_figure

FOUR_COLUMNS: Final = ("type", "name", "price", "rent")
LADDER: Final = ("rent", "rent1", "rent2", "rent3", "rent4", "rent5")
FIGURE_COLUMNS: Final = ("price", "house_cost", "tax", *LADDER)

_HEADINGS: Final = {
    "type": "type kind category celltype squaretype spacetype tiletype typecode 类型 類型",
    "name": "name names cellname squarename spacename tilename propertyname streetname placename"
    " landname 名称 名稱 名字",
    "price": "price prices cost purchaseprice buyprice landprice propertyprice purchasecost"
    " priceortax pricetax 价格 價格 价钱 價錢",
    "rent": "rent rents baserent basicrent barerent siterent siteonly rentsiteonly unimprovedrent"
    " rentunimproved rentbase rentnohouses nohouses rentladder 租金",
    "house_cost": "housecost housescost houseprice costperhouse priceperhouse costofhouse costhouse"
    " buildcost buildingcost buildprice perhouse housecosts",
    "group": "group colourgroup colorgroup set colourset colorset groupname propertygroup",
    "colour": "colour color groupcolour groupcolor 颜色 顏色",
    "tax": "tax amount taxamount",
    "deck": "deck carddeck",
    "rent5": "hotel hotels hotelrent renthotel withhotel rentwithhotel rentwithahotel 1hotel",
}
_COLUMN_BY_HEADING: Final = {
    word: key for key, words in _HEADINGS.items() for word in words.split()
}
# These head the names if nothing better does. Otherwise they tend to number the rows.
_PERHAPS_NAMES: Final = (
    *("property", "place", "places", "street", "location", "title", "label"),
    *("square", "space", "cell", "tile"),
)
_NUMBER_WORDS: Final = {"one": "1", "two": "2", "three": "3", "four": "4"}
_STEP: Final = re.compile(r"(?:rent)?(?:with|w)?(?:(?:houses?|h)?([0-6])(?:houses?|h)?)(?:rent)?")


def _bare(heading: str) -> str:
    """`Rent (2 houses)` as `rent2houses`, and `Price (HK$)` as `price`."""
    text = plain(heading).casefold()
    text = re.sub(r"[(\[]\s*([a-z]{0,2}[$£€¥₹₩]|hkd|usd|eur|gbp|0-5|元)\s*[)\]]", "", text)
    return "".join(_NUMBER_WORDS.get(word, word) for word in re.findall(r"[^\W_]+", text))


def _column(bare: str) -> str:
    if (step := _STEP.fullmatch(bare)) and not bare.isdigit():
        return f"rent{step[1]}".removesuffix("0")
    return _COLUMN_BY_HEADING.get(bare, "")


def header_columns(fields: Sequence[str]) -> list[str] | None:
    """Each heading's column, or "" for one that is of no use. None if this is no header."""
    bare = [_bare(field) for field in fields]
    columns = [_column(word) for word in bare]
    if "name" not in columns and (words := [w for w in _PERHAPS_NAMES if w in bare]):
        columns[bare.index(words[0])] = "name"
    known = set(columns) - {""}
    if len(known) < 2 or not known & {"type", "name"} or any(map(_is_figure, fields)):
        return None
    if "rent" not in known and "rent1" in known and ("rent6" in known or "rent5" in bare):
        pairs = zip(columns, bare, strict=True)
        columns = [_counted_from_zero(c) if word[-1:].isdigit() else c for c, word in pairs]
    if "group" not in known:
        columns = ["group" if column == "colour" else column for column in columns]
    return columns


def _is_figure(field: str) -> bool:
    return looks_like_figure(field) and any(character.isdigit() for character in field)


def _counted_from_zero(column: str) -> str:
    return LADDER[int(column[-1]) - 1] if column[-1:].isdigit() else column


def misspelt(heading: str, columns: Sequence[str]) -> str | None:
    """The missing column that an unknown heading was probably meant for."""
    absent = [word for word, key in _COLUMN_BY_HEADING.items() if key not in columns]
    bare = _bare(heading)
    if bare.startswith(("hotelcost", "hotelprice")) or bare in _PERHAPS_NAMES:
        return None
    close = difflib.get_close_matches(bare[:40], absent, n=1, cutoff=0.75)
    if close and abs(len(close[0]) - len(bare)) <= 1:
        return _COLUMN_BY_HEADING[close[0]]
    return None


def heading_of(column: str) -> str:
    """The heading that Rollick writes."""
    if column in LADDER[1:]:
        return ("1 house", "2 houses", "3 houses", "4 houses", "Hotel")[LADDER.index(column) - 1]
    return column.replace("_", " ").capitalize()
