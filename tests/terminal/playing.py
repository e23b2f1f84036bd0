"""Playing at the terminal, in this process."""

import io
import sys

import pytest

import rollick
from rollick.storage.journal import Journal
from rollick.storage.saves import new_save_path
from rollick.terminal.dialogue import Dialogue
from rollick.terminal.screen import screen_for
from rollick.terminal.session import Session


@pytest.fixture
def play(monkeypatch, capsys):
    def play(game, *keys, live=False, own_dice=False):
        """Type `keys` and quit. Returns all that was said."""
        monkeypatch.setattr(
            sys, "stdin", io.StringIO("".join(f"{k}\n" for k in (*keys, *"q" * 99)))
        )
        monkeypatch.setattr("time.sleep", lambda seconds: None)
        name, dialogue = game.setup.game, Dialogue()
        dialogue.live = live
        bots = {
            seat: rollick.new_bot(name, player.bot, seed=1)
            for seat, player in enumerate(game.setup.players)
            if player.bot
        }
        journal = Journal(new_save_path(name))
        Session(screen_for(name)(game, dialogue), journal, bots, own_dice=own_dice).run()
        assert rollick.load_game(journal.path).view() == game.view()
        return capsys.readouterr().out

    return play
