"""How a server is set up."""

from dataclasses import dataclass
from pathlib import Path

STATIC = Path(__file__).with_name("static")


@dataclass(frozen=True)
class Settings:
    database: str
    # Names that it answers to, besides localhost and IP addresses. "*" is any.
    hosts: tuple[str, ...] = ()
    static: Path = STATIC
    cached_games: int = 1000
    heartbeat_seconds: float = 10
    # How often to look for a bot's turn that a dead server or an outage left unplayed.
    sweep_seconds: float = 5
    thinking_seconds: float = 60
