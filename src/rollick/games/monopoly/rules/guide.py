"""How to play, for one board and its rules. What they leave out is not mentioned."""

from rollick.core.guide import Entry, Guide, Section, section
from rollick.core.text import counted, listed
from rollick.games.monopoly.rules import board as kinds
from rollick.games.monopoly.rules.house_rules import DEEDS_DEALT, DOUBLES_TO_JAIL, OFFERS_A_TURN
from rollick.games.monopoly.rules.layout import Deed, Layout
from rollick.games.monopoly.rules.naming import with_names


def guide(layout: Layout) -> Guide:
    def named(entry: Entry) -> Entry:
        term = entry.term and with_names(entry.term, layout.board)
        return Entry(term, with_names(entry.text, layout.board), entry.dice)

    return [
        Section(with_names(part.title, layout.board), tuple(map(named, part.entries)))
        for part in usual_guide(layout)
    ]


def cell_guide(layout: Layout) -> dict[str, str]:
    """What happens on each kind of cell that is not land."""
    entries = _plain_cells(layout) | _jail_cells(layout)
    return {kind: with_names(entry.text, layout.board) for kind, entry in entries.items()}


def usual_guide(layout: Layout) -> Guide:
    """With the usual names for the corners, by which a print-out's own words are looked up."""
    chapters = (_aim, _moving, _land, _building, _jail, _dealing, _ending)
    return [part for chapter in chapters if (part := chapter(layout)).entries]


def _has(layout: Layout, kind: str) -> bool:
    return layout.board.first(kind) is not None


def _lands(layout: Layout, kind: str) -> list[Deed]:
    return [deed for deed in layout.lands if deed.kind == kind]


def _sells(layout: Layout) -> bool:
    return layout.rules.builds_by_group and bool(layout.street_groups)


def _aim(layout: Layout) -> Section:
    rules = layout.rules
    aim = "Be the last player left in the game. You are out when you cannot pay what you owe."
    limits = [counted(rules.rounds, "round")] if rules.rounds else []
    limits += [counted(rules.minutes, "minute")] if rules.minutes else []
    start = layout.board.money(rules.cash)
    if rules.short_game:
        aim = f"Be the richest player after {listed([*limits, 'the first bankruptcy'], 'or')}."
        start += f", and is dealt {DEEDS_DEALT} deeds for free"
    elif limits:
        aim = f"Be the richest player after {listed(limits, 'or')}, or the last one left."
    return section(
        "The aim, and a turn",
        f"{aim} Everyone starts on Go with {start}.",
        "On your turn, roll two dice. Your token moves that many cells clockwise.",
        "If nobody owns the land where you stop, you may buy it. If another player owns it, you"
        " pay them rent.",
        "Build houses on your land to raise its rent, then end your turn."
        if layout.street_groups
        else "Then end your turn.",
    )


def _plain_cells(layout: Layout) -> dict[str, Entry]:
    rules, board, money = layout.rules, layout.board, layout.board.money
    go = "The first cell."
    if rules.salary:
        go += f" Each time you reach or pass it going forwards, you collect {money(rules.salary)}."
    if rules.go_landing_bonus:
        go += f" Stopping exactly on it pays a bonus of {money(rules.go_landing_bonus)}."
    parking = "A rest. Nothing happens here."
    if rules.parking_pot:
        parking = (
            "Stop here and you win the pot: the taxes, fines and card fees paid into it so far."
        )
        parking += f" It starts the game with {money(rules.pot)}." * bool(rules.pot)
    entries = {
        kinds.GO: Entry("Go", go),
        kinds.TAX: Entry("Tax", "Stop here and you pay the amount shown."),
        kinds.FREE_PARKING: Entry("Free Parking", parking),
    }
    entries = {kind: entry for kind, entry in entries.items() if _has(layout, kind)}
    if board.decks:
        drawing = "Stop here and you draw a card. It may pay you, charge you or move you."
        entries[kinds.CARD] = Entry(listed(deck.name for deck in board.decks), drawing)
    return entries


