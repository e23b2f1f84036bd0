"""Either Monopoly, on any board, as numbers."""

from collections.abc import Callable
from functools import partial

from rollick.core.state import NOBODY, Move
from rollick.envs.canvas import Pixels
from rollick.envs.encoding import Encoding, Features, one_hot, seats_from, squashed
from rollick.games.monopoly.envs import actions as templates
from rollick.games.monopoly.envs.picture import picture
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules import table as phases
from rollick.games.monopoly.rules.board import MISS_TURN
from rollick.games.monopoly.rules.house_rules import DOUBLES_TO_JAIL, OFFERS_A_TURN
from rollick.games.monopoly.rules.moves import Goods
from rollick.games.monopoly.rules.rulebook import legality, mortgage
from rollick.games.monopoly.rules.state import MonopolyState
from rollick.games.monopoly.rules.table import Table

_PLAIN = (
    *("roll", "buy", "decline", "end", "pass", "pay-fine", "use-card", "go-to-jail"),
    *("accept", "reject", "bankrupt"),
)
_PHASES = (
    *(phases.TO_ROLL, phases.TO_BUY, phases.TO_END, phases.TO_USE_CARD, phases.TO_BID),
    *(phases.TO_PLACE, phases.TO_REPLY, phases.TO_RECEIVE, phases.IN_DEBT),
)
_LOTS = ("land", "house", "hotel")
_USUAL_ROUNDS = 50


class MonopolyEncoding(Encoding):
    """The actions depend on the board alone: house rules only mask some of them."""

    def __init__(self, state: MonopolyState) -> None:
        self._cells = [deed.cell for deed in state.layout.lands]
        # A quarter of the land's worth, which on the bundled boards is near the starting cash.
        self._usual_cash = max(1, sum(deed.price for deed in state.layout.lands) // 4)
        self._turns_are_missed = state.board.has_card(MISS_TURN)
        self._fixed = list(_PLAIN)
        self._fixed += [f"{verb} {cell}" for verb in moves.LAND_VERBS for cell in self._cells]
        self._numbers = {notation: action for action, notation in enumerate(self._fixed)}
        made: dict[str, Callable[[Table], Move | None]] = {
            f"bid {rung}": partial(templates.bid, rung=rung) for rung in templates.LADDER
        }
        for template, percent in templates.LAND_TRADES:
            for cell in self._cells:
                name = f"offer: {template} {cell}" + (f" at {percent}%" if percent else "")
                made[name] = partial(
                    templates.land_trade, cell=cell, template=template, percent=percent
                )
        for template, percent in templates.CARD_TRADES:
            name = f"offer: {template} card at {percent}%"
            made[name] = partial(templates.card_trade, template=template, percent=percent)
        self._made = list(made.values())
        self._bids = range(len(self._fixed), len(self._fixed) + len(templates.LADDER))
        self._trades = range(self._bids.stop, len(self._fixed) + len(made))
        super().__init__(state, [*self._fixed, *made])

    def is_out(self, state: Table, seat: int) -> bool:
        return state.players[seat].bankrupt

    def _move(self, state: MonopolyState, action: int) -> Move | None:
        if action < len(self._fixed):
            return state.parse(self._fixed[action])
        return None if state.over else self._made[action - len(self._fixed)](state)

    def _legal(self, state: MonopolyState) -> list[int]:
        legal = self._allowed(state, range(len(_PLAIN)))
        legal += [self._numbers[str(m)] for m in state.moves() if m.verb in moves.LAND_VERBS]
        legal += self._allowed(state, self._bids)
        if legality.offering_refusal(state) is None:
            legal += self._allowed(state, self._trades)
        return legal

    def picture(self, state: MonopolyState) -> Pixels:
        return picture(state)

    def _features(self, state: Table, seat: int) -> Features:
        seats = seats_from(seat, len(state.players))
        return (
            self._moment(state, seats)
            | self._players(state, seats)
            | self._land(state, seats)
            | self._business(state, seats)
        )

    def _money(self, *amounts: int) -> list[float]:
        return [squashed(amount, self._usual_cash) for amount in amounts]

    def _moment(self, table: Table, seats: list[int]) -> Features:
        limit, board = table.last_round, table.board
        return {
            "phase": [table.phase == phase for phase in _PHASES],
            "turn": [seat == table.current for seat in seats],
            "to_move": [seat == table.to_move for seat in seats],
            "round": [table.round / limit if limit else squashed(table.round, _USUAL_ROUNDS)],
            "doubles": [table.doubles / DOUBLES_TO_JAIL],
            "offers_made": [table.proposers.count(seats[0]) / OFFERS_A_TURN],
            "pot": self._money(table.pot),
            "bank": [
                table.houses_left / (board.houses or 1),
                table.hotels_left / (board.hotels or 1),
            ],
            "unseen_cards": [
                number in pile.unseen
                for deck, pile in zip(board.decks, table.piles, strict=True)
                for number in range(1, len(deck.cards) + 1)
            ],
        }

    def _players(self, table: Table, seats: list[int]) -> Features:
        players, size = [table.players[seat] for seat in seats], len(table.owner)
        features: Features = {
            "cash": self._money(*[player.cash for player in players]),
            "assets": self._money(*[table.score(seat) for seat in seats]),
            "position": [flag for player in players for flag in one_hot(player.position, size)],
            "jailed": [player.jailed for player in players],
            "jail_tries": [player.jail_tries / table.rules.jail_tries for player in players],
            "jail_cards": [squashed(len(player.jail_cards), 1) for player in players],
            "lapped": [player.lapped for player in players],
            "bankrupt": [player.bankrupt for player in players],
        }
        if self._turns_are_missed:  # only then, so that every other board keeps its space
            features["turns_to_miss"] = [squashed(player.turns_to_miss, 1) for player in players]
        return features

    def _land(self, table: Table, seats: list[int]) -> Features:
        cells, owner, most = self._cells, table.owner, table.rules.max_houses or 1
        in_question = table.auction.cell if table.auction else mortgage.received_cell(table)
        if table.phase == phases.TO_BUY:
            in_question = table.players[table.current].position
        return {
            "owner": [owner[cell] == seat for seat in seats for cell in cells],
            "houses": [table.houses[cell] / most for cell in cells],
            "mortgaged": [table.mortgaged[cell] for cell in cells],
            "in_question": [cell == in_question for cell in cells],
        }

    def _business(self, table: Table, seats: list[int]) -> Features:
        sale, offer, debt = table.auction, table.offer, table.debt()
        give, get = (offer.give, offer.get) if offer else (Goods(), Goods())
        proposer = table.proposers[-1] if offer else NOBODY
        return {
            "lot": [sale is not None and sale.lot == lot for lot in _LOTS],
            "bid": self._money(sale.bid if sale else 0),
            "bidder": [sale is not None and sale.bidder == seat for seat in seats],
            "bidders": [sale is not None and seat in sale.bidders for seat in seats],
            "proposer": [seat == proposer for seat in seats],
            "offered": self._goods(give),
            "asked": self._goods(get),
            "debt": self._money(debt.amount if debt else 0),
            "creditor": [debt is not None and debt.creditor == seat for seat in seats],
        }

    def _goods(self, goods: Goods) -> list[float]:
        land = [cell in goods.cells for cell in self._cells]
        return [*land, *self._money(goods.cash), squashed(goods.cards, 1)]
