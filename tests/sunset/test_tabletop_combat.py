"""The tabletop's rules for a fight, a defeat and the flight."""

import pytest

from game.sunset.actions.carry import Carry
from game.sunset.actions.fight import Fight
from game.sunset.events import Carried, Fought, HarmRolled
from game.sunset.preview import Size
from tests.sunset.table import Table, ids

UNHURT, WOUNDED, DEAD = (1,), (2, 1), (5,)
"""In melee: the d6, and a wound's d10."""


def lose(table, people, *faces, shooters=()):
    table.dead(1, "brute", "brute", "brute")
    table.do(Fight(ids(*people), Size.STORM, ids(*shooters)), *[2] * len(people), 10, 10, 10, *faces)
    assert not table.one(Fought).won


def fled_unaided(table):
    return [rolled.who for rolled in table.all(HarmRolled) if rolled.table == "unaided_flight"]


@pytest.mark.parametrize(("last_face", "won"), [(7, True), (8, False)])
def test_each_side_adds_its_rolls_and_a_tie_goes_to_the_survivors(last_face, won):
    table = Table()
    mara, owen = table.person(1, fighter=2, gear=["bat"]), table.person(1, fighter=1)
    table.dead(1, "walker", "walker")
    # 3 + 2 + 1 and 4 + 1 make 11, against 6 - 1 and the last face - 1.
    assert table.do(Fight(ids(mara, owen), Size.STORM), 3, 4, 6, last_face).passed is won
    assert bool(table.all(HarmRolled)) is not won
    assert table.enemies(1) == ([] if won else ["walker", "walker"])


ROLES = {
    "melee": "unhurt wounded wounded infected dead dead",
    "covered_shooter": "unhurt unhurt unhurt wounded infected dead",
    "lone_shooter": "wounded wounded infected dead dead dead",
}


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("face", range(1, 7))
def test_the_d6_after_a_defeat(role, face):
    table, harm = Table(stock={"ammo": 1}), ROLES[role].split()[face - 1]
    mara = table.person(1, gear=["pistol"])
    line = [mara, table.person(1)] if role == "covered_shooter" else [mara]
    table.person(1, fighter=3), table.person(1, fighter=3)
    lose(table, line, face, shooters=[] if role == "melee" else [mara])
    assert table.all(HarmRolled)[0] == HarmRolled(mara.id, role, face, harm)
    assert (mara.id not in table.game.survivors) is (harm == "dead")
    assert (mara.health < 100) is (harm in ("wounded", "infected"))
    assert (mara.infection > 0) is (harm == "infected")


def test_the_beaten_flee():
    table = Table()
    table.person()
    lose(table, [owen := table.person(1)], *UNHURT)
    assert (owen.lot, owen.member.ap) == (0, 0)


def test_if_two_died_all_the_others_get_away():
    table = Table()
    people = [table.person(1) for _ in range(4)]
    lose(table, people, *WOUNDED, *WOUNDED, *DEAD, *DEAD)
    assert (fled_unaided(table), people[0].lot, people[1].lot) == ([], 0, 0)


@pytest.mark.parametrize(("helpers", "carried"), [([], False), ([2], False), ([0, 0], True), ([3], True)])
def test_two_unhurt_or_one_fighter_3_carry_out_one_wounded(helpers, carried):
    table = Table()
    mara, others = table.person(1), [table.person(1, fighter=level) for level in helpers]
    lose(table, [mara, *others], *WOUNDED, *UNHURT * len(others))
    assert table.all(Carried) == ([Carried(ids(mara))] if carried else [])
    assert fled_unaided(table) == ([] if carried else [mara.id])


def test_a_wounded_fighter_3_carries_nobody():
    table = Table()
    people = [table.person(1), table.person(1, fighter=3)]
    lose(table, people, *WOUNDED, *WOUNDED)
    assert fled_unaided(table) == list(ids(*people))


@pytest.mark.parametrize(
    ("faces", "health", "infection"), [((3,), 77, 0), ((4, 1), 54, 0), ((5, 1), 54, 0), ((6, 1, 1), 54, 22)]
)
def test_whoever_is_not_carried_may_be_hurt_again_or_infected(faces, health, infection):
    table = Table()
    table.person()
    mara, owen, _ = people = [table.person(1), table.person(1), table.person(1, fighter=3)]
    lose(table, people, *WOUNDED, *WOUNDED, *UNHURT)
    assert (table.view.question.kind, table.view.question.count) == ("carry", 1)
    table.do(Carry(ids(owen)), *faces)
    assert (mara.health, mara.infection, owen.health) == (health, infection, 77)
