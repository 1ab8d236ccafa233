"""Each shipped piece of gear and building gives what its table says, and so does each effect."""

import pytest

from game.effects.vocabulary import Effect
from game.sunset.actions.capture import Capture
from game.sunset.actions.fight import Fight
from game.sunset.actions.use_item import ItemUsed, UseItem
from game.sunset.components import Gear
from game.sunset.content.stats import RESOURCES
from game.sunset.events import Gained
from game.sunset.refusals import RefusalReason
from game.sunset.rules.conditions import context_for
from game.sunset.rules.effects import REGISTRY
from game.sunset.rules.supplies import deliver
from tests.sunset.scenario import Scenario, ids, shipped

CONTENT = shipped()
STOCK = dict.fromkeys(RESOURCES, 9)


@pytest.mark.parametrize(
    ("kind", "least"),
    [("buildings", 20), ("weapons", 20), ("items", 20), ("perks", 36), ("enemies", 18), ("scenes", 200)],
)
def test_there_is_enough_content_and_none_is_a_renamed_copy(kind, least):
    words = {"name", "names", "about", "gives", "counted", "title", "text", "share"}
    assert len({it.model_dump_json(exclude=words) for it in getattr(CONTENT, kind).values()}) == len(
        getattr(CONTENT, kind)
    )
    assert len(getattr(CONTENT, kind)) >= least


def test_all_gear_can_be_come_by():
    sources = [
        *(it.gear for it in CONTENT.buildings.values()),
        *(it.valuables for it in CONTENT.buildings.values()),
    ]
    made = {effect.id for item in CONTENT.items.values() if item.use for effect in item.use.effects}
    assert CONTENT.gear.keys() <= made.union(CONTENT.rules.start.gear, *sources)


@pytest.mark.parametrize("kind", [kind for kind, gear in CONTENT.gear.items() if gear.grants])
def test_gear_grants_its_stats_while_it_works_and_two_are_no_better(kind):
    scenario, grants = Scenario(), CONTENT.gear[kind].grants
    mara, owen = scenario.person(3, gear=[kind, kind]), scenario.person(3, gear=[kind])
    owen.pack.gear[0].durability = 0
    assert {stat: mara.stat(stat) for stat in grants} == grants
    assert not any(owen.stat(stat) for stat in grants)


@pytest.mark.parametrize("kind", CONTENT.weapons)
def test_a_weapon_adds_its_power_and_wears(kind):
    scenario = Scenario(stock=STOCK)
    mara, weapon = scenario.person(1, gear=[kind]), scenario.content.weapons[kind]
    [piece], me = mara.pack.gear, ids(mara)
    scenario.add_enemies(1, "walker")
    fight = Fight(me, (), me * (weapon.kind == "firearm"), me * (weapon.kind == "thrown"))
    assert scenario.plan(fight).roll.us == (weapon.power,)
    scenario.do(fight, 10, 1)
    assert piece.durability == weapon.durability - 1
    assert scenario.stock.count("ammo") == 9 - weapon.ammo * (weapon.kind == "firearm")


@pytest.mark.parametrize("kind", [kind for kind, item in CONTENT.items.items() if item.use])
def test_a_usable_item_does_something_and_is_used_up(kind):
    scenario, item = Scenario(stock=STOCK), CONTENT.items[kind]
    mara = scenario.person(gear=[kind], health=60, infection=50, will=60)
    [piece] = mara.pack.gear
    piece.durability, use = 1, UseItem(mara.id, piece.id, 1 if item.use.reach else None)
    assert scenario.refusal_reason(UseItem(mara.id, piece.id, 1)) is (
        None if item.use.reach else RefusalReason.TOO_FAR
    )
    scenario.do(use)
    assert scenario.events[0] == ItemUsed(mara.id, kind) and len(scenario.events) > len(item.use.effects)
    assert all(scenario.stock.count(resource) == 9 - cost for resource, cost in item.use.cost.items())
    assert scenario.refusal_reason(use) is RefusalReason.NONSENSE


