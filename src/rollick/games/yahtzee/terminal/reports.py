"""Yahtzee's odds, advice and review. The verdict comes last, where it stays on the screen."""

from functools import partial

from rollick.coaching.figures import percent, points
from rollick.coaching.grades import MARKS
from rollick.core.text import counted, listed
from rollick.games.yahtzee.analysis.coach import Advice
from rollick.games.yahtzee.analysis.review import (
    Decision,
    PlayerReview,
    YahtzeeReview,
    missed,
    missed_chances,
)
from rollick.games.yahtzee.rules.events import spell_dice
from rollick.games.yahtzee.terminal.odds_report import odds_report as odds_report
from rollick.terminal.charts import Lines
from rollick.terminal.reports.blocks import Blocks, Grid, heading, paragraph, title


def advice_report(advice: Advice, name: str | None, most: int | None) -> Blocks:
    """`name` is the player's, if they have one, and `most` is how many moves to list."""
    best = advice.options[0]
    who = f"{name} is to move. " if name else ""
    if advice.dice:
        rerolls = counted(advice.rerolls, "reroll") if advice.rerolls else "no reroll"
        yield paragraph(f"{who}The dice are {spell_dice(advice.dice)}, with {rerolls} left.")
    else:
        yield paragraph(f"{who}The dice are yet to be rolled. For advice on a roll, add --dice.")
    yield paragraph(*_card(advice))
    yield heading(f"Best: {best.label}, for {_prize(advice)}.")
    rough = "This is an estimate, from the distributions of final scores."
    yield paragraph(*filter(None, [advice.explanation, rough if advice.exact is False else ""]))
    if len(advice.options) == 1:
        return
    yield ""
    shown = list(enumerate(advice.options[:most], start=1))
    if advice.exact is None:
        columns = ("Expected", "Gives up")
        figures = [(f"{o.expected:.2f}", points(o.loss) if n > 1 else "") for n, o in shown]
    else:
        columns = ("Chance" if advice.win_chance is None else "Wins", "Expected")
        figures = [
            (percent(o.chance or o.win_chance or 0, 2), f"{o.expected:.2f}") for _, o in shown
        ]
    rows = [(str(n), o.label, *own) for (n, o), own in zip(shown, figures, strict=True)]
    yield Grid("><>>", ("", "Move", *columns), rows)
    if left := len(advice.options) - len(rows):
        yield paragraph(f"For {counted(left, 'more move')}, add --all.")


def _prize(advice: Advice) -> str:
    if advice.exact is None:
        return f"{advice.options[0].expected:.2f} points still to come"
    chance = percent(advice.chance or advice.win_chance or 0, 2 if advice.exact else 1)
    goal = "winning" if advice.need is None else f"at least {counted(advice.need, 'more point')}"
    return f"a chance of {'' if advice.exact else 'about '}{chance} of {goal}"


def _card(advice: Advice) -> list[str]:
    if len(advice.open) == len(advice.names):
        return ["Every box is open."]
    boxes = listed(advice.names[box] for box in advice.open)
    held = "" if advice.yahtzee_box is None else f", and Yahtzee holds {advice.yahtzee_box}"
    return [f"Open: {boxes}.", f"The upper boxes total {advice.upper}{held}."]


def review_report(review: YahtzeeReview) -> Blocks:
    for player in review.players:
        # A faultless rival, such as the expert, would only push the mistakes off the screen.
        if player.worst or (player.decisions and len(review.players) == 1):
            yield title(f"{player.name}'s decisions")
            rows = [_decision(decision) for decision in player.decisions]
            yield Grid("><<><<", ("Round", "Dice", "Played", "Loss", "", "Best"), rows)
            yield ""
    if any(decision.grade in MARKS for p in review.players for decision in p.decisions):
        yield paragraph(", ".join(f"{mark} {grade}" for grade, mark in MARKS.items()))
        yield ""
    yield title("Expected final score, turn by turn")
    outlooks = {player.name: player.outlook for player in review.players}
    yield Lines(outlooks, unit="turns played", height=9, from_zero=False)
    if review.curve:
        yield ""
        yield title("Chance of winning, turn by turn")
        turns = review.curve.points
        curves = {
            player.name: [turn.win_chances[seat] for turn in turns]
            for seat, player in enumerate(review.players)
        }
        yield Lines(curves, unit="turns played by all", height=9, figure=partial(percent, places=0))
        yield paragraph(review.curve.note)
    for seat, player in enumerate(review.players):
        yield from _verdict(player)
        yield from (paragraph(missed(mark)) for mark in missed_chances(review.marks, seat))


def _decision(decision: Decision) -> tuple[str, ...]:
    best = decision.best_label.removeprefix("score ") if decision.loss else ""
    return (
        str(decision.round),
        spell_dice(decision.dice),
        decision.label.removeprefix("score "),
        points(decision.loss),
        MARKS.get(decision.grade, ""),
        "(a right gamble)" if decision.gamble else best,
    )


def _verdict(player: PlayerReview) -> Blocks:
    yield heading(f"{player.name}: {player.split()}")
    if player.decisions:
        made = counted(len(player.decisions), "decision")
        worst = " The worst:" if player.worst else ""
        yield paragraph(f"The best move in {player.best_moves} of {made}.{worst}")
    yield from (paragraph(decision.verdict()) for decision in player.worst)
