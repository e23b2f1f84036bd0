"""The rules that players may set, and reading their values."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, cast

from rollick.core.errors import BadInput
from rollick.core.text import listed, plain, quoted, suggestion, whole_number

RuleValue = bool | int | str | None

_SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "on"), True),
    **dict.fromkeys(("false", "no", "off"), False),
}


@dataclass(frozen=True)
class Rule:
    """One `--rule`. A bonus is an amount, or true for the `usual` one."""

    key: str
    kind: Literal["number", "switch", "bonus", "choice"]
    default: RuleValue  # a number whose default is None may be set to `none`
    help: str
    least: int = 0
    most: int = 0
    choices: tuple[str, ...] = ()
    usual: str = ""  # a bonus's amount when it is true, in words: `500`, `a second salary`

    @property
    def typed_help(self) -> str:
        """`help` for someone who types the value."""
        return f"{self.help} (true is {self.usual})" if self.usual else self.help

    @property
    def allowed(self) -> str:
        """The values that it takes, in words."""
        number = f"a whole number from {self.least:,} to {self.most:,}"
        return {
            "number": number + (", or none" if self.default is None else ""),
            "switch": "true or false",
            "bonus": f"true, false or {number}",
            "choice": listed(self.choices, "or"),
        }[self.kind]

    def read(self, given: object) -> RuleValue:
        """The value in `given`, which is typed text or already a value."""
        value = given
        if isinstance(given, str):
            word = plain(given).lower()
            if word in self.choices:
                return word
            value = None if word == "none" else _SWITCH_WORDS.get(word, word)
            if (number := whole_number(word)) is not None:
                value = number
        elif isinstance(given, float) and given.is_integer():
            value = int(given)
        elif type(given).__module__ == "numpy" and getattr(given, "ndim", 1) == 0:  # from a sweep
            value = cast(Any, given).item()

        if value is None and self.default is None:
            return None
        if isinstance(value, bool):
            if self.kind in ("switch", "bonus"):
                return value
        elif isinstance(value, int):
            if self.kind in ("number", "bonus") and self.least <= value <= self.most:
                return value
            if self.kind in ("switch", "bonus") and value in (0, 1):
                return bool(value)
        raise BadInput(f"The rule {self.key} must be {self.allowed}, not {quoted(given)}.")


def settle_rules(rules: Iterable[Rule], given: Mapping[str, object]) -> dict[str, RuleValue]:
    """A checked value for every one of `rules`: the given one, or its default."""
    by_key = {rule.key: rule for rule in rules}
    settled = {key: rule.default for key, rule in by_key.items()}
    for typed_key, value in given.items():
        key = rule_key(typed_key)
        if key not in by_key:
            raise BadInput(f"This game has no rule {quoted(typed_key)}. {suggestion(key, by_key)}")
        settled[key] = by_key[key].read(value)
    return settled


def rule_key(typed: object) -> str:
    """`Max-Houses` and `max houses` are `max_houses`."""
    return plain(str(typed)).lower().replace("-", "_").replace(" ", "_")


def spell(value: RuleValue) -> str:
    """A value as it is typed after `--rule KEY=`."""
    return str(value).lower()
