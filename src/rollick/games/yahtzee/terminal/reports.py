"""Yahtzee's odds, advice and review. The verdict comes last, where it stays on the screen."""

from rollick.coaching.figures import points
from rollick.coaching.grades import MARKS
from rollick.core.rules import spell
from rollick.core.text import counted, listed
from rollick.games.yahtzee.analysis.coach import Advice
from rollick.games.yahtzee.analysis.game_odds import YahtzeeOdds
from rollick.games.yahtzee.analysis.review import Decision, PlayerReview, YahtzeeReview
from rollick.games.yahtzee.rules.design import as_title
from rollick.games.yahtzee.rules.events import spell_dice
from rollick.games.yahtzee.rules.scoring import BOXES, TITLES, YAHTZEE
from rollick.terminal.charts import Bar, Bars, Lines
from rollick.terminal.reports.blocks import Blocks, Grid, heading, paragraph, title


def odds_report(odds: YahtzeeOdds) -> Blocks:
    rules = ", ".join(f"{key}={spell(value)}" for key, value in odds.rules.items())
    yield title(f"Yahtzee under the best solitaire play ({rules})")
    yield paragraph(f"The mean score is {odds.mean:.4f}, and its standard deviation {odds.sd:.4f}.")
    yield heading("What each box is worth: how far the mean falls if it starts with a 0")
    worths = odds.box_worth.items()
    yield Bars([Bar(as_title(box), worth, f"{worth:.2f}") for box, worth in worths])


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
    yield heading(f"Best: {best.label}, for {best.expected:.2f} points still to come.")
    yield paragraph(advice.explanation)
    if len(advice.options) == 1:
        return
    yield ""
    rows = [
        (str(rank), option.label, f"{option.expected:.2f}", points(option.loss) if rank > 1 else "")
        for rank, option in enumerate(advice.options[:most], start=1)
    ]
    yield Grid("><>>", ("", "Move", "Expected", "Gives up"), rows)
    if left := len(advice.options) - len(rows):
        yield paragraph(f"For {counted(left, 'more move')}, add --all.")


def _card(advice: Advice) -> list[str]:
    if len(advice.open) == len(BOXES):
        return ["Every box is open."]
    boxes = listed(TITLES[BOXES.index(box)] for box in advice.open)
    held = (
        "" if advice.yahtzee_box is None else f", and {TITLES[YAHTZEE]} holds {advice.yahtzee_box}"
    )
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
    for player in review.players:
        yield from _verdict(player)


def _decision(decision: Decision) -> tuple[str, ...]:
    return (
        str(decision.round),
        spell_dice(decision.dice),
        decision.label.removeprefix("score "),
        points(decision.loss),
        MARKS.get(decision.grade, ""),
        decision.best_label.removeprefix("score ") if decision.loss else "",
    )


def _verdict(player: PlayerReview) -> Blocks:
    yield heading(f"{player.name}: {player.split()}")
    if player.decisions:
        made = counted(len(player.decisions), "decision")
        worst = " The worst:" if player.worst else ""
        yield paragraph(f"The best move in {player.best_moves} of {made}.{worst}")
    yield from (paragraph(decision.verdict()) for decision in player.worst)
