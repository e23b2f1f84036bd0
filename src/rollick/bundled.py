"""The games that come with Rollick, by address, so that `--help` can name them and load none."""

# Where each game's Definition is. It is imported on first use, so no game slows another's start.
GAMES = {
    "opoly": "rollick.games.opoly.definition:OPOLY",
    "hku-monopoly": "rollick.games.monopoly.definition:HKU_MONOPOLY",
    "monopoly": "rollick.games.monopoly.definition:MONOPOLY",
    "yahtzee-duel": "rollick.games.yahtzee.definition:DUEL",
    "yahtzee": "rollick.games.yahtzee.definition:YAHTZEE",
}
# Each is short for that game on its bundled board of the same name.
SHORT_NAMES: dict[str, str] = {
    "yatzy": "rollick.games.yahtzee.definition:YAHTZEE",
    "kniffel": "rollick.games.yahtzee.definition:YAHTZEE",
    "yacht": "rollick.games.yahtzee.definition:YAHTZEE",
}
BUNDLED = GAMES | SHORT_NAMES

# The commands that they bring: where each one's Typer app is, and its summary.
COMMANDS = {
    "board": (
        "rollick.games.monopoly.workshop.commands:app",
        "Make, check, balance and print your own board.",
    ),
    "scorecard": (
        "rollick.games.yahtzee.workshop.commands:app",
        "Make, check and print your own scorecard.",
    ),
}
