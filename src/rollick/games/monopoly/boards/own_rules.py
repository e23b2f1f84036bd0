"""What a board may carry beside its cells and cards: house rules, and words for its print-out."""

import difflib
from collections.abc import Mapping
from typing import Any, Final

from rollick.core.errors import BadInput
from rollick.core.rules import RuleValue, rule_key
from rollick.core.text import quoted, suggestion, tidy
from rollick.games.monopoly.boards.fields import Fields, text_trouble
from rollick.games.monopoly.boards.words import figure, folded
from rollick.games.monopoly.rules.board import CLASSIC, Board
from rollick.games.monopoly.rules.house_rules import HOUSE_RULES, misfit

MAX_WORDS: Final = 500
_MAX_PHRASE: Final = 1000  # a paragraph of the rule sheet

# What people call the rules and their values, folded.
_OTHER_NAMES: Final = {
    "cash": "startingcash startcash initialcash startingmoney startmoney money",
    "rounds": "roundlimit maxrounds numberofrounds",
    "salary": "gosalary passgo passinggo",
    "max_houses": "maximumhouses mosthouses",
    "auctions": "auction",
    "trading": "trade trades",
    "mortgages": "mortgage",
    "parking_pot": "freeparking freeparkingpot freeparkingjackpot jackpot",
    "go_landing_bonus": "gobonus landongo landingongo",
    "snake_eyes_bonus": "snakeeyes",
    "minutes": "timelimit",
}
_RULE_BY_WORD: Final = {
    word: rule.key
    for rule in HOUSE_RULES[CLASSIC]
    for word in (folded(rule.key), *_OTHER_NAMES.get(rule.key, "").split())
}
_VALUE_BY_WORD: Final = {
    **dict.fromkeys(("y", "✓", "✔", "ja", "oui", "si", "sí", "是"), "yes"),
    **dict.fromkeys(("n", "✗", "✘", "nein", "non", "否"), "no"),
    **dict.fromkeys(("nolimit", "unlimited"), "none"),
}
_SETTING_BY_WORD: Final = {"jailfine": "jail_fine", "houses": "houses", "hotels": "hotels"}


def is_like_a_rule(name: str) -> bool:
    return bool(difflib.get_close_matches(_word(name), _RULE_BY_WORD, n=1, cutoff=0.75))


def _word(name: object) -> str:
    return folded(str(name)).rstrip(":?")


def refuse_loose_rules(fields: Fields) -> None:
    """Say where a house rule belongs, if it stands among the board's settings."""
    for typed in fields.data:
        if key := _RULE_BY_WORD.get(_word(typed)):
            where = "Move it to the Rules sheet, or in TOML under a line [rules]."
            fields.faults.add((typed,), f"{key} is a house rule, not a setting. {where}")


def read_rules(fields: Fields, board: Board) -> dict[str, RuleValue]:
    """The house rules of `board`, which has its cells already."""
    known = {rule.key: rule for rule in HOUSE_RULES.get(board.edition, ())}
    rules: dict[str, RuleValue] = {}
    for typed, given in _table(fields, "rules", "cash = 2000").items() if known else ():
        key, route = _RULE_BY_WORD.get(_word(typed), rule_key(typed)), ("rules", typed)
        if setting := _SETTING_BY_WORD.get(_word(typed)):
            where = "Put it with the board's name and currency."
            fields.faults.add(route, f"{setting} is a setting of the board, not a rule. {where}")
        elif key not in known and key in _RULE_BY_WORD.values():
            fields.faults.add(route, f"The rule {key} is only for the classic rules. Remove it.")
        elif key not in known:
            fields.faults.add(route, f"There is no rule {quoted(typed)}. {suggestion(key, known)}")
        elif key in rules:
            fields.faults.add(route, f"The rule {key} is given twice. Remove one.")
        elif given != "":
            try:
                rules[key] = known[key].read(_value(given))
            except BadInput as error:
                fields.faults.add(route, str(error))
            if rules.get(key) and (trouble := misfit(key, board)):
                fields.faults.add(route, f"{trouble} Add one, or remove the rule.")
    return {key: rules[key] for key in known if key in rules}


def _value(given: object) -> object:
    if not isinstance(given, str):
        return given
    amount = figure(given)
    return _VALUE_BY_WORD.get(folded(given), given) if amount is None else amount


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
