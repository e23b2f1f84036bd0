"""The other side of `--against-rule`: the same bots and dice, with some rules changed."""

from collections.abc import Mapping
from dataclasses import replace

import msgspec

from rollick import catalog
from rollick.core.errors import BadInput
from rollick.core.rules import rule_key, settle_rules, spell
from rollick.core.text import listed
from rollick.simulation.differences import GAME_MEASURES, Pairs, player_measures
from rollick.simulation.plan import SimulationPlan, cut_off
from rollick.simulation.playing import Outcome
from rollick.simulation.result import Against, PlayerChange, summarise
from rollick.simulation.tally import Tally


def plan_against(
    plan: SimulationPlan, changes: Mapping[str, object], max_rounds: int | None
) -> SimulationPlan:
    """`plan` with those rules changed. `max_rounds` is the cut that was asked for, if any."""
    if not isinstance(changes, Mapping):
        raise BadInput("The rules to compare with are a dict, such as {'rounds': 30}.")
    if plan.opening:
        raise BadInput("A record has its own rules, so others cannot be compared. Use a position.")
    changed = {rule_key(key): value for key, value in changes.items()}
    rules = settle_rules(catalog.definition(plan.setup.game).rules, plan.setup.rules | changed)
    if rules == plan.setup.rules:
        same = listed(f"{key}={spell(rules[key])}" for key in changed)
        raise BadInput(f"There is nothing to compare: the games already have {same}.")
    setup = catalog.begin(msgspec.structs.replace(plan.setup, rules=rules)).setup
    return replace(plan, setup=setup, max_rounds=cut_off(setup, max_rounds))


class PairedTally:
    """Running totals of the other side's games, and of how each differs from its twin."""

    def __init__(self, plan: SimulationPlan, other: SimulationPlan) -> None:
        self._plan, self._other = plan, other
        self._tally = Tally(len(plan.bots))
        self._games = Pairs(GAME_MEASURES)
        self._players = [Pairs(player_measures(*player)) for player in enumerate(plan.names)]

    def extend(self, games: list[Outcome], twins: list[Outcome]) -> None:
        self._tally.extend(twins)
        for game, twin in zip(games, twins, strict=True):
            for pairs in (self._games, *self._players):
                pairs.add(game, twin)

    def summary(self, interrupted: bool) -> Against:
        own, rules = self._plan.setup.rules, self._other.setup.rules
        players = zip(self._plan.names, self._players, strict=True) if self._tally.games else ()
        return Against(
            label=listed(f"{key}={spell(rules[key])}" for key in rules if rules[key] != own[key]),
            rules=dict(rules),
            games=self._tally.games,
            differences=self._games.differences(),
            players=[PlayerChange(name=name, **pairs.differences()) for name, pairs in players],
            result=summarise(self._other, self._tally, interrupted),
        )
