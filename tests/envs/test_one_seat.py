"""The Gymnasium environment."""

import pickle

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from auztralia import Game, IllegalMove, InputError, make_bot
from auztralia.envs import gymnasium_env
from support.arenas import masked, other_packs


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "opponents", [[], ["normal"], ["random", "easy"], ["easy", "random", "random"]]
)
def test_gymnasiums_own_checks(opponents):
    check_env(gymnasium_env(opponents))


def test_gymnasiums_checks_on_another_pack_and_seat():
    check_env(gymnasium_env(["easy", "random"], seat=2, **other_packs()[0]))


def play_out(env, seed, seat=0):
    bot, rewards, over = make_bot("random", seed), [], False
    _, info = env.reset(seed=seed)
    while not over:
        assert env.game.to_move == seat
        assert list(info) == ["action_mask"]
        assert masked(env, info["action_mask"]) == sorted(env.game.legal_moves())
        assert (env.action_masks() == info["action_mask"]).all()
        _, reward, over, truncated, info = env.step(env.moves.index(bot.choose(env.game)))
        assert not truncated
        rewards.append(reward)
    return rewards, info


@pytest.mark.parametrize("seat", [0, 1, 2])
def test_the_seat_is_paid_once_whoever_ends_the_game(seat):
    env, fallen = gymnasium_env(["random", "random"], seat=seat, reward="margin"), set()
    for seed in range(24):
        rewards, info = play_out(env, seed, seat)
        result = env.game.result()
        assert not info.pop("action_mask").any()
        assert info == {key: getattr(result, key) for key in ("scores", "old_ones", "winners")}
        own = result.scores.pop(seat)
        assert rewards == [0] * (len(rewards) - 1) + [own - max(result.old_ones, *result.scores)]
        fallen.add(env.game.view(None)["fallen"])
    assert fallen >= {0, 1, 2}


def test_the_default_is_one_normal_opponent_and_a_seed_deals_as_in_a_game():
    assert gymnasium_env().spec.kwargs["opponents"] == ["normal"]
    env = gymnasium_env([], board="western", variants=["insane"])
    env.reset(seed=7)
    assert env.game.position() == Game(1, 7, "western", ["insane"]).position()


def test_an_illegal_action_becomes_a_legal_one_and_says_why():
    env = gymnasium_env([])
    env.reset(seed=1)
    illegal = env.moves.index("to p4")
    with pytest.raises(IllegalMove) as refusal:
        env.game.play("to p4")
    _, _, over, _, info = env.step(illegal)
    assert info["illegal"] == str(refusal.value)
    assert env.game.view(0)["players"][0]["port"] is not None
    with pytest.raises(IllegalMove, match="not a move"):
        env.step(len(env.moves))
    while not over:
        _, _, over, _, _ = env.step(illegal)
    with pytest.raises(IllegalMove, match="over"):
        env.step(illegal)


def test_a_callers_own_bot_is_handed_samples():
    class Spy:
        decisions = 0

        def choose(self, game):
            self.decisions += 1
            assert game.view(1) == env.game.view(1)
            assert game.position()["generator"] != env.game.position()["generator"]
            assert game.position()["personality_deck"] != env.game.position()["personality_deck"]
            assert "seed:" not in game.record()
            return game.legal_moves()[-1]

    spy = Spy()
    env = gymnasium_env([spy])
    play_out(env, 2)
    assert spy.decisions > 10


@pytest.mark.parametrize("name", ["easy", "normal"])
def test_a_built_in_opponent_plays_as_it_would_on_samples(name):
    env = gymnasium_env([name])
    play_out(env, 4)
    bot, game = env._bots[1], Game(2, 4)
    for move in env.game._match.moves():
        if game.to_move == 1:
            assert bot.choose(game.sample(1, 0)) == move
        game.play(move)


def test_it_works_in_a_vector_and_survives_pickling():
    envs = gymnasium.vector.SyncVectorEnv([lambda: gymnasium_env(["random"])] * 2)
    _, info = envs.reset(seed=0)
    ended = 0
    while ended < 4:
        _, _, over, _, info = envs.step(info["action_mask"].argmax(axis=1))
        assert "illegal" not in info
        ended += over.sum()
    env = envs.envs[0]
    assert play_out(pickle.loads(pickle.dumps(env)), 5)[0] == play_out(env, 5)[0]


def test_in_uncharted_country_every_episode_is_on_one_map():
    env = gymnasium_env([], board="uncharted", edition=3)
    check_env(env)
    positions = []
    for seed in (1, 2):
        env.reset(seed=seed)
        positions.append(env.game.position())
    assert positions[0]["map"] == positions[1]["map"]
    assert positions[0]["resources"] != positions[1]["resources"]
    assert Game.from_record(env.game.record()).position() == positions[1]


def test_a_board_must_have_room_for_the_opponents():
    with pytest.raises(InputError, match="room for 2"):
        gymnasium_env(["easy", "easy"], board="tasmania", edition=3)
