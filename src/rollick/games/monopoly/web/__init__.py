"""Monopoly in the browser."""
