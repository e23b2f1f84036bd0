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
from rollick.core.rules import settle_rules
from rollick.web import frames, protocol
from rollick.web.client import Client
from rollick.web.plan import Plan, reseated
from rollick.web.refusals import Refusal
from rollick.web.screens import SCREENS
from rollick.web.store import Store
from rollick.web.tokens import Member


def scene_of(plan: Plan) -> msgspec.Raw:
    """What never changes during the game, such as the board. Raises BadInput on a bad plan."""
    return msgspec.Raw(msgspec.json.encode(SCREENS[plan.game].scene(plan.preview().state)))


class Room:
    """`plan` and `game` are replaced and never changed, so threads may read them freely.

    Whoever calls a method that stores must hold `lock`.
    """

    def __init__(self, id: str, store: Store, plan: Plan, record: bytes, link: str | None) -> None:
        self.id = id
        self.link = link
        self.plan = plan
        self.scene = scene_of(plan)
        self.game: Game | None
        self.game, log = frames.restore(record) if record else (None, [])
        self.log = deque(log, maxlen=frames.LOG_LENGTH)
        self.clients: set[Client] = set()
        self.closed = False
        self.lock = asyncio.Lock()
        self.changed = asyncio.Event()  # wakes the bots
        self.used = time.monotonic()
        self._store = store

    @property
    def present(self) -> set[Member]:
        return {client.member for client in self.clients}

    def started_game(self) -> Game:
        if self.game is None:
            raise Refusal("illegal", "The game has not started yet.")
        return self.game

    def table(self) -> dict[str, Any] | None:
        return None if self.game is None else frames.frame(self.game)

    def admit(self, client: Client, token: str) -> None:
        self.clients.add(client)
        welcome = {
            "type": "welcome",
            "token": token,
            "room": self._described(client.member),
            "scene": self.scene,
            "table": self.table(),
            "log": list(self.log),
        }
        client.send(protocol.encode(welcome))
        self._announce(but=client)

    def see_off(self, client: Client) -> None:
        self.clients.discard(client)
        self.used = time.monotonic()
        self._announce()

    async def reseat(self, member: Member, change: protocol.SeatChange) -> None:
        started = self.game is not None
        await self.adopt(reseated(self.plan, change, member, started=started, present=self.present))

    async def configure(self, member: Member, change: protocol.Configure) -> None:
        plan = self.plan
        plan.require_host(member, "change the room")
        hints = plan.hints if change.hints is None else change.hints
        plan = replace(plan, hints=hints, pace=change.pace or plan.pace)
        if change.rules is None:
            await self.adopt(plan)
        else:
            rules = settle_rules(catalog.definition(plan.game).rules, plan.rules | change.rules)
            await self._reset_scene(replace(plan, rules=rules))

    async def set_board(self, member: Member, board: dict[str, Any] | None) -> None:
        self.plan.require_host(member, "change the board")
        await self._reset_scene(replace(self.plan, board=board))

    async def start(self, member: Member) -> None:
        self.plan.require_host(member, "start the game")
        if self.game is not None:
            raise Refusal("stale", "The game has already started.")
        game = await asyncio.to_thread(self.plan.begin)
        await self._store.add_lines(self.id, 0, game.record())
        self.game = game
        self._announce()
        self._show(game, [])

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

    async def adopt(self, plan: Plan) -> None:
        await self._store.save_plan(self.id, msgspec.json.encode(plan))
        self.plan = plan
        self._announce()

    async def close(self, member: Member) -> None:
        self.plan.require_host(member, "close the room")
        await self._store.delete(self.id)
        self.closed = True
        self._broadcast(
            {"type": "closed", "code": "missing", "reason": "The host closed the room."}
        )
        for client in self.clients:
            client.dismiss()

    async def _reset_scene(self, plan: Plan) -> None:
        if self.game is not None:
            raise Refusal("illegal", "The game has started, so its rules and board are settled.")
        scene = await asyncio.to_thread(scene_of, plan)
        await self.adopt(plan)
        self.scene = scene
        self._broadcast({"type": "scene", "scene": scene})

    async def _commit(self, game: Game, events: list[frames.Entry]) -> None:
        new_steps = game.steps[len(self.started_game().steps) :]
        await self._store.add_lines(self.id, len(game.steps), step_lines(new_steps))
        self.game = game
        self.log.extend(events)
        self._show(game, events)

    def _show(self, game: Game, events: list[frames.Entry]) -> None:
        self._broadcast({"type": "table", **frames.frame(game), "events": events})
        self.changed.set()

    def _broadcast(self, message: dict[str, Any]) -> None:
        text = protocol.encode(message)
        for client in self.clients:
            client.send(text)

    def _announce(self, but: Client | None = None) -> None:
        for client in self.clients:
            if client is not but:
                client.send(protocol.encode({"type": "room", **self._described(client.member)}))
        self.changed.set()

    def _described(self, member: Member) -> dict[str, Any]:
        plan, present = self.plan, self.present
        seats = [
            {
                "name": chair.name,
                "bot": chair.bot,
                "stand_in": chair.stand_in,
                "open": chair.bot is None and chair.holder is None,
                "present": chair.holder in present,
                "yours": chair.holder == member,
            }
            for chair in plan.chairs
        ]
        return {
            "id": self.id,
            "link": self.link,
            "game": plan.game,
            "started": self.game is not None,
            "host": member == plan.host,
            "seats": seats,
            "watchers": len(present - {chair.holder for chair in plan.chairs}),
            "rules": plan.rules,
            "hints": plan.hints,
            "pace": plan.pace,
            "rematch": plan.rematch,
        }


def _require_version(game: Game, version: int) -> None:
    if version != len(game.steps):
        raise Refusal("stale", "The game has moved on since then. This is how it stands now.")
