"""Every stat does what its line in `content/stats.py` says: a probe, without the stat and with it."""

import pytest

from game.sunset.actions.barricade import Barricade
from game.sunset.actions.capture import Capture
from game.sunset.actions.drive import Drive
from game.sunset.actions.fight import Fight
from game.sunset.actions.floodlight import Floodlight
from game.sunset.actions.lure import Lure
from game.sunset.actions.operate import Operate
from game.sunset.actions.pep_talk import PepTalk
from game.sunset.actions.post import Post
from game.sunset.actions.repair import Repair
from game.sunset.actions.scout import Scout
from game.sunset.actions.search import MishapStruck, Search
from game.sunset.actions.sedate import Sedate
from game.sunset.actions.set_trap import SetTrap
from game.sunset.actions.siphon import Siphon
from game.sunset.actions.treat import Treat
from game.sunset.actions.walk import Walk
from game.sunset.components import Cause, Gear
from game.sunset.content.stats import RESOURCES, ROLLS, STATS
from game.sunset.events import Checked, Fought
from game.sunset.preview import Job
from game.sunset.refusals import RefusalReason
from game.sunset.rules.health import apply_harm
from game.sunset.rules.will import lose_will
from tests.sunset.scenario import Scenario, ids, shipped

PROBES = {}
STOCK = dict.fromkeys(RESOURCES, 9)


def probe(stat, amount, without, given, *, lot=0, **figures):
    """The probe gets a scenario and Mara, who is on this lot. She, or the shelter, has the stat or not."""

    def note(function):
        PROBES[stat] = function, amount, (without, given), lot, figures
        return function

    return note


def is_personal(stat):
    return not STATS.get(stat, "").startswith(("held buildings only", "the whole group's"))


def setting(grants, lot, figures):
    scenario = Scenario("[shelter] . . . .\n. . . . .", stock=STOCK)
    own = {stat: it for stat, it in grants.items() if is_personal(stat)}
    scenario.define(
        "buildings", "shelter", grants={stat: grants[stat] for stat in grants.keys() - own.keys()}
    )
    return scenario, scenario.person(lot, grants=own, **figures)


for resource in RESOURCES[1:]:
    probe(f"cap_{resource}", 2, 3, 5)(lambda scenario, mara, resource=resource: mara.room_for(resource))


@probe("cap_food", 1, 6, 6)
def _(scenario, mara):
    return mara.room_for("food")  # Food has no cap to raise, unless a mod gives it one.


@probe("capacity", 2, 6, 8)
def _(scenario, mara):
    return mara.room


@probe("chosen_cap", 1, 3, 4)
def _(scenario, mara):
    mara.skills.chosen_cap = "fuel"
    return mara.room_for("fuel")


@probe("defending", 2, (0, 0), (2, 0))
def _(scenario, mara):
    fight = Post(jobs=(Job(mara.id, "fight", scenario.attack(0, "walker")),))
    for _ in range(3):
        scenario.end_turn()
    [wall] = scenario.plan(fight).defences
    return wall.packs[0].fight.roll.us[0], scenario.view.survivors[mara.id].arms.melee


@probe("wound_resistance", 10, 50, 55)
def _(scenario, mara):
    scenario.roll(10)
    apply_harm(scenario.game, mara, "wounded", Cause.FIGHT, infectious=True)
    return mara.health


@probe("virus_resistance", 500, 40, 8)
def _(scenario, mara):
    scenario.roll(1, 10)
    apply_harm(scenario.game, mara, "infected", Cause.FIGHT, infectious=True)
    return mara.infection  # No resistance goes above 80.


@probe("shock_resistance", -10, 60, 58)
def _(scenario, mara):
    lose_will(scenario.game, {mara: 20}, "scene")
    return mara.body.will


@probe("action_points", 1, 2, 3)
def _(scenario, mara):
    scenario.end_turn()
    return mara.member.ap


def repairing(kind, fully):
    def why(scenario, mara):
        scenario.stock.gear.append(Gear(99, kind, 0))
        return scenario.refusal_reason(Repair(mara.id, 99, fully))

    return why


probe("mends_weapons", 1, RefusalReason.NEEDS_ABILITY, None)(repairing("bat", fully=False))
probe("restores_weapons", 1, RefusalReason.NEEDS_ABILITY, None)(repairing("bat", fully=True))
probe("repairs_equipment", 1, RefusalReason.NEEDS_ABILITY, None)(repairing("generator", fully=True))


@probe("carries_alone", 1, RefusalReason.NO_CARRIERS, None)
def _(scenario, mara):
    return scenario.refusal_reason(Walk(ids(mara, scenario.person(health=5)), 1))


