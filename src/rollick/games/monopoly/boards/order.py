"""Putting a table's rows in the order of its position column."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from rollick.core.text import listed, quoted
from rollick.games.monopoly.boards.entries import RowEntry, some_names
from rollick.games.monopoly.boards.words import figure
from rollick.games.monopoly.rules import board as model


def position_of(entry: RowEntry) -> int | None:
    return figure(entry.given("position").strip("#.)"))


def in_order(
    entries: list[RowEntry], heading: str, is_sure: bool, notes: list[str]
) -> list[RowEntry]:
    """Unless the heading `is_sure` to mean positions, the numbers may be only the rows' ids."""
    numbers = [position_of(entry) for entry in entries]
    known = [number for number in numbers if number is not None]
    if not known:
        return entries
    descents = sum(a > b for a, b in pairwise(known))
    opens_with_go = entries[0].kind == model.GO
    if doubts := _doubts(entries):
        if (opens_with_go and descents <= len(doubts)) or not (is_sure and descents):
            names = some_names([entry for entry, _ in doubts])
            notes.append(
                f"The rows were kept in the file's order, since {heading} gives {names} no"
                " position of its own."
            )
        else:
            for entry, trouble in doubts:
                entry.troubles.append(("position", trouble))
        return entries
    ordered = sorted(entries, key=lambda entry: position_of(entry) or 0)
    if ordered[-1].kind == model.GO:  # numbered as the last step round the board
        ordered.insert(0, ordered.pop())
    if opens_with_go and not _are_reordered(entries, ordered, heading):
        notes += [f"The rows were kept in the file's order, not that of {heading}."] * (
            ordered != entries
        )
        return entries
    if ordered != entries:
        notes.append(f"The rows were put in the order of {heading}.")
    low, high = min(known), max(known)
    if ordered[0].kind == model.GO and len(known) <= high - low < 2 * len(known):
        gaps = [str(number) for number in sorted({*range(low, high)} - {*known})]
        notes.append(f"No row has the position {listed(gaps[:8], 'or')}, so later cells move up.")
    return ordered


def _are_reordered(entries: Sequence[RowEntry], ordered: Sequence[RowEntry], heading: str) -> bool:
    """Whether the numbers, and not the rows, give the way round the board."""

    def runs(rows: Sequence[RowEntry]) -> int:
        return len(list(groupby(entry.kind for entry in rows)))

    is_id = heading.strip("'").lower() == "id"
    return ordered[0].kind == model.GO and (not is_id or runs(ordered) > 1.5 * runs(entries))


def _doubts(entries: Sequence[RowEntry]) -> list[tuple[RowEntry, str]]:
    holders: dict[int, RowEntry] = {}
    doubts = []
    for entry in entries:
        name, number = quoted(entry.name), position_of(entry)
        if number is None:
            doubts.append(
                (entry, f"{name} has no position, and the rows are not in order. Give it one.")
            )
        elif (first := holders.setdefault(number, entry)) is not entry:
            both = f"{quoted(first.name)} and {name} both have the position {number}."
            doubts.append((entry, f"{both} Give each its own."))
    return doubts
