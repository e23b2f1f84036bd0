"""Users' bots, written to files as users would."""

import textwrap

HEAD = "import os, random, signal, sys\nfrom pathlib import Path\n\nclass Mine:\n"


def bot_file(folder, body, name="mine.py"):
    """The label of a bot whose `choose` has that body, from line 6."""
    path = folder / name
    method = "    def choose(self, state):\n" + textwrap.indent(textwrap.dedent(body), " " * 8)
    path.write_text(HEAD + method + "\n", encoding="utf-8")
    return f"{path}:Mine"


def dies_once(folder):
    """A bot that kills the first process that it plays in for long, and is otherwise at random."""
    return bot_file(
        folder,
        """\
        Mine.calls = getattr(Mine, "calls", 0) + 1
        mark = Path(__file__).with_name("died")
        if Mine.calls > 300 and not mark.exists():
            mark.touch()
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
        return random.choice(state.moves())""",
    )
