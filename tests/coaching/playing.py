"""Seeded games between bots, for the coach and reviews to look at."""

import rollick

NAMES = ["Ann", "Bo", "Cy", "Di"]


def moments(name, bots, seed=1, moves=3000, **options):
    """The game before each move, and once more at the end."""
    game = rollick.new_game(name, NAMES[: len(bots)], seed=seed, **options)
    players = [rollick.new_bot(name, bot, seed=seed, seat=seat) for seat, bot in enumerate(bots)]
    for _ in range(moves):
        if game.over:
            break
        yield game
        game.play(players[game.to_move].choose(game.state))
    yield game


def played(name, bots, **options):
    *_, game = moments(name, bots, **options)
    return game
