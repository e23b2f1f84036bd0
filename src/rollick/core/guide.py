"""A game explained to someone who has never played it. Its first section is the aim and a turn."""

from msgspec import Struct


class Entry(Struct, frozen=True):
    term: str | None  # what it defines; None for a line that stands alone
    text: str
    dice: tuple[int, ...] | None = None  # an example


class Section(Struct, frozen=True):
    title: str
    entries: tuple[Entry, ...]


Guide = list[Section]


def section(title: str, *entries: Entry | str | None) -> Section:
    """A string is a line with no term. None is an entry that these rules leave out."""
    kept = [Entry(None, each) if isinstance(each, str) else each for each in entries if each]
    return Section(title, tuple(kept))


def as_text(guide: Guide) -> str:
    """Plain paragraphs, one to a line."""
    return "\n".join(_paragraph(entry) for part in guide for entry in part.entries)


def _paragraph(entry: Entry) -> str:
    example = f" (such as {' '.join(map(str, entry.dice))})" if entry.dice else ""
    return f"{entry.term}{example}: {entry.text}" if entry.term else entry.text
