"""What a new scenario in the workshop begins from, and the faults that it is told of."""

import tomllib

import pytest

from auztralia import Game, make_bot
from auztralia.content.built_in_scenarios import CAMPAIGN, scenario_pack
from auztralia.content.pack import pack_from_data, pack_from_toml
from server.hosted import Hosted, ok, refusal
from support.hidden import with_other_secrets
from support.scenarios import scenario_data
from support.scene import face_down, play, scene, tile

HEAD = 'extends = "base-3"\n[scenario]\nboard = "eastern"\ngoal = [{count="farm", at_least=1}]\n'


def file_of(client, whole):
    written = ok(client.post("/api/ui/packs/write", json=whole | {"checked": []}))
    assert written["faults"] == []
    return written["text"]


def file_from(hosted, step=None, seats=None):
    step = hosted.table()["steps"] if step is None else step
    return file_of(hosted.client, ok(hosted.get(f"steps/{step}/scenario", seats)))


def dealt(text, seed=1):
    return Game(seed=seed, pack=pack_from_toml(text, "made"))


def after_turns(game, turns):
    bot = make_bot("easy", 1)
    while (turns := turns - ("retrieve" in game.legal_moves())) >= 0:
        game.play(bot.choose(game))
    return game


def test_games_that_differ_only_in_their_secrets_give_the_same_file(client):
    layout = {"old_ones": {"F6": face_down("zombies")}, "piles": {1: "kangaroo"}}
    game = scene(track="E8 E7", personality_deck="banker miller", revelations="r1c", **layout)
    games = [game, with_other_secrets(game, 0)]
    for secret in ("old_ones", "piles", "old_one_deck", "personality_deck", "revelations"):
        assert games[0].position()[secret] != games[1].position()[secret]
    hosted = [Hosted.opened(client, each.record()) for each in games]
    assert file_from(hosted[0]) == file_from(hosted[1])


@pytest.mark.parametrize("edition", [1, 3])
def test_the_scenario_has_the_games_table_edition_and_variants(client, edition):
    game = after_turns(Game(1, 5, "western", ["easy"], edition=edition), 8)
    text = file_from(Hosted.opened(client, game.record()))
    assert tomllib.loads(text).keys() == {"extends", "format", "name", "scenario"}
    assert tomllib.loads(text)["extends"] == f"base-{edition}"
    then, now = game.view(None), dealt(text).view(None)
    for key in ("board", "variants", "players", "time", "resources", "display", "prompt"):
        assert now[key] == then[key]


def test_a_map_that_was_drawn_from_the_seed_is_kept(client):
    game = after_turns(Game(1, 5, "uncharted", edition=3), 3)
    text = file_from(Hosted.opened(client, game.record()))
    board = pack_from_toml(text, "made").spec.boards["uncharted"]
    assert [row.lower().split() for row in game.position()["map"]] == [
        row.split() for row in board.rows
    ]
    assert board.generator is None
    assert dealt(text, seed=2).view(None)["players"] == game.view(None)["players"]


def test_the_games_own_pack_is_kept(client):
    pack = pack_from_data({"extends": "base-2", "name": "Cheap", "units": {"car": {"cost": 1}}}, "")
    written = tomllib.loads(file_from(Hosted.opened(client, Game(1, 5, pack=pack).record())))
    assert (written["extends"], written["units"]) == ("base-2", {"car": {"cost": 1}})


def test_a_moment_within_an_action_goes_back_to_the_start_of_its_turn(client):
    game = play(scene(), "retrieve, rail, track E8-E7, done, retrieve")
    hosted = Hosted.opened(client, game.record())
    files = [file_from(hosted, step) for step in range(5)]
    assert files[0] != files[1] == files[2] == files[3] != files[4]
    assert refusal(hosted.get("steps/6/scenario"))[1] == "no_such_step"


def test_your_seat_becomes_the_players(client):
    game = scene(others=[{"port": "J6"}], old_ones={"F6": tile("shoggoth", damage={1: 2})})
    view = dealt(file_from(Hosted.opened(client, game.record()), seats=[1])).view(None)
    assert view["players"] == game.view(None)["players"][::-1]
    assert view["old_ones"][0]["damage"] == {"0": 2}
    assert view["to_move"] == 1 - game.to_move


def test_a_puzzle_keeps_its_goal_and_not_its_answer(client):
    story = {"story": {"scenario": {"text": "Plant.", "hint": "Rail.", "explanation": "So."}}}
    pack = pack_from_data(scenario_data(answer=["retrieve"]) | story, "")
    written = tomllib.loads(file_from(Hosted.opened(client, Game(pack=pack).record())))
    assert written["scenario"]["goal"] == pack.data["scenario"]["goal"]
    assert "answer" not in written["scenario"]
    assert written["story"] == {"scenario": {"text": "Plant."}}


def test_a_copy_of_a_built_in_scenario_is_the_same_pack(client):
    text = file_of(client, ok(client.get(f"/api/ui/packs/scenarios/{CAMPAIGN[0]}")))
    assert pack_from_toml(text, "copy").data == scenario_pack(CAMPAIGN[0]).data
    assert refusal(client.get("/api/ui/packs/scenarios/nothing")) == (422, "bad_option")


def test_a_fault_in_the_start_has_its_line_and_a_cause_to_translate_and_opens_in_the_forms(client):
    text = HEAD + '[[scenario.start.players]]\ngold = 1\nport = "Z9"'
    opened = ok(client.post("/api/ui/packs/read", content=text))
    (fault,) = opened["faults"]
    assert (fault["key"], fault["line"]) == (["scenario", "start", "players", 0, "port"], 7)
    assert fault["why"] == {"code": "no_such_hex", "params": {"board": "eastern", "found": "'Z9'"}}
    body = {"extends": "base-3", "pack": opened["pack"], "checked": []}
    (again,) = ok(client.post("/api/ui/packs/write", json=body))["faults"]
    assert again["why"] == fault["why"]
