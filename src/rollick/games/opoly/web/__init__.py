"""Opoly in the browser."""
