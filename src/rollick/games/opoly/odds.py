"""Keeps a released import working."""

from rollick.games.opoly.analysis.odds import opoly_odds

__all__ = ["opoly_odds"]
