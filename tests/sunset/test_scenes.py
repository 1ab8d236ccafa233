"""Every shipped scene is reached through the game master, and every choice is played both ways."""

from itertools import permutations
from statistics import fmean

import pytest
from msgspec.structs import replace

from game.effects.story import Sequel
from game.engine.streams import Stream
from game.sunset.actions.carry import Carry
from game.sunset.actions.choose import Choose, SceneEnded
from game.sunset.actions.push import Push
from game.sunset.components import Cause, Fate, Held
from game.sunset.content.stats import RESOURCES, SKILLS
from game.sunset.events import SceneBegan
from game.sunset.factions import Faction
from game.sunset.rules.bonds import bind, give_legacy
from game.sunset.rules.conditions import context_for
from game.sunset.rules.effects import REGISTRY
from game.sunset.rules.factions import put_in_force
from game.sunset.rules.memories import remember
from game.sunset.rules.scenes import moods
from game.sunset.rules.supplies import new_gear
from game.sunset.rules.welcome import WelcomeStep
from game.sunset.systems.scenes import SceneSystem
from tests.contract.sunset import check_bounds, well_supplied_run
from tests.effects.scenes import effects_of
from tests.sunset.scenario import Scenario, ids, shipped

SCENES = shipped().scenes
CALLERS = {
    effect.id: name for name, scene in SCENES.items() for effect in effects_of(scene) if effect.do == "later"
}
STORIES = {scene for faction in shipped().factions.values() for scene in faction.story}
ON_THE_MAP = {it.scene for it in (*shipped().calls.values(), *shipped().landmarks.values())} - {None}
"""A call or a landmark opens these, as test_calls.py shows."""
ANY_MOOD = dict.fromkeys(("relief", "dilemma", "trouble"), 1)
DAILY = {
    "people": {"welcome": 100},
    "night": {"horde_every": 14},
    "pacing": {"chance": 100, "first_day": 1, "strained": ANY_MOOD, "steady": ANY_MOOD, "safe": ANY_MOOD},
}


def hold(game, lot):
    game.world.add(game.building_entity(lot), Held(20))


def make_true(scenario, condition, person):
    """Makes the condition true, by the least change."""
    game, name = scenario.game, condition.id
    figure = context_for(game).measure(condition, person and person.id)
    if condition.allows(figure):
        return
    low = 1 if condition.min is None and condition.max is None else condition.min
    wanted = low if low is not None and figure < low else condition.max
    match condition.of:
        case "city" | "omen" | "start":
            game.setup = replace(game.setup, **{condition.of: name})
            del game.modifiers
        case "day":
            game.clock.turn = (wanted - 1) * 3
        case "days_to_horde":
            game.clock.turn += (figure - wanted) * 3
        case "days_with_us":
            person.person.joined = game.clock.day - wanted
        case "days_to_army":
            game.group.army_day = game.clock.day + wanted
        case "buildings_lost":
            game.group.buildings_lost = wanted
        case "stock" | "food_days":
            game.group.stock.resources.pop(name or "food")
            game.group.stock.add(name or "food", wanted * (1 if name else len(game.survivors)))
        case "held":
            for lot in range(figure, wanted):
                hold(game, lot)
        case "holds":
            game.buildings[1].kind = name
        case "project":
            game.acquire(f"projects.{name}")
        case "theme":
            game.acquire(
                next(f"projects.{key}" for key, it in game.content.projects.items() if it.theme == name)
            )
        case "faction":
            game.world.create(faction := Faction(name, 99, "peace", lots=[23]))
            put_in_force(game, faction)
        case "standing":
            game.factions[name].standing = wanted
        case "survivors":
            for _ in range(figure, wanted):
                scenario.person()
        case "deaths":
            for _ in range(wanted):
                game.world.add(scenario.create_person(0, (), [], {}), Fate("died", Cause.FIGHT, 1, 0))
        case "owns" | "carries":
            (person.pack if person else game.group.stock).gear.append(new_gear(game, name, found=False))
        case "flag" | "mark" | "trait" | "perk":
            lists = person and {"mark": person.person.marks, "trait": person.skills.traits}
            (lists.get(condition.of, person.skills.perks) if person else game.story.flags).append(name)
        case "scar" | "knack":
            give_legacy(game, person, condition.of, name)
        case "bond":
            bind(game, person.id, next(who for who in game.survivors if who != person.id), name)
        case "bereaved":
            remember(game, person.id, "bereaved", max(game.survivors), name)
        case "skill":
            person.skills.points[name] = wanted
        case "trade":
            person.person.trade = name
        case "leader":
            game.group.leader = person.id if wanted else max(game.survivors)
        case "health" | "infection" | "will" | "hunger":
            setattr(person.body if condition.of == "will" else person, condition.of, wanted)
        case "kills" | "wounds" | "deaths_seen":
            setattr(person.person, condition.of, wanted)


