"""Games for the judge to learn from, on many boards and rules, with odd moves forced in."""

from dataclasses import dataclass, replace
from random import Random

import numpy as np
import sparring

from rollick import catalog
from rollick.core.bots import BuiltInBot
from rollick.core.draws import Draws, RandomDraws
from rollick.core.errors import IllegalMove
from rollick.core.rules import settle_rules
from rollick.core.state import Move
from rollick.games.monopoly.boards import bundled_board
from rollick.games.monopoly.boards.from_places import board_from_names
from rollick.games.monopoly.definition import GAME_OF_EDITION
from rollick.games.monopoly.judge import best_offers, network, offers, plans, tastes
from rollick.games.monopoly.judge.deals import Deals
from rollick.games.monopoly.judge.features import features
from rollick.games.monopoly.judge.figures import figures_of
from rollick.games.monopoly.judge.positions import Positions
from rollick.games.monopoly.judge.rows import Row, row_of
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.board import CLASSIC, HKU, LAND, STREET, Board
from rollick.games.monopoly.rules.house_rules import DEEDS_DEALT, HOUSE_RULES, misfit, rules_for
from rollick.games.monopoly.rules.layout import lay_out
from rollick.games.monopoly.rules.moves import Offer
from rollick.games.monopoly.rules.rulebook import deal, legality
from rollick.games.monopoly.rules.state import MonopolyState
from rollick.games.monopoly.rules.table import TO_BUY, TO_END, TO_ROLL

MOST_SEATS = 8
LAST_ROUND = 160  # a game still going then is given to the richest
USUAL_SHARE = {
    CLASSIC: 0.62,
    HKU: 0.55,
}  # of tables: the bundled board, its own rules and four seats
MASTERS = {CLASSIC: 0.005, HKU: 0.25}  # of seats. In the classic game they are slow
# In training the judge is told which seats these hold, and afterwards that they hold none. Untold,
# it would take a bare group for the sign of a weak player, and so overrate building. HKU's judge is
# told by a feature that it keeps: see `known_to_play_well`.
TOLD_OF = {CLASSIC: ("steady", "hermit", "grocer", "plunger"), HKU: ()}


@dataclass
class Lessons:
    """Positions in the order of play, game after game."""

    seen: np.ndarray  # the features and what is told, with a line for each seat standing
    live: np.ndarray  # by position and seat
    result: np.ndarray  # by position and seat: the share of the win, in the end
    last: np.ndarray  # whether it is the last of its game
    cut: np.ndarray  # whether a forced move comes next, so that what follows says nothing of it

    @staticmethod
    def joined(parts: list["Lessons"]) -> "Lessons":
        return Lessons(*map(np.concatenate, zip(*[vars(p).values() for p in parts], strict=True)))


def opening(board: Board, seats: int, rules: dict[str, object]) -> MonopolyState:
    settled = rules_for(board, settle_rules(HOUSE_RULES[board.edition], rules))
    table = MonopolyState(tuple(f"Bot {seat}" for seat in range(seats)), lay_out(board, settled))
    if settled.short_game:
        deal.begin(table)
    return table


def strange_board(edition: str, chance: Random) -> Board:
    """A board of any size, with its rents and the cost of its houses redrawn."""
    board = board_from_names([f"Place {n}" for n in range(chance.randint(8, 40))], edition)
    overall = chance.lognormvariate(0, 0.3)
    factors: dict[object, tuple[float, float]] = {}
    cells = []
    for number, cell in enumerate(board.cells):
        if cell.kind == STREET:
            drawn = overall * chance.lognormvariate(0, 0.3), chance.lognormvariate(0, 0.25)
            rent, cost = factors.setdefault(cell.group if edition == CLASSIC else number, drawn)
            rents = tuple(max(1, round(each * rent)) for each in cell.rents)
            cell = replace(cell, rents=rents, house_cost=round(cell.house_cost * cost))
        cells.append(cell)
    return replace(board, cells=tuple(cells))


