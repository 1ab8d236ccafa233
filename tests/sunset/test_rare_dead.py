"""Each rare kind of the dead asks for an answer of its own."""

import pytest

from game.sunset.actions.fight import Fight
from game.sunset.actions.search import Search
from game.sunset.rules.experience import promotions
from game.sunset.systems.enemies import EnemyMovementSystem
from tests.sunset.scenario import Scenario


def beat(scenario, who, pack):
    scenario.do(Fight((who.id,), (pack,)))


def test_a_bloater_hurts_everyone_on_its_lot_and_the_preview_says_so():
    scenario = Scenario()
    fighter, bystander, away = scenario.person(1, fighter=20), scenario.person(1), scenario.person(0)
    pack = scenario.pack(1, "bloater")
    assert [it.owner for it in scenario.plan(Fight((fighter.id,), (pack,))).triggers] == ["enemies.bloater"]
    beat(scenario, fighter, pack)
    assert (fighter.health, bystander.health, away.health) == (88, 88, 100)


def test_the_odds_count_a_bloater_bursting_over_the_dying():
    scenario = Scenario()
    fighter, _ = scenario.person(1, fighter=20), scenario.person(1, health=10)
    assert scenario.plan(Fight((fighter.id,), (scenario.pack(1, "bloater"),))).fight.death == 1


def test_a_welder_takes_others_with_it():
    scenario = Scenario()
    fighter = scenario.person(1, fighter=20)
    scenario.pack(1, *["walker"] * 6)
    beat(scenario, fighter, scenario.pack(1, "welder"))
    assert scenario.enemies(1) == ["walker"] * 2


def test_a_search_wakes_a_sleeper():
    scenario = Scenario()
    searcher = scenario.person(1, explorer=20)
    scenario.pack(1, "sleeper")
    scenario.do(Search((searcher.id,)))
    assert scenario.enemies(1) == ["brute"]


def test_a_bloodhound_follows_a_noise_that_others_do_not_hear():
    scenario = Scenario("[shelter] . . . .")
    scenario.person(0)
    hunting, deaf = scenario.pack(4, "bloodhound", "walker"), scenario.pack(4, "walker")
    scenario.game.town.noise[1] = 5
    scenario.end_turn()
    assert (scenario.packs(2), scenario.packs(4)) == ((hunting,), (deaf,))


def test_a_bellwether_gathers_its_neighbours_at_night():
    scenario = Scenario("[shelter] . . . . .")
    scenario.person(0)
    for lot, kind in ((3, "walker"), (4, "bellwether"), (5, "walker")):
        scenario.pack(lot, kind)
    scenario.until_dawn()
    assert scenario.enemies(4) == ["bellwether", "walker", "walker"]


@pytest.mark.parametrize(("kind", "drift"), [("bellwether", 0), ("walker", 100)])
def test_neither_a_bellwether_nor_the_drift_heaps_the_dead_on_a_full_lot(kind, drift):
    scenario = Scenario("[shelter] . . .", rules={"packs": {"full": 6}, "night": {"drift": drift}})
    scenario.person(0)
    scenario.pack(1, kind)
    for _ in range(3):
        scenario.pack(2, *["walker"] * 3)
    EnemyMovementSystem().run(scenario.game)
    assert (len(scenario.enemies(1)), len(scenario.enemies(2))) == (4, 6)


def test_a_spitter_and_a_digger_work_only_near_the_living():
    scenario = Scenario("[shelter] . . .", barricade=20, stock={"food": 1})
    scenario.person(0)
    for lot in (1, 3):
        scenario.pack(lot, "spitter", "digger")
    scenario.until_dawn()
    assert scenario.game.held[0].barricade == 12
    assert ["crawler" in scenario.enemies(lot) for lot in (1, 3)] == [True, False]


def test_a_perk_is_not_offered_where_it_would_do_nothing():
    scenario = Scenario(rules={"experience": {"perks_offered": 99}})
    sneak = scenario.person(0, fighter=1, explorer=2, grants={"alert": 1})
    sneak.skills.experience["fighter"] = 10
    [due] = promotions(scenario.game, sneak)
    assert {"bait", "sixth_sense", "sergeant"}.isdisjoint(due.perks)
    assert "marksman" in due.perks
