"""An order opens on what the player most likely wants, and its figures say what they assume."""

from game.sunset.actions.barricade import Barricade
from game.sunset.actions.fight import Fight
from game.ui.screens.sunset.city.alerts import alerts
from tests.sunset.scenario import Scenario
from tests.ui.sunset.city import in_scenario, side_panel_text


def among_the_dead(**figures):
    scenario = Scenario("[shelter] . .", stock={"food": 30, "ammo": 9})
    people = [scenario.person(1, fighter=3, gear=["pistol"], **it) for it in ({}, figures)]
    scenario.pack(1, *["walker"] * 3)
    return scenario, people


def test_a_choice_of_no_guns_is_kept_until_guns_are_chosen_again(tmp_path):
    player = in_scenario(tmp_path, among_the_dead()[0])
    assert "with guns" in side_panel_text(player)
    for choice, fires in (("no guns", False), ("2 guns", True)):
        player.act("city.fight")
        player.click_text(choice)
        player.press("esc")
        assert ("with guns" in side_panel_text(player)) == fires
        player.act("city.fight")
        fight = player.city.controller.draft.command
        assert isinstance(fight, Fight) and bool(fight.shooters) == fires
        player.press("esc")


def test_a_fight_says_who_has_no_ap_for_it(tmp_path):
    player = in_scenario(tmp_path, among_the_dead(ap=0)[0])
    assert "1 against 3" in side_panel_text(player)
    player.act("city.fight")
    assert "No AP to fight: Owen" in side_panel_text(player)


def test_an_action_is_aimed_at_the_most_dead_in_reach(tmp_path):
    scenario = Scenario("[shelter] . . .", stock={"food": 30})
    throw = {"name": "Throw", "reach": 2, "aim": "unheld", "cost": {"food": 2}}
    throw["effects"] = [{"do": "split", "where": "target", "by": 8}]
    scenario.define("traits", "thrower", actions={"throw": throw})
    scenario.person(1, traits=["thrower"])
    scenario.pack(3, *["walker"] * 9)
    player = in_scenario(tmp_path, scenario)
    player.act("city.act")
    assert player.city.controller.draft.command.target == 3
    assert "9 dead · 2 Food" in side_panel_text(player)


def test_an_attack_that_the_defenders_will_hold_raises_no_alarm(tmp_path):
    scenario = Scenario("[shelter] .", turn=1, barricade=5, stock={"food": 30})
    for _ in range(4):
        scenario.person(0, fighter=3, gear=["axe"])
    scenario.attack(0, *["walker"] * 4)
    player = in_scenario(tmp_path, scenario)
    assert scenario.view.attacks[0].holds < 0.1 and "~99% if all defend it" in side_panel_text(player)
    assert [it.tone for it in alerts(player.session) if it.remedy is Barricade] == ["info"]
