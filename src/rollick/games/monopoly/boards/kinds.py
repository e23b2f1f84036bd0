"""Each row's kind of cell: as its type says, or else by its name, group and figures."""

import difflib
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from rollick.core.text import counted, listed, quoted
from rollick.games.monopoly.boards.entries import RowEntry, some_names, sum_in
from rollick.games.monopoly.boards.vocabulary import (
    Type,
    colour_named,
    is_go,
    land_named,
    spoken,
    type_meant,
    type_named,
)
from rollick.games.monopoly.boards.words import CHANCE, TYPE_WORDS, cell_type, figure
from rollick.games.monopoly.rules import board as model

_UNKNOWN: Type = ("", "")
_CORNERS = (model.GO, model.JAIL, model.FREE_PARKING, model.GO_TO_JAIL)


def settle_kinds(entries: Sequence[RowEntry], own_decks: bool, notes: list[str]) -> None:
    """A row that cannot be told is left with no kind."""
    own_codes = _has_own_codes(entries)
    if own_codes:
        notes.append("The numbers in the type column are not Rollick's, and were passed over.")
    uses = Counter(entry.word for entry in entries)
    ladders = any(entry.has_ladder for entry in entries)
    grouped = any(entry.group for entry in entries)
    inferred = []
    for entry in entries:
        said = None if own_codes else type_meant(entry.word)
        found = said or _UNKNOWN
        if said:
            found = _corrected(entry, said, ladders)
        elif uses[entry.word] > 1 or not _is_slip(entry.word):
            found = _inferred(entry, ladders, by_name=ladders or grouped or own_codes)
        entry.kind = found[0]
        entry.deck = entry.deck or found[1]
        if entry.kind and found != said:
            inferred.append(entry)
    inferred += _second_jails(entries) + _by_company(entries)
    for entry in entries:
        if entry.kind == model.CARD and not own_decks:
            _settle_deck(entry, inferred)
    if inferred:
        notes.append(_inference_note(inferred))


def plain_type(entry: RowEntry) -> Type:
    """In a board.txt the type is as written, unless it is one that leaves it to the name."""
    if spoken(entry.word) in ("corner", "special", "other"):
        return _inferred(entry, ladders=False, by_name=False)
    return cell_type(entry.word) or _UNKNOWN


def _has_own_codes(entries: Sequence[RowEntry]) -> bool:
    """Whether the types are numbers that mean something else than in a board.txt."""
    numbered = [entry for entry in entries if entry.word.isdigit()]
    named = [(type_named(e.name), cell_type(e.word)) for e in numbered if not e.amount("price")]
    wrong = sum(1 for name, word in named if name and (not word or name[0] != word[0]))
    priced = [cell_type(e.word) for e in numbered if e.amount("price") and e.has_rent]
    return wrong > 1 and sum(word != (model.STREET, "") for word in priced) * 2 > len(priced)


def _is_slip(word: str) -> bool:
    return word.isdigit() or bool(difflib.get_close_matches(spoken(word), TYPE_WORDS, 1, 0.75))


def _corrected(entry: RowEntry, said: Type, ladders: bool) -> Type:
    """Many files call all that can be bought a property."""
    if said[0] != model.STREET or entry.has_ladder:
        return said
    if not entry.amount("price") and not entry.has_rent:
        return type_named(entry.name) or said
    if ladders or not entry.rents:
        return _transport(entry) or said
    return said


def _transport(entry: RowEntry) -> Type | None:
    kind = land_named(entry.group)
    if not kind and colour_named(entry.group) in ("", "black", "white", "grey"):
        kind = land_named(entry.name)
    return (kind, "") if kind else None


def _inferred(entry: RowEntry, ladders: bool, by_name: bool) -> Type:
    action = entry.given("action")
    named = type_named(entry.name)
    price = entry.amount("price") or re.search("[1-9]", entry.given("price"))
    if entry.has_ladder and entry.has_rent and not land_named(entry.group):
        return model.STREET, ""
    if named and not (price and entry.has_rent):
        return named
    if (
        named
        and named[0] in (model.TAX, model.GO)
        and (by_name or entry.given("price") == entry.rents[0])
    ):
        return named
    if price:
        is_own_street = entry.group and not ladders and not land_named(entry.group)
        if (by_name or not entry.has_rent) and not is_own_street and (found := _transport(entry)):
            return found
        if (by_group := type_named(entry.group)) and not entry.has_rent:
            return by_group
        if entry.has_rent and ladders and not entry.group:
            return _UNKNOWN
        has_rent_column = "rent" in entry.columns
        return (model.STREET, "") if entry.rents or entry.group or not has_rent_column else _UNKNOWN
    if found := type_named(entry.group) or type_named(action) or cell_type(entry.name):
        return found
    if entry.amount("tax") or (
        sum_in(action) and re.search(r"\b(pa[yg]|zahl)|[付缴繳]", spoken(action))
    ):
        return model.TAX, ""
    return (model.CARD, "") if type_meant(action) == (model.CARD, "") else _UNKNOWN


