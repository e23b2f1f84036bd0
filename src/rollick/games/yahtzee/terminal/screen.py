"""Yahtzee at the terminal: type the dice to keep, or the box to score."""

import re
from collections import Counter
from contextlib import suppress
from functools import cached_property
from typing import cast

from rollick.core.draws import parse_dice
from rollick.core.errors import BadInput, IllegalMove
from rollick.core.events import Event
from rollick.core.game import Game
from rollick.core.guide import as_text
from rollick.core.state import Move, Need, dice
from rollick.core.text import plain, plural, quoted
from rollick.games.yahtzee.rules.design import Dice
from rollick.games.yahtzee.rules.events import (
    Finished,
    Kept,
    Rolled,
    Scored,
    all_dice,
    in_words,
    spell_dice,
)
from rollick.games.yahtzee.rules.guide import guide
from rollick.games.yahtzee.rules.moves import ROLL
from rollick.games.yahtzee.rules.state import BoxOffer, YahtzeeState
from rollick.games.yahtzee.terminal.scorecard import scorecard
from rollick.terminal.choices import Choice, find
from rollick.terminal.dialogue import Dialogue
from rollick.terminal.display import Prompt
from rollick.terminal.drawing import Lines
from rollick.terminal.screen import Screen


class YahtzeeScreen(Screen):
    def __init__(self, game: Game, dialogue: Dialogue) -> None:
        super().__init__(game, dialogue)
        design = self.state.design
        rerolling = (
            f"{self._some_faces}  keep those dice, and reroll the others",
            f"r  reroll {all_dice(design.dice)}",
        )
        self.own_keys = (
            *(rerolling if design.rerolls else ()),
            f"{self._some_key}  score a box, by its key or the start of its name",
            "s  the scorecard",
        )

    @property
    def state(self) -> YahtzeeState:
        return cast(YahtzeeState, self.game.state)

    def picture(self, width: int, height: int) -> Lines:
        return scorecard(self.state, width, height)

    def how_to_play(self) -> str:
        return as_text(guide(self.state.scoring))

    def open(self) -> None:
        self._thrown: Dice = self.state.dice
        super().open()

    def tell(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Rolled):
                self._thrown = event.dice
            if isinstance(event, Rolled | Kept) and self._is_brief(event.seat):
                continue
            if isinstance(event, Scored) and self._is_brief(event.seat):
                name = self.state.names[event.seat]
                self.display.tell(f"{name} ends with {spell_dice(self._thrown)}.", fresh=True)
            opening = isinstance(event, Rolled) and self.state.rerolls == self.state.design.rerolls
            fresh = opening or isinstance(event, Finished)
            self.display.tell(self.game.narrate(event), fresh=fresh)

    def _is_brief(self, seat: int) -> bool:
        """Under the scorecard, the turns of several bots get only a line each."""
        bots = sum(player.bot is not None for player in self.game.setup.players)
        return self.display.redraws and bots > 1 and not self.is_person(seat)

    def forced(self) -> Move | None:
        # The roll waits for a key only while it would cost someone the chance to undo.
        waits = not self.state.dice and self.can_undo() and not self.game.setup.own_dice
        return None if waits else self.only_move()

    def decide(self) -> Move:
        state, asked = self.state, self.question().prompt
        if not state.dice:
            return self.ask(Prompt([f"{self.name}: {asked} Press Enter."]), self._read_roll)
        lines = [f"{self.name} has {spell_dice(state.dice)}. {asked}"]
        lines += ["Type the faces to keep, r for none, or a box."] * bool(state.rerolls)
        boxes = (
            [] if self.display.redraws else [self._spelt(o) for o in state.offers() if o.allowed]
        )
        return self.ask(Prompt(lines, boxes), lambda answer: self.checked(self._read(answer)))

    def ask_dice(self, need: Need) -> tuple[int, ...]:
        kept, count = self.state.kept, self.state.design.dice
        new = f"{need.count} new {plural('die', need.count)}"
        what = new if kept else f"{in_words(count)} dice"

        def read(answer: str) -> tuple[int, ...]:
            with suppress(BadInput):  # all of them as they lie, the kept ones among them
                thrown = Counter(parse_dice(answer, dice(count))) - Counter(kept)
                if thrown.total() == need.count:
                    return tuple(thrown.elements())
            return parse_dice(answer, need)

        return self.ask(Prompt([f"{self.name}, enter your {what}:"]), read)

    def command(self, word: str) -> bool:
        if word != "s":
            return super().command(word)
        if not self.display.redraws:
            self.display.look(self.picture)
        return True

    def close(self) -> None:
        if self.game.over and not self.display.redraws:
            self.display.look(self.picture)
        super().close()

    def _read_roll(self, answer: str) -> Move:
        return ROLL if plain(answer).lower() in ("", "r", "1") else self.checked(self._read(answer))

    def _read(self, answer: str) -> Move:
        """Dice and notation come before a box's name, which may be anything."""
        word, state = plain(answer).lower(), self.state
        design = state.design
        if word in ("r", "reroll", "none") or re.fullmatch(r"[\d\s,;、]+", word):
            if len(re.findall(r"\d", word)) > design.dice or re.search(r"[07-9]", word):
                raise IllegalMove(f"Name dice by their faces, from {spell_dice(state.dice)}.")
            return state.parse(f"keep {word if word[0] not in 'rn' else ''}")
        with suppress(IllegalMove):
            return state.parse(word)
        if word not in ("score", "keep"):
            if (box := design.find(word)) is not None:
                return state.scoring.scores[box]
            if started := find(word, self._boxes):
                return started.value
        if word.startswith(("roll", "keep", "score")):
            return state.parse(word)  # which says what is wrong with it
        typed = f"{quoted(word)} is neither dice nor a box. " if word else ""
        faces = f"faces ({self._some_faces}) or " if design.rerolls else ""
        raise IllegalMove(f"{typed}Type {faces}a box's key ({self._some_key}).")

    @cached_property
    def _boxes(self) -> list[Choice[Move]]:
        design, scores = self.state.design, self.state.scoring.scores
        return [Choice(*box) for box in zip(design.short_keys, design.titles, scores, strict=True)]

    @property
    def _some_faces(self) -> str:
        return spell_dice((3, 3, 5)[: self.state.design.dice - 1])

    @property
    def _some_key(self) -> str:
        keys = self.state.design.short_keys
        return "fh" if "fh" in keys else keys[-1]

    def _spelt(self, offer: BoxOffer) -> str:
        bonus = f" and a bonus of {offer.bonus}" if offer.bonus else ""
        return f"{self._boxes[offer.box]} for {offer.points}{bonus}"
