"""Two attacks in one night draw on one stock, and their previews know it."""

from game.sunset.actions.mount import Mount
from game.sunset.actions.post import Post
from tests.sunset.scenario import Scenario


def two_attacks(ammo, **settings):
    scenario = Scenario(". [shelter] [.] .", stock={"ammo": ammo, "food": 9}, turn=2, **settings)
    for lot in (1, 2):
        scenario.attack(lot, *["walker"] * 3)
    return scenario


def test_the_second_wall_counts_only_on_the_ammo_that_the_first_leaves():
    scenario = two_attacks(ammo=1)
    posts = Post(tuple((scenario.person(lot, fighter=9, gear=["shotgun"]).id, lot) for lot in (1, 2)))
    scenario.end_turn()
    first, second = scenario.plan(posts).defences
    assert (first.fight.ammo, second.fight.ammo) == (1, 0)
    scenario.do(posts)
    scenario.do(scenario.game.offers()[0], 10, *[1] * len(first.fight.enemies))
    assert scenario.plan(scenario.game.offers()[0]).defences == (second,)


def test_two_mounted_guns_do_not_count_on_the_same_round():
    scenario = two_attacks(ammo=1, gear=["pistol", "pistol"])
    for lot, gun in zip((1, 2), list(scenario.stock.gear), strict=True):
        scenario.do(Mount(scenario.person(lot, gear=["shotgun"]).id, gun.id))
    unmanned = [attack.holds for attack in scenario.view.attacks]
    scenario.end_turn()
    posts = Post(tuple((who, 1) for who in scenario.game.survivors))
    assert scenario.plan(posts).defences[1].holds == unmanned[1] < unmanned[0]
