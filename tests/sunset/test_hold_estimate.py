"""The estimate of a manned wall weighs the whole night, and so does the advice to stay or leave."""

import pytest

from game.sunset.actions.defend import Defend
from game.sunset.actions.post import Post
from game.sunset.ai.night_jobs import BestNight
from game.sunset.rules.hold_estimate import HoldsManned
from tests.sunset.scenario import Scenario


def horde_night(barricade, sizes, people=4, **skills):
    scenario = Scenario("[shelter] [grocery] .", turn=2, stock={"food": 30, "ammo": 6}, barricade=barricade)
    team = [scenario.person(0, **skills) for _ in range(people)]
    scenario.horde(0, *[["walker"] * size for size in sizes], source=2, nights_ahead=0)
    return scenario, team


@pytest.mark.parametrize("sizes", [(6, 8, 10), (8, 11, 12)])
def test_a_higher_wall_is_never_less_likely_to_hold(sizes):
    walls = [horde_night(it, sizes, fighter=3, gear=["axe", "pistol"])[0] for it in range(10, 61, 10)]
    holds = [each.run.ask(HoldsManned(0, each.view.day)) for each in walls]
    assert holds == sorted(holds) and holds[0] < holds[-1]


@pytest.mark.parametrize(("second", "leaves"), [(5, False), (9, True)])
def test_a_wall_is_left_if_what_stays_from_this_wave_will_bring_it_down_in_the_next(second, leaves):
    scenario, team = horde_night(40, (1, second, 6), people=3, fighter=2, gear=["axe"])
    scenario.end_turn()
    scenario.do(Post(tuple((each.id, 0) for each in team)), 1)
    assert (scenario.run.ask(BestNight()) == Defend(leave=True)) == leaves