def with_scene_open(name):
    """Returns a scenario in which the game master has just opened this scene."""
    scene, stock = SCENES[name], dict.fromkeys(RESOURCES, 30)
    scenario = Scenario(
        "[shelter] [.] . . . .\n" + ". . . . . .\n" * 3, rules=DAILY, stock=stock, barricade=20, day=3
    )
    people = [scenario.person(**dict.fromkeys(SKILLS, 2)) for _ in range(max(4, len(scene.cast) + 1))]
    players = dict(zip(scene.cast, people, strict=False))
    scenario.add_enemies(2, "walker", "walker"), scenario.waiting(9)
    for condition in scene.when:
        make_true(scenario, condition, players.get(condition.who))
    for role, person in players.items():
        for condition in scene.cast[role].when:
            make_true(scenario, condition, person)
    story = scenario.game.story
    story.played = [other for other in SCENES if other != name]
    if scene.sequel:
        roles = () if name in STORIES | ON_THE_MAP else SCENES[CALLERS[name]].cast
        kept = {role: person.id for role, person in players.items() if role in roles}
        story.sequels.append(Sequel(name, 1, kept))
    scenario.run.journal = None
    if scene.welcomes:
        scenario.game.schedule(WelcomeStep(people[0].id, scene.welcomes[0]))
        scenario.game.run_agenda()
        assert scenario.game.decision.scene == name
        return scenario
    scenario.end_turn()
    assert scenario.only_event(SceneBegan).scene == name
    return scenario


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_is_reached_and_each_choice_is_passed_and_failed(name):
    for key, choice in SCENES[name].choices.items():
        for passed in (True, False) if choice.test else (True,):
            scenario = with_scene_open(name)
            for condition in choice.when:
                make_true(
                    scenario,
                    condition,
                    scenario.game.survivors.get(scenario.game.decision.cast.get(condition.who)),
                )
            roll, ours, theirs = scenario.plan(Choose(key)).roll, *((10, 1) if passed else (1, 10))
            if choice.test:
                scenario.roll(
                    *[ours] * len(getattr(roll, "us", "1")), *[theirs] * len(getattr(roll, "them", ()))
                )
            events = scenario.do(Choose(key)).events
            while asked := scenario.view.question:  # The last offer refuses to push.
                events += scenario.do(scenario.game.offers()[-(asked.kind == "push")]).events
            assert [(it.choice, it.passed) for it in events if isinstance(it, SceneEnded)] == [(key, passed)]
            check_bounds(scenario.game)
            called = [effect.id for effect in choice.outcome(passed).effects if effect.do == "later"]
            assert (
                scenario.game.outcome
                or [it.scene for it in scenario.game.story.sequels if it.scene != name] == called
            )


def test_every_sequel_is_called_for_and_there_are_at_least_eight_chains():
    assert {name for name, scene in SCENES.items() if scene.sequel} == CALLERS.keys() | STORIES | ON_THE_MAP

    def opener(name, depth=0):
        assert depth < len(SCENES), f"nothing opens the chain of {name}"
        return opener(CALLERS[name], depth + 1) if SCENES[name].sequel else name

    assert len({opener(name) for name in CALLERS}) >= 8


