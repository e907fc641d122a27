"""What a run plays. Each game follows from the plan and its number alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from auztralia.bots.weights import Weights
from auztralia.content.editions import EDITION_DIGESTS
from auztralia.content.pack import Pack
from auztralia.engine.dealing import board_for, choices, variants_for
from auztralia.game import Game
from auztralia.lab.bot_loading import check_bot, is_own
from auztralia.options import bad_option, name_of
from auztralia.rules.kit import Kit, kit_for
from auztralia.rules.terms import MAX_SEATS

EACH = "each"
LETTERS = "AB"
MAX_SEED_LENGTH = 100
MAX_MOVE_SECONDS = 86_400


@dataclass(frozen=True)
class Setup:
    pack: Pack
    board: str = "eastern"
    variants: tuple[str, ...] = ()

    @classmethod
    def from_options(cls, pack: Pack, board: str | None, variants: Sequence[str]) -> "Setup":
        return cls(pack, board_for(pack, board), variants_for(pack, listed(variants)))

    @property
    def edition(self) -> int | None:
        """None unless the pack is a built-in one."""
        return EDITION_DIGESTS.get(self.pack.digest)

    @property
    def kit(self) -> Kit:
        return kit_for(self.pack, self.board, self.variants)


class ScheduledGame(NamedTuple):
    deal: int
    setup: int
    bots: tuple[str, ...]  # by seat
    objective: str | None
    seed: str


@dataclass(frozen=True)
class Plan:
    bots: tuple[str, ...]
    setups: tuple[Setup, ...]  # two, to compare them
    seed: str
    objectives: tuple[str, ...] = ()
    random_ports: bool = False
    move_seconds: float = 0  # for the users' bots; 0 is no limit
    bots_folder: Path = field(default_factory=Path.cwd)  # for `module:Class`
    weights: Weights | None = None  # None for the built-in ones

    @property
    def own_bots(self) -> list[str]:
        return [bot for bot in dict.fromkeys(self.bots) if is_own(bot)]

    @property
    def has_medals(self) -> bool:
        return any(setup.pack.spec.scenario for setup in self.setups)

    @cached_property
    def seatings(self) -> list[tuple[str, ...]]:
        """Each distinct rotation of the bots. If all are of one kind, there is only one."""
        turned = (self.bots[first:] + self.bots[:first] for first in range(len(self.bots)))
        return list(dict.fromkeys(turned))

    def scheduled(self, number: int) -> ScheduledGame:
        """Games count from 0. A deal is played in each seating, and those in each setup."""
        game, setup = divmod(number, len(self.setups))
        deal, seating = divmod(game, len(self.seatings))
        objective = self.objectives[deal % len(self.objectives)] if self.objectives else None
        return ScheduledGame(
            deal, setup, self.seatings[seating], objective, f"{self.seed}/{deal + 1}"
        )

    def new_game(self, scheduled: ScheduledGame) -> Game:
        setup = self.setups[scheduled.setup]
        options = (setup.board, setup.variants, scheduled.objective, setup.pack)
        return Game(len(self.bots), scheduled.seed, *options)

    def check(self) -> None:
        """Refuse now what would otherwise fail in a worker."""
        if not 1 <= len(self.bots) <= MAX_SEATS:
            raise bad_option("bots", f"name 1 to {MAX_SEATS}, one for each seat")
        if len(self.seed) > MAX_SEED_LENGTH or not self.seed.isprintable():
            raise bad_option("seed", f"it should be one line of up to {MAX_SEED_LENGTH} characters")
        if not 0 <= self.move_seconds <= MAX_MOVE_SECONDS:
            raise bad_option("move-seconds", f"it should be from 0 to {MAX_MOVE_SECONDS}")
        for setup in range(len(self.setups)):
            for objective in self.objectives or (None,):
                self.new_game(ScheduledGame(0, setup, self.bots, objective, self.seed))
        for bot in dict.fromkeys(self.bots):
            check_bot(bot, self.bots_folder, self.move_seconds)


def listed(given: Sequence[str]) -> list[str]:
    """Names from an option that may be repeated, or hold several with commas."""
    names = (name.strip() for each in given for name in each.replace("，", ",").split(","))
    return [name for name in names if name]


def objectives_for(given: Sequence[str], setups: Sequence[Setup]) -> tuple[str, ...]:
    """`each` stands for all that every setup's board offers."""
    names = [name_of("objective", name) for name in listed(given)]
    kits = [setup.kit for setup in setups]
    if names != [EACH] or EACH in kits[0].objectives:
        return tuple(dict.fromkeys(names))
    offers = [choices(setup.pack)["boards"].get(setup.board, []) for setup in setups]
    return tuple(name for name in offers[0] if all(name in offer for offer in offers))
