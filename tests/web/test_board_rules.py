"""A room's rules follow its board, but for those that the host has set."""

import pytest

from rollick import catalog
from rollick.games.monopoly.boards import board_from_data, render_board

RULES = {"cash": 2500, "salary": 300, "parking_pot": True}


def board(**rules):
    return catalog.board_data("monopoly", None) | {"rules": rules}


def upload(host, **rules):
    content = render_board(board_from_data(board(**rules)), "toml")
    assert host.request("board?filename=a.toml", "PUT", content=content).status_code == 200


def shown(served, host):
    rules = served.join(host.id).room["rules"]
    return tuple(rules[key] for key in RULES)


def test_a_boards_rules_come_and_go_and_the_hosts_stay(served):
    host = served.lobby("monopoly")
    host.do("configure", rules={"Salary": 200})
    upload(host, **RULES)
    assert shown(served, host) == (2500, 200, True)
    host.do("configure", rules={"cash": 900})
    served.restart()
    host = served.join(host.id, host.welcome["token"])
    upload(host, cash=1, salary=1)
    assert shown(served, host) == (900, 200, False)
    upload(host, **RULES)
    host.request("board", "DELETE")
    assert shown(served, host) == (900, 200, False)


@pytest.mark.parametrize("every_rule", [False, True])
def test_a_room_made_with_a_board_takes_its_rules(served, every_rule):
    settled = catalog.make_setup("monopoly", board=board(**RULES)).rules if every_rule else {}
    host = served.lobby("monopoly", board=board(**RULES), rules=settled | {"salary": 50})
    assert shown(served, host) == (2500, 50, True)
    host.request("board", "DELETE")
    assert shown(served, host) == (1500, 50, False)


def test_a_room_chooses_a_bundled_board_by_name(served):
    games = {game["name"]: game for game in served.http.get("/api/games").json()["games"]}
    assert games["monopoly"]["boards"] == [{"name": "london", "title": "London"}]
    assert served.lobby("monopoly", board="london").welcome["scene"]["name"] == "London"
    host = served.lobby("monopoly")
    assert served.join(host.id).request("board?bundled=london", "PUT").status_code == 403
    assert "Did you mean" in host.request("board?bundled=lundon", "PUT").json()["reason"]
    host.request("board?bundled=london", "PUT")
    assert served.join(host.id).welcome["scene"]["cells"][39]["name"] == "Mayfair"
    refused = served.http.post("/api/rooms", json={"game": "hku-monopoly", "board": "london"})
    assert refused.status_code == 400
