import pytest

from game.engine.run import PlayerApi
from game.sunset.actions.act import Act
from game.sunset.actions.lure import Lure
from game.sunset.actions.pick_project import PickProject
from game.sunset.ai.hold_on import HoldOn
from game.sunset.ai.planner.moves import next_move
from game.sunset.ai.planner.strategy import Strategy
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.components import Held, Task
from game.sunset.content.stats import RESOURCES
from game.sunset.refusals import RefusalReason
from game.sunset.rules.projects import AskProject, draw_offer, open_projects
from tests.sunset.scenario import Scenario, shipped

STREET = "[shelter] [.] [.] [.] [.] [.] . . . ."
EDGE, NEXT_DOOR = 5, 6


def colony(*projects, lot=EDGE, people=1, **settings):
    scenario = Scenario(STREET, stock=dict.fromkeys(RESOURCES, 20), gear=["pistol"], **settings)
    for name in projects:
        scenario.game.acquire(f"projects.{name}")
    return scenario, *(scenario.person(lot) for _ in range(people))


def advice(scenario, **style):
    return next_move(PlayerApi(scenario.run), scenario.game.rules, Strategy(teaches=False, **style)).command


@pytest.mark.parametrize("name", shipped().projects)
def test_every_project_can_be_offered_and_picked_and_its_actions_taken(name):
    project = shipped().projects[name]
    sibling = next(
        it for it, other in shipped().projects.items() if other.theme == project.theme and it != name
    )
    scenario, mara, *_ = colony(sibling, people=5)
    assert name in open_projects(scenario.game)
    scenario.game.schedule(AskProject((name,)))
    scenario.do(PickProject(name))
    assert f"projects.{name}" in scenario.reopened().view().modifiers
    assert name not in open_projects(scenario.game)
    for action, it in project.actions.items():
        target = {"any": None, "held": 0, "unheld": NEXT_DOOR}[it.aim]
        scenario.do(Act(mara.id, f"projects.{name}", action, target))


def test_an_offer_follows_the_seed_spans_themes_and_leans_to_those_begun():
    def offers(*picked):
        scenario, _ = colony(*picked)
        for scenario.game.group.project_offers in range(150):
            yield [shipped().projects[it].theme for it in draw_offer(scenario.game)]

    plain, begun = list(offers()), list(offers("bells", "felt"))
    assert plain == list(offers()) and all(len(set(it)) == 3 for it in plain)
    assert sum("quiet" in it for it in begun) > sum("quiet" in it for it in plain)


def test_a_project_for_guns_is_not_offered_to_the_unarmed():
    scenario = Scenario()
    scenario.person()
    assert not {"range", "brass", "bus_route", "wood_gas"} & set(open_projects(scenario.game))


@pytest.mark.parametrize("order", [EndTurn(), HoldOn()])
def test_another_team_goes_on_with_its_take_after_the_question(order):
    scenario = Scenario(
        ". [shelter] .", rules={"projects": {"at": [2]}}, stock={"materials": 9, "tools": 2, "food": 9}
    )
    for lot in (0, 2):
        scenario.add_enemies(lot)
        scenario.game.buildings[lot].capture = 19
        scenario.person(lot, technician=3, ap=2).task = Task("take", lot, least_odds=95)
    scenario.do(order)
    assert scenario.view.question.offer == scenario.reopened().view().question.offer
    assert len(scenario.view.held) == 2 and scenario.view.next_project is None
    assert scenario.refusal_reason(PickProject("no_such")) is RefusalReason.NONSENSE
    scenario.do(scenario.game.offers()[0])
    assert len(scenario.view.held) == 3


def test_buildings_that_come_at_once_bring_each_offer_and_only_once():
    scenario, _ = colony(rules={"projects": {"at": [3, 6, 9]}})
    scenario.end_turn()
    scenario.do(advice(scenario, without="projects"))
    favoured = scenario.view.question.offer[-1]
    assert advice(scenario, theme=shipped().projects[favoured].theme) == PickProject(favoured)
    scenario.do(PickProject(favoured))
    scenario.end_turn()
    assert scenario.view.next_project == 9 and not scenario.view.question
    assert [it for it in scenario.view.modifiers if it.startswith("projects.")] == [f"projects.{favoured}"]


