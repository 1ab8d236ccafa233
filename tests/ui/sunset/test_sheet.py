from functools import partial

import numpy as np

from game.ui.screens.sunset.sheet import PromotionScreen, SheetScreen
from tests.sunset.scenario import Scenario
from tests.ui.sunset.popups import SHELTER, TOWN, closed, crowd, faults_at_any_size, opened


def sheet(folder, scenario, survivor):
    return opened(folder, scenario, partial(SheetScreen, who=survivor.id))


def kinds(store):
    return [gear.kind for gear in store.gear]


def test_the_turns_that_the_sheet_gives_the_infected_are_true(tmp_path):
    scenario = Scenario(rules={"health": {"infection_growth": 10}}, stock={"food": 9})
    mara, _ = scenario.person(infection=75), scenario.person()
    assert "zombie in 3" in sheet(tmp_path, scenario, mara).text
    scenario.end_turn()
    scenario.end_turn()
    assert mara.id in scenario.view.survivors
    scenario.end_turn()
    assert scenario.view.people[mara.id].fate.kind == "turned"


def test_the_infected_are_told_of_turning_the_cure_and_where_medicine_is(tmp_path):
    scenario = Scenario()
    player = sheet(tmp_path, scenario, scenario.person(infection=75))
    player.hover_text("zombie in")
    assert all(word in player.text for word in ("pack,", "operation", "Hospital", "Antibiotics"))


def test_gear_is_listed_behind_its_icon(tmp_path):
    scenario = Scenario(gear=["axe"])
    player = sheet(tmp_path, scenario, scenario.person())
    frame = player.app.frame()
    y, x = next((y, line.index("Axe")) for y, line in enumerate(frame.lines()) if "Axe" in line)
    icon = player.session.painter.icon("axe", frame.colour("selected"))
    assert np.array_equal(np.hstack(frame.art[y, x - 3 : x - 1]), icon)


def test_gear_is_taken_and_stowed_by_keys(tmp_path):
    scenario = Scenario(gear=["axe"])
    mara = scenario.person(fighter=1)
    player = sheet(tmp_path, scenario, mara)
    player.press("enter")
    assert f"+1 → +{1 + scenario.content.weapons['axe'].power}" in player.text
    player.press("enter")
    assert kinds(mara.pack) == ["axe"]
    player.press("enter", "enter")
    assert (kinds(mara.pack), kinds(scenario.stock)) == ([], ["axe"])


def test_gear_is_handed_over_by_mouse_unless_there_is_no_room(tmp_path):
    scenario = Scenario()
    mara, owen = scenario.person(3, gear=["axe"]), scenario.person(3)
    scenario.person(3, gear=["bat"] * scenario.game.rules.carrying.capacity)
    player = sheet(tmp_path, scenario, mara)
    player.click_text("Axe")
    player.click_text("Give it to Ines")
    assert kinds(mara.pack) == ["axe"] and player.sounds[-1] == "refuse"
    player.click_text("Give it to Owen")
    assert kinds(owen.pack) == ["axe"]


def test_the_squads_best_hand_mends_a_weapon(tmp_path):
    scenario = Scenario()
    mara, owen = scenario.person(3, gear=["bat"]), scenario.person(3, fighter=2)
    mara.pack.gear[0].jammed = True
    player = sheet(tmp_path, scenario, mara)
    player.click_text("jammed")
    player.click_text("Owen makes it work")
    assert not mara.pack.gear[0].jammed and owen.member.ap == 5


def test_an_item_with_a_reach_is_aimed_on_the_map(tmp_path):
    scenario = Scenario(TOWN)
    use = {"verb": "Toss it", "reach": 1, "effects": [{"do": "noise", "where": "target", "by": 50}]}
    scenario.define("items", "rattle", use=use)
    player = sheet(tmp_path, scenario, scenario.person(SHELTER, gear=["rattle"]))
    player.press("enter", "enter", "left", "up", "enter")
    assert player.sounds[-1] == "refuse" and faults_at_any_size(player) == []
    player.press("down", "enter")
    assert scenario.noise(SHELTER - 1) == 50 and isinstance(player.app.top, SheetScreen)


def test_the_sheet_makes_way_when_an_item_ends_the_turn(tmp_path):
    scenario = Scenario()
    scenario.define("items", "nap", use={"verb": "Nap", "ap": 1, "effects": []})
    player = sheet(tmp_path, scenario, scenario.person(ap=1, gear=["nap"]))
    player.press("enter", "enter")
    assert scenario.game.turn == 1 and closed(player)


def test_tab_goes_round_twenty_people_and_every_page_fits(tmp_path):
    scenario = crowd()
    player = sheet(tmp_path, scenario, next(iter(scenario.game.survivors.values())))
    seen = []
    for _ in range(20):
        seen.append(player.app.top.who)
        player.press("tab", "right")
        assert len(seen) % 4 or faults_at_any_size(player) == []
    assert sorted(seen) == sorted(scenario.game.survivors) and player.app.top.who == seen[0]
    player.press("enter")
    assert faults_at_any_size(player) == []


def promotable(level):
    scenario = Scenario()
    mara = scenario.person(technician=level)
    mara.skills.experience["technician"] = scenario.game.rules.experience.thresholds[0]
    return scenario, mara


def test_a_level_shows_its_ability_and_is_taken_in_one_press(tmp_path):
    scenario, mara = promotable(2)
    player = opened(tmp_path, scenario, partial(PromotionScreen, who=mara.id))
    assert "Can lead a capture." in player.text and faults_at_any_size(player) == []
    player.press("enter")
    assert mara.levels["technician"] == 2
    player.press("1")
    assert mara.levels["technician"] == 3 and closed(player)


def test_at_the_top_level_only_a_perk_can_be_clicked(tmp_path):
    scenario, mara = promotable(Scenario().game.rules.experience.top_level)
    perk = scenario.view.survivors[mara.id].promotions[0].perks[1]
    player = sheet(tmp_path, scenario, mara)
    player.click_text("promote")
    assert "a level" not in player.text and "is the highest" in player.text
    player.click_text(scenario.content.perks[perk].name)
    assert mara.skills.perks == [perk] and isinstance(player.app.top, SheetScreen)
