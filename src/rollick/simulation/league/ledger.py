"""The running totals of a tournament, in space that does not depend on the number of games."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import combinations, permutations

from rollick.simulation.league.refereeing import LOG_BYTES, Forfeit, Result, TableResult
from rollick.simulation.league.schedule import STAND_IN, ScheduledTable

FORFEITS_TO_WITHDRAW = 4  # if that is more than three in four of its games so far
HALTS_TO_WITHDRAW = 10  # which cost far more than any game
_MOST_FAULTS = 10  # different ones
_HALTS = ("time", "memory", "crash")


@dataclass
class SeenFault:
    """The first of its sort."""

    forfeit: Forfeit
    table: ScheduledTable
    count: int = 0


@dataclass
class Account:
    """One entry's totals. Each Counter is by rival."""

    games: int = 0
    wins: float = 0.0
    forfeits: int = 0
    halts: int = 0
    scores: int = 0
    withdrawn: bool = False
    met: Counter[int] = field(default_factory=Counter)
    ahead: Counter[int] = field(default_factory=Counter)
    behind: Counter[int] = field(default_factory=Counter)
    # The ratings rest on these three.
    contested: Counter[int] = field(default_factory=Counter)  # the games that both saw through
    beat: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    forfeited_to: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    faults: dict[object, SeenFault] = field(default_factory=dict)
    log: bytes = b""

    @property
    def is_in_doubt(self) -> bool:
        """Whether its next table may well be its last."""
        return not self.withdrawn and (
            4 * self.forfeits >= 3 * self.games or 2 * self.halts > HALTS_TO_WITHDRAW
        )


class LeagueLedger:
    def __init__(self, entries: int) -> None:
        self.accounts = [Account() for _ in range(entries + 1)]  # the last is the stand-in's
        self.games = self.cut_off = self.turns = 0

    @property
    def withdrawn(self) -> set[int]:
        return {entry for entry, account in enumerate(self.accounts) if account.withdrawn}

    def add(self, table: ScheduledTable, played: TableResult) -> None:
        self.games += played.games
        self.cut_off += played.cut_off
        self.turns += played.turns
        accounts = [self.accounts[entry] for entry in table.members]
        counted = {m: account for m, account in enumerate(accounts) if m not in table.guests}
        for results in played.contests:
            _add_contest(table, results, accounts, counted)
            _add_meetings(table, results, accounts)
        final = {each.member for each in played.forfeits if each.fault.is_final}
        for forfeit in played.forfeits:
            if forfeit.member in counted:
                _add_fault(counted[forfeit.member], forfeit, table)
        for member, account in counted.items():
            account.log = (account.log + played.logs.get(member, b""))[: LOG_BYTES + 1]
            account.withdrawn = member in final or _keeps_failing(account)


def _keeps_failing(account: Account) -> bool:
    mostly = account.forfeits >= FORFEITS_TO_WITHDRAW and 4 * account.forfeits > 3 * account.games
    return mostly or account.halts >= HALTS_TO_WITHDRAW


def _add_fault(account: Account, forfeit: Forfeit, table: ScheduledTable) -> None:
    fault = forfeit.fault
    account.halts += fault.kind in _HALTS
    # A loop is stopped at any of its lines.
    sort = fault.kind if fault.kind in ("time", "memory") else (fault.kind, fault.file, fault.line)
    if sort in account.faults or len(account.faults) < _MOST_FAULTS:
        account.faults.setdefault(sort, SeenFault(forfeit, table)).count += 1


def _add_contest(
    table: ScheduledTable,
    results: list[Result | None],
    accounts: list[Account],
    counted: dict[int, Account],
) -> None:
    """One game, or in a solo game one deal. The best of those who did not forfeit wins it."""
    entries = table.members
    finishers = {member: result for member, result in enumerate(results) if result is not None}
    # Played alone, a deal is a match between each two entries.
    size = min(2, len(finishers)) if table.solo else len(finishers)
    shares = dict.fromkeys(finishers, 0.0)
    for match in combinations(finishers, size) if finishers else ():
        best = max(finishers[member] for member in match)
        winners = [member for member in match if finishers[member] == best]
        for winner in winners:
            shares[winner] += 1 / len(winners)
        for member, rival in permutations(match, 2):
            if entries[member] != entries[rival]:
                accounts[member].contested[entries[rival]] += 1
                accounts[member].beat[entries[rival]] += (member in winners) / len(winners)
    for member, account in counted.items():
        account.games += 1
        if member in finishers:
            account.wins += shares[member] / (max(1, len(finishers) - 1) if table.solo else 1)
            account.scores += finishers[member][1]
        else:
            account.forfeits += 1
            losses = dict.fromkeys(finishers, 1.0) if table.solo else shares
            for rival, loss in losses.items():
                account.forfeited_to[entries[rival]] += loss
            account.forfeited_to[STAND_IN] += not finishers


def _add_meetings(
    table: ScheduledTable, results: list[Result | None], accounts: list[Account]
) -> None:
    present = [member for member, account in enumerate(accounts) if not account.withdrawn]
    for member, rival in permutations(present, 2):
        account, entry = accounts[member], table.members[rival]
        own, theirs = results[member] or (), results[rival] or ()
        account.met[entry] += 1
        account.ahead[entry] += own > theirs
        account.behind[entry] += own < theirs