def any_opening(edition: str, chance: Random) -> MonopolyState:
    if chance.random() < USUAL_SHARE[edition]:
        return opening(bundled_board(edition), 4, {})
    board = strange_board(edition, chance) if chance.random() < 0.35 else bundled_board(edition)
    classic = edition == CLASSIC
    seats = chance.choice([2, 2, 2, 3, 3, 4, 4, 4, 5, 6, 7, 8] if classic else [2, 3, 4])
    lands = sum(cell.kind in LAND for cell in board.cells)
    options: list[tuple[float, str, list[object]]] = [
        (0.3, "rounds", [5, 10, 15, 20, 30, 30, 40, 60, 100]),
        (0.2, "cash", [500, 1000, 2000, 3000, 5000]),
        (0.12, "salary", [0, 100, 300, 400]),
        (0.08 if classic else 0.3, "max_houses", [1, 2, 3, 4]),
        (0.1, "auctions", [not classic]),
        (0.08, "trading", [not classic]),
        (0.08, "mortgages", [not classic]),
        (0.1, "parking_pot", [True]),
        (0.06, "go_landing_bonus", [True]),
        (0.04, "snake_eyes_bonus", [True]),
        (0.06, "no_rent_in_jail", [True]),
        (0.04, "lap_before_buying", [True]),
        (0.2 if classic and DEEDS_DEALT * seats <= lands else 0, "short_game", [True]),
    ]
    rules = {
        key: chance.choice(values)
        for share, key, values in options
        if chance.random() < share and not misfit(key, board)
    }
    return opening(board, seats, rules)


def line_up(edition: str, seats: int, judged: bool, chance: Random) -> list[str]:
    """Experts, with others among them at some tables. Once there is a judge, masters too."""
    if edition == CLASSIC:
        others, odd = ["steady", "steady", "hermit", "grocer", "plunger"], [0] * 7 + [0.3, 0.7]
    else:  # few people pile up houses, and the best play against those who do not is different
        others, odd = ["steady"] * 9 + ["random"], [0, 0, 0.4, 0.75, 0.75]
    share = chance.choice(odd)
    names = [chance.choice(others) if chance.random() < share else "expert" for _ in range(seats)]
    return ["master" if judged and chance.random() < MASTERS[edition] else name for name in names]


def known_to_play_well(names: list[str], chance: Random) -> list[bool]:
    """All who do, as the coach has it; or just one of them, as `master` does."""
    good = [seat for seat, name in enumerate(names) if name in ("expert", "master")]
    if good and chance.random() < 0.5:
        good = [chance.choice(good)]
    return [seat in good for seat in range(len(names))]


def random_offer(table: MonopolyState, chance: Random) -> Offer | None:
    """Any exchange at any price, and most often one that makes a group whole."""
    found = list(offers.exchanges(table))
    if not found or legality.offering_refusal(table) is not None:
        return None
    weights = [
        1
        + 5 * offers.completes(table, table.to_move, get)
        + 3 * offers.completes(table, other, give)
        for other, give, get in found
    ]
    exchange = chance.choices(found, weights)[0]
    least, most = offers.price_range(table, exchange, borrows=False)
    centre = 0.8 * (bool(exchange[2]) - bool(exchange[1]))
    premium = chance.gauss(centre, chance.choice([0.7, 2.5])) * table.layout.usual_price
    offer = offers.priced(
        exchange, min(most, max(least, offers.at_face(table, exchange) + int(premium)))
    )
    return offer if table.refusal(offer) is None else None


def odd_trade(table: MonopolyState, chance: Random, judged: bool) -> list[Move]:
    """Once there is a judge, mostly one that it likes: `master`'s own, or the haggler's."""
    plan: list[Move | None] = []
    if judged and chance.random() < 0.5:
        plan = [move for choice in best_offers(table)[:1] for move in choice.plan]
    elif judged and table.rules.builds_by_group:
        plan = [sparring.Haggler(chance, chance.random()).bargain(table)]
    if not any(plan):
        plan = [random_offer(table, chance)]
    return [*plan, moves.ACCEPT] if all(plan) else []


def odd_moves(table: MonopolyState, chance: Random) -> list[Move]:
    """Something that no bot might do, so that the judge learns what comes of it."""
    phase = table.phase
    if phase == TO_ROLL and table.players[table.to_move].jailed:
        return [chance.choice([m for m in table.moves() if m.verb in ("roll", "pay-fine")])]
    if phase == TO_BUY and not table.rules.builds_by_group:
        return [moves.DECLINE if table.refusal(moves.BUY) or chance.random() < 0.3 else moves.BUY]
    if phase == TO_BUY:
        return [moves.DECLINE] if chance.random() < 0.5 else []
    if phase == TO_END:
        found = [*plans.building_plans(table), *plans.lifting_plans(table)]
        return list(chance.choice([plan.moves for plan in found] + [(moves.END,)]))
    return []


def play_turn(table: MonopolyState, bots: list[BuiltInBot], draws: Draws) -> None:
    """Nobody acts out of turn."""
    turn = table.turns
    while table.turns == turn:
        if table.need is not None:
            table.resolve(draws.draw(table.need))
        elif refusal := table.attempt(bots[table.to_move].choose(table)):
            raise IllegalMove(refusal)


