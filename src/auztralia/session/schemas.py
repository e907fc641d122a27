"""What a page is sent. The client's types are generated from these."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from auztralia.schemas.events import Event
from auztralia.schemas.guide import Guide
from auztralia.schemas.review import Gesture
from auztralia.schemas.scenario import ScenarioTitle
from auztralia.schemas.view import ResultView, View

# How a game came to be. Only "new" ones were played here from the first move.
Source = Literal["new", "record", "fork", "tutorial"]
# What a player said, or a note of what happened to a seat. A note's text is empty, or a name.
MessageKind = Literal[
    "said",
    "joined",
    "left",
    "lent",
    "resumed",
    "declined",
    "took_back",
    "hinted",
    "reinvited",
    "rejoined",
    "erased",
]
# What an alert is about.
Call = Literal["turn", "attack", "asked", "over", "rematch"]
# Why a request ended: someone refused it, or something happened that cancelled it.
DeclineReason = Literal["takeback", "reinvitation", "played_on", "left", "rematch"]
# What one game can earn for a player's record.
Feat = Literal[
    "first_strike",
    "port_saved",
    "temples",
    "combined_arms",
    "cthulhu",
    "unblighted",
    "no_losses",
    "airships",
    "infantry",
    "no_attack",
    "no_farm",
    "few_friends",
    "short_line",
    "long_line",
    "narrow",
    "landslide",
]


class Problem(TypedDict):
    code: str
    params: dict[str, Any]
    message: str


class Created(TypedDict):
    id: str
    tokens: list[str | None]  # by seat; None for a bot, and for a guest
    invitation: NotRequired[str]  # if any seat is a guest's


class SeatInfo(TypedDict):
    name: str
    bot: str | None


class OnlineSeat(TypedDict):
    colour: int
    open: bool  # it waits for a guest
    lent: bool  # a bot moves for its player
    resigned: bool  # by that player's own choice
    defends: bool
    hinted: bool


class Asking(TypedDict):
    """A request to go back to a step."""

    seat: int
    step: int
    waiting: list[int]  # the seats that have yet to agree
    redeals: bool


class Reinvitation(TypedDict):
    """A request to let the invitation open a seat whose key is lost."""

    seat: int
    asker: int
    waiting: list[int]  # the seats that have yet to agree


class Declined(TypedDict):
    """How the last request to the others ended, if it was without their consent."""

    asker: int
    by: int
    why: DeclineReason
    version: int


class Provenance(TypedDict):
    """What a game was dealt from."""

    pack: str | None  # its name, unless it is built in
    edition: int | None  # of the built-in pack
    names: dict[str, dict[str, dict[str, str]]]  # the pack's, for the board and the options
    deal: str | None  # the same for games with the same tiles and cards; None while it is secret
    seed: NotRequired[str]  # of a solo game that a link can deal again, once it is no secret


class Standing(Provenance):
    """Enough of a game for a list, which is stored so that listing replays nothing."""

    board: str
    variants: list[str]
    objective: str | None
    to_move: int | None
    over: bool
    fallen: int | None
    space: int  # of the disc furthest back
    scenario: NotRequired[ScenarioTitle | None]  # 0.1 stored none
    result: ResultView | None
    feats: NotRequired[list[list[Feat]]]  # by seat, once it is over; 0.1 stored none


class Summary(Standing):
    id: str
    seats: list[SeatInfo]
    mine: list[int]
    yours_alone: bool  # nobody else holds a seat, so you may delete it
    waits_for_you: bool
    source: Source
    assisted: bool
    seed_chosen: bool
    created: int  # milliseconds since 1970
    updated: int
    online: list[OnlineSeat] | None
    sequel: str | None  # a rematch's id


class LogEntry(TypedDict):
    step: int  # the move that caused it, from 1; 0 is set-up
    event: Event


class Log(TypedDict):
    """Keep your first `start` entries and add `entries`. Those from `fresh` on are news."""

    since: int | None  # the version that this builds on; None if it is the whole log
    start: int
    fresh: int
    entries: list[LogEntry]


class Takeback(TypedDict):
    """The step that a takeback would return to, or else the code of why it is refused."""

    step: int | None
    seat: int | None  # whose move is the first to be taken back
    refusal: str | None


class Online(TypedDict):
    seats: list[OnlineSeat]
    ask: Takeback  # what you could ask the others for
    asking: Asking | None
    reinvitation: Reinvitation | None
    declined: Declined | None
    sequel: str | None  # a rematch's id


class Refusals(TypedDict):
    """The code that each request would be refused with, so that it need not be offered."""

    deal: str | None
    record: str | None
    retry: str | None


class Table(TypedDict):
    id: str
    version: int
    steps: int
    seats: list[SeatInfo]
    mine: list[int]
    seat: int | None  # whose view this is; None is a spectator's
    to_move: int | None
    over: bool
    view: View
    legal_moves: list[str]
    guide: Guide
    log: Log
    undo: Takeback
    reset: Takeback
    rewind: Takeback
    refusals: Refusals
    pack: str | None  # its name, unless it is built in
    edition: int | None  # of the built-in pack
    scenario: NotRequired[ScenarioTitle]
    bots_fitted: bool  # to this very pack
    source: Source
    assisted: bool
    seed_chosen: bool
    outdated: bool  # the rules have changed since it began
    first_step: int  # play can't go back before this, as earlier steps followed other rules
    online: NotRequired[Online]  # if the game began with an invitation


class Moment(TypedDict):
    step: int
    view: View


class Tally(TypedDict):
    """The scores after a step, as all could see them then."""

    space: int  # of the player furthest back, but never past the end of the track
    scores: list[int]
    old_ones: int  # an estimate until the game is over
    between_turns: bool


class Deal(TypedDict):
    edition: int
    players: int
    board: str
    variants: list[str]
    objective: str | None
    seed: str


class PuzzleAnswer(TypedDict):
    gestures: list[Gesture]
    whole: bool  # if not, they stop at a move of the pack's answer that can't be played
    explanation: dict[str, str]  # by language


class Message(TypedDict):
    number: int  # from 1
    seat: int
    name: str  # of whoever had the seat then
    kind: MessageKind
    text: str
    made: int  # milliseconds since 1970
