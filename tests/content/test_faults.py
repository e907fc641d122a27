"""Every fault has its words, in English and in each of the workshop's languages."""

import json
import re
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

from auztralia.content import faults, fields
from scripts.project import WEB


def catalogue(language, start):
    text = (WEB / "src" / "i18n" / language / "later" / "workshop.json").read_text(encoding="utf-8")
    return {k.removeprefix(start): v for k, v in json.loads(text).items() if k.startswith(start)}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_fault_has_a_message(language):
    assert catalogue(language, "workshop.fault.").keys() == faults.CAUSES.keys()


@pytest.mark.parametrize(("key", "choices"), [("per", fields.Counted), ("when", fields.Trigger)])
def test_every_choice_that_the_forms_offer_has_a_message(key, choices):
    assert catalogue("en", f"workshop.{key}.").keys() >= set(get_args(choices))


def test_a_message_asks_only_for_parameters_that_its_fault_has():
    for code, message in catalogue("zh", "workshop.fault.").items():
        given = {field for _, field, _, _ in Formatter().parse(faults.CAUSES[code])}
        assert set(re.findall(r"\{([a-z_]+)[,}]", message)) <= given, code


def test_every_code_is_raised_somewhere():
    files = Path(faults.__file__).parent.glob("*.py")
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    assert [code for code in faults.CAUSES if source.count(f'"{code}"') < 2] == []
