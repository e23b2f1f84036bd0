"""Users' own bots: finding them and loading them."""

import hashlib
import os
import re
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import decode_source, module_from_spec
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

from rollick import catalog
from rollick.core.bots import BuiltInBot, RelayBot
from rollick.core.draws import seat_stream
from rollick.core.errors import BadInput, NotText
from rollick.core.files import decode_text, read_bytes, rough_text, shown
from rollick.core.text import listed, printable, quoted, suggestion
from rollick.simulation.guard import (
    BotGuard,
    OnMove,
    caller_for,
    complaint,
    frame_name,
    was_thinking,
)
from rollick.simulation.players import MAKE_IT_PYTHON, WHAT_PLAYS, can_play, is_bot_class
from rollick.simulation.process_state import seed_shared_generators, users_code_isolated
from rollick.simulation.stacks import Frame, frames_of
from rollick.storage.folders import anchor_home

ENTRY_POINTS = "rollick.bots"
_MOST_NAMED = 3
_MOST_BYTES = 64 * 2**20  # a bot's file may hold its weights
_CELL_MAGIC = re.compile(
    r"\A(\s*)%%(?:writefile|file)\b.*"
)  # as when a notebook's cell is pasted in


@dataclass(frozen=True)
class BotSource:
    """Where a bot comes from. It holds a file's code, so that it can go to another machine."""

    label: str
    built_in: bool = False
    path: str = ""
    code: bytes = b""
    given: Any = None  # a class, partial, instance or function
    name: str | None = None  # the seat's, as in `Alice=bot:alice.py`

    def make(
        self, game_name: str, seed: int | str | None, seat: int, on_move: OnMove | None = None
    ) -> BuiltInBot:
        """A bot for one game. `on_move` hears each move, if the bot is a user's."""
        if self.built_in:
            return catalog.new_bot(game_name, self.label, seed=seed, seat=seat)
        generator = seat_stream(seed, seat)
        guard = BotGuard(self.label, loaded(self), generator, on_move)
        return RelayBot(
            generator, guard.choose, guard.out_of_turn if guard.acts_out_of_turn else None
        )


def load_bot(
    game_name: str, bot: str | BotSource, *, seed: int | str | None = None, seat: int = 0
) -> BuiltInBot:
    """The bot for one game: `steady`, an installed bot's name, or `my_file.py:MyBot`.

    Its `choose` may be handed the real state, and returns a legal move or raises BotFailed.
    """
    source = find_bot(game_name, bot) if isinstance(bot, str) else bot
    if seed is not None and not source.built_in:
        loaded(source)  # before the seeding, since its file may import NumPy
        seed_shared_generators(seed)
    return source.make(game_name, seed, seat)


def find_bot(game_name: str, label: str) -> BotSource:
    """Find a bot without running its code. Raises BadInput if there is none."""
    built_in = catalog.definition(game_name).bots
    if label in built_in:
        return BotSource(label, built_in=True)
    # The last colon, because a Windows path has one of its own.
    file = label if label.lower().endswith(".py") else label.rpartition(":")[0]
    if file.lower().endswith(".py"):
        path = Path(os.path.expanduser(file))  # noqa: PTH111 - never raises
        return BotSource(label, code=read_bytes(path, _MOST_BYTES), path=str(path.resolve()))
    installed = installed_bots()
    if label not in installed:
        if os.path.isfile(label):  # noqa: PTH113 - never raises
            raise BadInput(f"{shown(label)} is no .py file. {MAKE_IT_PYTHON}")
        raise BadInput(
            f"{game_name} has no bot {quoted(label)}. {suggestion(label, [*built_in, *installed])}"
            " Name your own as bot:my_file.py:MyBot."
        )
    return BotSource(label)


