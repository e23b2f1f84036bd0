import pytest
from hypothesis import given
from hypothesis import strategies as st

import rollick
from rollick import catalog
from rollick.core.text import printable


@pytest.mark.parametrize(
    ("players", "reason"),
    [
        (["Ann"], "2 to 8 players, not 1"),
        (["Ann", "B"], "2 to 20 characters"),
        (["Ann", "B" * 21], "2 to 20 characters"),
        (["Ann", " Ann "], "taken"),
        (["Zoé", "Zoe\u0301"], "taken"),
        (["Ann", "Bo\x1b[2J"], "control characters"),
        (["Ann", "Bo\u202e"], "control characters"),
        (["Ann", "\u200b\u200b"], "can be seen"),
        (["Ann", 7], "is a name"),
        ("Ann", "list of names"),
    ],
)
def test_bad_players(players, reason):
    with pytest.raises(rollick.BadInput, match=reason):
        rollick.new_game("monopoly", players)


def test_bots_get_names_that_nobody_else_has():
    game = rollick.new_game("monopoly", ["bot:steady", "Steady", "bot:steady", "陳大文"])
    assert game.setup.names == ("Steady 2", "Steady", "Steady 3", "陳大文")


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("cash", "$2,000", 2000),
        ("Cash", " ２０００ ", 2000),
        ("cash", 2000.0, 2000),
        ("no-rent-in-jail", "Yes", True),
        ("auctions", "0", False),
        ("rounds", "none", None),
    ],
)
def test_rules_read_as_people_type_them(key, typed, value):
    rules = rollick.new_game("monopoly", rules={key: typed}).setup.rules
    assert repr(rules[key.lower().replace("-", "_")]) == repr(value)


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"csh": 1}, "Did you mean 'cash'"),
        ({"cash": 0}, "from 1 to 1,000,000,000"),
        ({"cash": True}, "whole number"),
        ({"cash": "1.500"}, "whole number"),
        ({"cash": 10**5000}, "whole number"),
        ({"rounds": 100_001}, "100,000"),
        ({"trading": "maybe"}, "true or false"),
    ],
)
def test_bad_rules(rules, reason):
    with pytest.raises(rollick.BadInput, match=reason):
        rollick.new_game("monopoly", rules=rules)


def test_an_unknown_game_or_bot_gets_a_suggestion():
    with pytest.raises(rollick.BadInput, match="Did you mean 'yahtzee'"):
        rollick.new_game("yatzee")
    with pytest.raises(rollick.BadInput, match="Did you mean 'steady'"):
        rollick.new_bot("monopoly", "stedy")


LEAVES = st.none() | st.booleans() | st.integers(-2, 60) | st.integers() | st.floats() | st.text()


def mutated(data, value):
    """`value` with some of its parts dropped, or replaced by anything."""
    if data.draw(st.integers(0, 25)) == 25:
        return data.draw(LEAVES | st.lists(LEAVES, max_size=3))
    if isinstance(value, dict):
        kept = [key for key in value if data.draw(st.integers(0, 5)) < 5]
        return {key: mutated(data, value[key]) for key in kept}
    return [mutated(data, item) for item in value] if isinstance(value, list) else value


@pytest.mark.sample(name=["opoly", "hku-monopoly", "yahtzee"])
@pytest.mark.parametrize("name", catalog.GAMES)
@given(data=st.data())
def test_any_position_or_rule_gives_a_playable_game_or_a_clear_refusal(name, data):
    played = rollick.new_game(name, seed=1)
    for _ in range(8):
        played.play(played.moves()[-1])
    rules = {key: mutated(data, value) for key, value in played.setup.rules.items()}
    try:
        game = rollick.new_game(name, rules=rules, position=mutated(data, played.view()), seed=1)
    except rollick.BadInput as refusal:
        assert printable(str(refusal)) == str(refusal)  # noqa: PT017
    else:
        assert game.play(game.moves()[0])


@pytest.mark.parametrize("name", catalog.GAMES)
def test_the_empty_position_is_the_start(name):
    position = {"to_move": 0, "players": [], "deeds": {}}
    assert rollick.new_game(name, position=position).view() == rollick.new_game(name).view()
