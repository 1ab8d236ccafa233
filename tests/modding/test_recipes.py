"""The recipes of docs/modding.md, loaded as a mod just as they are written, and played."""

import re

import pytest

from game.cli.campaigns import CAMPAIGNS
from game.content.loader import load
from game.sunset.actions.act import Act
from game.sunset.actions.fight import Fight
from game.sunset.actions.push import Push
from game.sunset.events import SceneBegan
from game.sunset.refusals import RefusalReason
from game.ui.sound.score import Music
from tests.modding.helpers import write_mod
from tests.modding.test_tutorial import PAGE
from tests.sunset.scenario import Scenario, ids
from tests.ui.sunset.city import in_scenario, side_panel_text, tooltip


def with_recipe(home, heading, table, name, **setting):
    """Returns a scenario that has the entry which the recipe under this heading makes or changes."""
    recipe = re.search(rf"^### {heading}\n.*?^```toml\n(.*?)^```", PAGE, re.M | re.S)[1]
    content = load([write_mod(home, "Recipe", recipe)]).section("sunset", CAMPAIGNS["sunset"].model)
    scenario = Scenario("[shelter] church . .", stock={"food": 30}, **setting)
    getattr(scenario.content, table)[name] = getattr(content, table)[name]
    return scenario


def test_a_piece_of_music(home):
    recipe = re.search(r"^## Music\n.*?^```toml\n(.*?)^```", PAGE, re.M | re.S)[1]
    day = load([write_mod(home, "Recipe", recipe)]).section("music", Music).pieces["day"]
    assert (day.seconds, {note.instrument for note in day.notes()}) == (20, {"whistle", "guitar"})


def test_a_triggered_perk(home):
    scenario = with_recipe(home, "A triggered perk", "perks", "second_wind")
    mara, seen = scenario.person(2, perks=["second_wind"]), []
    for health in (90, 60, 60):
        mara.health = health
        scenario.add_enemies(2, "walker")
        scenario.do(Fight(ids(mara)), 10, 1)
        seen.append(mara.health)
    assert seen == [90, 70, 60]


def test_an_enemys_behaviour(home):
    scenario = with_recipe(home, "An enemy's behaviour", "enemies", "burster")
    mara = scenario.person(1)
    scenario.add_enemies(1, "burster"), scenario.add_enemies(3, "burster")
    scenario.do(Fight(ids(mara)), 10, 1)
    assert scenario.noise(1) == 15
    scenario.until_dawn()
    assert scenario.enemies(3) == ["brute"]


def test_a_push_of_ones_own(home):
    scenario = with_recipe(home, "A push of one's own", "items", "air_horn", day=2)
    mara = scenario.person(1, gear=["air_horn"])
    scenario.do(Fight(ids(mara), scenario.add_enemies(1, "walker")), 1, 8)
    scenario.do(Push(((mara.id, "items.air_horn/blast"),)))
    assert (scenario.enemies(1), scenario.noise(1), mara.pack.gear[0].durability) == ([], 30, 1)


def test_an_action_on_a_building(home):
    scenario = with_recipe(home, "An action on a building", "buildings", "church")
    mara, owen = scenario.person(1), scenario.person(0)
    ring = Act(mara.id, "buildings.church", "ring")
    assert scenario.refusal_reason(ring) is RefusalReason.UNMET
    scenario.game.clock.turn = 3
    scenario.do(ring)
    assert (mara.member.ap, owen.body.will, scenario.noise(1)) == (4, 85, 30)
    assert scenario.refusal_reason(ring) is RefusalReason.DONE_TODAY


def test_a_scene_that_repeats(home):
    scenario = with_recipe(
        home, "A scene that repeats", "scenes", "peddler", rules={"pacing": {"chance": 100}}
    )
    for name in scenario.content.scenes.keys() - {"peddler"}:
        del scenario.content.scenes[name]
    scenario.person()
    days = []
    for day in range(1, 11):
        scenario.until_dawn()
        days += [day] * len(scenario.events_of(SceneBegan))
    assert (days, scenario.stock.count("ammo")) == ([2, 6, 10], 9)


@pytest.mark.parametrize("by_mouse", [False, True])
def test_the_window_offers_the_action_with_its_preview(home, by_mouse):
    scenario = with_recipe(home, "An action on a building", "buildings", "church", day=2)
    mara = scenario.person(1)
    player = in_scenario(home, scenario)
    player.click_text("/ Ring the bell") if by_mouse else player.press("/")
    assert "everyone +5 Will, +30 noise" in side_panel_text(player) and "2 AP" in side_panel_text(player)
    player.click_text("do it") if by_mouse else player.press("enter")
    assert ([it.command for it in scenario.run.journal.moves], player.faults) == (
        [Act(mara.id, "buildings.church", "ring")],
        [],
    )
    player.press("/")
    assert "Only once a day" in side_panel_text(player)


def test_the_window_words_triggers_in_a_fights_preview_and_on_a_card(home):
    scenario = with_recipe(home, "An enemy's behaviour", "enemies", "burster")
    scenario.person(2), scenario.add_enemies(2, "burster")
    player = in_scenario(home, scenario)
    assert "When it is killed: +15 noise At dusk: turns into 1 brute" in tooltip(player, "1 burster")
    player.press("f")
    assert "When it is killed: +15 noise (Burster)" in side_panel_text(
        player
    ) and "Leaves danger 10%" in side_panel_text(player)
