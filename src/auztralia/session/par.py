"""Par: the margin that the `normal` bot makes on a solo deal."""

from typing import NamedTuple

from auztralia.bots import make_bot
from auztralia.game import Game

# One game may be a lucky one or lose its port, so par is the middle one of this many.
TRIES = 5


class SoloDeal(NamedTuple):
    edition: int
    board: str
    variants: tuple[str, ...]
    objective: str | None
    seed: str


def bots_margin(deal: SoloDeal, number: int) -> int:
    """The bot's score less the Old Ones', in that one of its tries. It sees nothing hidden."""
    game = Game(1, deal.seed, deal.board, deal.variants, deal.objective, edition=deal.edition)
    bot = make_bot("normal", f"par {number}")
    while not game.over:
        game.play(bot.choose(game))
    result = game.result()
    assert result is not None
    return result.scores[0] - result.old_ones
