"""Playing a game out at the terminal: people, bots and dice in turn, each step saved first."""

import json
from collections.abc import Mapping
from contextlib import suppress

from rollick.core.bots import BuiltInBot
from rollick.core.errors import BadInput, RollickError
from rollick.core.files import shown
from rollick.core.limits import BOT_ROUNDS
from rollick.core.state import Move, Need
from rollick.storage.journal import Journal
from rollick.terminal.output import for_shell, warn
from rollick.terminal.screen import Quit, Screen, TakeBack

_WATCHED_TURN, _UNWATCHED_TURN = 0.5, 0.05  # seconds


class Unsaved(RollickError):
    """Play has stopped, and the game's file lacks its latest moves."""


class Session:
    def __init__(
        self,
        screen: Screen,
        journal: Journal,
        bots: Mapping[int, BuiltInBot],
        *,
        own_dice: bool = False,
        coach: bool = False,
    ) -> None:
        self.screen = screen
        self.game = screen.game
        self.journal = journal
        self.bots = bots
        self.coach = coach
        self._unasked: set[int] = set()  # where in the history a person's move was made for them
        self._last_round = self.game.state.round + BOT_ROUNDS - 1
        self._unsynced = False  # whether a person has moved since the last sync
        screen.own_dice = own_dice
        screen.can_undo = lambda: self._undo_depth() > 0

    def run(self, *notices: str) -> None:
        """Play until the game ends or stops. However it stops, say how to continue."""
        try:
            self.journal.write(self.game)
            self.screen.open()
            for notice in (*notices, *self._save_notices(None)):
                self.screen.display.warn(notice)
            self._play()
        except Quit:
            self._leave()
        except EOFError:
            self._leave("The input ended.")
            raise
        except BaseException:
            with suppress(OSError):
                try:
                    self._leave()
                except Unsaved as error:  # the first cause sets the exit status
                    warn(str(error))
            raise
        else:
            capped = f"The bots have played {BOT_ROUNDS} rounds with no winner, so play stops."
            self._leave("" if self.game.over else capped)

    def _play(self) -> None:
        while not self.game.over and not self._is_endless():
            state = self.game.state
            turns, seat = state.turns, state.to_move
            try:
                if state.need is not None:
                    events = self.game.resolve(self._draw(state.need))
                elif seat in self.bots:
                    events = self.game.decide(self._bot_decides(self.bots[seat]))
                else:
                    events = self.game.decide(self._person_decides())
            except TakeBack:
                self._undo()
                continue
            self.screen.dialogue.answered()
            self._save(ends_turn=state.turns > turns)
            self.screen.tell(events)
            if self.screen.dialogue.live and state.turns > turns and seat in self.bots:
                self.screen.display.beat(_WATCHED_TURN if self._people() else _UNWATCHED_TURN)

    def _draw(self, need: Need) -> tuple[int, ...]:
        for_bot = self.game.state.to_move in self.bots
        if self.screen.own_dice and need.kind != "card" and not for_bot:
            self._unsynced = True
            return self.screen.ask_dice(need)
        if for_bot and self._undo_depth():
            self.screen.offer_undo()
        return self.game.draws.draw(need)

    def _person_decides(self) -> Move:
        move = self.screen.forced()
        if move is not None:
            self._unasked.add(len(self.game.history))
            return move
        if self.coach:
            self.screen.hint(most=2 if self.screen.display.redraws else None)
        self._unsynced = True
        return self.screen.decide()

    def _bot_decides(self, bot: BuiltInBot) -> Move:
        try:
            return bot.choose(self.game.state)
        except RollickError as failure:  # a user's bot, whose author will want the position
            position = json.dumps(self.game.view(), ensure_ascii=False)
            raise BadInput(f"{failure}\nThe position: {position}") from failure

    def _undo_depth(self) -> int:
        """How many moves lead back to before a person's last decision; 0 if a draw is between."""
        history = self.game.history
        for index in reversed(range(len(history))):
            if history[index].move is None:
                break
            if history[index].seat not in self.bots and index not in self._unasked:
                return len(history) - index
        return 0

    def _undo(self) -> None:
        depth = self._undo_depth()
        if not depth:
            reason = "There is nothing to undo: a roll or a card is never taken back."
            self.screen.display.refuse(reason)
            return
        for _ in range(depth):
            self.game.undo()
            self._unasked.discard(len(self.game.history))
        self._unsynced = True
        self._save()
        self.screen.rewound()

    def _people(self) -> bool:
        """Whether any person is still in the game."""
        seats = range(len(self.game.setup.players))
        return any(seat not in self.bots and not self.screen.is_out(seat) for seat in seats)

    def _is_endless(self) -> bool:
        if not self.game.setup.may_never_end:
            return False
        if self._people():
            self._last_round = self.game.state.round + BOT_ROUNDS
        return self.game.state.round > self._last_round

    def _save(self, ends_turn: bool = False) -> None:
        before = self.journal.trouble
        self.journal.write(self.game)
        # A sync takes far longer than a bot's move, so only a person's move calls for one.
        if self._unsynced and (ends_turn or self.screen.dialogue.live):
            self._unsynced = False
            self.journal.sync()
        for notice in self._save_notices(before):
            self.screen.display.warn(notice)

    def _save_notices(self, before: str | None) -> list[str]:
        notices, self.journal.news = self.journal.news, []
        if bool(now := self.journal.trouble) != bool(before):
            path = shown(self.journal.path)
            notices.append(
                f"Cannot save to {path}: {now}. The game goes on, and saving is tried again."
                if now
                else f"Saving works again, and {path} is complete."
            )
        return notices

    def _leave(self, reason: str = "") -> None:
        """Raises Unsaved if the journal is behind."""
        journal = self.journal
        journal.close(self.game)
        # Before anything is said, as the terminal may be gone.
        rescued = journal.trouble and journal.rescue(self.game)
        self.screen.close()
        for notice in journal.news:
            warn(notice)
        if journal.trouble:
            fault = f"The latest moves are not saved in {shown(journal.path)}: {journal.trouble}."
            remedy = f"The whole game is in {shown(rescued)} instead." if rescued else ""
            raise Unsaved(f"{reason} {fault} {remedy}".strip())
        path = for_shell(journal.path)
        if self.game.over:
            if self.screen.dialogue.live and journal.is_saved and self.screen.definition.review:
                warn(f"To see what luck and skill each did: rollick review {path}")
        elif journal.is_saved:
            warn(f"{reason} The game is saved. To continue: rollick resume {path}".strip())
        else:
            warn(f"{reason} The game is not saved.".strip())
