"""What the page does for the session. `web/src/site/engine.worker.ts` is the other side.

Only text and numbers cross over, so that neither language holds the other's objects.
"""

from collections.abc import Awaitable
from typing import Literal, Protocol

# A bot's move or a hint comes first. A waiting estimate is replaced by the next. What a page
# does not stop for, such as the last turns' forecast, comes last.
Urgency = Literal["awaited", "estimate", "background"]


class Page(Protocol):
    """Its storage is shared with other tabs. Reading or writing raises an error if that fails."""

    def read(self, game_id: str, first: int, /) -> Awaitable[str]:
        """As JSON: null, or the game's `latest` and its `changes` from version `first` on."""

    def latest(self, ids: str, /) -> Awaitable[str]:
        """As JSON, as `ids` is: the `latest`, `created` and `updated` of those that exist."""

    def write(self, game_id: str, version: int, change: str, latest: str, /) -> Awaitable[bool]:
        """Store a version durably, and tell every tab. False unless it is the game's next one."""

    def think(self, urgency: Urgency, name: str, job: str, /) -> Awaitable[str]:
        """What `thinking.think` makes of the job. Empty if it was replaced or stopped."""
