"""Who takes part: the bots that were named, and those in a folder as a class hands it in."""

import os
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path

from rollick import catalog
from rollick.catalog import FilePath
from rollick.core.errors import BadInput
from rollick.core.files import read_opening, rough_text, shown
from rollick.core.setup import BOT_PREFIX, named_bot
from rollick.core.text import printable, quoted
from rollick.simulation.plan import source_of
from rollick.simulation.players import Player
from rollick.simulation.running import packed
from rollick.simulation.stacks import is_users
from rollick.simulation.warm_up import bots_called_on

MAX_ENTRIES = 500
_MOST_FILES = 20 * MAX_ENTRIES
_NOT_HANDED_IN = ("__pycache__", "__MACOSX", "site-packages", "node_modules")
_ANCILLARY = re.compile(r"_.*|tests?|test_.*|.*_tests?|conftest|setup")
_IMPORT = re.compile(r"^[ \t]*(?:from|import)[ \t]+([^#\n]*)", re.MULTILINE)
_NAMED_IN_QUOTES = re.compile(r"""import_(?:module|_)\(\s*["'](\w+)|(\w+)\.py["']""")
_CLASS = re.compile(r"^[ \t]*class[ \t]+(\w+)[ \t]*(?:\(([^)]*)\))?", re.MULTILINE)
_CHOOSE = re.compile(r"^([ \t]*)(?:def[ \t]+choose\b|choose[ \t]*=)", re.MULTILINE)

Entries = FilePath | Iterable[Player | FilePath] | Mapping[str, Player | FilePath]


@dataclass(frozen=True)
class LeagueEntry:
    name: str
    label: str  # a bot's own name, or its file as the user would write it
    built_in: bool = False
    path: Path | None = None  # absolute
    root: Path | None = None  # the folder that it was found in, or else its own
    attribute: str = ""  # the class, where one was named
    given: bytes = b""  # a class, function or the like, pickled
    helpers: tuple[Path, ...] = ()
    calls_on: frozenset[str] = frozenset()  # those of Rollick's bots that it may use
    # For another machine: its file and those helpers, by their place under `root`.
    files: Mapping[str, bytes] = field(default_factory=dict)


def find_entries(game: str, entries: Entries) -> tuple[list[LeagueEntry], list[str]]:
    """The entries, each with a name of its own, and the files that were taken for no bots."""
    asked: list[tuple[str | None, Player | FilePath]]
    if isinstance(entries, Mapping):
        asked = [(str(name), entry) for name, entry in entries.items()]
    elif isinstance(entries, Iterable) and not isinstance(entries, str):
        asked = [(None, entry) for entry in entries]
    else:
        asked = [(None, entries)]
    found: list[tuple[LeagueEntry, bool]] = []
    skipped: list[str] = []
    for name, entry in asked:
        if isinstance(entry, str) and (bot := named_bot(entry)):
            name, entry = name or bot[0], BOT_PREFIX + bot[1]
        some = _entries_in(game, entry, skipped)
        if name and len(some) > 1:
            raise BadInput(f"{quoted(name)} can name one entry, not a folder of {len(some)}.")
        found += [(replace(each, name=name or each.name), bool(name)) for each in some]
    if not 1 <= len(found) <= MAX_ENTRIES:
        raise BadInput(
            f"A tournament takes 1 to {MAX_ENTRIES} entries, not {len(found):,}."
            " An entry is a folder of bots, a .py file, or bot:NAME."
        )
    return [_with_its_needs(game, entry) for entry in _told_apart(found)], skipped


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


def _entries_in(game: str, entry: Player | FilePath, skipped: list[str]) -> list[LeagueEntry]:
    if isinstance(entry, str) and entry.startswith(BOT_PREFIX):
        source = source_of(game, entry)
        if not source.path:
            return [LeagueEntry(source.label, source.label, source.built_in)]
        file, attribute = source.label, ""
        if not file.lower().endswith(".py"):
            file, _, attribute = file.rpartition(":")
        return [replace(_lone_file(Path(file)), attribute=attribute)]
    if not isinstance(entry, str | os.PathLike):
        source = source_of(game, entry)
        given = _with_its_globals(source.given)
        return [LeagueEntry(source.label, source.label, given=given)]
    typed = os.fspath(entry)
    if typed and _absolute(Path(typed)).is_dir():
        return _Folder(Path(typed)).entries(skipped)
    if typed.lower().endswith(".py") or ".py:" in typed.lower():
        return _entries_in(game, BOT_PREFIX + typed, skipped)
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


def _absolute(path: Path) -> Path:
    return Path(os.path.abspath(os.path.expanduser(path)))  # noqa: PTH100, PTH111 - keeps links


def _lone_file(typed: Path) -> LeagueEntry:
    return _Folder(typed.parent).entry(_absolute(typed))


