"""The PettingZoo environment, and the rewards."""

import pickle
import random
from collections import Counter
from copy import deepcopy

import pytest
from pettingzoo.test import api_test, seed_test

from auztralia import Game, IllegalMove, make_bot
from auztralia.envs import pettingzoo_env
from support.arenas import env_at, other_packs
from support.scene import scene

pytestmark = [pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("reward", ["win", "score"])
def test_pettingzoos_own_checks(players, reward):
    api_test(pettingzoo_env(players=players, reward=reward), num_cycles=1000)
    seed_test(lambda: pettingzoo_env(players=players, reward=reward))


def test_pettingzoos_checks_on_other_boards_and_packs():
    api_test(pettingzoo_env(board="western", variants=["coop"], reward="margin"))
    api_test(pettingzoo_env(**other_packs()[0]))


def collect(env, bot="random"):
    """Plays to the end. Returns each reward that an agent was handed, and how often it was done."""
    bot, rewards, endings = make_bot(bot, 0), {agent: [] for agent in env.agents}, Counter()
    for agent in env.agent_iter():
        _, reward, terminated, truncated, info = env.last()
        assert not truncated
        assert bool(info) == terminated
        rewards[agent] += [reward] if reward or terminated else []
        endings[agent] += terminated
        env.step(None if terminated else env.moves.index(bot.choose(env.game)))
    assert endings == dict.fromkeys(env.possible_agents, 1)
    return list(rewards.values())


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_each_agent_gets_its_final_reward_once_whether_time_runs_out_or_a_port_falls(players):
    endings = set()
    for seed in range(8):
        env = pettingzoo_env(players=players)
        env.reset(seed=seed)
        rewards = collect(env, ("random", "easy")[seed % 2])
        winners = env.game.result().winners
        assert rewards == [[1 if seat in winners else -1] for seat in range(players)]
        endings.add(env.game.view(None)["fallen"] is None)
    assert endings == {True, False}


@pytest.mark.parametrize(
    ("variants", "reward", "expected"),
    [
        ("", "win", [-1, 1, -1]),
        ("", "margin", [-6, 6, -9]),
        ("", "score", [4, 10, 1]),
        ("coop", "win", [-1, -1, -1]),
        ("coop", "margin", [-2, -2, -2]),
    ],
)
def test_the_rewards_when_a_port_falls(variants, reward, expected):
    game = scene(
        variants=variants,
        vp_tokens=4,
        space=22,
        others=[{"vp_tokens": 10, "space": 40}, {"vp_tokens": 1, "space": 40}],
        old_ones={"E7": "mi-go"},
        draws=[{"moves": ["mi-go"]}],
    )
    env = env_at(game, reward=reward)
    assert [sum(each) for each in collect(env)] == expected
    assert game.view(None)["fallen"] == 0


def test_the_score_is_paid_as_it_changes_and_adds_up():
    env = pettingzoo_env(players=2, reward="score")
    env.reset(seed=1)
    rewards = collect(env, "easy")
    assert [sum(each) for each in rewards] == env.game.result().scores
    assert all(len(each) > 5 for each in rewards)


def test_a_seed_deals_what_it_deals_a_game_and_fixes_the_games_that_follow():
    first, second = pettingzoo_env(), pettingzoo_env()
    for env in (first, second):
        env.reset(seed=7)
        assert env.game.position() == Game(2, 7).position()
        env.reset()
    assert first.game.position() == second.game.position() != Game(2, 7).position()


def test_an_illegal_action_says_why_and_changes_nothing():
    env = env_at(scene())
    before = env.game.position()
    for action in (env.moves.index("fight"), -1, len(env.moves), None, 1.5, "trade"):
        with pytest.raises(IllegalMove):
            env.step(action)
    assert env.game.position() == before


@pytest.mark.parametrize("clone", [deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_by_itself(clone):
    env, luck = pettingzoo_env(players=3, reward="margin"), random.Random(0)
    env.reset(seed=3)
    for _ in range(30):
        env.step(luck.choice(env.action_masks().nonzero()[0]))
    twin = clone(env)
    assert (twin.last()[0]["observation"] == env.last()[0]["observation"]).all()
    assert collect(twin) == collect(env)