def test_the_planner_rings_the_dead_away_from_the_border_and_the_bell_then_rests():
    scenario, mara = colony("bells")
    scenario.pack(NEXT_DOOR, *["walker"] * 12)
    scenario.pack(8, "walker", "walker")
    ring = advice(scenario)
    assert ring == Act(mara.id, "projects.bells", "ring", 7)
    scenario.do(ring)
    assert [len(scenario.enemies(lot)) for lot in (6, 7, 8)] == [0, 14, 0]
    assert scenario.game.plan(ring).facts == {"day": 4}


def test_a_blackout_thins_tonights_attack_and_kills_nobody():
    scenario, mara = colony("blackout", turn=2)
    scenario.attack(EDGE, *["walker"] * 9)
    scenario.do(Act(mara.id, "projects.blackout", "darken", EDGE))
    assert len(scenario.view.attacks[0].enemies) == 3 and len(scenario.enemies(NEXT_DOOR)) == 9


def test_a_clock_splits_a_pack_and_a_lure_ends_in_a_manhole():
    scenario, mara = colony("alarm_clocks", "manholes")
    pack = scenario.pack(NEXT_DOOR, *["walker"] * 10)
    scenario.do(Act(mara.id, "projects.alarm_clocks", "throw", NEXT_DOOR))
    assert scenario.pack_sizes(NEXT_DOOR) == [5, 5]
    scenario.do(Lure(mara.id, pack, 7), 10)
    assert scenario.pack_sizes(7) == [2]


def test_the_bus_goes_only_to_held_buildings_and_its_riders_keep_their_take():
    scenario, mara = colony("bus_route", lot=0)
    mara.task = task = Task("take", NEXT_DOOR, least_odds=95)
    assert scenario.refusal_reason(Act(mara.id, "projects.bus_route", "ride", 6)) is RefusalReason.NOT_HELD
    scenario.do(advice(scenario))
    assert (mara.lot, mara.task) == (EDGE, task)


def test_traps_and_a_wall_that_stands_pay():
    def materials(*projects):
        scenario, _ = colony(*projects, lot=0, turn=2, rules={"restoring": {"most": 0}})
        scenario.game.held[EDGE].traps = [3]
        scenario.attack(EDGE, "walker")
        scenario.until_dawn()
        return scenario.view.owned("materials")

    assert materials("scrap_traps", "morning_rake") == materials() + 3 + 2


def test_a_converted_house_works_only_while_it_is_held():
    scenario, mara = colony()
    scenario.do(Act(mara.id, "buildings.house", "kitchen_garden"))
    assert scenario.reopened().view().food_grown == scenario.view.food_grown == 1
    weed, entity = Act(mara.id, "buildings.kitchen_garden", "weed"), scenario.game.building_entity(EDGE)
    scenario.game.world.remove(entity, Held)
    assert scenario.view.food_grown == 0 and scenario.refusal_reason(weed) is RefusalReason.UNMET
    scenario.game.world.add(entity, Held(10))
    scenario.do(weed)
    assert scenario.view.owned("food") == 21


def test_a_house_that_is_not_held_offers_no_conversion():
    scenario, mara = colony(lot=NEXT_DOOR)
    assert scenario.view.survivors[mara.id].actions == ()


def test_the_planner_converts_with_materials_to_spare_and_not_without():
    scenario, _ = colony()
    assert advice(scenario).owner == "buildings.house"
    scenario.stock.resources["materials"] = 5
    assert not isinstance(advice(scenario), Act)


def test_the_grindstone_mends_blades_up_to_new():
    scenario, mara = colony()
    owen = scenario.person(EDGE, gear=["bat"])
    owen.pack.gear[0].durability = scenario.content.weapons["bat"].durability - 1
    scenario.do(Act(mara.id, "buildings.house", "home_workshop"))
    scenario.do(Act(mara.id, "buildings.home_workshop", "grind"))
    assert owen.pack.gear[0].durability == scenario.content.weapons["bat"].durability
