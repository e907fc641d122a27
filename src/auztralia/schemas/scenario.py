"""What a player is told of a scenario. Its words are by language, and empty if it has none."""

from typing_extensions import TypedDict

from auztralia.schemas.view import ConditionView, Demand


class ScenarioTitle(TypedDict):
    id: str | None  # None unless it is built in
    puzzle: bool
    name: dict[str, str]


class Briefing(ScenarioTitle):
    """What may be read before a game. It gives nothing of a puzzle away."""

    text: dict[str, str]
    at: list[int] | None  # longitude and latitude
    board: str
    board_name: dict[str, str]  # if the pack gives one
    allies: int
    end: int  # of the time track
    conditions: list[ConditionView]  # with no values
    until: list[Demand]


class ScenarioFace(Briefing):
    """What its table needs."""

    won: dict[str, str]
    lost: dict[str, str]
    hint: dict[str, str]


class Scenarios(TypedDict):
    """The built-in ones, in order."""

    campaign: list[Briefing]
    puzzles: list[Briefing]
