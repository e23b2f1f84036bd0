"""Many games between bots.

A `Plan` fixes every game, `run` deals them out to `Workers` in batches, and the batches' tallies
add up to a `Result`. Game i depends on the plan and on i alone.
"""

from rollick.simulation.api import simulate
from rollick.simulation.plan import Plan, plan_for, plan_from
from rollick.simulation.playing import Dealer, Outcome
from rollick.simulation.result import Result
from rollick.simulation.running import Interrupted, run
from rollick.simulation.workers import Workers

__all__ = [
    "Dealer",
    "Interrupted",
    "Outcome",
    "Plan",
    "Result",
    "Workers",
    "plan_for",
    "plan_from",
    "run",
    "simulate",
]
