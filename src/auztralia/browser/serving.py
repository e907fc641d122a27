"""Answers the page's requests from the routes that a server has too."""

import inspect
import logging
import re
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from auztralia.browser.backend import PageBackend
from auztralia.browser.errors import SiteRefusal
from auztralia.browser.page import Page
from auztralia.errors import IllegalMove, InputError
from auztralia.routes.backend import Backend
from auztralia.routes.calling import Parameters, Request
from auztralia.routes.catalogue import ROUTES
from auztralia.routes.declaring import Credentials, PlainText, Route
from auztralia.routes.encoding import AGAINST_THE_RULES, problem_of, to_json
from auztralia.session.errors import Refusal

log = logging.getLogger(__name__)


class Reply(NamedTuple):
    status: int
    text: str
    media_type: str = "application/json"


class Site:
    def __init__(self, page: Page) -> None:
        self._backend: Backend = PageBackend(page)

    async def answer(
        self, method: str, address: str, authorization: str, key: str, body: bytes | memoryview
    ) -> Reply:
        """The page's way in. `key` is the Idempotency-Key, and a missing header is empty."""
        path, _, query = address.partition("?")
        try:
            route, parts = _find(method, path)
            if route.max_bytes and len(body) > route.max_bytes:
                raise SiteRefusal("too_large", limit=route.max_bytes)
            credentials = Credentials(authorization.partition(" ")[2] or None)
            request = Request(path, parts, query, credentials, key or None, bytes(body))
            answer = route.function(**await _parameters(route).filled(request, self._backend))
            if inspect.isawaitable(answer):
                answer = await answer
            if isinstance(answer, PlainText):
                return Reply(route.status, str(answer), "text/plain; charset=utf-8")
            return _as_json(route.status, answer)
        except Refusal as refusal:
            return _as_json(refusal.status, refusal.problem)
        except (IllegalMove, InputError) as error:
            return _as_json(AGAINST_THE_RULES, problem_of(error))
        except Exception:
            log.exception("%s %s failed.", method, path)
            fault = SiteRefusal("server_fault")
            return _as_json(fault.status, fault.problem)


def _find(method: str, path: str) -> tuple[Route, dict[str, str]]:
    """The route, and the parts of the path that it names."""
    for route in ROUTES:
        if route.method == method and (found := _pattern(route).fullmatch(path)):
            return route, {name: unquote(part) for name, part in found.groupdict().items()}
    raise SiteRefusal("not_found")


def _as_json(status: int, content: object) -> Reply:
    return Reply(status, to_json(content).decode())


@cache
def _pattern(route: Route) -> re.Pattern[str]:
    return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", route.path))


@cache
def _parameters(route: Route) -> Parameters:
    return Parameters(route)
