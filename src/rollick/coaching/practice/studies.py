"""What practice needs from a saved game's review. The cache keeps it until the file changes."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec

from rollick import catalog
from rollick.coaching.marks import Mark, Unit
from rollick.coaching.review import review
from rollick.core.errors import BadInput
from rollick.core.files import shown, trouble
from rollick.core.game import Game
from rollick.core.progress import Progress
from rollick.core.record import header_line, step_lines
from rollick.storage.cache import read_cached, write_cached
from rollick.storage.folders import cache_folder
from rollick.storage.saves import Stamp, stamp_of

_FOLDER = "studies-2"  # raise its number when a bundled game's review changes its verdicts
_MOST_MEGABYTES = 2  # dozens of evenings' moves, whose review would hold up all the rest


class Mistake(msgspec.Struct, frozen=True):
    key: str  # the same in any copy of the record, however far that goes on
    mark: Mark


class Study(msgspec.Struct, frozen=True):
    stamp: Stamp
    key: str
    game: str
    title: str
    people: dict[int, str]  # by seat
    is_whole: bool  # played from the usual start to the end
    damage: str | None  # then the rest is of the part before it
    mistakes: list[Mistake] = []  # the people's
    losses: list[float] = []  # by seat
    unit: Unit = "points"


def study(path: Path, progress: Progress | None = None) -> Study:
    """Raises BadInput if the record cannot be read, or is too long."""
    try:
        status = path.stat()
    except OSError as error:
        raise BadInput(f"Cannot read {shown(path)}: {trouble(error)}.") from None
    if status.st_size > _MOST_MEGABYTES * 2**20:
        raise BadInput(f"{shown(path)} is over the limit of {_MOST_MEGABYTES} MB for practice.")
    kept = cache_folder() / _FOLDER / _key(os.fsencode(path.resolve()))
    with suppress(ValueError):
        found = msgspec.json.decode(read_cached(kept) or b"", type=Study)
        if found.stamp == stamp_of(status) and found.game in catalog.GAMES:
            return found
    if progress:
        progress(0, 1)
    loaded = catalog.read_record(path)
    found = _reviewed(loaded.game, stamp_of(status), loaded.damage, progress)
    if found.game in catalog.GAMES:  # an installed game may be changed at any time
        write_cached(kept, msgspec.json.encode(found))
    return found


def _reviewed(game: Game, stamp: Stamp, damage: str | None, progress: Progress | None) -> Study:
    setup = game.setup
    people = {seat: each.name for seat, each in enumerate(setup.players) if each.bot is None}
    header = header_line(setup)
    bare = Study(
        stamp=stamp,
        key=_key(header + step_lines(game.history)),
        game=setup.game,
        title=catalog.title(setup),
        people=people,
        is_whole=game.over and setup.position is None,
        damage=damage,
    )
    if not people or not can_practise(setup.game):
        return bare
    found = review(game, progress)
    # Without what a game's own kind of mark adds, just as the cache will give them back.
    marks = msgspec.convert(msgspec.to_builtins(found.marks), list[Mark])
    mistakes = [
        Mistake(_key(header + step_lines(game.history[: mark.place + 1])), mark)
        for mark in marks
        if mark.seat in people
    ]
    return msgspec.structs.replace(bare, mistakes=mistakes, losses=found.losses, unit=found.unit)


def can_practise(game: str) -> bool:
    definition = catalog.definition(game)
    return bool(definition.review and definition.grader)


def _key(content: bytes) -> str:
    return sha256(content).hexdigest()[:32]