def test_nothing_is_traded_away_that_the_group_need_not_have():
    """A loss that is only an effect takes what there is: with nothing, the other half would be free."""
    for name, scene in SCENES.items():
        for choice in scene.choices.values():
            goods = [it for it in choice.passed.effects if it.do in ("resource", "gear")]
            sure = {it.id for it in (*scene.when, *choice.when) if it.of in ("stock", "owns", "carries")}
            if any(it.by > 0 for it in goods):
                assert {it.id for it in goods if it.by < 0} <= sure, name


def scenes_of_a_run(seed):
    """Plays 25 days in a growing group, with choices made at random for what they bring on later."""
    game, stream = well_supplied_run(seed, held=8, day=1, wounded=False).game, Stream(seed)
    game.agenda.clear()  # So many buildings bring an offer of projects.
    for day in range(1, 26):
        game.clock.turn, game.group.strain = day * 3 - 2, stream.pick([0, 0, 1, 3])
        SceneSystem().run(game)
        if game.decision:
            asked = game.agenda.pop()
            outcome = stream.pick(list(SCENES[asked.scene].choices.values())).outcome(stream.percent(60))
            REGISTRY.apply(
                context_for(game, 0, asked.cast), [it for it in outcome.effects if it.do in ("later", "flag")]
            )
    return game.story.played


def test_none_repeats_in_a_run_and_two_runs_share_under_half():
    runs = [scenes_of_a_run(seed) for seed in "abcd"]
    assert all(len(set(played)) == len(played) > 15 for played in runs)
    assert fmean(len(set(one) & set(other)) / len(one) for one, other in permutations(runs, 2)) < 0.5


def test_relief_follows_a_disaster_and_trouble_comes_when_all_is_safe():
    scenario = Scenario(stock={"food": 9})
    scenario.person()
    safe = moods(scenario.game)
    scenario.game.group.strain = 3
    strained = moods(scenario.game)
    assert safe["trouble"] > safe["relief"] and strained["relief"] > strained["trouble"]


def test_the_dying_and_the_absent_are_not_cast():
    scenario = Scenario()
    here = scenario.person(1)
    scenario.person(health=20), scenario.person(3)
    assert context_for(scenario.game).actors() == [here.id]


def trap(scenario, **choice):
    text = {"text": "Text"}
    choices = {"go": text | {"passed": text} | choice, "stay": text | {"passed": text}}
    scenario.define("scenes", "trap", title="Trap", cast={"it": {}}, choices=choices, **text)


def test_what_follows_a_lost_fight_waits_for_the_flight():
    scenario = Scenario()
    failed = {"text": "Text", "effects": [{"do": "leave", "who": "it"}]}
    trap(scenario, test={"enemy": "brute", "count": 3}, failed=failed)
    mara, owen, _ = scenario.person(), scenario.person(), scenario.person(fighter=3)
    scenario.scene("trap", it=owen)
    scenario.do(Choose("go"), 1, 1, 1, 10, 10, 10, 2, 1, 2, 1, 1)
    scenario.do(Carry(ids(mara)), 1)
    assert scenario.view.people[owen.id].fate.kind == "left"


def test_a_scenes_fight_can_be_saved_on_its_push_and_won_by_it():
    scenario = Scenario()
    trap(scenario, test={"enemy": "brute"}, failed={"text": "Text"})
    scenario.scene("trap", it=(mara := scenario.person()))
    scenario.do(Choose("go"), 3, 1)
    check_bounds(scenario.game)
    assert scenario.reopened().view() == scenario.view
    scenario.do(Push(((mara.id, "grit"),)))
    assert (scenario.only_event(SceneEnded).passed, scenario.enemies(0)) == (True, [])


def test_a_fight_uses_only_the_ammo_that_its_choice_leaves():
    scenario = Scenario(stock={"ammo": 1})
    trap(scenario, cost={"ammo": 1}, test={"enemy": "brute"}, failed={"text": "Text"})
    scenario.scene("trap", it=scenario.person(gear=["pistol"]))
    assert (scenario.plan(Choose("go")).fight.ammo, scenario.plan(Choose("go")).cost) == (0, {"ammo": 1})
