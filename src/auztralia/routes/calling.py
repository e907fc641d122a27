"""Fills in a route's parameters from a request, as `routes.declaring` describes."""

import inspect
import json
from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from pydantic import BaseModel, TypeAdapter, ValidationError

from auztralia.content.nested_json import read_json
from auztralia.routes.backend import Backend
from auztralia.routes.changing import GameChange, request_key
from auztralia.routes.declaring import Credentials, Route
from auztralia.routes.encoding import bad_request, not_json
from auztralia.session.request_keys import RequestKey
from auztralia.session.seats import Held, held_by
from auztralia.session.snapshot import GameSnapshot

_GIVEN = {Backend, Credentials, GameChange, GameSnapshot, Held, RequestKey, bytes}


class Request(NamedTuple):
    path: str
    parts: Mapping[str, str]  # of the path, by the names that the route gives them
    query: str
    credentials: Credentials
    key: str | None  # the Idempotency-Key
    body: bytes


class Parameters:
    """Those of one route."""

    def __init__(self, route: Route) -> None:
        every = inspect.signature(route.function).parameters.values()
        self._given = {each.name: each.annotation for each in every if each.annotation in _GIVEN}
        self._sent = [_Sent(each) for each in every if each.name not in self._given]
        kinds = set(self._given.values())
        self._takes_game = not kinds.isdisjoint({GameSnapshot, Held})
        self._takes_change = GameChange in kinds
        self.take_key = self._takes_change or RequestKey in kinds
        self.take_json = any(each.is_body for each in self._sent)

    async def filled(self, request: Request, backend: Backend) -> dict[str, object]:
        tokens = request.credentials.tokens
        given: dict[object, object] = {
            Backend: backend,
            Credentials: request.credentials,
            bytes: request.body,
        }
        if self.take_key:
            key = request_key(request.key, request.path, request.query, request.body)
            given[RequestKey] = key
            if self._takes_change:
                given[GameChange] = GameChange(backend, request.parts["id"], tokens, key)
        if self._takes_game:
            given[GameSnapshot] = snapshot = await backend.load(request.parts["id"])
            given[Held] = held_by(tokens, snapshot.header.seats)
        arguments = {name: given[kind] for name, kind in self._given.items()}
        for each in self._sent:
            arguments[each.name] = each.value_in(request)
        return arguments


class _Sent:
    """A parameter that the sender gives: the body, or a part of the path or the query."""

    def __init__(self, parameter: inspect.Parameter) -> None:
        self.name, self._kind, self._default = (
            parameter.name,
            parameter.annotation,
            parameter.default,
        )
        self.is_body = isinstance(self._kind, type) and issubclass(self._kind, BaseModel)

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self._kind)

    def value_in(self, request: Request) -> object:
        if self.is_body:
            return self._validated(_read(request.body))
        named = dict(parse_qsl(request.query, keep_blank_values=True)) | dict(request.parts)
        if self.name in named:
            return self._validated(named[self.name])
        if self._default is inspect.Parameter.empty:
            raise bad_request({"type": "missing", "loc": (self.name,)})
        return self._default

    def _validated(self, value: object) -> object:
        try:
            return self._adapter.validate_python(value)
        except ValidationError as error:
            fault = error.errors()[0]
            raise bad_request({**fault, "loc": fault["loc"] or (self.name,)}) from None


def _read(body: bytes) -> object:
    try:
        return read_json(body.decode(json.detect_encoding(body), "surrogatepass"))
    except ValueError:
        raise not_json() from None
