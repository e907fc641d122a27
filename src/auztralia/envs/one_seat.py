"""Gymnasium: one seat, with bots in the others."""

from collections.abc import Sequence
from typing import Any, Protocol

import gymnasium
from gymnasium.envs.registration import EnvSpec

from auztralia.bots import BOT_NAMES, make_bot
from auztralia.envs.config import EnvConfig, Mask
from auztralia.envs.episodes import METADATA, Episodes
from auztralia.envs.layout import Observation
from auztralia.envs.observer import Observer
from auztralia.errors import IllegalMove
from auztralia.game import Game, match_of
from auztralia.options import bad_option, name_of, whole_number
from auztralia.rules.terms import MAX_SEATS
from auztralia.text import quoted, unknown


class Opponent(Protocol):
    """A caller's own bot. It is given a sample of the game, and returns a legal move."""

    def choose(self, game: Game) -> str: ...


class OneSeat(Episodes, gymnasium.Env[Observation, Any]):
    """The environment that `gymnasium_env` makes."""

    metadata = METADATA

    def __init__(
        self,
        opponents: Sequence[str | Opponent],
        seat: int = 0,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self._opponents = _checked(opponents)
        seats = len(self._opponents) + 1
        if options.setdefault("players", seats) != seats:
            raise bad_option("players", f"the opponents make it {seats}, so leave it out")
        config = EnvConfig(options, ["opponents", "seat", "render_mode"])
        super().__init__(config, render_mode)
        self._seat = whole_number("seat", seat, 0, seats - 1)
        self._observer = Observer(config, self._seat)
        self._bots: dict[int, Opponent] = {}
        self.observation_space = self._box()
        self.action_space = gymnasium.spaces.Discrete(len(config.moves))
        again = {"opponents": self._opponents, "seat": seat, "render_mode": render_mode}
        self.spec = EnvSpec(
            "AuZtralia-v0", "auztralia.envs:gymnasium_env", kwargs=config.options() | again
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal a new game, and let the opponents play until your first decision.

        Args:
            seed: Deals as `Game(seed=seed)` does, but always on one map. Later resets with no
                seed follow from it.
            options: Not used.

        Returns:
            The observation, and an `info` with the "action_mask".
        """
        super().reset(seed=seed)
        self._deal(seed, self.np_random)
        bot_seed = self.np_random.bytes(16).hex()
        others = [seat for seat in range(self._config.seats) if seat != self._seat]
        self._bots = {
            seat: _opponent(bot, f"{bot_seed} {seat}")
            for seat, bot in zip(others, self._opponents, strict=True)
        }
        self._let_opponents_play(self.game)
        return self._observe(), {"action_mask": self.action_masks()}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play one move, and let the opponents play until your next decision.

        Args:
            action: An index into `moves`. An illegal one is replaced by a random legal one, so
                that no policy gains by stalling.

        Returns:
            The observation, the reward, whether the game is over, False (no episode is
            truncated), and an `info`. That has the "action_mask"; "illegal", with the reason, if
            the action was replaced; and at the end "scores", "old_ones" and "winners".

        Raises:
            IllegalMove: The action is not an index into `moves`, or the game is over.
            ResetNeeded: `reset` has not been called yet.

        >>> from auztralia.envs import gymnasium_env
        >>> env = gymnasium_env([], edition=3)
        >>> observation, info = env.reset(seed=7)
        >>> observation, reward, over, _, info = env.step(env.moves.index("port E8"))
        >>> reward, over, "illegal" in info
        (0.0, False, False)
        """
        game, move = self.game, self._config.move(action)
        info: dict[str, Any] = {}
        try:
            game.play(move)
        except IllegalMove as refusal:
            if game.over:
                raise
            info["illegal"] = str(refusal)
            moves = game.legal_moves()
            game.play(moves[self.np_random.integers(len(moves))])
        over = self._let_opponents_play(game)
        info["action_mask"] = self._config.mask(game.legal_moves())
        if over:
            info |= self._final_info(game)
        rewards = self._new_rewards(game)
        reward = 0.0 if rewards is None else rewards[self._seat]
        return self._observe(), reward, over, False, info

    def action_masks(self) -> Mask:
        """An int8 array with 1 for each action that is legal now, as MaskablePPO expects.

        Raises:
            ResetNeeded: `reset` has not been called yet.
        """
        return self._config.mask(self.game.legal_moves())

    def _observe(self) -> Observation:
        return self._observer.observe(match_of(self.game).state)

    def _let_opponents_play(self, game: Game) -> bool:
        """Returns whether the game is over."""
        while (seat := game.to_move) is not None and seat != self._seat:
            game.play(self._bots[seat].choose(game))
        return seat is None


def _opponent(bot: str | Opponent, bot_seed: str) -> Opponent:
    # A built-in bot takes its own sample before it thinks.
    return make_bot(bot, bot_seed) if isinstance(bot, str) else _GivenSamples(bot, bot_seed)


class _GivenSamples:
    """Wraps a caller's own bot, so that it never sees the true game."""

    def __init__(self, bot: Opponent, bot_seed: str) -> None:
        self._bot, self._seed, self._decisions = bot, bot_seed, 0

    def choose(self, game: Game) -> str:
        self._decisions += 1
        return self._bot.choose(game.sample(game.to_move, f"{self._seed} {self._decisions}"))


def _checked(opponents: object) -> list[str | Opponent]:
    if isinstance(opponents, str) or not isinstance(opponents, Sequence):
        raise bad_option("opponents", f"it should be a list of bots, not {quoted(opponents)}")
    if len(opponents) >= MAX_SEATS:
        raise bad_option("opponents", f"there may be at most {MAX_SEATS - 1}")
    for bot in opponents:
        if isinstance(bot, str):
            if name_of("opponents", bot) not in BOT_NAMES:
                raise bad_option("opponents", unknown("bot", bot, BOT_NAMES))
        elif isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
            cause = f"{quoted(bot)} is neither a bot's name nor an object with choose(game)"
            raise bad_option("opponents", cause)
    return list(opponents)
