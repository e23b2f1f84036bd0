"""A progress bar on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Protocol


class Progress(Protocol):
    def __call__(self, done: float, total: float = 1, /) -> None: ...


@contextmanager
def progress_bar(description: str) -> Iterator[Progress]:
    """Gives a function to call with how much of the work is done, and how much there is.

    The bar appears at the first call, so work that turns out to be cached shows nothing, and it
    goes when the work ends. Off a terminal nothing is written.
    """
    with ExitStack() as stack:
        move: Callable[[float], None] | None = None

        def report(done: float, total: float = 1, /) -> None:
            nonlocal move
            if move is None and done < total and sys.stderr.isatty():
                move = _shown(description, stack)
            if move is not None:
                move(done / (total or 1))
                if done >= total:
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
