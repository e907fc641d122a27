"""An observation says what the seat's view says, and nothing more."""

import random
from collections import Counter

import numpy as np
import pytest

from auztralia import Game
from auztralia.envs import pettingzoo_env
from auztralia.envs.layout import STEPS
from auztralia.rules import flow
from auztralia.rules.effect import HANDLERS
from auztralia.rules.terms import CUBE_ACTIONS, FARM_KINDS, GOODS
from support.arenas import env_at, masked, other_packs, seated
from support.hidden import with_other_secrets
from support.playouts import PROMPTS, choose, moments, new_game
from support.scene import face_down, play, scene


def said(env, seat):
    """Each part of an observation as a table from names to numbers, without the zeros."""
    kit, seats = env.game._match.state.kit, env.max_num_agents
    rows = [(seat + row) % seats for row in range(seats)]
    units, kinds, cards, borders, deck, revelations = (
        [thing.name for thing in things]
        for things in (
            *(kit.units, kit.old_ones, kit.personalities),
            *(kit.board.borders, kit.old_one_cards, kit.revelations),
        )
    )
    hexes = kit.board.names
    axes = {
        "time": [[*rows, None]],
        "order": [[*rows, None]],
        "goods": [rows, GOODS],
        "cubes": [rows, CUBE_ACTIONS],
        "army": [rows, units],
        "step": [STEPS],
        "target": [hexes],
        "placed": [FARM_KINDS],
        "gift": [GOODS + cards],
        "deposits": [GOODS, hexes],
        "face_down": [[1, 2, 3], hexes],
        "face_up": [kinds, hexes],
        "tracks": [rows, borders],
        "farms": [rows, [*FARM_KINDS, "blighted"], hexes],
        "personalities": [rows, cards],
        "trophies": [rows, kinds],
        "old_one_discards": [deck],
        "previewed": [deck],
        "past_revelations": [revelations],
        "unseen_tiles": [[1, 2, 3], kinds],
        **dict.fromkeys(("supply", "force", "wounds"), (units,)),
        **dict.fromkeys(("to_move", "fallen", "borrowed"), (rows,)),
        **dict.fromkeys(("damage", "ports"), (rows, hexes)),
        **dict.fromkeys(("used", "drawn", "remembered", "display", "personality_deck"), (cards,)),
    }
    tables = {}
    for part, array in env.parts(env.observe(f"player_{seat}")["observation"]).items():
        tables[part] = {}
        for place in zip(*array.nonzero(), strict=True):
            names = zip(axes.get(part, [range(9)]), place, strict=True)
            key = tuple(axis[index] for axis, index in names)
            tables[part][key if len(key) > 1 else key[0]] = array[place]
    return tables


def seen(game, seat):
    """The same from the view, and from a sample for what counting tells."""
    view, guess = game.view(seat), game.sample(seat, 0).position()
    prompt, tiles = view["prompt"] or {"step": "over"}, view["old_ones"]
    players = list(enumerate(view["players"]))
    farms = [(s, at, farm) for s, player in players for at, farm in player["farms"].items()]
    asleep = [(tile["level"], tile["kind"]) for tile in guess["old_ones"] if not tile["face_up"]]
    damage = Counter()
    for tile in tiles:
        damage.update({(int(s), tile["hex"]): amount for s, amount in tile["damage"].items()})

    def each(key):
        return {(s, k): n for s, player in players for k, n in Counter(player[key]).items()}

    def places(cards):
        return {card: place for place, card in enumerate(cards or [], 1)}

    def given(*things):
        return [thing for thing in things if thing is not None]

    tables = {
        "time": {disc["seat"]: disc["space"] for disc in view["time"]},
        "order": {disc["seat"]: place for place, disc in enumerate(view["time"])},
        "goods": {(s, g): p.get(g, p["vp_tokens"]) for s, p in players for g in GOODS},
        "revelations": {0: view["revelations"]},
        "breached": {0: view["breached"]},
        "seat": [seat],
        "step": [prompt["step"]],
        "target": given(prompt.get("hex")),
        "gift": given(prompt.get("resource"), prompt.get("card")),
        "drawn": places(prompt.get("cards")),
        "display": places(view["display"]),
        "deposits": {(g, at): n for at, here in view["resources"].items() for g, n in here.items()}
        | {("vp", at): amount for at, amount in view["vp_tokens"].items()},
        "face_down": [(tile["level"], tile["hex"]) for tile in tiles if not tile["face_up"]],
        "face_up": [(tile["kind"], tile["hex"]) for tile in tiles if tile["face_up"]],
        "damage": damage,
        "unseen_tiles": asleep + [(int(n), k) for n, pile in guess["piles"].items() for k in pile],
        "ports": [(s, player["port"]) for s, player in players if player["port"]],
        "farms": [(s, farm["kind"], at) for s, at, farm in farms]
        + [(s, "blighted", at) for s, at, farm in farms if farm["blighted"]],
        "personality_deck": guess["personality_deck"],
        **{key: each(key) for key in ("cubes", "army", "tracks", "personalities", "trophies")},
        **{key: view[key] for key in ("supply", "old_one_discards", "past_revelations")},
        **{key: given(view[key]) for key in ("to_move", "fallen", "remembered")},
        **{key: prompt.get(key) for key in ("force", "wounds", "used", "placed", "borrowed")},
    }
    return {part: dict(+Counter(table)) for part, table in tables.items()}


