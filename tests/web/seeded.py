"""Seeded dice and bots for a server under test. Run as a script, it is `rollick` with them.

The product has no such switch, so that nobody can load a real table's dice.
"""

from unittest import mock

from rollick.core import draws

# -P keeps this folder's modules from hiding installed ones.
PROGRAM = ("-P", __file__)


def seeded_chance():
    """While this is entered, every game and bot that is given no seed gets the same one."""
    stream = draws.stream
    return mock.patch.object(
        draws, "stream", lambda seed, purpose: stream("tests" if seed is None else seed, purpose)
    )


if __name__ == "__main__":
    from rollick.cli import main

    with seeded_chance():
        main()
