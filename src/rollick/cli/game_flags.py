"""Commands that take, beside their own options, the `Flag`s of any game's odds or adviser."""

import inspect
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial, update_wrapper
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from rollick import catalog
from rollick.cli.options import option
from rollick.coaching.flags import Keyword, Named, keywords
from rollick.core.definition import Definition
from rollick.core.errors import BadInput
from rollick.core.text import listed


def with_game_flags(part: str) -> Callable[[Callable[..., None]], typer.Typer]:
    """For a function that ends in `**flags`. `part` names a field of `Definition`."""

    def decorate(run: Callable[..., None]) -> typer.Typer:
        class Deferred(TyperGroup):
            """Builds the command once its arguments are known, so as to import only their game."""

            def make_context(
                self, info_name: str | None, args: list[str], parent: Any = None, **extra: Any
            ) -> Any:
                named = [catalog.definition(game) for game in catalog.BUNDLED if game in args]
                command = _command(run, _keywords_of_any(named, part))
                known = {name for parameter in command.params for name in parameter.opts}
                given = {word.partition("=")[0] for word in args if word.startswith("-")}
                if given - known or extra.get("resilient_parsing"):  # as for --help, or completion
                    games = sorted(catalog.definitions(), key=lambda game: game.name not in args)
                    command = _command(run, _keywords_of_any(games, part))
                command.epilog = parent.command.epilog
                return command.make_context(info_name, args, parent, **extra)

        return typer.Typer(cls=Deferred)

    return decorate


def own_flags(game: Definition, part: str, flags: dict[str, Any]) -> dict[str, Any]:
    """Those of `flags` that were given. Raises BadInput if any is another game's."""
    given = {name: value for name, value in flags.items() if value is not None}
    own = keywords(game, part)
    if foreign := [name for name in given if name not in own]:
        every = _keywords_of_any(catalog.definitions(), part)
        refusal = every[foreign[0]].flag.elsewhere
        alike = [Named(name).as_flag() for name in foreign if every[name].flag.elsewhere == refusal]
        raise BadInput(refusal.format(flags=listed(alike), game=game.name))
    return given


def _keywords_of_any(games: Iterable[Definition], part: str) -> dict[str, Keyword]:
    """Where two games have one of the same name, the first's."""
    found: dict[str, Keyword] = {}
    for game in games:
        with suppress(Exception):  # a broken game says so when it is asked for, and stops no other
            found |= {
                name: each for name, each in keywords(game, part).items() if name not in found
            }
    return found


def _command(run: Callable[..., None], flags: dict[str, Keyword]) -> Any:
    """The flags are listed where the `*` stands among `run`'s own parameters."""
    *own, _ = inspect.signature(run).parameters.values()
    added = [
        inspect.Parameter(
            name,
            inspect.Parameter.POSITIONAL_OR_KEYWORD,
            default=None,
            annotation=Annotated[kind, option(Named(name).as_flag(), flag.metavar, flag.help)],
        )
        for name, (kind, flag) in flags.items()
        if name not in [parameter.name for parameter in own]
    ]
    whole: Any = update_wrapper(partial(run), run)
    whole.__signature__ = inspect.Signature(sorted([*own, *added], key=lambda each: each.kind))
    app = typer.Typer(rich_markup_mode=None, add_completion=False)
    app.command()(whole)
    return typer.main.get_command(app)
