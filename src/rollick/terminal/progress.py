"""A progress bar on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def progress_bar(description: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share of the work that is done, from 0 to 1.

    The bar appears at the first call, so work that turns out to be cached shows nothing, and it
    goes when the work ends. Off a terminal nothing is written.
    """
    with ExitStack() as stack:
        move: Callable[[float], None] | None = None

        def report(done: float) -> None:
            nonlocal move
            if move is None and done < 1 and sys.stderr.isatty():
                move = _shown(description, stack)
            if move is not None:
                move(done)
                if done >= 1:
                    stack.close()
                    move = None

        yield report


def _shown(description: str, stack: ExitStack) -> Callable[[float], None]:
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    task = stack.enter_context(bar).add_task(description, total=1.0)
    return lambda done: bar.update(task, completed=done)
