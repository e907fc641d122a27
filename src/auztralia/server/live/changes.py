"""What a socket need not be sent again: most of a view is as it was one move before."""

from collections.abc import Mapping

from auztralia.schemas.view import View


def changed_parts(last: View, view: View) -> dict[str, object]:
    """The parts that may differ, and the players, with None for each that is as before.

    A game's versions share the parts that are equal, so nothing need be compared here.
    """
    old: Mapping[str, object] = last
    parts = {key: part for key, part in view.items() if part is not old[key]}
    players = zip(view["players"], last["players"], strict=True)
    parts["players"] = [None if player is before else player for player, before in players]
    return parts
