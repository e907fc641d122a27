import pytest

from auztralia import InputError, load_pack
from auztralia.companion.counting import count_up
from auztralia.companion.entries import PadEntry


def counted(*players, **pad):
    return count_up(load_pack(), PadEntry.model_validate({"players": list(players), **pad}))


def test_a_player_scores_each_part():
    entry = {"farms": 4, "phosphate": 2, "trophies": [7, 150], "vp_tokens": 1}
    result = counted(entry | {"personalities": 5, "objective": 10})["result"]
    assert list(result["breakdown"]["players"][0].values()) == [8, 6, 157, 1, 5, 10]
    assert (result["scores"], result["winners"]) == ([187], [0])


def test_the_old_ones_score_double_face_down_and_their_blight_costs_no_farm():
    result = counted({"farms": 1}, face_up=[3, 4], face_down=[5], blighted_farms=2)["result"]
    assert result["breakdown"]["old_ones"] == {"face_up": 7, "face_down": 10, "blighted_farms": 2}
    assert (result["scores"], result["old_ones"], result["winners"]) == ([2], 19, [])


def test_shared_kills_are_split_and_added_to_the_tokens():
    kills = [{"vp": 7, "damage": [1, 4, 0]}, {"vp": 5, "damage": [2, 0, 2]}]
    answer = counted({"vp_tokens": 1}, {}, {}, shared_kills=kills)
    assert answer["shares"] == [[3, 4, 0], [2, 0, 2]]
    assert answer["result"]["scores"] == [6, 4, 2]


@pytest.mark.parametrize(
    ("pad", "winners"),
    [
        ({}, [0, 1]),
        ({"port_fell": True}, [0, 1]),
        ({"face_up": [4]}, []),
        ({"cooperative": True}, [0, 1, 2]),
        ({"cooperative": True, "face_up": [2]}, []),
        ({"cooperative": True, "port_fell": True}, []),
    ],
)
def test_who_wins(pad, winners):
    assert counted({"farms": 2}, {"farms": 2}, {"farms": 1}, **pad)["result"]["winners"] == winners


@pytest.mark.parametrize("damage", [[0, 0], [1], [1, 1, 1]])
def test_a_kill_needs_damage_for_each_seat(damage):
    with pytest.raises(InputError, match="each player's damage"):
        counted({}, {}, shared_kills=[{"vp": 3, "damage": damage}])
