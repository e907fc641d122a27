"""Games made through the HTTP API, for a browser to find."""

import json
import re

from auztralia import Game, make_bot

# Only once, so that a game that is forgotten stays so.
_SEAT_ONCE = """(id, tokens) => {
    if (location.protocol !== 'http:' || localStorage.getItem(`seated.${id}`)) return;
    localStorage.setItem(`seated.${id}`, 'yes');
    localStorage.setItem(`auztralia.game.${id}`, JSON.stringify(tokens));
}"""


def played_out(game, moves=None):
    """Plays `game` with the easy bot, to its end or for that many moves, and gives the moves."""
    bot, made = make_bot("easy", seed=1), []
    while not game.over and len(made) != moves:
        made.append(bot.choose(game))
        game.play(made[-1])
    return made


def host_game(server, context, names, moves=None, seed=7, **options):
    """A game of people whose seats `context` holds, played out. Gives its id and a local twin."""
    game = Game(len(names), seed, **options)
    with server.client() as client:
        players = [{"name": name} for name in names]
        created = client.post("/api/games", json={"players": players, "seed": seed, **options})
        game_id, tokens = created.json()["id"], created.json()["tokens"]
        headers = {"Authorization": f"Bearer {','.join(tokens)}"}
        address = f"/api/ui/games/{game_id}/moves"
        for version, move in enumerate(played_out(game, moves)):
            body = {"version": version, "moves": [move]}
            client.post(address, json=body, headers=headers).raise_for_status()
    context.add_init_script(f"({_SEAT_ONCE})({json.dumps(game_id)}, {json.dumps(tokens)})")
    return game_id, game


def table_reached(page, besides=""):
    """Waits for the page to be at a game, and gives that game's table as a spectator sees it."""
    page.wait_for_url(re.compile(rf"/game/(?!{besides}$)\w+$"))
    return page.request.get(f"/api/ui/games/{page.url.rpartition('/')[2]}/table").json()
