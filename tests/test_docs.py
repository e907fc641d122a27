"""The manual's examples run, and its tables keep up with the code."""

import json
import re
import tomllib
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from pydantic import BaseModel

import auztralia
from auztralia import Game, load_pack
from auztralia.content import scenario_schema, schema
from auztralia.content.editions import EDITIONS, LATEST_EDITION
from auztralia.content.effects import EFFECTS
from auztralia.content.pack import edition_pack, review_text
from auztralia.engine.position.schema import PendingSpec, PlayerSpec, PositionSpec
from auztralia.envs import gymnasium_env
from auztralia.envs.layout import STEPS
from auztralia.envs.rewards import REWARDS
from auztralia.schemas.events import Event
from auztralia.schemas.story import Face
from auztralia.schemas.view import PromptView, View
from support.packs import EXAMPLES
from support.scene import PACK, goods, position

ROOT = Path(__file__).parents[1]
API, FORMATS, PACKS, RULES = (
    (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8")
    for page in ("api", "formats", "packs", "rules")
)


def examples(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)
    assert found
    return found


def code_words(page):
    return {
        word.lower() for span in re.findall(r"`(.+?)`", page) for word in re.findall(r"\w+", span)
    }


def test_the_api_examples_run(capsys):
    names = {}
    for example in examples(API, "python"):
        exec(example, names)
    assert re.fullmatch(r"\[\d+, \d+] \d+ \[.*]\n", capsys.readouterr().out)


def test_all_that_is_public_is_documented():
    assert all(name in API for name in auztralia.__all__)
    members = {name for name in dir(Game) if not name.startswith("_")}
    assert members | set(get_type_hints(View)) <= code_words(API)


def test_each_event_and_prompt_has_a_row_with_all_its_keys():
    rows = [code_words(line) for line in API.splitlines() if line.startswith("| `")]
    for union, tag in ((Event, "type"), (PromptView, "step")):
        for shape in get_args(union):
            keys = get_type_hints(shape)
            for name in get_args(keys.pop(tag)):
                assert any({name, *keys} <= row for row in rows), name


def test_the_example_record_and_player_open():
    record, *_links = examples(FORMATS, "text")
    assert Game.from_record(record).view(0)["players"][0]["cubes"] == {"trade": 1}
    (player,) = map(json.loads, examples(FORMATS, "json"))
    game = Game.from_position(position() | {"players": [player]}, PACK)
    assert game.position()["players"] == [player]


def test_every_key_of_a_position_is_documented():
    keys = {*PositionSpec.model_fields, *PendingSpec.model_fields}
    assert keys <= code_words(FORMATS)
    assert set(json.loads(examples(FORMATS, "json")[0])) == set(PlayerSpec.model_fields)


def test_the_example_pack_has_no_fault_and_loads(tmp_path):
    text, story = examples(PACKS, "toml")
    assert review_text(text).faults == review_text(story).faults == []
    (tmp_path / "pack.toml").write_text(text, encoding="utf-8")
    game = Game(pack=load_pack(tmp_path / "pack.toml"))
    assert goods(game)[0] == tomllib.loads(text)["start"]["gold"]


def keys_in(module):
    specs = [it for it in vars(module).values() if isinstance(it, type(BaseModel))]
    return {key for it in specs if it.__module__ == module.__name__ for key in it.model_fields}


def test_the_example_scenario_is_played_and_every_key_of_one_is_in_the_manual():
    page = (ROOT / "docs" / "scenarios.md").read_text(encoding="utf-8")
    assert Game(pack=review_text(examples(page, "toml")[0]).pack("example")).view(0)["scenario"]
    keys = keys_in(scenario_schema) - set(PlayerSpec.model_fields)
    assert keys | set(get_args(scenario_schema.Measure)) <= code_words(page)


def test_every_key_effect_and_built_in_name_of_a_pack_is_in_the_manual():
    assert keys_in(schema) | EFFECTS.keys() <= code_words(PACKS)
    for part, choices in Face.__annotations__.items():
        listed = ", ".join(f"`{choice}`" for choice in get_args(choices))
        assert f"| `{part}` | {listed} |" in (ROOT / "docs" / "packs.md").read_text(
            encoding="utf-8"
        )
    for built_in in (edition_pack(edition).spec for edition in EDITIONS):
        keys = [*built_in.variants, *built_in.objectives]
        assert [name for name in keys if f"`{name}`" not in RULES] == []
        cards = [name.replace("-", " ") for name in built_in.personalities]
        assert [name for name in cards if name not in RULES] == []


def test_the_rules_put_in_italics_just_the_cards_that_the_latest_edition_lacks():
    cards = [set(edition_pack(edition).spec.personalities) for edition in EDITIONS]
    rows = re.findall(r"^\| `\w+` \|(.+?)\|", RULES, re.MULTILINE)
    italic = {name.replace(" ", "-") for row in rows for name in re.findall(r"\*([a-z ]+)\*", row)}
    assert italic == set().union(*cards) - cards[-1]


def test_the_examples_name_the_latest_edition():
    # The other pages give the commands behind figures, which may be of an earlier edition.
    pages = [ROOT / "docs" / f"{page}.md" for page in ("api", "formats", "http", "packs")]
    for file in [ROOT / "README.md", *pages, *EXAMPLES]:
        text = file.read_text(encoding="utf-8")
        code = text if file in EXAMPLES else "".join(re.findall(r"```.*?```", text, re.DOTALL))
        named = re.findall(r'(?:edition"?[=: ]+(?=\d)|(?:extends = "|pack: )base-?)(\d*)', code)
        assert set(named) == {str(LATEST_EDITION)}, file.name


def test_every_path_in_the_architecture_exists():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    paths = re.findall(r"`([\w/.]+(?:/|\.py|\.ts|\.svelte|\.json))`", page)
    files = [
        file.relative_to(ROOT).as_posix()
        for folder in ("benchmarks", "docs", "examples", "scripts", "src", "tests", "web/src")
        for file in (ROOT / folder).rglob("*.*")
    ]
    # A path may be given from the folder that its sentence is about.
    found = "".join(f"/{file}\n" for file in files)
    assert len(paths) > 50
    assert [path for path in paths if f"/{path}" not in found] == []


def test_each_numbered_rule_has_an_example():
    numbers = re.findall(r"^\*\*(\d+)\.(\d+) ", RULES, re.MULTILINE)
    files = (ROOT / "tests" / "rules").rglob("test_*.py")
    tests = "".join(file.read_text(encoding="utf-8") for file in files)
    assert len(numbers) == 39
    assert [number for number in numbers if f"def test_{'_'.join(number)}_" not in tests] == []


def test_the_readmes_example_runs(capsys):
    (example,) = examples((ROOT / "README.md").read_text(encoding="utf-8"), "python")
    exec(example, {})
    assert re.fullmatch(r"\[\d+, \d+]\n", capsys.readouterr().out)


def test_every_link_within_the_manual_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.+)$", page.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    broken = []
    for page in [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]:
        for link in re.findall(r"\]\((?!https?:)(.+?)\)", page.read_text(encoding="utf-8")):
            file, _, anchor = link.partition("#")
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []


def test_the_research_examples_run_and_every_part_of_an_observation_is_explained(capsys):
    pytest.importorskip("pyspiel")
    page = (ROOT / "docs" / "research.md").read_text(encoding="utf-8")
    for example in examples(page, "python"):
        exec(example, {})
    assert capsys.readouterr().out.startswith("port ")
    env = gymnasium_env([])
    observation, _ = env.reset(seed=0)
    assert {*env.parts(observation), *STEPS, *REWARDS} <= code_words(page)
    assert f"{len(env.moves):,} on the eastern" in page
    assert f"{observation.size:,} numbers solo" in page
