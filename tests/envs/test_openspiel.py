"""The OpenSpiel game: its chance is the engine's, and a resampled history keeps no secret."""

import json
import pickle
import random
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import auztralia.envs.openspiel  # noqa: F401
from auztralia import Game, IllegalMove, InputError
from auztralia.content import toml
from auztralia.rules import chance, setup
from support.arenas import SMALL_ISLAND, env_at, other_packs
from support.playouts import choose
from support.scene import PACK, PACK_DATA, PACK_FILE


def load(**parameters):
    return pyspiel.load_game("python_auztralia", {"pack": str(PACK_FILE)} | parameters)


def offered(state):
    return {state.action_to_string(action): action for action in state.legal_actions()}


def roll(state, luck):
    while state.is_chance_node():
        state.apply_action(luck.choices(*zip(*state.chance_outcomes(), strict=True))[0])
    return state


def spelt(state):
    return [state.action_to_string(step.player, step.action) for step in state.full_history()]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("games", [1, pytest.param(5, marks=pytest.mark.slow)])
def test_openspiels_own_checks(players, games):
    game = pyspiel.load_game(f"python_auztralia(players={players})")
    pyspiel.random_sim_test(game, num_sims=games, serialize=True, verbose=False)


@pytest.mark.parametrize(
    "parameters",
    [
        {"board": "western", "variants": "coop+insane", "reward": "margin"},
        {"players": 1, "board": "island", "objective": "apple-isle", "pack": str(SMALL_ISLAND)},
        *({"players": 1, "objective": name, "reward": "score"} for name in PACK_DATA["objectives"]),
    ],
)
def test_openspiels_checks_with_other_parameters(parameters):
    pyspiel.random_sim_test(load(**parameters), num_sims=1, serialize=True, verbose=False)


@pytest.mark.slow
def test_openspiels_checks_on_random_packs(tmp_path):
    for options in other_packs():
        (path := tmp_path / "pack.toml").write_text(toml.write(options["pack"].data), "utf-8")
        game = load(**options | {"pack": str(path), "reward": "margin"})
        pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)


def outcomes_in(events, looked_at):
    """The chance outcomes that a stretch of a true game amounts to."""
    for event in events:
        if event["type"] in ("revealed", "summoned"):
            yield f"tile {event['kind']}"
        elif event["type"] in ("combat_card", "march_card"):
            yield f"card {event['card']}"
        elif event["type"] == "revelation":
            yield f"revelation {event['card']}"
        elif event["type"] == "dealt":
            yield from (f"deal {card}" for card in event["cards"][::-1] if card not in looked_at)
        elif event["type"] == "drew":
            yield from (f"draw {card}" for card in event["cards"] if card not in looked_at)
            looked_at.update(event["cards"])


@pytest.mark.parametrize("seed", range(8))
def test_given_a_true_games_draws_it_plays_that_game(seed):
    players, luck, looked_at = seed % 4 + 1, random.Random(seed), set()
    game, state = Game(players, seed, pack=PACK), load(players=players).new_initial_state()
    env = env_at(game)
    table = setup.empty_table(game._match.state.kit, players, chance.key_for(str(seed)))
    for number in chance.shuffled(table, list(range(1, 21))):
        if (action := offered(state).get(f"survey {number}")) is not None:
            state.apply_action(action)
    happened = [f"deal {card}" for card in game.view(None)["display"][::-1]]
    while True:
        if game.over:
            tiles = game.view(None)["old_ones"]
            happened += [f"tile {tile['kind']}" for tile in tiles if not tile["face_up"]]
        for outcome in happened:
            state.apply_action(offered(state)[outcome])
        assert sorted(offered(state)) == sorted(game.legal_moves())
        for seat in range(players):
            assert json.loads(state.observation_string(seat)).items() >= game.view(seat).items()
        assert state.observation_tensor(0) == env.observe("player_0")["observation"].tolist()
        if game.over:
            break
        move = choose(game, luck)
        assert offered(state)[move] == env.moves.index(move)
        state.apply_action(offered(state)[move])
        happened = list(outcomes_in(game._match.step(move).events, looked_at))
    winners = game.result().winners
    assert state.returns() == [1 if seat in winners else -1 for seat in range(players)]


