"""The feats that one finished game can earn. The page works out those that take several games."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from auztralia.schemas.events import Event
from auztralia.schemas.view import ResultView, View
from auztralia.session.schemas import Feat


@dataclass
class Deeds:
    """What one seat did in a whole game."""

    won: bool  # with its port standing
    margin: int
    port_stands: bool
    tracks: int
    farms: int = 0
    blighted: int = 0
    personalities: int = 0
    units_lost: int = 0
    defences: int = 0
    attacks: list[set[str]] = field(default_factory=list)  # the kinds of unit in each
    widest_victory: int = 0  # the most kinds of unit in a combat that cleared its hex
    kills: list[str] = field(default_factory=list)  # the Old Ones that it helped to destroy
    kills_before_waking: int = 0

    def won_only_with(self, unit: str) -> bool:
        return self.won and len(self.attacks) >= 3 and all(each == {unit} for each in self.attacks)


# The page's words for each feat give these numbers too.
FEATS: dict[Feat, Callable[[Deeds], bool]] = {
    "first_strike": lambda it: it.kills_before_waking >= 3,
    "port_saved": lambda it: it.defences > 0 and it.port_stands,
    "temples": lambda it: it.kills.count("temple") >= 3,
    "combined_arms": lambda it: it.widest_victory >= 5,
    "cthulhu": lambda it: "cthulhu" in it.kills,
    "unblighted": lambda it: it.won and it.farms >= 8 and it.blighted == 0,
    "no_losses": lambda it: it.won and len(it.kills) >= 5 and it.units_lost == 0,
    "airships": lambda it: it.won_only_with("airship"),
    "infantry": lambda it: it.won_only_with("infantry"),
    "no_attack": lambda it: it.won and not it.attacks,
    "no_farm": lambda it: it.won and it.farms == 0,
    "few_friends": lambda it: it.won and it.personalities <= 3,
    "short_line": lambda it: it.won and it.tracks <= 6,
    "long_line": lambda it: it.won and it.tracks >= 20,
    "narrow": lambda it: it.won and it.margin == 1,
    "landslide": lambda it: it.won and it.margin >= 40,
}


def feats_of(view: View, result: ResultView, events: list[Event]) -> list[list[Feat]]:
    """By seat. What a player never did is known only from a log that goes back to their port."""
    logged = {event["seat"] for event in events if event["type"] == "port"}
    return [
        _earned(deeds_of(seat, view, result, events)) if seat in logged else []
        for seat in range(len(view["players"]))
    ]


def _earned(deeds: Deeds) -> list[Feat]:
    return [feat for feat, is_earned in FEATS.items() if is_earned(deeds)]


def deeds_of(seat: int, view: View, result: ResultView, events: list[Event]) -> Deeds:
    player, port_stands = view["players"][seat], view["fallen"] != seat
    deeds = Deeds(
        won=port_stands and seat in result["winners"],
        margin=result["scores"][seat] - result["old_ones"],
        port_stands=port_stands,
        tracks=len(player["tracks"]),
        farms=len(player["farms"]),
    )
    _count_kills(deeds, seat, events)
    force: set[str] = set()
    for event in events:
        if event["type"] == "given":
            deeds.personalities += event["to"] == seat and event["card"] is not None
        elif event.get("seat") != seat:
            continue
        elif event["type"] == "recruited":
            deeds.personalities += 1
        elif event["type"] == "blighted":
            deeds.blighted += 1
        elif event["type"] in ("lost", "lost_to_madness"):
            deeds.units_lost += 1
        elif event["type"] == "combat":
            force = set(event["force"])
            if event["defence"]:
                deeds.defences += 1
            else:
                deeds.attacks.append(force)
        elif event["type"] == "combat_ended" and event["outcome"] == "cleared":
            deeds.widest_victory = max(deeds.widest_victory, len(force))
    return deeds


def _count_kills(deeds: Deeds, seat: int, events: Iterable[Event]) -> None:
    hurt, awake = set(), False
    for event in events:
        if event["type"] == "turn" and event["seat"] is None:
            awake = True
        elif event["type"] == "damaged" and event["seat"] == seat:
            hurt.add(event["tile"])
        elif event["type"] == "destroyed" and event["tile"] in hurt:
            hurt.remove(event["tile"])
            deeds.kills.append(event["kind"])
            deeds.kills_before_waking += not awake
