"""Yahtzee's bots."""
