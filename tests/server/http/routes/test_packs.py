"""The workshop's routes, and games with a pack of one's own."""

import tomllib

import pytest

from auztralia import Game, load_pack
from auztralia.content.editions import LATEST_EDITION
from auztralia.content.merging import patched
from auztralia.content.pack import MAX_PACK_BYTES
from auztralia.server.http.encoding import Json
from auztralia.server.runtime import tuning
from auztralia.session import snapshot
from auztralia.session.draft import VersionDraft
from auztralia.session.errors import Refusal
from server.hosted import ADA, BOT, Hosted, eventually, ok, refusal
from support.packs import EXAMPLES

SMALL_ISLAND = EXAMPLES[-1].read_text(encoding="utf-8")


def read(client, text):
    return ok(client.post("/api/ui/packs/read", content=text.encode("utf-16")))


def write(client, pack, checked=(), extends="base"):
    body = {"pack": pack, "checked": list(checked), "extends": extends}
    return ok(client.post("/api/ui/packs/write", json=body))


def places(faults):
    return [(".".join(map(str, fault["key"])), fault["code"]) for fault in faults]


def test_the_toolkit_tells_our_numbers_from_the_boxs(client):
    ours = set(ok(client.get("/api/ui/packs/toolkit"))["editions"][1]["ours"])
    assert {"units.car.cost", "old_ones.cthulhu.shield", "old_one_cards.c40", "piles.1"} <= ours
    assert not {"units.infantry.cost", "old_ones.cthulhu.vp", "personalities.gunner"} & ours


@pytest.mark.parametrize("file", EXAMPLES, ids=lambda file: file.stem)
def test_a_file_that_is_read_and_written_is_the_same_pack(client, file):
    opened = read(client, file.read_text(encoding="utf-8"))
    again = read(client, write(client, opened["pack"], opened["checked"])["text"])
    assert (again["pack"], again["faults"]) == (load_pack(file).data, [])


def test_the_file_remembers_which_of_our_numbers_were_checked(client):
    checked = ["time.mine", "old_one_cards.c07"]
    assert read(client, write(client, load_pack().data, checked)["text"])["checked"] == checked


def test_a_pack_stays_on_the_edition_that_it_extends(client):
    toolkit = ok(client.get("/api/ui/packs/toolkit"))
    assert toolkit["editions"][-1]["name"] == f"base-{LATEST_EDITION}"
    editions = {edition["name"]: edition["pack"] for edition in toolkit["editions"]}
    assert editions[toolkit["edition_names"]["base"]] == load_pack().data
    for name, meant in toolkit["edition_names"].items():
        text = write(client, editions[meant], extends=name)["text"]
        opened = read(client, text)
        assert tomllib.loads(text).keys() == {"extends", "format", "name"}
        assert (opened["extends"], opened["pack"]) == (name, editions[meant])
    assert places(write(client, {}, extends="base-0")["faults"]) == [("extends", "unknown")]


def test_a_card_that_only_gained_a_row_is_not_read_back_as_checked(client):
    pack = patched(
        load_pack().data,
        {
            "remove": ["units.airship"],
            "old_ones": {"yowie": {"vp": 1, "shield": 1, "harmless": True}},
            "old_one_cards": {"c01": {"yowie": {"ground": 1}}},
        },
    )
    text = write(client, pack, ["old_one_cards.c02"])["text"]
    assert read(client, text)["checked"] == ["old_one_cards.c02"]


def test_a_fault_has_the_key_that_the_forms_gave(client):
    monster = {"old_ones": {"großer-alter": {"vp": 100, "shield": 1, "harmless": True}}}
    faults = write(client, patched(load_pack().data, monster))["faults"]
    assert places(faults) == [("old_ones.großer-alter.vp", "too_large")]


def test_what_is_unlikely_to_be_meant_gets_a_warning_and_still_loads(client):
    base = load_pack().data
    rows = [row.replace("*", "") for row in base["boards"]["western"]["rows"]]
    changes = {
        "rules": {"start_space": [1, 60, 1, 1], "old_ones_start": 53},
        "boards": {"western": {"rows": rows, "solo_skips": []}},
    }
    written = write(client, patched(base, changes))
    assert places(written["warnings"]) == [
        ("rules.start_space.1", "late_start"),
        ("rules.old_ones_start", "late_start"),
        ("boards.western.rows", "no_survey"),
    ]
    assert read(client, written["text"])["warnings"] == written["warnings"]
    assert written["faults"] == write(client, base)["warnings"] == []


