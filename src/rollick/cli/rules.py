"""`rollick rules`."""

from rollick import catalog
from rollick.cli import options
from rollick.core.rules import spell
from rollick.core.text import listed
from rollick.terminal.output import console, print_json


def rules(
    game: options.GameName, scorecard: options.ScorecardFile = None, as_json: options.Json = False
) -> None:
    """How to play a game, and every --rule with its default."""
    chosen = catalog.definition(game)
    played = catalog.variant(game, catalog.board_data(game, scorecard=scorecard))
    open_rules = [rule for rule in chosen.rules if rule.key not in played.fixed_rules]
    fewest, most = chosen.seats[0], chosen.seats[-1]
    if as_json:
        print_json(
            {
                "game": chosen.name,
                "title": played.title,
                "how_to_play": played.how_to_play(),
                "min_players": fewest,
                "max_players": most,
                "bots": list(chosen.bots),
                "rules": [
                    {"key": r.key, "default": r.default, "allowed": r.allowed, "help": r.typed_help}
                    for r in open_rules
                ],
            }
        )
        return
    out = console()
    out.print(played.title, style="bold")
    for paragraph in played.how_to_play().splitlines():
        out.print(f"\n{paragraph}")
    out.print(f"\nPlayers: {fewest if fewest == most else f'{fewest} to {most}'}.", end=" ")
    out.print(f"Bots: {listed(f'bot:{bot}' for bot in chosen.bots)}.")
    if open_rules:
        out.print("\nRules to change with --rule KEY=VALUE, at their defaults", style="bold")
    for rule in open_rules:
        out.print(f"\n{rule.key}={spell(rule.default)}", style="cyan")
        out.print(f"{rule.typed_help.rstrip('.')}. It takes {rule.allowed}.")
