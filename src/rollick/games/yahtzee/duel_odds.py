"""Keeps a released import working."""

from rollick.games.yahtzee.analysis.duel_odds import duel_odds

__all__ = ["duel_odds"]
