"""Monopoly's bots. They ask the rulebook what is legal, and only decide what is wise."""
