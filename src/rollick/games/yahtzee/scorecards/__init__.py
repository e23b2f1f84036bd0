"""Scorecard files, and the cards that come with the game."""