def test_unfinished_work_has_its_faults_as_data_and_can_be_reopened(client):
    pack = patched(load_pack().data, {"units": {"car": {"capacity": 0}}})
    written = write(client, pack)
    (fault,) = written["faults"]
    assert (fault["key"], fault["code"]) == (["units", "car", "capacity"], "too_small")
    assert read(client, written["text"])["pack"] == pack


def test_a_typo_is_never_dropped_on_the_way_into_the_forms(client):
    opened = read(client, 'extends = "base"\nrules.cube = 1')
    assert (opened["pack"], opened["faults"][0]["line"]) == (None, 2)


@pytest.mark.parametrize("junk", [None, 1.5, "\ud800", [[]], {"a": None}, {"a": {"b": [{}]}}])
def test_junk_for_any_table_is_a_fault(client, junk):
    base = load_pack().data
    for table in ("name", "units", "boards", "piles", "personalities", "names", "remove"):
        body = Json({"pack": base | {table: junk}, "checked": []}).body
        headers = {"Content-Type": "application/json"}
        answer = ok(client.post("/api/ui/packs/write", content=body, headers=headers))
        assert answer["faults"] or (table, junk) == ("name", "\ud800"), table


@pytest.mark.parametrize("text", ["a = " + "[" * 50_000, "a." * 2000 + "a = 1"], ids=["[", "."])
def test_a_file_that_is_nested_without_end_is_a_fault(client, text):
    assert read(client, text)["faults"]


def test_a_file_past_the_limit_is_refused(client):
    response = client.post("/api/ui/packs/read", content=b"#" * (MAX_PACK_BYTES + 1))
    assert refusal(response) == (413, "too_large")


def test_the_offer_has_each_board_with_its_objectives_and_names(client):
    offer = ok(client.post("/api/ui/packs/offer", json={"pack": SMALL_ISLAND}))
    assert (offer["name"], list(offer["objectives"])) == ("Small Island", ["island"])
    assert "apple-isle" in offer["objectives"]["island"]
    assert offer["boards"][0]["names"]["old_ones"]["bunyip"] == {"en": "Bunyip", "zh": "本耶普"}


def test_a_faulty_pack_starts_no_game(client):
    body = {"pack": "extends = 'bass'", "game": {"players": [ADA]}}
    assert refusal(client.post("/api/ui/packs/games", json=body)) == (422, "bad_pack")


def test_a_guest_and_another_server_process_get_the_pack_from_the_game(start):
    game = {"players": [ADA, {"invite": True}], "board": "island"}
    created = ok(
        start().post("/api/ui/packs/games", json={"pack": SMALL_ISLAND, "game": game}), 201
    )
    components = ok(start().get(f"/api/ui/games/{created['id']}/components"))
    assert components["names"]["units"]["light-horse"]["en"] == "Light Horse"


@pytest.mark.slow
def test_bots_play_a_pack_out_and_the_record_opens(client):
    game = {"players": [BOT, {"name": "N", "bot": "normal"}], "board": "island", "seed": 1}
    created = ok(client.post("/api/ui/packs/games", json={"pack": SMALL_ISLAND, "game": game}), 201)
    eventually(lambda: ok(client.get(f"/api/games/{created['id']}"))["over"], 120)
    assert Game.from_record(client.get(f"/api/games/{created['id']}/record").text).over


@pytest.mark.server_only
def test_only_so_many_games_with_their_own_pack_stay_in_memory(client, monkeypatch):
    monkeypatch.setattr(tuning, "CACHED_WITH_OWN_PACK", 1)
    usual = Hosted.new(client).id
    body = {"pack": SMALL_ISLAND, "game": {"players": [ADA], "board": "island"}}
    first, second = (ok(client.post("/api/ui/packs/games", json=body), 201)["id"] for _ in "ab")
    assert set(client.app.state.services.repository._cache) == {usual, second}
    assert ok(client.get(f"/api/games/{first}"))["view"]["board"] == "island"


@pytest.mark.server_only
def test_a_game_stops_at_its_longest_and_so_do_its_bots(client, monkeypatch):
    monkeypatch.setattr(snapshot, "LONGEST_GAME", 1)
    created = ok(client.post("/api/games", json={"players": [BOT, ADA]}), 201)
    address, seat = (
        f"/api/games/{created['id']}",
        {"Authorization": f"Bearer {created['tokens'][1]}"},
    )
    move = ok(client.get(address, headers=seat))["legal_moves"][0]
    ok(client.post(f"{address}/moves", json={"version": 0, "move": move}, headers=seat))
    stopped = client.app.state.services.repository.load(created["id"])
    assert (stopped.bot_to_move, stopped.server_to_move) == ("easy", False)
    with pytest.raises(Refusal, match="at most 1 moves"):
        VersionDraft(stopped).play(stopped.match.legal_moves()[0])
