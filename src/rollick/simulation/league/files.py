"""The files that a tournament leaves for its entries' authors: logs, and records of faults."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path

import msgspec

from rollick import catalog
from rollick.core.errors import BadInput
from rollick.core.game import Game
from rollick.core.setup import Seat
from rollick.core.text import printable
from rollick.core.writing import write_atomically
from rollick.simulation.failures import save_failure
from rollick.simulation.league.ledger import Account, SeenFault
from rollick.simulation.league.plan import LeaguePlan
from rollick.simulation.league.refereeing import LOG_BYTES
from rollick.simulation.league.schedule import STAND_IN, DealtDraws
from rollick.storage.folders import data_folder


def saved_record(plan: LeaguePlan, seen: SeenFault) -> str | None:
    """Save the game up to the fault, and say where. A full disk loses no standings."""
    with suppress(OSError, BadInput):
        return str(save_failure(_retraced(plan, seen)))
    return None


def saved_log(plan: LeaguePlan, entry: int, account: Account) -> str | None:
    """Save what the entry printed and its tracebacks, if there is any of either."""
    text = account.log[:LOG_BYTES].decode(errors="replace")
    if len(account.log) > LOG_BYTES:
        text += f"\n[Only the first {LOG_BYTES // 1024} KB that it printed are kept.]\n"
    for seen in account.faults.values():
        text += f"\n{seen.forfeit.fault.message}\n{seen.forfeit.fault.trace}"
    if not text:
        return None
    name = re.sub(r"[^\w-]+", "_", plan.entries[entry].shown_as)[:50]
    path = _folder(plan) / f"{entry + 1}-{name}.log"
    lines = [printable(line.expandtabs()) for line in text.lstrip("\n").splitlines()]
    with suppress(OSError, BadInput):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, "\n".join([*lines, ""]).encode())
        return str(path)
    return None


def _folder(plan: LeaguePlan) -> Path:
    """The same tournament again has the same, and no other has."""
    what = plan.setup, plan.games, [(entry.name, entry.label) for entry in plan.entries]
    digest = hashlib.sha256(ascii(what).encode()).hexdigest()[:8]
    return data_folder() / "tournaments" / f"{plan.setup.game}-{plan.seed}-{digest}"


def _retraced(plan: LeaguePlan, seen: SeenFault) -> Game:
    entries = [seen.table.members[member] for member in seen.forfeit.seating]
    stand_in = catalog.usual_bot(plan.setup.game)
    seats = tuple(
        Seat(seat.name, stand_in if entry == STAND_IN else plan.entries[entry].label)
        for seat, entry in zip(plan.setup.players, entries, strict=True)
    )
    game = catalog.begin(msgspec.structs.replace(plan.setup, players=seats))
    deal = DealtDraws(seen.forfeit.seed)
    for line in [*seen.forfeit.fault.moves, ""]:
        while game.state.need is not None:
            game.resolve(deal.draw(game.state))
        if line:
            seat, _, notation = line.partition(" ")
            game.decide(notation, seat=int(seat))
    return game
