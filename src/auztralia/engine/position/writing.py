"""A state as a position."""

from typing import Any

from auztralia.engine.maps import map_of
from auztralia.engine.position.pending import write_pending
from auztralia.engine.position.schema import FORMAT
from auztralia.rules import views
from auztralia.rules.state import State
from auztralia.rules.terms import OLD_ONES
from auztralia.rules.time_track import space_of
from auztralia.schemas.view import View


def write_position(state: State, public: View | None = None) -> dict[str, Any]:
    """A caller that already has the state's public view may give it, and the two share parts."""
    public = public or views.public_view(state)
    tiles: list[Any] = views.tiles_view(state, all_known=True)
    tile_ids = [tile.pop("id") for tile in tiles]
    rows = map_of(state.kit)
    return {
        "format": FORMAT,
        "board": public["board"],
        **({} if rows is None else {"map": rows}),
        "variants": public["variants"],
        "objective": public["objective"],
        "breached": public["breached"],
        "fallen": public["fallen"],
        "time": [
            ["old_ones" if disc == OLD_ONES else disc, space_of(state, disc)]
            for disc in state.order
        ],
        "players": public["players"],
        "resources": public["resources"],
        "vp_tokens": public["vp_tokens"],
        "old_ones": tiles,
        "piles": {
            str(level): [kind.name for kind in pile] for level, pile in enumerate(state.piles, 1)
        },
        "old_one_deck": [card.name for card in state.old_one_deck],
        "old_one_discards": public["old_one_discards"],
        "revelations": [card.name for card in state.revelations],
        "past_revelations": public["past_revelations"],
        "display": public["display"],
        "personality_deck": [card.name for card in state.personality_deck],
        "pending": write_pending(state),
        "pack": state.kit.pack.digest,
        "generator": state.key.hex(),
        "tile_ids": tile_ids,
        "remembered": {
            str(player.seat): player.remembered.name
            for player in state.players
            if player.remembered is not None
        },
    }
