"""Small odd cards, and a search of them that shares no code with the product."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations, product

import rollick


def card(dice, rolls, *boxes, bonus=None):
    keyed = [{"key": f"b{n}", **box} for n, box in enumerate(boxes)]
    data = {"name": "Odd", "dice": dice, "rolls": rolls, "boxes": keyed}
    return data | ({"upper_bonus": {"at": bonus[0], "points": bonus[1]}} if bonus else {})


CHANCE = {"points": "sum"}
PAIR = {"alike": [2], "points": "matched"}
CARDS = {
    "one box, one roll": card(2, 1, CHANCE),
    "five rolls": card(2, 5, {"face": 1}, PAIR, {"run": 2, "points": "matched"}, bonus=(2, 9)),
    "repeated faces": card(2, 2, {"face": 6}, PAIR, {"face": 6}, PAIR, bonus=(18, 20)),
    "only faces": card(3, 2, {"face": 3}, {"face": 3}, {"face": 5}, bonus=(11, 7)),
    "a bonus out of reach": card(3, 3, {"face": 1}, {"faces": [6, 6], "points": 4}, bonus=(9, 50)),
    "huge points": card(
        3,
        2,
        {"alike": [3], "points": 1_000_000},
        {"run": 3, "points": 777},
        {"face": 4},
        bonus=(8, 5000),
    ),
    "uneven groups": card(
        4, 2, {"alike": [1, 2], "points": "matched"}, {"alike": [2, 2], "points": "sum"}
    ),
    "six dice": card(6, 1, {"alike": [3, 2], "points": "matched"}, {"run": 6, "points": 0}),
}


def game_on(data, players=("Ann",), **options):
    return rollick.new_game("yahtzee", list(players), scorecard=data, **options)


def score(box, dice):
    if "face" in box:
        return sum(die for die in dice if die == box["face"])
    if "alike" in box:
        ways = [
            [face for face, size in zip(faces, box["alike"], strict=True) for _ in range(size)]
            for faces in permutations(range(1, 7), len(box["alike"]))
        ]
    elif "run" in box:
        ways = [range(low, low + box["run"]) for low in range(1, 8 - box["run"])]
    else:
        ways = [box.get("faces", dice)]
    met = [sum(way) for way in ways if not Counter(way) - Counter(dice)]
    if not met:
        return 0
    return {"sum": sum(dice), "matched": max(met)}.get(box["points"], box["points"])


@cache
def throws(count):
    ways = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=count))
    return [(dice, n / 6**count) for dice, n in ways.items()]


def search(data, payoff):
    """A function for the first player's mean `payoff` of the final totals, under the best play.

    It takes a hand for each player, as (open boxes, upper total, total), and the seat to move.
    A second player plays to lower the payoff.
    """
    boxes, bonus = data["boxes"], data.get("upper_bonus", {"at": 0, "points": 0})
    points = cache(lambda box, dice: score(boxes[box], dice))

    @cache
    def turn(hands, seat):
        if not any(hand[0] for hand in hands):
            return payoff(
                *(total + bonus["points"] * (up >= bonus["at"]) for _, up, total in hands)
            )
        following = (seat + 1) % len(hands)
        left, upper, total = hands[seat]
        if not left:
            return turn(hands, following)

        def filled(box, gained):
            rest = tuple(other for other in left if other != box)
            hand = rest, upper + gained * ("face" in boxes[box]), total + gained
            return turn((*hands[:seat], hand, *hands[seat + 1 :]), following)

        @cache
        def held(kept, rolls):
            return sum(
                chance * rolled(tuple(sorted(kept + thrown)), rolls - 1)
                for thrown, chance in throws(data["dice"] - len(kept))
            )

        @cache
        def rolled(dice, rolls):
            options = [filled(box, points(box, dice)) for box in left]
            if rolls:
                options += [held(k, rolls) for n in range(len(dice)) for k in combinations(dice, n)]
            return min(options) if seat else max(options)

        return held((), data["rolls"])

    return turn


def fresh(data):
    return tuple(range(len(data["boxes"]))), 0, 0
