"""Each shipped perk does something for whoever has it, and only when its conditions hold."""

import pytest

from game.sunset.actions.act import Act
from game.sunset.actions.capture import Capture
from game.sunset.actions.fight import Fight
from game.sunset.actions.search import Search
from game.sunset.content.stats import RESOURCES
from game.sunset.events import Triggered
from tests.sunset.scenario import Scenario, ids, shipped

PERKS = shipped().perks
HURT = {"health": 60, "will": 60}


def having(perks, lot=0, **figures):
    scenario = Scenario(stock=dict.fromkeys(RESOURCES, 9))
    return scenario, scenario.person(lot, perks=perks, **HURT | figures)


def win_a_fight(perks):
    scenario, mara = having(perks, 1, fighter=20)
    scenario.pack(1, *["walker"] * 3)
    scenario.do(Fight(ids(mara), (scenario.pack(1, "walker"),)))
    return scenario


def search(perks):
    scenario, mara = having(perks, 1, explorer=20)
    scenario.do(Search(ids(mara)))
    return scenario


def capture(perks):
    scenario, mara = having(perks, 1, technician=50)
    scenario.add_enemies(1)
    scenario.do(Capture(ids(mara)))
    return scenario


def pass_a_night(perks):
    outdoors = any(it.of == "indoors" and it.allows(0) for perk in perks for it in PERKS[perk].when)
    scenario, _ = having(perks, 1 if outdoors else 0)
    scenario.until_dawn()
    return scenario


CAUSES = {
    "assault_won": win_a_fight,
    "search": search,
    "capture": capture,
    "dusk": pass_a_night,
    "dawn": pass_a_night,
}


def test_no_perk_is_empty():
    assert [
        name for name, it in PERKS.items() if not (it.grants or it.pushes or it.actions or it.after)
    ] == []


@pytest.mark.parametrize("perk", [name for name, it in PERKS.items() if it.grants])
def test_a_perk_grants_its_stats(perk):
    (_, mara), grants = having([perk]), PERKS[perk].grants
    assert {stat: mara.stat(stat) for stat in grants} == grants


@pytest.mark.parametrize("perk", [name for name, it in PERKS.items() if it.grants and it.when])
def test_a_perk_for_the_hurt_or_the_lonely_gives_nothing_to_others(perk):
    scenario, mara = having([perk], health=100)
    scenario.person()
    assert not any(mara.stat(stat) for stat in PERKS[perk].grants)


@pytest.mark.parametrize("perk", [name for name, it in PERKS.items() if it.actions])
def test_a_perks_action_is_its_owners_alone_and_has_its_effects(perk):
    for name, action in PERKS[perk].actions.items():
        scenario, mara = having([perk])
        target = 1 if action.reach else None
        assert scenario.refusal_reason(Act(scenario.person().id, f"perks.{perk}", name, target))
        scenario.do(Act(mara.id, f"perks.{perk}", name, target))
        assert len(scenario.events) > len(action.effects)


@pytest.mark.parametrize("perk", [name for name, it in PERKS.items() if it.after])
def test_a_perks_trigger_fires_in_play(perk):
    cause = next(CAUSES[event] for event in PERKS[perk].after if event in CAUSES)
    assert [it.owner for it in cause([perk]).events_of(Triggered)].count(f"perks.{perk}") == 1
