"""The Monopoly state: it hands each move and draw to its chapter of the rulebook."""

from typing import Any

from rollick.core.bots import BuiltInBot
from rollick.core.draws import Draws
from rollick.core.errors import IllegalMove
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
    DRAWING_CARD,
    ROLLING,
    SETTLED,
    TO_BID,
    TO_BUY,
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

    def run_on(self, bots: list[BuiltInBot], draws: Draws, last_round: int) -> None:
        if self.to_move != self.current and self.out_of_turn:  # a waiting seat's view of the table
            super().run_on(bots, draws, last_round)
        while self.round <= last_round and not self.over:
            if self.need is not None:
                self.resolve(draws.draw(self.need))
                continue
            move = bots[self.to_move].choose(self)
            # Most moves are one of the first two, which in their own phase need no more checking.
            if move is ROLL and self.phase == TO_ROLL:
                self.phase = SETTLED
                turn.roll(self, draws.draw(TWO_DICE))
                turn.proceed(self)
            elif move is END and self.phase == TO_END:
                turn.end(self)
            elif isinstance(move, LandMove):
                if (refusal := legality.land_refusal(self, move)) is not None:
                    raise IllegalMove(refusal)
                self._manage(move)
            else:
                if (refusal := legality.refusal(self, move)) is not None:
                    raise IllegalMove(refusal)
                self._decide(move)

    def apply(self, move: Move) -> None:
        if isinstance(move, LandMove):
            self._manage(move)
        else:
            self._decide(move)

    def resolve(self, numbers: tuple[int, ...]) -> None:
        phase = self.phase
        self.phase = SETTLED
        self.need = None
        if phase == DRAWING_CARD:
            cards.draw_unseen(self, numbers[0])
        elif phase == ROLLING:
            turn.roll(self, numbers)
        elif phase == DEALING:
            deal.take(self, numbers[0])
        else:
            if self.events is not None:
                self.events.append(Rolled(self.current, numbers, True))
            landing.pay_rolled_rent(self, numbers[0] + numbers[1])
        turn.proceed(self)

    def rent(self, cell: int, roll: int = MEAN_ROLL) -> int:
        """What a visitor would pay on `cell` now. Only a utility looks at the roll."""
        return rent.rent_due(self, cell, roll)

    def narrate(self, event: Event) -> str:
        return narration.narrate(event, self.names, self.layout)

    def copy(self) -> "MonopolyState":
        return MonopolyState(self.names, self.layout, like=self)

    def view(self) -> dict[str, Any]:
        return view.extend(super().view(), self)

    def _manage(self, move: LandMove) -> None:
        deed = self.layout.deeds[move.cell]
        assert deed is not None
        phase, self.phase = self.phase, SETTLED
        if move.verb == "build":
            if phase == TO_PLACE:
                auction.place(self, deed)
            else:
                auction.ask_for_piece(self, deed)
        elif move.verb == "mortgage":
            mortgage.mortgage(self, deed)
        elif move.verb == "sell":
            building.sell(self, deed)
        elif phase == TO_RECEIVE:
            mortgage.decide_on_received(self, lifts=True)
        else:
            mortgage.lift(self, deed, mortgage.lifting_cost(self, deed))
        turn.proceed(self)

    def _decide(self, move: Move) -> None:
        """Any move but one on land."""
        phase, self.phase = self.phase, SETTLED
        if isinstance(move, Bid):
            auction.make_bid(self, move.amount)
        elif isinstance(move, Offer):
            trade.propose(self, move)
        elif phase == TO_BID and move.verb == "pass":
            auction.drop_out(self)
        else:
            self._answer(move.verb, phase)
        turn.proceed(self)

    def _answer(self, verb: str, phase: str) -> None:
        if verb == "buy":
            buying.buy(self)
        elif verb == "decline":
            buying.decline(self)
        elif verb == "pass":
            mortgage.decide_on_received(self, lifts=False)
        elif verb == "roll":
            self.phase = ROLLING
            self.need = TWO_DICE
        elif verb == "end" and phase == TO_BUY:
            turn.walk_away(self)
        elif verb == "end":
            turn.end(self)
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
