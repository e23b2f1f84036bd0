"""What the experts of both editions share: the board's odds, bidding, and raising cash."""

from random import Random

from rollick.core.state import Move
from rollick.games.monopoly.bots.expert_odds import BoardOdds, is_site, odds_of
from rollick.games.monopoly.bots.player import MonopolyBot
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.layout import Layout
from rollick.games.monopoly.rules.rulebook import auction, building, buying, mortgage
from rollick.games.monopoly.rules.table import Table


class ExpertBase(MonopolyBot):
    def __init__(self, generator: Random) -> None:
        super().__init__(generator)
        self._layout: Layout | None = None
        self._odds: BoardOdds | None = None

    def odds(self, table: Table) -> BoardOdds:
        odds = self._odds
        if odds is None or table.layout is not self._layout:
            odds = self._odds = odds_of(table.layout)
            self._layout = table.layout
        return odds

    def bid(self, table: Table) -> Move:
        """Open at the mortgage value and rise by a tenth, but never past what rivals can pay."""
        sale = auction.under_way(table)
        least = auction.least_bid(table)
        cash = table.players[table.to_move].cash
        if least > cash:
            return moves.PASS
        limit = min(self.bid_limit(table), cash)
        if least > limit:
            return moves.PASS
        deed = table.deed(sale.cell)
        amount = max(deed.mortgage, sale.bid + max(deed.price, sale.bid) // 10)
        enough = 0
        for rival in sale.bidders:
            if rival != table.to_move:
                enough = max(enough, table.players[rival].cash)
        return moves.bid(max(least, min(amount - amount % 5, limit, enough)))

    def richest_rival(self, table: Table) -> int:
        """The most that anyone else could bid."""
        most = 0
        for seat in range(len(table.players)):
            if seat != table.to_move and buying.may_buy(table, seat):
                most = max(most, table.players[seat].cash)
        return most

    def raise_cash(self, table: Table) -> Move:
        """The mortgage or sale that gives up the least rent for what it raises."""
        odds = self.odds(table)
        best: Move = moves.BANKRUPT
        least = 0.0
        for deed in table.deeds_of(table.to_move):
            houses = table.houses[deed.cell]
            if houses:
                if building.sell_refusal(table, deed) is not None:
                    continue
                earns = odds.built[deed.cell]
                lost = earns[houses] - earns[deed.level_below(houses)]
                loss = 1 + lost / max(1, deed.house_resale)  # a sale loses half the cost too
            elif table.mortgaged[deed.cell] or mortgage.mortgage_refusal(table, deed) is not None:
                continue
            else:
                loss = odds.mortgage_rate(table, deed) + (1 if is_site(table, deed) else 0)
            if best is moves.BANKRUPT or loss < least:
                best, least = moves.on_land("sell" if houses else "mortgage", deed.cell), loss
        return best
