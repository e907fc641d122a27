"""A game on a server, played over HTTP as a browser or a program would."""

import time
from contextlib import contextmanager
from functools import cache

from pydantic import TypeAdapter

from auztralia import Game, make_bot
from auztralia.session.schemas import Problem, Table

ADA = {"name": "Ada"}
BEN = {"name": "Ben"}
BOT = {"name": "Bot", "bot": "easy"}
GUEST = {"invite": True}

_TABLE = TypeAdapter(Table)


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refusal(response):
    """The status and code of a response, which must have the shape of an error."""
    problem = response.json()
    assert problem.keys() == Problem.__annotations__.keys(), problem
    assert problem["message"]
    return response.status_code, problem["code"]


def eventually(get, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := get()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return value


def easy_moves(game):
    """The moves of a game played out by `easy`. `game` is at the moment before each."""
    bot = make_bot("easy", seed=1)
    while not game.over:
        move = bot.choose(game)
        yield move
        game.play(move)


def finished_game(players=1, seed=7):
    game = Game(players=players, seed=seed)
    return game, list(easy_moves(game))


def moves_until(wanted, players=1):
    """A seed, and the moves that lead from it to a game of which `wanted` is true."""
    for seed in range(100):
        game, moves = Game(players=players, seed=seed), []
        for move in easy_moves(game):
            if wanted(game):
                return seed, moves
            moves.append(move)
    raise AssertionError("No game came to that.")


class Hosted:
    """`seats` says whose tokens a request shows. By default it is everyone's."""

    def __init__(self, client, created):
        self.client = client
        self.id = created["id"]
        self.tokens = created["tokens"]

    @classmethod
    def new(cls, client, *players, **options):
        body = {"players": list(players or [ADA]), **options}
        return cls(client, ok(client.post("/api/games", json=body), 201))

    @classmethod
    def opened(cls, client, record, **params):
        return cls(client, ok(client.post("/api/ui/records", content=record, params=params), 201))

    def held(self, seats=None):
        return [t for seat, t in enumerate(self.tokens) if t and (seats is None or seat in seats)]

    def headers(self, seats=None):
        held = self.held(seats)
        return {"Authorization": f"Bearer {','.join(held)}"} if held else {}

    def state(self, *seat):
        return ok(self.client.get(f"/api/games/{self.id}", headers=self.headers(seat)))

    def move(self, seats, version, move):
        body = {"version": version, "move": move}
        return self.client.post(
            f"/api/games/{self.id}/moves", json=body, headers=self.headers(seats)
        )

    def get(self, route, seats=None, **params):
        url = f"/api/ui/games/{self.id}/{route}"
        return self.client.get(url, params=params, headers=self.headers(seats))

    def post(self, route, seats=None, **body):
        url = f"/api/ui/games/{self.id}/{route}"
        return self.client.post(url, json=body, headers=self.headers(seats))

    def act(self, route, seats=None, **body):
        """Post at the current version."""
        return self.post(route, seats, version=self.state()["version"], **body)

    def table(self, seats=None, **params):
        table = ok(self.get("table", seats, **params))
        # The routes skip this check for speed, so every test makes it.
        assert _TABLE.validate_python(table, strict=True) == table
        return table

    def my_turn(self):
        """The table, once the bots have moved."""

        def ready():
            table = self.table()
            return table if table["legal_moves"] or table["over"] else None

        return eventually(ready)

    def play(self, *moves):
        """Play each move as a gesture of its own."""
        version = self.state()["version"]
        for move in moves:
            version = ok(self.post("moves", version=version, moves=[move]))["version"]
        return self

    def place_port(self):
        return self.play(self.my_turn()["legal_moves"][0])


class Party(Hosted):
    """An online game. Ada has the first seat, and guests take the others."""

    def __init__(self, client, created):
        super().__init__(client, created)
        self.invitation = created.get("invitation")

    @classmethod
    def seated(cls, client, *players, **options):
        party = cls.new(client, *(players or [ADA, GUEST]), **options)
        for seat, each in enumerate(party.table()["online"]["seats"]):
            if each["open"]:
                party.join(seat)
        return party

    @classmethod
    def under_attack(cls, client):
        """A game of two, and the last move before the seat that it gives must defend its port."""
        seed, moves, seat = _until_a_defence()
        party = cls.seated(client, seed=seed)
        return party.play(*moves[:-1]), moves[-1], seat

    @classmethod
    def finished(cls, client):
        return cls.seated(client, seed=7).play(*finished_game(2)[1])

    def rematch(self, seats, *, same_deal=False):
        created = ok(self.post("rematch", seats, same_deal=same_deal), 201)
        return Party(self.client, created | {"tokens": list(self.tokens)})

    def summary(self, seats):
        shelf = {"games": [{"id": self.id, "tokens": self.held(seats)}]}
        return ok(self.client.post("/api/ui/summaries", json=shelf))[0]

    def chat(self, seat=0):
        with watching(self, [seat]) as socket:
            return hear(socket, "chat")["messages"]

    def claim(self, seat, **body):
        usual = {"name": f"Guest {seat}", "colour": seat}
        return self.post(
            f"seats/{seat}/claim", [], **usual | {"invitation": self.invitation} | body
        )

    def join(self, seat, **body):
        self.tokens[seat] = ok(self.claim(seat, **body))["secret"]

    def through(self, client):
        """The same game, by way of another server."""
        return Party(client, {"id": self.id, "tokens": self.tokens, "invitation": self.invitation})


def is_defence(view):
    return bool(view["prompt"] and view["prompt"].get("defence"))


@cache
def _until_a_defence():
    """Players who only ever pass come to one soonest."""
    for seed in range(100):
        game, moves = Game(players=2, seed=seed), []
        while not game.over and not is_defence(game.view(None)):
            legal = game.legal_moves()
            wanted = [move for move in legal if move.startswith(("buy infantry", "trade", "done"))]
            moves.append((wanted or legal)[0])
            game.play(moves[-1])
        if not game.over:
            return seed, moves, game.to_move
    raise AssertionError("No port was attacked.")


@contextmanager
def watching(game, seats=None, **hello):
    with game.client.websocket_connect(f"/api/ui/games/{game.id}/live") as socket:
        socket.send_json({"tokens": game.held(seats), **hello})
        yield Socket(socket)


class Socket:
    """Gives each table whole, as the client puts it together."""

    def __init__(self, raw):
        self.raw = raw
        self.send_json = raw.send_json

    def receive_json(self):
        message = self.raw.receive_json()
        if message["type"] == "changes":
            view = message["table"]["view"]
            pairs = zip(view["players"], self._view["players"], strict=True)
            players = [player or before for player, before in pairs]
            message["type"] = "table"
            message["table"]["view"] = self._view | view | {"players": players}
        if message["type"] == "table":
            self._view = message["table"]["view"]
        return message


def hear(socket, kind, wanted=lambda _: True, seconds=60):
    """The next message of a kind of which `wanted` is true."""
    deadline = time.monotonic() + seconds
    while (message := socket.receive_json())["type"] != kind or not wanted(message):
        assert time.monotonic() < deadline, f"No such {kind} came."
    return message
