"""The games of `normal` that a projection is fitted to, with every kind of table among them."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

from auztralia import Game, make_bot
from auztralia.bots.weights import built_in_weights
from auztralia.content.pack import Pack
from auztralia.engine.dealing import choices
from auztralia.game import match_of
from auztralia.rules import prompts
from auztralia.rules.kit import kit_for

#: The number of players and whether they co-operate, for each game of a round.
TABLES = [(1, False)] * 13 + [(2, False), (2, False), (3, False), (4, False)]
TABLES += [(2, True), (3, True), (4, True)]
WITH_A_VARIANT = 0.4
WITH_AN_OBJECTIVE = 0.75
#: In a game that begins badly: a weaker bot, and the share of the turns that it takes.
SLIPS = [("easy", 1.0), ("easy", 0.5), ("random", 0.3)]


def dealt(pack: Pack, only_board: str | None, number: int) -> Game:
    """With no board named, on any that has the edition's general weights."""
    luck = random.Random(f"projection {number}")
    players, together = TABLES[number % len(TABLES)]
    general = [b for b in pack.spec.boards if built_in_weights(pack, b) is built_in_weights(pack)]
    board = only_board or luck.choice(general)
    players = min(players, pack.spec.boards[board].max_players)
    coop = [name for name in pack.spec.variants if kit_for(pack, board, (name,)).cooperative]
    others = [name for name in pack.spec.variants if name not in coop]
    variants = coop[:1] if together else []
    if not together and luck.random() < WITH_A_VARIANT:
        variants = [luck.choice(others)]
    aimed = players == 1 and luck.random() < WITH_AN_OBJECTIVE
    objective = luck.choice(choices(pack)["boards"][board]) if aimed else None
    return Game(players, f"projection {number}", board, variants, objective, pack)


class Played(TypedDict):
    moves: list[str]
    sound_from: int  # the index of the move from which only `normal` plays


def played(
    pack: Pack, board: str | None, games: int, log: Path | None
) -> Iterator[tuple[Game, Played]]:
    """Each deal, and how it went. Games that the log already has are not played again."""
    known: dict[str, Played] = {}
    for line in log.read_text(encoding="utf-8").splitlines() if log and log.exists() else []:
        if line.endswith("}}"):  # an interrupted run may leave half a line
            known.update(json.loads(line))
    for number in range(games):
        key, start = f"{pack.digest} {board} {number}", dealt(pack, board, number)
        if key not in known:
            known[key] = _play(start.copy(), number)
            if log:
                with log.open("a", encoding="utf-8") as file:
                    file.write("\n" + json.dumps({key: known[key]}))
        yield start, known[key]


def _play(game: Game, number: int) -> Played:
    """Every other round begins badly, since people reach positions that `normal` never would."""
    luck, state = random.Random(f"slips {number}"), match_of(game).state
    name, share = luck.choice(SLIPS)
    until = luck.uniform(0.3, 1.0) * state.kit.end if number // len(TABLES) % 2 else 0
    normal, weak = make_bot("normal", number), make_bot(name, number)
    found, bot = Played(moves=[], sound_from=0), normal
    while not game.over:
        if state.prompt is prompts.TURN:
            slips = state.players[state.seat].space < until and luck.random() < share
            bot = weak if slips else normal
        found["moves"].append(bot.choose(game))
        game.play(found["moves"][-1])
        if bot is weak:
            found["sound_from"] = len(found["moves"])
    return found