@probe("captures", 1, RefusalReason.NEEDS_ABILITY, None, lot=1)
def _(scenario, mara):
    scenario.add_enemies(1)
    return scenario.refusal_reason(Capture(ids(mara)))


@probe("treats_serious", 1, RefusalReason.NEEDS_ABILITY, None, health=30)
def _(scenario, mara):
    return scenario.refusal_reason(Treat(mara.id, mara.id))


@probe("treats_infection", 1, RefusalReason.NEEDS_ABILITY, None)
def _(scenario, mara):
    return scenario.refusal_reason(Operate(ids(mara), scenario.person(infection=5).id))


@probe("momentum", 1, 4, 5, lot=1)
def _(scenario, mara):
    for _ in range(2):
        scenario.do(Fight(ids(mara), scenario.add_enemies(1, "walker")), 10, 1)
    return mara.member.ap


@probe("thrifty_shot", 1, 7, 8, lot=1, gear=["pistol"])
def _(scenario, mara):
    scenario.do(Fight(ids(mara), scenario.add_enemies(1, "walker"), ids(mara)), 10, 1)
    scenario.do(Fight(ids(mara), scenario.add_enemies(1, "brute"), ids(mara)), 2, 10, 1)
    return scenario.stock.count("ammo")


@probe("muffled", 75, [60], [15], lot=1, gear=["pistol"])
def _(scenario, mara):
    scenario.add_enemies(1, "walker")
    scenario.do(Fight(ids(mara), (), ids(mara)), 10, 1)
    return scenario.dice.chances


@probe("front", 1, [3, 3], [3, 4], lot=1)
def _(scenario, mara):
    fight = Fight(ids(mara, scenario.person(1)), scenario.add_enemies(1, "walker"))
    return [push.adds for push in scenario.plan(fight).fight.reserve.options]


@probe("alert", 1, (1,), (-1,))
def _(scenario, mara):
    scenario.add_enemies(1, "walker")
    scenario.dice.happens = True
    scenario.do(Walk(ids(mara), 1), 1, 10, 1)
    return scenario.only_event(Fought).enemy_bonuses


@probe("baiter", 1, 1, 3, fighter=3, explorer=1)
def _(scenario, mara):
    return scenario.plan(Lure(mara.id, scenario.pack(1, "walker", "walker"))).roll.bonus


@probe("quick_look", 1, 4, 5)
def _(scenario, mara):
    scenario.do(Scout(mara.id, 1), 1)
    scenario.do(Scout(mara.id, 5), 1)
    return mara.member.ap


@probe("scout_range", 1, None, ())
def _(scenario, mara):
    scenario.do(Scout(mara.id, 1), 10)
    return scenario.view.lots[3].enemies


@probe("stride", 1, (2, 2), (1, 2))
def _(scenario, mara):
    return scenario.plan(Walk(ids(mara), 2)).ap, scenario.plan(Walk(ids(mara, scenario.person()), 2)).ap


def stealth_difficulty(scenario, squad):
    scenario.add_enemies(1, "walker")
    scenario.dice.happens = True
    scenario.do(Walk(ids(*squad), 1), 10)
    return scenario.only_event(Checked).difficulty


@probe("shepherd", 1, 8, 6)
def _(scenario, mara):
    return stealth_difficulty(scenario, [mara, scenario.person(), scenario.person(), scenario.person()])


@probe("night_eyes", 1, 8, 6)
def _(scenario, mara):
    scenario.game.clock.turn = 2
    return stealth_difficulty(scenario, [mara])


@probe("lure_share", 30, 5, 2)
def _(scenario, mara):
    scenario.do(Lure(mara.id, scenario.attack(0, *["walker"] * 10)), 10)
    return len(scenario.view.attacks[0].enemies)


@probe("sure_footed", 1, 1, 0, lot=1)
def _(scenario, mara):
    scenario.do(Search(ids(mara)), 1)
    return len(scenario.events_of(MishapStruck))


@probe("siphon", 1, 11, 12)
def _(scenario, mara):
    scenario.car(0, fuel=2)
    scenario.do(Siphon(mara.id), 10)
    return scenario.stock.count("fuel")


@probe("quiet_work", 1, (5, 5), (0, 0), technician=3)
def _(scenario, mara):
    scenario.add_enemies(1)
    for command in (Barricade(mara.id, 0), Walk(ids(mara), 1), Capture(ids(mara))):
        scenario.do(command)
    return scenario.noise(0), scenario.noise(1)


@probe("first_barricade", 100, 10, 40, lot=1, technician=20)
def _(scenario, mara):
    scenario.add_enemies(1)
    scenario.do(Capture(ids(mara)))
    return scenario.game.held[1].barricade  # No more than a small building can have.


