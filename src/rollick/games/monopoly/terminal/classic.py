"""The menus of a classic turn."""

from rollick.core.events import Event
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules import table as phases
from rollick.games.monopoly.rules.narration import describe_jail_try
from rollick.games.monopoly.terminal.deeds import brief
from rollick.games.monopoly.terminal.screen import Action, MonopolyScreen
from rollick.terminal.screen import NO, YES, Choice


class ClassicScreen(MonopolyScreen):
    def tell(self, events: list[Event]) -> None:
        for event in events:
            self.narrate(event)

    def take_turn(self) -> Action:
        if self.table.phase == phases.TO_BUY:
            return self._buy()
        if self.table.phase == phases.TO_END:
            line = f"{self.purse}, anything else this turn?"
            choices = [Choice[Action]("1", "End turn", moves.END)]
        elif self.table.players[self.table.to_move].jailed:
            tries = describe_jail_try(
                self.table.players[self.table.to_move].jail_tries, self.table.board
            )
            line, choices = f"{self.purse}, you are in jail. {tries}", self._ways_out()
        else:
            line = f"{self.purse}, {'roll again' if self.table.doubles else 'it is your turn'}."
            choices = [Choice("1", "Roll", moves.ROLL)]
        return self.menu([line], [*choices, *self.dealings()], usual=0)

    def _ways_out(self) -> list[Choice[Action]]:
        ways = [
            Choice[Action]("1", self.label(moves.ROLL), moves.ROLL),
            Choice[Action]("2", self.label(moves.PAY_FINE), moves.PAY_FINE),
            Choice[Action]("3", "Use your card", moves.USE_CARD),
        ]
        return [way for way in ways if way.value in self.game.moves()]

    def _buy(self) -> Action:
        table = self.table
        deed = table.deed(table.players[table.to_move].position)
        choices = [
            Choice[Action]("1", self.label(moves.BUY), moves.BUY, YES),
            Choice[Action]("2", self.label(moves.DECLINE), moves.DECLINE, NO),
        ]
        line = f"{self.purse}, buy {deed.name}? ({brief(table, deed)})"
        return self.menu([line], [*choices, *self.dealings()])
