"""The headings that people give to a table's columns."""

import difflib
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from rollick.core.text import plain
from rollick.games.monopoly.boards.typed_table import COLUMN_MEANINGS, MAX_COLUMNS
from rollick.games.monopoly.boards.vocabulary import spoken
from rollick.games.monopoly.boards.words import SIGNS, looks_like_figure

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
# Any other heading is read word by word, and counts only if no usual one means the same.
_WORDS: Final = {
    "name": "name names nom nombre bezeichnung libelle title titre label 名称 名稱 名字 名",
    "type": "type kind class category classe categorie typ art kategorie tipo clase categoria"
    " 类型 類型 类别 類別 种类 種類",
    "position": "position posistion pos index idx order ordre posicion orden indice reihenfolge"
    " 位置 顺序 順序",
    "number": "number num no nr n numero nummer id 序号 序號 编号 編號",
    "cell": "square space cell tile field board location case feld casilla 格子 格",
    "land": "property properties place places street deed land propriete terrain rue strasse"
    " grundstuck propiedad calle terreno 地产 地產 地块 地塊 土地 地 街道",
    "price": "price prices cost costs buy buying purchase prix cout achat preis kosten kauf precio"
    " coste costo compra 价格 價格 价钱 價錢 价 價 售价 售價 费用 費用 费 費 成本 购买 購買",
    "value": "value valeur wert valor",
    "rent": "rent rents rental loyer loyers miete mieten alquiler alquileres renta rentas"
    " 租金 租 过路费 過路費",
    "base": "base basic bare site only unimproved default initial nu grund basis solar"
    " 基础 基礎 基本 空地",
    "steps": "levels level schedule table ladder list tiers values",
    "raised": "multiplied multplied",
    "house": "house houses build building buildings upgrade improvement h maison maisons"
    " construction haus hauser hausern bau casa casas edificar 房屋 房子 房 屋 建 盖 蓋",
    "hotel": "hotel hotels hoteles 酒店 旅馆 旅館 旅店 饭店 飯店",
    "group": "group set monopoly series family suit groupe famille quartier gruppe grupo barrio"
    " 组 組 组别 組別 分组 分組",
    "colour": "colour color couleur farbe farb 颜色 顏色 色",
    "tax": "tax amount fee taxe impot montant steuer betrag impuesto importe cantidad"
    " 税 稅 金额 金額",
    "action": "action effect description desc effet aktion accion efecto 说明 說明 效果",
    "": "with w of per a the to for each on in de d du la le avec par mit pro der con por"
    " del 栋 棟 间 間 座 幢 个 個 有 每",
    "0": "0 zero 零",
    "1": "1 one un une ein una 一",
    "2": "2 two deux zwei dos 二 两 兩",
    "3": "3 three trois drei tres 三",
    "4": "4 four quatre vier cuatro 四",
    "5": "5 five 五",
    "6": "6",
}
_SENSE_BY_WORD: Final = {word: sense for sense, words in _WORDS.items() for word in words.split()}
_MEANINGS: Final = {
    frozenset(senses.split()): meaning
    for meaning, choices in {
        "name": "name, name cell, name land, name cell land",
        "type": "type, type cell, type land",
        "position": "position, position cell, position land, number cell, number position",
        "price": "price, price land, price base, price value",
        "rent": "rent, rent base, base, rent steps, rent land, rent price, rent land base,"
        " rent base price, land base, rent number house, rent tax",
        "rent1": "rent raised, rent house",
        "rent5": "hotel, hotel rent, hotel 1, hotel rent 1",
        "house_cost": "house price, house price hotel, house value, house price 1",
        "group": "group, group colour, group land, group name, group number",
        "colour": "colour, colour land",
        "tax": "tax, tax price, tax value",
        "action": "action",
        # What these head is told by what is under them.
        "?cell": "cell, cell land, land",
        "?number": "number",
        "?value": "value, value land",
        "?house": "house",
    }.items()
    for senses in choices.split(",")
}
_NUMBER_WORDS: Final = {"one": "1", "two": "2", "three": "3", "four": "4"}
_STEP: Final = re.compile(r"(?:rent)?(?:with|w)?(?:(?:houses?|h)?([0-6])(?:houses?|h)?)(?:rent)?")
_LONGEST_HEADING: Final = 40


def _bare(heading: str) -> str:
    """`Rent (2 houses)` as `rent2houses`, and `Price (HK$)` as `price`."""
    text = plain(heading[:200]).casefold()
    text = re.sub(rf"[(\[]\s*([a-z]{{0,2}}[${SIGNS}]|hkd|usd|eur|gbp|0-5|元)\s*[)\]]", "", text)
    return "".join(_NUMBER_WORDS.get(word, word) for word in spoken(text).split())


