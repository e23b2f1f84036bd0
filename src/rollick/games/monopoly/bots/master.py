"""`master`, in both editions: it does what the judge ranks first."""

from dataclasses import replace
from random import Random
from typing import Any, Final

from rollick.core.state import Move
from rollick.games.monopoly.bots.player import MonopolyBot
from rollick.games.monopoly.judge import offers, plans, ranking
from rollick.games.monopoly.judge.rows import Row, row_of
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.layout import Layout
from rollick.games.monopoly.rules.moves import Offer
from rollick.games.monopoly.rules.table import TO_END, TO_REPLY, TO_ROLL, Table

_LONGEST_THROW: Final = 12
_ROUNDS_BETWEEN_LOOKS: Final = 3  # for a trade, while none is taken or would complete a group
_REFUSALS: Final = 4  # with no offer taken, after which it stops counting on trades


class Master(MonopolyBot):
    def __init__(self, generator: Random) -> None:
        super().__init__(generator)
        self.acts_out_of_turn = True
        # The rest of the plan under way, and the position that its next move is for.
        self._plan: tuple[Move, ...] = ()
        self._expected: Row = []
        self._closed: tuple[Layout, Layout] | None = None  # the game's, and that without trading

    def choose(self, state: Any) -> Move:
        table: Table = state
        if table.phase == TO_ROLL and not table.players[table.to_move].jailed:
            return moves.ROLL  # whatever it could do now, it can do once it has seen the dice
        return self._begin(table, self._rest_of_plan(table) or self._new_plan(table))

    def out_of_turn(self, state: Any) -> Move | None:
        """Build just before a rival rolls, if the throw could bring them to the houses."""
        table: Table = state
        if table.phase != TO_ROLL:
            return None
        plan = self._rest_of_plan(table)
        if not plan and _expects_a_visitor(table):
            plan = ranking.best_plan(self._as_played(table))
        return self._begin(table, plan) if plan else None

    def accepts(self, table: Table, offer: Offer) -> bool:
        return ranking.is_fair(table, offer)

    def _new_plan(self, table: Table) -> tuple[Move, ...]:
        replies = table.phase == TO_REPLY
        if table.offer is not None and self.accepts(table, table.offer):
            return (moves.ACCEPT,)
        if replies or (table.phase == TO_END and _looks_for_trades(table)):
            found = ranking.best_offers(table)
            if found:
                return found[0].plan
        return (moves.REJECT,) if replies else ranking.best_plan(self._as_played(table))

    def _as_played(self, table: Table) -> Table:
        """Where nobody trades, a street that blocks a group blocks it for good."""
        if len(table.answers) < _REFUSALS or any(answer.accepted for answer in table.answers):
            return table
        if self._closed is None or self._closed[0] is not table.layout:
            rules = replace(table.rules, trading=False)
            self._closed = table.layout, replace(table.layout, rules=rules)
        twin = table.copy()
        twin.layout = self._closed[1]
        twin.rules = twin.layout.rules
        return twin

    def _rest_of_plan(self, table: Table) -> tuple[Move, ...]:
        plan = self._plan
        holds = bool(plan) and self._expected == row_of(table) and table.refusal(plan[0]) is None
        return plan if holds else ()

    def _begin(self, table: Table, plan: tuple[Move, ...]) -> Move:
        self._plan = plan[1:]
        if self._plan:
            self._expected = row_of(plans.after(table, plan[0]))
        return plan[0]


def _looks_for_trades(table: Table) -> bool:
    seat = table.to_move
    if not table.rules.trading or table.built:
        return False
    if (table.round + seat) % _ROUNDS_BETWEEN_LOOKS == 0:
        return True
    mine = [answer for answer in table.answers[-4:] if answer.proposer == seat]
    if mine and mine[-1].accepted and table.round - mine[-1].round <= 1:
        return True
    return any(offers.completes(table, seat, get) for _, _, get in offers.exchanges(table))


def _expects_a_visitor(table: Table) -> bool:
    visitor = table.players[table.current]
    for group in plans.open_groups(table):
        for deed in group:
            if 1 < (deed.cell - visitor.position) % len(table.owner) <= _LONGEST_THROW:
                return True
    return False
