"""The turns worth trying in a position, each as its moves.

Of turns that seem to be good for the same things, only one is tried. That can hide a second
answer, but never makes a wrong one, since every answer is played by the engine.
"""

from collections.abc import Collection, Hashable, Iterator
from itertools import combinations

from auztralia.bots import hits
from auztralia.rules import flow, network, prompts, setup
from auztralia.rules.components import Personality
from auztralia.rules.prompts import Combat, Farming, Steps
from auztralia.rules.state import State
from auztralia.rules.terms import COAL, IRON, NOWHERE
from scripts.puzzles.goals import Thing
from scripts.puzzles.positions import is_marching, redealt

Turn = tuple[str, ...]

#: Personalities that help only once a combat card is drawn.
FOR_GAMBLES = ("tougher", "more_sanity", "preview", "mend", "cover")
#: An attack is worth trying as a gamble if it clears its hex in one of this many deals.
GAMBLE_DEALS = 5


def serves_army(card: Personality) -> bool:
    return (
        card.effect in ("strike", "longer_range") or card.action == "attack" or card.when == "kill"
    )


def serves_marches(card: Personality) -> bool:
    return card.effect == "guard_farms" or card.when == "blight"


def after(state: State, move: str) -> State:
    twin = state.copy()
    flow.apply(twin, move)
    return twin


def fight_on(state: State, *, draw: bool) -> Turn:
    """Plays a combat's strikes and, if `draw`, the rest of it. Returns the moves."""
    played: list[str] = []
    while isinstance(state.prompt, Combat):
        uses = [move for move in flow.legal_moves(state) if move.startswith("use ")]
        strikes = [move for move in uses if _card(state, move).effect == "strike"]
        if not strikes and not draw:
            break
        hit = state.prompt.step == "hit"
        played.append(hits.choose(state, state.prompt) if hit else [*strikes, *uses, "fight"][0])
        flow.apply(state, played[-1])
    return tuple(played)


def _card(state: State, move: str) -> Personality:
    return state.kit.personalities[state.kit.notation.moves[move].item]


