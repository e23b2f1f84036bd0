"""A room in memory. Every change is checked, then stored, and only then shown to anyone."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from rollick import catalog
from rollick.core.game import Game
from rollick.core.record import step_lines
from rollick.core.state import Move
from rollick.web import crossed_moves, frames, protocol
from rollick.web.client import Client
from rollick.web.closing_time import ClosingTime, voters
from rollick.web.holdups import Holdups, default_answer
from rollick.web.limits import Limits
from rollick.web.plan import RoomPlan
from rollick.web.presence import Presence
from rollick.web.refusals import Refusal
from rollick.web.seating import Seating
from rollick.web.sharing import shared_board, shared_json
from rollick.web.store import Store
from rollick.web.table import web_table
from rollick.web.tokens import Member

RETRY_SECONDS = 2  # after the store has failed


def scene_of(plan: RoomPlan, game: Game | None = None) -> msgspec.Raw:
    """What never changes during the game, such as the board. Raises BadInput on a bad plan."""
    state = (game or plan.preview()).state  # a game under way may be of an older rules version
    return shared_json(web_table(plan.game).scene(state))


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
        self.plan = replace(plan, board=shared_board(plan.board)).with_standing(self.game)
        self.log = deque(log, maxlen=frames.LOG_LENGTH)
        self.limits = limits
        self.presence = Presence(limits)
        self.holdups = Holdups(limits)
        self.closing = ClosingTime()
        self.review: asyncio.Task[bytes] | None = None  # as JSON, once someone has asked
        # The live chances, as JSON, of the last game that they were asked for.
        self.chances: tuple[Game, asyncio.Task[bytes]] | None = None
        self.solving: dict[str, float | None] | None = None  # while its bots or its coach wait
        self.closed = False
        self.lock = asyncio.Lock()
        self.changed = asyncio.Event()  # set at the next change, and then replaced
        self.used = time.monotonic()
        self._store = store
        self._alarm: asyncio.TimerHandle | None = None
        self._announced_waits: object = None
        self._desks: frames.Desks = {}
        self._crossed = crossed_moves.CrossedMoves()
        if self.game is not None:
            self._crossed.note(self.game)

    @property
    def clients(self) -> set[Client]:
        return self.presence.clients

    def seating(self) -> Seating:
        return self.presence.seating(self.plan, self.game)

    def require_host(self, member: Member, deed: str) -> None:
        self.seating().require_host(member, deed)

    def started_game(self) -> Game:
        if self.game is None:
            raise Refusal("illegal", "The game has not started yet.")
        return self.game

    def table(self) -> dict[str, Any] | None:
        return None if self.game is None else frames.live_frame(self.game, self._desks)

    async def next_change(self, seconds: float | None) -> None:
        """Wait for one, but no longer than that."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self.changed.wait()

    def admit(self, client: Client, token: str, name: str | None) -> None:
        self.presence.add(client, name)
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
        self.presence.bring_up_to_date(client)

    def leave(self, client: Client) -> None:
        self.presence.remove(client)
        self.used = time.monotonic()
        self._announce()

    def introduce(self, member: Member, name: str) -> None:
        self.presence.rename(member, name)
        self._announce()

    async def reseat(self, member: Member, change: protocol.SeatChange) -> None:
        after = self.seating().after(member, change)
        await self._keep(after.plan)
        self.presence.keep_asks(after.asks)
        self._announce()
        self.presence.notify(after.notices)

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

    async def roll_for_order(self, member: Member) -> None:
        self.require_host(member, "roll for the order")
        if self.game is not None:
            raise Refusal("illegal", "The game has started, so its order is settled.")
        await self.adopt(self.plan.with_rolled_order())

    async def start(self, member: Member) -> None:
        self.require_host(member, "start the game")
        if self.game is not None:
            raise Refusal("stale", "The game has already started.")
        game = await asyncio.to_thread(self.plan.begin)
        dealt = frames.entries(game, game.deal())
        await self._extend_record(game, game.record())
        self._announce()
        self._show(game, dealt)

    async def play(self, member: Member, version: int, move: str, seat: int | None) -> None:
        before = self.started_game()
        seat = before.to_move if seat is None else seat
        if seat is None:  # it is over, as the game will say
            if not crossed_moves.is_current(before, version):
                raise crossed_moves.stale(before, version)
        else:
            self.plan.require_holder(member, seat)
            self._crossed.require_in_time(before, version, seat, move)
        game = before.copy()
        events = frames.entries(game, game.play(move, seat=seat))
        assert seat is not None
        if self.presence.others_play(self.plan, seat):
            self.holdups.require_leave(before.state, seat, game.state)
        if seat != before.to_move:
            self.holdups.hold_bots()
        await self._commit_move(seat, game, events)

    async def play_for_bot(self, seat: int, move: Move, remark: str | None) -> None:
        game = self.started_game().copy()
        listener = frames.undo_seat(game)  # whose move it answers
        events = frames.entries(game, game.play(move, seat=seat))
        if remark:
            said = frames.aside(game, "remark", seat, f"{{}}: “{remark}”")
            events.append(said | {"to": listener})
        await self._commit_move(seat, game, events)

    async def answer_by_default(self) -> None:
        game = self.started_game().copy()
        seat = game.state.to_move
        why = frames.aside(game, "lapsed", seat, "The table cannot wait for {} any longer.")
        events = frames.entries(game, game.play(default_answer(game)))
        await self._commit_move(seat, game, [why, *events])

    async def undo(self, member: Member, version: int) -> None:
        before = self.started_game()
        game = before.copy()
        if not crossed_moves.is_current(game, version):
            raise crossed_moves.stale(game, version)
        seat = frames.undo_seat(game)
        if seat is None:
            raise Refusal("illegal", "Only a move that nothing has followed can be taken back.")
        self.plan.require_holder(member, seat)
        events = frames.undo(game)
        if self.presence.others_play(self.plan, seat):
            self.holdups.require_leave(before.state, seat, game.state)
        await self._store_steps(game)
        self.holdups.note_undo(before, seat, game)
        self._show(game, events)

    def check(self, move: str, seat: int | None) -> None:
        """Raise the refusal that `move` would meet, if there is one."""
        self.started_game().copy().decide(move, seat)

    def hold_bots(self, member: Member, seat: int) -> None:
        self.plan.require_holder(member, seat)
        if seat != self.started_game().to_move:
            self.holdups.hold_bots()

    def vote_on_time(self, member: Member, agree: bool) -> None:
        proposers = self.closing.agreed - {member}
        self.closing.vote(self.seating(), self.started_game(), member, agree)
        self._announce()
        if not agree:
            name = next((chair.name for chair in self.plan.chairs_of(member)), "The host")
            self.presence.notify(dict.fromkeys(proposers, f"{name} would rather play on."))

    async def call_time(self) -> None:
        game = self.started_game().copy()
        events = frames.entries(game, game.call_time())
        await self._store_steps(game)
        self._show(game, events)

    async def tick(self, every: int = 1) -> None:
        """Call time if it is up. A mere reading of the clock is stored, but told to nobody."""
        if self.closing.clock is None:
            return
        game = self.started_game().copy()
        events = frames.entries(game, self.closing.clock.tick(game, every))
        if len(game.steps) > len(self.started_game().steps):
            await self._store_steps(game)
        if events:
            self._show(game, events)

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
        self.presence.broadcast(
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
        self.presence.broadcast({"type": "scene", "scene": scene})

    async def _commit_move(self, seat: int, game: Game, events: list[frames.Entry]) -> None:
        before = self.started_game()
        await self._store_steps(game)
        self.holdups.note_move(before, seat, game)
        self._show(game, events)

    async def _store_steps(self, game: Game) -> None:
        await self._extend_record(game, step_lines(game.steps[len(self.started_game().steps) :]))

    async def _extend_record(self, game: Game, lines: bytes) -> None:
        plan = self.plan.with_standing(game)
        changed = None if plan.standing == self.plan.standing else msgspec.json.encode(plan)
        version = 0 if self.game is None else len(game.steps)  # the header's row is always 0
        await self._store.add_lines(self.id, version, lines, changed)
        self.plan, self.game = plan, game
        self._crossed.note(game)

    def _show(self, game: Game, events: list[frames.Entry]) -> None:
        self.log.extend(events)
        frame = frames.live_frame(game, self._desks)
        self.presence.broadcast({"type": "table", **frame, "events": events})
        self._watch_clocks()

    def _announce(self, but: Client | None = None) -> None:
        self._announced_waits = self._note_change()
        seating = self.seating()
        for client in self.clients - {but}:
            room = self._described(seating, client.member)
            client.send(protocol.encode({"type": "room", **room}))

    def _watch_clocks(self) -> None:
        if self._note_change() != self._announced_waits:
            self._announce()

    def _note_change(self) -> object:
        """Wake the room's tasks and set its clocks. Returns what the table is now waiting for."""
        self.changed.set()
        self.changed = asyncio.Event()
        plan, game, presence = self.plan, self.game, self.presence
        seat = None if game is None else game.to_move
        presence.set_clocks(plan, game, self.holdups.beat)
        self.holdups.set_clock(game, seat is not None and presence.others_play(plan, seat))
        self.closing.set_clock(game, bool(self.clients))
        if self._alarm is not None:
            self._alarm.cancel()
        now, deadlines = time.monotonic(), self.presence.deadlines()
        ahead = {moment for moment in deadlines if moment > now}
        if ahead and self.clients:
            loop = asyncio.get_running_loop()
            self._alarm = loop.call_later(min(ahead) - now, self._watch_clocks)
        answering = None if self.holdups.seconds_left() is None else seat
        return set(deadlines) - ahead, answering, voters(self.seating(), game)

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
            **self.presence.described(seating, member),
            "solving": self.solving,
            **self.closing.described(seating, self.game, member),
            "answer_due": self.holdups.described(self.game),
            "rules": plan.rules,
            "hints": plan.hints,
            "pace": plan.pace,
            "rematch": plan.rematch,
            "order": plan.rolled_order(),
            "lengths": plan.lengths() if self.game is None else [],
        }
