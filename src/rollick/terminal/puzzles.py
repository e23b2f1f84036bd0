"""Dealing a person's mistakes back to them, each on its game's own screen."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from rollick import catalog
from rollick.coaching.grades import MARKS
from rollick.coaching.marks import Verdict, cost, game_at, grade_move
from rollick.coaching.practice.course import Puzzle
from rollick.coaching.practice.solved import note_solved
from rollick.core.errors import BadInput, IllegalMove
from rollick.core.game import Game
from rollick.core.text import counted
from rollick.terminal.dialogue import Dialogue
from rollick.terminal.display import Prompt
from rollick.terminal.output import progress_bar, warn
from rollick.terminal.requests import Quit, ShowAnswer, Skip
from rollick.terminal.screen import Screen, screen_for


def deal(puzzles: Sequence[Puzzle], dialogue: Dialogue) -> None:
    """Until they run out, or the person quits. Raises EOFError at the end of input."""
    results: list[bool] = []
    try:
        with suppress(Quit):
            for number, puzzle in enumerate(puzzles, start=1):
                if (game := _position(puzzle)) is not None:
                    screen = screen_for(puzzle.game)(game, dialogue)
                    _put(puzzle, f"Puzzle {number} of {len(puzzles)}", screen, results)
    finally:
        if results:
            left = len(puzzles) - sum(results)
            rest = f"{counted(left, 'puzzle')} will come again." if left else "None is left."
            dialogue.say("", f"You solved {sum(results)} of {len(results)} at first try. {rest}")


def _position(puzzle: Puzzle) -> Game | None:
    try:
        game = catalog.read_record(Path(puzzle.file)).game
    except BadInput as error:
        warn(f"Left out: {error}")
        return None
    made = [(step.seat, step.move) for step in game.history[puzzle.place : puzzle.place + 1]]
    if made != [(puzzle.seat, puzzle.move)]:
        warn(f"Left out: {puzzle.file} has changed.")
        return None
    return game_at(game, puzzle.place)


def _put(puzzle: Puzzle, heading: str, screen: Screen, results: list[bool]) -> None:
    """Ask until the answer is good, shown or skipped. `results` gets how the first try went."""
    screen.open_puzzle()
    display = screen.display
    display.tell(
        f"{heading}: {puzzle.title}, {puzzle.played:%d %b}, round {puzzle.round}. Here"
        f" {puzzle.player} made {_a(puzzle.grade)}. Find the best move.",
        fresh=True,
    )
    if not display.redraws:
        display.note("Type h for the answer, skip for the next puzzle, or q to quit.")
    before = len(results)
    try:
        while True:
            verdict = _answer(screen)
            if len(results) == before:
                results.append(verdict.grade not in MARKS)
                if results[-1] and not puzzle.solved:
                    _keep(puzzle, screen)
            if verdict.grade not in MARKS:
                break
            same = " It is what was played." * (verdict.move == puzzle.move)
            display.tell(
                f"To {verdict.label} is {_a(verdict.grade)}: it gives up {_cost(verdict)}.{same}"
                " Try again, or type h for the answer.",
                fresh=True,
            )
        praise = _praise(verdict) + " This one will come again." * (not results[-1])
    except Skip:
        return
    except ShowAnswer:
        results += [False] * (len(results) == before)
        verdict, praise = puzzle, f"The best move is to {puzzle.best_label}."
    played = f"In the game, {puzzle.player} chose to {puzzle.label}, which gave up {_cost(puzzle)}."
    for sentence in filter(None, (praise, verdict.reason or puzzle.reason, played)):
        display.tell(sentence, fresh=sentence is praise)
    if screen.dialogue.live:
        with suppress(Skip, ShowAnswer):
            screen.ask(Prompt(["Press Enter to go on."]), str)


def _answer(screen: Screen) -> Verdict:
    while True:
        move = screen.decide()
        screen.dialogue.answered()
        try:
            with progress_bar("Working out the odds") as progress:
                return grade_move(screen.game, move, progress)
        except (BadInput, IllegalMove) as refusal:
            screen.display.refuse(str(refusal))


def _keep(puzzle: Puzzle, screen: Screen) -> None:
    try:
        note_solved(puzzle.key)
    except BadInput as error:
        screen.display.warn(f"{error} So this puzzle will come again.")


def _praise(verdict: Verdict) -> str:
    if verdict.best == verdict.move:
        return f"Right: the best move is to {verdict.label}."
    return (
        f"Good: to {verdict.label} gives up only {_cost(verdict)}."
        f" The best move is to {verdict.best_label}."
    )


def _cost(verdict: Verdict) -> str:
    return cost(verdict.loss, verdict.unit)


def _a(grade: str) -> str:
    return f"{'an' if grade[0] in 'aeiou' else 'a'} {grade}"
