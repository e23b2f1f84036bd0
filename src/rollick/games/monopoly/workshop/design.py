"""A board together with the rules that it is played by."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from rollick.core.rules import RuleValue, settle_rules, spell
from rollick.games.monopoly.definition import GAME_OF_EDITION
from rollick.games.monopoly.rules.board import Board, Cell
from rollick.games.monopoly.rules.house_rules import HOUSE_RULES, rules_for
from rollick.games.monopoly.rules.layout import Layout, lay_out


@dataclass(frozen=True)
class Design:
    board: Board
    rules: dict[str, RuleValue]  # every one, settled

    @classmethod
    def of(cls, board: Board, rules: Mapping[str, object] | None = None) -> "Design":
        """`rules` override the board's own. Raises BadInput if one is unknown, or cannot apply."""
        settled = settle_rules(HOUSE_RULES[board.edition], {**board.rules, **(rules or {})})
        rules_for(board, settled)
        return cls(board, settled)

    @cached_property
    def layout(self) -> Layout:
        return lay_out(self.board, rules_for(self.board, self.rules))

    @property
    def game(self) -> str:
        return GAME_OF_EDITION[self.board.edition]

    @property
    def house_rules(self) -> list[str]:
        """The rules that differ from the edition's own, as `KEY=VALUE`."""
        return [
            f"{rule.key}={spell(self.rules[rule.key])}"
            for rule in HOUSE_RULES[self.board.edition]
            if self.rules[rule.key] != rule.default
        ]

    def with_cells(self, changed: Mapping[int, Cell]) -> "Design":
        cells = tuple(changed.get(index, cell) for index, cell in enumerate(self.board.cells))
        return Design(replace(self.board, cells=cells), self.rules)
