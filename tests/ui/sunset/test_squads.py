from functools import partial

from game.sunset.components import Cause
from game.sunset.rules.health import remove_from_group
from game.ui.screens.sunset.squads import SquadsScreen
from tests.sunset.scenario import Scenario
from tests.ui.sunset.popups import GROCERY, SHELTER, closed, crowd, faults_at_any_size, opened


def squads(folder, scenario):
    picks = []
    return opened(folder, scenario, partial(SquadsScreen, on_pick=picks.append)), picks


def on(scenario, lot):
    return tuple(each.id for each in scenario.game.people_on(lot))


def test_a_subset_is_picked_by_keys(tmp_path):
    scenario = crowd(8)
    player, picks = squads(tmp_path, scenario)
    player.press("space", "right", "right", "space", "enter")
    assert picks == [on(scenario, SHELTER)[::2]] and closed(player)


def test_a_pick_on_another_lot_starts_afresh(tmp_path):
    scenario = crowd(8)
    player, picks = squads(tmp_path, scenario)
    for text in ("Mara", "Owen", "command those picked"):
        player.click_text(text)
    assert picks == [on(scenario, GROCERY)[:1]]


def test_a_number_takes_a_whole_squad(tmp_path):
    scenario = crowd(8)
    player, picks = squads(tmp_path, scenario)
    player.press("2")
    assert picks == [on(scenario, GROCERY)]


def test_the_last_of_twenty_can_be_reached_and_the_fallen_are_listed(tmp_path):
    scenario = crowd(21)
    remove_from_group(scenario.game, scenario.game.people_on(SHELTER)[0], "died", Cause.HUNGER)
    player, picks = squads(tmp_path, scenario)
    assert "Starved" in player.text
    player.press("left", "space")
    assert "✓" in player.text and faults_at_any_size(player) == []
    player.press("enter")
    assert picks == [([*scenario.view.squads().values()][-1][-1].id,)]


def test_a_card_names_the_best_skills_that_fit(tmp_path):
    scenario = Scenario("[shelter] .")
    scenario.person(0, fighter=2, technician=1, medic=4)
    text = " ".join(squads(tmp_path, scenario)[0].text.split())
    assert "Medic 4, Fighter 2" in text and "Technician" not in text