def usual_meaning(heading: str) -> str:
    """The meaning of a heading that leaves no doubt."""
    bare = _bare(heading)
    if (step := _STEP.fullmatch(bare)) and not bare.isdigit():
        return f"rent{step[1]}".removesuffix("0")
    return _COLUMN_BY_HEADING.get(bare, "")


@lru_cache(maxsize=4096)
def meaning_of(heading: str) -> str:
    """A column, or a doubt such as `?cell`, or nothing."""
    if heading in ("#", "№"):
        return "?number"
    if usual := usual_meaning(heading):
        return usual
    bare = _bare(heading)
    senses = _senses(bare) if len(bare) <= _LONGEST_HEADING else None
    if senses is None and len(bare) <= _LONGEST_HEADING:
        senses = _senses(re.sub(r"([a-z])\1", r"\1", bare))  # a key was struck twice
    if senses is None:  # what follows may be a unit: `Preis (DM)`
        before = re.fullmatch(r"([^(（]+)[(（][^()]{1,3}[)）]", heading)
        return meaning_of(before[1]) if before else ""
    steps = [sense for sense in senses if sense.isdigit()]
    if len(steps) == 1 and frozenset() < senses - {*steps} <= {"rent", "house", "steps"}:
        return f"rent{steps[0]}".removesuffix("0")
    return _MEANINGS.get(senses, "")


@lru_cache(maxsize=4096)
def _senses(bare: str) -> frozenset[str] | None:
    """The senses of the words that are run together in `bare`, if all are known."""
    if not bare:
        return frozenset()
    for end in range(len(bare), 0, -1):
        if bare[:end] in _SENSE_BY_WORD and (rest := _senses(bare[end:])) is not None:
            return (rest | {_SENSE_BY_WORD[bare[:end]]}) - {""}
    return None


def header_columns(fields: Sequence[str]) -> list[str] | None:
    """Each heading's column, or "" for one that is of no use. None if this is no header."""
    fields = fields[:MAX_COLUMNS]
    columns = [meaning_of(field) for field in fields]
    for index, field in enumerate(fields):
        if looks_like_figure(field) and any(map(str.isdigit, field)):
            # A header may count on: `Rent, 1, 2, 3, 4`.
            before = columns[index - 1] if index else ""
            if before not in LADDER[:-1] or field != str(LADDER.index(before) + 1):
                return None
            columns[index] = f"rent{field}"
    usual = {usual_meaning(field) for field in fields if field}
    for index, column in enumerate(columns):
        is_second = column in usual or column in columns[:index]
        if is_second and column[:1] != "?" and not usual_meaning(fields[index]):
            columns[index] = ""
    if "name" not in columns and "?cell" in columns:
        places = [n for n, column in enumerate(columns) if column == "?cell"]
        columns[max(places, key=lambda n: "land" in (_senses(_bare(fields[n])) or ()))] = "name"
    known = {column for column in columns if column and column[0] != "?"}
    if len(known) < 2 or not known & {"type", "name"}:
        return None
    if len(known) == 2 and "position" not in known and (known - usual) & {*map(meaning_of, fields)}:
        return None  # a title may have two such words
    bare = [_bare(field) for field in fields]
    numbered = [
        column if word[-1:].isdigit() else "" for column, word in zip(columns, bare, strict=True)
    ]
    if "rent" not in known and "rent1" in known and ("rent6" in known or "rent5" in numbered):
        columns = [
            _counted_from_zero(n) if n else c for n, c in zip(numbered, columns, strict=True)
        ]
    if "group" not in known:
        columns = ["group" if column == "colour" else column for column in columns]
    return [column if column in COLUMN_MEANINGS else "" for column in columns]


def spaced_columns(words: Sequence[str]) -> list[str] | None:
    """The same for words parted by spaces, where a sentence about rent must not pass."""
    columns = header_columns(words)
    usual = {*map(usual_meaning, words[:MAX_COLUMNS])} & {*FOUR_COLUMNS}
    is_mostly_known = sum(map(bool, columns or ())) * 2 > len(words)
    return columns if is_mostly_known or len(usual) > 2 else None


def _counted_from_zero(column: str) -> str:
    return LADDER[int(column[-1]) - 1] if column[-1:].isdigit() else column


def misspelt(heading: str, columns: Sequence[str]) -> str | None:
    """The missing column that an unknown heading was probably meant for."""
    absent = [word for word, key in _COLUMN_BY_HEADING.items() if key not in columns]
    bare = _bare(heading)
    if bare.startswith(("hotelcost", "hotelprice")) or meaning_of(heading):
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
