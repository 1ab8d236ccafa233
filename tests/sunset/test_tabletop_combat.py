"""Tests the tabletop's rules for a fight, a defeat and the flight."""

import pytest

from game.sunset.actions.carry import Carry
from game.sunset.actions.fight import Fight
from game.sunset.actions.push import Push
from game.sunset.events import Carried, Fought, HarmRolled
from tests.sunset.scenario import Scenario, ids

UNHURT, WOUNDED, DEAD = (1,), (2, 1), (5,)
"""In melee: the d6, and a wound's d10."""


def lose(scenario, people, *faces, shooters=()):
    scenario.add_enemies(1, "brute", "brute", "brute")
    scenario.do(Fight(ids(*people), (), ids(*shooters)), *[2] * len(people), 10, 10, 10, *faces)
    assert not scenario.only_event(Fought).won


def fled_unaided(scenario):
    return [rolled.who for rolled in scenario.events_of(HarmRolled) if rolled.table == "unaided_flight"]


@pytest.mark.parametrize(("last_face", "won"), [(7, True), (8, False)])
def test_each_side_adds_its_rolls_and_a_tie_goes_to_the_survivors(last_face, won):
    scenario = Scenario()
    mara, owen = scenario.person(1, fighter=2, gear=["bat"]), scenario.person(1, fighter=1)
    scenario.add_enemies(1, "walker", "walker")
    # 3 + 2 + 1 and 4 + 1 make 11, against 6 - 1 and the last face - 1.
    assert scenario.do(Fight(ids(mara, owen)), 3, 4, 6, last_face).passed is won
    if not won:
        scenario.do(Push())
    assert bool(scenario.events_of(HarmRolled)) is not won
    assert scenario.enemies(1) == ([] if won else ["walker", "walker"])


ROLES = {
    "melee": "unhurt wounded wounded infected dead dead",
    "covered_shooter": "unhurt unhurt unhurt wounded infected dead",
    "lone_shooter": "wounded wounded infected dead dead dead",
}


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("face", range(1, 7))
def test_the_d6_after_a_defeat(role, face):
    scenario, harm = Scenario(stock={"ammo": 1}), ROLES[role].split()[face - 1]
    mara = scenario.person(1, gear=["pistol"])
    line = [mara, scenario.person(1)] if role == "covered_shooter" else [mara]
    scenario.person(1, fighter=3), scenario.person(1, fighter=3)
    lose(scenario, line, face, shooters=[] if role == "melee" else [mara])
    assert scenario.events_of(HarmRolled)[0] == HarmRolled(mara.id, role, face, harm)
    assert (mara.id not in scenario.game.survivors) is (harm == "dead")
    assert (mara.health < 100) is (harm in ("wounded", "infected"))
    assert (mara.infection > 0) is (harm == "infected")


def test_the_beaten_flee():
    scenario = Scenario()
    scenario.person()
    lose(scenario, [owen := scenario.person(1)], *UNHURT)
    assert (owen.lot, owen.member.ap) == (0, 0)


def test_if_two_died_all_the_others_get_away():
    scenario = Scenario()
    people = [scenario.person(1) for _ in range(4)]
    lose(scenario, people, *WOUNDED, *WOUNDED, *DEAD, *DEAD)
    assert (fled_unaided(scenario), people[0].lot, people[1].lot) == ([], 0, 0)


@pytest.mark.parametrize(("helpers", "carried"), [([], False), ([2], False), ([0, 0], True), ([3], True)])
def test_two_unhurt_or_one_fighter_3_carry_out_one_wounded(helpers, carried):
    scenario = Scenario()
    mara, others = scenario.person(1), [scenario.person(1, fighter=level) for level in helpers]
    lose(scenario, [mara, *others], *WOUNDED, *UNHURT * len(others))
    assert scenario.events_of(Carried) == ([Carried(ids(mara))] if carried else [])
    assert fled_unaided(scenario) == ([] if carried else [mara.id])


def test_a_wounded_fighter_3_carries_nobody():
    scenario = Scenario()
    people = [scenario.person(1), scenario.person(1, fighter=3)]
    lose(scenario, people, *WOUNDED, *WOUNDED)
    assert fled_unaided(scenario) == list(ids(*people))


@pytest.mark.parametrize(
    ("faces", "health", "infection"), [((3,), 77, 0), ((4, 1), 54, 0), ((5, 1), 54, 0), ((6, 1, 1), 54, 22)]
)
def test_whoever_is_not_carried_may_be_hurt_again_or_infected(faces, health, infection):
    scenario = Scenario()
    scenario.person()
    mara, owen, _ = people = [scenario.person(1), scenario.person(1), scenario.person(1, fighter=3)]
    lose(scenario, people, *WOUNDED, *WOUNDED, *UNHURT)
    assert (scenario.view.question.kind, scenario.view.question.count) == ("carry", 1)
    scenario.do(Carry(ids(owen)), *faces)
    assert (mara.health, mara.infection, owen.health) == (health, infection, 77)
