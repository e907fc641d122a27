"""Importing this registers the OpenSpiel game `python_auztralia`. Its names are private.

The game's parameters are `players`, `board`, `variants` (joined by "+"), `objective`, `pack` (a
path), `edition` (a number) and `reward`. Loading it with a bad one raises InputError.

>>> import pyspiel
>>> game = pyspiel.load_game("python_auztralia", {"players": 2, "edition": 3})
>>> game.new_initial_state().is_chance_node()
True
"""

import json
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote, unquote

from auztralia.envs.extra import needs_research

with needs_research():
    import numpy as np
    import pyspiel

from auztralia.content.limits import MAX_ARMY_DAMAGE, MAX_COMBAT_CARDS
from auztralia.content.pack import load_pack
from auztralia.drawing.plain import plain
from auztralia.envs.config import EnvConfig
from auztralia.envs.layout import Layout
from auztralia.envs.observer import Observer
from auztralia.envs.resampling import resampled
from auztralia.envs.rewards import REWARDS, bounds
from auztralia.envs.tree import Node, Tree
from auztralia.options import bad_option, whole_number
from auztralia.rules import prompts, views
from auztralia.rules.terms import MAX_SEATS

__all__: list[str] = []

_PARAMETERS: dict[str, Any] = {
    "players": 2,
    "board": "eastern",
    "variants": "",  # joined by "+", because commas separate the parameters
    "objective": "",
    "pack": "",  # a path
    "edition": 0,  # 0 is left out; OpenSpiel allows a parameter one type, so there is no "latest"
    "reward": "win",
}
_TYPE = pyspiel.GameType(
    short_name="python_auztralia",
    long_name="Python AuZtralia",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.GENERAL_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=MAX_SEATS,
    min_num_players=1,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_PARAMETERS,
)
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
# In moves. The longest turn sends a whole army into combat, and loses it.
_LONGEST_TURN = MAX_COMBAT_CARDS + 2 * MAX_ARMY_DAMAGE
# OpenSpiel saves a game's parameters as text with no escapes, and would misread these paths.
_MISREAD = re.compile(r"[,=()\n]|^(?:[-+.\d]+|true|false)$", re.IGNORECASE)
_ESCAPED = "escaped:"


def _escaped(path: str) -> str:
    return _ESCAPED + quote(path) if _MISREAD.search(path) else path


def _unescaped(path: str) -> str:
    return unquote(path.removeprefix(_ESCAPED)) if path.startswith(_ESCAPED) else path


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        given = _PARAMETERS | (params or {})
        config = EnvConfig(
            given
            | {
                "variants": given["variants"].split("+") if given["variants"] else (),
                "objective": given["objective"] or None,
                "pack": load_pack(_unescaped(given["pack"])) if given["pack"] else None,
                "edition": given["edition"] or None,
            }
        )
        if config.kit.spec.scenario and config.kit.spec.scenario.start:
            raise bad_option(
                "pack",
                "OpenSpiel deals by explicit chance, so it can't play a scenario that has a start",
            )
        self._tree = Tree(config)
        least, most = bounds(config.reward, config.kit, config.seats)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(config.moves),
            max_chance_outcomes=len(self._tree.outcomes),
            num_players=config.seats,
            min_utility=least,
            max_utility=most,
            utility_sum=None,
            max_game_length=config.seats * (config.kit.end + 1) * _LONGEST_TURN,
        )
        super().__init__(_TYPE, info, given | {"pack": _escaped(given["pack"])})

    def new_initial_state(self) -> "_State":
        """OpenSpiel calls this for every clone. It is cheap, as chance nodes deal later."""
        return _State(self, self._tree.root)

    def max_chance_nodes_in_history(self) -> int:
        return int(self.max_game_length())

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        if isinstance(kind, dict):  # from C++, with no kind
            kind, params = None, kind
        if params:
            raise bad_option("params", "an observer takes none")
        own = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if kind is not None and not (kind.public_info and kind.private_info == own):
            raise bad_option("observer", "it sees what is public, and one seat's own cards")
        return _Observer(self._tree.config, recall=kind is not None and kind.perfect_recall)

    def __reduce__(self) -> tuple[Any, ...]:
        return _Game, (self.get_parameters(),)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, node: Node) -> None:
        super().__init__(game)
        self.node = node

    def current_player(self) -> int:
        node = self.node
        if node.is_chance or node.state is None:
            return _CHANCE
        return _TERMINAL if node.state.prompt is prompts.OVER else node.state.seat

    def is_terminal(self) -> bool:
        state = self.node.state
        return state is not None and state.prompt is prompts.OVER

    def _legal_actions(self, player: int) -> list[int]:
        return self.node.legal_actions()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.node.odds()

    def _apply_action(self, action: int) -> None:
        self.node = self.node.child(action)

    def _action_to_string(self, player: int, action: int) -> str:
        tree = self.node.tree
        return tree.outcome_names[action] if player == _CHANCE else tree.config.move(action)

    def returns(self) -> list[float]:
        state, config = self.node.state, self.node.tree.config
        if state is None or not self.is_terminal():
            return [0.0] * config.seats
        return REWARDS[config.reward](state)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Any:
        node = self.node
        seat = whole_number("player", player, 0, node.tree.config.seats - 1)
        if node.is_chance or node.state is None:
            raise bad_option("state", "it is a chance node, so no one is deciding")
        if all(recruit.seat == seat for recruit in node.recruits):
            return self.clone()
        twin = self.get_game().new_initial_state()
        for action in resampled(node, node.state, seat, sampler):
            twin.apply_action(action)
        return twin

    def __str__(self) -> str:
        """What a spectator sees."""
        node = self.node
        if node.state is None:
            return f"Dealing\n{node.recall[0]}"
        table = plain(node.state.kit, views.view(node.state, None))
        return f"{table}\nChance decides what follows." if node.is_chance else table


class _Observer:
    """At a chance node a seat still observes the decision before it."""

    def __init__(self, config: EnvConfig, *, recall: bool) -> None:
        layout = Layout(config)
        self._observers = [] if recall else [Observer(config, seat) for seat in range(config.seats)]
        self.tensor = None if recall else np.zeros(layout.size, np.float32)
        self.dict = {} if self.tensor is None else layout.parts(self.tensor)

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            seen = state.node.state
            self.tensor[:] = 0 if seen is None else self._observers[player].observe(seen)

    def string_from(self, state: _State, player: int) -> str:
        node = state.node
        if self.tensor is None or node.state is None:
            return f"seat {player}\n{node.recall[player]}"
        # Some of a prompt, such as whether a track may enter hills, shows only in its moves.
        actions = node.legal_actions() if player == state.current_player() else []
        return json.dumps({"seat": player, **views.view(node.state, player), "actions": actions})


pyspiel.register_game(_TYPE, _Game)
