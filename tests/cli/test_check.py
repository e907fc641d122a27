import json
import tomllib

import jsonschema_rs  # comes with schemathesis

from support.packs import EXAMPLES, RIDGE_LINE
from support.scene import PACK_FILE


def test_a_sound_pack_passes(run):
    result = run("check", EXAMPLES[-1])
    assert (result.returncode, result.stdout.splitlines()[0]) == (0, "No faults in Small Island.")


def test_every_fault_is_listed_with_its_file_line_key_and_cause(refused, tmp_path):
    file = tmp_path / "村规.toml"
    text = 'extends = "base"\n[start]\ngld = 1\n[variants."瞬间"]\ntime = { mine = 0 }\n'
    file.write_text(text.replace("\n", "\r\n"), encoding="utf-16")
    assert refused("check", file).splitlines() == [
        f"{file}, line 3: start.gld: there is no such key (the nearest is 'gold')",
        f"{file}, line 5: variants.瞬间.time.mine: it should be at least 1, not 0",
    ]


def test_a_fault_in_a_scenarios_start_is_listed_with_its_line(refused, tmp_path):
    file, sound = tmp_path / "line.toml", RIDGE_LINE.read_text(encoding="utf-8")
    file.write_text(sound.replace('port = "K4"', 'port = "K9"'), encoding="utf-8")
    assert refused("check", file).splitlines() == [
        f"{file}, line 14: scenario.start.players.0.port: the eastern board has no hex 'K9'"
    ]


def test_a_file_that_is_not_there(refused, tmp_path):
    assert "no such file" in refused("check", tmp_path / "gone.toml")


def test_the_schema_takes_whole_packs_and_patches_but_no_typo(run):
    editor = jsonschema_rs.validator_for(json.loads(run("schema").stdout))
    for file in (PACK_FILE, *EXAMPLES):
        editor.validate(tomllib.loads(file.read_text(encoding="utf-8")))
    for wrong in (
        {"rules": {"cube": 1}},
        {"scenario": {"goal": [{"count": "farms"}]}},
        {"scenario": {"start": {"players": [{"glod": 1}]}}},
        {"story": {"scenario": {"title": "Hold"}}},
        {"units": {"tank": {"cost": 100}}},
        {"variants": {"x": {"time": {"mine": 0}}}},
        {"old_one_cards": {"c01": {"zombies": {"hit": []}}}},
    ):
        assert not editor.is_valid(wrong), wrong
