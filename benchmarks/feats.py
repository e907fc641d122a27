"""How often each feat of one game is earned: by `normal` as it is, and when it plays for that feat.

    scripts/run compiled benchmarks/feats.py [GAMES_ON_EACH_BOARD]

It plays solo at normal difficulty, with the boards and the objectives in turn.
"""

import sys
from collections import Counter
from collections.abc import Callable

from auztralia import Game, make_bot
from auztralia.bots.evaluation.evaluator import Evaluator
from auztralia.bots.planning.candidates import plans_for
from auztralia.bots.planning.plan import Plan, alone, best_of
from auztralia.bots.players.normal import BREADTH
from auztralia.bots.weights import built_in_weights
from auztralia.content.pack import edition_pack
from auztralia.engine.dealing import choices
from auztralia.game import match_of
from auztralia.rules import chance
from auztralia.rules.prompts import Combat
from auztralia.session.feats import FEATS, feats_of
from auztralia.session.schemas import Feat

EDITION = 3
BOARDS = choices(edition_pack(EDITION))["boards"]

# Whether a move is ruled out, given how many events of each type there have been.
Ban = Callable[[str, Counter[str]], bool]


def only(unit: str) -> Ban:
    return lambda move, _: move.startswith(("buy", "send")) and unit not in move


# The moves that a bot gives up to play for a feat.
BANS: dict[Feat, Ban] = {
    "airships": only("airship"),
    "infantry": only("infantry"),
    "no_attack": lambda move, _: move.startswith("attack"),
    "no_farm": lambda move, _: move.startswith("farm"),
    "few_friends": lambda move, past: move.startswith("recruit") and past["recruited"] >= 3,
    "short_line": lambda move, past: move.startswith("rail") and past["track"] > 4,
}


def played(seed: int, ban: Ban | None) -> Game:
    board, objectives = list(BOARDS.items())[seed % len(BOARDS)]
    objective = objectives[seed // len(BOARDS) % len(objectives)]
    game = Game(1, seed, edition=EDITION, board=board, objective=objective)
    bot = make_bot("normal", seed)
    while not game.over:
        plans = allowed_plans(game, ban) if ban else []
        game.play(best_of(plans).moves[0] if plans else bot.choose(game))
    return game


def allowed_plans(game: Game, ban: Ban) -> list[Plan]:
    match = match_of(game)
    if isinstance(match.state.prompt, Combat):
        return []
    past = Counter[str](event["type"] for event in game.events(0))
    state = match.sample(0, chance.key_for(str(past.total()))).state
    evaluator = Evaluator(state, 0, built_in_weights(state.kit.pack))
    plans = plans_for(evaluator, alone(state), BREADTH)
    return [plan for plan in plans if not any(ban(move, past) for move in plan.moves)]


def counts(games: int, ban: Ban | None) -> Counter[tuple[Feat, str]]:
    """By feat and board."""
    found = Counter[tuple[Feat, str]]()
    for seed in range(games * len(BOARDS)):
        view = (game := played(seed, ban)).view(None)
        assert view["result"] is not None
        (feats,) = feats_of(view, view["result"], game.events(None))
        found.update((feat, view["board"]) for feat in feats)
    return found


def main(games: int) -> None:
    usual = counts(games, None)
    print(f"Of {games} games on each board: {', '.join(BOARDS)}")
    for feat in FEATS:
        line = f"{feat:16}normal {[usual[feat, board] for board in BOARDS]}"
        if feat in BANS:
            trying = counts(games, BANS[feat])
            line += f", playing for it {[trying[feat, board] for board in BOARDS]}"
        print(line, flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
