"""How near the stated odds are to what happens in play, and how long they take to arrive.

Run it as `.venv/bin/python benchmarks/odds.py` for the pure engine, or as
`scripts/run compiled benchmarks/odds.py`. Situations come from games between bots. Each is then
played many times through `Game.sample` and `Game.play`, which share no shortcut with the odds.
"""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice

from auztralia import Game, make_bot
from auztralia.bots.odds import assumed_tactics
from auztralia.bots.odds.combats import combat_odds
from auztralia.bots.odds.marches import danger
from auztralia.game import match_of
from auztralia.guide.true_game import as_seen
from auztralia.rules import COMPILED, combat, flow, prompts, time_track
from auztralia.rules.prompts import Combat, Muster

Figures = dict[str, float]


def positions() -> Iterator[Game]:
    """Every moment of endless games, of each size and in the east and the west."""
    for seed in count():
        board = "western" if seed % 3 == 2 else "eastern"
        game = Game(1 + seed % 4, seed, board, edition="latest")
        bot = make_bot("easy", seed)
        while not game.over:
            yield game.copy()
            game.play(bot.choose(game))


def combats() -> Iterator[Game]:
    rng = random.Random(0)
    for game in positions():
        prompt = match_of(game).state.prompt
        if isinstance(prompt, Muster | Combat) and any(prompt.force) and rng.random() < 0.05:
            yield game


def great_battles() -> Iterator[Game]:
    """The slowest odds: real moments, with a large force staged against the worst Old Ones."""
    rng = random.Random(0)
    for game, _ in waits():
        state = match_of(game).state
        kit, player = state.kit, state.players[state.seat]
        at = rng.choice(kit.board.neighbours[player.railway.port])
        fiercest = sorted(state.tiles, key=lambda tile: -tile.kind.lethal)[: rng.randint(1, 2)]
        state.set_tiles([tile.moved_to(at) if tile in fiercest else tile for tile in state.tiles])
        player.army = [rng.randint(0, unit.supply) for unit in kit.units]
        player.cards = tuple(rng.sample([card for card in kit.personalities if card.in_combat], 3))
        state.prompt = Muster(at, player.army.copy())
        if any(player.army):
            yield game


def waits() -> Iterator[tuple[Game, int]]:
    """Turns after the Old Ones have woken, with the time that an action might take."""
    rng = random.Random(0)
    for game in positions():
        state = match_of(game).state
        awake = state.prompt is prompts.TURN and state.old_ones_space > state.kit.old_ones_start
        if awake and rng.random() < 0.1:
            yield game, rng.randint(1, 4)


def fight_on(game: Game) -> None:
    """Play the present combat to its end as the odds assume."""
    state = match_of(game).state
    fight = combat.current(state)
    while state.prompt is fight:
        game.play(assumed_tactics.choose(state, state.players[state.seat], fight))


def stated_combat(game: Game) -> Figures:
    odds = combat_odds(as_seen(match_of(game)))
    assert odds is not None
    return {name: odds[name] for name in ("clear", "madness", "gold", "cards")}


def played_combat(game: Game, seed: int) -> Figures:
    world = game.sample(game.to_move, seed)
    state = match_of(world).state
    log = state.log = []
    if isinstance(state.prompt, Muster):
        world.play("go")
    if not any(event["type"] == "combat_ended" for event in log):
        fight_on(world)
    prompt, prices = match_of(game).state.prompt, {unit.name: unit.cost for unit in state.kit.units}
    sanity = prompt.sanity if isinstance(prompt, Combat) else 0
    gold = cards = 0
    for event in log:
        if event["type"] == "combat":
            sanity = event["sanity"]
        elif event["type"] == "combat_card":
            cards += 1
            sanity -= 0 if event["covered"] else event["sanity"]
        elif event["type"] == "lost" or event["type"] == "lost_to_madness":
            gold += prices[event["unit"]]
        elif event["type"] == "combat_ended":
            cleared = event["outcome"] == "cleared"
            return {"clear": cleared, "madness": sanity < 0, "gold": gold, "cards": cards}
    raise AssertionError("The combat did not end.")


def stated_danger(game: Game, spaces: int) -> Figures:
    stated = danger(as_seen(match_of(game)), match_of(game).state.seat, spaces)
    return {place["hex"]: place["chance"] for place in stated["places"]} | {
        "port_falls": stated["port_falls"]
    }


def played_danger(game: Game, spaces: int, seed: int) -> Figures:
    """The seat's disc moves, and the others only pass until its next turn."""
    seat = match_of(game).state.seat
    world = game.sample(seat, seed)
    state = match_of(world).state
    log = state.log = []
    time = spaces
    while not world.over and (time or state.seat != seat or isinstance(state.prompt, Combat)):
        if isinstance(state.prompt, Combat):
            fight_on(world)
            continue
        time_track.spend_time(state, state.players[state.seat], time or 1)
        state.prompt, time = prompts.BETWEEN_TURNS, 0
        flow.run_on(state)
    harmed = {e["hex"]: 1.0 for e in log if e["type"] == "blighted" or e["type"] == "combat"}
    return harmed | {"port_falls": state.fallen == seat}


def report(
    title: str, cases: list[tuple[Callable[[], Figures], Callable[[int], Figures]]], plays: int
) -> None:
    times: list[float] = []
    errors: dict[str, list[float]] = {"chances": [], "gold": [], "cards": []}
    for state_odds, play in cases:
        started = time.process_time()
        stated = state_odds()
        times.append(1000 * (time.process_time() - started))
        totals: Counter[str] = Counter()
        for seed in range(plays):
            totals.update(play(seed))
        for name, figure in stated.items() if plays else ():
            if name in errors:
                errors[name].append(abs(figure - totals[name] / plays))
            elif figure or totals[name]:
                errors["chances"].append(100 * abs(figure - totals[name] / plays))
    print(f"{title}: {len(cases)} situations, each played {plays} times")
    print(f"  time, ms              {spread(times)}   ({sum(t > 100 for t in times)} over 100)")
    for name, values in errors.items():
        if values:
            label = f"{len(values)} chances, points" if name == "chances" else name
            print(f"  {label:<22}{spread(values)}   off")


def spread(values: list[float]) -> str:
    tail = sorted(values)[len(values) * 95 // 100]
    return f"median {statistics.median(values):6.2f}   95% {tail:6.2f}   worst {max(values):6.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--situations", type=int, default=40, help="of each kind")
    parser.add_argument("--plays", type=int, default=10_000, help="of each; 0 only times the odds")
    options = parser.parse_args()
    print(f"The {'compiled' if COMPILED else 'pure'} engine, in CPU time")
    for title, source, share in (("Combat", combats, 1), ("Great battles", great_battles, 4)):
        fights = islice(source(), max(1, options.situations // share))
        report(
            title,
            [(partial(stated_combat, game), partial(played_combat, game)) for game in fights],
            options.plays,
        )
    turns = islice(waits(), options.situations)
    report(
        "Danger",
        [(partial(stated_danger, *turn), partial(played_danger, *turn)) for turn in turns],
        options.plays,
    )


if __name__ == "__main__":
    main()