@probe("capture_discount", 5, 7, 8, lot=1, technician=3)
def _(scenario, mara):
    scenario.add_enemies(1)
    scenario.do(Capture(ids(mara)))
    return scenario.stock.count("materials")


@probe("free_traps", 1, 8, 9)
def _(scenario, mara):
    scenario.do(SetTrap(mara.id))
    return scenario.stock.count("tools")


@probe("foreman", 1, RefusalReason.TOO_FAR, None, lot=1)
def _(scenario, mara):
    return scenario.refusal_reason(Barricade(mara.id, 0))


@probe("triage", 50, (80, 60, 10), (80, 70, 10), health=60)
def _(scenario, mara):
    owen, dying = scenario.person(health=60), scenario.person(health=10)
    scenario.do(Treat(mara.id, mara.id), 5)
    return mara.health, owen.health, dying.health


@probe("quarantine", 75, (14, 14), (11, 14))
def _(scenario, mara):
    near, far = scenario.person(infection=10), scenario.person(1, infection=10)
    scenario.end_turn()
    return near.infection, far.infection


@probe("stabiliser", 1, (5, 5), (10, 5))
def _(scenario, mara):
    near, far = scenario.person(health=10), scenario.person(1, health=10)
    scenario.end_turn()
    return near.health, far.health


@probe("group_therapy", 1, (30, 80, 8), (55, 80, 8), will=30)
def _(scenario, mara):
    owen, steady = scenario.person(will=30), scenario.person()
    scenario.do(Sedate(mara.id, owen.id))
    return mara.body.will, steady.body.will, scenario.stock.count("medicine")


@probe("rousing", 1, (80, 80), (90, 80))
def _(scenario, mara):
    near, far = scenario.person(1), scenario.person(3)
    scenario.do(PepTalk(mara.id), 5)
    return near.body.will, far.body.will


@probe("rest", 2, 60, 72, health=60)
def _(scenario, mara):
    scenario.end_turn()
    return mara.health


@probe("learning", 100, 1, 2)
def _(scenario, mara):
    scenario.do(Scout(mara.id, 1))
    return mara.skills.experience["explorer"]


@probe("generator", 1, RefusalReason.NO_GENERATOR, None)
def _(scenario, mara):
    scenario.define(
        "items", "dynamo", grants={"generator": mara.stat("generator")}
    )  # It takes gear, not a knack.
    scenario.stock.gear.append(Gear(99, "dynamo", 1))
    scenario.attack(0, "walker")
    return scenario.refusal_reason(Floodlight(0))


@probe("supply_range", 1, 0, 9, lot=2)
def _(scenario, mara):
    return scenario.view.available(2, "food")


@probe("barricade_cap", 20, RefusalReason.AT_ITS_BEST, None)
def _(scenario, mara):
    scenario.game.held[0].barricade = 60
    return scenario.refusal_reason(Barricade(mara.id, 0))


@probe("car_range", 6, 2, 8)
def _(scenario, mara):
    car = scenario.car(0, running=True)
    scenario.do(Drive(ids(mara), 4))
    return car.range


@probe("rations", 20, 4, 5)
def _(scenario, mara):
    for _ in range(4):
        scenario.person()
    scenario.until_dawn()
    return scenario.stock.count("food")


@probe("operating_room", 1, RefusalReason.NO_OPERATING_ROOM, ((7,), 1), medic=3, gear=["generator"])
def _(scenario, mara):
    operate = Operate(ids(mara), scenario.person(infection=5).id, powered=True)
    return scenario.refusal_reason(operate) or (
        scenario.plan(operate).work.bonuses,
        scenario.plan(operate).cost["fuel"],
    )


@pytest.mark.parametrize("stat", [stat for stat in STATS if stat not in ROLLS])
def test_a_stat(stat):
    function, amount, expected, lot, figures = PROBES[stat]
    assert tuple(function(*setting(grants, lot, figures)) for grants in ({}, {stat: amount})) == expected


@pytest.mark.parametrize("stat", [stat for stat, about in STATS.items() if "the whole group's" in about])
def test_a_project_grants_a_stat_of_the_whole_group(stat):
    function, amount, (_, given), lot, figures = PROBES[stat]
    scenario, mara = setting({}, lot, figures)
    scenario.define("projects", "gift", theme=next(iter(scenario.content.themes)), grants={stat: amount})
    scenario.game.acquire("projects.gift")
    assert function(scenario, mara) == given


def test_nobody_has_a_stat_that_would_do_nothing_on_a_person():
    content = shipped()
    granted = {
        it
        for kind in (
            content.traits,
            content.perks,
            content.gear,
            content.bonds,
            content.scars,
            content.knacks,
        )
        for each in kind.values()
        for it in each.grants
    }
    assert not [stat for stat in granted if not is_personal(stat)]
