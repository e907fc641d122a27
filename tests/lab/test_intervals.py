import random
from math import inf

import pytest

from auztralia.lab.intervals import Contrast, Ratio


def ratio(*deals):
    summed = Ratio()
    for deal in deals:
        summed.add(*deal)
    return summed


def ends(estimate):
    return pytest.approx((estimate.low, estimate.high), abs=0.002)


def test_a_share_of_single_games_has_wilsons_interval():
    assert ends(ratio(*[(1, 1)] * 8, *[(0, 1)] * 2).share()) == (0.490, 0.943)
    assert ends(ratio(*[(0, 1)] * 10).share()) == (0, 0.278)


def test_games_that_only_repeat_their_deal_add_no_certainty():
    assert ends(ratio(*[(4, 4)] * 8, *[(0, 4)] * 2).share()) == (0.490, 0.943)


def test_a_mean_has_students_interval():
    assert ends(ratio(*[(n, 1) for n in (1, 2, 3)]).mean()) == (-0.483, 4.483)
    assert ends(ratio(*[(n, 1) for n in range(21)]).mean()) == (7.176, 12.824)
    assert ratio((5, 2)).mean().high == inf
    assert ratio((0, 0)).mean() is None


def test_the_luck_of_the_deal_cancels_in_a_contrast():
    contrast = Contrast()
    for luck, gain in [(100, 1), (-40, 2), (7, 3)]:
        contrast.add((luck + gain, 1), (luck, 1))
    assert ends(contrast.difference()) == (-0.483, 4.483)


def test_the_interval_holds_the_truth_19_times_in_20():
    luck, held = random.Random(1), 0
    for _ in range(400):
        odds = [luck.choice((0.1, 0.7)) for _ in range(60)]
        share = ratio(*[(sum(luck.random() < p for _ in range(4)), 4) for p in odds]).share()
        held += share.low <= 0.4 <= share.high
    assert 368 <= held <= 392
