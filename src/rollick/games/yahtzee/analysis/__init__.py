"""Yahtzee solved, and the odds, coaches and reviews of both games."""
