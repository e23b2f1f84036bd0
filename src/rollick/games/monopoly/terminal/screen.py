"""What both Monopolies ask in the same way: managing land, auctions, offers and debts."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, cast

from rollick.core.errors import BadInput, IllegalMove
from rollick.core.events import Event
from rollick.core.guide import as_text
from rollick.core.state import NOBODY, Move
from rollick.core.text import listed, plain, quoted, searchable, whole_number
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules import table as phases
from rollick.games.monopoly.rules.guide import guide
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.moves import LandMove
from rollick.games.monopoly.rules.narration import describe_buildings
from rollick.games.monopoly.rules.options import option
from rollick.games.monopoly.rules.rulebook import auction, debt, mortgage
from rollick.games.monopoly.rules.state import MonopolyState
from rollick.games.monopoly.terminal import deeds, trading
from rollick.games.monopoly.terminal.news import News
from rollick.games.monopoly.terminal.ring import ring
from rollick.terminal.display import Prompt
from rollick.terminal.drawing import Lines
from rollick.terminal.screen import NO, YES, Choice, Screen, find, not_a_choice

# A choice is a move, or a further menu that may lead to one.
Action = Move | Callable[[], Move | None]

_LAND_MENUS = {
    "build": ("b", "Build", "Build where?"),
    "sell": ("s", "Sell buildings", "Sell a building from where?"),
    "mortgage": ("g", "Mortgage", "Mortgage which land?"),
    "unmortgage": ("f", "Free a mortgage", "Free which land?"),
}
_RAISES = (10, 50, 100)


def _in_ascii(price: str) -> str:
    return price.replace("−", "-")


class MonopolyScreen(Screen):
    redrawn = True
    own_keys = (
        "d  look up a title deed; 'd park' goes straight to one",
        "m  the map: every cell with its full name",
        "o  who owns what",
        "On the board, @A is A's token and [A] is A's land, with ⌂2 for two houses,",
        "HTL for a hotel and mtg for a mortgage.",
    )
    reminder = "d deeds · o owners · "
    # People build and mortgage several at a time, so the menu stays while its reason does.
    _open_menu: tuple[str, object] | None = None

    @property
    def table(self) -> MonopolyState:
        return cast(MonopolyState, self.game.state)

    def picture(self, width: int, height: int) -> Lines:
        return ring(self.table, width, height)

    def position(self, width: int, height: int) -> Lines:
        return [*self.picture(width, height - 3), *deeds.holdings(self.table, width)]

    def how_to_play(self) -> str:
        return as_text(guide(self.table.layout))

    def is_out(self, seat: int) -> bool:
        return self.table.players[seat].bankrupt

    def rewound(self) -> None:
        self._open_menu = None
        super().rewound()

    def open(self) -> None:
        super().open()
        self._news = News(self.game, self.display)

    def narrate(self, event: Event, prefix: str = "") -> None:
        if self.display.redraws:
            self._news.tell(event)
        else:
            self.display.tell(prefix + self.game.narrate(event))

    def forced(self) -> Move | None:
        move = super().forced()
        return None if move == moves.ROLL or trading.is_possible(self.table) else move

    def decide(self) -> Move:
        table = self.table
        verb, moment = self._open_menu or ("", None)
        self._open_menu = None
        if self.dialogue.live and moment == self._moment() and self._sites(verb):
            return self._pick_land(verb) or self.decide()
        interruptions = {
            phases.TO_BID: self._bid,
            phases.TO_PLACE: self._place,
            phases.TO_REPLY: self._reply,
            phases.TO_RECEIVE: self._receive,
            phases.IN_DEBT: self._raise_cash,
        }
        while True:
            action = interruptions.get(table.phase, self.take_turn)()
            move = action if isinstance(action, Move) else action()
            if move is not None:
                return move

    def take_turn(self) -> Action:
        """The edition's own menu, for the player whose turn it is."""
        raise NotImplementedError

    def menu(
        self, lines: Sequence[str], choices: Sequence[Choice[Action]], usual: int | None = None
    ) -> Action:
        """Notation is accepted too. Enter alone takes the `usual` choice."""

        def notation(answer: str) -> Move:
            try:
                return self.table.parse(answer)
            except IllegalMove:
                if plain(answer).lower().split()[0] in (*moves.LAND_VERBS, "bid", "offer"):
                    raise
                raise not_a_choice(answer, choices) from None

        chosen = None if usual is None else choices[usual]
        action = self.pick(self._warned(lines, choices), choices, usual=chosen, otherwise=notation)
        unlisted = isinstance(action, Move) and action not in [choice.value for choice in choices]
        return partial(self._confirmed, cast(Move, action)) if unlisted else action

    def label(self, move: Move) -> str:
        return _in_ascii(option(self.table, move).label)

    def dealings(self, verbs: Sequence[str] = moves.LAND_VERBS) -> list[Choice[Action]]:
        """Whichever of building, selling, mortgaging and trading can be done now."""
        choices = [
            Choice[Action](key, label, partial(self._pick_land, verb))
            for verb, (key, label, _) in _LAND_MENUS.items()
            if verb in verbs and self._sites(verb)
        ]
        if trading.is_possible(self.table):
            choices.append(Choice("t", "Trade", lambda: trading.compose(self, self.table)))
        return choices

    def command(self, word: str) -> bool:
        key, _, name = word.partition(" ")
        if key in ("d", "deed", "deeds"):
            self._look_up(name)
        elif word in ("m", "map"):
            cells = range(len(self.table.board.cells))
            self.display.look(lambda width, _: deeds.cell_list(self.table, cells, width))
        elif word in ("o", "owners"):
            self.display.look(lambda width, _: deeds.holdings(self.table, width))
        else:
            return super().command(word)
        return True

    def money(self, amount: int) -> str:
        return self.table.board.money(amount)

    @property
    def purse(self) -> str:
        """`Ann ($1,500)`."""
        return f"{self.name} ({self.money(self.table.players[self.table.to_move].cash)})"

    def _warned(self, lines: Sequence[str], choices: Sequence[Choice[Any]]) -> list[str]:
        """A question, after whatever its choices would set off."""
        keys: dict[str, list[str]] = {}
        for choice in choices:
            move = choice.value
            if isinstance(move, Move) and (warning := option(self.table, move).warning):
                keys.setdefault(warning, []).append(choice.key)
        warnings = [f"If you choose {listed(keys[text], 'or')}: {text}" for text in keys]
        return [*warnings, *lines]

    def _confirmed(self, move: Move) -> Move | None:
        """A move typed in notation has not shown its warning. A piped game is only told."""
        warning = option(self.table, move).warning
        if warning is None:
            return move
        if not self.dialogue.live:
            self.display.note(warning)
            return move
        back = Choice[Move | None]("0", "Back", None, NO)
        return self.pick([warning], [Choice("1", self.label(move), move, YES), back], usual=back)

    def _moment(self) -> object:
        return self.table.to_move, self.table.phase, self.table.debt()

    def _sites(self, verb: str) -> list[LandMove]:
        return [m for m in self.game.moves() if isinstance(m, LandMove) and m.verb == verb]

    def _pick_land(self, verb: str) -> Move | None:
        back = Choice[Move | None]("0", "Back", None)
        owed = self.table.debt() if self.table.phase == phases.IN_DEBT else None
        who = f"{self.purse} owes {self.money(owed.amount)}" if owed else self.purse
        choices = [*self._land_choices(verb), back]
        lines = self._warned([f"{who}. {_LAND_MENUS[verb][2]}"], choices)
        move = self.pick(lines, choices, usual=back)
        self._open_menu = (verb, self._moment()) if move else None
        return move

    def _land_choices(self, verb: str) -> list[Choice[Any]]:
        return [
            Choice(str(number), self._terms(move), move)
            for number, move in enumerate(self._sites(verb), start=1)
        ]

    def _terms(self, move: LandMove) -> str:
        table, deed = self.table, self.table.deed(move.cell)
        terms = f"{deed.name} {_in_ascii(option(table, move).price)}".rstrip()
        if move.verb == "build":
            houses = table.houses[deed.cell] + 1
            level = describe_buildings(houses, table.layout)
            return f"{terms} (to {level}, rent {self.money(deed.rents[houses])})"
        return f"{terms} ({deeds.condition(table, deed.cell)})" if move.verb == "sell" else terms

    def _bid(self) -> Action:
        table = self.table
        sale, least = auction.under_way(table), auction.least_bid(table)
        cash, deed = table.players[table.to_move].cash, table.deed(sale.cell)
        lot = f"a {sale.lot}"
        if sale.lot == "land":
            lot = f"{deed.name}, {self.money(deed.price)} ({deeds.brief(table, deed)})"
        leads = "No bids yet"
        if sale.bidder != NOBODY:
            leads = f"{table.names[sale.bidder]} bids {self.money(sale.bid)}"
        amounts = [sale.bid + step for step in _RAISES if least <= sale.bid + step <= cash]
        choices = [
            *(
                Choice[Move](key, self.label(moves.bid(amount)), moves.bid(amount))
                for key, amount in zip("abc", amounts, strict=False)
            ),
            Choice[Move]("p", "Pass", moves.PASS),
        ]

        def typed(answer: str) -> Move:
            amount = whole_number(answer)
            if amount is None and not plain(answer).lower().startswith("bid"):
                raise BadInput(f"Type an amount of {self.money(least)} or more, or p to pass.")
            return table.parse(answer) if amount is None else moves.bid(amount)

        lines = [f"Auction: {lot}", f"{leads}. {self.purse}, type an amount, or choose:"]
        return self.pick(self._warned(lines, choices), choices, otherwise=typed)

    def _place(self) -> Action:
        lot = auction.under_way(self.table).lot
        return self.menu([f"{self.name}, where does your {lot} go?"], self._land_choices("build"))

    def _reply(self) -> Action:
        proposer = self.table.names[self.table.proposers[-1]]
        lines = [*trading.terms_offered(self.table), f"{self.purse}, accept {proposer}'s offer?"]
        return self.menu(
            lines,
            [
                Choice("1", self.label(moves.ACCEPT), moves.ACCEPT, YES),
                Choice("2", "Reject", moves.REJECT, NO),
            ],
        )

    def _receive(self) -> Action:
        deed = self.table.deed(cast(int, mortgage.received_cell(self.table)))
        cost = self.money(mortgage.lifting_cost(self.table, deed))
        choices = [
            Choice[Action]("1", f"Free it now for {cost}", moves.on_land("unmortgage", deed.cell)),
            Choice[Action]("2", "Keep it mortgaged", moves.PASS),
        ]
        return self.menu([f"{self.purse}, {deed.name} comes to you mortgaged."], choices)

    def _raise_cash(self) -> Action:
        table, owed = self.table, self.table.debt()
        assert owed is not None
        whom = "the bank" if owed.creditor == NOBODY else table.names[owed.creditor]
        most = self.money(debt.means(table, owed.seat))
        line = f"{self.purse} owes {whom} {self.money(owed.amount)}, and could raise {most} in all."
        choices = self.dealings()
        if moves.BANKRUPT in self.game.moves():
            choices.append(Choice("9", "Go bankrupt", moves.BANKRUPT))
        return self.menu([line], choices)

    def _look_up(self, name: str) -> None:
        table = self.table
        if not name:
            cells = [deed.cell for deed in table.layout.lands]
            asked = Prompt(
                ["Which deed? Type its name or number, or press Enter to go back."],
                page=lambda width, height: deeds.cell_list(table, cells, width),
            )
            name = self.ask(asked, str)
        if plain(name):
            deed = self._deed_named(name)
            self.display.look(lambda width, height: deeds.title_deed(table, deed))

    def _deed_named(self, name: str) -> Deed:
        lands = self.table.layout.lands
        if chosen := find(name, [Choice(str(deed.cell), deed.name, deed) for deed in lands]):
            return chosen.value
        word = searchable(name)
        alike = [deed for deed in lands if word in searchable(deed.name)]
        if len(alike) == 1:
            return alike[0]
        if not alike:
            raise BadInput(f"No land is called {quoted(name)}. Type d to see them all.")
        which = listed([f"'d {deed.cell}' for {deed.name}" for deed in alike[:4]], "or")
        raise BadInput(f"Type {which}.")
