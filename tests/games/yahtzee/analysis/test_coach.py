import rollick
from rollick.coaching.hints import hints
from rollick.games.yahtzee.rules.scoring import BOXES


def test_yahtzee_names_the_best_move_its_aim_and_the_runners_up():
    position = {"players": [{"boxes": {box: 5 * (box == "chance") for box in BOXES}}]}
    del position["players"][0]["boxes"]["large_straight"]
    game = rollick.new_game("yahtzee", position={**position, "dice": [2, 3, 4, 5, 5], "rerolls": 1})
    best, others, outlook = hints(game)
    assert best == "Best: keep 2 3 4 5. It aims at Large Straight (33%)."
    assert others.count("gives up 8.89") == 3  # 40 points, 1 time in 3 against 1 in 9
    assert outlook.endswith("averages 18.3.")


def test_the_duel_counts_only_combinations_still_to_score():
    game = rollick.new_game(
        "yahtzee-duel", position={"players": [{"rolls": [[2, 2, 3, 3, 3]]}] * 2}
    )
    assert "5.1%" in hints(game)[0]  # 150 + 240 + 6 of 7,776
