"""Changing what a seat can't see."""

from copy import deepcopy

from auztralia import Game
from support.scene import PACK, PACK_DATA


def with_other_secrets(game, seat):
    """The same table with all that a seat can't see changed by hand."""
    now, view = deepcopy(game.position()), game.view(seat)
    for level, pile in now["piles"].items():
        asleep = [t for t in now["old_ones"] if not t["face_up"] and t["level"] == int(level)]
        pool = [tile["kind"] for tile in asleep] + pile
        for tile in asleep:
            tile["kind"] = pool.pop()
        now["piles"][level] = pool
    now["old_one_deck"].reverse()
    seen = view["prompt"].get("cards") or [view["remembered"]]
    deck = now["personality_deck"]
    unseen = [card for card in deck if card not in seen]
    now["personality_deck"] = [card if card in seen else unseen.pop() for card in deck]
    spare = [card for card in PACK_DATA["revelations"] if card not in now["past_revelations"]]
    for index, card in enumerate(now["revelations"]):
        now["revelations"][index] = next(other for other in spare if other[1] == card[1])
        spare.remove(now["revelations"][index])
    return Game.from_position(now, PACK, seed="other")
