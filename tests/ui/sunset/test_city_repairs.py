"""Worn-out weapons are pointed out, and are the first to be repaired."""

import pytest

from game.ui.screens.sunset.city.worn_weapons import most_needed_repair
from tests.sunset.scenario import Scenario
from tests.ui.sunset.city import in_scenario, side_panel_text


def with_worn_weapon(uses=0, materials=9, spare=(), ap=6):
    """Mara has a knife with so many uses left, or nothing. A bat and an axe lie broken."""
    scenario = Scenario(
        stock={"food": 30, "materials": materials}, gear=["pistol", "bat", "axe", *spare], day=2
    )
    pistol, bat, axe, *_ = scenario.stock.gear
    pistol.durability, bat.durability, axe.durability = 1, 0, 0
    mara = scenario.person(fighter=3, gear=["knife"] if uses else [])
    for knife in mara.pack.gear:
        knife.durability = uses
    scenario.person(technician=3, gear=["machete"], ap=ap)
    return scenario, mara


def test_the_alert_arms_a_bare_handed_fighter_with_the_best_broken_weapon(tmp_path):
    scenario, mara = with_worn_weapon(materials=1)
    player = in_scenario(tmp_path, scenario)
    player.click_text("Repair the")
    player.press("enter")
    assert "axe" in [gear.kind for gear in mara.pack.gear]
    assert most_needed_repair(player.session) is None


@pytest.mark.parametrize(
    ("how", "listed"),
    [({"uses": 2}, True), ({"uses": 3}, False), ({"uses": 2, "spare": ["bat"]}, False), ({"ap": 0}, True)],
)
def test_a_repair_is_listed_only_when_it_is_needed(tmp_path, how, listed):
    session = in_scenario(tmp_path, with_worn_weapon(**how)[0]).session
    assert (most_needed_repair(session) is not None) == listed


def test_a_repair_that_cannot_be_made_now_is_no_alert(tmp_path):
    player = in_scenario(tmp_path, with_worn_weapon(materials=0)[0])
    assert most_needed_repair(player.session) and "Repair the" not in side_panel_text(player)


def test_the_list_of_repairs_begins_with_the_best_buy(tmp_path):
    scenario, _ = with_worn_weapon(uses=3)
    player = in_scenario(tmp_path, scenario)
    player.act("city.repair")
    kinds = {gear.id: gear.kind for gear in player.city.controller.selection.squad.gear()}
    first = [(kinds[it.gear], it.fully) for it in player.city.controller.draft.commands]
    assert first.index(("axe", True)) < first.index(("bat", True)) < first.index(("axe", False))
