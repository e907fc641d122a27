"""What is said about a pack: its faults, and what the workshop needs to edit one."""

from typing import Any, NotRequired

from typing_extensions import TypedDict


class Fault(TypedDict):
    key: list[str | int]  # empty for a fault of the whole file
    code: str
    params: dict[str, str | int]
    line: int | None
    why: NotRequired[dict[str, Any]]  # the code and parameters of a `cause` among `params`


class EffectKeys(TypedDict):
    needs: list[str]
    may: list[str]


class Edition(TypedDict):
    name: str  # what a pack writes after `extends`
    pack: dict[str, Any]
    ours: list[str]  # the keys whose values are our own design, not the box's


class ConditionKeys(TypedDict):
    """What a scenario's condition may hold, by what it counts."""

    of: str | None  # the table that its `of` names an entry of
    hexes: bool
    ends_early: bool  # whether it may be among those of `until`


class Toolkit(TypedDict):
    editions: list[Edition]  # the latest last
    edition_names: dict[str, str]  # the edition that each value of `extends` means
    effects: dict[str, EffectKeys]
    actions: list[str]
    counted: list[str]
    triggers: list[str]
    conditions: dict[str, ConditionKeys]
    max_conditions: int
    reserved: list[str]
    max_bytes: int


class CheckedPack(TypedDict):
    text: str
    faults: list[Fault]
    warnings: list[Fault]  # of what can be played, but is unlikely to be meant


class PackFile(CheckedPack):
    extends: str
    pack: dict[str, Any] | None  # whole; None if it has faults that no form could show
    checked: list[str]  # those of `ours` that the file spells out


class WholePack(TypedDict):
    """A pack for the forms to begin from."""

    extends: str
    pack: dict[str, Any]
