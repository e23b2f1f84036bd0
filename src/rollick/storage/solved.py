"""Keeps a released import working."""

from rollick.games.yahtzee.analysis.solved import load_advisor

__all__ = ["load_advisor"]
