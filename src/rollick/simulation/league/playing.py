"""A table's games as a worker plays them. A stand-in takes over from an entry that fails."""

import gc
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, TypeVar

from rollick import catalog
from rollick.core.bots import BuiltInBot, interjections_among
from rollick.core.draws import seat_stream
from rollick.core.errors import BadInput, IllegalMove
from rollick.core.setup import Setup
from rollick.core.state import Move, State
from rollick.simulation.guard import BotFailed, BotGuard, complaint
from rollick.simulation.league.compartment import Compartment
from rollick.simulation.league.entries import LeagueEntry
from rollick.simulation.league.faults import EntryFault, Kind, fault_of
from rollick.simulation.league.schedule import DealtDraws
from rollick.simulation.players import WHAT_PLAYS, can_play, is_bot_class
from rollick.simulation.stacks import Frame, is_users
from rollick.simulation.user_bots import BotSource, installed_bots, no_bot_in, pick_bot
from rollick.simulation.warm_up import warm_up
from rollick.simulation.watch import Slate
from rollick.storage.folders import anchor_home

T = TypeVar("T")

MOST_MOVES = 200_000  # then the leader wins, so that a game with no limit on rounds ends too


@dataclass(frozen=True)
class PlayedGame:
    results: list[tuple[bool, int]]  # by seat: whether it won, and its score
    faults: dict[int, EntryFault]  # by member
    cut_off: bool
    turns: int


class _Sitting:
    """A table while it is in this process. Each entry is loaded afresh for it."""

    def __init__(self, setup: bytes, entries: tuple[LeagueEntry | None, ...]) -> None:
        self.setup, self.start = _start(setup)
        self.entries = entries
        self.compartments: dict[int, Compartment] = {}
        self.players: dict[int, Any] = {}
        self.environment, self.threads = dict(os.environ), threading.active_count()


_sitting: _Sitting


def sit_down(slate: Slate, setup: bytes, entries: tuple[LeagueEntry | None, ...]) -> None:
    global _sitting
    anchor_home()
    _sitting = _Sitting(setup, entries)
    for entry in filter(None, entries):
        for bot in entry.calls_on:
            _warm_up(setup, bot)


def get_up(slate: Slate) -> bool:
    """Forget the table's entries. False if they have left the process unfit for others."""
    _sitting.compartments.clear()
    _sitting.players.clear()
    gc.enable()
    gc.collect()
    if os.environ != _sitting.environment:
        os.environ.clear()
        os.environ.update(_sitting.environment)
    return threading.active_count() <= _sitting.threads


def play_game(
    slate: Slate, seating: tuple[int, ...], seed: str, stops: Mapping[int, int]
) -> PlayedGame:
    """A member in `stops` is known to forfeit, once the game has had so many moves."""
    slate.new_game(0)
    with ExitStack() as stack:
        stack.callback(Compartment.leave)
        game = _Game(slate, _sitting, seed, stack)
        for seat, member in enumerate(seating):
            game.seat(member, seat, stops.get(member, MOST_MOVES))
        return game.play()


def log_of(folder: Path, member: int) -> Path:
    return folder / f"{member}.log"


@lru_cache(maxsize=4)
def _start(packed: bytes) -> tuple[Setup, State]:
    setup = pickle.loads(packed)
    state = catalog.begin(setup).state
    gc.freeze()  # so that collecting a table's garbage takes no time
    return setup, state


@lru_cache(maxsize=16)
def _warm_up(packed: bytes, bot: str) -> None:
    setup, start = _start(packed)
    warm_up(setup.game, start, bot)


class _Game:
    def __init__(self, slate: Slate, sitting: _Sitting, seed: str, stack: ExitStack) -> None:
        self.slate, self.sitting, self.seed, self.stack = slate, sitting, seed, stack
        self.moves = 0
        self.faults: dict[int, EntryFault] = {}
        self.entries_in = 0
        self._bots: list[BuiltInBot] = []

    def built_in(self, seat: int, name: str | None = None) -> BuiltInBot:
        game = self.sitting.setup.game
        return catalog.new_bot(game, name or catalog.usual_bot(game), seed=self.seed, seat=seat)

    def seat(self, member: int, seat: int, stop: int) -> None:
        entry = self.sitting.entries[member]
        if entry is None or stop == 0:
            self._bots.append(self.built_in(seat))
            return
        self.entries_in += 1
        if entry.built_in:
            self._bots.append(self.built_in(seat, entry.label))
        else:
            self._bots.append(_Entrant(self, entry, member, seat, stop))

    def play(self) -> PlayedGame:
        state, deal, bots = self.sitting.start.copy(), DealtDraws(self.seed), self._bots
        interjections = interjections_among(bots)
        note = self.slate.note if any(isinstance(bot, _Entrant) for bot in bots) else None
        while not state.over and self.entries_in and self.moves < MOST_MOVES:
            if state.need is not None:
                state.resolve(deal.draw(state))
                continue
            if interjections and (early := interjections.next(state)):
                seat, move = early
                refusal = state.attempt_as(seat, move)
            else:
                seat = state.to_move
                move = bots[seat].choose(state)
                refusal = state.attempt(move)
            if refusal is not None:
                raise IllegalMove(refusal)
            self.moves += 1
            if note:
                note(f"{seat} {move!s}")
        results = [(seat in state.winners, state.score(seat)) for seat in range(len(bots))]
        return PlayedGame(results, self.faults, self.moves >= MOST_MOVES, state.turns)


