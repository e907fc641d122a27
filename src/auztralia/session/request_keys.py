"""What makes a request safe to repeat.

A sender may give a request a random key, and send it again under that key until an answer comes.
The change is stored with a mark made from the key, so a repeat finds it and changes nothing. Any id
or secret in the answer is made from the key too, so it can be given again and is never stored.
"""

import base64
import hashlib
import secrets
from dataclasses import dataclass, field


@dataclass(frozen=True)
class RequestKey:
    """`RequestKey()` is for a request that came without a key. Its repeats can't be recognised."""

    seed: bytes = field(default_factory=lambda: secrets.token_bytes(32), repr=False)
    repeatable: bool = False

    @classmethod
    def of(cls, key: str, request: bytes) -> "RequestKey":
        """The same key with a different request counts as a different key."""
        return cls(_keyed_hash(hashlib.blake2b(key.encode()).digest(), request), repeatable=True)

    @property
    def mark(self) -> str | None:
        return self._derive("mark")[:12].hex() if self.repeatable else None

    @property
    def game_id(self) -> str:
        """For the game that the request creates."""
        return self._derive("game")[:12].hex()

    def secret(self, purpose: str) -> str:
        """A seat's token or an invitation, of 192 bits."""
        return base64.urlsafe_b64encode(self._derive(f"secret {purpose}")[:24]).decode()

    def _derive(self, label: str) -> bytes:
        return _keyed_hash(self.seed, label.encode())


def _keyed_hash(key: bytes, message: bytes) -> bytes:
    return hashlib.blake2b(message, key=key).digest()
