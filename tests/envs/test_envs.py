import copy
import hashlib
import subprocess
import sys
from random import Random

import numpy as np
import pytest

gymnasium = pytest.importorskip("gymnasium")
pytest.importorskip("pettingzoo")

from gymnasium.utils.env_checker import check_env  # noqa: E402
from pettingzoo.test import api_test, seed_test  # noqa: E402

import rollick  # noqa: E402
from rollick.envs import gymnasium_env, pettingzoo_env  # noqa: E402

GAMES = ["monopoly", "hku-monopoly", "yahtzee"]
DEEDS = {"1": {"owner": 0}, "6": {"owner": 0}, "3": {"owner": 1}, "8": {"owner": 1}}


def any_legal(seen, generator):
    return generator.choice(np.flatnonzero(seen["action_mask"]))


def play_table(env, seed):
    """Each agent's total reward, and how it left, in the order of leaving."""
    generator, totals, ends = Random(seed), dict.fromkeys(env.possible_agents, 0), {}
    env.reset(seed=seed)
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        assert seen in env.observation_space(agent)
        totals[agent] += reward
        if terminated or truncated:
            ends[agent] = terminated, truncated
        env.step(None if agent in ends else any_legal(seen, generator))
    return totals, ends


def play_seat(env, seed):
    generator, total = Random(seed), 0
    seen, _ = env.reset(seed=seed)
    while True:
        seen, reward, terminated, truncated, info = env.step(any_legal(seen, generator))
        assert "illegal" not in info
        total += reward
        if terminated or truncated:
            return total, terminated, truncated


def offered(env):
    mask = env.observe(env.agent_selection)["action_mask"]
    state, encoding = env.game.state, env.encoding
    return {encoding.actions[n]: str(encoding.move(state, n)) for n in np.flatnonzero(mask)}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", GAMES)
def test_the_libraries_own_checks_pass_without_a_warning(game):
    api_test(pettingzoo_env(game, players=3), num_cycles=200)
    seed_test(lambda: pettingzoo_env(game), num_cycles=100)
    check_env(gymnasium_env(game))
    check_env(gymnasium.make(f"rollick/{game}-v1", render_mode="ansi").unwrapped)


@pytest.mark.parametrize(
    ("game", "layout"),
    [("monopoly", "9ede7578"), ("hku-monopoly", "680a738c"), ("yahtzee", "1c6374c9")],
)
def test_a_change_to_the_actions_or_features_needs_a_new_version(game, layout):
    encoding = pettingzoo_env(game).encoding
    digest = hashlib.sha256(repr((encoding.actions, encoding.features)).encode()).hexdigest()
    assert (encoding.version, digest[:8]) == (1, layout)


@pytest.mark.parametrize("game", GAMES)
def test_the_mask_is_exactly_the_legal_actions_and_misses_no_move(game):
    env, generator = pettingzoo_env(game, players=3), Random(1)
    env.reset(seed=1)
    for step in range(400):
        seen, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            break
        assert set(map(str, env.game.moves())) <= set(offered(env).values())
        for action in np.flatnonzero(seen["action_mask"] == 0) if step % 5 == 0 else ():
            with pytest.raises(rollick.IllegalMove):
                env.step(action)
        others = [agent for agent in env.agents if agent != env.agent_selection]
        assert not any(env.observe(agent)["action_mask"].any() for agent in others)
        env.step(any_legal(seen, generator))
    assert step > 50


def test_trade_templates():
    env = pettingzoo_env("monopoly", position={"deeds": DEEDS})
    env.reset(seed=1)
    moves = offered(env)
    assert moves["offer: buy 3 at 150%"] == "offer 1 give $90 get 3"
    assert moves["offer: sell 6 at 200%"] == "offer 1 give 6 get $200"
    assert moves["offer: swap 3"] == "offer 1 give 6 get 3"
    assert "offer: buy 39 at 100%" not in moves


def test_the_bid_ladder():
    env = pettingzoo_env("monopoly", rules={"cash": 150})
    env.reset(seed=1)
    env.game.decide("roll")
    env.game.resolve((1, 2))
    env.game.play("decline")
    env.game.play("bid 20")
    env.agent_selection = env.possible_agents[env.game.to_move]
    amounts = {"least": 21, "+10%": 26, "50%": 30, "75%": 45, "100%": 60, "125%": 75}
    amounts |= {"150%": 90, "200%": 120, "all": 150}
    assert offered(env) == {"pass": "pass"} | {f"bid {r}": f"bid {n}" for r, n in amounts.items()}


def test_an_agent_sees_itself_first():
    env = pettingzoo_env("monopoly", position={"players": [{"cash": 1}, {"cash": 900}]})
    env.reset(seed=1)
    first, second = (
        env.observe(a)["observation"][env.encoding.features["cash"]] for a in env.agents
    )
    assert list(first) == list(second[::-1])
    assert first[0] < first[1]


def test_a_cut_is_a_truncation_and_nobodys_win():
    totals, ends = play_table(pettingzoo_env("monopoly", max_rounds=2), 1)
    assert (set(totals.values()), set(ends.values())) == ({0}, {(False, True)})
    assert play_seat(gymnasium_env("monopoly", max_rounds=2), 1) == (0, False, True)


