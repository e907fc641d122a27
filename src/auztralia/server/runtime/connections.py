"""What uvicorn has no settings for: limits on a connection, and how a socket is compressed."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import orjson
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame
from websockets.typing import ExtensionParameter

from auztralia.server.errors import ServerRefusal
from auztralia.server.runtime import tuning
from auztralia.server.runtime.limits import asker_at
from auztralia.server.runtime.settings import Limits
from auztralia.session.errors import Refusal

MAX_HEADER_BYTES = 64 * 1024

_open: defaultdict[str, set["Connection"]] = defaultdict(set)


class _DeflateLong(PerMessageDeflate):
    """Each message says whether it is compressed (RFC 7692). uvicorn sends each as one frame."""

    def encode(self, frame: Frame) -> Frame:
        short = len(frame.data) < tuning.SOCKET_DEFLATE_FROM_BYTES
        return frame if short else super().encode(frame)


class _DeflateLongFactory(ServerPerMessageDeflateFactory):
    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        return answer, _DeflateLong(
            agreed.remote_no_context_takeover,
            agreed.local_no_context_takeover,
            agreed.remote_max_window_bits,
            agreed.local_max_window_bits,
            agreed.compress_settings,
        )


_DEFLATE = _DeflateLongFactory(
    server_no_context_takeover=True,
    client_max_window_bits=tuning.SOCKET_INCOMING_WINDOW_BITS,
    compress_settings=tuning.SOCKET_DEFLATE,
)


class Socket(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.conn.available_extensions = [_DEFLATE]


class Connection(HttpToolsProtocol):
    def __init__(self, *arguments: Any, limits: Limits, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._limits = limits
        self._asker: str | None = None
        self._deadline: asyncio.TimerHandle | None = None
        self._header_bytes: int | None = 0  # None in a request's body

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._asker = asker_at(self.client[0]) if self.client else None
        self._await_headers()
        if self._asker is not None:
            _open[self._asker].add(self)
            if len(_open[self._asker]) > self._limits.connections_an_address:
                self._refuse(ServerRefusal("too_many_connections"))

    def data_received(self, data: bytes) -> None:
        if self._header_bytes is not None:
            self._header_bytes += len(data)
        super().data_received(data)
        if (self._header_bytes or 0) > MAX_HEADER_BYTES:
            self._refuse(ServerRefusal("too_large", limit=MAX_HEADER_BYTES))

    def on_headers_complete(self) -> None:
        self._header_bytes = None
        self._stop_waiting()
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._header_bytes = 0
        super().on_message_complete()

    def on_response_complete(self) -> None:
        # uvicorn's own timer for an idle connection ends with the first byte that comes.
        if not self.pipeline:
            self._await_headers()
        super().on_response_complete()

    def handle_websocket_upgrade(self) -> None:
        self._forget()  # a socket has limits of its own
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._forget()
        super().connection_lost(exc)

    def _await_headers(self) -> None:
        self._stop_waiting()
        self._deadline = self.loop.call_later(self._limits.headers_seconds, self.transport.close)

    def _stop_waiting(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()

    def _forget(self) -> None:
        self._stop_waiting()
        if self._asker is not None:
            _open[self._asker].discard(self)
            if not _open[self._asker]:
                del _open[self._asker]

    def _refuse(self, refusal: Refusal) -> None:
        if self.transport.is_closing():
            return
        body = orjson.dumps(refusal.problem)
        head = (
            f"HTTP/1.1 {refusal.status} Refused\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\nConnection: close\r\n\r\n"
        )
        self.transport.write(head.encode() + body)
        self.transport.close()
