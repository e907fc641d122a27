"""A scenario as a player reads it."""

import tomllib
from functools import cache

from auztralia.content.built_in_scenarios import CAMPAIGN, PUZZLES, scenario_file, scenario_id
from auztralia.content.editions import EDITION_NAMES
from auztralia.content.fields import ANY_LANGUAGE
from auztralia.content.pack import Pack, edition_pack
from auztralia.content.scenario_schema import ConditionSpec, ScenarioSpec, ScenarioStorySpec
from auztralia.content.schema import NamesSpec
from auztralia.rules.scenario import MEDALS
from auztralia.schemas.scenario import Briefing, ScenarioFace, Scenarios, ScenarioTitle
from auztralia.schemas.view import Demand


def title_of(pack: Pack) -> ScenarioTitle | None:
    """This and the next are None unless the pack is a scenario."""
    spec = pack.spec
    if spec.scenario is None:
        return None
    return _title(scenario_id(pack), spec.name, spec.scenario, spec.story.scenario)


def face_of(pack: Pack) -> ScenarioFace | None:
    title, scenario, story = title_of(pack), pack.spec.scenario, pack.spec.story.scenario
    if title is None or scenario is None:
        return None
    end = pack.with_variants(scenario.variants).rules.end
    briefing = _briefing(title, scenario, story, pack.spec.names, end)
    return {**briefing, "won": story.won, "lost": story.lost, "hint": story.hint}


@cache
def built_in() -> Scenarios:
    return {"campaign": list(map(_read, CAMPAIGN)), "puzzles": list(map(_read, PUZZLES))}


def _read(name: str) -> Briefing:
    """From the file alone, since checking every pack would take seconds."""
    written = tomllib.loads(scenario_file(name).read_text(encoding="utf-8"))
    scenario = ScenarioSpec.model_validate(written["scenario"] | {"start": None})
    story = ScenarioStorySpec.model_validate(written["story"]["scenario"])
    usual = edition_pack(EDITION_NAMES[written["extends"]]).spec.rules.end
    end = written.get("rules", {}).get("end", usual)
    names = NamesSpec.model_validate(written.get("names", {}))
    return _briefing(_title(name, name, scenario, story), scenario, story, names, end)


def _title(
    known_as: str | None, pack_name: str, scenario: ScenarioSpec, story: ScenarioStorySpec
) -> ScenarioTitle:
    name = story.name or {ANY_LANGUAGE: pack_name}
    return {"id": known_as, "puzzle": bool(scenario.answer), "name": name}


def _briefing(
    title: ScenarioTitle,
    scenario: ScenarioSpec,
    story: ScenarioStorySpec,
    names: NamesSpec,
    end: int,
) -> Briefing:
    by_medal = zip(MEDALS, (scenario.goal, scenario.silver, scenario.gold), strict=True)
    return {
        **title,
        "text": story.text,
        "at": None if story.at is None else list(story.at),
        "board": scenario.board,
        "board_name": names.boards.get(scenario.board, {}),
        "allies": scenario.allies,
        "end": end,
        "conditions": [
            {**_demand(each), "medal": medal, "value": None, "met": None}
            for medal, conditions in by_medal
            for each in conditions
        ],
        "until": [_demand(each) for each in scenario.until],
    }


def _demand(condition: ConditionSpec) -> Demand:
    return {
        "count": condition.count,
        "of": condition.of,
        "hexes": [name.upper() for name in condition.hexes],
        "team": condition.team,
        "at_least": condition.at_least,
        "at_most": condition.at_most,
    }