def test_a_limit_in_the_rules_is_a_termination_with_a_winner():
    env = pettingzoo_env("monopoly", rules={"rounds": 2})
    totals, ends = play_table(env, 1)
    assert set(ends.values()) == {(True, False)}
    assert sum(totals.values()) == totals[f"player_{env.game.winners[0]}"] == 1


def test_a_bankrupt_agent_leaves_while_the_rest_play_on(tmp_path):
    env = pettingzoo_env("monopoly", players=4, rules={"cash": 100, "salary": 0})
    totals, ends = play_table(env, 2)
    assert list(ends.values()) == [(True, False)] * 4
    assert sorted(totals.values()) == [0, 0, 0, 1]
    env.game.save(tmp_path / "episode.jsonl")
    assert rollick.load_game(tmp_path / "episode.jsonl").view() == env.game.view()


def test_rewards_by_score_add_up_to_the_score():
    env = gymnasium_env("yahtzee", opponents=[])
    assert play_seat(env, 1) == (env.game.state.score(0), True, False)
    table = pettingzoo_env("yahtzee", reward="score")
    assert list(play_table(table, 1)[0].values()) == [table.game.state.score(n) for n in (0, 1)]


def test_the_agents_seat_is_drawn_unless_it_is_given():
    for seat, seats in (None, {0, 1, 2}), (2, {2}):
        env = gymnasium_env("yahtzee", opponents=["bot:steady", "bot:random"], seat=seat)
        assert {env.reset(seed=seed)[1]["seat"] for seed in range(20)} == seats
        assert env.game.to_move == env.seat


def test_a_masked_action_changes_nothing_and_cannot_go_on_for_ever():
    env = gymnasium_env("yahtzee")
    env.reset(seed=1)
    before = env.game.view()
    steps = [env.step(44) for _ in range(1000)]
    assert env.game.view() == before
    assert "A turn starts with a roll" in steps[0][4]["illegal"]
    assert [step[3] for step in steps] == [False] * 999 + [True]
    assert list(np.flatnonzero(env.action_masks())) == [0]


def test_rendering_tells_what_happened():
    env = pettingzoo_env("yahtzee", render_mode="ansi")
    env.reset(seed=1)
    env.step(0)
    assert env.render().startswith("player_0 roll")


@pytest.mark.parametrize("action", [-1, 45, 0.0, None, "roll", [0, 0]])
def test_what_is_no_action_is_refused(action):
    env = gymnasium_env("yahtzee")
    env.reset(seed=1)
    with pytest.raises(rollick.IllegalMove, match="from 0 to 44"):
        env.step(action)


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("opoly", {}, "no decisions to learn"),
        ("chess", {}, "no game"),
        ("yahtzee", {"reward": "fun"}, "win or score"),
        ("hku-monopoly", {"opponents": ["bot:steady"] * 4}, "2 to 4 players"),
        ("yahtzee", {"opponents": 3}, "opponents is a list"),
        ("yahtzee", {"seat": 2}, "from 0 to 1"),
    ],
)
def test_bad_options_are_refused(game, options, message):
    with pytest.raises(rollick.BadInput, match=message):
        gymnasium_env(game, **options)


def test_a_missing_extra_is_named():
    code = "import sys; sys.modules['pettingzoo'] = None; import rollick.envs"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "rl extra" in done.stderr


@pytest.mark.parametrize("game", GAMES)
def test_a_deep_copy_goes_on_as_the_original_does(game):
    env, generator = gymnasium_env(game), Random(1)
    seen, _ = env.reset(seed=1)
    twin = copy.deepcopy(env)
    for _ in range(20):
        action = any_legal(seen, generator)
        seen, *_ = env.step(action)
        twin.step(action)
    assert twin.game.history == env.game.history


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("options", [{}, {"max_episode_steps": 9}])
def test_a_made_environment_has_its_game_and_its_mask(game, options):
    env = gymnasium.make(f"rollick/{game}-v1", **options)
    seen, info = env.reset(seed=1)
    assert env.game.to_move == env.seat == info["seat"]
    assert list(env.action_masks()) == list(seen["action_mask"])
    assert len(env.encoding.actions) == env.action_space.n
    assert gymnasium.make(env.spec).observation_space == gymnasium_env(game).observation_space


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", GAMES)
def test_the_picture_follows_the_game_to_its_end(game):
    env = gymnasium.make(f"rollick/{game}-v1", render_mode="rgb_array", max_rounds=20)
    env.reset(seed=1)
    first = env.render()
    play_seat(env, 1)
    last = env.render()
    assert (first.shape, first.dtype) == (last.shape, last.dtype) == ((384, 384, 3), np.uint8)
    assert (first != last).any()


def test_the_short_game_is_dealt_afresh_in_the_same_spaces():
    usual, env = pettingzoo_env("monopoly"), pettingzoo_env("monopoly", rules={"short_game": True})
    assert env.action_space("player_0") == usual.action_space("player_0")
    assert env.observation_space("player_0") == usual.observation_space("player_0")
    deals = []
    for seed in (1, 2):
        env.reset(seed=seed)
        deals.append(env.unwrapped.game.view()["deeds"])
    assert [len(deal) for deal in deals] == [6, 6]
    assert deals[0] != deals[1]
    assert sum(play_table(env, 1)[0].values()) == 1
