"""From saved games to puzzles, worst first, and to each person's loss game by game."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from statistics import fmean

import msgspec

from rollick.coaching.grades import MARKS
from rollick.coaching.marks import Mark, Unit
from rollick.coaching.practice.solved import solved_keys
from rollick.coaching.practice.studies import Study
from rollick.core.text import searchable

_COMPARED = 10  # the most games at either end of a trend


class Puzzle(Mark, frozen=True, kw_only=True):
    key: str
    file: str
    played: datetime
    game: str
    title: str
    player: str
    solved: bool


class GameLoss(msgspec.Struct, frozen=True):
    file: str
    played: datetime
    loss: float
    whole: bool  # part of a game gives up less, so only whole ones are compared


class Trend(msgspec.Struct, frozen=True):
    """One person at one game."""

    player: str
    title: str
    unit: Unit
    games: list[GameLoss]  # the latest last
    compared: int  # how many whole games each mean is of; 0 until there are two
    before: float | None
    latest: float | None


class Course(msgspec.Struct, frozen=True):
    puzzles: list[Puzzle]
    progress: list[Trend]


def course(studies: Sequence[tuple[Path, Study]], player: str | None = None) -> Course:
    """`studies` are the latest first. Copies of a record count once."""
    solved = solved_keys()
    puzzles: dict[str, Puzzle] = {}
    losses: dict[tuple[str, str, Unit], dict[str, GameLoss]] = {}
    spelt: dict[str, str] = {}  # each name, as it was last typed
    for path, study in studies:
        played = datetime.fromtimestamp(study.stamp[0] // 10**9, UTC).astimezone()
        for seat in seats_of(study, player):
            name = study.people[seat]
            spelt.setdefault(searchable(name), name)
            if study.losses and (study.is_whole or study.losses[seat]):  # else barely begun
                games = losses.setdefault((searchable(name), study.title, study.unit), {})
                loss = GameLoss(str(path), played, study.losses[seat], study.is_whole)
                games.setdefault(study.key, loss)
            for mistake in study.mistakes:
                if mistake.mark.seat == seat and mistake.key not in puzzles:
                    puzzles[mistake.key] = Puzzle(
                        **msgspec.structs.asdict(mistake.mark),
                        key=mistake.key,
                        file=str(path),
                        played=played,
                        game=study.game,
                        title=study.title,
                        player=name,
                        solved=mistake.key in solved,
                    )
    trends = [
        _trend(spelt[name], title, unit, list(games.values())[::-1])
        for (name, title, unit), games in sorted(losses.items())
    ]
    return Course(_worst_first(list(puzzles.values())), trends)


def seats_of(study: Study, player: str | None) -> list[int]:
    """The people's seats, or that one person's."""
    return [seat for seat, name in study.people.items() if is_among(player, [name])]


def is_among(player: str | None, names: Iterable[str]) -> bool:
    return player is None or searchable(player) in map(searchable, names)


def _worst_first(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Points and chances do not compare, so within a grade each is set against its own worst."""
    grades = {grade: rank for rank, grade in enumerate(MARKS)}
    worst: dict[Unit, float] = {}
    reached: dict[Unit, int] = {}
    ranks: dict[str, int] = {}
    for puzzle in sorted(puzzles, key=lambda p: p.loss):
        # Some kinds of decision are graded more gently, but a greater loss never comes later.
        rank = max(grades.get(puzzle.grade, -1), reached.get(puzzle.unit, -1))
        ranks[puzzle.key] = reached[puzzle.unit] = rank
        worst[puzzle.unit] = puzzle.loss
    return sorted(puzzles, key=lambda p: (-ranks[p.key], -p.loss / (worst[p.unit] or 1)))


def _trend(player: str, title: str, unit: Unit, games: list[GameLoss]) -> Trend:
    whole = [game.loss for game in games if game.whole]
    count = min(len(whole) // 2, _COMPARED)
    if not count:
        return Trend(player, title, unit, games, 0, None, None)
    return Trend(player, title, unit, games, count, fmean(whole[:count]), fmean(whole[-count:]))
