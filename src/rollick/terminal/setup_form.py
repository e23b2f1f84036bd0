"""The setup of a game about to start: what the options have settled, and asking for the rest."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from rollick import catalog
from rollick.core.errors import BadInput
from rollick.core.files import shown
from rollick.core.limits import MAX_NAME_LENGTH, MIN_NAME_LENGTH
from rollick.core.rules import Rule
from rollick.core.setup import BOT_PREFIX, Setup, checked_name, named_bot
from rollick.core.text import plain, suggestion
from rollick.terminal.dialogue import Dialogue


@dataclass
class SetupForm:
    game: str
    players: list[str] | None
    rules: dict[str, object]  # only those that have been given, or that the board sets
    board: Path | dict[str, Any] | None = None
    position: dict[str, Any] | None = None
    position_file: Path | None = None
    own_dice: bool = False
    rolls_for_order: bool = False

    @property
    def bots_only(self) -> bool:
        """Then there is nobody to ask."""
        return self.players is not None and all(map(named_bot, self.players))

    @property
    def placed(self) -> list[dict[str, Any]]:
        """The players that the position lists."""
        listed = (self.position or {}).get("players")
        return [p for p in listed if isinstance(p, dict)] if isinstance(listed, list) else []

    def rule(self, key: str) -> Rule:
        return next(rule for rule in catalog.definition(self.game).rules if rule.key == key)

    def is_open(self, key: str) -> bool:
        """Whether the rule is left for a person to settle."""
        return key not in self.rules and not self.bots_only

    def ask_rule(self, dialogue: Dialogue, key: str, question: str) -> None:
        if self.is_open(key):
            rule = self.rule(key)
            usual = rule.default if isinstance(rule.default, int) else None
            self.rules[key] = dialogue.ask_number(question, rule.least, rule.most, usual)

    def ask_players(self, dialogue: Dialogue, count_question: str) -> None:
        """Ask how many play and their names, as far as the position does not say."""
        if self.players is not None:
            return
        seats = catalog.definition(self.game).seats
        names = [player.get("name") for player in self.placed]
        if len(names) not in seats:
            count = seats[0]
            if len(seats) > 1:
                count = dialogue.ask_number(count_question, count, seats[-1], step=seats.step)
            names += [None] * (count - len(names))
        lengths = f"{MIN_NAME_LENGTH}-{MAX_NAME_LENGTH}"
        for seat, name in enumerate(names):
            question = f"Player {seat + 1} name: (between {lengths} characters):"
            names[seat] = name or dialogue.ask(question, partial(self.read_player, names))
        self.players = [str(name) for name in names]

    def read_player(self, taken: list[Any], answer: str) -> str:
        """A typed name, or one of the game's own bots."""
        word = plain(answer)
        found = named_bot(word) or named_bot(word.lower())
        if found is None:
            return checked_name(answer, taken)
        name, typed = found[0], found[1].strip().lower()
        bots = {bot.lower(): bot for bot in catalog.definition(self.game).bots}
        if typed not in bots:
            raise BadInput(f"There is no such bot. {suggestion(typed, bots.values())}")
        seat = "" if name is None else f"{checked_name(word[: len(name)], taken)}="
        return seat + BOT_PREFIX + bots[typed]

    def check(self, asked: tuple[str, ...]) -> None:
        """Refuse a bad option before any question. Each rule to be `asked` is at its widest."""
        if self.rolls_for_order and self.position is not None:
            raise BadInput("A position has its own order, so leave out --roll-for-order.")
        stated = self.position or {}  # a view may state such a rule
        self.board = catalog.board_data(self.game, self.board)  # so it is read only once
        self.rules = {
            **catalog.board_rules(self.game, self.board),
            **{key: stated[key] for key in asked if stated.get(key)},
            **self.rules,
        }
        widest = {key: self.rule(key).most for key in asked if self.is_open(key)}
        seats = catalog.definition(self.game).seats
        unseated = self.players is None and len(self.placed) < seats[0]
        players = [f"Player {seat + 1}" for seat in range(seats[-1])] if unseated else self.players
        self._checked(players, self.rules | widest)

    def setup(self) -> Setup:
        return self._checked(self.players, self.rules)

    def _checked(self, players: list[str] | None, rules: dict[str, object]) -> Setup:
        def checked(position: dict[str, Any] | None) -> Setup:
            setup = catalog.make_setup(
                self.game,
                players,
                rules=rules,
                board=self.board,
                position=position,
                own_dice=self.own_dice,
            )
            catalog.begin(setup)
            return setup

        try:
            return checked(self.position)
        except BadInput as error:
            if self.position_file is None:
                raise
            checked(None)  # which raises if the fault is not the position's
            raise BadInput(f"{shown(self.position_file)}: {error}") from None
