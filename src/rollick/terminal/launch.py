"""Starting a game or resuming one: from its options to a session."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from rollick import catalog
from rollick.core.bots import BuiltInBot
from rollick.core.errors import BadInput, OutOfDraws
from rollick.core.files import shown
from rollick.core.game import Game
from rollick.core.setup import BOT_PREFIX, named_bot
from rollick.storage.journal import Journal, check_unused, reopen
from rollick.storage.saves import new_save_path
from rollick.terminal.dialogue import Dialogue
from rollick.terminal.output import for_shell, print_json, warn
from rollick.terminal.screen import screen_for
from rollick.terminal.seating import seated
from rollick.terminal.session import Session, Unsaved
from rollick.terminal.setup_form import SetupForm


@dataclass(frozen=True)
class Sitting:
    """The options that hold for one sitting, and that no record keeps."""

    seed: int | None = None
    draws: list[int] | None = None
    own_dice: bool = False
    roll: bool = False
    coach: bool = False
    as_json: bool = False

    def __post_init__(self) -> None:
        if self.own_dice and self.roll:
            raise BadInput("--own-dice asks for each roll, and --roll does not. Choose one.")

    def asks_for_dice(self, usually: bool) -> bool:
        programmed = self.roll or self.seed is not None or self.draws is not None
        return self.own_dice or (usually and not programmed)


def start(form: SetupForm, sitting: Sitting, save: Path | None = None) -> None:
    screen = screen_for(form.game)
    form.own_dice = sitting.asks_for_dice(screen.types_dice)
    form.check(screen.asked_rules)
    if save is not None:
        check_unused(save)
    journal = save and Journal(save)  # before any bot is run
    labels = {seat: bot[1] for seat, bot in enumerate(map(named_bot, form.players or [])) if bot}
    bots = _named_bots(form.game, labels, sitting)
    draws = catalog.draw_source(sitting.seed, sitting.draws)
    with _conversation(sitting) as dialogue:
        try:
            screen.interview(form, dialogue)
            setup, order = seated(form, draws, dialogue, waits=screen.redrawn)
        except EOFError:
            warn("The input ended before the game began.")
            raise
    game = catalog.begin(setup, draws)
    bots = {order.index(place): bot for place, bot in bots.items()}
    if journal:
        journal.claim(game)
    else:
        journal = Journal(new_save_path(form.game))
    _sit(game, journal, _own_bots(game, sitting) | bots, sitting, form.own_dice)


def resume(path: Path, sitting: Sitting, players: Sequence[str] = ()) -> None:
    loaded, journal = reopen(path, catalog.read_record)
    game = loaded.game
    game.draws = catalog.draw_source(sitting.seed, sitting.draws)
    notices = [notice for notice in (loaded.notice, loaded.damage) if notice]
    if journal.path != path:
        lines = (
            "The lines before that are" if loaded.damage else f"{shown(path)} cannot grow, so it is"
        )
        notices.append(f"{lines} continued in {shown(journal.path)}.")
    if game.over:
        notices.append(f"This game is over. 'rollick replay {for_shell(path)}' retells it.")
    bots = {} if game.over else _own_bots(game, sitting) | _users_bots(game, sitting, players)
    # A table with real dice keeps them, though a seed or draws may still deal its cards.
    kept = game.setup.own_dice and not sitting.roll and not screen_for(game.setup.game).types_dice
    _sit(game, journal, bots, sitting, kept or sitting.asks_for_dice(game.setup.own_dice), notices)


def _sit(
    game: Game,
    journal: Journal,
    bots: dict[int, BuiltInBot],
    sitting: Sitting,
    own_dice: bool,
    notices: Sequence[str] = (),
) -> None:
    stop = None
    try:
        with _conversation(sitting) as dialogue:
            screen = screen_for(game.setup.game)(game, dialogue)
            Session(screen, journal, bots, own_dice=own_dice, coach=sitting.coach).run(*notices)
    except (EOFError, OutOfDraws, Unsaved) as error:
        stop = error
    if sitting.as_json:
        print_json(game.view())
    if stop:
        raise stop


@contextmanager
def _conversation(sitting: Sitting) -> Iterator[Dialogue]:
    with redirect_stdout(sys.stderr if sitting.as_json else sys.stdout):
        yield Dialogue()


def _own_bots(game: Game, sitting: Sitting) -> dict[int, BuiltInBot]:
    name = game.setup.game
    return {
        seat: catalog.new_bot(name, player.bot, seed=sitting.seed, seat=seat)
        for seat, player in enumerate(game.setup.players)
        if player.bot is not None and player.bot in catalog.definition(name).bots
    }


def _users_bots(game: Game, sitting: Sitting, players: Sequence[str]) -> dict[int, BuiltInBot]:
    """A record may come from anyone, so only code that is named on the command line is run."""
    name, own = game.setup.game, catalog.definition(game.setup.game).bots
    labels = [bot[1] for bot in map(named_bot, players) if bot and bot[1] not in own]
    seats = {n: p.bot for n, p in enumerate(game.setup.players) if p.bot not in (None, *own)}
    if len(labels) == 1 and len(set(seats.values())) == 1:
        labels *= len(seats)
    if len(labels) != len(seats):
        wanted = " ".join(f"--player {for_shell(f'{BOT_PREFIX}{bot}')}" for bot in seats.values())
        raise BadInput(
            f"This game has a bot of someone's own. If you trust it, name it again: {wanted}"
            if seats
            else "This game has no bot of your own, so leave out --player."
        )
    return _named_bots(name, dict(zip(seats, labels, strict=True)), sitting)


def _named_bots(game: str, labels: dict[int, str], sitting: Sitting) -> dict[int, BuiltInBot]:
    seed = sitting.seed
    if all(label in catalog.definition(game).bots for label in labels.values()):
        return {n: catalog.new_bot(game, label, seed=seed, seat=n) for n, label in labels.items()}
    from rollick.simulation.user_bots import (
        find_bot,  # slow to import, and seldom needed
        load_bot,
    )

    # All are found before any is run, since one may change the working folder.
    sources = {seat: find_bot(game, label) for seat, label in labels.items()}
    return {n: load_bot(game, source, seed=seed, seat=n) for n, source in sources.items()}