def _moving(layout: Layout) -> Section:
    rules, board, money = layout.rules, layout.board, layout.board.money
    cells = _plain_cells(layout)
    double = "Both dice show the same number."
    if rules.doubles_roll_again:
        last = "go to jail" if _has(layout, kinds.JAIL) else "stop"
        double += (
            f" Move, then roll again. If you roll {DOUBLES_TO_JAIL} doubles in one turn, you"
            f" {last} instead of making the last move."
        )
    else:
        double += " In this game it is just an ordinary roll."
    return section(
        "Round the board",
        Entry("Cell", "One space of the board. Your token is the piece that marks where you are."),
        Entry("Round", "One turn for every player."),
        Entry("Bank", "The game itself. It sells land, pays and collects, and never runs dry."),
        cells.get(kinds.GO),
        Entry("Double", double, (4, 4)),
        Entry("Snake eyes", f"Two ones. They pay you {money(rules.snake_eyes_bonus)}.", (1, 1))
        if rules.snake_eyes_bonus
        else None,
        cells.get(kinds.CARD),
        Entry(
            "Miss a turn",
            "A card that skips your next turn. You finish this one first, and you still collect"
            " rent. Each such card costs one turn.",
        )
        if board.has_card(kinds.MISS_TURN)
        else None,
        cells.get(kinds.TAX),
        cells.get(kinds.FREE_PARKING),
    )


def _land(layout: Layout) -> Section:
    rules = layout.rules
    land = "A cell that can be bought. You may buy it from the bank when you stop on it."
    if rules.lap_before_buying:
        land += " Nobody may buy any until they have been once round the board."
    if not rules.auctions:
        land += " If you do not, it stays for sale."
    rent = "What you pay the owner for stopping on their land. It leaves your cash at once."
    if rules.no_rent_in_jail:
        rent += " An owner who is in jail gets none."
    streets = _lands(layout, kinds.STREET)
    return section(
        "Land and rent",
        Entry("Land", land),
        Entry("Deed", "The card for one piece of land. It shows the price and the rent."),
        Entry("Rent", rent),
        Entry(
            "Street",
            f"Ordinary land, such as {streets[0].name}, where houses can go."
            if layout.street_groups
            else f"Ordinary land, such as {streets[0].name}.",
        )
        if streets
        else None,
        Entry(
            "Colour group",
            "All the streets of one colour. Own the whole group, and the rent doubles on each of"
            " them that has no house.",
        )
        if streets and rules.builds_by_group
        else None,
        *(
            Entry(term, f"Land such as {found[0].name}. {text}")
            for term, kind, text in (
                ("Railroad", kinds.RAILROAD, "Its rent depends on how many the owner has."),
                ("Utility", kinds.UTILITY, "Its rent is your roll times the number on its deed."),
            )
            if (found := _lands(layout, kind))
        ),
        Entry(
            "Auction",
            "Land that you stop on and do not buy is sold to whoever offers most. Everyone, even"
            " you, takes turns to bid (offer more than the last bid) or pass (drop out for good)."
            " The highest bidder pays their bid. If nobody bids, the bank keeps the land.",
        )
        if rules.auctions
        else None,
    )


def _building(layout: Layout) -> Section:
    rules, board = layout.rules, layout.board
    if not layout.street_groups:
        return section("Building")
    hotels = rules.builds_by_group and rules.max_houses == kinds.HOTEL
    most = counted(rules.max_houses, "house")
    if rules.builds_by_group:
        most = counted(min(rules.max_houses, rules.houses_to_hotel), "house")
    if not rules.builds_by_group:
        costs = sorted({deed.house_cost for deed in _lands(layout, kinds.STREET)})
        cost = " to ".join(map(board.money, dict.fromkeys((costs[0], costs[-1]))))
        house = (
            "When you stop on your own land, even land that you have just bought, you may build"
            f" there, up to {most}. A house costs {cost}, as its deed shows. Each one doubles the"
            " rent, and cannot be sold."
        )
        return section("Building", Entry("House", house))
    stock = [counted(board.houses, "house")] + [counted(board.hotels, "hotel")] * hotels
    return section(
        "Building",
        Entry(
            "House",
            "Once you own a whole colour group, you may build on it between any two rolls,"
            f" wherever your token is. Each house raises the rent. A street takes up to {most}.",
        ),
        Entry("Hotel", f"The step after {most}. It replaces them, and earns the highest rent.")
        if hotels
        else None,
        Entry(
            "Build evenly",
            "Every street of a group needs one house before any gets a second, and so on. Selling"
            " goes evenly too.",
        ),
        Entry("Sell", "The bank buys a building back for half of what it cost."),
        Entry(
            "Shortage",
            f"The bank has only {listed(stock)}. If more players could build than there are pieces"
            " left, the piece that you ask for goes to whoever bids most, and its cost is your"
            " first bid."
            + hotels
            * " Selling a hotel needs houses to put in its place. With too few, more buildings go.",
        ),
    )


