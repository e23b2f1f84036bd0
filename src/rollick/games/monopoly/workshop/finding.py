"""One warning about a board, and the kinds that there are."""

from dataclasses import dataclass
from typing import Any, Final

from rollick.games.monopoly.workshop.control_advice import ControlAdvice

TITLES: Final = {
    "bargain": "A bargain",
    "never_pays_back": "Never pays back",
    "falling_rent": "A rent that falls",
    "stray_street": "A street on its own",
    "unaffordable": "Too dear to buy",
    "ruinous_charge": "A ruinous charge",
    "too_much_money": "Too much money",
    "too_little_money": "Too little money",
    "too_few_houses": "Too few houses",
    "too_short": "Over too soon",
    "unreachable": "Cannot be reached",
    "games_do_not_end": "Games do not end",
    "dominant_strategy": "A dominant strategy",
}


@dataclass(frozen=True)
class Finding:
    kind: str  # one of TITLES
    trouble: str
    remedy: str | ControlAdvice
    cell: int | None = None
    name: str | None = None

    @property
    def title(self) -> str:
        return TITLES[self.kind]

    @property
    def message(self) -> str:
        return f"{self.trouble} {self.remedy}"

    def as_data(self) -> dict[str, Any]:
        place = {} if self.cell is None else {"cell": self.cell, "name": self.name}
        return {"kind": self.kind, "message": self.message, "remedy": str(self.remedy), **place}
