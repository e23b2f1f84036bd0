"""Yahtzee for the learning environments."""
