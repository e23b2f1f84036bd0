"""The scorecard and the dice, for a notebook."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from rollick.core.text import counted
from rollick.games.yahtzee.rules.card import OPEN, Scorecard
from rollick.games.yahtzee.rules.duel import COMBINATIONS, DuelState
from rollick.games.yahtzee.rules.scoring import TITLES
from rollick.games.yahtzee.rules.state import YahtzeeState
from rollick.notebook.pieces import bold, dice, player, quiet, table, tag


def scorecard(state: YahtzeeState) -> Markup:
    design = state.design
    offers = {offer.box: offer.points + offer.bonus for offer in state.offers() if offer.allowed}

    def entry(box: int, card: Scorecard) -> str:
        if card.boxes[box] != OPEN:
            return str(card.boxes[box])
        return quiet(f"(+{offers[box]})") if box in offers and card is state.card else ""

    def row(label: str, figure: Callable[[Scorecard], str]) -> list[str]:
        return [label, *map(figure, state.cards)]

    rows = [
        [name, *(entry(box, card) for card in state.cards)]
        for box, name in enumerate(design.titles)
    ]
    if design.bonus_at:
        label = quiet(f"Bonus at {design.bonus_at}")
        bonus = row(label, lambda c: str(c.upper_bonus or "") or quiet(f"{c.upper} so far"))
        rows.insert(design.upper_boxes.bit_length(), bonus)
    if any(card.yahtzee_bonus for card in state.cards):
        rows.append(row(quiet("Extra Yahtzees"), lambda card: str(card.yahtzee_bonus or "")))
    rows.append(row(bold("Total"), lambda card: bold(f"{card.total:,}")))
    card = _by_player(state.names, rows)
    if not state.dice:
        return card
    return card + tag(
        "div", "", dice(state.dice), quiet(f" {counted(state.rerolls, 'reroll')} left")
    )


def duel(state: DuelState) -> Markup:
    hands = state.hands
    rows: list[list[str]] = [
        [quiet("Last roll"), *(dice(hand.rolls[-1]) if hand.rolls else "" for hand in hands)],
        [quiet("Rolls"), *(f"{len(hand.rolls):,} of {state.rolls:,}" for hand in hands)],
        *(
            [TITLES[box], *(str(hand.scored.get(box, "")) for hand in hands)]
            for box in COMBINATIONS
        ),
        [bold("Total"), *(bold(str(hand.total)) for hand in hands)],
    ]
    return _by_player(state.names, rows)


def _by_player(names: Sequence[str], rows: list[list[str]]) -> Markup:
    return table("<" + ">" * len(names), ["", *(player(*each) for each in enumerate(names))], rows)
