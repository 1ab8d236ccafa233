"""The rulebook comes first: no house rule takes a roll away, or does what the book leaves to a Medic."""

import re

import pytest
from pydantic import BaseModel

from game.effects.vocabulary import Effect
from game.engine.streams import Stream
from game.sunset.actions.fight import Fight
from game.sunset.actions.post import Post
from game.sunset.actions.push import Push
from game.sunset.actions.treat import Treat
from game.sunset.actions.use_item import UseItem
from game.sunset.events import BarricadeHit, Fought
from game.sunset.preview import Reserve
from game.sunset.refusals import RefusalReason
from game.sunset.rules import fight_odds
from game.sunset.rules.conditions import context_for
from game.sunset.rules.effects import REGISTRY
from game.sunset.rules.health import change_infection, turns_to_live
from game.sunset.rules.turns import run_upkeep
from game.sunset.systems.health import InfectionSystem
from tests.sunset.fights import PLACES, fought_at, random_fighter
from tests.sunset.scenario import Scenario, ids, shipped


def after_a_fight(seed):
    """Returns the state after a close fight in which every push is refused, and whether one was asked for."""
    stream, scenario = Stream("book", seed), Scenario(fair=True, seed=str(seed), stock={"ammo": 3})
    people, _ = [scenario.person(1, **random_fighter(stream)) for _ in range(3)], scenario.person()
    run_upkeep(scenario.game)
    scenario.do(Fight(ids(*people), scenario.add_enemies(1, *["walker"] * 6)))
    if asked := scenario.refusal_reason(Push()) is None:
        scenario.do(Push())
    ours, theirs = (fought := scenario.only_event(Fought)).totals
    assert fought.won == (ours >= theirs)
    return scenario.run.state, asked


def test_refusing_every_push_is_the_fight_of_a_game_that_has_none(monkeypatch):
    states, asked = zip(*map(after_a_fight, range(12)), strict=True)
    monkeypatch.setattr(fight_odds, "reserve_of", lambda *_: Reserve())
    assert any(asked) and [after_a_fight(seed) for seed in range(12)] == [(it, False) for it in states]


@pytest.mark.parametrize("place", PLACES)
def test_everyone_may_fight_and_however_many_they_are_the_dice_are_rolled(place):
    fought, _ = fought_at(place, [{}] * 12, ["walker"])
    assert (len(fought.faces), len(fought.enemy_faces)) == (12, 1)


def test_no_number_of_people_behind_a_wall_puts_an_attack_off():
    scenario = Scenario(turn=2)
    for _ in range(12):
        scenario.person()
    scenario.attack(0, "walker")
    scenario.end_turn(), scenario.do(Post())
    assert scenario.only_event(BarricadeHit).damage and scenario.enemies(1) == ["walker"]


def effects_in(part):
    if isinstance(part, Effect):
        yield part
    elif isinstance(part, BaseModel | dict):
        yield from effects_in(list(dict(part).values()))
    elif isinstance(part, list | tuple):
        for each in part:
            yield from effects_in(each)


def test_our_content_uses_no_effect_that_ignores_the_books_limits():
    effects = list(effects_in(shipped()))
    assert {"heal", "slow_infection", "health"} <= {it.do for it in effects}
    assert not [it for it in effects if (it.do, it.by > 0) in (("health", True), ("infection", False))]


@pytest.mark.parametrize("seed", range(12))
def test_no_remedy_rest_or_triage_does_a_better_medics_work(seed):
    stream, scenario = Stream(str(seed)), Scenario(stock={"food": 9, "medicine": 9})
    medic = scenario.person(medic=seed % 3, perks=["triage"], health=60)
    people = [
        scenario.person(health=health, infection=stream.between(1, 60))
        for health in (50, 51, stream.between(21, 49), stream.between(52, 70))
    ]
    before = {each: (each.health, each.infection) for each in people}
    remedies = [it for it in effects_in(shipped()) if it.do in ("heal", "slow_infection")]
    scenario.do(Treat(medic.id, medic.id))
    for effect in stream.shuffled(remedies)[:4]:
        REGISTRY.apply(context_for(scenario.game, 0), [effect.model_copy(update={"who": "everyone"})])
    scenario.end_turn()
    for each, (health, infection) in before.items():
        assert (each.health > health) == (health > 50 or medic.levels["medic"] == 2)
        assert each.infection >= infection


def test_rest_heals_no_serious_wound_even_beside_a_medic():
    scenario = Scenario(rules={"health": {"rest": 2}})
    serious, light = scenario.person(health=50, medic=3, ap=2), scenario.person(health=51, ap=2)
    scenario.end_turn()
    assert (serious.health, light.health) == (50, 55)


def test_a_first_aid_kit_is_not_wasted_on_a_serious_wound():
    scenario = Scenario()
    mara = scenario.person(health=50, gear=["first_aid_kit"])
    use = UseItem(mara.id, mara.pack.gear[0].id)
    scenario.person(1, medic=2)
    assert scenario.refusal_reason(use) is RefusalReason.UNMET
    scenario.person(medic=2)
    scenario.do(use)
    assert mara.health == 80


@pytest.mark.parametrize("seed", range(6))
def test_the_turns_to_live_are_true_with_antibiotics(seed):
    scenario = Scenario(rules={"health": {"infection_growth": 4}})
    mara = scenario.person(infection=Stream(str(seed)).between(1, 99), gear=["antibiotics"] * (seed % 3))
    scenario.person()
    plain = turns_to_live(scenario.game, mara)
    for gear in list(mara.pack.gear):
        scenario.do(UseItem(mara.id, gear.id))
    shown = scenario.view.survivors[mara.id].turns_to_live
    assert shown == plain + 9 * (seed % 3)
    for _ in range(shown):
        assert mara.id in scenario.game.survivors
        InfectionSystem().run(scenario.game)
    assert scenario.view.people[mara.id].fate.kind == "turned"


def test_a_cure_ends_the_slowing():
    scenario = Scenario()
    mara = scenario.person(infection=30, gear=["antibiotics"])
    scenario.do(UseItem(mara.id, mara.pack.gear[0].id))
    change_infection(scenario.game, mara, -30)
    assert scenario.view.survivors[mara.id].turns_slowed == 0


def test_no_scene_says_that_enemies_run_when_a_win_kills_them():
    choices = [it for scene in shipped().scenes.values() for it in scene.choices.values()]
    fights = [it for it in choices if it.test and it.test.enemy]
    running = re.compile(r"\b(runs?|flees?|scatters?|retreats?|(Run|Chase|Drive|Scare) \w+ (off|away))\b")
    assert fights and not [it.text for it in fights if running.search(f"{it.text} {it.passed.text}")]