def test_the_first_tile_and_revelation_have_the_odds_of_the_box():
    state, first = roll(load(players=1).new_initial_state(), random.Random(0)), {}
    while not {"tile", "revelation"} <= first.keys():
        if state.is_chance_node():
            odds = {state.action_to_string(a): p for a, p in state.chance_outcomes()}
            first.setdefault(next(iter(odds)).split()[0], odds)
        state.apply_action(offered(state).get("retrieve", state.legal_actions()[0]))
    mixes = [
        {f"tile {kind}": count / sum(pile.values()) for kind, count in pile.items()}
        for pile in PACK_DATA["piles"].values()
    ]
    assert first["tile"] in mixes
    cards = [name for name, card in PACK_DATA["revelations"].items() if card["level"] == 1]
    assert first["revelation"] == {f"revelation {name}": 1 / len(cards) for name in cards}


def recruiting(seed, players):
    """Each decision of a game with many blind recruits."""
    state, luck = load(players=players).new_initial_state(), random.Random(seed)
    for _ in range(70):
        moves = offered(roll(state, luck))
        if not moves:
            break
        yield state
        eager = "recruit draw" in moves and luck.random() < 0.8
        state.apply_action(moves["recruit draw" if eager else luck.choice([*moves])])


@pytest.mark.parametrize("seed", range(6))
def test_a_resampled_state_looks_the_same_and_depends_only_on_what_was_seen(seed):
    changed, players = 0, seed % 3 + 2
    for number, state in enumerate(recruiting(seed, players)):
        seat = number % players
        other = state.resample_from_infostate(seat, random.Random(number).random)
        assert other.information_state_string(seat) == state.information_state_string(seat)
        assert other.observation_string(seat) == state.observation_string(seat)
        assert other.observation_tensor(seat) == state.observation_tensor(seat)
        changed += other.history() != state.history()
        ours, theirs = (
            each.resample_from_infostate(seat, random.Random(-1).random) for each in (state, other)
        )
        assert ours.history() == theirs.history()
    assert changed > 10


def test_a_blind_recruit_is_its_seats_secret_and_is_resampled_evenly():
    state = next(each for each in recruiting(0, 2) if "done" in offered(each))
    drawer, luck = state.current_player(), random.Random(0)
    cards = [line.split()[1] for line in spelt(state)[-3:]]
    assert spelt(state)[-4] == "recruit draw"
    assert all(card in state.information_state_string(drawer) for card in cards)
    for told in (state.information_state_string(1 - drawer), str(state)):
        assert not any(card in told.lower().replace(" ", "-") for card in cards)
    assert state.resample_from_infostate(drawer, luck.random).history() == state.history()
    kept = Counter(
        spelt(state.resample_from_infostate(1 - drawer, luck.random))[-1] for _ in range(300)
    )
    assert len(kept) == len(PACK_DATA["personalities"]) - 5
    assert max(kept.values()) < 22


def test_clones_and_pickles_are_independent_and_illegal_actions_change_nothing():
    game = load(players=3)
    with pytest.raises(InputError, match="chance node"):
        game.new_initial_state().resample_from_infostate(0, random.random)
    with pytest.raises(IllegalMove):
        game.new_initial_state().apply_action(game.max_chance_outcomes() - 1)
    *_, state = recruiting(1, 3)
    before = roll(state, random.Random(0)).serialize(), state.information_state_string(0)
    for twin in (state.clone(), pickle.loads(pickle.dumps(state))):
        assert (twin.history(), twin.information_state_string(0)) == (state.history(), before[1])
        twin.apply_action(twin.legal_actions()[0])
    with pytest.raises(IllegalMove):
        state.apply_action(min({*range(50)} - {*state.legal_actions()}))
    assert (state.serialize(), state.information_state_string(0)) == before
    assert pickle.loads(pickle.dumps(game)).new_initial_state().num_players() == 3


@pytest.mark.parametrize("name", ["mine, v2.toml", "a=b%20.toml", "1) a.toml", "12", "True"])
def test_a_state_is_unpickled_whatever_its_pack_is_called(tmp_path, monkeypatch, name):
    (tmp_path / name).write_bytes(PACK_FILE.read_bytes())
    monkeypatch.chdir(tmp_path)
    game = pickle.loads(pickle.dumps(load(pack=name)))
    state = roll(game.new_initial_state(), random.Random(0))
    assert str(pickle.loads(pickle.dumps(state))) == str(state)


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2])
def test_ismcts_plays_a_whole_game(players):
    game, luck = load(players=players, reward="margin"), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, luck), 20, 6, random_state=luck)
    state, decisions = game.new_initial_state(), 0
    while not roll(state, random.Random(decisions)).is_terminal():
        state.apply_action_with_legality_check(bot.step(state))
        decisions += 1
    assert decisions > 20 * players
    assert all(game.min_utility() <= each <= game.max_utility() for each in state.returns())