def check(env, seat):
    found, prompt = said(env, seat), env.game.view(seat)["prompt"] or {}
    steps, combat = found.pop("steps"), found.pop("combat")
    # Only a pack that can preview a card has this part.
    previewed = prompt.get("previewed")
    assert found.pop("previewed", {}) == ({previewed: 1} if previewed else {})
    assert found == seen(env.game, seat)
    if prompt.get("step") != "give":
        assert steps.get(0) == prompt.get("left")
    for index, key in ((0, "sanity"), (1, "to_assign"), (2, "defence"), (4, "covered")):
        assert combat.get(index, 0) == prompt.get(key, 0)


def test_every_kind_of_prompt_has_a_place():
    assert {*STEPS} == {*flow.OFFERS, "over"}


@pytest.mark.parametrize("step", [*PROMPTS, "over"])
def test_each_part_says_what_the_view_says(step):
    for game in moments(step, 4):
        env = env_at(game)
        for seat in range(env.max_num_agents):
            check(env, seat)


@pytest.mark.parametrize("number", [12, 13, 19])
def test_no_part_goes_stale_in_a_game_or_into_the_next(number):
    env, luck = env_at(new_game(number)), random.Random(number)
    while not env.game.over:
        check(env, 0)
        env.step(env.moves.index(choose(env.game, luck)))
    check(env, 0)
    env.reset(seed=1)
    check(env, 0)


def test_other_packs_are_observed_within_bounds():
    for options in other_packs():
        env, luck = pettingzoo_env(**options), random.Random(0)
        env.reset(seed=0)
        while not env.game.over:
            assert env.last()[0] in env.observation_space(env.agent_selection)
            if luck.random() < 0.1:
                check(env, env.game.to_move)
            env.step(env.moves.index(choose(env.game, luck)))


def test_what_the_view_leaves_to_the_moves_is_observed_too():
    def parts(game):
        env = env_at(game)
        return env.parts(env.last()[0]["observation"])

    assert parts(play(scene(), "rail"))["steps"].tolist() == [2, 0, 0, 0]
    assert parts(play(scene(), "rail hills, track E7-E8"))["steps"].tolist() == [1, 1, 1, 0]
    game = scene(army={"infantry": 1}, old_ones={"E7": face_down("temple")})
    assert parts(play(game, "attack E7, send infantry, go"))["combat"].tolist() == [3, 0, 0, 1, 0]


def test_a_previewed_card_is_observed_until_it_is_fought():
    game = scene(
        pack={"personalities": {"lookout": {"effect": "preview"}}},
        cards="lookout",
        army={"infantry": 3},
        old_ones={"E7": "temple"},
        old_one_deck="c03",
    )
    env = env_at(play(game, "attack E7, send infantry, go"))

    def previewed_after(move):
        env.step(env.moves.index(move))
        return env.parts(env.last()[0]["observation"])["previewed"].nonzero()[0].tolist()

    assert previewed_after("use lookout") == [2]
    assert previewed_after("fight") == []


def test_any_effect_that_previews_gets_that_part(monkeypatch):
    def parts():
        game = scene(pack={"personalities": {"lookout": {"effect": "cover"}}})
        env = env_at(game)
        return env.parts(env.last()[0]["observation"])

    assert "previewed" not in parts()
    monkeypatch.setitem(HANDLERS, "cover", HANDLERS["preview"])
    assert "previewed" in parts()


@pytest.mark.parametrize("step", PROMPTS)
def test_shuffling_what_is_hidden_changes_no_observation_mask_info_or_drawing(step):
    def shown(env, seat):
        agent = f"player_{seat}"
        arrays = [array.tobytes() for array in env.observe(agent).values()]
        return arrays, env.infos[agent], env.render(), env.game._repr_svg_()

    for game in moments(step, 3):
        env = env_at(game, render_mode="ansi")
        for seat in range(env.max_num_agents):
            truth = shown(seated(env, game), seat)
            for other in (with_other_secrets(game, seat), game.sample(seat, 1)):
                assert other.position() != game.position()
                assert shown(seated(env, other), seat) == truth


@pytest.mark.parametrize("step", [*PROMPTS, "over"])
def test_the_mask_is_the_legal_moves_at_every_prompt_and_only_for_who_decides(step):
    for game in moments(step, 8):
        env = env_at(game)
        assert masked(env, env.action_masks()) == sorted(game.legal_moves())
        for seat, agent in enumerate(env.agents):
            mask = env.observe(agent)["action_mask"]
            assert mask.dtype == np.int8
            assert masked(env, mask) == sorted(game.legal_moves() * (seat == game.to_move))


def test_the_vocabulary_is_the_same_for_any_seed_and_players():
    solo, four = env_at(Game(1, 1)), env_at(Game(4, 2))
    assert solo.moves == four.moves
    assert len(set(solo.moves)) == solo.action_space("player_0").n


def test_a_batch_comes_apart_too():
    env = env_at(Game(2, 1))
    batch = np.stack([env.observe(agent)["observation"] for agent in env.agents])
    assert env.parts(batch)["seat"].tolist() == [[1, 0], [0, 1]]
