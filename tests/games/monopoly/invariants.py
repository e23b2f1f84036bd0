"""What must hold at every moment of any Monopoly game, and random play to try it on."""

from rollick.games.monopoly.rules import events
from rollick.games.monopoly.rules.board import FREE_PARKING, HOTEL


def random_rules(generator, game):
    switches = ["auctions", "trading", "mortgages", "no_rent_in_jail", "lap_before_buying"]
    switches += ["go_landing_bonus", "snake_eyes_bonus"] + ["parking_pot"] * (game == "monopoly")
    return {key: generator.random() < 0.6 for key in switches} | {
        "cash": generator.choice([1, 150, 600, 1500, 5000]),
        "salary": generator.choice([0, 50, 200]),
        "max_houses": generator.choice([0, 2, 4, 5, 5, 5]),
        "rounds": generator.choice([1, 25, 60]),
    }


def wild_move(generator, state):
    """A bid or an offer such as `moves()` never lists. It may well be illegal."""
    seat, other = state.to_move, generator.randrange(len(state.names))
    if state.auction is not None:
        return f"bid {generator.randint(0, state.players[seat].cash + 1)}"

    def items(holder):
        words = [str(deed.cell) for deed in state.deeds_of(holder) if generator.random() < 0.3]
        if generator.random() < 0.5:
            words.append(f"${generator.randint(0, state.players[holder].cash + 1)}")
        return " ".join(words + ["card"] * (generator.random() < 0.1))

    if state.offer is not None:
        return f"counter give {items(seat)} get {items(state.proposers[-1])}"
    return f"offer {other} give {items(seat)} get {items(other)}"


def bank_pays(event):
    """What `event` moves from the bank or the pot to the players."""
    match event:
        case events.Collected() | events.Sold() | events.Mortgaged():
            return event.amount
        case events.Paid(creditor=None):
            return -event.amount
        case events.Bought() | events.AuctionWon():
            return -event.price
        case events.Built() | events.Unmortgaged():
            return -event.cost
        case events.WentBankrupt(creditor=None):
            return -event.paid
    return 0


def check(state):
    players = state.players
    assert all(player.cash >= 0 for player in players)
    assert state.standing == sum(not player.bankrupt for player in players)
    assert state.pot == 0 or state.board.first(FREE_PARKING) is not None
    for seat, player in enumerate(players):
        assert [deed.cell for deed in state.deeds_of(seat)] == [
            cell for cell, owner in enumerate(state.owner) if owner == seat
        ]
        assert not player.jailed or player.position == state.layout.jail
        assert player.jail_tries <= (state.rules.jail_tries - 1 if player.jailed else 0)
        assert player.turns_to_miss >= 0
        if player.bankrupt:
            assert not (player.cash)
            assert not (player.jail_cards)
            assert not player.turns_to_miss
            assert not (state.deeds_of(seat))
            assert state.to_move != seat
    _check_land(state)
    if not state.rules.cards_are_replaced:
        held = [card for player in players for card in player.jail_cards]
        for index, (deck, pile) in enumerate(zip(state.board.decks, state.piles, strict=True)):
            out = [number for source, number in held if source == index]
            assert sorted([*pile.unseen, *pile.used, *out]) == list(range(1, len(deck.cards) + 1))
    assert state.over or state.need is not None or state.moves()


def _check_land(state):
    assert state.buildings == sum(state.houses)
    assert state.mortgages == sum(state.mortgaged)
    for deed in state.layout.lands:
        owner = state.owner[deed.cell]
        levels = [state.houses[cell] for cell in deed.group]
        assert state.held(owner, deed.group) == sum(state.owner[c] == owner for c in deed.group)
        assert max(levels) <= deed.level_above(min(levels))
        assert set(levels) <= set(deed.levels())
        assert owner >= 0 or not state.mortgaged[deed.cell]
        if max(levels):
            assert owner >= 0
            assert state.held(owner, deed.group) == len(deed.group)
            assert not state.mortgaged[deed.cell]
    if state.rules.builds_by_group:
        hotels = state.houses.count(HOTEL)
        assert min(state.houses_left, state.hotels_left) >= 0
        assert hotels + state.hotels_left == state.board.hotels
        assert sum(state.houses) - HOTEL * hotels + state.houses_left == state.board.houses


def play_checked(game, choose):
    """Play `game` to its end with `choose(state)`: a move, or a move and a seat. Checks each."""
    money = sum(player.cash for player in game.state.players)
    kinds = set()
    while not game.over:
        choice = choose(game.state)
        for event in game.play(*choice) if isinstance(choice, tuple) else game.play(choice):
            money += bank_pays(event)
            kinds.add(event.kind)
            assert game.narrate(event)
        assert money == sum(player.cash for player in game.state.players)
        check(game.state)
    return kinds
