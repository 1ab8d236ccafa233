"""Each purpose of a roll is really the one that its command rolls for."""

import pytest

from game.sunset.actions.barricade import Barricade
from game.sunset.actions.capture import Capture
from game.sunset.actions.fight import Fight
from game.sunset.actions.hotwire import Hotwire
from game.sunset.actions.lure import Lure
from game.sunset.actions.open_street import OpenStreet
from game.sunset.actions.operate import Operate
from game.sunset.actions.rummage import Rummage
from game.sunset.actions.scout import Scout
from game.sunset.actions.search import Search
from game.sunset.actions.set_trap import SetTrap
from game.sunset.actions.treat import Treat
from game.sunset.actions.unlock import Unlock
from game.sunset.actions.walk import Walk
from game.sunset.content.stats import RESOURCES, ROLLS
from game.sunset.events import Fought, Moved
from tests.sunset.scenario import Scenario, ids


def rolled_bonus(purpose, grants):
    """Returns what the real command adds to its d10."""
    scenario = Scenario("[shelter] . . . .\n. . . . .", stock=dict.fromkeys(RESOURCES, 9), blocked=[(1, 6)])
    mara = scenario.person(technician=3, medic=3, gear=["pistol", "bricks"], grants=grants)
    game, me = scenario.game, ids(mara)
    scenario.add_enemies(1, "walker", "walker"), scenario.car(1)
    game.buildings[1].valuable, game.buildings[1].searched = "axe", 50
    game.buildings[1].locked = purpose in ("locks", "forcing")
    patient = scenario.person(1, health=60, infection=5)
    scenario.game.world.move(mara.id, 0 if purpose in ("building", "trapping", "stealth") else 1)
    scenario.dice.happens = purpose == "stealth"
    command = {
        "melee": Fight(me),
        "shooting": Fight(me, shooters=me),
        "throwing": Fight(me, throwers=me),
        "forcing": Unlock(mara.id, force=True),
        "stealth": Walk(me, 1),
        "scouting": Scout(mara.id, 2),
        "searching": Search(me),
        "valuables": Rummage(mara.id),
        "locks": Unlock(mara.id),
        "detours": OpenStreet(mara.id, 6),
        "luring": Lure(mara.id, *scenario.packs(1)),
        "building": Barricade(mara.id, 0),
        "trapping": SetTrap(mara.id),
        "capturing": Capture(me),
        "machines": Hotwire(mara.id),
        "treating": Treat(mara.id, patient.id),
        "operating": Operate(me, patient.id),
    }[purpose]
    scenario.roll(10, 1, 1)
    event = next(it for it in scenario.do(command).events if not isinstance(it, Moved))
    [die] = event.line if isinstance(event, Fought) else getattr(event, "dice", None) or [event.die]
    return die.bonus


@pytest.mark.parametrize("purpose", [purpose for purpose, skill in ROLLS.items() if purpose != skill])
def test_a_roll_gains_from_its_own_stat_and_from_its_skills(purpose):
    others = dict.fromkeys(ROLLS.keys() - {purpose, ROLLS[purpose]}, 40)
    assert rolled_bonus(purpose, others | {purpose: 1, ROLLS[purpose]: 2}) == rolled_bonus(purpose, {}) + 3
