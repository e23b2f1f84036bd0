"""Advice that names a control, which is an option on the command line and a field on the page."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True)
class ControlAdvice:
    command_line: str
    page: str

    def __str__(self) -> str:
        return self.command_line


BALANCE: Final = ControlAdvice("'rollick board balance'", "Balance")


def rule(key: str, value: int | None = None) -> ControlAdvice:
    """A rule set to `value`, or to whatever the reader likes."""
    field = f"the rule “{key.replace('_', ' ').capitalize()}”"
    if value is None:
        return ControlAdvice(f"--rule {key}=N", field)
    return ControlAdvice(f"--rule {key}={value}", f"{field} set to {value}")


def advice(*parts: str | ControlAdvice) -> ControlAdvice:
    return ControlAdvice("".join(map(str, parts)), "".join(map(on_the_page, parts)))


def on_the_page(words: str | ControlAdvice) -> str:
    return words if isinstance(words, str) else words.page
