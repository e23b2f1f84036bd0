"""Rollick in a notebook: its results as functions, and games and results drawn as HTML."""
