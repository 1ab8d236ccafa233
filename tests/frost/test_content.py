"""Tests that there is enough shipped content, and that all of it can be played."""

import pytest

from game.content.model import walk
from game.effects.director import cast_scene
from game.engine.streams import Stream
from game.frost.actions.choose import Choose
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.explore import Explore
from game.frost.actions.reroll import Accept
from game.frost.actions.use_item import UseItem
from game.frost.components import Ally
from game.frost.content.stats import YOU
from game.frost.events import SceneBegan, SceneEnded
from game.frost.rules import allies
from game.frost.rules.conditions import context_for
from game.frost.rules.scenes import OpenSceneStep
from game.frost.view import RerollQuestion
from tests.effects.scenes import effects_of
from tests.frost.arrange import arrange
from tests.frost.scenario import Scenario, shipped

CONTENT = shipped()
PATHS = [
    (name, choice, passes)
    for name, scene in CONTENT.scenes.items()
    for choice, way in scene.choices.items()
    for passes in ([True, False] if way.test else [True])
]


def test_there_is_enough_of_everything():
    least = {"backstories": 8, "abilities": 16, "items": 35, "allies": 8, "recipes": 12, "enemies": 10}
    assert all(len(getattr(CONTENT, kind)) >= count for kind, count in least.items())
    own = [story.ability for story in CONTENT.backstories.values()]
    assert len(set(own)) == len(own) and not any(CONTENT.abilities[name].earned for name in own)
    assert sum(ability.earned for ability in CONTENT.abilities.values()) >= 8


def test_every_item_can_be_had():
    scenarios = [
        *(building.finds for building in CONTENT.buildings.values()),
        *(trader.stock for trader in CONTENT.traders.values()),
        *(enemy.loot for enemy in CONTENT.enemies.values()),
        [recipe.makes for recipe in CONTENT.recipes.values()],
        [
            it.id
            for scene in CONTENT.scenes.values()
            for it in effects_of(scene)
            if it.do == "item" and it.by > 0
        ],
    ]
    assert CONTENT.items.keys() <= {good for scenario in scenarios for good in scenario}


def test_every_sequel_is_called_for_and_every_chapter_can_end():
    called = {it.id for _, it in walk(CONTENT) if getattr(it, "do", None) == "later"} | {
        CONTENT.rules.pacing.madness
    }
    waiting = [*CONTENT.households.values(), *CONTENT.errands.values(), *CONTENT.allies.values()]
    called |= {it.scene for it in waiting}
    for story, tale in CONTENT.stories.items():
        for chapter in tale.chapters:
            called.add(chapter.scene)
            free = [
                it for it in CONTENT.scenes[chapter.scene].choices.values() if not it.cost and not it.when
            ]
            assert ("advance", story) in [(it.do, it.id) for way in free for it in way.passed.effects]
    assert {name for name, scene in CONTENT.scenes.items() if scene.sequel and not scene.storm} == called | {
        scene for ending in CONTENT.endings.values() for scene in ending.last_night
    }


def scenario_for(name, choice):
    """Returns a scenario in which the scene's and the choice's conditions hold, and the cast."""
    scene = CONTENT.scenes[name]
    way = scene.choices[choice]
    stories = [story for story, it in CONTENT.stories.items() if name in (each.scene for each in it.chapters)]
    scenario = Scenario(
        stories=stories, goods=way.cost, walls=1, day=8, health=7, sanity=7, will=6, social=6, knowledge=6
    )
    game, cast = scenario.game, {YOU: scenario.game.you}
    wanted = [*scene.when, *way.when]
    absent = {it.id for it in wanted if it.of in ("met", "with") and it.max == 0}
    for role, part in list(scene.cast.items())[1:]:
        own = [*part.when, *(it for it in wanted if it.who == role)]
        taken = absent | {it.kind for _, it in game.world.query(Ally)} | {it.id for it in own if it.max == 0}
        human = not any(it.of == "human" and it.max == 0 for it in own)
        fits = (it for it, ally in CONTENT.allies.items() if it not in taken and human != bool(ally.animal))
        allies.join(game, next((it.id for it in own if it.of == "is" and it.max != 0), None) or next(fits))
        cast[role] = max(game.allies)
        for condition in part.when:
            arrange(scenario, condition, cast[role])
    for condition in wanted:
        arrange(scenario, condition, cast.get(condition.who))
    return scenario, cast


@pytest.mark.parametrize(("name", "choice", "passes"), PATHS)
def test_every_scene_is_reached_and_every_choice_can_pass_and_fail(name, choice, passes):
    scenario, cast = scenario_for(name, choice)
    game = scenario.game
    assert cast_scene(CONTENT.scenes[name], cast, context_for(game), Stream()) == cast
    game.schedule(OpenSceneStep(name, cast))
    game.agenda.pop().run(game)
    roll = scenario.plan(Choose(choice)).roll
    scenario.roll(*[6 if passes else 1] * (roll.dice if roll else 0))
    scenario.do(Choose(choice))
    if isinstance(asked := scenario.view.question, RerollQuestion) and asked.scene:
        scenario.do(Accept())
    assert [event.passed for event in scenario.events_of(SceneEnded)] == [passes]
    game.validate()


@pytest.mark.parametrize("name", [name for name, item in CONTENT.items.items() if item.use])
def test_every_usable_item_does_something(name):
    scenario = Scenario(goods={name: 1}, walls=1)
    for condition in CONTENT.items[name].use.when:
        arrange(scenario, condition, None)
    assert (
        len(scenario.do(UseItem(name)).events) > 1 + CONTENT.items[name].use.spent or scenario.view.question
    )


def test_a_scene_plays_at_its_own_time_and_at_most_once_a_day():
    scenario = Scenario(goods={"food": 9}, attention=1, rules={"pacing": {"exploring": 100, "night": 100}})
    choices = {name: {"text": name, "passed": {"text": "Time passes."}} for name in ("wait", "go")}
    model = CONTENT.scenes["boiler_fire"].model_dump() | {"sequel": False, "choices": choices}
    scenes = {"noon": [], "later": [], "dark": [{"of": "night"}]}
    scenario.content.scenes.clear()
    for name, when in scenes.items():
        scenario.content.scenes[name] = type(CONTENT.scenes["boiler_fire"]).model_validate(
            model | {"when": when}
        )
    scenario.roll(6, 6)
    scenario.do(Explore(), Choose("wait"), Explore(), *[EndTurn()] * 6, Choose("wait"))
    by_day, by_night = (event.scene for event in scenario.events_of(SceneBegan))
    assert by_day in ("noon", "later") and by_night == "dark" and scenario.game.clock.day == 3
