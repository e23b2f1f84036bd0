"""The Monopoly state: it hands each move and draw to its chapter of the rulebook."""

from typing import Any

from rollick.core.events import Event
from rollick.core.state import TWO_DICE, Move
from rollick.games.monopoly.rules import moves, narration, view
from rollick.games.monopoly.rules.events import Rolled, TimeCalled
from rollick.games.monopoly.rules.house_rules import MEAN_ROLL
from rollick.games.monopoly.rules.moves import END, ROLL, Bid, LandMove, Offer
from rollick.games.monopoly.rules.rulebook import (
    auction,
    building,
    buying,
    cards,
    deal,
    debt,
    jail,
    landing,
    legality,
    mortgage,
    rent,
    trade,
    turn,
)
from rollick.games.monopoly.rules.table import (
    DEALING,
    ROLLING,
    ROLLING_FOR_RENT,
    SETTLED,
    TO_BID,
    TO_END,
    TO_PLACE,
    TO_RECEIVE,
    TO_ROLL,
    Table,
)


class MonopolyState(Table):
    __slots__ = ()

    def moves(self) -> list[Move]:
        return legality.on_offer(self)

    def parse(self, notation: str) -> Move:
        return moves.parse(notation, len(self.board.cells))

    def refusal(self, move: Move) -> str | None:
        return legality.refusal(self, move)

    def waiting_refusal(self, seat: int) -> str | None:
        return legality.waiting_refusal(self, seat)

    def time_refusal(self) -> str | None:
        return None

    def call_time(self) -> None:
        self.time_called = True
        if self.events is not None:
            self.events.append(TimeCalled(self.round))

    def attempt(self, move: Move) -> str | None:
        # Most moves are one of these two, which in their own phase need no more checking.
        phase = self.phase if self.to_move == self.current else SETTLED
        if move is ROLL and phase == TO_ROLL:
            self.phase = ROLLING
            self.need = TWO_DICE
        elif move is END and phase == TO_END:
            turn.end(self)
        else:
            refusal = legality.refusal(self, move)
            if refusal is not None:
                return refusal
            self.apply(move)
        return None

    def apply(self, move: Move) -> None:
        verb = move.verb
        phase = self.phase
        self.phase = SETTLED
        if isinstance(move, LandMove):
            self._manage(move, phase)
        elif isinstance(move, Bid):
            auction.make_bid(self, move.amount)
        elif isinstance(move, Offer):
            trade.propose(self, move)
        elif verb == "roll":
            self.phase = ROLLING
            self.need = TWO_DICE
        elif verb == "end":
            turn.end(self)
        else:
            self._answer(verb, phase)
        turn.proceed(self)

    def resolve(self, numbers: tuple[int, ...]) -> None:
        phase = self.phase
        self.phase = SETTLED
        self.need = None
        if phase == ROLLING:
            turn.roll(self, numbers)
        elif phase == ROLLING_FOR_RENT:
            if self.events is not None:
                self.events.append(Rolled(self.current, numbers, True))
            landing.pay_rolled_rent(self, numbers[0] + numbers[1])
        elif phase == DEALING:
            deal.take(self, numbers[0])
        else:
            cards.draw_unseen(self, numbers[0])
        turn.proceed(self)

    def rent(self, cell: int, roll: int = MEAN_ROLL) -> int:
        """What a visitor would pay on `cell` now. Only a utility looks at the roll."""
        return rent.rent_due(self, cell, roll)

    def narrate(self, event: Event) -> str:
        return narration.narrate(event, self.names, self.layout)

    def copy(self) -> "MonopolyState":
        twin = MonopolyState(self.names, self.layout)
        self.copy_to(twin)
        return twin

    def view(self) -> dict[str, Any]:
        return view.extend(super().view(), self)

    def _manage(self, move: LandMove, phase: str) -> None:
        deed = self.deed(move.cell)
        if phase == TO_PLACE:
            auction.place(self, move.cell)
        elif phase == TO_RECEIVE:
            mortgage.decide_on_received(self, lifts=True)
        elif move.verb == "build":
            auction.ask_for_piece(self, deed)
        elif move.verb == "sell":
            building.sell(self, deed)
        elif move.verb == "mortgage":
            mortgage.mortgage(self, deed)
        else:
            mortgage.lift(self, deed, mortgage.lifting_cost(self, deed))

    def _answer(self, verb: str, phase: str) -> None:
        if verb == "buy":
            buying.buy(self)
        elif verb == "decline":
            buying.decline(self)
        elif verb == "pass" and phase == TO_BID:
            auction.drop_out(self)
        elif verb == "pass":
            mortgage.decide_on_received(self, lifts=False)
        elif verb == "pay-fine":
            jail.pay_fine(self)
        elif verb == "use-card":
            jail.use_card(self)
        elif verb == "go-to-jail":
            jail.lock_up(self, for_doubles=False)
        elif verb == "accept":
            trade.accept(self)
        elif verb == "reject":
            trade.reject(self)
        elif verb == "bankrupt":
            debt.go_bankrupt(self, self.to_move)
        elif verb == "resign":
            turn.resign(self, phase)
        else:
            raise ValueError(f"The rulebook has no chapter for the verb {verb}.")
