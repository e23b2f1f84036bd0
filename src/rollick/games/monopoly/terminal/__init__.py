"""The screens of both Monopolies."""
