import pytest

import rollick
from rollick.games.monopoly.terminal.ring import ring
from tests.terminal.pictures import EIGHT, fitting

ROOMS = [(80, 15), (79, 17), (100, 21), (160, 38), (300, 70), (70, 12), (40, 10)]


@pytest.mark.parametrize("cells", [12, 13, 14, 15, 23, 39, 41, 44, 62, 119, 120])
def test_a_ring_of_any_size_fits_and_lines_up(tmp_path, cells):
    land = "".join(f"0 香港大學圖書館{n} {n * 99_999} 5\n" for n in range(1, cells))
    (tmp_path / "board.txt").write_text(f"1 Go -1 -1\n{land}", encoding="utf-8")
    game = rollick.new_game("hku-monopoly", EIGHT[:4], board=tmp_path / "board.txt", seed=1)
    game.play("roll")
    for room in ROOMS:
        assert "▶@A" in fitting(ring(game.state, *room), *room)


def test_eight_players_fit_the_classic_ring():
    game = rollick.new_game("monopoly", EIGHT, rules={"cash": 10**9})
    for room in ROOMS:
        assert "@5" in fitting(ring(game.state, *room), *room)


def test_the_ring_needs_no_colour():
    deeds = {"1": {"houses": 4}, "3": {"houses": 5}, "39": {"mortgaged": True}}
    position = {
        "players": [{"position": 11}],
        "deeds": {cell: deed | {"owner": 1} for cell, deed in deeds.items()},
    }
    game = rollick.new_game("monopoly", ["Ann", "Abe"], position=position)
    small = fitting(ring(game.state, 80, 15), 80, 15)
    for part in ("[B]⌂4", "[B]HTL", "Boardwalk     [B]mtg", "$140  @A", "@B Abe"):
        assert part in small
    assert "North Carolina Avenue" in fitting(ring(game.state, 160, 38), 160, 38)
