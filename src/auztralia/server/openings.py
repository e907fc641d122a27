"""The ways in which a game begins."""

from collections.abc import Sequence
from pathlib import Path

from auztralia.bots import BOT_NAMES
from auztralia.content.pack import load_pack
from auztralia.game import Game
from auztralia.options import seed_text
from auztralia.record import read_record
from auztralia.server.bodies import NewGame, clean_name
from auztralia.server.errors import Refusal
from auztralia.server.host import Host, new_game_id
from auztralia.server.replies import Created, Deal, Source
from auztralia.server.seats import new_seat
from auztralia.server.sitting import Sitting
from auztralia.server.store.games import Header

TUTORIAL = Path(__file__).with_name("tutorial.txt")

Player = tuple[str, str | None]  # a name, and a bot


def new_game(host: Host, wanted: NewGame) -> Created:
    options = wanted.model_dump(exclude={"players"}, exclude_none=True)
    game = Game(players=len(wanted.players), **options)
    players = [(player.name, player.bot) for player in wanted.players]
    return _seat(host, game, players, "new", seed_chosen=wanted.seed is not None)


def open_record(host: Host, text: bytes, moves: int | None) -> Created:
    game, players, assisted = _read(text, moves)
    # Whoever has the record of an unfinished game can read all that is hidden in it.
    return _seat(host, game, players, "record", assisted=assisted or not game.over)


def tutorial(host: Host, name: str | None, moves: int | None) -> Created:
    if not TUTORIAL.is_file():
        raise Refusal("not_found")
    game, players, _ = _read(TUTORIAL.read_bytes(), moves)
    if name is not None:
        players[0] = (name, None)
    return _seat(host, game, players, "tutorial", assisted=True)


def fork(host: Host, sitting: Sitting, step: int) -> Created:
    """Play on from a moment of a finished game, with what was hidden then dealt afresh."""
    if not sitting.over:
        raise Refusal("game_unfinished")
    game = sitting.game_at(step)
    if game.over:
        raise Refusal("game_finished")
    game._redeal(seed_text(None))
    return _seat(host, game, _players(sitting), "fork", assisted=True)


def rematch(host: Host, sitting: Sitting, *, same_deal: bool) -> Created:
    record = sitting.game_at(0)._to_record()
    if same_deal:
        game = Game._from_record(record)
    else:
        options = (record.board, record.variants, record.objective, record.pack)
        game = Game(record.players, None, *options)
    return _seat(host, game, _players(sitting), "new", seed_chosen=same_deal)


def deal_of(sitting: Sitting) -> Deal:
    if not (sitting.over or sitting.header.seed_chosen):
        raise Refusal("game_unfinished")
    record = sitting.game._to_record()
    if record.seed is None or record.pack._digest != load_pack()._digest:
        raise Refusal("no_deal")
    return {
        "players": len(sitting.header.seats),
        "board": record.board,
        "variants": list(record.variants),
        "objective": record.objective,
        "seed": record.seed,
    }


def _read(text: bytes, moves: int | None) -> tuple[Game, list[Player], bool]:
    record = read_record(text)
    game = Game._from_record(record) if moves is None else Game.from_record(text, moves=moves)
    names, bots = dict(enumerate(record.names)), dict(enumerate(record.bots))
    players: list[Player] = []
    for seat in range(record.players):
        bot = bots.get(seat)
        if bot is not None and bot not in BOT_NAMES:
            bot = BOT_NAMES[-1]  # someone's own bot played it; our best stands in
        players.append((names.get(seat) or f"P{seat + 1}", bot))
    return game, players, record.assisted


def _players(sitting: Sitting) -> list[Player]:
    return [(seat.name, None if seat.human else seat.bot) for seat in sitting.header.seats]


def _seat(
    host: Host,
    game: Game,
    players: Sequence[Player],
    source: Source,
    *,
    seed_chosen: bool = False,
    assisted: bool = False,
) -> Created:
    for _, bot in players:
        if bot is not None and bot not in BOT_NAMES:
            raise Refusal("no_such_bot", bot=bot, choices=", ".join(BOT_NAMES))
    seated = [new_seat(clean_name(name), bot) for name, bot in players]
    header = Header(new_game_id(), source, seed_chosen, assisted, tuple(s for s, _ in seated))
    host.create(header, game)
    return {"id": header.id, "tokens": [token for _, token in seated]}