def thinker(stack: list[Frame], bots: Sequence[BotSource]) -> str | None:
    """What Ctrl-C says of another process's stack, if it was in one of `bots`."""
    by_frame = {frame_name(bot.label): bot for bot in bots}
    by_file = {bot.path: bot for bot in bots}  # for a stack so deep that it was cut short
    for depth, frame in enumerate(stack):
        if bot := by_frame.get(frame.function) or by_file.get(frame.file):
            return was_thinking(bot.label, stack[depth:])
    return None


def loaded(source: BotSource) -> Any:
    """A user's class, partial, instance or function. This runs its file, once in each process."""
    anchor_home()
    return _load(source) if source.given is None else source.given


@cache
def _load(source: BotSource) -> Any:
    found: Any
    try:
        with users_code_isolated(), redirect_stdout(sys.stderr):
            seed_shared_generators("import")
            load = (
                partial(_run_file, source) if source.path else installed_bots()[source.label].load
            )
            found = caller_for(source.label)(load)
    except KeyboardInterrupt as stop:
        stop.args = (was_thinking(source.label, frames_of(stop)),)
        raise
    except BaseException as error:
        reason = complaint(error)
        raise BadInput(f"Cannot load the bot {printable(source.label)}: it {reason}.") from error
    if source.path:
        found = pick_bot(found, source)
    if not can_play(found):
        raise BadInput(f"{printable(source.label)} is not a bot. {WHAT_PLAYS}")
    return found


def _run_file(source: BotSource) -> ModuleType:
    # Named by its content, so that an edited file runs afresh and `random.py` shadows nothing.
    name = "_rollick_bot_" + hashlib.sha256(source.path.encode() + source.code).hexdigest()[:16]
    if name not in sys.modules:
        # Tracebacks ask a module's loader for its source lines.
        spec = ModuleSpec(name, SourceFileLoader(name, source.path))
        module = sys.modules[name] = module_from_spec(spec)
        module.__file__ = source.path
        folder = str(Path(source.path).parent)
        if folder not in sys.path:
            sys.path.append(folder)  # for the files beside it
        try:
            exec(compiled(source.code, source.path), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


@lru_cache(maxsize=1024)
def compiled(content: bytes, path: str) -> CodeType:
    """A user's Python file, in any usual encoding."""
    text = _CELL_MAGIC.sub(r"\1", _decoded(content, path))
    return compile(text, path, "exec", dont_inherit=True)


def _decoded(content: bytes, path: str) -> str:
    if b"\0" not in content:
        with suppress(SyntaxError, UnicodeError):
            return decode_source(content)
    with suppress(NotText):
        return decode_text(content, path)
    return rough_text(content)  # what cannot be read is most likely in a comment


def no_bot_in(module: ModuleType) -> str:
    """What to tell the author of a file that has none."""
    functions = [
        quoted(name)
        for name, thing in vars(module).items()
        if isinstance(thing, FunctionType) and thing.__module__ == module.__name__
    ]
    misnamed = f", not {listed(functions, 'or')}" if 0 < len(functions) <= _MOST_NAMED else ""
    return f"A bot is a class with choose(self, state), or a function named choose{misnamed}."


def pick_bot(module: ModuleType, source: BotSource) -> Any:
    bots = [
        name
        for name, thing in vars(module).items()
        if is_bot_class(thing) and thing.__module__ == module.__name__
    ]
    if not bots and callable(getattr(module, "choose", None)):
        bots = ["choose"]
    if not source.label.lower().endswith(".py"):
        file, _, wanted = source.label.rpartition(":")
        if hasattr(module, wanted):
            return getattr(module, wanted)
        fault = f"{shown(file)} has no class {quoted(wanted)}."
    elif len(bots) == 1:
        return getattr(module, bots[0])
    else:
        wanted, fault = "", f"Name the class or function, as in bot:{shown(source.label)}:MyBot."
    remedy = suggestion(wanted, bots) if bots else no_bot_in(module)
    raise BadInput(f"{fault} {remedy}")


def installed_bots() -> dict[str, Any]:
    from importlib.metadata import entry_points  # slow to import, and seldom needed

    return {entry.name: entry for entry in entry_points(group=ENTRY_POINTS)}
