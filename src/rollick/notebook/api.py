"""`rollick.odds`, `rollick.advise` and `rollick.review`."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, Self

import msgspec

from rollick import catalog
from rollick.catalog import BoardSource, FilePath
from rollick.coaching.advice import advise as work_out_advice
from rollick.coaching.flags import BadOption, Named, keywords, refuse
from rollick.coaching.odds import odds as work_out_odds
from rollick.coaching.review import review as look_back
from rollick.core.definition import Definition
from rollick.core.document import Document, Row, with_attributes
from rollick.core.errors import BadInput
from rollick.core.game import Game
from rollick.core.setup import Setup
from rollick.core.text import quoted, suggestion
from rollick.terminal.reports.blocks import Blocks
from rollick.terminal.reports.coaching import advice_report, odds_report, review_report


class _Found(Document):
    """It keeps what the game worked out, beside the keys, for the game's own report to draw."""

    @classmethod
    def _of(cls, found: object, setup: Setup, **more: Any) -> Self:
        document = cls(**with_attributes(msgspec.to_builtins(found, str_keys=True)))
        vars(document).update(_found=found, _setup=setup, **more)
        return document

    @property
    def _definition(self) -> Definition:
        return catalog.definition(self._setup.game)

    def _gist(self) -> str:
        return f"{catalog.title(self._setup)}, with {', '.join(self)}"


class Odds(_Found):
    _main_tables = ("odds",)

    def _blocks(self) -> Blocks:
        return odds_report(self._definition, self._found)

    def _tables(self) -> dict[str, Iterable[Row]]:
        try:
            columns, *rows = self._found.rows()
        except NotImplementedError:
            return super()._tables()
        return super()._tables() | {"odds": [dict(zip(columns, row, strict=True)) for row in rows]}


class Advice(_Found):
    _main_tables = ("options",)

    def _blocks(self) -> Blocks:
        return advice_report(self._definition, self._found, self._mover, None)


class Review(_Found):
    _main_tables = ("decisions", "players")

    def _blocks(self) -> Blocks:
        return review_report(self._definition, self._found)


@contextmanager
def _naming_keywords() -> Iterator[None]:
    try:
        yield
    except BadOption as error:
        raise BadInput(error.worded(Named.as_keyword)) from None


def odds(
    name: str,
    *,
    rules: Mapping[str, object] | None = None,
    board: BoardSource | None = None,
    scorecard: BoardSource | None = None,
    **options: Any,
) -> Odds:
    """A game's exact odds: what `rollick odds --json` prints.

    `options` are the command's, as keywords, such as `jail="long"`.
    """
    setup = catalog.make_setup(name, rules=rules, board=board, scorecard=scorecard)
    options = _checked(catalog.definition(name), "odds", options)
    return Odds._of(work_out_odds(setup, None, **options), setup)


def advise(
    game: Game | FilePath,
    *,
    rules: Mapping[str, object] | None = None,
    board: BoardSource | None = None,
    scorecard: BoardSource | None = None,
    position: Mapping[str, Any] | None = None,
    **options: Any,
) -> Advice:
    """Every move of the seat to move, best first: what `rollick advise --json` prints.

    `game` is a `Game`, which is left as it was, a saved game, or a game's name. `options` are the
    command's, as keywords, such as `dice=[1, 1, 3, 4, 6]`.
    """
    start: dict[str, Any] = {
        "rules": rules,
        "board": board,
        "scorecard": scorecard,
        "position": position,
    }
    is_new = isinstance(game, str) and not _is_record(game)
    live = catalog.new_game(str(game), **start) if is_new else _opened(game)
    definition = catalog.definition(live.setup.game)
    options = _checked(definition, "adviser", options)
    if not is_new:
        with _naming_keywords():
            refuse(start, "a game that has begun, which settles that itself")
    if live.over:
        raise BadInput("That game is over. To look back on it: rollick.review(game)")
    is_placed = not is_new or position is not None
    if not is_placed and definition.coach and not definition.adviser:
        raise BadInput("The coach needs something to look at. Give a Game, or position=.")
    mover = live.state.names[live.state.to_move] if is_placed else None
    with _naming_keywords():
        return Advice._of(work_out_advice(live, None, **options), live.setup, _mover=mover)


def review(game: Game | FilePath) -> Review:
    """The luck and the mistakes of a `Game` or a saved one: what `rollick review --json` prints."""
    live = _opened(game)
    return Review._of(look_back(live), live.setup)


def _is_record(word: str) -> bool:
    """Or else a game's name, which may be misspelt."""
    return word not in catalog.BUNDLED and (os.path.isfile(word) or "." in word)  # noqa: PTH113


def _opened(game: object) -> Game:
    if isinstance(game, Game):
        return game
    if not isinstance(game, str | os.PathLike):
        raise BadInput(f"Give a Game, or the path of a saved one, not {quoted(game)}.")
    return catalog.saved_game(game)


def _checked(game: Definition, part: str, options: dict[str, Any]) -> dict[str, Any]:
    """The options as the command would hand them on."""
    known, checked = keywords(game, part), {}
    for name, value in options.items():
        if value is None:
            continue
        if name not in known:
            hint = suggestion(name, known) if known else "It has none of its own."
            raise BadInput(f"{game.name} has no option {quoted(name)} for this. {hint}")
        checked[name] = _converted(name, value, known[name].type)
    return checked


def _converted(name: str, value: Any, kind: Any) -> Any:
    """Python has more ways to give a value than a command line: `11346`, `[1, 1, 3, 4, 6]`."""
    value = value.tolist() if hasattr(value, "tolist") else value  # NumPy's
    is_many = isinstance(value, list | tuple | set)
    for form in (value, " ".join(map(str, value)) if is_many else str(value), [value]):
        with suppress(msgspec.ValidationError):
            return msgspec.convert(form, kind, strict=False)
    raise BadInput(f"{name} cannot be {quoted(value)}.")
