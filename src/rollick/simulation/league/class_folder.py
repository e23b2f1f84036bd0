"""A folder as a class hands it in: which files are bots, which help them, and which are neither."""

import os
import re
import sys
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from rollick.core.errors import BadInput
from rollick.core.files import read_opening, rough_text, shown
from rollick.simulation.league.course_sites import HandIn, hand_in_of, own_stem, renamed_beside

_MOST_FILES = 10_000
_MAY_HOLD_A_BOT = (".ipynb", ".py.txt", ".zip", ".rar", ".7z", ".tar.gz")
_NO_CLASSMATES = {*sys.stdlib_module_names, "rollick"}  # though a student's file has that name
_NOT_HANDED_IN = ("__pycache__", "__MACOSX", "site-packages", "node_modules")
_ANCILLARY = re.compile(r"_.*|tests?|test_.*|.*_tests?|conftest|setup")
_IMPORT = re.compile(r"^[ \t]*(?:from|import)[ \t]+([^#\n]*)", re.MULTILINE)
_NAMED_IN_QUOTES = re.compile(r"""import_(?:module|_)\(\s*["'](\w+)|(\w+)\.py["']""")
_CLASS = re.compile(r"^[ \t]*class[ \t]+(\w+)[ \t]*(?:\(([^)]*)\))?", re.MULTILINE)
_CHOOSE = re.compile(r"^([ \t]*)(?:def[ \t]+choose\b|choose[ \t]*=)", re.MULTILINE)


class ClassFolder:
    def __init__(self, typed: Path) -> None:
        self._typed, self.root = typed, absolute(typed)
        self._scripts: dict[Path, _Script] = {}

    @cached_property
    def entered(self) -> list[Path]:
        """Every file that is a bot, or was meant as one, since nothing has a use for it."""
        bots = {path for path in self._python_files if self._is_bot(path)}
        helpers = {helper for path in bots for helper in self.helpers_of(path)}
        imported = {word for path in self._python_files for word in self._script(path).imports}
        served = {self._student(path) for path in bots} - {None}
        running = getattr(sys.modules["__main__"], "__file__", None)

        def is_entry(path: Path) -> bool:
            if running and absolute(Path(running)) == path:
                return False
            if path in bots:  # one student may build on another's, which is an entry still
                return path not in helpers or self._is_whole_bot(path)
            is_used = path in helpers or path.stem in imported or self._student(path) in served
            return not is_used and not _ANCILLARY.fullmatch(own_stem(path))

        return list(filter(is_entry, self._python_files))

    def skipped(self) -> list[Path]:
        """The other Python files."""
        entered = set(self.entered)
        return [path for path in self._python_files if path not in entered]

    def unread(self) -> list[Path]:
        """What was handed in by those who have no entry, such as a notebook or an archive."""
        served = {self._student(path) or path.stem for path in self.entered}
        return [
            path
            for path in self._files
            if not _is_python(path) and (self._student(path) or path.stem) not in served
        ]

    def helpers_of(self, path: Path) -> tuple[Path, ...]:
        """The files that it may import, directly or not."""
        found, waiting, renamed = {path}, [path], renamed_beside(path)
        while waiting:
            importer = waiting.pop()
            words = self._script(importer).imports
            new = {renamed[word] for word in words if word in renamed}
            for folder in {importer.parent, path.parent, self.root}:
                new.update(_modules_in(folder, words))
            waiting += new - found
            found |= new
        return tuple(sorted(found - {path}))

    def label(self, path: Path) -> str:
        """The file as the user would write it."""
        return shown(self._typed / path.relative_to(self.root))

    def _is_bot(self, path: Path) -> bool:
        script = self._script(path)
        if _ANCILLARY.fullmatch(own_stem(path)):
            return script.chooses and not script.imports & {"pytest", *self._stems}
        return script.chooses or bool(script.bases & self._bot_classes)

    def _is_whole_bot(self, path: Path) -> bool:
        script = self._script(path)
        is_class = script.has_method or bool(script.bases & self._bot_classes)
        return is_class and self._student(path) is None and not path.stem.startswith("_")

    @cached_property
    def _files(self) -> list[Path]:
        return list(_files_in(self.root))

    @cached_property
    def _python_files(self) -> list[Path]:
        return list(filter(_is_python, self._files))

    @cached_property
    def _stems(self) -> set[str]:
        return set(map(own_stem, self._python_files))

    @cached_property
    def _bot_classes(self) -> set[str]:
        scripts = map(self._script, self._python_files)
        return {name for script in scripts if script.chooses for name in script.classes}

    def _script(self, path: Path) -> "_Script":
        if path not in self._scripts:
            self._scripts[path] = _Script(path)
        return self._scripts[path]

    def _student(self, path: Path) -> HandIn | str | None:
        """Whose it is, if a course site or a subfolder says."""
        parts = path.relative_to(self.root).parts
        return hand_in_of(parts) or (parts[0] if parts[1:] else None)


def absolute(path: Path) -> Path:
    return Path(os.path.abspath(os.path.expanduser(path)))  # noqa: PTH100, PTH111 - keeps links


class _Script:
    """What a file's text says of it. It is not parsed, since it may be no valid Python."""

    def __init__(self, path: Path) -> None:
        try:
            text = rough_text(read_opening(path)) if path.is_file() else ""
        except OSError:  # as its entry's fault will say
            text = ""
        words = re.findall(r"\w+", " ".join(_IMPORT.findall(text)))
        words += ["".join(groups) for groups in _NAMED_IN_QUOTES.findall(text)]
        self.imports = set(words) - _NO_CLASSMATES
        classes, indents = _CLASS.findall(text), _CHOOSE.findall(text)
        self.classes = {name for name, _ in classes}
        self.bases = {word for _, bases in classes for word in re.findall(r"\w+", bases)}
        self.chooses, self.has_method = bool(indents), any(indents)


def _modules_in(folder: Path, words: set[str]) -> Iterator[Path]:
    """The files that imports made of those words could lead to."""
    for word in words:
        for file in folder / f"{word}.py", folder / word / "__init__.py":
            if os.path.isfile(file):  # noqa: PTH113 - never raises
                yield file
        if os.path.isdir(folder / word):  # noqa: PTH112
            yield from _modules_in(folder / word, words - {word})


def _is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py"


def _files_in(root: Path) -> Iterator[Path]:
    """Those that a student may have meant as their bot."""
    seen = 0
    for place, folders, files in os.walk(root):
        if "pyvenv.cfg" in files and place != str(root):
            folders.clear()
            continue
        folders[:] = sorted(f for f in folders if f[0] != "." and f not in _NOT_HANDED_IN)
        within = Path(place).relative_to(root).parts
        for name in sorted(name for name in files if name[0] != "."):
            if name.lower().endswith((".py", *_MAY_HOLD_A_BOT)) or hand_in_of([*within, name]):
                seen += _is_python(Path(name))
                yield Path(place, name)
        if seen > _MOST_FILES:
            raise BadInput(f"{shown(root)} holds over {_MOST_FILES:,} Python files.")
