"""Opoly, a solo race round a ring."""
