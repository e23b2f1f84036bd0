"""A stored room made playable again, when its plan or some of its moves are damaged."""

import re
from contextlib import suppress
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from rollick import catalog
from rollick.core.errors import BadInput, RollickError
from rollick.core.game import Game
from rollick.core.record import header_line
from rollick.core.replay import replay
from rollick.core.text import counted
from rollick.web import protocol
from rollick.web.plan import RoomPlan, plan_of_record
from rollick.web.store import Stored, StoredLines
from rollick.web.tokens import Member

_HOST = re.compile(rb'"host":"([0-9a-f]{64})"')


@dataclass(frozen=True)
class Mended:
    plan: RoomPlan
    record: bytes
    notice: str  # for the players


def read_plan(content: bytes) -> RoomPlan:
    """Raises BadInput unless a room can be run by it."""
    try:
        plan = msgspec.json.decode(content, type=RoomPlan)
    except (ValueError, RecursionError):
        raise BadInput("Its settings are damaged.") from None
    plan.preview()
    for chair in plan.chairs:
        if chair.played_by is not None:
            catalog.new_bot(plan.game, chair.played_by)
    return plan


def is_sound(stored: Stored, plan: RoomPlan, game: Game | None) -> bool:
    """Whether a room that opened without complaint has all its moves, and the right seats."""
    if game is None:
        return not stored.rows
    whole = _unbroken(stored.rows) == stored.rows and stored.rows[0].text.endswith(b"\n")
    return whole and game.state.need is None and _belong_together(plan, game)


def finish_draws(game: Game) -> None:
    """A room's game never waits for dice."""
    while game.state.need is not None:
        game.resolve(game.draws.draw(game.state.need))


def mend(stored: Stored) -> Mended:
    """The plan and the header each stand in for the other. Raises BadInput if neither can."""
    plan = None
    with suppress(RollickError):
        plan = read_plan(stored.plan)
    rows = stored.rows
    if not any(row.version == 0 and _is_header(row.text.partition(b"\n")[0]) for row in rows[:1]):
        if plan is None:
            raise BadInput("Its settings are damaged.")
        setup = replace(plan.begin().setup, rules_version=plan.rules_version)
        rows = _with_header(rows, header_line(setup))
    intact = _unbroken(rows)
    replayed = replay(b"".join(row.text for row in intact), "its record", catalog.begin)
    game, news = replayed.game, []
    if intact != rows or replayed.damage or replayed.notice:
        moves = counted(sum(step.move is not None for step in game.history), "move")
        news.append(f"The game goes on after the {moves} that could be read.")
    finish_draws(game)
    if plan is None or not _belong_together(plan, game):
        host = _HOST.search(stored.plan)
        plan = plan_of_record(game.setup, Member(host[1].decode() if host else ""))
        news.append("The seats are open, so take yours again.")
    notice = " ".join(["Part of what was saved of this room was damaged.", *news])
    return Mended(_as_of(plan, len(game.steps)), game.record(), notice)


def _belong_together(plan: RoomPlan, game: Game) -> bool:
    names = tuple(chair.name for chair in plan.chairs)
    return (plan.game, names) == (game.setup.game, game.setup.names)


def _unbroken(rows: list[StoredLines]) -> list[StoredLines]:
    """The rows up to the first gap. The moves after one might well be legal, and still wrong."""
    version = -1  # the header is no step
    for count, row in enumerate(rows):
        version += row.text.count(b"\n")
        if row.version != (version if count else 0):
            return rows[:count]
    return rows


def _with_header(rows: list[StoredLines], header: bytes) -> list[StoredLines]:
    """The rows with a new header. That of an opened record shares its row with moves."""
    later = [row for row in rows if row.version > 0]
    alone = later and later[0].version == later[0].text.count(b"\n")
    first = b"".join(row.text for row in rows if row.version == 0)
    return [StoredLines(0, header if alone else header + first.partition(b"\n")[2]), *later]


def _is_header(line: bytes) -> bool:
    """One that a later Rollick wrote is a header too, and must be left for that version."""
    with suppress(BadInput):
        return "rollick" in protocol.parse_object(line, "A header")
    return False


def _as_of(plan: RoomPlan, version: int) -> RoomPlan:
    """The plan with no stand-in's stint reaching past that version."""
    stints = (
        replace(stint, start=min(stint.start, version), end=stint.end and min(stint.end, version))
        for stint in plan.stints
    )
    return replace(plan, stints=tuple(stints))
