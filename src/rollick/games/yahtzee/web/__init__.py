"""Yahtzee and the duel in the browser."""
