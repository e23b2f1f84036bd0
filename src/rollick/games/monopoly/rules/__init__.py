"""Monopoly's rules, written once. They print nothing, and read no clock or environment."""
