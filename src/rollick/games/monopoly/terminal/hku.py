"""The HKU edition's dialogue. Its questions and number keys are those of the original program."""

from dataclasses import replace

from rollick.core.events import Event
from rollick.core.question import Option
from rollick.core.state import NOBODY, Move
from rollick.core.text import counted
from rollick.games.monopoly.rules import events as happened
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules import table as phases
from rollick.games.monopoly.rules.options import option
from rollick.games.monopoly.terminal.screen import Action, MonopolyScreen
from rollick.terminal.choices import Choice
from rollick.terminal.dialogue import Dialogue
from rollick.terminal.setup_form import SetupForm

_PRESS = "Press the respective hotkey to choose your next action."
_LABELS = {
    "roll": "Roll dice",
    "use-card": "Use get out of jail card",
    "go-to-jail": "Go to jail",
    "buy": "Buy land",
    "build": "Build property",
    "decline": "End Round",
    "end": "End Round",
}
_OWN_PHASES = (phases.TO_ROLL, phases.TO_BUY, phases.TO_END, phases.TO_USE_CARD)
_MONEY_EVENTS = (happened.Paid, happened.Collected, happened.Bought, happened.Built)


def _reworded(each: Option) -> Choice[Action]:
    warning = "the land goes to auction." if each.move == moves.DECLINE else each.warning
    return Choice("", _LABELS[each.move.verb], each.move, warning=warning)


