"""JSON responses, and every kind of failure in the one error shape."""

import json
from typing import Any, TypeVar, cast

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic_core import to_jsonable_python
from starlette.exceptions import HTTPException

from auztralia import IllegalMove, InputError
from auztralia.server.errors import Refusal
from auztralia.server.replies import Problem

ERROR_RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused, and nothing has changed"},
    503: {"model": Problem, "description": "Storage failed"},
}

Shape = TypeVar("Shape")


def to_json(content: object) -> bytes:
    try:
        return orjson.dumps(content)
    except orjson.JSONEncodeError:
        # An error may quote input that is not valid Unicode, and a pack may hold any number.
        return json.dumps(content, separators=(",", ":"), default=_plain).encode()


def encoded(content: Shape) -> Shape:
    """A stand-in that only `to_json` can read. It is quick to send again, and light to keep."""
    return cast("Shape", orjson.Fragment(to_json(content)))


def _plain(value: object) -> object:
    if isinstance(value, orjson.Fragment):
        return json.loads(orjson.dumps(value))
    return to_jsonable_python(value)


class Json(Response):
    """Returning this skips FastAPI's check of a reply, which costs more than playing a move."""

    media_type = "application/json"

    def render(self, content: object) -> bytes:
        return to_json(content)


def refuse(refusal: Refusal) -> Response:
    headers = {}
    if refusal.status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if refusal.status in (429, 503):
        headers["Retry-After"] = str(refusal.params.get("seconds", 1))
    return Json(refusal.problem, refusal.status, headers)


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(_: Request, refusal: Refusal) -> Response:
        return refuse(refusal)

    @app.exception_handler(IllegalMove)
    @app.exception_handler(InputError)
    async def against_the_rules(_: Request, error: IllegalMove | InputError) -> Response:
        return Json({"code": error.code, "params": error.params, "message": str(error)}, 422)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        if fault["type"] == "json_invalid" or isinstance(fault.get("input"), bytes):
            return refuse(_not_json())
        place = ".".join(map(str, fault["loc"][1:] or fault["loc"]))
        return refuse(Refusal("bad_request", place=place[:100], cause=fault["msg"]))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 405:
            response = refuse(Refusal("wrong_method", method=request.method))
            response.headers.update(error.headers or {})
            return response
        return refuse(_not_json() if error.status_code == 400 else Refusal("not_found"))

    @app.exception_handler(Exception)
    async def faulted(_: Request, __: Exception) -> Response:
        return refuse(Refusal("server_fault"))


def _not_json() -> Refusal:
    cause = "It must be JSON, sent with Content-Type: application/json"
    return Refusal("bad_request", place="body", cause=cause)
