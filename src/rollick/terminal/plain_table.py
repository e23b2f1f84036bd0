"""A game that has no screen of its own: its scores and view as a picture, and its news."""

from collections.abc import Iterator, Mapping
from typing import Any

from rich.cells import cell_len
from rich.text import Text

from rollick.core.events import Event
from rollick.core.record import Step
from rollick.core.state import State
from rollick.core.text import listed, printable
from rollick.terminal.drawing import Lines, fitted, seat_colour

_DRAWN_ABOVE = ("over", "winners", "to_move", "players", "round")


def plain_table(title: str, state: State) -> Lines:
    view = state.view()
    heading = f"{title} · {'game over' if state.over else f'round {state.round:,}'}"
    rest = (line for key in view if key not in _DRAWN_ABOVE for line in _entry(key, view[key]))
    return [
        Text(printable(heading), "bold"),
        *_standings(state, view["players"]),
        *(Text(printable(line)) for line in rest),
        Text(),
    ]


def sentences(state: State, step: Step, events: list[Event]) -> list[str]:
    """What `step` brought about. A move is named if neither an event nor a draw tells of it."""
    if step.seat is not None and not events and state.need is None:
        return [f"{state.names[step.seat]} plays {step.move}."]
    return [state.narrate(event) for event in events]


def result(state: State) -> str:
    winners = listed(state.names[seat] for seat in state.winners) or "Nobody"
    scores = ", ".join(f"{name} {state.score(seat):,}" for seat, name in enumerate(state.names))
    return f"{winners} {'share the win' if len(state.winners) > 1 else 'wins'}. Scores: {scores}."


def _standings(state: State, players: list[dict[str, Any]]) -> Iterator[Text]:
    scores = [f"{state.score(seat):,}" for seat in range(len(state.names))]
    name_width, score_width = max(map(cell_len, state.names)), max(map(len, scores))
    for seat, (name, player) in enumerate(zip(state.names, players, strict=True)):
        mark = "★" if seat in state.winners else "▶" if seat == state.to_move else " "
        more = {key: value for key, value in player.items() if key not in ("name", "score")}
        yield Text.assemble(
            f"{mark} ",
            fitted(Text(name, f"bold {seat_colour(seat)}"), name_width),
            f"  {scores[seat]:>{score_width}}",
            printable(f"  {_spelt(more)}") if more else "",
        )


def _entry(key: str, value: object) -> list[str]:
    heading = f"{_words(key).capitalize()}:"
    if isinstance(value, str) and "\n" in value:
        return [heading, *(f"  {line}" for line in value.splitlines())]
    if (rows := _grid(value)) is None:
        return [f"{heading} {_spelt(value)}"]
    width = max(cell_len(cell) for row in rows for cell in row)
    return [heading, *("  " + " ".join(fitted(c, width, "right").plain for c in r) for r in rows)]


def _grid(value: object) -> list[list[str]] | None:
    """The cells of a list of lists, such as a board."""
    if not isinstance(value, list | tuple) or not any(value):
        return None
    if not all(isinstance(row, list | tuple) for row in value):
        return None
    return [["·" if cell in (None, "", " ") else _inner(cell) for cell in row] for row in value]


def _spelt(value: object) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{_words(key)} {_inner(each)}" for key, each in value.items()) or "none"
    if isinstance(value, list | tuple):
        return ", ".join(map(_inner, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def _inner(value: object) -> str:
    nested = value and isinstance(value, Mapping | list | tuple)
    return f"({_spelt(value)})" if nested else _spelt(value)


def _words(key: object) -> str:
    return str(key).replace("_", " ")
