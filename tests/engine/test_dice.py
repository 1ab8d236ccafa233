from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.dice import Throw, chance_of_any, chance_of_at_least, die, throw
from game.engine.streams import Stream

dice = st.lists(st.lists(st.integers(-12, 12), min_size=1, max_size=6).map(tuple), max_size=4)


@settings(derandomize=True, deadline=None, database=None)
@given(dice, st.integers(-30, 30))
def test_the_odds_equal_brute_force(dice, target):
    sums = [sum(faces) for faces in product(*dice)]
    assert chance_of_at_least(dice, target) == sum(total >= target for total in sums) / len(sums)


def test_a_die_lists_what_its_faces_are_worth():
    assert die(4, plus=2) == (3, 4, 5, 6)
    assert die(3, times=3, plus=20) == (23, 26, 29)
    assert die(4, plus=-2, at_least=1) == (1, 1, 1, 2)


def test_a_throw_is_worth_its_face():
    stream = Stream("throws")
    assert {throw(die(3, plus=10), stream) for _ in range(50)} == {Throw(1, 11), Throw(2, 12), Throw(3, 13)}


def test_many_dice_do_not_overflow():
    assert chance_of_at_least([die(10)] * 40, 400) == 1 / 10**40
    assert chance_of_at_least([die(10)] * 40, 401) == 0


def test_the_chance_of_any_is_that_of_not_missing_them_all():
    assert [chance_of_any(it) for it in ([], [0.25], [0.5, 0.5], [0.25, 1])] == [0, 0.25, 0.75, 1]
