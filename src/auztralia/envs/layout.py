"""Where each part of an observation lies in its flat array."""

from itertools import accumulate
from math import prod

import numpy as np
from numpy.typing import NDArray

from auztralia.envs.config import EnvConfig
from auztralia.rules.effect import handler_of
from auztralia.rules.terms import CUBE_ACTIONS, FARM_KINDS, GOODS, TOP_LEVEL

Observation = NDArray[np.float32]

STEPS = (
    *("port", "turn", "track", "keep", "swap", "discard", "take", "trade", "give", "farm"),
    *("muster", "fight", "hit", "scout", "restore", "over"),
)
MAX_VALUE = 2.0**16  # a pack's limits keep every count well below this


class Layout:
    def __init__(self, config: EnvConfig) -> None:
        kit, seats = config.kit, config.seats
        hexes, units, kinds = kit.board.size, len(kit.units), len(kit.old_ones)
        cards = len(kit.personalities)
        # `Observer` writes neighbouring parts together, so this order matters.
        self.shapes: dict[str, tuple[int, ...]] = {
            "time": (seats + 1,),
            "order": (seats + 1,),
            "goods": (seats, len(GOODS)),
            "cubes": (seats, len(CUBE_ACTIONS)),
            "army": (seats, units),
            "supply": (units,),
            "revelations": (1,),
            "breached": (1,),
            "seat": (seats,),
            # The decision
            "to_move": (seats,),
            "fallen": (seats,),
            "step": (len(STEPS),),
            "steps": (4,),
            "target": (hexes,),
            "force": (units,),
            "wounds": (units,),
            "combat": (5,),
            "used": (cards,),
            "placed": (len(FARM_KINDS),),
            "borrowed": (seats,),
            "gift": (len(GOODS) + cards,),
            "drawn": (cards,),
            "remembered": (cards,),
            # The map
            "deposits": (len(GOODS), hexes),
            "face_down": (TOP_LEVEL, hexes),
            "face_up": (kinds, hexes),
            "damage": (seats, hexes),
            "unseen_tiles": (TOP_LEVEL, kinds),
            "ports": (seats, hexes),
            "tracks": (seats, len(kit.board.borders)),
            "farms": (seats, len(FARM_KINDS) + 1, hexes),
            # The cards
            "personalities": (seats, cards),
            "trophies": (seats, kinds),
            "display": (cards,),
            "personality_deck": (cards,),
            "old_one_discards": (len(kit.old_one_cards),),
            "past_revelations": (len(kit.revelations),),
        }
        if any(handler_of(card).previews() for card in kit.personalities):
            # Only then, so that the observations of other packs keep their size.
            self.shapes["previewed"] = (len(kit.old_one_cards),)
        edges = [0, *accumulate(prod(shape) for shape in self.shapes.values())]
        self.start = dict(zip(self.shapes, edges, strict=False))
        self.end = dict(zip(self.shapes, edges[1:], strict=True))
        self.size = edges[-1]

    def parts(self, observation: Observation) -> dict[str, Observation]:
        """Views, not copies. Any leading axes are kept, so a batch will do."""
        batch = observation.shape[:-1]
        return {
            name: observation[..., self.start[name] : self.end[name]].reshape(*batch, *shape)
            for name, shape in self.shapes.items()
        }

    def lowest(self) -> Observation:
        """Sanity is below 0 while a player assigns the damage of the card that drove them mad."""
        low = np.zeros(self.size, np.float32)
        low[self.start["combat"]] = -MAX_VALUE
        return low
