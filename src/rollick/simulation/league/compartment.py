"""What each entry has to itself in a worker that it shares with its rivals.

A process to each entry would cost several times what the games do. So its modules, search path,
working folder, random numbers and output are swapped in whenever its code is about to run.
"""

import builtins
import io
import os
import random
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from operator import itemgetter
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar, NoReturn

from rollick.simulation.league.course_sites import renamed_beside
from rollick.simulation.stacks import is_users
from rollick.simulation.user_bots import compiled

_PACKAGE = "_entry"  # its folder, so that `from . import helper` works too
_OF_SYS = ("path", "argv", "stdin", "stdout", "stderr", "__stdout__", "__stderr__")
_SYS_VALUES = itemgetter(*_OF_SYS)
_OF_RANDOM = [name for name in random.__all__ if hasattr(random.Random, name)]


class Compartment:
    current: ClassVar["Compartment | None"] = None
    _outside: ClassVar["Compartment | None"] = None  # the worker's own
    _shared_modules: ClassVar[set[str]] = set()

    log: int  # the descriptor that it prints to
    _place: str
    _depth: int  # of recursion

    def __init__(self, folders: Sequence[Path]) -> None:
        """`folders` are searched for its modules, and it works in the first."""
        if Compartment._outside is None:
            _prepare_worker()
        self.modules: dict[str, ModuleType | None] = {}
        self.log = _outside().log
        self._folders = [str(folder) for folder in folders]
        self._place = self._folders[0] if folders else _outside()._place
        self._depth = _outside()._depth
        self._random = random.Random()
        self._numpy_random: Any = None
        self._of_random = {name: getattr(self._random, name) for name in _OF_RANDOM}
        out, error = _stream(1), _stream(2)
        path = [*self._folders, *_outside()._of_sys[0]]
        self._of_sys: tuple[Any, ...] = path, ["bot"], io.StringIO(), out, error, out, error
        self._renamed: dict[str, Path] = {}
        self._copies: dict[str, ModuleType] = {}
        self.builtins = vars(self._copy_of(builtins))
        self.builtins.update(__import__=self._import, input=_no_input)

    def enter(self) -> None:
        """It stays entered until another is, or until `leave`."""
        last = Compartment.current
        if last is self:
            return
        assert last
        last._put_away()
        Compartment.current = self
        vars(sys).update(zip(_OF_SYS, self._of_sys, strict=False))
        vars(random).update(self._of_random)
        sys.modules.update(self.modules)  # type: ignore[arg-type]
        os.dup2(self.log, 1)
        os.dup2(self.log, 2)
        sys.setrecursionlimit(self._depth)
        if self._place != last._place:
            with suppress(OSError):
                os.chdir(self._place)
        if self._numpy_random is not None:
            sys.modules["numpy.random"].set_bit_generator(self._numpy_random)

    @staticmethod
    def leave() -> None:
        if Compartment._outside:
            Compartment._outside.enter()

    def seed(self, seed: str) -> None:
        """Fix what `random` and `numpy.random` give it. It must have been entered."""
        self._random.seed(seed)
        self._numpy_seed = self._random.getrandbits(32)
        self._seed_numpy()

    def run_file(self, path: Path) -> ModuleType:
        self._renamed = renamed_beside(path)
        package = ModuleType(_PACKAGE)
        package.__path__ = [str(path.parent)]
        name = f"{_PACKAGE}.{path.stem.replace('.', '_')}"
        loader = _Loader(name, str(path), self)
        spec = ModuleSpec(name, loader, origin=str(path))
        spec.has_location = True
        module = module_from_spec(spec)
        self.modules |= {_PACKAGE: package, name: module}
        sys.modules.update({_PACKAGE: package, name: module})
        loader.exec_module(module)
        return module

    def find(self, name: str, path: Sequence[str] | None) -> ModuleSpec | None:
        shared = _outside()._of_sys[0]
        if path is not None:
            is_own = name.partition(".")[0] in self.modules
            spec = PathFinder.find_spec(name, path) if is_own else None
        elif name in sys.stdlib_module_names:  # whatever a classmate's file is called
            return PathFinder.find_spec(name, shared)
        elif name in self._renamed:
            spec = spec_from_file_location(name, self._renamed[name])
        else:
            own = [place for place in sys.path if place in self._folders or place not in shared]
            spec = PathFinder.find_spec(name, [str(Path(place).absolute()) for place in own])
            if spec and not spec.origin:  # a mere folder gives way to a real package
                installed = PathFinder.find_spec(name, shared)
                spec = None if installed and installed.origin else spec
        if spec is None or (spec.origin and not is_users(spec.origin)):
            return None
        if spec.origin and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.origin, self)
        self.modules[name] = None
        return spec

    def _put_away(self) -> None:
        self._of_sys = _SYS_VALUES(vars(sys))
        self._depth = sys.getrecursionlimit()
        try:  # this runs at every turn, where `suppress` and `Path` cost too much
            self._place = os.getcwd()  # noqa: PTH109
        except OSError:
            self._place = ""
        self._take_modules(list(self.modules))
        if len(sys.modules) != len(self._shared_modules):  # it may have put one there by hand
            new = sys.modules.keys() - self._shared_modules
            self._take_modules([name for name in new if self._holds(sys.modules[name])])
            Compartment._shared_modules = set(sys.modules)

    def _take_modules(self, names: list[str]) -> None:
        for name in names:
            self.modules[name] = module = sys.modules.pop(name, None)
            if module is None:  # its import failed
                del self.modules[name]

    def _holds(self, module: object) -> bool:
        file = vars(module).get("__file__") if type(module) is ModuleType else None
        if not isinstance(file, str) or not is_users(file):
            return False
        return any(map(Path(file).absolute().is_relative_to, self._folders))

    def _import(self, *arguments: Any, **keywords: Any) -> ModuleType:
        """Its code gets copies of the standard modules, so that what it sets in one is its own."""
        module = builtins.__import__(*arguments, **keywords)
        if self._numpy_random is None:
            self._seed_numpy()
        name = module.__name__
        is_standard = name in sys.stdlib_module_names and type(module) is ModuleType
        return self._copy_of(module) if is_standard and module is not sys else module

    def _copy_of(self, module: ModuleType) -> ModuleType:
        if module.__name__ not in self._copies:
            twin = self._copies[module.__name__] = ModuleType(module.__name__)
            vars(twin).update(vars(module), __getattr__=lambda name: getattr(module, name))
        return self._copies[module.__name__]

    def _seed_numpy(self) -> None:
        if "numpy" in sys.modules:
            import numpy.random

            if self._numpy_random is None:
                self._numpy_random = numpy.random.MT19937(0)
                sys.modules["numpy.random"].set_bit_generator(self._numpy_random)
            numpy.random.seed(self._numpy_seed)


