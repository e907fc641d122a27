"""Drawing a rail route first: where track could lead, and which action would lay it."""

from auztralia.guide.options import after, described
from auztralia.rules import flow
from auztralia.rules.state import State
from auztralia.rules.terms import GOLD
from auztralia.schemas.guide import Option

_LOOK_AHEAD = 2  # tracks


def rail_actions(state: State, tracks: list[str]) -> list[tuple[str, State]]:
    """Each rail action that can lay these tracks, with the state after; the cheaper first.

    A gold of surcharge counts the same as a space of time, and in a tie the quicker comes first.
    """
    legal = flow.legal_moves(state)
    found = [
        (action, trial)
        for action in state.kit.notation.rail
        if action in legal and (trial := _laid(after(state, action), tracks)) is not None
    ]

    def price(each: tuple[str, State]) -> tuple[int, int]:
        player = each[1].players[state.seat]
        return player.space - player.goods[GOLD], player.space

    return sorted(found, key=price)


def _laid(state: State, tracks: list[str]) -> State | None:
    for track in tracks:
        if track not in _next_tracks(state):
            return None
        flow.apply(state, track)
    return state


def _next_tracks(state: State) -> list[str]:
    if state.prompt.step != "track":
        return []
    return [move for move in flow.legal_moves(state) if move != "done"]


def track_options(states: list[State]) -> list[Option]:
    """The next tracks in any of these states, and the shortest route to each new hex."""
    tracks: dict[str, Option] = {}
    routes: dict[int, list[str]] = {}
    for state in states:
        for move in _next_tracks(state):
            if move not in tracks:
                tracks[move] = described(state, state.kit.notation.moves[move])
        for at, route in _routes(state).items():
            if at not in routes or len(route) < len(routes[at]):
                routes[at] = route
    found = list(tracks.values())
    for at, route in routes.items():
        name = states[0].kit.board.names[at]
        found.append(
            {**tracks[route[0]], "moves": route, "verb": "route", "hex": name, "item": None}
        )
    return found


def _routes(state: State) -> dict[int, list[str]]:
    kit, railway = state.kit, state.players[state.seat].railway
    routes: dict[int, list[str]] = {}
    frontier: list[tuple[State, list[str]]] = [(state, [])]
    # Of equal routes, the one that goes on from the newest track is the one being drawn.
    newest = (railway.tracks[-1].a, railway.tracks[-1].b) if railway.tracks else ()
    tried: set[str] = set()  # a track that has been tried leads to no new hex

    def rank(move: str) -> tuple[bool, bool]:
        border = kit.board.borders[kit.notation.moves[move].item]
        return border.hills, border.a not in newest and border.b not in newest

    for depth in range(1, _LOOK_AHEAD + 1):
        further = []
        for now, route in frontier:
            for move in sorted([m for m in _next_tracks(now) if m not in tried], key=rank):
                tried.add(move)
                border = kit.board.borders[kit.notation.moves[move].item]
                for at in (border.a, border.b):
                    if at not in railway.links and at not in routes:
                        routes[at] = [*route, move]
                        if depth < _LOOK_AHEAD:
                            further.append((after(now, move), routes[at]))
        frontier = further
    return routes
