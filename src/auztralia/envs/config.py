"""What stays the same from one episode to the next: the options, and the numbering of moves."""

import operator
from collections.abc import Collection
from typing import Any

import numpy as np
from numpy.typing import NDArray

from auztralia.engine.dealing import deal
from auztralia.engine.maps import map_of
from auztralia.envs.rewards import REWARDS
from auztralia.errors import IllegalMove
from auztralia.game import Game, game_of, match_of
from auztralia.options import bad_option, name_of
from auztralia.rules.kit import kit_for
from auztralia.text import quoted, unknown

Mask = NDArray[np.int8]

_INT8 = np.dtype(np.int8)
_OPTIONS = ("players", "board", "variants", "objective", "pack", "edition", "reward")


class EnvConfig:
    def __init__(self, options: dict[str, Any], others: Collection[str] = ()) -> None:
        """`others` are the caller's own options, which may be suggested for a misspelt one."""
        for option in options:
            if option == "seed":
                raise bad_option("seed", "give it to reset()")
            if option not in _OPTIONS:
                raise bad_option(option, unknown("option", option, [*_OPTIONS, *others]))
        self.reward = one_of("reward", options.get("reward", "win"), REWARDS)
        # The engine checks the rest.
        state = match_of(Game(seed=0, **{k: v for k, v in options.items() if k != "reward"})).state
        # The actions and observations name hexes, so every episode is on the board's own rows.
        self.kit = kit_for(state.kit.pack, state.kit.board.name, state.kit.variants)
        self.seats, self.objective = len(state.players), state.objective
        self.moves = tuple(self.kit.notation.moves)
        self.actions = {move: action for action, move in enumerate(self.moves)}
        self._game_options: dict[str, Any] = {
            "players": self.seats,
            "board": self.kit.board.name,
            "variants": self.kit.variants,
            "objective": None if self.objective is None else self.objective.name,
            "pack": self.kit.pack,
        }

    def options(self) -> dict[str, Any]:
        return self._game_options | {"reward": self.reward}

    def new_game(self, seed: int | str) -> Game:
        return game_of(deal(seed=seed, rows=map_of(self.kit), **self._game_options))

    def move(self, action: Any) -> str:
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.moves):
            raise IllegalMove("unknown_move", text=quoted(action))
        return self.moves[number]

    def mask(self, moves: list[str]) -> Mask:
        mask, actions = bytearray(len(self.moves)), self.actions
        for move in moves:
            mask[actions[move]] = 1
        return np.frombuffer(mask, _INT8)

    def __reduce__(self) -> tuple[Any, ...]:
        return EnvConfig, (self.options(),)

    def __deepcopy__(self, memo: dict[int, Any]) -> "EnvConfig":
        return self


def one_of(option: str, value: object, known: Collection[str]) -> str:
    name = name_of(option, value)
    if name not in known:
        raise bad_option(option, unknown(option.replace("_", " "), value, known))
    return name
