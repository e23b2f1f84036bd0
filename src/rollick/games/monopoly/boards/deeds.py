"""The groups, rents and taxes of a table's rows, with what is usual where they give none."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from rollick.core.text import quoted
from rollick.games.monopoly.boards.cells import MAX_CELLS, usual_tax
from rollick.games.monopoly.boards.columns import LADDER
from rollick.games.monopoly.boards.entries import RowEntry, some_names, sum_in
from rollick.games.monopoly.boards.faults import Faults
from rollick.games.monopoly.boards.from_places import usual_groups
from rollick.games.monopoly.boards.groups import nearest_colour
from rollick.games.monopoly.boards.vocabulary import colour_named, is_colour_code, type_meant
from rollick.games.monopoly.boards.words import figure, folded
from rollick.games.monopoly.rules import board as model

_RAILROAD_RENT = 25


def settle_groups(entries: Sequence[RowEntry], edition: str, notes: list[str]) -> None:
    streets = [entry for entry in entries if entry.kind == model.STREET]
    holders = defaultdict(set)
    for entry in entries:
        if entry.kind in model.LAND:
            holders[folded(entry.group)].add(entry.kind)
    for entry in entries:
        is_mere_colour = is_colour_code(entry.group) or entry.group == "0"
        is_transport = entry.kind in (model.RAILROAD, model.UTILITY)
        if is_transport and (is_mere_colour or len(holders[folded(entry.group)]) > 1):
            entry.group = ""
    _name_codes(streets, notes)
    if edition != model.CLASSIC or any(entry.group for entry in streets):
        return
    for entry in streets:  # `Brown property`
        own_word = entry.word if not type_meant(entry.word) else ""
        entry.group = colour_named(entry.word, within=True).title() or own_word
    if len({entry.group for entry in streets}) == 1 < len(streets):
        for entry, group in zip(streets, usual_groups(len(streets)), strict=True):
            entry.group = group
        notes.append(
            "No groups are given, so the streets were grouped in twos and threes, in order."
        )


def idle_groups_note(entries: Sequence[RowEntry]) -> list[str]:
    """Whoever groups their streets expects the classic rules, which one rent each does not give."""
    note = (
        "Each street has only one rent, so the board plays by the quick HKU rules, where groups"
        " are just colours. For the classic rules, add rents in columns from '1 house' to 'Hotel'."
    )
    return [note] * any(entry.group for entry in entries if entry.kind == model.STREET)


def _name_codes(streets: Sequence[RowEntry], notes: list[str]) -> None:
    """A group that is given only as `7a4a2a` is Brown, in that very shade."""
    names: dict[str, str] = {}
    for entry in streets:
        if is_colour_code(entry.group) and "colour" not in entry.columns:
            code = entry.group.lstrip("#").lower()
            if code not in names:
                name = nearest_colour(code)
                names[code] = f"{name} {len(names) + 1}" if name in names.values() else name
            entry.group, entry.values["colour"] = names[code], code
    if names:
        notes.append("The groups are given only as colours, and were named after them.")


def listed_groups(
    entries: Sequence[RowEntry], translate: bool, faults: Faults
) -> list[dict[str, str]]:
    """The groups, if the table gives their colours. `translate` makes the group Rouge red."""
    groups: dict[str, dict[str, str]] = {}
    for entry in entries:
        if not (name := entry.group) or entry.kind not in ("", *model.LAND):
            continue
        group = groups.setdefault(folded(name), {"name": name, "colour": ""})
        place = entry.row.place(entry.columns.get("colour", 0))
        colour = entry.given("colour")
        colour = colour_named(colour) if translate and colour_named(colour) else colour
        if colour := colour or (colour_named(name) if translate else ""):
            if not group["colour"]:
                group["colour"] = colour
                faults.places["groups", list(groups).index(folded(name))] = place
            elif folded(colour) != folded(group["colour"]):
                trouble = f"The group {quoted(name)} is already {quoted(group['colour'])}."
                faults.add_at(place, f"{trouble} Give it one colour.")
    return list(groups.values()) if any(group["colour"] for group in groups.values()) else []


def settle_rents(entries: Sequence[RowEntry], edition: str, notes: list[str]) -> None:
    """Spreadsheets tend to give a railroad its first rent only, and a utility none."""
    sizes = Counter((entry.kind, folded(entry.group)) for entry in entries)
    pads_with_zeros = any(e.kind == model.GO and e.given("rent") == "0" for e in entries)
    usual, doubled = [], []
    for entry in entries:
        if (entry.kind, edition) == (model.STREET, model.CLASSIC):
            entry.rents = entry.read_rents(len(LADDER))
            bare, whole_group, *_ = [*map(figure, entry.rents), 0, 0]
            if len(entry.rents) == len(LADDER) + 1 and bare and whole_group == 2 * bare:
                doubled.append(entry)
                del entry.rents[1]
        elif entry.kind in (model.RAILROAD, model.UTILITY):
            members = min(
                sizes[entry.kind, folded(entry.group)], MAX_CELLS
            )  # more is refused later
            if entry.rents[:1] == [""]:  # the columns of houses count how many are owned
                del entry.rents[0]
            if entry.rents == ["0"] and (pads_with_zeros or members > 1):
                entry.rents = []
            usual += [entry] * _complete_ladder(entry, members)
    if doubled:
        notes.append("The second of seven rents was taken for a whole group's, which is double.")
    if usual and "rent" in usual[0].columns:
        notes.append(f"The usual rents were given to {some_names(usual)}.")


def _complete_ladder(entry: RowEntry, members: int) -> bool:
    """Whether none of its rents came from the table."""
    rents = [figure(text) for text in entry.rents]
    if None in rents and re.search(
        r"(?i)dice|roll|dés|würfel|augen|dados|骰|\d ?[x×]", " ".join(entry.rents)
    ):
        words = " ".join(entry.rents)
        rents = [int(n) for n in re.findall(r"(\d{1,4}) ?(?:[x×*倍]|times|fois|mal|veces)", words)]
        entry.rents = [str(rent) for rent in rents]
    first = rents[0] if rents else None
    doubling = first and [first * 2**step for step in range(members)]
    if len(rents) == members + 1 > 2 and rents[1:] in (doubling, [4, 10]):
        del entry.rents[0]  # a usual ladder follows it, by how many are owned
    if entry.kind == model.RAILROAD and (not rents or (len(rents) == 1 and (first or 0) > 0)):
        entry.rents = [str((first or _RAILROAD_RENT) * 2**step) for step in range(members)]
    elif entry.kind == model.UTILITY and (not rents or (len(rents) == 1 < members and first)):
        entry.rents = [str(4 + 6 * step) for step in range(members)]
        return first != 4
    return not rents


def tax_of(entry: RowEntry, edition: str, is_headed: bool) -> tuple[str, str]:
    """The tax, or "" for the usual one, and the column that gives it."""
    for column in ("tax", "price", "rent") if is_headed else ("price",):
        text = entry.given(column)
        amount = figure(text)
        if (
            amount is None
            and text
            and (column != "rent" or re.search(r"\d", text) or edition == model.CLASSIC)
        ):
            return (is_headed and re.search(r"\s", text) and sum_in(text)) or text, column
        if amount and (amount > 0 or edition == model.CLASSIC):
            return text if amount > 0 else str(-amount), column
    for column in ("action", "type", "group") if is_headed else ():
        if entry.word.isdigit() and column == "type":
            continue
        if (text := sum_in(entry.given(column))) and int(text.replace(",", "")[:12]) >= 10:
            return text, column
    return "", "price"


def cell_of(entry: RowEntry, edition: str, is_headed: bool) -> dict[str, Any]:
    cell: dict[str, Any] = {"type": entry.kind or entry.word, "name": entry.name}
    if entry.kind in model.LAND:
        cell |= {"price": entry.given("price"), "rent": entry.rents, "group": entry.group}
        if entry.kind == model.STREET:
            cost = entry.given("house_cost")
            cell["house_cost"] = "" if figure(cost) == 0 else cost
    elif entry.kind == model.TAX:
        cell["tax"], column = tax_of(entry, edition, is_headed)
        if column in entry.columns:
            entry.columns["tax"] = entry.columns[column]
    elif entry.kind:
        _check_unpriced(entry, is_headed)
        if entry.kind == model.CARD:
            cell["deck"] = entry.deck
    return cell


def _check_unpriced(entry: RowEntry, is_headed: bool) -> None:
    """Under a header, Go may have its salary for a price, and any cell a remark."""
    name = quoted(entry.name)
    price, rent = entry.given("price"), entry.given("rent")
    is_fee = is_headed and entry.kind in (model.GO, model.JAIL) and price == rent
    if entry.amount("price") and entry.has_rent and not is_fee:
        remedy = "Make it a street" if is_headed else "Make it type 0"
        trouble = f"{name} has a price and a rent, but is not land. {remedy}, or remove them."
        entry.troubles.append(("price", trouble))
    for column, text in (("price", price), ("rent", rent)):
        if text and figure(text) is None and not is_headed:
            trouble = f"{name} takes no {column}, but has {quoted(text)} there. Remove it."
            entry.troubles.append((column, trouble))


def usual_notes(entries: Sequence[RowEntry], edition: str) -> list[str]:
    """What a classic table leaves to the usual figures, or gives in two ways."""
    notes = []
    streets = [entry for entry in entries if entry.kind == model.STREET]
    if edition == model.CLASSIC and (bare := [e for e in streets if not e.amount("house_cost")]):
        which = "the streets" if len(bare) == len(streets) else some_names(bare)
        notes.append(
            f"No house cost is given for {which}, so the usual ones apply: 50 to 200, by the side"
            " of the board."
        )
    for entry in entries:
        if entry.kind != model.TAX or not entry.name:
            continue
        name, (tax, column) = quoted(entry.name), tax_of(entry, edition, is_headed=True)
        if not tax and (edition == model.CLASSIC or not entry.word.isdigit()):
            notes.append(
                f"{name} gives no sum, so it takes the usual {usual_tax(entry.name, edition)}."
            )
        elif column == "price" and entry.amount("rent") not in (0, entry.amount("price")):
            notes.append(
                f"{name} takes its price, {quoted(tax)}, and not its rent, {entry.amount('rent')}."
            )
    return notes
