"""Solo games that a page has begun, played on quickly from behind it."""

from urllib.parse import parse_qs, urlsplit

from auztralia import Game, make_bot
from server.hosted import Hosted, ok
from support.clicking import game_id
from support.storage import wait_for_stored


def margin(game):
    return game.result().scores[0] - game.result().old_ones


def signed(number):
    return f"{number:+}".replace("-", "−") if number else "0"


def played(deal, bot="normal", seed=0):
    game, player = Game(1, **deal), make_bot(bot, seed)
    while not game.over:
        game.play(player.choose(game))
    return game


def beating(deal, target):
    """A game of the deal with a greater margin, and its port standing."""
    tries = (played(deal, seed=f"par {number}") for number in range(40))
    return next(g for g in tries if margin(g) > target and g.view(0)["fallen"] is None)


def hosted_at(page, client):
    """The game at the page's table, with the seat that the page holds."""
    at = game_id(page)
    return Hosted(client, {"id": at, "tokens": wait_for_stored(page, f"auztralia.game.{at}")})


def finish(page, client, game):
    """Plays the rest of `game`'s moves at the page's table, and gives its ending."""
    hosted, address = hosted_at(page, client), page.url
    table = hosted.table()
    page.goto("./")  # or it would draw every move
    for version, move in enumerate(game._match.moves()[table["steps"] :], table["version"]):
        ok(hosted.move([0], version, move))
    page.goto(address)
    return page.get_by_role("dialog")


def link_in(field):
    """The last line of a message that is ready to copy."""
    return field.input_value().splitlines()[-1]


def query_of(link):
    return {key: values[0] for key, values in parse_qs(urlsplit(link).query).items()}