class _Script:
    """What a file's text says of it. It is not parsed, since it may be no valid Python."""

    def __init__(self, path: Path) -> None:
        try:
            text = rough_text(read_opening(path)) if path.is_file() else ""
        except OSError:  # as its entry's fault will say
            text = ""
        words = re.findall(r"\w+", " ".join(_IMPORT.findall(text)))
        words += ["".join(groups) for groups in _NAMED_IN_QUOTES.findall(text)]
        self.imports = set(words) - sys.stdlib_module_names
        classes, indents = _CLASS.findall(text), _CHOOSE.findall(text)
        self.classes = {name for name, _ in classes}
        self.bases = {word for _, bases in classes for word in re.findall(r"\w+", bases)}
        self.chooses, self.has_method = bool(indents), any(indents)


class _Folder:
    def __init__(self, typed: Path) -> None:
        self._typed, self._root = typed, _absolute(typed)
        self._scripts: dict[Path, _Script] = {}

    def entries(self, skipped: list[str]) -> list[LeagueEntry]:
        """Every file that is a bot, or was meant as one, since nothing has a use for it."""
        files = list(_python_files(self._root))
        bots = {path: self.entry(path) for path in files if self._is_bot(path)}
        helpers = {helper for entry in bots.values() for helper in entry.helpers}
        imported = {word for path in files for word in self._script(path).imports}
        served = {self._student(path) for path in bots if path.parent != self._root}
        running = getattr(sys.modules["__main__"], "__file__", None)
        entries = []
        for path in files:
            if path in bots:  # one student may build on another's, which is an entry still
                is_entry = path not in helpers or self._is_whole_bot(path)
            else:
                is_used = path in helpers or path.stem in imported or self._student(path) in served
                is_entry = not is_used and not _ANCILLARY.fullmatch(path.stem)
            if is_entry and not (running and _absolute(Path(running)) == path):
                entries.append(bots.get(path) or self.entry(path))
            else:
                skipped.append(self._label(path))
        if not entries:
            raise BadInput(f"{shown(self._typed)} holds no bot. Each is a .py file.")
        return entries

    def entry(self, path: Path) -> LeagueEntry:
        found, waiting = {path}, [path]
        while waiting:
            importer = waiting.pop()
            for folder in {importer.parent, path.parent, self._root}:
                new = set(_modules_in(folder, self._script(importer).imports)) - found
                waiting += new
                found |= new
        helpers = tuple(sorted(found - {path}))
        label = self._label(path)
        return LeagueEntry(path.stem, label, path=path, root=self._root, helpers=helpers)

    def _is_bot(self, path: Path) -> bool:
        script = self._script(path)
        if _ANCILLARY.fullmatch(path.stem):
            return script.chooses and not script.imports & {"pytest", *self._stems}
        return script.chooses or bool(script.bases & self._bot_classes)

    def _is_whole_bot(self, path: Path) -> bool:
        script = self._script(path)
        is_class = script.has_method or bool(script.bases & self._bot_classes)
        return is_class and path.parent == self._root and not path.stem.startswith("_")

    @cached_property
    def _stems(self) -> set[str]:
        return {path.stem for path in _python_files(self._root)}

    @cached_property
    def _bot_classes(self) -> set[str]:
        scripts = map(self._script, _python_files(self._root))
        return {name for script in scripts if script.chooses for name in script.classes}

    def _script(self, path: Path) -> _Script:
        if path not in self._scripts:
            self._scripts[path] = _Script(path)
        return self._scripts[path]

    def _student(self, path: Path) -> str:
        return path.relative_to(self._root).parts[0]

    def _label(self, path: Path) -> str:
        return shown(self._typed / path.relative_to(self._root))


def _modules_in(folder: Path, words: set[str]) -> Iterator[Path]:
    """The files that imports made of those words could lead to."""
    for word in words:
        for file in folder / f"{word}.py", folder / word / "__init__.py":
            if os.path.isfile(file):  # noqa: PTH113 - never raises
                yield file
        if os.path.isdir(folder / word):  # noqa: PTH112
            yield from _modules_in(folder / word, words - {word})


def _python_files(folder: Path) -> Iterator[Path]:
    seen = 0
    for place, folders, files in os.walk(folder):
        if "pyvenv.cfg" in files and place != str(folder):
            folders.clear()
            continue
        folders[:] = sorted(f for f in folders if f[0] != "." and f not in _NOT_HANDED_IN)
        scripts = sorted(name for name in files if name[0] != "." and name[-3:].lower() == ".py")
        if (seen := seen + len(scripts)) > _MOST_FILES:
            raise BadInput(f"{shown(folder)} holds over {_MOST_FILES:,} Python files.")
        yield from (Path(place, name) for name in scripts)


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
        names.append(printable(unicodedata.normalize("NFC", name)))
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