class HkuScreen(MonopolyScreen):
    asked_rules = ("rounds", "cash")

    @classmethod
    def interview(cls, form: SetupForm, dialogue: Dialogue) -> None:
        form.ask_rule(dialogue, "rounds", "Number of rounds for each player (must be an integer):")
        seats = max(2, len(form.players or form.placed))
        if form.is_open("cash") and sum("cash" in player for player in form.placed) < seats:
            dialogue.say(f"We suggest {form.rule('cash').default} to start with.")
            form.ask_rule(dialogue, "cash", "Initial Cash (must be positive):")
        form.ask_players(dialogue, "Number of Players (2-4):")

    def open(self) -> None:
        super().open()
        if self.game.over:
            self._announce_winners(self.table.winners)
        else:
            self._announce_turn(self.table.current)

    def rewound(self) -> None:
        super().rewound()
        self._announce_turn(self.table.current)

    def tell(self, events: list[Event]) -> None:
        spender = None
        for event in events:
            if isinstance(event, happened.TurnBegan | happened.MissedTurn | happened.GameEnded):
                self._tell_balance(spender)
                self._news.flush()
                spender = None
            if isinstance(event, happened.TurnBegan):
                self._announce_turn(event.seat)
            elif isinstance(event, happened.MissedTurn):
                self._say(f"Player {self.table.names[event.seat]} misses a turn!")
            elif isinstance(event, happened.GameEnded):
                self._announce_assets(event)
                self._announce_winners(event.winners)
            elif self._is_addressed(seat := getattr(event, "seat", None)) and (
                lines := self._to_player(event)
            ):
                self._say(*lines)
                spender = seat if isinstance(event, _MONEY_EVENTS) else spender
            else:
                self.narrate(event, ">> ")
        self._tell_balance(spender)

    def forced(self) -> Move | None:
        return None if self.table.phase in _OWN_PHASES else super().forced()

    def offer_undo(self) -> None:
        if self.dialogue.live:
            super().offer_undo()

    def choose(self) -> Action:
        if self.table.phase not in _OWN_PHASES:
            return super().choose()
        choices = [replace(each, key=str(key)) for key, each in enumerate(self._original(), 1)]
        # Enter may roll or end a turn, but never spends or passes up anything.
        safe = [n for n, choice in enumerate(choices) if choice.value in (moves.ROLL, moves.END)]
        usual = safe[0] if safe and self.dialogue.live and not self.table.for_sale else None
        return self.menu([*self._prices(choices), _PRESS], [*choices, *self.dealings()], usual)

    def _prices(self, choices: list[Choice[Action]]) -> list[str]:
        """The original's labels leave them out, and its transcript has no line for them."""
        lines = []
        for choice in choices:
            if self.display.redraws and isinstance(choice.value, Move):
                cash = option(self.table, choice.value).cash
                lines += [f"{choice.label} costs {self.money(-cash)}."] if cash else []
        return lines

    def _original(self) -> list[Choice[Action]]:
        """The question's options in the original's words and order, with its look at the status."""
        table, options = self.table, self.question().options
        cell = table.players[table.to_move].position
        if table.phase == phases.TO_END and table.owner[cell] == table.to_move:
            # Building has the first key on all one's own land, even where nothing can be built.
            options = (option(table, moves.on_land("build", cell)), options[0])
        choices = [_reworded(each) for each in options]
        if table.phase != phases.TO_USE_CARD:
            place = 1 if table.phase == phases.TO_ROLL else -1
            choices.insert(place, Choice("", "Check game status", self._status))
        return choices

    def _status(self) -> None:
        table, seat = self.table, self.table.to_move
        player = table.players[seat]
        land = " ".join(f"{deed.name}({table.houses[deed.cell]})" for deed in table.deeds_of(seat))
        self.display.note(
            f">> Player: {self.name}",
            f">> Your Position: {player.position}",
            f">> Your Money: {player.cash}",
            f">> Jail card: {len(player.jail_cards)}",
            f">> Your Land(properties): {land}".rstrip(),
            *[f">> Turns to miss: {player.turns_to_miss}"] * bool(player.turns_to_miss),
        )

    def _is_addressed(self, seat: int | None) -> bool:
        return seat is not None and self.is_person(seat)

    def _to_player(self, event: Event) -> list[str]:
        """The event in the original's words, if it has any for it."""
        table, cells = self.table, self.table.board.cells
        match event:
            case happened.Rolled(_, dice):
                return [f"You rolled {sum(dice)}!"]
            case happened.Moved(_, _, cell):
                return self._arrival(cell)
            case happened.Bought(_, cell, price):
                return [f"You have bought {cells[cell].name} for {price}"]
            case happened.Built(_, cell, houses, _):
                name = cells[cell].name
                has = counted(houses, "house")
                return [f"You have built a house on {name}!", f"{name} currently has {has}."]
            case happened.Paid(_, creditor, amount, _):
                whom = "the bank" if creditor is None else table.names[creditor]
                return [f"You have paid {amount} to {whom}"]
            case happened.Collected(_, amount, reason):
                return [f"You have received {amount}{' from Go' * (reason == 'salary')}"]
            case happened.DrewCard(_, deck, _, text):
                return [f"You drew from {deck}: {text}"]
        return []

    def _arrival(self, cell: int) -> list[str]:
        place, owner = self.table.board.cells[cell], self.table.owner[cell]
        arrived = f"You have arrived at {place.name}"
        if owner != NOBODY:
            return [arrived, f"{place.name} is owned by {self.table.names[owner]}"]
        return [
            arrived + f" which has no owner with the price of {place.price}" * bool(place.price)
        ]

    def _tell_balance(self, seat: int | None) -> None:
        if seat is not None:
            self._say(f"Your remaining balance is {self.table.players[seat].cash}")

    def _announce_turn(self, seat: int) -> None:
        if self.is_person(seat) or not self.display.redraws:
            self._say(f"Player {self.table.names[seat]}'s turn!")
        self.display.part()

    def _announce_assets(self, ending: happened.GameEnded) -> None:
        if ending.assets is not None and not self.display.redraws:
            table = self.table
            sums = [f"{table.names[seat]} {table.score(seat)}" for seat in table.live_seats()]
            self._say(f"Final assets: {', '.join(sums)}")

    def _announce_winners(self, winners: tuple[int, ...]) -> None:
        names = ", ".join(self.table.names[seat] for seat in winners)
        self._say(f"The winner is {names}" if len(winners) == 1 else f"The winners are {names}")

    def _say(self, *lines: str) -> None:
        for line in lines:
            self.display.tell(f">> {line}", fresh=True)
        self.display.part()