def test_an_item_that_would_be_wasted_is_refused_and_a_machine_is_found_broken():
    scenario = Scenario()
    mara = scenario.person(gear=["antibiotics"])
    assert scenario.refusal_reason(UseItem(mara.id, mara.pack.gear[0].id)) is RefusalReason.UNMET
    deliver(scenario.game, 0, Gained("search", {}, ("generator",)))
    assert not scenario.stock.gear[0].works


@pytest.mark.parametrize(
    "kind", sorted(CONTENT.buildings.keys() - {"house", CONTENT.city.home, *CONTENT.landmark_of_building})
)
def test_holding_a_building_gives_what_it_says(kind):
    building = CONTENT.buildings[kind]
    scenario = Scenario(f"[shelter] {kind} . . . . .", stock=STOCK, day=building.every * 2 - 1)
    mara, far = scenario.person(1, technician=50), scenario.person(6)
    scenario.add_enemies(1), scenario.waiting(5)
    scenario.do(Capture(ids(mara)))
    assert {stat: mara.stat(stat) for stat in building.grants} == building.grants
    assert not any(far.stat(stat) for stat in building.grants)
    assert sum(scenario.view.lots[lot].scouted for lot in range(2, 7)) == building.lookout
    assert bool(scenario.view.lots[5].survivor or scenario.view.lots[1].car) is bool(building.when_captured)
    will = mara.body.will
    scenario.until_dawn()
    assert [gained.resources for gained in scenario.events_of(Gained)] == [building.yields] * bool(
        building.yields
    )
    assert (mara.body.will > will) is bool(building.at_dawn)
    benefits = ("grants", "lookout", "when_captured", "yields", "at_dawn", "radio", "actions")
    assert any(getattr(building, benefit) for benefit in benefits)


def test_two_of_a_kind_yield_twice_but_grant_once():
    scenario = Scenario("[.] [.] .")
    scenario.define("buildings", "house", grants={"medic": 1}, yields={"fuel": 1}, every=2)
    mara = scenario.person()
    scenario.until_dawn(), scenario.until_dawn()
    assert (mara.stat("medic"), scenario.stock.count("fuel")) == (1, 2)


