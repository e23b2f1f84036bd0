"""Who takes part: the bots that were named, and those in a folder as a class hands it in."""

import os
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from rollick import catalog
from rollick.catalog import FilePath
from rollick.core.errors import BadInput
from rollick.core.files import shown
from rollick.core.setup import BOT_PREFIX, named_bot
from rollick.core.text import printable, quoted
from rollick.simulation.league.class_folder import ClassFolder, absolute
from rollick.simulation.league.course_sites import HandIn, hand_in_of, own_stem
from rollick.simulation.notices import unread_notice
from rollick.simulation.plan import source_of
from rollick.simulation.players import Player
from rollick.simulation.running import packed
from rollick.simulation.stacks import is_users
from rollick.simulation.warm_up import bots_called_on

MAX_ENTRIES = 500

Entries = FilePath | Iterable[Player | FilePath] | Mapping[str, Player | FilePath]


@dataclass(frozen=True)
class LeagueEntry:
    name: str
    label: str  # a bot's own name, or its file as the user would write it
    built_in: bool = False
    shown_as: str = ""  # in a report
    path: Path | None = None  # absolute
    root: Path | None = None  # the folder that it was found in, or else its own
    attribute: str = ""  # the class, where one was named
    given: bytes = b""  # a class, function or the like, pickled
    helpers: tuple[Path, ...] = ()
    calls_on: frozenset[str] = frozenset()  # those of Rollick's bots that it may use
    # For another machine: its file and those helpers, by their place under `root`.
    files: Mapping[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class LeftOut:
    """The files in the folders that are no entries."""

    skipped: list[str] = field(default_factory=list)  # taken for helpers
    unread: list[str] = field(default_factory=list)  # handed in, but not as Python


def find_entries(game: str, entries: Entries) -> tuple[list[LeagueEntry], LeftOut]:
    """Each has a name of its own."""
    asked: list[tuple[str | None, Player | FilePath]]
    if isinstance(entries, Mapping):
        asked = [(str(name), entry) for name, entry in entries.items()]
    elif isinstance(entries, Iterable) and not isinstance(entries, str):
        asked = [(None, entry) for entry in entries]
    else:
        asked = [(None, entries)]
    found: list[tuple[LeagueEntry, bool]] = []
    left_out = LeftOut()
    for name, entry in asked:
        if isinstance(entry, str) and (bot := named_bot(entry)):
            name, entry = name or bot[0], BOT_PREFIX + bot[1]
        some = _entries_in(game, entry, left_out)
        if name and len(some) > 1:
            raise BadInput(f"{quoted(name)} can name one entry, not a folder of {len(some)}.")
        found += [(replace(each, name=name or each.name), bool(name)) for each in some]
    if not 1 <= len(found) <= MAX_ENTRIES:
        raise BadInput(
            f"A tournament takes 1 to {MAX_ENTRIES} entries, not {len(found):,}."
            " An entry is a folder of bots, a .py file, or bot:NAME."
        )
    owned = _with_their_owners(_told_apart(found), [is_named for _, is_named in found])
    return [_with_its_needs(game, entry) for entry in owned], left_out


def _with_its_needs(game: str, entry: LeagueEntry) -> LeagueEntry:
    code = b"".join([entry.given, *with_files(entry).files.values()])
    return replace(entry, calls_on=bots_called_on(game, code))


def with_files(entry: LeagueEntry) -> LeagueEntry:
    """The entry with its Python files in it."""
    files = {}
    for path in filter(None, (entry.path, *entry.helpers)):
        if entry.root and path.is_file() and os.access(path, os.R_OK):
            files[path.relative_to(entry.root).as_posix()] = path.read_bytes()
    return replace(entry, files=files)


def _entries_in(game: str, entry: Player | FilePath, left_out: LeftOut) -> list[LeagueEntry]:
    if isinstance(entry, str) and entry.startswith(BOT_PREFIX):
        source = source_of(game, entry)
        if not source.path:
            return [LeagueEntry(source.label, source.label, source.built_in)]
        file, attribute = source.label, ""
        if not file.lower().endswith(".py"):
            file, _, attribute = file.rpartition(":")
        lone = _entry_for(ClassFolder(Path(file).parent), absolute(Path(file)))
        return [replace(lone, attribute=attribute)]
    if not isinstance(entry, str | os.PathLike):
        source = source_of(game, entry)
        given = _with_its_globals(source.given)
        return [LeagueEntry(source.label, source.label, given=given)]
    typed = os.fspath(entry)
    if typed and absolute(Path(typed)).is_dir():
        return _entries_in_folder(Path(typed), left_out)
    if typed.lower().endswith(".py") or ".py:" in typed.lower():
        return _entries_in(game, BOT_PREFIX + typed, left_out)
    if typed in catalog.definition(game).bots:
        raise BadInput(f"There is no folder {quoted(typed)}. For the bot, write bot:{typed}.")
    if typed.lower().endswith(".zip"):
        raise BadInput(f"Unpack {shown(typed)}, and name its folder.")
    raise BadInput(f"{shown(typed) or quoted('')} is neither a folder, a .py file nor bot:NAME.")


def _with_its_globals(player: object) -> bytes:
    """Pickled by value, as if typed into a notebook. By name, entries would share their module."""
    import cloudpickle  # type: ignore[import-untyped]

    inner = player.func if isinstance(player, partial) else player
    module = sys.modules.get(getattr(inner, "__module__", ""))
    if module and is_users(getattr(module, "__file__", None) or "<string>"):
        cloudpickle.register_pickle_by_value(module)
        try:
            with suppress(BadInput):  # one of them cannot be copied
                return packed(player)
        finally:
            cloudpickle.unregister_pickle_by_value(module)
    return packed(player)


def _entries_in_folder(typed: Path, left_out: LeftOut) -> list[LeagueEntry]:
    folder = ClassFolder(typed)
    unread = list(map(folder.label, folder.unread()))
    if not folder.entered:
        raise BadInput(
            f"{shown(typed)} holds no bot. {unread_notice(unread) or 'Each is a .py file.'}"
        )
    left_out.skipped.extend(map(folder.label, folder.skipped()))
    left_out.unread.extend(unread)
    return [_entry_for(folder, path) for path in folder.entered]


def _entry_for(folder: ClassFolder, path: Path) -> LeagueEntry:
    helpers = folder.helpers_of(path)
    return LeagueEntry(path.stem, folder.label(path), path=path, root=folder.root, helpers=helpers)


def _told_apart(found: list[tuple[LeagueEntry, bool]]) -> list[LeagueEntry]:
    """Files of one name gain their folders, as `alice/bot`, or their class; the rest a number."""
    names = []
    for entry, is_named in found:
        twins = [other for other, _ in found if other.name == entry.name]
        name = entry.name
        if entry.path and not is_named:
            others = {twin.path.parts for twin in twins if twin.path and twin.path != entry.path}
            parts, depth = entry.path.parts, 1
            while any(other[-depth:] == parts[-depth:] for other in others):
                depth += 1
            name = "/".join([*parts[-depth:-1], name])
            if len({twin.attribute for twin in twins if twin.path == entry.path}) > 1:
                name += f":{entry.attribute}" if entry.attribute else ""
        names.append(_as_text(name))
    taken: set[str] = set()
    numbers: Counter[str] = Counter()
    entries = []
    for (entry, _), name in zip(found, names, strict=True):
        unique = name
        while unique in taken or (unique != name and unique in names):
            numbers[name] += 1
            unique = f"{name} ({numbers[name] + 1})"
        taken.add(unique)
        entries.append(replace(entry, name=unique))
    return entries


def _with_their_owners(entries: list[LeagueEntry], named: list[bool]) -> list[LeagueEntry]:
    """`main` does not say whose it is, so a report adds what a course site or a subfolder says."""
    owners = [None if given else _owner(entry) for entry, given in zip(entries, named, strict=True)]
    entered = Counter(owners)
    wanted = []
    for entry, owner in zip(entries, owners, strict=True):
        name = entry.name
        if isinstance(owner, HandIn) and entry.path:
            name = owner.student + f"/{own_stem(entry.path)}" * (entered[owner] > 1)
        elif owner and entered[owner] == 1 and "/" not in name and owner != name:
            name = f"{owner}/{name}"
        wanted.append(_as_text(name))
    claims = Counter(wanted)
    claims.update(e.name for e, name in zip(entries, wanted, strict=True) if e.name != name)
    return [
        replace(entry, shown_as=name if claims[name] == 1 else entry.name)
        for entry, name in zip(entries, wanted, strict=True)
    ]


def _owner(entry: LeagueEntry) -> HandIn | str | None:
    if entry.path is None or entry.root is None:
        return None
    folders = entry.path.relative_to(entry.root).parts[:-1]
    return hand_in_of(entry.path.parts) or next(iter(folders), None)


def _as_text(name: str) -> str:
    return printable(unicodedata.normalize("NFC", name))