def play_odd_turn(
    table: MonopolyState, bots: list[BuiltInBot], draws: Draws, chance: Random, judged: bool
) -> None:
    """A turn with forced moves, after which the seat does nothing more."""
    turn, done = table.turns, False
    trades = table.rules.trading and chance.random() < 0.6
    while table.turns == turn:
        if table.need is not None:
            table.resolve(draws.draw(table.need))
            continue
        closing = table.phase == TO_END
        if closing and done:
            forced = [moves.END]
        elif trades:
            forced = odd_trade(table, chance, judged) if closing else []
        else:
            forced = odd_moves(table, chance)
        done |= closing
        for move in forced or [bots[table.to_move].choose(table)]:
            if table.attempt(move) is not None:  # a house has gone to auction
                break


def play(
    start: MonopolyState, names: list[str], judged: bool, chance: Random
) -> tuple[list[Row], list[bool], list[float]]:
    """Some of one game's positions, which of them are cut, and each seat's share of the win."""
    game = GAME_OF_EDITION[start.board.edition]
    bots = [sparring.maker(game, name)(Random(chance.random())) for name in names]
    draws = RandomDraws(chance.getrandbits(60))
    classic = start.board.edition == CLASSIC
    oddness = chance.choice([0, 0.03, 0.08] if classic else [0, 0.12, 0.25])
    table = start.copy()
    rows: list[Row] = []
    cuts: list[bool] = []
    was_odd = False
    while not table.over and table.round <= LAST_ROUND:
        closing = table.rules.rounds is not None and table.rules.rounds - table.round < 3
        thinning = 1 if table.round < 60 else 0.3
        # Drawn before the dice, or cutting would favour some rolls over others.
        is_odd = chance.random() < oddness * thinning
        kept = 0.5 if closing else thinning * (0.15 if classic else 0.25)
        if is_odd or was_odd or not table.turns or chance.random() < kept:
            rows.append(row_of(table))
            cuts.append(is_odd)
        if is_odd:
            play_odd_turn(table, bots, draws, chance, judged)
        else:
            play_turn(table, bots, draws)
        was_odd = is_odd
    winners = table.winners or table.leaders(table.live_seats())
    return rows, cuts, [(seat in winners) / len(winners) for seat in range(MOST_SEATS)]


def lessons(edition: str, games: int, seed: str, weights: dict | None) -> Lessons:
    """`games` at one table. Given the judge's weights so far, `master` is among the players."""
    if weights is not None:
        network.use(weights)
    chance = Random(seed)
    start = any_opening(edition, chance)
    seats = len(start.players)
    rows, cuts, results, lasts, told, known = [], [], [], [], [], []
    for _ in range(games):
        names = line_up(edition, seats, weights is not None, chance)
        seen, cut, result = play(start, names, weights is not None, chance)
        told += [[[name == kind for kind in TOLD_OF[edition]] for name in names]] * len(seen)
        if edition == HKU:
            known += [known_to_play_well(names, chance)] * len(seen)
        rows += seen
        cuts += cut
        results += [result] * len(seen)
        lasts += [index == len(seen) - 1 for index in range(len(seen))]
    positions = Positions(figures_of(start.layout), np.array(rows, dtype=np.float64))
    if known:
        positions.known[:] = known
    live = np.zeros((len(rows), MOST_SEATS), dtype=bool)
    live[:, :seats] = positions.live
    seen = np.concatenate([features(positions), np.array(told, np.float32)], axis=2)
    seen = seen[positions.live > 0].astype(np.float16)
    return Lessons(seen, live, np.array(results, np.float32), np.array(lasts), np.array(cuts))


def answers(edition: str, games: int, seed: str, weights: dict) -> tuple[np.ndarray, np.ndarray]:
    """The clues to many offers, and whether `steady` and `expert` said yes to each."""
    network.use(weights)
    chance = Random(seed)
    start = any_opening(edition, chance)
    if not start.rules.trading:
        start = opening(start.board, len(start.players), {"trading": True})
    makers = catalog.definition(GAME_OF_EDITION[edition]).bots
    clues, said = [], []
    for _ in range(games):
        asked = [makers[name](chance) for name in ("steady", "expert")]
        bots = [chance.choice(asked[1:] * 2 + asked) for _ in start.players]
        table, draws = start.copy(), RandomDraws(chance.getrandbits(60))
        while not table.over and table.round <= 60:
            if table.need is not None:
                table.resolve(draws.draw(table.need))
                continue
            if table.phase == TO_END and chance.random() < 0.06:
                tried = list(filter(None, [random_offer(table, chance) for _ in range(12)]))
                if tried:
                    deals = Deals(table, row_of(table), table.to_move, tried)
                    clues.append(tastes.clues(deals).astype(np.float16))
                    for offer in tried:
                        put = plans.after(table, offer)
                        said.append([bot.accepts(put, offer) for bot in asked])
            table.apply(bots[table.to_move].choose(table))
    return clues, said
