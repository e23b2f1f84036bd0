"""Argument parsing, one module to a command."""

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pkgutil import resolve_name
from typing import Annotated, Any, NoReturn

import typer

import rollick
from rollick import bundled
from rollick.core.compiling import is_compiled
from rollick.core.errors import OutOfDraws, RollickError
from rollick.core.text import listed, printable, quoted
from rollick.packages import offers
from rollick.terminal.output import allow_escape_codes, warn

# cli/NAME.py has a function NAME. Games may bring more. Only the one in use is imported.
COMMANDS = {
    "play": "Play a game in the terminal.",
    "rules": "How to play a game, and the rules that you can change.",
    "saves": "List your saved games.",
    "resume": "Continue a saved game.",
    "replay": "Retell a saved game, move by move.",
    "show": "Print the last position of a saved game.",
    "odds": "The exact odds of a game.",
    "advise": "The best move, and what each other one gives up.",
    "review": "What each decision in a saved game cost.",
    "practice": "Try your saved games' mistakes again, as puzzles.",
    "simulate": "Play many games between bots.",
    "tournament": "Play a league between bots, such as a class has written.",
    "serve": "Host games in the browser.",
}

_HELP = ["-h", "--help"]

STOPPED, REFUSED, INTERRUPTED = 1, 2, 130


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run a command, and exit with its status."""
    _collect_less()
    _forgive_encodings()
    allow_escape_codes()
    # Importing NumPy starts a spinning thread for each core, which no command has a use for.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        status = _run(sys.argv[1:] if arguments is None else list(arguments))
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = INTERRUPTED
    except typer.Abort:  # what Typer makes of the end of input
        status = STOPPED
    except OutOfDraws as error:
        status = _fail(str(error), STOPPED)
    except RollickError as error:
        status = _fail(str(error), REFUSED)
    except typer.TyperException as error:
        status = _fail(_usage_fault(error), REFUSED)
    except MemoryError:
        status = _fail("There is not enough memory for this. Try something smaller.", REFUSED)
    except OSError as error:
        status = STOPPED if _is_closed_pipe(error) else _fail(_system_fault(error), REFUSED)
    _drop_unwritable_output()
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    arguments = _as_meant(arguments)
    completing = "_ROLLICK_COMPLETE" in os.environ
    epilog = _installed_games() if set(arguments) & set(_HELP) else None
    app = typer.Typer(
        rich_markup_mode=None, context_settings={"help_option_names": _HELP}, epilog=epilog
    )
    app.callback(invoke_without_command=True)(_rollick)
    for name, (part, summary) in _commands(["--help"] if completing else arguments).items():
        run = _loaded(part) if completing or name in arguments[:2] else lambda: None
        if isinstance(run, typer.Typer):
            app.add_typer(run, name=name, short_help=summary)
        else:
            app.command(name, short_help=summary, epilog=epilog)(run)
    status = typer.main.get_command(app).main(arguments, "rollick", standalone_mode=False)
    return status if isinstance(status, int) else 0


def _as_meant(arguments: list[str]) -> list[str]:
    """`rollick help play` asks for help, and `rollick monopoly` for a game."""
    first = arguments[0].lower() if arguments else None
    if first == "help":
        return [*arguments[1:], "--help"]
    return ["play", *arguments] if first in bundled.BUNDLED else arguments


def _installed_games() -> str | None:
    """For the foot of a help page."""
    if not offers():
        return None
    from rollick import catalog

    for notice in catalog.notices():
        warn(notice)
    names = [game.name for game in catalog.installed_definitions()]
    return f"Installed games: {listed(names)}." if names else None


def _commands(arguments: list[str]) -> dict[str, tuple[object, str]]:
    """Where each is, and its summary. Once the one in use is found, the rest are left out."""
    found: dict[str, tuple[object, str]]
    found = {name: (f"{__name__}.{name}:{name}", text) for name, text in COMMANDS.items()}
    found |= bundled.COMMANDS
    if not arguments or arguments[0] in (*found, "--version"):
        return {name: found[name] for name in arguments[:1] if name in found}
    if offers():
        from rollick import catalog

        for game in catalog.installed_definitions():
            for name, command in game.commands.items():
                its = command.run, command.summary
                if found.setdefault(name, its) != its:
                    warn(
                        f"The game {quoted(game.name)} of {catalog.maker(game.name)} goes without"
                        f" its command {name}: there is already a command of that name."
                    )
            if arguments[0] in found:
                break
    return found


def _loaded(part: object) -> Any:
    return resolve_name(part) if isinstance(part, str) else part


def _print_version(wanted: bool) -> None:
    if wanted:
        engine = "compiled" if is_compiled() else "pure Python"
        print(f"rollick {rollick.__version__} ({engine} engine)")
        raise typer.Exit


def _rollick(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Dice and board games to play, solve and redesign. With no command, a menu opens."""
    context.with_resource(_telling_what_was_interrupted())
    if context.invoked_subcommand is None:
        from rollick.terminal.menu import open_menu

        open_menu()


@contextmanager
def _telling_what_was_interrupted() -> Iterator[None]:
    """Such as which bot was thinking. Typer would drop the message."""
    try:
        yield
    except KeyboardInterrupt as stop:
        if str(stop):
            warn(str(stop))
        raise


def _usage_fault(error: typer.TyperException) -> str:
    message = error.format_message()
    if message.startswith("Usage:"):  # a group of commands, given none, answers with its help
        return message
    command = getattr(getattr(error, "ctx", None), "command_path", "rollick")
    message = printable(message[:500])
    if "unexpected extra argument" in message:
        message += ". A name with spaces goes in quotes"
    return f"{message}{'' if message.endswith(('.', '?', ')')) else '.'} See '{command} --help'."


def _is_closed_pipe(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return not error.filename
    return isinstance(error, BrokenPipeError)


def _system_fault(error: OSError) -> str:
    from rollick.core.files import trouble

    place = f" ({printable(str(error.filename))})" if error.filename else ""
    return f"The system refused: {trouble(error)}{place}."


def _fail(message: str, status: int) -> int:
    with suppress(OSError):
        warn(message)
    return status


def _collect_less() -> None:
    """Searching imported modules for garbage, as they load and at exit, is slow and finds none."""
    gc.set_threshold(100_000)
    gc.enable()
    atexit.register(gc.freeze)


def _forgive_encodings() -> None:
    """A character that the console lacks becomes `?`, and a closed stream leads nowhere."""
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper) and name != "stdin":
            stream.reconfigure(errors="replace")


def _drop_unwritable_output() -> None:
    """Python would otherwise complain of a closed pipe as it exits."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
