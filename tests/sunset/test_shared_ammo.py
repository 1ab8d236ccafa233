"""Two attacks in one night draw on one stock, and their previews know it."""

from game.sunset.actions.mount import Mount
from game.sunset.actions.post import Post
from game.sunset.preview import Job
from game.sunset.refusals import RefusalReason
from tests.sunset.scenario import Scenario


def two_attacks(ammo, **settings):
    scenario = Scenario(". [shelter] [.] .", stock={"ammo": ammo, "food": 9}, turn=2, **settings)
    for lot in (1, 2):
        scenario.attack(lot, *["walker"] * 3)
    return scenario


def test_the_second_wall_counts_only_on_the_ammo_that_the_first_leaves():
    scenario = two_attacks(ammo=1)
    posts = tuple((scenario.person(lot, gear=["pistol"], will=50).id, lot) for lot in (1, 2))
    scenario.end_turn()

    def post(*fires):
        packs = [it.packs[0].id for it in scenario.view.attacks]
        return Post(posts, tuple(map(Job, dict(posts), ["fight"] * 2, packs, fires)))

    def reserves(command):
        return [wall.packs[0].fight.reserve.most for wall in scenario.plan(command).defences]

    assert (reserves(post(False, False)), reserves(post(False, True))) == ([3, 0], [0, 0])
    assert scenario.refusal_reason(post(True, True)) is RefusalReason.LACKS


def test_two_mounted_guns_do_not_count_on_the_same_round():
    scenario = two_attacks(ammo=1, gear=["pistol", "pistol"])
    for lot, gun in zip((1, 2), list(scenario.stock.gear), strict=True):
        scenario.do(Mount(scenario.person(lot, gear=["shotgun"]).id, gun.id))
    unmanned = [attack.holds for attack in scenario.view.attacks]
    scenario.end_turn()
    posts = Post(tuple((who, 1) for who in scenario.game.survivors))
    assert scenario.plan(posts).defences[1].holds == unmanned[1] < unmanned[0]
