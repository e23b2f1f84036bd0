class MyBot:
    """Plays either Monopoly: buys and builds while it has over $400, and never trades."""

    def choose(self, state):
        rich = state.view()["players"][state.to_move]["cash"] > 400
        wishes = ["buy", "build", "unmortgage"] if rich else []
        wishes += ["use-card", "roll", "end", "decline", "pass", "reject", "mortgage", "sell"]
        offered = {move.verb: move for move in state.moves()}
        fallback = state.moves()[0]
        return next((offered[verb] for verb in wishes if verb in offered), fallback)
