"""The whole game on paper: the board, its deeds, cards, money and pieces, and its rules."""
