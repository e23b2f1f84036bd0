"""Many games between bots.

A `SimulationPlan` fixes every game, `run` deals them out to `Workers` in batches, and the batches'
tallies add up to a `Result`. Game i depends on the plan and on i alone.
"""

from rollick.simulation.api import simulate
from rollick.simulation.plan import SimulationPlan, plan_from
from rollick.simulation.playing import GameRunner, Outcome
from rollick.simulation.result import Result
from rollick.simulation.running import Interrupted, run
from rollick.simulation.workers import Workers

__all__ = [
    "GameRunner",
    "Interrupted",
    "Outcome",
    "Result",
    "SimulationPlan",
    "Workers",
    "plan_from",
    "run",
    "simulate",
]
