"""Keeps a released import working."""

from rollick.games.yahtzee.analysis.situation import situation

__all__ = ["situation"]
