"""Every way to play a short position to its end in one deal, as a graph."""

from collections.abc import Collection, Hashable, Iterator
from math import ceil

from auztralia.rules import flow, network, prompts, tiles
from auztralia.rules.actions.rail import TRACKS_AN_ACTION
from auztralia.rules.prompts import Combat
from auztralia.rules.state import State
from auztralia.rules.terms import NONE, NOWHERE, RAIL
from scripts.puzzles.goals import Counts, Goal, Tally, Thing
from scripts.puzzles.turns import Turn, Turns

Line = tuple[Turn, ...]

WAIT: Turn = ("retrieve",)
WAYS_KEPT = 40  # from any one position


class TooWide(Exception):
    """The position has more continuations than the search may visit."""


class Node:
    def __init__(self, state: State, endings: int = 0) -> None:
        self.state = state
        self.edges: list[tuple[Turn, Node]] = []
        self.endings = endings  # a bit for each of the search's endings that it can lead to


class Search:
    """Without `gambles`, it draws no combat card. With them, it takes each fight to be won."""

    def __init__(
        self, start: State, things: Collection[Thing], limit: int, *, gambles: bool = False
    ) -> None:
        self.tally, self.turns = Tally(start, things), Turns(start, things, gambles=gambles)
        self.endings: dict[Counts, int] = {}
        self._visits_left = limit
        self._seen: dict[Hashable, Node] = {}
        self.root = self._node(start.copy())

    def meeting(self, goal: Goal) -> int:
        """The bits of the endings that meet a goal."""
        return sum(bit for end, bit in self.endings.items() if not self.tally.shortfall(end, goal))

    def lines(self, goal: Goal) -> Iterator[Line]:
        return _lines(self.root, self.meeting(goal))

    def ways(self, goal: Goal) -> list[Line]:
        """One line for each order of actions that meets the goal, and then only waits."""
        return list(_ways(self.root, self.meeting(goal), {}).values())

    def _node(self, state: State) -> Node:
        self._visits_left -= 1
        if self._visits_left < 0:
            raise TooWide
        flow.run_on(state)
        while isinstance(state.prompt, Combat) and self.turns.gambles:
            _win_defence(state)
        if state.fallen != NONE or isinstance(state.prompt, Combat):
            return Node(state)
        if state.prompt is prompts.OVER:
            counts = self.tally.of(state)
            return Node(state, self.endings.setdefault(counts, 1 << len(self.endings)))
        if self.turns.target != NOWHERE and _too_far(state, self.turns.target):
            return Node(state)
        key = _key(state)
        node = self._seen.get(key)
        if node is None:
            node = self._seen[key] = Node(state)
            for turn, done in self.turns.of(state):
                child = self._node(done)
                node.edges.append((turn, child))
                node.endings |= child.endings
        return node


def action_of(turn: Turn) -> str:
    """A turn without its details, such as which hexes it uses."""
    words = turn[0].split()
    if words[0] == "farm":
        return f"farm {len([move for move in turn[1:] if move != 'done'])}"
    return {"mine": f"mine {words[-1]}", "attack": "attack"}.get(words[0], turn[0])


def _lines(node: Node, wanted: int) -> Iterator[Line]:
    if not node.edges and node.endings & wanted:
        yield ()
    for turn, child in node.edges:
        if child.endings & wanted:
            yield from ((turn, *rest) for rest in _lines(child, wanted))


_Ways = dict[tuple[str, ...], Line]


def _ways(node: Node, wanted: int, known: dict[Node, _Ways]) -> _Ways:
    if not node.endings & wanted:
        return {}
    if node not in known:
        waiting, end = _waiting(node)
        if end.endings & wanted:
            return {(): waiting}
        ways: _Ways = {}
        for turn, child in node.edges:
            for actions, line in _ways(child, wanted, known).items():
                if len(ways) < WAYS_KEPT:
                    ways.setdefault((action_of(turn), *actions), (turn, *line))
        known[node] = ways
    return known[node]


def _waiting(node: Node) -> tuple[Line, Node]:
    """The line that does nothing more, and where it ends."""
    line: Line = ()
    while node.edges:
        line, node = (*line, WAIT), dict(node.edges)[WAIT]
    return line, node


def _too_far(state: State, target: int) -> bool:
    """Whether a hex is beyond even a player who did nothing but lay track."""
    player = state.players[0]
    cards = player.cards + state.display
    time = state.kit.time[RAIL] - sum(card.amount for card in cards if card.action == "rail")
    actions = ceil((state.kit.end - player.space) / max(1, time))
    free = sum(card.amount for card in cards if card.effect == "free_tracks")
    return player.railway.flight(state.kit.board)[target] > TRACKS_AN_ACTION * actions + free


def _win_defence(state: State) -> None:
    player = state.players[0]
    for tile in state.tiles_at(player.railway.port):
        tiles.hurt(state, tile, player, tile.kind.lethal, [])
    state.prompt = prompts.BETWEEN_TURNS
    flow.run_on(state)


def _key(state: State) -> Hashable:
    player = state.players[0]
    return (
        player.space,
        *player.goods,
        *player.cubes,
        *player.army,
        frozenset(network.own(state, player).open),
        len(player.railway.tracks),
        len(player.trophies),
        frozenset([(farm.at, farm.kind, farm.blighted) for farm in player.farms]),
        frozenset(player.cards),
        state.display,
        frozenset(state.deposits.items()),
        tuple([(tile.at, tile.damage) for tile in state.tiles]),
    )
