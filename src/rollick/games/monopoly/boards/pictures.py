"""The small picture that a cell gets, on the page and on paper."""

import re

from rollick.core.text import searchable
from rollick.games.monopoly.rules.board import UTILITY, Cell

# What a utility's name may say. Power comes first, because water can make it, as in Hydro-Electric.
_UTILITIES = {
    "power": re.compile(
        r"[eé]l[eé][ckt]t?r|\b(?:power|energ|light|solar|luz|luce|str[oöø]m|stroom|sähk)"
        r"|kraft|elverk|elværk|listrik|điện|электр|електр|ηλεκτρ|[电電]|전[기력]|كهرب|חשמל|बिजली|ไฟฟ้า"
    ),
    "water": re.compile(
        r"water|wasser|\b(?:eaux?|[aá]guas?|aigü?[ae]s?|a[cq]+u[ae]|vatten|vann|vand|vesi|wod|vod)"
        r"|\b(?:víz|sular|nước)\b|vízm|вод|ύδρ|νερ|水|수도|ميا?ه|מים|पानी|ประปา"
    ),
}


def picture_of(cell: Cell) -> str:
    """Its kind, or for a utility `power` or `water` where its name tells."""
    if cell.kind != UTILITY:
        return cell.kind
    name = searchable(cell.name)
    return next((what for what, words in _UTILITIES.items() if words.search(name)), UTILITY)
