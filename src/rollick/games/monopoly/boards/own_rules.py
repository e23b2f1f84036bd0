"""What a board may carry beside its cells and cards: house rules, and words for its print-out."""

from collections.abc import Mapping
from typing import Any, Final

from rollick.core.errors import BadInput
from rollick.core.rules import RuleValue, rule_key
from rollick.core.text import quoted, suggestion
from rollick.games.monopoly.boards.fields import Fields, text_trouble, tidy
from rollick.games.monopoly.boards.words import figure
from rollick.games.monopoly.rules.board import Board
from rollick.games.monopoly.rules.house_rules import HOUSE_RULES, misfit

MAX_WORDS: Final = 500
_MAX_PHRASE: Final = 600


def read_rules(fields: Fields, board: Board) -> dict[str, RuleValue]:
    """The house rules of `board`, which has its cells already."""
    known = {rule.key: rule for rule in HOUSE_RULES.get(board.edition, ())}
    rules: dict[str, RuleValue] = {}
    for typed, given in _table(fields, "rules", "cash = 2000").items() if known else ():
        key, route = rule_key(typed), ("rules", typed)
        if key not in known:
            fields.faults.add(route, f"There is no rule {quoted(typed)}. {suggestion(key, known)}")
        elif key in rules:
            fields.faults.add(route, f"The rule {key} is given twice. Remove one.")
        elif given != "":
            amount = figure(given) if isinstance(given, str) else None
            try:
                rules[key] = known[key].read(given if amount is None else amount)
            except BadInput as error:
                fields.faults.add(route, str(error))
            if rules.get(key) and (trouble := misfit(key, board)):
                fields.faults.add(route, f"{trouble} Add one, or remove the rule.")
    return {key: rules[key] for key in known if key in rules}


def read_words(fields: Fields) -> dict[str, str]:
    """The designer's own words, by the English ones. One left blank stays English."""
    table = _table(fields, "words", 'Rent = "Loyer"')
    if len(table) > MAX_WORDS:
        fields.fault("words", f"It has {len(table):,} words, but the limit is {MAX_WORDS}.")
        return {}
    words: dict[str, str] = {}
    seen: set[str] = set()
    for typed, own in table.items():
        english, route = tidy(str(typed)), ("words", typed)
        subject = f"The word for {quoted(english)}"
        if own is not None and not isinstance(own, str):
            fields.faults.add(route, f"{subject} must be text in quotes, not {quoted(own)}.")
        elif not own or not tidy(own):
            continue
        elif not english:
            fields.faults.add(route, f"{quoted(own)} replaces nothing. Give its English word.")
        elif trouble := text_trouble(english, _MAX_PHRASE) or text_trouble(own, _MAX_PHRASE):
            fields.faults.add(route, f"{subject} {trouble}")
        elif english.casefold() in seen:
            fields.faults.add(route, f"{subject} is given twice. Remove one.")
        else:
            seen.add(english.casefold())
            words[english] = tidy(own)
    return words


def _table(fields: Fields, key: str, example: str) -> Mapping[str, Any]:
    table = fields.data.get(key, {})
    if isinstance(table, Mapping):
        return table
    fields.fault(key, f"Write the {key} under a line [{key}], one to a line, such as {example}.")
    return {}