def _jail_cells(layout: Layout) -> dict[str, Entry]:
    rules, board = layout.rules, layout.board
    if layout.jail is None:
        return {}
    cards = layout.board.has_card(kinds.JAIL_CARD)
    visit = "If you simply stop on the Jail cell, you are only visiting, and nothing happens."
    if rules.jail_skips_a_turn:
        stay = "Being sent there ends your turn, and you miss your next one."
    else:
        fine = board.money(board.jail_fine)
        tries = f"You get one try a turn. If try {rules.jail_tries} fails too"
        if rules.jail_tries == 1:
            tries = "If that fails"
        stay = (
            "Being sent there ends your rolling. To get out on a later turn, pay the fine of"
            f" {fine}{', use a jail card,' * cards} or try to roll a double. {tries}, you must pay,"
            " and you move by that roll."
        )
    arrest = "Stop here and you go straight to jail, collecting nothing from Go."
    entries = {
        kinds.GO_TO_JAIL: Entry("Go To Jail", arrest),
        kinds.JAIL: Entry("Jail", f"{stay} {visit}"),
    }
    return {kind: entry for kind, entry in entries.items() if _has(layout, kind)}


def _jail(layout: Layout) -> Section:
    cards = layout.jail is not None and layout.board.has_card(kinds.JAIL_CARD)
    card = "Keep it until you are in jail. It gets you out once, for free."
    if layout.rules.jail_skips_a_turn:
        card = "Keep it until you are sent to jail. Use it then, and you stay free where you are."
    return section(
        "Jail",
        *_jail_cells(layout).values(),
        Entry("Jail card", f"The get out of jail card. {card}") if cards else None,
    )


def _dealing(layout: Layout) -> Section:
    rules = layout.rules
    unbuilt = ""
    if layout.street_groups:
        unbuilt = (
            f" with no buildings {'in its colour group' if rules.builds_by_group else 'on it'}"
        )
    entries = []
    if rules.mortgages:
        dearest = max(layout.lands, key=lambda deed: deed.price, default=None)
        example = ""
        if dearest is not None:
            loan, interest = map(layout.board.money, (dearest.mortgage, dearest.interest))
            example = f" On {dearest.name} the loan is {loan} and the interest is {interest}."
        entries += [
            Entry(
                "Mortgage",
                f"Borrow half the price of land{unbuilt}. You keep the land, but it earns no rent"
                " until you lift the mortgage, by paying back the loan with interest.",
            ),
            Entry("Interest", f"The bank's fee for a loan: a tenth of it, rounded up.{example}"),
        ]
    if rules.trading:
        goods = listed(
            ["cash", *["jail cards"] * layout.board.has_card(kinds.JAIL_CARD), f"land{unbuilt}"],
            "or",
        )
        entries.append(
            Entry(
                "Trade",
                f"Between any two rolls, offer another player a swap of {goods}. They accept it,"
                " reject it, or counter with terms of their own. You may make"
                f" {OFFERS_A_TURN} offers in a turn.",
            )
        )
    if rules.mortgages and (rules.trading or rules.creditor_takes_land):
        entries.append(
            Entry(
                "Receiving mortgaged land",
                "You pay its interest at once. Then either pay back just the loan, or keep the"
                " mortgage and pay the interest again when you lift it.",
            )
        )
    return section("Raising money", *entries)


def _ending(layout: Layout) -> Section:
    rules = layout.rules
    ways = ["selling buildings"] * _sells(layout) + ["mortgaging land"] * rules.mortgages
    debts = rules.creditor_takes_land or rules.mortgages
    ways += ["trading"] * (rules.trading and debts)
    if rules.creditor_takes_land:
        sale = "auctions" if rules.auctions else "takes back"
        estate = f"The player you owe takes all you have. If you owe the bank, it {sale} your land."
    else:
        estate = "Whoever you owe gets your cash, and your land goes back to the bank, bare."
    worth = ["your cash", "the price of your land" + " (half if mortgaged)" * rules.mortgages]
    if layout.street_groups and rules.house_value is None:
        worth.append("what your buildings cost")
    elif layout.street_groups and rules.house_value:
        worth.append(f"{layout.board.money(rules.house_value)} for each house")
    decide = " If several players are left at the end, the greatest assets win. Equals share it."
    time = f"After {counted(rules.minutes, 'minute')} of play" if rules.minutes else "If all agree"
    return section(
        "Losing and winning",
        Entry(
            "Debt",
            f"You owe more than your cash. Raise the rest by {listed(ways, 'or')}. The debt is paid"
            " as soon as you have enough.",
        )
        if ways
        else None,
        Entry("Bankrupt", f"You cannot pay what you owe, so you are out of the game. {estate}"),
        Entry("Resign", "Choose to go bankrupt, in your own turn or in debt."),
        Entry("Calling time", f"{time}, the round under way becomes the last."),
        Entry("Assets", f"How rich you are: {listed(worth)}.{decide}"),
    )
