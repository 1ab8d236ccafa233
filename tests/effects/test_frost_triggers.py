"""What The Long Frost has from the shared registry: previews, limits and repeatable scenes."""

from game.effects.vocabulary import Effect
from game.frost.actions.choose import Choose
from game.frost.actions.light_fire import LightFire
from game.frost.content.story import Scene
from game.frost.rules.effects import apply_effects, fire_event
from game.frost.rules.scenes import maybe_start_scene
from tests.frost.scenario import Scenario

SCRAP = [{"do": "resource", "id": "scrap"}]


def test_a_preview_lists_what_a_trigger_will_do():
    scenario = Scenario(goods={"wood": 9})
    scenario.ability("stoker", after={"fire": SCRAP})
    scenario.ability("miser", when=[{"of": "stock", "id": "wood"}], after={"fire": SCRAP})
    scenario.ability("idler", when=[{"of": "stock", "id": "fuel"}], after={"fire": SCRAP})
    previewed = [(it.owner, it.certain) for it in scenario.plan(LightFire()).triggers]
    assert previewed == [("abilities.stoker", True), ("abilities.miser", False)]
    scenario.do(LightFire())
    assert scenario.goods["scrap"] == 2


def test_once_per_limits_a_trigger():
    scenario = Scenario()
    scenario.ability("thrifty", once_per="day", after={"kill": SCRAP})
    for turn in (0, 1, 3):
        scenario.game.clock.turn = turn
        fire_event(scenario.game, "kill")
    assert scenario.goods["scrap"] == 2


def test_a_trigger_that_sets_itself_off_comes_to_an_end():
    scenario = Scenario()
    name, story = next(iter(scenario.content.stories.items()))
    scenario.content.stories[name] = story.model_copy(update={"chapters": story.chapters[:1] * 500})
    scenario.ability("hasty", after={"chapter": [{"do": "advance", "id": name}]})
    apply_effects(scenario.game, [Effect(do="advance", id=name)])
    assert scenario.game.progress.chapters[name] == 52


def test_a_scene_repeats():
    scenario, days = Scenario(), []
    choices = {name: {"text": "Text", "passed": {"text": "Text"}} for name in ("yes", "no")}
    scenario.content.scenes.clear()
    scenario.content.scenes["again"] = Scene(title="Title", text="Text", repeat_after=2, choices=choices)
    for day in range(1, 6):
        game = scenario.game
        game.clock.turn, game.budget.done_today = game.clock.first_turn_of(day), []
        maybe_start_scene(game, 100)
        scenario.run_steps()
        if game.decision:
            days.append(day)
            scenario.do(Choose("yes"))
    assert days == [1, 3, 5]
