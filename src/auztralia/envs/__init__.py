"""The game for PettingZoo, Gymnasium and OpenSpiel. They need the extra `research`.

The names below are public, and so is importing `auztralia.envs.openspiel`. The rest is private.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from auztralia.envs.extra import needs_research

if TYPE_CHECKING:
    from auztralia.envs.all_seats import AllSeats
    from auztralia.envs.one_seat import OneSeat, Opponent

__all__ = ["gymnasium_env", "pettingzoo_env"]


def pettingzoo_env(**options: Any) -> "AllSeats":
    """An AEC environment with an agent in each seat.

    Options: `players`, `board`, `variants`, `objective`, `pack`, `reward` and `render_mode`.
    """
    with needs_research():
        from auztralia.envs.all_seats import AllSeats
    return AllSeats(**options)


def gymnasium_env(opponents: "Sequence[str | Opponent]" = ("normal",), **options: Any) -> "OneSeat":
    """One seat against bots, or solo with `[]`.

    Options: `seat`, `board`, `variants`, `objective`, `pack`, `reward` and `render_mode`.
    """
    with needs_research():
        from auztralia.envs.one_seat import OneSeat
    return OneSeat(opponents, **options)
