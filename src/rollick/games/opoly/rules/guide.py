"""How to play Opoly on a ring of a given size."""

from rollick.core.guide import Entry, Guide, section
from rollick.core.text import listed
from rollick.games.opoly.rules import state as rules

_EXAMPLES = 3


def guide(size: int) -> Guide:
    spins = rules.SPINNER.choices
    doubling = [cell for cell in range(size) if rules.doubles(size, cell)]
    first = [str(cell) for cell in doubling[:_EXAMPLES]]
    cells = listed([*first, "so on"]) if len(doubling) > _EXAMPLES else listed(first, "or")
    fees = listed([*(str(rules.FEE_EVERY * n) for n in range(1, _EXAMPLES + 1)), "so on"])
    last = size - 1
    return [
        section(
            "The aim, and a move",
            f"You play alone. Start with a reward of {rules.STARTING_REWARD:,}, and win by raising"
            f" it to {rules.GOAL:,} or more.",
            f"Each move is a spin of {spins[0]} to {spins[-1]}. Your piece goes that many cells"
            " round the ring. There is nothing to choose: it is all luck.",
        ),
        section(
            "What happens on a move",
            Entry("Reward", "Your score. It can go up, down, and below zero."),
            Entry(
                "Cell", f"One of the ring's {size:,} spaces, from 0 to {last:,}. You start on 0."
            ),
            Entry("Fee", f"Moves {fees} cost {rules.FEE} before your piece moves."),
            Entry("Lap", f"Once round the ring. Reaching or passing 0 earns {rules.LAP_REWARD}."),
            Entry("Last cell", f"Stop on cell {last:,} and you go back {rules.STEPS_BACK} cells."),
            Entry(
                "Double",
                f"End a move on cell {cells}, and your reward becomes twice as big.",
            ),
            Entry(
                "Losing",
                f"A reward below zero doubles too. At {rules.RUIN:,} or less, the game is lost.",
            ),
        ),
    ]
