"""Monopoly's question with its keys, and the further menus of land, bids and deeds."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any, TypeVar, cast

from rollick.core.draws import parse_dice
from rollick.core.errors import BadInput, IllegalMove
from rollick.core.events import Event
from rollick.core.game import Game
from rollick.core.guide import as_text
from rollick.core.question import Option
from rollick.core.state import TWO_DICE, Move
from rollick.core.text import listed, plain, quoted, searchable, whole_number
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules import table as phases
from rollick.games.monopoly.rules.guide import guide
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.moves import LandMove
from rollick.games.monopoly.rules.narration import describe_buildings
from rollick.games.monopoly.rules.options import option
from rollick.games.monopoly.rules.question import land
from rollick.games.monopoly.rules.rulebook import legality
from rollick.games.monopoly.rules.state import MonopolyState
from rollick.games.monopoly.terminal import bidding, deeds, trading
from rollick.games.monopoly.terminal.news import News
from rollick.games.monopoly.terminal.ring import ring
from rollick.games.monopoly.terminal.waiting import Waiting
from rollick.terminal.choices import NO, YES, Choice, choice_of, find, not_a_choice, numbered
from rollick.terminal.dialogue import Dialogue
from rollick.terminal.display import Prompt
from rollick.terminal.drawing import Lines
from rollick.terminal.requests import StepIn
from rollick.terminal.screen import Screen

T = TypeVar("T")

# A choice is a move, or a further menu that may lead to one.
Action = Move | Callable[[], Move | None]

_LAND_MENUS = {
    "build": ("b", "Build", "Build where?"),
    "sell": ("s", "Sell buildings", "Sell a building from where?"),
    "mortgage": ("g", "Mortgage", "Mortgage which land?"),
    "unmortgage": ("f", "Lift a mortgage", "Lift which mortgage?"),
}
_WORDY_VERBS = ("bid", "offer", "counter")
# Other answers that a verb takes. The longer ones are names that piped games may still use.
_ALSO = {
    "buy": YES,
    "decline": NO,
    "accept": YES,
    "reject": NO,
    "use-card": ("use your card",),
    "unmortgage": ("free a mortgage", "free it now"),
}
_NOT_NOW = "You can resign when it is your move."
_LOOKING = "d deeds · o owners · "
_LOOKING_KEYS: tuple[str, ...] = (
    "d  look up a title deed; 'd park' goes straight to one",
    "m  the map: every cell with its full name",
    "o  who owns what",
    "On the board, @A is A's token and [A] is A's land, with ⌂2 for two houses, HTL for a hotel"
    " and mtg for a mortgage.",
)
_TABLE_KEYS = (
    "build park  build in one line; likewise sell, mortgage and unmortgage",
    "w  a waiting player builds, sells, mortgages or trades; or 'Name: build park'",
    "pause  wait before every bot's roll, so that you can; again to stop waiting",
    "x  resign, or call time",
)


class MonopolyScreen(Screen):
    own_keys = (*_LOOKING_KEYS, *_TABLE_KEYS)
    looking_keys = ("d", "deed", "deeds", "m", "map", "o", "owners")
    reminder = f"x resign/time · {_LOOKING}"
    # People build and mortgage several at a time, so the menu stays while its reason does.
    _open_menu: tuple[str, object] | None = None

    def __init__(self, game: Game, dialogue: Dialogue) -> None:
        super().__init__(game, dialogue)
        self._waiting = Waiting(self)

    @property
    def table(self) -> MonopolyState:
        return cast(MonopolyState, self.asked)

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
        self._waiting.close_menu()
        super().rewound()

    def open_puzzle(self) -> None:
        self.own_keys, self.reminder = _LOOKING_KEYS, _LOOKING
        super().open_puzzle()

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
        table = self.table
        if table.phase == phases.TO_BID:
            if bidding.can_bid(table):
                return None
            raises = bidding.could_raise_a_bid(table) and self._is_asked(
                "g", "s", "mortgage", "sell"
            )
            return None if raises else moves.PASS
        move = self.only_move()
        if move is None or move == moves.ROLL:
            return None
        if trading.is_possible(table) and (
            table.phase != phases.TO_BUY or self._is_asked("t", "trade", "offer")
        ):
            return None
        return move

    def decide(self) -> Move:
        self._waiting.reopen_menu()
        move = self.continued()
        while move is None:
            action = self.choose()
            move = action if isinstance(action, Move) else action()
            if move is None and self.display.redraws:
                self.coach()  # the further menu has drawn over its hint
        return move

    def ask(self, prompt: Prompt, read: Callable[[str], T]) -> T:
        if not self.is_puzzle:
            self._news.flush()  # a bot may have built out of turn
        return super().ask(prompt, read)

    def parse(self, notation: str) -> Move:
        """A move in notation, in which land may also go by its name."""
        verb, _, name = plain(notation).lower().partition(" ")
        if verb in moves.LAND_VERBS and name and whole_number(name) is None:
            notation = f"{verb} {self._deed_named(name, verb).cell}"
        return self.table.parse(notation)

    def continued(self) -> Move | None:
        """A further move from the list of land that the last one was picked from."""
        verb, moment = self._open_menu or ("", None)
        self._open_menu = None
        if self.dialogue.live and moment == self._moment() and verb in self._sites():
            return self._pick_land(verb)
        return None

    def offer_undo(self) -> None:
        self._waiting.reopen_menu()
        super().offer_undo()

    def meanwhile(self) -> list[str]:
        return self._waiting.before_a_roll()

    def waits_for_roll(self) -> bool:
        return self._waiting.pauses and bool(self._waiting.seats())

    def choose(self) -> Action:
        """Put the question of the moment."""
        table, question = self.table, self.question()
        lines, options = [f"{self.purse}: {question.prompt}"], question.options
        if table.phase == phases.TO_BID:
            return bidding.ask(self, question)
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
        if table.phase == phases.TO_REPLY and legality.countering_refusal(table) is None:
            choices.append(
                Choice[Any]("c", "Counter", lambda: trading.counter(self, table), ("3",))
            )
        usual = 0 if options[0].move in (moves.ROLL, moves.END) else None
        return self.menu(lines, [*choices, *self.dealings()], usual)

    def menu(
        self,
        lines: Sequence[str],
        choices: Sequence[Choice[Any]],
        usual: int | None = None,
        otherwise: Callable[[str], Move] | None = None,
    ) -> Action:
        """Notation is accepted too, and then what `otherwise` reads. Enter takes the `usual`."""

        def notation(answer: str) -> Move:
            if self.own_dice and self._is_roll(answer):
                self.dialogue.typed_ahead = answer
                return moves.ROLL
            try:
                return self.parse(answer)
            except IllegalMove:
                if plain(answer).lower().split()[0] in (*moves.LAND_VERBS, *_WORDY_VERBS):
                    raise
                if otherwise:
                    return otherwise(answer)
                raise not_a_choice(answer, choices) from None

        chosen = None if usual is None else choices[usual]
        action: Action = self.pick(lines, choices, usual=chosen, otherwise=notation)
        unlisted = isinstance(action, Move) and action not in [choice.value for choice in choices]
        return partial(self.confirmed, cast(Move, action)) if unlisted else action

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
        return [*choices, *self._waiting.choices()]

    def command(self, word: str) -> bool:
        key, _, name = word.partition(" ")
        if key in ("d", "deed", "deeds"):
            self._look_up(name)
        elif word in ("m", "map"):
            cells = range(len(self.table.board.cells))
            self.display.look(lambda width, _: deeds.cell_list(self.table, cells, width))
        elif word in ("o", "owners"):
            self.display.look(lambda width, _: deeds.holdings(self.table, width))
        elif self.is_puzzle:
            return super().command(word)
        elif word == "x":
            self._offer_ways_out()
        elif word == "resign":
            self._resign()
        else:
            return self._waiting.command(word) or super().command(word)
        return True

    def money(self, amount: int) -> str:
        return self.table.board.money(amount)

    @property
    def purse(self) -> str:
        """`Ann ($1,500)`."""
        return f"{self.name} ({self.money(self.table.players[self.table.to_move].cash)})"

    def confirmed(self, move: Move) -> Move | None:
        """A move typed in notation has not shown its warning. A piped game is only told."""
        choice = choice_of("", option(self.table, move))
        if move == moves.RESIGN:
            return move if self.is_sure(f"{choice.warning} Does {self.name} resign?") else None
        if isinstance(move, moves.Bid):
            return move
        if self.dialogue.live:
            return move if self.confirm(choice) else None
        if choice.warning:
            self.display.note(choice.warning)
        return move

    def _is_asked(self, *words: str) -> bool:
        """Whether someone who is short of cash may raise it. A piped game need not answer."""
        if self.dialogue.live:
            return True
        ways = listed(words, "or")
        self.dialogue.say(f"{self.purse} cannot pay, and passes unless the next line is {ways}.")
        line = plain(self.dialogue.peek()).lower()
        verb = line.partition(" ")[0]
        if verb in moves.LAND_VERBS:  # another's land is for whoever is asked after the auction
            with suppress(IllegalMove, BadInput):
                return verb in words and self.table.refusal(self.parse(line)) is None
        return verb in words

    def _is_roll(self, answer: str) -> bool:
        """Whether it is what real dice show, typed without first choosing to roll."""
        with suppress(BadInput):
            return self.table.refusal(moves.ROLL) is None and bool(parse_dice(answer, TWO_DICE))
        return False

    def _offer_ways_out(self) -> None:
        back = Choice[Callable[[], None]]("0", "Back", lambda: None)
        ways = [
            Choice("r", f"Resign: {self.name} leaves the game", self._resign),
            Choice("t", "Call time: this round is the last", self.call_time),
        ]
        self.pick(["Finish early?"], [*ways[not self._may_resign() :], back], usual=back)()

    def _may_resign(self) -> bool:
        return self.is_person(self.table.to_move) and not self.table.refusal(moves.RESIGN)

    def _resign(self) -> None:
        if not self._may_resign():
            raise BadInput(_NOT_NOW if self.table.need else self.table.refusal(moves.RESIGN))
        if self.confirmed(moves.RESIGN):
            raise StepIn(self.table.to_move, moves.RESIGN)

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
        choices = numbered([replace(each, label=self._terms(each)) for each in options])
        return [replace(choice, also=self._spellings(choice.value)) for choice in choices]

    def _spellings(self, move: Move) -> tuple[str, ...]:
        name = self.table.deed(cast(LandMove, move).cell).name
        return str(move), searchable(f"{move.verb} {name}")

    def _terms(self, site: Option) -> str:
        table, move = self.table, cast(LandMove, site.move)
        deed = table.deed(move.cell)
        terms = f"{deed.name} {site.price}".rstrip()
        if move.verb == "build":
            houses = deed.level_above(table.houses[deed.cell])
            level = describe_buildings(houses, table.layout)
            return f"{terms} (to {level}, rent {self.money(deed.rents[houses])})"
        return f"{terms} ({deeds.condition(table, deed.cell)})" if move.verb == "sell" else terms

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
            deed = self._deed_named(name, "d")
            self.display.look(lambda width, height: deeds.title_deed(table, deed))

    def _deed_named(self, name: str, key: str) -> Deed:
        lands = self.table.layout.lands
        if chosen := find(name, [Choice(str(deed.cell), deed.name, deed) for deed in lands]):
            return chosen.value
        word = searchable(name)
        alike = [deed for deed in lands if word in searchable(deed.name)]
        if len(alike) == 1:
            return alike[0]
        if not alike:
            raise BadInput(f"No land is called {quoted(name)}. Type d to see them all.")
        which = listed([f"'{key} {deed.cell}' for {deed.name}" for deed in alike[:4]], "or")
        raise BadInput(f"Type {which}.")
