"""Monopoly's question with its keys, and the further menus of land, bids and deeds."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any, cast

from rollick.core.errors import BadInput, IllegalMove
from rollick.core.events import Event
from rollick.core.guide import as_text
from rollick.core.question import Option, Question
from rollick.core.state import NOBODY, Move
from rollick.core.text import listed, plain, quoted, searchable, whole_number
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules import table as phases
from rollick.games.monopoly.rules.guide import guide
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.moves import LandMove
from rollick.games.monopoly.rules.narration import describe_buildings
from rollick.games.monopoly.rules.options import option
from rollick.games.monopoly.rules.question import land
from rollick.games.monopoly.rules.rulebook import auction
from rollick.games.monopoly.rules.state import MonopolyState
from rollick.games.monopoly.terminal import deeds, trading
from rollick.games.monopoly.terminal.news import News
from rollick.games.monopoly.terminal.ring import ring
from rollick.terminal.choices import NO, YES, Choice, choice_of, find, not_a_choice, numbered
from rollick.terminal.display import Prompt
from rollick.terminal.drawing import Lines
from rollick.terminal.screen import Screen

# A choice is a move, or a further menu that may lead to one.
Action = Move | Callable[[], Move | None]

_LAND_MENUS = {
    "build": ("b", "Build", "Build where?"),
    "sell": ("s", "Sell buildings", "Sell a building from where?"),
    "mortgage": ("g", "Mortgage", "Mortgage which land?"),
    "unmortgage": ("f", "Lift a mortgage", "Lift which mortgage?"),
}
_RAISES = (10, 50, 100)
# Other answers that a verb takes. The longer ones are names that piped games may still use.
_ALSO = {
    "buy": YES,
    "decline": NO,
    "accept": YES,
    "reject": NO,
    "use-card": ("use your card",),
    "unmortgage": ("free a mortgage", "free it now"),
}


class MonopolyScreen(Screen):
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

    def tell(self, events: list[Event]) -> None:
        for event in events:
            self.narrate(event)

    def narrate(self, event: Event, prefix: str = "") -> None:
        if self.display.redraws:
            self._news.tell(event)
        else:
            self.display.tell(prefix + self.game.narrate(event))

    def forced(self) -> Move | None:
        move = self.only_move()
        return None if move == moves.ROLL or trading.is_possible(self.table) else move

    def decide(self) -> Move:
        verb, moment = self._open_menu or ("", None)
        self._open_menu = None
        if self.dialogue.live and moment == self._moment() and verb in self._sites():
            return self._pick_land(verb) or self.decide()
        while True:
            action = self.choose()
            move = action if isinstance(action, Move) else action()
            if move is not None:
                return move

    def choose(self) -> Action:
        """Put the question of the moment."""
        table, question = self.table, self.question()
        lines, options = [f"{self.purse}: {question.prompt}"], question.options
        if table.phase == phases.TO_BID:
            return self._bid(question)
        if table.phase == phases.TO_PLACE:
            return self.menu(lines, self._land_choices(options))
        if table.phase == phases.IN_DEBT:  # the way out of the game is far from the usual keys
            return self.menu(lines, [*self.dealings(), *(choice_of("9", o) for o in options)])
        if table.phase == phases.TO_REPLY:
            lines += trading.terms_offered(table)
        elif table.phase == phases.TO_BUY:
            deed = table.deed(table.players[table.to_move].position)
            lines[0] += f" ({deeds.brief(table, deed)})"
        choices = [replace(c, also=_ALSO.get(c.value.verb, ())) for c in numbered(options)]
        usual = 0 if options[0].move in (moves.ROLL, moves.END) else None
        return self.menu(lines, [*choices, *self.dealings()], usual)

    def menu(
        self, lines: Sequence[str], choices: Sequence[Choice[Any]], usual: int | None = None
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
        action: Action = self.pick(lines, choices, usual=chosen, otherwise=notation)
        unlisted = isinstance(action, Move) and action not in [choice.value for choice in choices]
        return partial(self._confirmed, cast(Move, action)) if unlisted else action

    def dealings(self) -> list[Choice[Action]]:
        """Whichever of building, selling, mortgaging and trading can be done now."""
        sites = self._sites()
        choices = [
            Choice[Action](key, label, partial(self._pick_land, verb), _ALSO.get(verb, ()))
            for verb, (key, label, _) in _LAND_MENUS.items()
            if verb in sites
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

    def _confirmed(self, move: Move) -> Move | None:
        """A move typed in notation has not shown its warning. A piped game is only told."""
        choice = choice_of("", option(self.table, move))
        if self.dialogue.live:
            return move if self.confirm(choice) else None
        if choice.warning:
            self.display.note(choice.warning)
        return move

    def _moment(self) -> object:
        return self.table.to_move, self.table.phase, self.table.debt()

    def _sites(self) -> dict[str, list[Option]]:
        """By verb, what can be done with land now, beyond what the question itself offers."""
        asked = [each.move for each in self.question().options]
        sites: dict[str, list[Option]] = {}
        for each in chain.from_iterable(land(self.table).values()):
            if each.refusal is None and each.move not in asked:
                sites.setdefault(each.move.verb, []).append(each)
        return sites

    def _pick_land(self, verb: str) -> Move | None:
        back = Choice[Move | None]("0", "Back", None)
        owed = self.table.debt() if self.table.phase == phases.IN_DEBT else None
        who = f"{self.purse} owes {self.money(owed.amount)}" if owed else self.purse
        choices = [*self._land_choices(self._sites()[verb]), back]
        move: Move | None = self.pick([f"{who}. {_LAND_MENUS[verb][2]}"], choices, usual=back)
        self._open_menu = (verb, self._moment()) if move else None
        return move

    def _land_choices(self, options: Sequence[Option]) -> list[Choice[Any]]:
        return numbered([replace(each, label=self._terms(each)) for each in options])

    def _terms(self, site: Option) -> str:
        table, move = self.table, cast(LandMove, site.move)
        deed = table.deed(move.cell)
        terms = f"{deed.name} {site.price}".rstrip()
        if move.verb == "build":
            houses = table.houses[deed.cell] + 1
            level = describe_buildings(houses, table.layout)
            return f"{terms} (to {level}, rent {self.money(deed.rents[houses])})"
        return f"{terms} ({deeds.condition(table, deed.cell)})" if move.verb == "sell" else terms

    def _bid(self, question: Question) -> Move:
        """Any amount may be typed, so the keys are for larger steps than the least bid."""
        table = self.table
        sale, least = auction.under_way(table), auction.least_bid(table)
        lot, deed = question.prompt, table.deed(sale.cell)
        if sale.lot == "land":
            lot += f" {self.money(deed.price)} ({deeds.brief(table, deed)})"
        leads = "No bids yet"
        if sale.bidder != NOBODY:
            leads = f"{table.names[sale.bidder]} bids {self.money(sale.bid)}"
        raises = [option(table, moves.bid(sale.bid + step)) for step in _RAISES]
        allowed = [each for each in raises if each.refusal is None]
        choices: list[Choice[Move]] = [*map(choice_of, "abc", allowed)]
        choices.append(choice_of("p", question.options[-1]))

        def typed(answer: str) -> Move:
            amount = whole_number(answer)
            if amount is None and not plain(answer).lower().startswith("bid"):
                raise BadInput(f"Type an amount of {self.money(least)} or more, or p to pass.")
            return table.parse(answer) if amount is None else moves.bid(amount)

        lines = [lot, f"{leads}. {self.purse}, type an amount, or choose:"]
        return self.pick(lines, choices, otherwise=typed)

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