def _outside() -> Compartment:
    assert Compartment._outside
    return Compartment._outside


def _prepare_worker() -> None:
    sys.path[:] = [str(Path(place).absolute()) for place in sys.path]
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _Finder())
    outside = Compartment.current = Compartment._outside = Compartment.__new__(Compartment)
    outside.modules, outside._folders, outside.log = {}, [], os.dup(2)
    outside._of_random = {name: getattr(random, name) for name in _OF_RANDOM}
    outside._place, outside._numpy_random = os.curdir, None
    outside._put_away()


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        current = Compartment.current
        return current.find(name, path) if current and current is not _outside() else None


class _Loader(SourceFileLoader):
    """It takes any usual encoding, and leaves no `__pycache__` among the students' files."""

    def __init__(self, name: str, path: str, compartment: Compartment) -> None:
        super().__init__(name, path)
        self._compartment = compartment

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self._compartment.builtins
        exec(compiled(self.get_data(self.path), self.path), vars(module))


def _stream(descriptor: int) -> io.TextIOWrapper:
    """Unbuffered, so that a bot's last words outlive it."""
    raw = io.FileIO(descriptor, "w", closefd=False)
    return io.TextIOWrapper(raw, "utf-8", "backslashreplace", write_through=True)


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError("input() has nobody to ask in a tournament")
