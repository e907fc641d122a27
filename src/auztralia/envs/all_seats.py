"""PettingZoo: an agent in each seat."""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from pettingzoo import AECEnv

from auztralia.envs.config import EnvConfig, Mask
from auztralia.envs.episodes import METADATA, Episodes
from auztralia.envs.observer import Observer
from auztralia.errors import IllegalMove
from auztralia.game import match_of
from auztralia.options import bad_option
from auztralia.text import unknown


class AllSeats(Episodes, AECEnv):  # type: ignore[misc]
    """The environment that `pettingzoo_env` makes."""

    metadata = METADATA | {"name": "auztralia_v0", "is_parallelizable": False}

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        config = EnvConfig(options, ["render_mode"])
        super().__init__(config, render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(config.seats)]
        self._observers = {a: Observer(config, seat) for seat, a in enumerate(self.possible_agents)}
        self._rng = np.random.default_rng()
        size = len(config.moves)
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(size) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._box(), action_mask=spaces.Box(0, 1, (size,), np.int8)
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        """The space of what `observe` returns for an agent, such as "player_0"."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The actions of an agent, such as "player_0": one for each of `moves`."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new game.

        Args:
            seed: Deals as `Game(seed=seed)` does, but always on one map. Later resets with no
                seed follow from it.
            options: Not used.
        """
        if seed is not None:
            self._rng, _ = seeding.np_random(seed)
        self._deal(seed, self._rng)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self.agent_selection = self.agents[match_of(self.game).state.seat]

    def step(self, action: Any) -> None:
        """Play one move for `agent_selection`, who often has the next move too.

        Args:
            action: An index into `moves`. Once the game is over, each agent steps with None.

        Raises:
            IllegalMove: The action is not legal now, or every agent has left. Nothing has changed.
            ResetNeeded: `reset` has not been called yet.

        >>> from auztralia.envs import pettingzoo_env
        >>> env = pettingzoo_env(players=2, edition=3)
        >>> env.reset(seed=7)
        >>> env.agent_selection
        'player_1'
        >>> env.step(env.action_masks().argmax())
        >>> env.agent_selection
        'player_0'
        """
        game = self.game
        if not self.agents:
            raise IllegalMove("game_over")
        if game.over:
            self._was_dead_step(action)
            return
        game.play(self._config.move(action))
        self._cumulative_rewards[self.agent_selection] = 0.0
        if (rewards := self._new_rewards(game)) is not None:
            self.rewards = dict(zip(self.agents, rewards, strict=True))
            self._accumulate_rewards()
        if game.to_move is None:
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: self._final_info(game) for agent in self.agents}
        self.agent_selection = self.agents[game.to_move or 0]

    def observe(self, agent: str) -> dict[str, Any]:
        """What an agent may see.

        Args:
            agent: One of `possible_agents`.

        Returns:
            Its "observation", and its "action_mask", which is all 0 unless it is to move.

        Raises:
            InputError: There is no such agent.
            ResetNeeded: `reset` has not been called yet.
        """
        if agent not in self._observers:
            raise bad_option("agent", unknown("agent", agent, self._observers))
        game = self.game
        # Another seat's moves would give away the cards of its blind recruit.
        moves = game.legal_moves() if agent == self.agent_selection else []
        return {
            "observation": self._observers[agent].observe(match_of(game).state),
            "action_mask": self._config.mask(moves),
        }

    def action_masks(self) -> Mask:
        """An int8 array with 1 for each action that is legal for `agent_selection`.

        Raises:
            ResetNeeded: `reset` has not been called yet.
        """
        return self._config.mask(self.game.legal_moves())
