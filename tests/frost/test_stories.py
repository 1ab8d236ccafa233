"""A run draws five stories, and any draw can be won both ways by following the view's tasks."""

import pytest

from game.engine.commands import Setup
from game.engine.run import Run
from game.frost.actions.choose import Choose
from game.frost.actions.depart import Depart
from game.frost.actions.investigate import Investigate
from game.frost.actions.learn import Learn
from game.frost.actions.reroll import Accept
from game.frost.campaign import Frost
from game.frost.components import Enemy
from game.frost.content.story_slots import slots
from game.frost.refusals import RefusalReason
from game.frost.rules.conditions import context_for
from game.frost.rules.stories import chapters_over
from game.frost.systems.story_upkeep import StoryUpkeepSystem
from game.frost.view import AbilityQuestion, RerollQuestion
from tests.frost.scenario import SITE, Scenario, shipped

CONTENT = shipped()
SLOTS = slots(CONTENT.stories)
DRAWS = [[slot[index % len(slot)] for slot in SLOTS] for index in range(max(map(len, SLOTS)))]
"""Between them, these have every story."""


def at_the_site(stories, **goods):
    scenario = Scenario(stories=stories, goods=goods, sanity=8, health=8)
    scenario.game.world.move(scenario.game.you, SITE)
    return scenario


def play_chapter(scenario, task):
    """Passes the first choice that is open, and that leaves both ways open."""
    game = scenario.game
    game.budget.actions = 2
    scenario.do(Investigate(task.story))
    choice = next(
        name
        for name, it in CONTENT.scenes[task.scene].choices.items()
        if context_for(game).allows(it.when) and all(effect.do != "close" for effect in it.passed.effects)
    )
    roll = scenario.plan(Choose(choice)).roll
    scenario.roll(*[6] * (roll.dice if roll else 0))
    scenario.do(Choose(choice))
    while asked := scenario.view.question:
        assert isinstance(asked, RerollQuestion | AbilityQuestion) and not game.world.query(Enemy)
        scenario.do(Accept() if isinstance(asked, RerollQuestion) else Learn(asked.abilities[0]))


@pytest.mark.parametrize("way", ["relit", "left"])
@pytest.mark.parametrize("draw", DRAWS, ids="-".join)
def test_the_tasks_lead_through_every_chapter_to_each_ending(draw, way):
    scenario, played = at_the_site(draw, food=30, wood=30, fuel=30, medicine=9, scrap=9), set()
    while not scenario.game.outcome:
        task = scenario.view.journeys[way].tasks[0]
        if task.kind == "depart":
            scenario.do(Depart())
            continue
        for _ in range(task.dawns):
            StoryUpkeepSystem().run(scenario.game)
        assert task.scene not in played
        played.add(task.scene)
        play_chapter(scenario, task)
    stories = [CONTENT.stories[name] for name in draw if CONTENT.stories[name].ending == way]
    assert played == {chapter.scene for story in stories for chapter in story.chapters}
    assert scenario.view.ending == way


def test_seeds_draw_every_story_and_place_only_their_sites():
    seen = set()
    for seed in range(12):
        view = Run.start(Frost, Setup("frost", str(seed)), CONTENT, recorded=False).game.view()
        used = {chapter.site for name in view.stories for chapter in CONTENT.stories[name].chapters}
        assert view.sites.keys() == used | {it.site for it in CONTENT.traders.values()}
        assert len(view.stories) == 5 and view.journeys.keys() == {"relit", "left"}
        seen |= view.stories.keys()
    assert seen == CONTENT.stories.keys() and len(seen) == 12


def test_a_story_with_no_slot_is_a_group_of_its_own():
    own = CONTENT.stories["pump"].model_copy(update={"slot": None})
    assert slots(CONTENT.stories | {"mine": own, "yours": own}) == [*SLOTS, ["mine"], ["yours"]]


def test_every_chapter_has_a_picture_of_its_own():
    pictures = [repr(CONTENT.scenes[it.scene].picture) for s in CONTENT.stories.values() for it in s.chapters]
    assert len(set(pictures)) == len(pictures)


def test_a_dawn_that_cannot_be_paid_for_sends_the_story_back():
    scenario = at_the_site(["mare"], food=1)
    scenario.effect("advance", id="mare")
    StoryUpkeepSystem().run(scenario.game)
    assert (scenario.view.stories["mare"].dawns, scenario.game.count("food")) == (2, 0)
    assert scenario.refusal(Investigate("mare")) is RefusalReason.TOO_SOON
    StoryUpkeepSystem().run(scenario.game)
    assert scenario.view.stories["mare"].chapter == 0
    scenario.effect("advance", id="mare")
    assert scenario.view.stories["mare"].dawns == 3


def test_a_closed_way_stays_closed_and_the_last_cannot_be():
    scenario = at_the_site([], fuel=30, food=30)
    scenario.game.progress.chapters["snowcat"] = 4
    scenario.effect("close", id="left")
    scenario.effect("close", id="relit")
    assert list(scenario.view.journeys) == ["relit"]
    assert scenario.refusal(Depart()) is RefusalReason.NOT_REPAIRED


def test_a_story_that_was_not_drawn_follows_the_one_in_its_slot():
    scenario = at_the_site(["mare"])
    scenario.effect("advance", id="pump")
    assert chapters_over(scenario.game, "pump") == 0
    scenario.game.progress.chapters["mare"] = 2
    assert chapters_over(scenario.game, "pump") == 3


@pytest.mark.parametrize("omen", CONTENT.omens)
def test_each_winter_has_two_scenes_and_starts_at_the_last_level(omen):
    own = [it for it in CONTENT.scenes.values() if any(c.of == "omen" and c.id == omen for c in it.when)]
    game = Run.start(Frost, Setup("frost", "1", "hard", omen=omen, level=10), CONTENT, recorded=False).game
    game.validate()
    assert len(own) == 2 and game.rules.weather.great_frost == 19
    assert bool(game.town.blizzards) == (omen != "still")