def _second_jails(entries: Sequence[RowEntry]) -> list[RowEntry]:
    """Many files give Jail and Go To Jail one type."""
    jails = [entry for entry in entries if entry.kind == model.JAIL]
    senders = [entry for entry in jails if type_named(entry.name) == (model.GO_TO_JAIL, "")]
    has_another = len(jails) > 1 or not all(entry.kind for entry in entries)
    for entry in senders if has_another else ():
        entry.kind = model.GO_TO_JAIL
    return [entry for entry in senders if entry.kind == model.GO_TO_JAIL]


def _by_company(entries: Sequence[RowEntry]) -> list[RowEntry]:
    """Rows that say too little of themselves take after those that are like them."""
    alike = defaultdict(list)
    for entry in entries:
        alike[entry.word, entry.group, entry.amount("price"), *entry.rents].append(entry)
    found = []
    for rows in alike.values():
        first, kinds = rows[0], {entry.kind for entry in rows} - {""}
        untyped = "type" not in first.columns or len(rows) > 1
        price, rent = first.amount("price"), figure(first.rents[0]) if first.rents else 0
        kind = ""
        if price and len(kinds) == 1:
            kind = kinds.pop()
        elif price and len(rows) > 1 and rent and rent != price:
            kind = model.UTILITY if rent <= 4 else model.RAILROAD
        elif untyped and len(rows) == 1 and (price or rent) and (not price or rent in (0, price)):
            kind = model.TAX
        for entry in rows:
            if kind and not entry.kind:
                entry.kind = kind
                found.append(entry)
    return found


def settle_corners(entries: Sequence[RowEntry], notes: list[str]) -> None:
    """Once the rows are in order, a corner that has no figures is what a corner usually is."""
    side, over = divmod(len(entries), len(_CORNERS))
    kinds = {entry.kind for entry in entries}
    found = []
    for number, kind in enumerate(_CORNERS[:1] if over else _CORNERS if side else ()):
        entry = entries[number * side]
        is_bare = not (entry.kind or entry.amount("price") or entry.has_rent)
        if is_bare and kind not in kinds and not _is_slip(entry.word):
            entry.kind = kind
            found.append(f"{quoted(entry.name)} as {kind.replace('_', ' ').title()}")
    if found:
        notes.append(f"Corners were told by where they stand: {listed(found)}.")


def _settle_deck(entry: RowEntry, inferred: list[RowEntry]) -> None:
    """A table by itself has only the usual decks."""
    named = type_named(entry.deck or entry.name) or _UNKNOWN
    if named[0] == model.CARD:
        entry.deck = named[1]
    elif not entry.deck:
        entry.deck = CHANCE
        inferred += [entry] * (entry not in inferred)


def _inference_note(entries: Sequence[RowEntry]) -> str:
    """It names the rows whose own names do not say what they are."""
    by_kind = defaultdict(list)
    for entry in entries:
        if entry.kind != model.STREET and not type_named(entry.name):
            by_kind[entry.deck if entry.kind == model.CARD else entry.kind].append(entry)
    parts = [f"{some_names(rows)} as {kind.replace('_', ' ')}" for kind, rows in by_kind.items()]
    rows = counted(len(entries), "row") if len(entries) > 3 else some_names(entries)
    among = f": {'; '.join(parts)}" if parts else ""
    return f"Types were inferred from names, groups and figures for {rows}{among}."


def explain_unknown(entry: RowEntry) -> None:
    """Name the cause for a row that has no kind. A slip has a better message of its own."""
    if not entry.word or not _is_slip(entry.word):
        said = f"{quoted(entry.word)} is not a type of cell" if entry.word else "It has no type"
        trouble = f"{said}, and the name and figures of {quoted(entry.name)} do not show one."
        entry.troubles.append(("type", f"{trouble} Give it a type, such as street, tax or chance."))


def has_go(entries: Sequence[RowEntry]) -> bool:
    return any(
        entry.kind == model.GO or (not entry.kind and is_go(entry.name)) for entry in entries
    )
