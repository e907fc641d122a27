"""Checks on every request before any route sees it, and the headers on every response."""

import asyncio
import ipaddress
from collections import deque
from collections.abc import Collection, Mapping
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from auztralia.server.errors import ServerRefusal
from auztralia.server.http.failures import refuse
from auztralia.server.runtime import tuning
from auztralia.server.runtime.limits import Limiter, asker_of
from auztralia.server.runtime.settings import MAX_BODY_BYTES
from auztralia.session.errors import Refusal

POLICY = (
    "default-src 'self'",
    "img-src 'self' data:",
    "style-src-attr 'unsafe-inline'",  # Svelte sets style attributes; these can run no script
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
)
HEADERS = {
    "Content-Security-Policy": "; ".join(POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_RAW_HEADERS = [(name.lower().encode(), value.encode()) for name, value in HEADERS.items()]


class Guards:
    def __init__(
        self, app: ASGIApp, hosts: Collection[str], limits: Mapping[str, int], limiter: Limiter
    ) -> None:
        self._app = app
        self._hosts = {host.lower() for host in hosts}
        self._limits = limits  # on the body, for the paths that take more than most
        self._limiter = limiter
        self._check_sender = lru_cache(tuning.CACHED_SENDERS)(self._check_names)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = message.get("headers", [])
                own = dict(given)
                message["headers"] = [
                    *given,
                    *[each for each in _RAW_HEADERS if each[0] not in own],
                ]
            await send(message)

        headers: dict[bytes, bytes] = dict(reversed(scope["headers"]))  # of two, the first counts
        try:
            self._check_sender(headers.get(b"host", b""), headers.get(b"origin", b""))
            self._limiter.requests.spend(asker_of(scope))
            if scope["type"] == "http":
                limit = self._limits.get(scope["path"], MAX_BODY_BYTES)
                declared = headers.get(b"content-length", b"")
                receive = await _within(limit, self._limiter.limits.body_seconds, declared, receive)
        except ClientDisconnect:
            return  # nobody is left to answer
        except Refusal as refusal:
            if scope["type"] == "http":
                await refuse(refusal)(scope, receive, send_with_headers)
            else:
                await send({"type": "websocket.close", "code": 1008})
        else:
            await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _check_names(self, host_header: bytes, origin_header: bytes) -> None:
        host = host_header.decode("latin-1").lower()
        name = _host_name(f"//{host}")
        # In DNS rebinding, another site points its own name here. An IP address can't be rebound.
        if not (name == "localhost" or _is_address(name) or self._hosts & {name, "*"}):
            raise ServerRefusal("bad_host", host=name[:100])
        origin = origin_header.decode("latin-1").lower()
        # A proxy may have replaced the Host, so a name that the operator gave passes too.
        named = _host_name(origin) in self._hosts - {"*", ""}
        if origin and origin.partition("://")[2] != host and not named:
            raise ServerRefusal("bad_origin")


def _host_name(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


async def _within(limit: int, seconds: float, declared: bytes, receive: Receive) -> Receive:
    """Read the body, and stop as soon as it is too large or too late.

    The route can read it again.
    """
    if declared.isdigit() and float(declared) > limit:
        raise ServerRefusal("too_large", limit=limit)
    messages: deque[Message] = deque()
    size = 0
    try:
        async with asyncio.timeout(seconds):
            while not messages or messages[-1].get("more_body"):
                messages.append(await receive())
                if messages[-1]["type"] == "http.disconnect":
                    raise ClientDisconnect
                size += len(messages[-1].get("body", b""))
                if size > limit:
                    raise ServerRefusal("too_large", limit=limit)
    except TimeoutError:
        raise ServerRefusal("too_slow", seconds=seconds) from None

    async def again() -> Message:
        return messages.popleft() if messages else await receive()

    return again