EFFECTS = [
    ({"do": "resource", "id": "food", "by": 2}, lambda scenario, mara: scenario.stock.count("food"), 11),
    ({"do": "resource", "id": "food", "by": -20}, lambda scenario, mara: scenario.stock.count("food"), 0),
    ({"do": "gear", "id": "bat", "by": 2}, lambda scenario, mara: len(scenario.stock.gear), 3),
    ({"do": "gear", "id": "bat", "by": -2}, lambda scenario, mara: len(scenario.stock.gear), 0),
    ({"do": "health", "who": "it", "by": 90}, lambda scenario, mara: mara.health, 100),
    ({"do": "health", "who": "it", "by": -60}, lambda scenario, mara: len(scenario.game.survivors), 1),
    ({"do": "infection", "who": "it", "by": 7}, lambda scenario, mara: mara.infection, 7),
    ({"do": "heal", "who": "it", "by": 7}, lambda scenario, mara: mara.health, 67),
    (
        {"do": "slow_infection", "who": "it"},
        lambda scenario, mara: scenario.view.survivors[mara.id].turns_slowed,
        0,
    ),
    ({"do": "will", "who": "everyone", "by": 5}, lambda scenario, mara: mara.body.will, 50),
    ({"do": "will", "who": "everyone", "by": -5}, lambda scenario, mara: mara.body.will, 45),
    ({"do": "calm", "who": "it", "by": 5}, lambda scenario, mara: mara.body.will, 55),
    ({"do": "ap", "who": "it", "by": -9}, lambda scenario, mara: mara.member.ap, 0),
    (
        {"do": "experience", "id": "medic", "who": "it"},
        lambda scenario, mara: mara.skills.experience,
        {"medic": 1},
    ),
    ({"do": "perk", "id": "bait", "who": "it"}, lambda scenario, mara: mara.skills.perks, ["bait"]),
    ({"do": "mark", "id": "brave", "who": "it"}, lambda scenario, mara: mara.person.marks, ["brave"]),
    ({"do": "leave", "who": "it"}, lambda scenario, mara: scenario.view.people[mara.id].fate.kind, "left"),
    ({"do": "recruit", "id": "medic"}, lambda scenario, mara: len(scenario.game.survivors), 3),
    ({"do": "barricade", "by": -99}, lambda scenario, mara: scenario.game.held[0].barricade, 1),
    (
        {"do": "barricade", "where": "border", "by": 99},
        lambda scenario, mara: scenario.game.held[1].barricade,
        40,
    ),
    ({"do": "trap", "where": "weakest", "by": 4}, lambda scenario, mara: scenario.game.held[1].traps, [4]),
    ({"do": "garden", "by": 2}, lambda scenario, mara: scenario.view.food_grown, 2),
    ({"do": "noise", "where": "worst", "by": 500}, lambda scenario, mara: scenario.noise(2), 100),
    ({"do": "spawn", "id": "brute"}, lambda scenario, mara: scenario.enemies(2), ["walker", "brute"]),
    ({"do": "cull", "where": "outside", "by": 5}, lambda scenario, mara: scenario.enemies(2), []),
    ({"do": "attack", "id": "raider"}, lambda scenario, mara: scenario.view.attacks[0].target, 1),
    ({"do": "reveal", "where": "far", "by": 0}, lambda scenario, mara: scenario.view.lots[3].enemies, ()),
    ({"do": "refund", "who": "it"}, lambda scenario, mara: mara.member.ap, 7),
    ({"do": "convert", "id": "clinic"}, lambda scenario, mara: scenario.view.lots[0].kind, "clinic"),
    ({"do": "gather", "where": "far"}, lambda scenario, mara: scenario.enemies(3), ["walker"]),
    ({"do": "ride", "who": "it", "where": "border"}, lambda scenario, mara: mara.lot, 1),
    ({"do": "scar", "id": "flinch", "who": "it"}, lambda scenario, mara: mara.stat("melee"), -2),
    ({"do": "knack", "id": "doorway", "who": "it"}, lambda scenario, mara: mara.stat("defending"), 3),
    ({"do": "bond", "id": "kin", "who": "everyone", "to": "it"}, lambda scenario, mara: len(mara.bonds), 1),
    ({"do": "car"}, lambda scenario, mara: scenario.view.lots[0].car.running, True),
    ({"do": "rumour"}, lambda scenario, mara: scenario.view.lots[3].survivor, True),
    ({"do": "army", "by": -99}, lambda scenario, mara: scenario.view.army_day, 2),
    ({"do": "flag", "id": "seen"}, lambda scenario, mara: scenario.game.story.flags, ["seen"]),
    ({"do": "later", "id": "then", "by": 3}, lambda scenario, mara: scenario.game.story.sequels[0].day, 4),
]


@pytest.mark.parametrize(("effect", "probe", "expected"), EFFECTS, ids=[it[0]["do"] for it in EFFECTS])
def test_an_effect(effect, probe, expected):
    scenario = Scenario("[shelter] [.] . .", stock=STOCK)
    scenario.stock.gear.append(Gear(99, "bat", 1))
    mara, _ = scenario.person(health=60, will=50), scenario.person()
    scenario.add_enemies(2, "walker"), scenario.waiting(3)
    REGISTRY.apply(context_for(scenario.game, 0, {"it": mara.id}), [Effect(**effect)])
    assert probe(scenario, mara) == expected


def test_every_word_of_the_vocabulary_is_carried_out():
    # Only an enemy can `become`, which tests/effects/test_triggers.py tries.
    # test_projects.py tries the next three.
    assert {
        "become",
        "split",
        "divert",
        "sharpen",
        "end",  # The tests of a mod's own endings try it.
        *(name for name, it in REGISTRY.effects.items() if it.id == "faction"),  # See test_factions.py.
        *(Effect(**effect).do for effect, _, _ in EFFECTS),
    } == REGISTRY.effects.keys()


def test_calming_the_shaken_takes_medicine():
    scenario = Scenario(stock={"medicine": 1})
    shaken, steady = scenario.person(will=30), scenario.person(will=60)
    for _ in range(2):
        REGISTRY.apply(context_for(scenario.game, 0), [Effect(do="calm", who="everyone", by=5)])
    assert (shaken.body.will, steady.body.will, scenario.stock.count("medicine")) == (35, 70, 0)
