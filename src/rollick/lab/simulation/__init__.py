"""Many games between bots.

A `Plan` fixes every game, `run` deals them out to `Workers` in batches, and the batches' tallies
add up to a `Result`. Game i depends on the plan and on i alone.
"""

from rollick.lab.simulation.api import simulate
from rollick.lab.simulation.dealer import Dealer, Outcome
from rollick.lab.simulation.plan import Plan, plan_for, plan_from
from rollick.lab.simulation.result import Result
from rollick.lab.simulation.running import Interrupted, run
from rollick.lab.simulation.workers import Workers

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
