"""Private, but for `make_bot`: the built-in players."""

from auztralia.bots.bot import Bot, EasyBot, NormalBot, RandomBot, StrongBot
from auztralia.options import bad_option, name_of, seed_text
from auztralia.text import unknown

_BOTS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "normal": NormalBot,
    "strong": StrongBot,
}

BOT_NAMES = tuple(_BOTS)


def make_bot(name: str, seed: int | str | None = None) -> Bot:
    """A built-in bot. The same seed and the same sight of a game give the same move."""
    kind = _BOTS.get(name_of("bot", name))
    if kind is None:
        raise bad_option("bot", unknown("bot", name, _BOTS))
    return kind(seed_text(seed))
