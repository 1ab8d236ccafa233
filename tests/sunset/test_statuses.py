"""A status is a component that comes and goes, and nothing that follows from the world goes stale."""

from game.engine.codec import restore
from game.sunset.actions.halt import Halt
from game.sunset.actions.operate import Operate
from game.sunset.actions.walk import Walk
from game.sunset.campaign import Sunset
from game.sunset.components import Cause, Dying, Held, Hungry, Infected, InSurgery, Task
from game.sunset.rules.health import change_health, change_infection, remove_from_group
from game.sunset.rules.supplies import new_gear
from tests.sunset.scenario import Scenario, ids


def test_dying_follows_health():
    scenario = Scenario()
    mara, game = scenario.person(), scenario.game
    change_health(game, mara, game.rules.health.dying + 1 - mara.health)
    assert game.survivors_with(Dying) == ()
    change_health(game, mara, -1)
    assert game.survivors_with(Dying) == (mara,)
    change_health(game, mara, 1)
    assert game.survivors_with(Dying) == ()


def test_the_dying_are_still_dying_after_a_load():
    scenario = Scenario()
    _, owen = scenario.person(), scenario.person(health=5)
    loaded = restore(Sunset, scenario.game.setup, scenario.content, scenario.run.state, suspect=True)
    assert ids(*loaded.survivors_with(Dying)) == ids(owen)


def test_an_infection_that_is_gone_takes_its_operation_with_it():
    scenario = Scenario(stock={"medicine": 9})
    doctor, owen, world = scenario.person(medic=4), scenario.person(infection=90), scenario.game.world
    scenario.do(Operate(ids(doctor), owen.id), 1)
    assert (world.get(owen.id, Infected), world.get(owen.id, InSurgery).kind) == (Infected(90), "cure")
    change_infection(scenario.game, owen, -90)
    assert (world.find(owen.id, Infected), world.find(owen.id, InSurgery)) == (None, None)


def test_hunger_lasts_until_a_meal():
    scenario = Scenario()
    mara = scenario.person()
    scenario.until_dawn()
    assert scenario.game.world.query(Hungry) == [(mara.id, Hungry(1))]
    scenario.stock.add("food", 1)
    scenario.until_dawn()
    assert scenario.game.world.query(Hungry) == []


def test_a_standing_order_is_a_component_until_it_is_cancelled():
    scenario = Scenario()
    mara, _ = scenario.person(ap=1), scenario.person()
    scenario.do(Walk(ids(mara), 3))
    assert scenario.game.survivors_with(Task) == (mara,)
    scenario.do(Halt(ids(mara)))
    assert scenario.game.survivors_with(Task) == ()


def test_the_dead_are_in_no_query_of_the_group():
    scenario = Scenario()
    mara, owen = scenario.person(), scenario.person(infection=50, health=5)
    remove_from_group(scenario.game, owen, "died", Cause.FIGHT)
    game = scenario.game
    assert (game.survivors_with(Infected), game.survivors_with(Dying), game.people_on(0)) == ((), (), (mara,))


def test_stats_follow_the_pack_the_stock_and_the_held_buildings_unprompted():
    scenario = Scenario("[shelter] . . .")
    scenario.define("items", "charm", grants={"melee": 2})
    mara, game = scenario.person(2), scenario.game
    game.group.stock.gear.append(new_gear(game, "charm"))
    assert mara.bonus("melee") == 0
    game.world.add(game.building_entity(1), Held(1))
    assert mara.bonus("melee") == 2
    mara.pack.gear.append(new_gear(game, "charm"))
    assert mara.bonus("melee") == 4
    game.group.stock.gear.clear()
    assert mara.bonus("melee") == 2
