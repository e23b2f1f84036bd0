"""Which saved games to practise from."""

from collections.abc import Callable, Iterator
from pathlib import Path

from rollick.coaching.practice.course import is_among, seats_of
from rollick.coaching.practice.studies import Study, can_practise, study
from rollick.core.errors import BadInput
from rollick.core.progress import Progress
from rollick.core.text import printable
from rollick.storage.saves import Save, of_game


def studies_of(
    saves: list[Save],
    game: str | None,
    player: str | None,
    most: int,
    tell: Callable[[str], None],
    progress: Progress,
) -> Iterator[tuple[Path, Study]]:
    """The latest games that the player, or any person, was in. `tell` hears of those left out."""
    is_wanted, files = of_game(game), []
    for save in saves:
        if (outline := save.outline) is None:
            tell(f"Left out: {save.damage}")
        elif is_wanted(outline) and is_among(player, outline.names):
            files += [Path(save.file)] * can_practise(outline.game)
    count = 0
    for number, path in enumerate(files):
        if count == most:
            tell(f"These are the latest {most} games. --games takes more.")
            break
        total = min(len(files), most + number - count)

        def report(done: int, work: int, before: int = number, total: int = total) -> None:
            progress(before * work + done, total * work)

        try:
            found = study(path, report)
        except BadInput as error:
            tell(f"Left out: {error}")
            continue
        except Exception as error:  # a fault in one game's review hides no other's mistakes
            tell(printable(f"Left out: {path}: Its review raised {error!r}."))
            continue
        if seats_of(found, player):
            count += 1
            yield path, found