class Turns:
    """Lists the turns of one search. With `gambles`, they include attacks that need luck."""

    def __init__(self, start: State, things: Collection[Thing], *, gambles: bool) -> None:
        self.marching, self.gambles = is_marching(start), gambles
        hexes = [thing.which for thing in things if thing.counted == "reached"]
        self.target = start.kit.board.hex_named[hexes[0]] if hexes else NOWHERE
        effects = [card.effect for card in start.display + start.players[0].cards]
        self.fights = gambles or "strike" in effects
        self.units = self.fights or any(thing.counted == "unit" for thing in things)
        self.free_tracks = "free_tracks" in effects
        self._known: dict[Hashable, list[Turn]] = {}
        self._lucky_deals: dict[Hashable, list[int]] = {}

    def of(self, state: State) -> Iterator[tuple[Turn, State]]:
        """Each turn, or use of a personality before one, and the state that it leaves."""
        for move in flow.legal_moves(state):
            if not self._matters(state, move):
                continue
            begun = after(state, move)
            if begun.prompt.step == "muster":
                yield from self._attacks(begun, move)
            elif isinstance(begun.prompt, Steps | Farming):
                for steps in self._steps(begun):
                    done = begun.copy()
                    for step in steps:
                        flow.apply(done, step)
                    yield (move, *steps), done
            else:
                yield (move,), begun

    def _matters(self, state: State, move: str) -> bool:
        verb = state.kit.notation.moves[move].verb
        if verb == "recruit":
            return self._helps(_card(state, move))
        if verb == "attack":
            return self.fights
        return self.units or verb != "buy"

    def _helps(self, card: Personality) -> bool:
        if card.effect in FOR_GAMBLES:
            return self.gambles
        if serves_marches(card):
            return self.marching
        if serves_army(card):
            return self.fights
        if card.effect in ("score", "scout", "restore_farms"):
            return self.target == NOWHERE
        return self.units or card.effect != "free_units"

    def _steps(self, state: State) -> list[Turn]:
        prompt, player = state.prompt, state.players[0]
        if isinstance(prompt, Farming):
            return self._farms(state, prompt)
        assert isinstance(prompt, Steps)
        key: Hashable
        if prompt.step == "track":
            left = max(0, state.kit.end - player.space)
            key = (player.railway.tracks, state.held, prompt.hills, min(left, 3), prompt.free)
        elif prompt.step == "trade":
            key = (*[min(player.goods[good], prompt.left) for good in (COAL, IRON)], prompt.left)
        elif prompt.step == "scout":  # what it turns up is luck, so any tiles will do
            return [next(_finishes(state))[0]]
        else:
            key = (tuple(flow.legal_moves(state)), prompt.left)
        if key not in self._known:
            ways: dict[Hashable, Turn] = {}
            for steps, done in _finishes(state):
                ways.setdefault(self._outcome(state, steps, done), steps)
            self._known[key] = list(ways.values())
        return self._known[key]

    def _outcome(self, before: State, steps: Turn, done: State) -> Hashable:
        if before.prompt.step == "trade":
            return tuple(done.players[0].goods)
        if before.prompt.step == "track":
            return self._opened(before, done)
        return frozenset(steps)

    def _opened(self, before: State, done: State) -> Hashable:
        """What new track is good for, in the time that is left."""
        board, player = done.kit.board, done.players[0]
        line = network.own(done, player).open
        new = set(line) - set(network.own(before, before.players[0]).open)
        left = done.kit.end - player.space
        if left <= 0:
            return self.target in line
        if self.marching:
            return frozenset(new)
        sites = sorted(board.terrain[at] for at in new if setup.is_empty(done, at))
        mines = frozenset(new & done.deposits.keys())
        flight = player.railway.flight(board)
        if self.target != NOWHERE:
            near = board.distances(self.target)
            nearest = frozenset(at for at in new if near[at] == flight[self.target])
            gained = before.players[0].railway.flight(board)[self.target] - flight[self.target]
            return (mines, nearest) if gained else mines
        onward = left >= 3 or self.free_tracks
        nearby = [at for at in done.deposits if onward and flight[at] <= 2]
        foes = [min(flight[at], 5) for at in sorted(done.held) if self.fights]
        return tuple(sites), mines, tuple(nearby), tuple(foes)

    def _farms(self, state: State, farming: Farming) -> list[Turn]:
        """Kinds go in order. Where nothing marches, one site of a terrain is as good as another."""
        found: list[Turn] = [("done",)] if farming.placed else []
        tried = set()
        for text in flow.legal_moves(state):
            move = state.kit.notation.moves[text]
            site = (move.item, move.at if self.marching else state.kit.board.terrain[move.at])
            if text == "done" or site in tried or move.item < max(farming.placed, default=0):
                continue
            tried.add(site)
            planted = after(state, text)
            if isinstance(planted.prompt, Farming):
                found += [(text, *rest) for rest in self._farms(planted, planted.prompt)]
            else:
                found.append((text,))
        return found

    def _attacks(self, muster: State, attack: str) -> Iterator[tuple[Turn, State]]:
        """Attacks that clear their hex, with every unit of some kinds."""
        kit, army = muster.kit, muster.players[0].army
        able = [kit.notation.moves[move].item for move in flow.legal_moves(muster)]
        for count in range(1, len(able) + 1):
            for kinds in combinations(able, count):
                force = [kit.notation.send[kind] for kind in kinds for _ in range(army[kind])]
                turn = (attack, *force, "go")
                if won := self._won(muster, turn):
                    yield (*turn, *won[0]), won[1]

    def _won(self, muster: State, turn: Turn) -> tuple[Turn, State] | None:
        """The strikes that win an attack, and the state. A gamble's cards are not listed."""
        at = muster.kit.notation.moves[turn[0]].at
        if all(tile.face_up for tile in muster.tiles_at(at)):
            state = _sent(muster.copy(), turn)
            strikes = fight_on(state, draw=False)
            if at not in state.held:
                return strikes, state
        if not self.gambles:
            return None
        foes = tuple((tile.number, tile.damage) for tile in muster.tiles_at(at))
        key = (turn, foes, tuple(card for card in muster.players[0].cards if card.in_combat))
        for deal in self._lucky_deals.get(key, range(GAMBLE_DEALS)):
            state = _sent(redealt(muster, deal), turn)
            fight_on(state, draw=True)
            if at not in state.held:
                self._lucky_deals[key] = [deal]
                return (), state
        self._lucky_deals.setdefault(key, [])
        return None


def _sent(muster: State, turn: Turn) -> State:
    for move in turn[1:]:
        flow.apply(muster, move)
    return muster


def _finishes(state: State) -> Iterator[tuple[Turn, State]]:
    """Each way to use all the steps of a prompt. Using fewer is never better."""
    if state.prompt is prompts.TURN or state.prompt is prompts.BETWEEN_TURNS:
        yield (), state
        return
    moves = [move for move in flow.legal_moves(state) if move != "done"]
    if state.prompt.step == "track":
        moves = _tracks_to_new_hexes(state, moves) or moves[:1]
    for move in moves:
        for rest, done in _finishes(after(state, move)):
            yield (move, *rest), done


def _tracks_to_new_hexes(state: State, moves: list[str]) -> list[str]:
    line, by_hex = network.own(state, state.players[0]).open, {}
    for move in moves:
        border = state.kit.board.borders[state.kit.notation.moves[move].item]
        by_hex[border.b if border.a in line else border.a] = move
    return [move for at, move in by_hex.items() if at not in line]
