"""The public Game: moves as typed, undo, copies, and its options."""

import copy
import pickle
from pathlib import Path

import pytest

from auztralia import Game, IllegalMove, InputError
from auztralia.text import quoted
from support.mangling import ODD_VALUES
from support.playouts import PROMPTS, moments, play_on
from support.scene import PACK, play, player, refusal, refused, scene

WAYS_TO_SAVE = {
    "copy": Game.copy,
    "shallow copy": copy.copy,
    "deep copy": copy.deepcopy,
    "pickle": lambda game: pickle.loads(pickle.dumps(game)),
    "record": lambda game: Game.from_record(game.record()),
    "position": lambda game: Game.from_position(game.position(), PACK),
}


def all_of(game):
    views = [game.view(seat) for seat in (None, *range(len(game.view(None)["players"])))]
    return game.position(), views, game.to_move, game.legal_moves(), game.result()


@pytest.mark.parametrize("step", [*PROMPTS, "over"])
def test_a_saved_game_has_the_same_present_and_future(step):
    for game in moments(step, 2):
        now, past, end = all_of(game), game.events(0), all_of(play_on(game.copy()))
        for way, save in WAYS_TO_SAVE.items():
            twin = save(game)
            assert all_of(twin) == now, way
            assert way == "position" or (twin.events(0), twin.record()) == (past, game.record())
            assert all_of(play_on(twin)) == end, way
        assert all_of(game) == now


def wreck(data):
    if isinstance(data, dict | list):
        for item in list(data.values() if isinstance(data, dict) else data):
            wreck(item)
        data.clear()


@pytest.mark.parametrize("step", [*PROMPTS, "over"])
def test_looking_changes_nothing_and_what_is_seen_is_the_caller_s_own(step):
    for game in moments(step, 2):
        before = copy.deepcopy((all_of(game), game.events(0)))
        seen = [game.view(0), game.events(0), game.position(), game.legal_moves()]
        wreck([*seen, game.over and vars(game.result())])
        play_on(game.sample(game.to_move, 1), moves=30)
        assert (all_of(game), game.events(0)) == before


def test_a_game_keeps_nothing_of_the_position_that_it_was_given():
    position = moments("fight", 1)[0].position()
    game, before = Game.from_position(position, PACK), copy.deepcopy(position)
    play_on(game.copy())
    assert position == before
    wreck(position)
    assert game.position() == before


@pytest.mark.parametrize("step", PROMPTS)
def test_undo_restores_everything_or_is_refused(step):
    for game in moments(step, 2):
        before = all_of(game), game.record()
        for move in game.legal_moves()[:4]:
            twin = game.copy()
            if bar := twin._match.step(move).bar:
                assert refused(twin, "undo").code == bar
            else:
                twin.undo()
                assert (all_of(twin), twin.record()) == before


def test_undo_takes_back_a_rival_s_move_too_and_its_events():
    game = scene(space=1, others=[{"space": 1}])
    play(game, "rail, track E7-E8, done, retrieve")
    for _ in range(4):
        game.undo()
    assert (game.to_move, game.events(0), player(game)["tracks"]) == (0, [], [])
    assert refusal(game, "undo") == "There is no move to take back."


@pytest.mark.parametrize(
    "typed",
    ["TRACK e7-E8", "  track\tE8-E7\r\n", "track E7 - E8", "track e8 e7", "ｔｒａｃｋ　Ｅ７–Ｅ８"],
)
def test_a_move_is_taken_as_people_type_it(typed):
    game = play(scene(), "rail")
    game.play(typed)
    assert game.record().endswith("moves:\nrail\ntrack E7-E8\n")


def test_the_errors_are_value_errors_that_survive_pickling():
    error = refused(scene(gold=0), "buy car")
    again = pickle.loads(pickle.dumps(error))
    assert (type(again), str(again), again.code) == (IllegalMove, str(error), "cannot_pay")
    assert error.args == (str(error),)
    assert again.params == {"needed": 3, "resource": "gold", "held": 0}
    assert issubclass(IllegalMove, ValueError)
    assert issubclass(InputError, ValueError)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 5}, "players: it should be a whole number from 1 to 4, not 5."),
        ({"players": "2"}, "players: it should be a whole number from 1 to 4, not '2'."),
        ({"board": "easten"}, "board: there is no board 'easten' (the nearest is 'eastern')."),
        ({"variants": ["co-op"]}, "variants: there is no variant 'co-op' (the nearest is 'coop')."),
        ({"variants": ["coop", "COOP"]}, "variants: coop is given twice."),
        ({"objective": "cordon"}, "objective: only a solo game has one."),
        ({"seed": 1.5}, "seed: it should be a whole number or text, not 1.5."),
        ({"seed": "x" * 201}, "seed: it may have at most 200 characters."),
        ({"pack": "mine.toml"}, "pack: 'mine.toml' is not a pack; pass load_pack(path)."),
    ],
)
def test_a_bad_option_is_named_with_its_cause(options, message):
    with pytest.raises(InputError) as caught:
        Game(**options)
    assert str(caught.value) == message


def test_options_are_taken_as_people_type_them():
    typed = Game(1, 3, " Western ", "EASY", "Cordon ")
    assert typed.record() == Game(1, 3, "western", ["easy"], "cordon").record()


@pytest.mark.parametrize("option", ["players", "seed", "board", "variants", "objective", "pack"])
@pytest.mark.parametrize("value", [*ODD_VALUES, int, b"coop", Path()], ids=quoted)
def test_any_value_of_an_option_is_refused_or_plays(option, value):
    try:
        game = Game(**{"players": 1, "seed": 0, option: value})
    except InputError as error:
        refusal = str(error)
    else:
        assert Game.from_record(play_on(game, moves=9).record()).position() == game.position()
        return
    assert refusal.startswith(f"{option}: ")
    assert len(refusal.encode()) < 300


@pytest.mark.parametrize("seat", [-1, 2, True, "0", 0.0])
def test_a_seat_must_be_in_the_game(seat):
    game = Game(2, 0)
    for look in (game.view, game.events, lambda seat: game.sample(seat, 0)):
        with pytest.raises(InputError, match="seat: it should be a whole number from 0 to 1"):
            look(seat)
