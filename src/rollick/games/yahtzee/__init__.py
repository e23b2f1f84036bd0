"""The Yahtzee duel and the full game."""
