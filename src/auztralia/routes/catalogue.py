"""The routes that the server and the site both answer."""

from auztralia.routes import (
    archive,
    coach,
    companion,
    games,
    guide,
    history,
    packs,
    par,
    public,
    scenario_making,
    scenarios,
    table,
)

_MODULES = (
    table,
    public,
    games,
    guide,
    history,
    packs,
    scenario_making,
    coach,
    companion,
    archive,
    scenarios,
    par,
)
ROUTES = tuple(route for module in _MODULES for route in module.router.routes)
