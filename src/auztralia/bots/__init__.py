"""The built-in players. Only `make_bot`, and the bot that it returns, are public.

This file alone sees the true game. It hands the rest of the package a `Sample`.
"""

from os import PathLike

from auztralia.bots.evaluation.neural_net import Weights
from auztralia.bots.players import easy, normal, strong
from auztralia.bots.weights import own_weights, weights_for
from auztralia.errors import IllegalMove
from auztralia.game import Game, match_of
from auztralia.options import bad_option, name_of, seed_text
from auztralia.rules import chance
from auztralia.rules.prompts import Combat, Muster, Steps
from auztralia.rules.state import State
from auztralia.text import unknown

BOT_NAMES = ("random", "easy", "normal", "strong")


class Bot:
    """A built-in player, from `make_bot`.

    It keeps no memory, so one bot can play any seat of any number of games, and it can be pickled.
    """

    def __init__(self, name: str, seed: str, weights: Weights | None, style: str = "") -> None:
        self._name = name
        self._seed = seed
        self._weights = weights
        self._style = style

    def choose(self, game: Game) -> str:
        """Choose a move for the seat that decides now.

        The bot sees only what that seat may see. The same seed and the same view of a game give
        the same move.

        Args:
            game: The game to move in. It is left unchanged.

        Returns:
            One of `game.legal_moves()`.

        Raises:
            IllegalMove: The game is over.

        >>> game = Game(players=1, seed=7, edition=3)
        >>> make_bot("easy", seed=1).choose(game) in game.legal_moves()
        True
        """
        match = match_of(game)
        moves = match.legal_moves()
        if not moves:
            raise IllegalMove("game_over")
        if len(moves) == 1:
            return moves[0]
        key = chance.key_for(f"{self._seed} {_public_facts(match.state)} {moves}")
        if self._name == "random":
            return moves[int.from_bytes(key) % len(moves)]
        sample = match.sample(match.to_move, key)
        if self._name == "easy":
            return easy.choose(sample, moves)
        weights = self._weights or weights_for(match.state.kit)
        if self._name == "normal":
            return normal.choose(sample, weights, self._style)
        return strong.decide(sample, weights, strong.EFFORT)[0]

    def __repr__(self) -> str:
        return f"<Bot {self._name}>"


def make_bot(
    name: str, seed: int | str | None = None, weights: str | PathLike[str] | None = None
) -> Bot:
    """Make a built-in player.

    Args:
        name: `"random"`, `"easy"`, `"normal"` or `"strong"`, from the weakest to the strongest.
        seed: Fixes the bot's random choices. None is random.
        weights: A file from `auztralia fit`, for `normal` and `strong`. With None they use the
            built-in weights that best suit each game's pack. They do the same, with a warning, if
            the file is for another version of the bots.

    Returns:
        A bot, whose `choose(game)` gives a move.

    Raises:
        InputError: There is no such bot, the seed is neither a whole number nor text, or the
            weights can't be read.

    >>> game, bot = Game(players=1, seed=7, edition=3), make_bot("easy", seed=1)
    >>> while not game.over:
    ...     game.play(bot.choose(game))
    >>> len(game.result().scores)
    1
    """
    level = name_of("bot", name)
    if level not in BOT_NAMES:
        raise bad_option("bot", unknown("bot", name, BOT_NAMES))
    return Bot(level, seed_text(seed), None if weights is None else own_weights(weights))


def _public_facts(state: State) -> list[object]:
    """Enough to tell one decision of a game from the next, so that each has its own seed."""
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
