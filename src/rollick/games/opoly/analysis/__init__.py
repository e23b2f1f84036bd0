"""Opoly's exact odds, its coach and its review."""
