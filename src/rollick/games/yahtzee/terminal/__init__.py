"""The screens of Yahtzee and of the duel."""
