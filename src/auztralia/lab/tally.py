"""Filling in a row from a finished game."""

from collections import Counter

from auztralia.game import Game, match_of
from auztralia.lab.rows import Row, seat_name
from auztralia.rules import ending, scoring
from auztralia.rules.state import State
from auztralia.schemas.events import Event


def tally(row: Row, game: Game, events: list[Event]) -> None:
    _count_events(row, events)
    state = match_of(game).state
    _note_old_ones(row, match_of(game).origin.state, events)
    row.on_map |= Counter({tile.kind.name: 1 for tile in state.tiles})
    result = ending.result(state)
    for seat, own in enumerate(row.seats):
        own.score, own.won = result["scores"][seat], int(seat in result["winners"])
        vars(own).update(result["breakdown"]["players"][seat])
    row.old_ones = result["old_ones"]
    vars(row).update(result["breakdown"]["old_ones"])
    row.winners = " ".join(map(seat_name, result["winners"])) or "old_ones"
    row.medal = result.get("medal") or ""
    row.objective_met = int(scoring.objective_met(state, state.players[0]))


def _note_old_ones(row: Row, start: State, events: list[Event]) -> None:
    """Follow the face-up tiles, to know which were there at each combat and each blight."""
    names = start.kit.board.names
    places = {tile.number: (names[tile.at], tile.kind.name) for tile in start.tiles if tile.face_up}
    row.on_map |= Counter({kind: 1 for _, kind in places.values()})
    for event in events:
        if event["type"] == "revealed" or event["type"] == "summoned":
            places[event["tile"]] = (event["hex"], event["kind"])
            row.on_map[event["kind"]] = 1
        elif event["type"] == "stepped":
            places[event["tile"]] = (event["end"], event["kind"])
        elif event["type"] == "fled":
            del places[event["tile"]]
        elif event["type"] == "destroyed":
            del places[event["tile"]]
            row.engaged[event["kind"]] = 1
        elif event["type"] == "combat_ended" or event["type"] == "blighted":
            row.engaged |= Counter({kind: 1 for at, kind in places.values() if at == event["hex"]})


def _count_events(row: Row, events: list[Event]) -> None:
    cards = 0
    for event in events:
        if event["type"] == "port":
            row.seats[event["seat"]].port = event["hex"]
        elif event["type"] == "port_fell":
            row.fallen = seat_name(event["seat"])
        elif event["type"] == "dealt" or event["type"] == "drew":
            for card in event["cards"] or []:
                row.offered[card] = 1
        elif event["type"] == "action":
            row.seats[event["seat"]].actions[event["action"]] += 1
        elif event["type"] == "farm":
            row.seats[event["seat"]].farms_built += 1
        elif event["type"] == "recruited":
            row.seats[event["seat"]].recruited[event["card"]] = 1
        elif event["type"] == "enlisted":
            row.seats[event["seat"]].enlisted[event["unit"]] += event["count"]
            row.seats[event["seat"]].spent[event["unit"]] += event["cost"]
        elif event["type"] == "damaged":
            row.seats[event["seat"]].hits.update(event["units"])
        elif event["type"] == "lost" or event["type"] == "lost_to_madness":
            row.seats[event["seat"]].lost[event["unit"]] += 1
        elif event["type"] == "combat_card":
            cards += 1
        elif event["type"] == "combat_ended" and cards:
            row.combats[str(cards)] += 1
            cards = 0
