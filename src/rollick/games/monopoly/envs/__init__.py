"""Monopoly for the learning environments."""
