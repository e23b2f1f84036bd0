"""Exact odds on any board: where rolls end, what land earns, and what the next roll risks."""

from rollick.games.monopoly.analysis.odds.chain import JAIL_STAYS, LONG, SHORT, Odds, solve
from rollick.games.monopoly.analysis.odds.payback import Level, level_at, levels
from rollick.games.monopoly.analysis.odds.roll import Ending, NextRoll, next_roll

__all__ = [
    "JAIL_STAYS",
    "LONG",
    "SHORT",
    "Ending",
    "Level",
    "NextRoll",
    "Odds",
    "level_at",
    "levels",
    "next_roll",
    "solve",
]
