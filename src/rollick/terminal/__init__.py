"""Prompts and screens for the person at the keys."""
