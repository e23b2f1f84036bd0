"""Yahtzee and the duel as the catalog knows them."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, cast

from rollick.core.bots import BuiltInBot, RandomBot, RelayBot
from rollick.core.definition import (
    BoardKind,
    BundledBoard,
    Definition,
    FileKind,
    Solver,
    Variant,
)
from rollick.core.guide import as_text
from rollick.core.limits import MAX_ROUNDS
from rollick.core.progress import Progress
from rollick.core.rules import Rule, RuleValue
from rollick.core.setup import Setup
from rollick.core.state import Move, State
from rollick.games.yahtzee.bots.steady import SteadyBot
from rollick.games.yahtzee.rules.design import CardDesign
from rollick.games.yahtzee.rules.duel import DuelState
from rollick.games.yahtzee.rules.guide import duel_guide, guide
from rollick.games.yahtzee.rules.positions import place, place_duel
from rollick.games.yahtzee.rules.scoring import JOKERS, Scoring
from rollick.games.yahtzee.rules.state import YahtzeeState
from rollick.games.yahtzee.scorecards import bundled

_HERE = __package__

ROLLS = Rule("rolls", "number", 13, "How many rolls each player makes.", least=1, most=MAX_ROUNDS)
ORDERED_STRAIGHT = Rule(
    "ordered_straight", "switch", False, "A straight counts only if its dice come in rising order."
)
JOKER = Rule(
    "joker",
    "choice",
    "forced",
    "Where an extra Yahtzee goes: forced (the official order), free (any open box), or none"
    " (any open box, with no joker values).",
    choices=JOKERS,
)
YAHTZEE_BONUS = Rule(
    "yahtzee_bonus", "switch", True, "An extra Yahtzee earns 100 if the Yahtzee box holds 50."
)

HOW_TO_DUEL = as_text(duel_guide(cast(int, ROLLS.default), bool(ORDERED_STRAIGHT.default)))
HOW_TO_PLAY = as_text(guide(Scoring()))


def scoring_for(rules: Mapping[str, RuleValue], card: dict[str, Any] | None = None) -> Scoring:
    """The scoring that a game's settled rules and its card ask for."""
    design = bundled.recorded_card(card)
    return Scoring(cast(str, rules["joker"]), cast(bool, rules["yahtzee_bonus"]), design)


def _read_card(path: Path | None) -> dict[str, Any] | None:
    design = None if path is None else bundled.find_card(path)
    return None if design is None or design.official else design.data()


def _parse_card(content: bytes, filename: str) -> dict[str, Any]:
    from rollick.games.yahtzee.scorecards.reading import read_card

    return read_card(content, filename).design.data()


def _bundled_data(name: str) -> dict[str, Any]:
    return bundled.bundled_card(name).data()


def _variant(card: dict[str, Any]) -> Variant:
    design = bundled.recorded_card(card)
    summary = bundled.summary_of(design)
    return Variant(
        design.name,
        summary,
        lambda: f"{summary}\n{as_text(guide(Scoring(design=design)))}",
        fixed_rules={JOKER.key: "none", YAHTZEE_BONUS.key: False},
        why_fixed="Only the official card has jokers and a bonus for an extra Yahtzee.",
    )


def _start_duel(setup: Setup) -> DuelState:
    rules = setup.rules
    state = DuelState(setup.names, cast(int, rules["rolls"]), cast(bool, rules["ordered_straight"]))
    if setup.position is not None:
        place_duel(state, setup)
    return state


def _start(setup: Setup) -> YahtzeeState:
    state = YahtzeeState(setup.names, scoring_for(setup.rules, setup.board))
    if setup.position is not None:
        place(state, setup)
    return state


def _expert(generator: Random) -> BuiltInBot:
    """It plays from the table that is solved once and kept on disk, which brings in NumPy."""
    from rollick.games.yahtzee.analysis.solved import load_advisor

    def best(state: State) -> Move:
        assert isinstance(state, YahtzeeState)
        return load_advisor(state.scoring).best(state)

    return RelayBot(generator, best)


def _master(generator: Random) -> BuiltInBot:
    from rollick.games.yahtzee.analysis.master import MasterBot

    return MasterBot(generator)


def _prepare(state: YahtzeeState, bot: str | None, progress: Progress | None) -> None:
    if bot not in ("random", "steady"):
        from rollick.games.yahtzee.analysis.solved import load_advisor

        load_advisor(state.scoring, progress)


def _is_long(state: YahtzeeState) -> bool:
    """Whether solving is more work than it is for the largest bundled card."""

    def work(card: CardDesign) -> int:
        return len(card.all_rolls()) * card.rolls * card.all_boxes * (card.bonus_at + 1)

    return work(state.design) > work(bundled.bundled_card("yatzy"))


DUEL = Definition(
    name="yahtzee-duel",
    title="Yahtzee duel",
    summary="Two players, no rerolls, and four combinations to collect.",
    how_to_play=HOW_TO_DUEL,
    seats=range(2, 3),
    rules=(ROLLS, ORDERED_STRAIGHT),
    start=_start_duel,
    # There is never a choice, so every bot plays alike.
    bots=dict.fromkeys(("random", "steady", "expert", "master"), RandomBot),
    compiled_bots=("random", "steady", "expert", "master"),
    question=f"{_HERE}.rules.question:duel_question",
    terminal=f"{_HERE}.terminal.duel:DuelScreen",
    web=f"{_HERE}.web.table:DUEL_TABLE",
    notebook=f"{_HERE}.notebook:duel",
    coach=f"{_HERE}.analysis.duel_coach:hints",
    review=f"{_HERE}.analysis.duel_review:review",
    odds=f"{_HERE}.analysis.game_odds:duel",
    reports=f"{_HERE}.terminal.duel_reports",
)

YAHTZEE = Definition(
    name="yahtzee",
    title="Yahtzee",
    summary="The official game: five dice, two rerolls and thirteen boxes.",
    how_to_play=HOW_TO_PLAY,
    seats=range(1, 9),
    rules=(JOKER, YAHTZEE_BONUS),
    start=_start,
    bots={"random": RandomBot, "steady": SteadyBot, "expert": _expert, "master": _master},
    compiled_bots=("random", "steady"),
    read_board=_read_card,
    parse_board=_parse_card,
    boards={
        name: BundledBoard(name.title(), partial(_bundled_data, name), summary)
        for name, summary in bundled.SUMMARIES.items()
    },
    board_kind=BoardKind(
        "scorecard",
        "Official card",
        "A .toml file of your own boxes, as “rollick scorecard new” writes one.",
        bundled.USUAL_FILE,
    ),
    variant=_variant,
    solver=Solver(_prepare, _is_long),
    question=f"{_HERE}.rules.question:question",
    terminal=f"{_HERE}.terminal.screen:YahtzeeScreen",
    web=f"{_HERE}.web.table:TABLE",
    notebook=f"{_HERE}.notebook:scorecard",
    coach=f"{_HERE}.analysis.coach:hints",
    review=f"{_HERE}.analysis.review:review",
    grader=f"{_HERE}.analysis.grading:grade_move",
    chances=f"{_HERE}.analysis.winning:chances",
    odds=f"{_HERE}.analysis.game_odds:odds",
    adviser=f"{_HERE}.analysis.advice:advise",
    reports=f"{_HERE}.terminal.reports",
    encoding=f"{_HERE}.envs.encoding:YahtzeeEncoding",
    files=(FileKind("a scorecard", keys=("boxes", "upper_bonus")),),
)
