"""A room in memory. Every change is checked, then stored, and only then shown to anyone."""

import asyncio
import time
from collections import deque
from typing import Any

import msgspec
from msgspec.structs import replace

from rollick import catalog
from rollick.core.game import Game
from rollick.core.record import step_lines
from rollick.web import frames, protocol
from rollick.web.client import Client
from rollick.web.company import Company
from rollick.web.limits import Limits
from rollick.web.plan import RoomPlan
from rollick.web.refusals import Refusal
from rollick.web.seating import Seating
from rollick.web.store import Store
from rollick.web.table import web_table
from rollick.web.tokens import Member


def scene_of(plan: RoomPlan, game: Game | None = None) -> msgspec.Raw:
    """What never changes during the game, such as the board. Raises BadInput on a bad plan."""
    state = (game or plan.preview()).state  # a game under way may be of an older rules version
    return msgspec.Raw(msgspec.json.encode(web_table(plan.game).scene(state)))


class Room:
    """`plan` and `game` are replaced and never changed, so threads may read them freely.

    Whoever calls a method that stores must hold `lock`.
    """

    def __init__(
        self, id: str, store: Store, limits: Limits, plan: RoomPlan, record: bytes, link: str | None
    ) -> None:
        self.id = id
        self.link = link
        self.game: Game | None
        self.game, log = frames.restore(record) if record else (None, [])
        self.scene = scene_of(plan, self.game)
        self.plan = plan.with_standing(self.game)
        self.log = deque(log, maxlen=frames.LOG_LENGTH)
        self.limits = limits
        self.company = Company(limits)
        self.review: asyncio.Task[bytes] | None = None  # as JSON, once someone has asked
        # The live chances, as JSON, of the last game that they were asked for.
        self.chances: tuple[Game, asyncio.Task[bytes]] | None = None
        self.solving: dict[str, float | None] | None = None  # while its bots or its coach wait
        self.closed = False
        self.lock = asyncio.Lock()
        self.changed = asyncio.Event()  # wakes the bots
        self.used = time.monotonic()
        self._store = store
        self._alarm: asyncio.TimerHandle | None = None
        self._announced_deadlines: frozenset[float] = frozenset()

    @property
    def clients(self) -> set[Client]:
        return self.company.clients

    def seating(self) -> Seating:
        return self.company.seating(self.plan, self.game)

    def require_host(self, member: Member, deed: str) -> None:
        self.seating().require_host(member, deed)

    def started_game(self) -> Game:
        if self.game is None:
            raise Refusal("illegal", "The game has not started yet.")
        return self.game

    def table(self) -> dict[str, Any] | None:
        return None if self.game is None else frames.frame(self.game)

    def admit(self, client: Client, token: str, name: str | None) -> None:
        self.company.add(client, name)
        self._announce(but=client)
        welcome = {
            "type": "welcome",
            "token": token,
            "room": self._described(self.seating(), client.member),
            "scene": self.scene,
            "table": self.table(),
            "log": list(self.log),
        }
        client.send(protocol.encode(welcome))
        self.company.bring_up_to_date(client)

    def leave(self, client: Client) -> None:
        self.company.remove(client)
        self.used = time.monotonic()
        self._announce()

    def introduce(self, member: Member, name: str) -> None:
        self.company.rename(member, name)
        self._announce()

    async def reseat(self, member: Member, change: protocol.SeatChange) -> None:
        after = self.seating().after(member, change)
        await self._keep(after.plan)
        self.company.keep_asks(after.asks)
        self._announce()
        self.company.notify(after.notices)

    async def configure(self, member: Member, change: protocol.Configure) -> None:
        plan = self.plan
        self.require_host(member, "change the room")
        hints = plan.hints if change.hints is None else change.hints
        plan = replace(plan, hints=hints, pace=change.pace or plan.pace)
        if change.rules is None:
            await self.adopt(plan)
        else:
            await self._reset_scene(plan.with_rules(change.rules))

    async def set_board(self, member: Member, board: dict[str, Any] | None) -> None:
        self.require_host(member, f"change the {self.plan.board_word}")
        await self._reset_scene(await asyncio.to_thread(self.plan.with_board, board))

    async def start(self, member: Member) -> None:
        self.require_host(member, "start the game")
        if self.game is not None:
            raise Refusal("stale", "The game has already started.")
        game = await asyncio.to_thread(self.plan.begin)
        dealt = frames.entries(game, game.deal())
        await self._extend_record(game, game.record())
        self.log.extend(dealt)
        self._announce()
        self._show(game, dealt)

    async def play(self, member: Member, version: int, move: str) -> None:
        game = self.started_game()
        if game.to_move is not None:
            self.plan.require_holder(member, game.to_move)
        _require_version(game, version)
        await self.advance(move)

    async def advance(self, move: object) -> None:
        """Make a move for the seat to move, whoever plays it."""
        game = self.started_game().copy()
        await self._commit(game, frames.entries(game, game.play(move)))

    async def undo(self, member: Member, version: int) -> None:
        game = self.started_game().copy()
        _require_version(game, version)
        seat = frames.undo_seat(game)
        if seat is None:
            raise Refusal("illegal", "Only a move that nothing has followed can be taken back.")
        self.plan.require_holder(member, seat)
        await self._commit(game, frames.undo(game))

    def check(self, move: str) -> None:
        """Raise the refusal that `move` would meet, if there is one."""
        self.started_game().copy().decide(move)

    def show_solving(self, share: float | None) -> None:
        """How much is done, or None for a solve that is still in line."""
        self.solving = {"share": share}
        self._announce()

    def end_solving(self) -> None:
        self.solving = None
        self._announce()

    async def adopt(self, plan: RoomPlan) -> None:
        await self._keep(plan)
        self._announce()

    async def close(self, member: Member) -> None:
        self.require_host(member, "close the room")
        if not self.plan.may_close(member):
            raise Refusal("forbidden", "Only the host who made the room can close it.")
        await self._store.delete(self.id)
        self.closed = True
        self.company.broadcast(
            {"type": "closed", "code": "missing", "reason": "The host closed the room."}
        )
        for client in self.clients:
            client.dismiss()

    async def _keep(self, plan: RoomPlan) -> None:
        if plan != self.plan:
            await self._store.save_plan(self.id, msgspec.json.encode(plan))
            self.plan = plan

    async def _reset_scene(self, plan: RoomPlan) -> None:
        if self.game is not None:
            settled = f"its rules and {plan.board_word} are settled"
            raise Refusal("illegal", f"The game has started, so {settled}.")
        scene = await asyncio.to_thread(scene_of, plan)
        await self.adopt(plan)
        self.scene = scene
        self.company.broadcast({"type": "scene", "scene": scene})

    async def _commit(self, game: Game, events: list[frames.Entry]) -> None:
        new_steps = game.steps[len(self.started_game().steps) :]
        await self._extend_record(game, step_lines(new_steps))
        self.log.extend(events)
        self._show(game, events)

    async def _extend_record(self, game: Game, lines: bytes) -> None:
        plan = self.plan.with_standing(game)
        changed = None if plan.standing == self.plan.standing else msgspec.json.encode(plan)
        version = 0 if self.game is None else len(game.steps)  # the header's row is always 0
        await self._store.add_lines(self.id, version, lines, changed)
        self.plan, self.game = plan, game

    def _show(self, game: Game, events: list[frames.Entry]) -> None:
        self.company.broadcast({"type": "table", **frames.frame(game), "events": events})
        self._watch_clocks()

    def _announce(self, but: Client | None = None) -> None:
        self._announced_deadlines = self._note_change()
        seating = self.seating()
        for client in self.clients - {but}:
            room = self._described(seating, client.member)
            client.send(protocol.encode({"type": "room", **room}))

    def _watch_clocks(self) -> None:
        if self._note_change() != self._announced_deadlines:
            self._announce()

    def _note_change(self) -> frozenset[float]:
        """Wake the bots, and set an alarm for the next deadline. Returns those that are past."""
        self.changed.set()
        self.company.set_clocks(self.plan, self.game)
        if self._alarm is not None:
            self._alarm.cancel()
        now, deadlines = time.monotonic(), self.company.deadlines()
        ahead = {moment for moment in deadlines if moment > now}
        if ahead and self.clients:
            loop = asyncio.get_running_loop()
            self._alarm = loop.call_later(min(ahead) - now, self._watch_clocks)
        return frozenset(deadlines) - ahead

    def _described(self, seating: Seating, member: Member) -> dict[str, Any]:
        plan = self.plan
        variant = catalog.variant(plan.game, plan.board)
        return {
            "id": self.id,
            "link": self.link,
            "game": plan.game,
            "title": variant.title,
            "summary": variant.summary,
            "fixed_rules": list(variant.fixed_rules),
            "started": self.game is not None,
            **self.company.described(seating, member),
            "solving": self.solving,
            "rules": plan.rules,
            "hints": plan.hints,
            "pace": plan.pace,
            "rematch": plan.rematch,
        }


def _require_version(game: Game, version: int) -> None:
    if version != len(game.steps):
        raise Refusal("stale", "The game has moved on since then. This is how it stands now.")
