"""Playing a game out at the terminal: people, bots and dice in turn, each step saved first."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from rollick.core.bots import BuiltInBot, Interjections
from rollick.core.errors import BadInput, RollickError
from rollick.core.events import Event
from rollick.core.files import shown
from rollick.core.limits import BOT_ROUNDS
from rollick.core.state import Move, Need
from rollick.storage.journal import Journal
from rollick.terminal.output import for_shell, warn
from rollick.terminal.requests import CallTime, Quit, StepIn, TakeBack
from rollick.terminal.screen import Screen

_WATCHED_TURN, _UNWATCHED_TURN = 0.5, 0.05  # seconds
_CLOCK_NOTED = 5  # seconds: the most that the record's clock lags a move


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
        self._unasked: set[int] = set()  # where in the history a person's move was made for them
        self._last_round = self.game.state.round + BOT_ROUNDS - 1
        self._unsynced = False  # whether a person has moved since the last sync
        self._seats = range(len(self.game.setup.players))
        self._interjections = Interjections([bots.get(seat) for seat in self._seats])
        screen.own_dice, screen.bots, screen.coaches = own_dice, bots, coach
        screen.can_undo = lambda: self._undo_depth() > 0

    def run(self, *notices: str) -> None:
        """Play until the game ends or stops. However it stops, say how to continue."""
        try:
            self.journal.write(self.game)
            self.screen.open()
            for notice in (*notices, *self._save_notices(None)):
                self.screen.display.warn(notice)
            self.screen.clock.run()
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
                self._step()
            except TakeBack:
                self._undo()
            except StepIn as request:
                if state.need is not None:  # the bot that was about to roll has to wait
                    self.game.undo()
                self._unsynced = True
                self._move(request.seat, request.move)
            except CallTime:
                self._unsynced = True
                self._tell(self.game.call_time(), turns)
            if self.screen.dialogue.live and self.game.state.turns > turns and seat in self.bots:
                self.screen.display.beat(_WATCHED_TURN if self._people() else _UNWATCHED_TURN)

    def _step(self) -> None:
        state = self.game.state
        turns, seat = state.turns, state.to_move
        if state.need is not None:
            self._tell(self.game.resolve(self._draw(state.need)), turns)
            return
        self._keep_time()
        with self._bots_position():
            early = self._interjections.next(state)
        if early is not None:
            self._move(*early)
        elif seat in self.bots:
            self._bot_moves(seat, self.bots[seat])
        else:
            self._move(seat, self._person_decides())

    def _move(self, seat: int, move: Move) -> None:
        if seat not in self.bots:  # time may have run out while they thought
            self._keep_time()
        turns = self.game.state.turns
        self._tell(self.game.decide(move, seat), turns)

    def _tell(self, events: list[Event], turns_before: int) -> None:
        self.screen.before_roll = None
        self.screen.dialogue.answered()
        self._save(ends_turn=self.game.state.turns > turns_before)
        self.screen.tell(events)

    def _keep_time(self) -> None:
        if events := self.screen.clock.tick(self.game, every=_CLOCK_NOTED):
            self._tell(events, self.game.state.turns)

    def _draw(self, need: Need) -> tuple[int, ...]:
        for_bot = self.game.state.to_move in self.bots
        if self.screen.own_dice and need.kind != "card" and not for_bot:
            self._unsynced = True
            return self.screen.ask_dice(need)
        if for_bot and (self._undo_depth() or self.screen.waits_for_roll()):
            self.screen.offer_undo()
        return self.game.draws.draw(need)

    def _person_decides(self) -> Move:
        move = self.screen.forced()
        if move is not None:
            self._unasked.add(len(self.game.history))
            return move
        self.screen.coach()
        self._unsynced = True
        return self.screen.decide()

    def _bot_moves(self, seat: int, bot: BuiltInBot) -> None:
        state, history = self.game.state, self.game.history
        with self._bots_position():
            move = bot.choose(state)
        answers_person = bool(history) and history[-1].seat not in (None, *self.bots)
        remark = bot.remark(state, move) if answers_person else None
        waiting = (each for each in self._seats if each not in self.bots)
        before = None if all(map(state.waiting_refusal, waiting)) else state.copy()
        self._move(seat, move)
        if remark:
            self.screen.tell_remark(seat, remark)
        if state.need is not None:
            self.screen.before_roll = before

    @contextmanager
    def _bots_position(self) -> Iterator[None]:
        try:
            yield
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
        for _ in range(self._undo_depth()):
            self.game.undo()
            self._unasked.discard(len(self.game.history))
        self._unsynced = True
        self.screen.before_roll = None
        self._save()
        self.screen.rewound()

    def _people(self) -> bool:
        """Whether any person is still in the game."""
        return any(seat not in self.bots and not self.screen.is_out(seat) for seat in self._seats)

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
        self.screen.clock.stop()
        self.screen.clock.tick(self.game)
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
