import re
from functools import partial

import pytest

from game.effects.director import CastScene
from game.effects.vocabulary import Effect
from game.engine.commands import Refusal
from game.sunset.actions.choose import Choose, SceneEnded
from game.sunset.rules.scenes import open_scene
from game.ui.screens.common.pause import PauseMenu
from game.ui.screens.common.scene_choices import success_and_failure
from game.ui.screens.sunset.scene import SceneOutcome, SceneScreen
from game.ui.spans import plain
from tests.sunset.scenario import Scenario, ids, shipped
from tests.ui.sunset.popups import SHELTER, TOWN, BlankScreen, closed, faults_at_any_size, opened
from tools.headless.sunset import in_game

WELL = {
    "title": "The Well",
    "text": "{diver} looks down it.",
    "cast": {"diver": {}},
    "choices": {
        "climb": {
            "text": "Climb down",
            "test": {"who": "diver", "skill": "explorer", "difficulty": 8},
            "passed": {"text": "Tins.", "effects": [{"do": "resource", "id": "food", "by": 3}]},
            "failed": {"text": "A fall.", "effects": [{"do": "health", "who": "diver", "by": -15}]},
        },
        "winch": {
            "text": "Build a winch",
            "cost": {"materials": 4},
            "passed": {"text": "It holds.", "effects": [{"do": "later", "id": "well"}]},
        },
    },
}


def at_the_well(folder):
    scenario = Scenario(stock={"materials": 1})
    scenario.define("scenes", "well", **WELL)
    scenario.scene("well", diver=scenario.person(explorer=3))
    return scenario, opened(folder, scenario, SceneScreen)


def test_a_choice_shows_its_check_and_both_outcomes_with_their_odds(tmp_path):
    _, player = at_the_well(tmp_path)
    for text in ("1d10+3 against 8", "60% Success  +3 Food", "40% Failure  Mara -15 Health"):
        assert text in player.text
    player.hover_text("60%")
    assert "+3 Explorer" in player.text


def test_a_choice_with_a_sequel_says_so(tmp_path):
    _, player = at_the_well(tmp_path)
    assert player.find("More will come of it.")[1] == player.find("Build a winch")[1] + 1


def test_nothing_typed_ahead_or_held_down_chooses(tmp_path):
    scenario, player = at_the_well(tmp_path)
    player.press("1", "down", "enter")
    player.wait(SceneScreen.input_delay)
    player.press("space", "enter")
    player.press("1", "enter", repeat=True)
    assert scenario.view.question
    player.press("1")
    assert not scenario.view.question and closed(player)


def test_a_lone_enter_selects_and_then_chooses_but_a_run_of_them_does_not(tmp_path):
    scenario, player = at_the_well(tmp_path)
    player.press("enter")
    assert "press again" in player.text
    for _ in range(8):
        player.wait(0.4)
        player.press("enter")
    assert scenario.view.question and re.search("▎. Climb down", player.text)
    player.wait(1)
    player.press("enter")
    assert not scenario.view.question


def test_a_choice_that_cannot_be_paid_for_is_refused(tmp_path):
    scenario, player = at_the_well(tmp_path)
    player.wait(SceneScreen.input_delay)
    player.click_text("Build a winch")
    assert scenario.view.question and player.sounds[-1] == "refuse"
    player.click_text("Climb down")
    assert not scenario.view.question


@pytest.mark.parametrize("key", ["m", "i", "?"])
def test_the_player_can_look_around_first(tmp_path, key):
    _, player = at_the_well(tmp_path)
    player.press(key)
    assert not isinstance(player.app.top, SceneScreen) and player.faults == []
    player.press("esc")
    assert isinstance(player.app.top, SceneScreen)


def test_far_from_the_stock_it_says_what_is_at_hand(tmp_path):
    scenario = Scenario(stock={"materials": 9})
    scenario.define("scenes", "well", **WELL)
    scenario.scene("well", diver=scenario.person(3, pack={"materials": 2}))
    player = opened(tmp_path, scenario, SceneScreen)
    assert "At hand: 2 Materials." in player.text and faults_at_any_size(player) == []
    player.press("m")
    assert faults_at_any_size(player) == []


def test_escape_pauses(tmp_path):
    player = in_game(tmp_path)  # The menu needs a run that has a save.
    run = player.session.run
    open_scene(run.game, CastScene("gravedigger", {"digger": run.game.group.leader}))
    run.run_agenda()
    player.app.refresh()
    player.wait(1)
    assert isinstance(player.app.top, SceneScreen)
    player.press("esc")
    assert isinstance(player.app.top, PauseMenu)
    player.app.close()


def test_the_outcome_has_the_die_and_what_changed(tmp_path):
    scenario, _ = at_the_well(tmp_path)
    events = scenario.do(Choose("climb"), 2).events
    player = opened(tmp_path, scenario, partial(SceneOutcome, events=events))
    assert all(text in player.text for text in ("Failure", "A fall.", "2+3", "15"))
    player.press("space", repeat=True)
    assert not closed(player)
    player.press("space")
    assert closed(player)


@pytest.mark.parametrize("name", shipped().scenes)
def test_every_scene_fits_with_all_its_choices_in_view(tmp_path, name):
    scenario, scene = Scenario(TOWN, stock=dict.fromkeys(shipped().resources, 9)), shipped().scenes[name]
    people = [scenario.person(SHELTER, gear=["bat"]) for _ in range(4)]
    open_scene(scenario.game, CastScene(name, dict(zip(scene.cast, ids(*people), strict=False))))
    player = opened(tmp_path, scenario, SceneScreen)
    assert faults_at_any_size(player, unscrolled=True) == []
    choice = next(
        each for each in map(Choose, scene.choices) if not isinstance(scenario.run.plan(each), Refusal)
    )
    events = scenario.do(choice).events
    while not scenario.events_of(SceneEnded):  # Its fight has asked a question.
        events = scenario.do(scenario.game.offers()[0]).events
    player.app.replace(SceneOutcome(player.session, events))
    assert player.faults == []


@pytest.mark.parametrize(("chance", "rows"), [(1, ["Yes"]), (0.5, ["Yes", "No"]), (0, ["Yes", "No"])])
def test_a_failure_that_cannot_happen_is_not_listed(chance, rows):
    assert [plain(row).split()[-1] for row in success_and_failure(("Yes", "No"), ["", ""], chance)] == rows


def test_the_price_of_calming_is_named_once(tmp_path):
    scenario = Scenario()
    cast = {"one": scenario.person().id, "other": scenario.person().id}
    calms = [Effect(do="calm", by=10, who=role) for role in cast]
    told = plain(
        opened(tmp_path, scenario, lambda session: BlankScreen(session.app)).session.words.effects(
            calms, cast
        )
    )
    assert (told.count("+10 Will"), told.count("Medicine")) == (2, 1)
