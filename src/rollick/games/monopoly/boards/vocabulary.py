"""What the types, names and colours in other people's tables say, in five languages."""

import re
import unicodedata
from functools import lru_cache
from typing import Final

from rollick.games.monopoly.boards.words import CHANCE, COMMUNITY_CHEST, cell_type
from rollick.games.monopoly.rules import board as model

Type = tuple[str, str]  # a kind of cell, and a card cell's deck

_JAIL: Final = r"(jail|gaol|prison|gefangnis|knast|carcel|prision)"
# The first that is found counts: `Go To Jail` is neither Go nor Jail.
_UNPRICED: Final = (
    (
        (model.GO_TO_JAIL, ""),
        rf"\b(go ?to|to|allez?( en)?|va en|geh\w*|ins|ve|ir|vaya\w*|vete)\b.*{_JAIL}|^goto{_JAIL}"
        "|[入进進去坐].?[狱獄牢]",
    ),
    ((model.JAIL, ""), rf"\b{_JAIL}\b|^(just )?visit(ing|e|a)?$|zu besuch|[监監][狱獄]|探[监監]"),
    (
        (model.CARD, COMMUNITY_CHEST),
        r"chest\b|^comm?un(ity|aute|idad)( \w+)?$|^cc\b|caisse|gemeinschaft|\b(caja|arca)\b"
        "|命[运運]|[宝寶]箱|公益|基金|福利",
    ),
    ((model.CARD, CHANCE), r"\bchance\b|ereignis|\b(suerte|sorpresa|casualidad)\b|[机機][会會]"),
    (
        (model.FREE_PARKING, ""),
        r"\bparking\b|^(free|park|parc|vacation)$|free ?park|parc gratuit|parken|estacionamiento"
        "|parada libre|停[车車]",
    ),
    ((model.TAX, ""), r"tax(es?)?\b|\bimpots?\b|steuer|\bimpuestos?\b|[税稅]"),
    (
        (model.GO, ""),
        r"^(case |casilla de )?(go|start|depart|los|salida|inicio)( ?(feld|square|space|tile))?"
        r"($| collect| go$)|起[点點]|[开開]始",
    ),
)
_LAND: Final = (
    (
        (model.RAILROAD, ""),
        r"\b(rail\w*|stations?|rr|r r|trains?|gares?|airports?|transport\w*|short line|tren"
        r"|estacion(es)?|ferrocarril(es)?)\b|bahnhofe?\b|[车車]站|[铁鐵]路|[机機][场場]",
    ),
    (
        (model.UTILITY, ""),
        r"\b(util\w*|electri\w*|compan(y|ies|ias?)|compagnies?|services?|servicios?)\b"
        r"|^water$|(works|werke?)\b|[电電]力|[电電][厂廠]|水[厂廠]|自[来來]水|公用|公共事|水[电電]",
    ),
)
_ONLY_AS_TYPES: Final = (
    (
        (model.STREET, ""),
        r"\b(streets?|propert(y|ies)|land|estate|city|site|lot|terrains?|rues?|propriete|strassen?"
        r"|grundstucke?|calles?|propiedad(es)?|solar|terreno)\b|[地房][产產]|街|土地|物[业業]",
    ),
    ((model.CARD, ""), r"\b(cards?|cartes?|karten?|cartas?|tarjetas?)\b|卡"),
)

_COLOURS: Final = {
    "light blue": "light ?blue|sky ?blue|bleu (clair|ciel)|hellblau|celeste|azul (claro|cielo)"
    "|[浅淺天][蓝藍]",
    "dark blue": "dark ?blue|bleu fonce|dunkelblau|azul (oscuro|marino)|深[蓝藍]",
    "brown": "brown|marron|brun|braun|cafe|[棕褐]",
    "pink": "pink|rose|rosa|粉[红紅]?",
    "orange": "orange|naranja|橙",
    "red": "red|rouge|rot|rojo|[红紅]",
    "yellow": "yellow|jaune|gelb|amarillo|[黄黃]",
    "green": "green|vert|grun|verde|[绿綠]",
    "blue": "blue|bleu|blau|azul|[蓝藍]",
    "purple": "purple|violett?|mauve|lila|morado|紫",
    "black": "black|noir|schwarz|negro|黑",
    "white": "white|blanco?|weiss|白",
    "grey": "gr[ae]y|gris|grau|灰",
}


@lru_cache(maxsize=4096)
def spoken(text: str) -> str:
    """`CaisseDe_Communauté 2` as `caisse de communaute 2`."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", text[:200])
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters)))


def _first(patterns: tuple[tuple[Type, str], ...], text: str) -> Type | None:
    words = spoken(text)
    return next((found for found, pattern in patterns if re.search(pattern, words)), None)


@lru_cache(maxsize=4096)
def type_meant(word: str) -> Type | None:
    """What a field of a type column means: `Gare`, `LuxuryTax`, `Brown property`."""
    return cell_type(word) or _first((*_UNPRICED, *_LAND, *_ONLY_AS_TYPES), word)


def type_named(name: str) -> Type | None:
    """What a cell that is not for sale is, by its name."""
    return _first(_UNPRICED, name)


def land_named(name: str) -> str:
    """`railroad` or `utility`, if a name or a group says so."""
    return (_first(_LAND, name) or ("", ""))[0]


def is_go(name: str) -> bool:
    return type_named(name) == (model.GO, "")


def colour_named(text: str, *, within: bool = False) -> str:
    """The English for the colour that `text` is, or that is named `within` it."""
    find = re.search if within else re.fullmatch
    words = spoken(text)
    return next((name for name, said in _COLOURS.items() if find(rf"\b({said})色?\b", words)), "")


def is_colour_code(text: str) -> bool:
    return re.fullmatch(r"#?[0-9a-fA-F]{6}", text) is not None
