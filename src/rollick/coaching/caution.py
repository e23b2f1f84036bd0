"""The hints that must not be left out."""


class Caution(str):
    """A sentence about a cost or a risk. Without it, the others would mislead."""
