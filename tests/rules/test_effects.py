"""Every effect that a pack may name has its handler and its words."""

import json

import pytest

from auztralia.content.effects import EFFECTS
from auztralia.rules import effect
from scripts.project import ROOT, WEB

HOOKS = {
    "always": ("add_perks", "triggered"),
    "combat": ("use",),
    "once": ("use",),
    "end": ("points",),
}


def test_every_effect_has_a_handler_and_no_other_has():
    assert effect.HANDLERS.keys() == EFFECTS.keys()


@pytest.mark.parametrize("name", EFFECTS)
def test_a_handler_has_a_hook_for_its_timing(name):
    own = vars(type(effect.HANDLERS[name]))
    assert own.keys() & HOOKS[EFFECTS[name].timing]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("area", ["cards", "workshop"])
def test_every_effect_has_its_words(area, language):
    (file,) = (WEB / "src" / "i18n" / language).rglob(f"{area}.json")
    messages = json.loads(file.read_bytes())
    worded = {key.split(".")[2] for key in messages if key.startswith(f"{area}.effect.")}
    assert worded == EFFECTS.keys()


def test_every_effect_is_in_the_rules():
    rules = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    assert [name for name in EFFECTS if f"| `{name}` |" not in rules] == []