class _Entrant(BuiltInBot):
    """A user's bot in its seat, and after a fault the stand-in."""

    def __init__(self, game: _Game, entry: LeagueEntry, member: int, seat: int, stop: int) -> None:
        super().__init__(seat_stream(game.seed, seat))
        self._game, self._entry = game, entry
        self._member, self._seat, self._stop = member, seat, stop
        self._stand_in: BuiltInBot | None = None
        compartments = game.sitting.compartments
        if member not in compartments:
            folders = [entry.path.parent, entry.root] if entry.path and entry.root else []
            compartments[member] = Compartment(folders)
        self._compartment = compartments[member]
        log = game.stack.enter_context(log_of(game.slate.folder, member).open("ab", buffering=0))
        self._compartment.log = log.fileno()
        self._start()

    def choose(self, state: State) -> Move:
        move = self._asked(BotGuard.choose, state)
        if move is None:
            assert self._stand_in
            return self._stand_in.choose(state)
        return move

    def out_of_turn(self, state: State) -> Move | None:
        return self._asked(BotGuard.out_of_turn, state)

    def _asked(
        self, question: Callable[[BotGuard, State], Move | None], state: State
    ) -> Move | None:
        if self._stand_in is None and self._game.moves >= self._stop:
            self._forfeit(None)
        if self._stand_in is None:
            try:
                return self._run(question, self._guard, state)
            except (BotFailed, KeyboardInterrupt) as error:
                self._forfeit(self._explained(error, lambda: question(self._guard, state)))
        return None

    def _start(self) -> None:
        entry, players = self._entry, self._game.sitting.players
        if self._member not in players:
            try:
                players[self._member] = self._run(self._load, loading=True)
            except BaseException as error:
                own = isinstance(error, _NoBot)
                reason = str(error) if own else f"It {complaint(error)}."
                message = f"The bot {entry.label} cannot be loaded. {reason}"
                cause = None if own else error
                self._forfeit(fault_of(entry, "load", message, [], [], error=cause, is_final=True))
                return
        try:
            self._guard: BotGuard = self._run(self._made, players[self._member], loading=True)
            self.acts_out_of_turn = self._guard.acts_out_of_turn
        except (BotFailed, KeyboardInterrupt) as error:
            self._forfeit(self._explained(error, None))

    def _made(self, player: object) -> BotGuard:
        self._compartment.seed(f"{self._game.seed}/seat {self._seat}/shared")
        return BotGuard(self._entry.label, player, self.generator, None)

    def _load(self) -> Any:
        entry = self._entry
        self._compartment.seed("import")
        if entry.given:
            return pickle.loads(entry.given)
        if entry.path:
            found = _bot_in(self._compartment.run_file(entry.path), entry, self._compartment)
        else:
            found = installed_bots()[entry.label].load()
        if not can_play(found):
            raise _NoBot(f"That is not a bot. {WHAT_PLAYS}")
        return found

    def _run(self, code: Callable[..., T], *arguments: object, loading: bool = False) -> T:
        self._compartment.enter()
        try:
            return self._game.slate.run(self._member, loading, code, *arguments)
        finally:
            if sys.platform != "win32":  # its alarm clock would go off in another's move
                signal.alarm(0)

    def _explained(self, error: BaseException, again: Callable[[], object] | None) -> EntryFault:
        entry, moves = self._entry, self._game.slate.notes()
        if isinstance(error, KeyboardInterrupt):  # no key reaches a worker, so it raised that
            message = f"The bot {entry.label} {complaint(error)}."
            return fault_of(entry, "error", message, [], moves, error=error)
        cause = error.__cause__
        if cause is None and again:
            return fault_of(entry, "move", str(error), self._returned_from(error, again), moves)
        kind: Kind = "memory" if isinstance(cause, MemoryError) else "error"
        return fault_of(entry, kind, str(error), [], moves, error=cause)

    def _returned_from(self, error: BaseException, again: Callable[[], object]) -> list[Frame]:
        """The line that gave a bad answer, if the bot gives the same when it is asked again."""
        called: list[FrameType] = []

        def catch(frame: FrameType, event: str, _: object) -> None:
            if event == "call" and is_users(frame.f_code.co_filename):
                called.append(frame)
                sys.setprofile(None)

        def watched() -> None:
            sys.setprofile(catch)
            try:
                again()
            finally:
                sys.setprofile(None)

        is_same = False
        with suppress(KeyboardInterrupt):
            try:
                self._run(watched)
            except BotFailed as second:
                is_same = second.args == error.args
        return [
            Frame(
                code.co_filename, frame.f_lineno if is_same else code.co_firstlineno, code.co_name
            )
            for frame in called
            for code in [frame.f_code]
        ]

    def _forfeit(self, fault: EntryFault | None) -> None:
        if fault:
            self._game.faults[self._member] = fault
        self._game.entries_in -= 1
        self._stand_in = self._game.built_in(self._seat)


class _NoBot(Exception):
    pass


def _bot_in(module: ModuleType, entry: LeagueEntry, compartment: Compartment) -> Any:
    """Nobody is there to ask which class is meant, so it is the last of the file's own."""
    if entry.attribute:
        try:
            return pick_bot(module, BotSource(f"{entry.label}:{entry.attribute}"))
        except BadInput as error:
            raise _NoBot(str(error)) from None
    bots = [thing for thing in vars(module).values() if is_bot_class(thing)]
    own = [bot for bot in bots if bot.__module__ == module.__name__]
    if len(set(own)) > 1:
        print(f"Rollick plays {own[-1].__name__}, the last bot in this file.")
    imported = [bot for bot in bots if bot.__module__ in compartment.modules]
    function = getattr(module, "choose", None)
    for found in own[-1:] or ([function] if callable(function) else imported[-1:]):
        return found
    raise _NoBot(f"There is no bot in it. {no_bot_in(module)}")
