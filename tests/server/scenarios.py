"""Scenarios on a server: the built-in ones, and a small puzzle of a user's own."""

from server.hosted import ADA, Hosted, ok

ANSWER = ["rail", "track E7-E8", "done", "farm", "sheep E7"]
PUZZLE = f"""
extends = "base-3"
name = "One farm"
rules.end = 4

[scenario]
board = "eastern"
goal = [{{ count = "farm", at_least = 1 }}, {{ count = "reached", hexes = ["E7"], at_least = 1 }}]
answer = {ANSWER}

[scenario.start]
players = [{{ port = "E8" }}]
old_ones = []
resources = {{}}

[story.scenario]
name = {{ en = "<b>One</b> farm", zh = "一座农场" }}
text = "<img src=x onerror=alert(1)> Plant one."
won = "<i>Planted.</i>"
lost = "Nothing grows."
hint = "A farm needs a railway."
explanation = "The line comes first."
"""


def built_in(client, scenario, names=("Ada",), **options):
    body = {"scenario": scenario, "names": list(names), **options}
    return Hosted(client, ok(client.post("/api/ui/scenarios/games", json=body), 201))


def own_scenario(client, pack=PUZZLE):
    body = {"pack": pack, "game": {"players": [ADA]}}
    return Hosted(client, ok(client.post("/api/ui/packs/games", json=body), 201))
