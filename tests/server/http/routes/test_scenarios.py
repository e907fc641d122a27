import pytest

from auztralia.content.built_in_scenarios import CAMPAIGN, PUZZLES, scenario_file, scenario_pack
from auztralia.guide import briefings
from server.hosted import Hosted, ok, refusal
from server.scenarios import ANSWER, PUZZLE, built_in, own_scenario


def summary_of(game):
    body = {"games": [{"id": game.id, "tokens": game.held()}]}
    return ok(game.client.post("/api/ui/summaries", json=body))[0]


def waited_out(game):
    while not game.state()["over"]:
        game.play("retrieve")
    return game


def test_the_list_is_in_order_and_gives_no_puzzle_away(client):
    listed = ok(client.get("/api/ui/scenarios"))
    assert tuple(each["id"] for each in listed["campaign"]) == CAMPAIGN
    assert tuple(each["id"] for each in listed["puzzles"]) == PUZZLES
    assert all(each["at"] and not each["puzzle"] for each in listed["campaign"])
    for each in listed["campaign"] + listed["puzzles"]:
        assert each.keys().isdisjoint({"answer", "hint", "explanation"})


@pytest.mark.slow
def test_the_list_agrees_with_each_checked_pack():
    listed = briefings.built_in()
    for briefing in listed["campaign"] + listed["puzzles"]:
        assert briefing.items() <= briefings.face_of(scenario_pack(briefing["id"])).items()


def test_a_scenario_starts_with_bots_for_its_allies_and_is_known_in_the_list(client):
    chosen = max(briefings.built_in()["campaign"], key=lambda each: each["allies"])
    game = built_in(client, chosen["id"], ["Ada", "Ben", "Cy", "Di"])
    table, title = game.table(), {"id": chosen["id"], "puzzle": False, "name": chosen["name"]}
    assert [seat["bot"] for seat in table["seats"]] == [None] + ["normal"] * chosen["allies"]
    assert (table["mine"], table["assisted"]) == ([0], False)
    assert table["scenario"] == summary_of(game)["scenario"] == title
    assert summary_of(Hosted.new(client))["scenario"] is None


@pytest.mark.slow
def test_each_scenario_of_the_campaign_is_known_at_its_table_and_from_its_file(site):
    for scenario in CAMPAIGN:
        game = built_in(site, scenario)
        again = Hosted(site, ok(game.post("rematch", same_deal=False), 201))
        text = scenario_file(scenario).read_text(encoding="utf-8")
        offered = ok(site.post("/api/ui/packs/offer", json={"pack": text}))["boards"]
        found = [again.table(), ok(again.get("components")), *offered]
        assert [each["scenario"]["id"] for each in found if "scenario" in each] == [scenario] * 3


@pytest.mark.slow
def test_each_puzzle_is_solved_by_sending_the_gestures_of_its_answer(site):
    assert PUZZLES
    for puzzle in PUZZLES:
        game = built_in(site, puzzle, seed="7")
        for gesture in ok(game.post("answer"))["gestures"]:
            table = ok(game.act("moves", moves=gesture["moves"]))
        assert table["view"]["result"]["medal"] == "gold", puzzle


def test_an_unknown_scenario_is_refused(client):
    response = client.post("/api/ui/scenarios/games", json={"scenario": "../x", "names": []})
    assert refusal(response) == (404, "no_such_scenario")


def test_a_puzzles_table_has_its_hint_but_neither_answer_nor_explanation(client):
    game = own_scenario(client)
    sent = game.get("components").text + game.get("table").text + str(summary_of(game))
    assert "A farm needs a railway." in sent
    assert "The line comes first." not in sent
    assert "sheep E7" not in sent
    assert summary_of(game)["scenario"]["id"] is None


def test_seeing_the_answer_marks_this_attempt_and_the_next(client):
    game = own_scenario(client)
    assert not Hosted(client, ok(game.post("rematch", same_deal=False), 201)).table()["assisted"]
    assert refusal(game.post("answer", [])) == (403, "needs_every_seat")
    answer = ok(game.post("answer"))
    assert [each["moves"] for each in answer["gestures"]] == [ANSWER[:3], ANSWER[3:]]
    assert (answer["whole"], answer["explanation"]) == (True, {"und": "The line comes first."})
    assert game.table()["assisted"]
    assert Hosted(client, ok(game.post("rematch", same_deal=False), 201)).table()["assisted"]


def test_the_explanation_of_a_solved_puzzle_is_free_and_that_of_a_failed_one_is_not(client):
    solved, failed = own_scenario(client).play(*ANSWER), own_scenario(client)
    for game in (solved, failed):
        ok(waited_out(game).post("answer"))
    ended = [summary_of(game) for game in (solved, failed)]
    assert [(each["result"]["medal"], each["assisted"]) for each in ended] == [
        ("gold", False),
        (None, True),
    ]


def test_an_answer_that_cannot_be_played_is_given_as_far_as_it_goes(client):
    answer = ok(own_scenario(client, PUZZLE.replace("sheep E7", "corn E7")).post("answer"))
    assert [each["moves"] for each in answer["gestures"]] == [ANSWER[:3]]
    assert not answer["whole"]


def test_only_a_puzzle_has_an_answer(client):
    assert refusal(built_in(client, CAMPAIGN[0]).post("answer")) == (422, "not_a_puzzle")


def test_a_scenario_is_neither_forecast_nor_reviewed_on_points_but_can_be_forked(client):
    game = own_scenario(client)
    assert ok(game.get("projection")) is None
    assert refusal(waited_out(game).post("review", seat=0)) == (422, "not_for_scenario")
    copy = Hosted(client, ok(game.post("fork", step=0), 201)).play(*ANSWER)
    assert waited_out(copy).table()["view"]["result"]["medal"] == "gold"
