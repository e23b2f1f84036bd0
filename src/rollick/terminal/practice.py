"""A sitting of practice: from its options to the puzzles, and then the person's progress."""

from pathlib import Path

import msgspec

from rollick import catalog
from rollick.coaching.practice.choosing import studies_of
from rollick.coaching.practice.course import Course, course, seats_of
from rollick.coaching.practice.studies import Study, can_practise, study
from rollick.core.errors import BadInput
from rollick.core.text import counted, listed, nearest, quoted, searchable
from rollick.storage.saves import saved_games
from rollick.terminal.dialogue import Dialogue
from rollick.terminal.output import print_blocks, print_json, progress_bar, warn
from rollick.terminal.puzzles import deal
from rollick.terminal.reports.practice import progress_report

LATEST_GAMES = 50


def practise(
    source: str | Path | None = None,
    player: str | None = None,
    games: int = LATEST_GAMES,
    again: bool = False,
    as_json: bool = False,
) -> None:
    """`source` is a game's name or one record; None is every saved game."""
    studies = _studies(source, player, games)
    found = course(studies, player)
    if as_json:
        print_json(msgspec.to_builtins(found))
        return
    dialogue = Dialogue()
    puzzles = [puzzle for puzzle in found.puzzles if again or not puzzle.solved]
    names = list(dict.fromkeys(puzzle.player for puzzle in puzzles))
    ended = None
    try:
        deal(puzzles, dialogue)
    except EOFError as error:
        ended = error
    if not puzzles:
        dialogue.say(_why_none(found, [each for _, each in studies], source))
    elif len(names) > 1 and player is None:
        dialogue.say(f"The puzzles are from {listed(names)}. For yours alone, add --player NAME.")
    print_blocks(progress_report(found.progress))
    if ended:
        raise ended


def _studies(source: str | Path | None, player: str | None, most: int) -> list[tuple[Path, Study]]:
    notices: list[str] = []
    with progress_bar("Reviewing the games that are new") as progress:
        if isinstance(source, Path):
            studies = [(source, study(source, progress))]
            names = list(studies[0][1].people.values())
        else:
            saves = list(saved_games(catalog.read_record))
            studies = list(studies_of(saves, source, player, most, notices.append, progress))
            names = [name for save in saves if save.outline for name in save.outline.names]
    notices += [
        f"{each.damage} The moves before it are used." for _, each in studies if each.damage
    ]
    for notice in notices:
        warn(notice)
    if player is not None and names and not any(seats_of(each, player) for _, each in studies):
        known = {searchable(name): name for name in names}
        close = nearest(player, known.keys() - {searchable(player)})
        guess = (
            f" Did you mean {quoted(known[close])}?" if close else " 'rollick saves' lists them."
        )
        raise BadInput(f"No person called {quoted(player)} has played such a game.{guess}")
    return studies


def _why_none(found: Course, studies: list[Study], source: str | Path | None) -> str:
    game = studies[0].game if studies else source
    if isinstance(game, str) and not can_practise(game):
        return f"{catalog.definition(game).title} has no decisions to grade, so it has no puzzles."
    if found.puzzles:
        return "You have solved every puzzle. Play another game, or deal them anew with --again."
    if any(each.people for each in studies):
        return f"The reviews mark no mistake in {counted(len(studies), 'saved game')}."
    game = game or next((d.name for d in catalog.definitions() if can_practise(d.name)), "GAME")
    return f"There is no saved game with a person's decisions yet. Play one: rollick play {game}"
