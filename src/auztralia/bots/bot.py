"""What all bots share: they keep no memory, and their luck comes from their seed and sight."""

from abc import ABC, abstractmethod

from auztralia.bots import easy
from auztralia.errors import IllegalMove
from auztralia.game import Game
from auztralia.rules import chance, sampling
from auztralia.rules.prompts import Combat, Muster, Steps
from auztralia.rules.state import State


class Bot(ABC):
    def __init__(self, seed: str) -> None:
        self._seed = seed

    def choose(self, game: Game) -> str:
        """A legal move for `game.to_move`. The game is left unchanged."""
        moves = game.legal_moves()
        if not moves:
            raise IllegalMove("game_over")
        if len(moves) == 1:
            return moves[0]
        luck = chance.key_for(f"{self._seed} {_moment(game._state)} {moves}")
        return self._decide(game, moves, luck)

    @abstractmethod
    def _decide(self, game: Game, moves: list[str], luck: bytes) -> str: ...


class RandomBot(Bot):
    def _decide(self, game: Game, moves: list[str], luck: bytes) -> str:
        return moves[int.from_bytes(luck) % len(moves)]


class EasyBot(Bot):
    def _decide(self, game: Game, moves: list[str], luck: bytes) -> str:
        return easy.choose(imagined(game._state, luck), moves)


def imagined(state: State, luck: bytes) -> State:
    """A world that the seat to move can't tell from this one. Bots think in no other."""
    world = state.copy()
    sampling.redeal(world, state.seat, luck)
    return world


def _moment(state: State) -> list[object]:
    """Public facts enough to tell one decision of a game from the next."""
    prompt = state.prompt
    return [
        state.seat,
        [(player.space, player.goods, player.cubes, player.army) for player in state.players],
        [card.index for card in state.display],
        [card.index for card in state.old_one_discards[-3:]],
        prompt.force if isinstance(prompt, Muster | Combat) else None,
        (prompt.wounds, prompt.to_assign) if isinstance(prompt, Combat) else None,
        prompt.left if isinstance(prompt, Steps) else None,
    ]
