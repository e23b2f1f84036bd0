"""Learn Yahtzee from scratch with NumPy alone, then play `random` on games it has never seen.

python examples/learn.py [--steps N]
"""

import argparse

import numpy as np

import rollick
from rollick.envs import gymnasium_env

GAMES_A_LESSON = 8
DISCOUNT = 0.7
LEARNING_RATE = 0.03


def chances(weights, seen):
    """The policy: a softmax over the legal actions, linear in the observation."""
    scores = np.where(seen["action_mask"], seen["observation"] @ weights, -np.inf)
    odds = np.exp(scores - scores.max())
    return odds / odds.sum()


def play(env, weights, rng):
    """One game. For each step: what was seen, the policy's gradient, and the reward that came."""
    seen, _ = env.reset(seed=int(rng.integers(2**31)))
    observations, slopes, rewards, ended = [], [], [], False
    while not ended:
        policy = chances(weights, seen)
        action = rng.choice(len(policy), p=policy)
        observations.append(seen["observation"])
        slopes.append((np.arange(len(policy)) == action) - policy)
        seen, reward, terminated, truncated, _ = env.step(action)
        rewards.append(reward)
        ended = terminated or truncated
    for step in reversed(range(len(rewards) - 1)):
        rewards[step] += DISCOUNT * rewards[step + 1]
    return list(zip(observations, slopes, rewards, strict=True))


def train(env, steps, rng):
    """REINFORCE, with a linear baseline and RMSprop."""
    weights = np.zeros((env.encoding.size, env.action_space.n))
    spread = np.zeros_like(weights)
    while steps > 0:
        lesson = [step for _ in range(GAMES_A_LESSON) for step in play(env, weights, rng)]
        seen, slopes, returns = map(np.array, zip(*lesson, strict=True))
        ridge = seen.T @ seen + 10 * np.eye(len(weights))
        expected = seen @ np.linalg.solve(ridge, seen.T @ returns)
        gradient = seen.T @ (slopes * (returns - expected)[:, None])
        spread = 0.9 * spread + 0.1 * gradient**2
        weights += LEARNING_RATE * gradient / (np.sqrt(spread) + 1e-8)
        steps -= len(lesson)
    return weights


def as_bot(encoding, weights):
    class Learner:
        def __init__(self, rng):
            self.rng = rng

        def choose(self, state):
            policy = chances(weights, encoding.observe(state, state.to_move))
            return encoding.move(state, self.rng.choices(range(len(policy)), policy)[0])

    return Learner


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=100_000)
    options = parser.parse_args()
    env = gymnasium_env("yahtzee", opponents=["bot:random"], reward="score")
    for stage, steps in ("Before", 0), ("After", options.steps):
        bot = as_bot(env.encoding, train(env, steps, np.random.default_rng(0)))
        player = rollick.simulate("yahtzee", [bot, "bot:random"], games=200, seed=1).players[0]
        low, high = player.ci95
        print(f"{stage} training, it wins {player.win_rate:.0%} ({low:.0%} to {high:.0%}).")


if __name__ == "__main__":
    main()
