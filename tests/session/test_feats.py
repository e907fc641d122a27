from typing import get_args

import pytest

from auztralia import Game
from auztralia.session.feats import FEATS, deeds_of, feats_of
from auztralia.session.schemas import Feat
from support.feats import GAMES, game_with, replayed
from support.visits import played_out

NEED_NO_WIN = {"first_strike", "port_saved", "temples", "combined_arms", "cthulhu"}


def judged(game, events=None, *, fallen=None, **result):
    view = game.view(None) | {"fallen": fallen}
    return feats_of(view, view["result"] | result, events or game.events(None))[0]


def event(kind, **fields):
    return {"type": kind, "seat": 0, **fields}


def attack(**force):
    return event("combat", defence=False, force=force)


def test_bots_games_earn_every_feat_and_each_only_its_own():
    earned = [judged(replayed(number)) for number in range(len(GAMES))]
    assert earned == [each["feats"] for each in GAMES]
    assert {feat for feats in earned for feat in feats} == set(get_args(Feat))


@pytest.mark.parametrize("feat", sorted(FEATS.keys() - NEED_NO_WIN))
def test_it_needs_a_win_with_the_port_standing(feat):
    assert feat not in judged(game_with(feat), winners=[])
    assert feat not in judged(game_with(feat), fallen=0)


@pytest.mark.parametrize(
    ("feat", "slips"),
    [
        ("no_attack", [attack(car=1)]),
        ("airships", [attack(airship=2, car=1)]),
        ("infantry", [attack(train=1)]),
        ("no_losses", [event("lost")]),
        ("no_losses", [event("lost_to_madness")]),
        ("unblighted", [event("blighted"), event("restored")]),
        ("few_friends", [event("recruited")] * 4),
        ("few_friends", [event("given", seat=1, to=0, card="banker")] * 4),
    ],
)
def test_a_slip_loses_it_but_another_players_does_not(feat, slips):
    game = game_with(feat)
    assert feat not in judged(game, game.events(None) + slips)
    theirs = [slip | {"seat": 1, "to": 1} for slip in slips]
    assert feat in judged(game, game.events(None) + theirs)


def test_never_attacking_is_not_attacking_with_airships_alone():
    assert {"airships", "infantry"}.isdisjoint(judged(game_with("no_attack")))


def test_a_port_that_falls_later_was_not_saved():
    assert "port_saved" not in judged(game_with("port_saved"), fallen=0)


def test_only_what_is_destroyed_before_the_old_ones_first_turn_is_a_first_strike():
    game = game_with("first_strike")
    assert "first_strike" not in judged(game, [event("turn", seat=None), *game.events(None)])


def test_a_log_that_lacks_its_beginning_earns_nothing():
    game = game_with("no_farm")
    assert judged(game, game.events(None)[-20:]) == []


def test_each_seat_has_its_own_kills():
    played_out(game := Game(3, 5))
    view, events = game.view(None), game.events(None)
    for seat, player in enumerate(view["players"]):
        shared = [
            e["kind"] for e in events if e["type"] == "destroyed" and str(seat) in e["shares"]
        ]
        kills = deeds_of(seat, view, view["result"], events).kills
        assert sorted(kills) == sorted(player["trophies"] + shared)
    assert any(player["trophies"] for player in view["players"])
