"""Two attacks in one night draw on one stock, and their previews know it."""

from game.sunset.actions.mount import Mount
from game.sunset.actions.post import Post
from tests.sunset.table import Table


def besieged(ammo, **settings):
    table = Table(". [shelter] [.] .", stock={"ammo": ammo, "food": 9}, turn=2, **settings)
    for lot in (1, 2):
        table.attack(lot, *["walker"] * 3)
    return table


def test_the_second_wall_counts_only_on_the_ammo_that_the_first_leaves():
    table = besieged(ammo=1)
    posts = Post(tuple((table.person(lot, fighter=9, gear=["shotgun"]).id, lot) for lot in (1, 2)))
    table.end_turn()
    first, second = table.plan(posts).defences
    assert (first.fight.ammo, second.fight.ammo) == (1, 0)
    table.do(posts)
    table.do(table.game.offers()[0], 10, *[1] * len(first.fight.enemies))
    assert table.plan(table.game.offers()[0]).defences == (second,)


def test_two_mounted_guns_do_not_count_on_the_same_round():
    table = besieged(ammo=1, gear=["pistol", "pistol"])
    for lot, gun in zip((1, 2), list(table.stock.gear), strict=True):
        table.do(Mount(table.person(lot, gear=["shotgun"]).id, gun.id))
    unmanned = [attack.holds for attack in table.view.attacks]
    table.end_turn()
    posts = Post(tuple((who, 1) for who in table.game.survivors))
    assert table.plan(posts).defences[1].holds == unmanned[1] < unmanned[0]
