"""The routes that the site has too, from `auztralia.routes`.

FastAPI finds them and describes them. They are called as the site calls them, since FastAPI's way
of filling in parameters costs more than playing a move.
"""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Any

from fastapi import Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, PlainTextResponse
from fastapi.routing import APIRoute
from starlette.requests import Request
from starlette.types import Receive, Scope, Send

from auztralia.routes import calling
from auztralia.routes.backend import Backend
from auztralia.routes.catalogue import ROUTES
from auztralia.routes.changing import GameChange
from auztralia.routes.declaring import Credentials, PlainText, Route
from auztralia.routes.encoding import not_json
from auztralia.server.http.changing import TheChange, TheKey, checked_key
from auztralia.server.http.dependencies import HeldSeats, TheCredentials, ThisGame, backend_for
from auztralia.server.http.encoding import Json
from auztralia.server.http.failures import ERROR_RESPONSES
from auztralia.session.request_keys import RequestKey
from auztralia.session.seats import Held
from auztralia.session.snapshot import GameSnapshot

BODY_LIMITS = {route.path: route.max_bytes for route in ROUTES if route.max_bytes}

# What the OpenAPI schema says of each: the path's id, the token or the key.
_DESCRIBED_AS: dict[object, object] = {
    GameSnapshot: ThisGame,
    Held: HeldSeats,
    Credentials: TheCredentials,
    GameChange: TheChange,
    RequestKey: TheKey,
}
_FILE = {"content": {"application/octet-stream": {"schema": {"type": "string"}}}, "required": True}
_TEXT = {"content": {"text/plain": {"schema": {"type": "string"}}}}


class SharedRoute(APIRoute):
    """Put it in the app's own list. `include_router` would make FastAPI call the function."""

    def __init__(self, route: Route) -> None:
        signature = inspect.signature(route.function)
        takes_file = any(each.annotation is bytes for each in signature.parameters.values())
        gives_text = signature.return_annotation is PlainText
        super().__init__(
            route.path,
            _described(route, signature),
            methods=[route.method],
            name=route.function.__name__,
            generate_unique_id_function=lambda each: each.name,
            tags=["private" if route.path.startswith("/api/ui/") else "public"],
            status_code=route.status,
            openapi_extra={"requestBody": _FILE} if takes_file else None,
            response_model=None if gives_text else signature.return_annotation,
            response_class=Response if gives_text else JSONResponse,
            responses=ERROR_RESPONSES | ({route.status: _TEXT} if gives_text else {}),
        )
        self._route = route
        self._parameters = calling.Parameters(route)
        self._waits = inspect.iscoroutinefunction(route.function)
        self.app = self._answer

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        route, request = self._route, Request(scope, receive)
        backend, body = backend_for(request), await request.body()
        if route.cost:
            backend.count(route.cost, len(body))
        arguments = await self._parameters.filled(self._read(scope, body), backend)
        if self._waits:
            response = self._response(await route.function(**arguments))
        else:
            run = backend.check_pack if route.cost == "pack" else run_in_threadpool
            response = await run(lambda: self._response(route.function(**arguments)))
        await response(scope, receive, send)

    def _read(self, scope: Scope, body: bytes) -> calling.Request:
        headers: dict[bytes, bytes] = dict(reversed(scope["headers"]))  # of two, the first counts
        if self._parameters.take_json and not _is_json(headers.get(b"content-type", b"")):
            raise not_json()
        scheme, _, tokens = headers.get(b"authorization", b"").decode("latin-1").partition(" ")
        key = headers.get(b"idempotency-key") if self._parameters.take_key else None
        return calling.Request(
            scope["path"],
            scope["path_params"],
            scope["query_string"].decode("latin-1"),
            Credentials(tokens.strip() or None if scheme.lower() == "bearer" else None),
            None if key is None else checked_key(key.decode("latin-1")),
            body,
        )

    def _response(self, answer: object) -> Response:
        kind = PlainTextResponse if isinstance(answer, PlainText) else Json
        return kind(answer, self._route.status)


def _is_json(content_type: bytes) -> bool:
    """A page of another site can't send such a type without this server's consent."""
    kind, _, subtype = content_type.partition(b";")[0].strip().lower().partition(b"/")
    return kind == b"application" and (subtype == b"json" or subtype.endswith(b"+json"))


def _described(route: Route, signature: inspect.Signature) -> Callable[..., Any]:
    """The route's function, with the signature from which FastAPI writes its schema."""
    function = partial(route.function)
    parameters = [
        each.replace(annotation=_DESCRIBED_AS.get(each.annotation, each.annotation))
        for each in signature.parameters.values()
        if each.annotation not in (Backend, bytes)
    ]
    vars(function).update(
        __signature__=inspect.Signature(parameters), __doc__=route.function.__doc__
    )
    return function


routes = [SharedRoute(route) for route in ROUTES]
