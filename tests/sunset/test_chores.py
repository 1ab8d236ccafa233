"""These tests cover what goes on unasked: holding on, restoring weapons, and help for the infected."""

import pytest

from game.engine.codec import restore
from game.engine.commands import Setup
from game.engine.run import Run
from game.sunset.actions.operate import Operate
from game.sunset.actions.restore_at_dawn import RestoreAtDawn
from game.sunset.actions.search import Search
from game.sunset.ai.hold_on import HoldEnded, HoldOn, Need
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.campaign import Sunset
from game.sunset.components import Task, Waiting
from game.sunset.rules.health import change_infection
from game.sunset.rules.knowledge import scout_lots
from game.sunset.rules.restoring import WeaponsRestored
from game.sunset.systems.infection_help import MedicineLocated, MedicLocated
from tests.sunset.scenario import Scenario, ids, shipped

STREET = "[shelter] . . . . . . ."


def held_on(scenario):
    scenario.do(HoldOn())
    return scenario.game.turn, scenario.only_event(HoldEnded).why


def test_holding_on_stops_at_the_dawn_when_food_runs_low():
    scenario = Scenario(stock={"food": 4})
    scenario.person(technician=3)
    assert held_on(scenario) == (6, Need.FOOD)


@pytest.mark.parametrize(
    ("figures", "stop"),
    [
        ({"infection": 5}, (1, Need.SICK)),
        ({"health": 20}, (1, Need.SICK)),
        ({"hunger": 1}, (1, Need.FOOD)),
        ({"will": 1}, (1, Need.NEWS)),
        ({"lot": 3}, (2, Need.OUTSIDE)),
    ],
)
def test_holding_on_stops_for_someone_in_trouble(figures, stop):
    scenario = Scenario(stock={"food": 50})
    scenario.person(), scenario.person(**figures)
    assert held_on(scenario) == stop


def test_holding_on_stops_in_the_evening_before_an_attack():
    scenario = Scenario(stock={"food": 50})
    scenario.person()
    scenario.attack(0, "walker")
    assert held_on(scenario) == (2, Need.ATTACK)


@pytest.mark.parametrize(("turn", "goal", "stop"), [(0, 3, (2, Need.ORDER)), (1, 7, (2, Need.OUTSIDE))])
def test_holding_on_stops_when_a_walk_ends_or_would_end_outside(turn, goal, stop):
    scenario = Scenario(STREET, stock={"food": 50}, turn=turn)
    scenario.person(ap=1).task = Task("walk", goal, danger=100)
    scout_lots(scenario.game, list(scenario.game.buildings))
    assert held_on(scenario) == stop


@pytest.mark.parametrize("seed", ["1", "2"])
def test_holding_on_is_ending_turns_and_no_answer_sets_it_going_again(seed):
    held, ended = (Run.start(Sunset, Setup("sunset", seed), shipped()) for _ in range(2))
    questions = 0
    while questions < 2:
        if held.game.decision:
            questions += 1
            loaded = Run(restore(Sunset, held.game.setup, shipped(), held.state), None)
            answer = held.options()[0][0]
            for run in (held, ended, loaded):
                run.do(answer)
            assert loaded.hash == held.hash
        else:
            held.do(HoldOn())
            while not ended.game.decision and ended.game.turn < held.game.turn + bool(held.game.clock.dark):
                ended.do(EndTurn())
        assert held.hash == ended.hash


def workshop(materials, *gear, technician=2):
    scenario = Scenario(stock={"food": 9, "materials": materials}, gear=gear, turn=2)
    scenario.person(technician=technician)
    weapons = list(scenario.stock.gear)
    for weapon in weapons:
        weapon.durability = 0
    return scenario, weapons


@pytest.mark.parametrize(
    ("materials", "technician", "restored"),
    [(20, 2, ["bat", "pistol"]), (8, 2, ["pistol"]), (7, 2, []), (20, 1, [])],
)
def test_spare_materials_restore_the_weapons_that_would_be_carried(materials, technician, restored):
    scenario, weapons = workshop(materials, "plank", "bat", "bat", "pistol", technician=technician)
    scenario.until_dawn()
    assert [it.kind for it in weapons if it.durability] == restored
    assert scenario.stock.count("materials") == materials - len(restored)
    assert sorted(kind for it in scenario.events_of(WeaponsRestored) for kind in it.gear) == restored


def test_restoring_is_switched_off_and_on_for_nothing():
    scenario, [bat] = workshop(20, "bat")
    scenario.do(RestoreAtDawn(on=False))
    scenario.until_dawn()
    assert (bat.durability, scenario.view.restores_weapons) == (0, False)
    scenario.do(RestoreAtDawn(on=True))
    scenario.until_dawn()
    assert bat.durability == scenario.content.weapons["bat"].durability


def bitten(medicine, medic=0, infection=30):
    rules = {"health": {"infection_growth": 4}, "infection_help": {"farthest": 3}}
    scenario = Scenario(STREET, stock={"food": 50, "medicine": medicine}, rules=rules)
    return scenario, scenario.person(infection=infection, medic=3), scenario.person(medic=medic)


def search(scenario, who, lot):
    scenario.game.world.move(who.id, lot)
    scenario.do(Search(ids(who)), 2)


@pytest.mark.parametrize("waits_at", [None, 2, 7])
def test_a_medic_is_marked_once_and_can_operate(waits_at):
    scenario, _, friend = bitten(medicine=9)
    waiting = waits_at and scenario.waiting(waits_at, depth=90, medic=3)
    scenario.end_turn()
    lot = scenario.only_event(MedicLocated).lot
    assert scenario.view.lots[lot].medic and scenario.view.lots[lot].survivor
    assert lot == (2 if waits_at == 2 else 1)
    [(medic, _)] = scenario.game.world.query(Waiting)
    assert waiting in (None, medic)
    scenario.end_turn()
    assert not scenario.events_of(MedicLocated)
    search(scenario, friend, lot)
    assert scenario.game.survivors[medic].stat("treats_infection")


def test_medicine_is_marked_and_is_enough_at_the_last_moment():
    scenario, patient, medic = bitten(medicine=1, medic=3)
    scenario.end_turn()
    lot = scenario.only_event(MedicineLocated).lot
    assert scenario.view.lots[lot].medicine and not scenario.events_of(MedicLocated)
    search(scenario, medic, lot)
    assert not scenario.view.lots[lot].medicine
    scenario.game.world.move(patient.id, lot)
    patient.infection, medic.member.ap = 99, 2
    assert scenario.refusal_reason(Operate(ids(medic), patient.id)) is None


@pytest.mark.parametrize(("medic", "infection"), [(3, 30), (0, 90)])
def test_nothing_is_marked_with_no_need_or_no_time(medic, infection):
    scenario, _, _ = bitten(9, medic, infection)
    scenario.end_turn()
    assert not any(lot.medic or lot.medicine for lot in scenario.view.lots.values())


def test_a_second_infection_gets_help_again():
    scenario, patient, _ = bitten(medicine=9)
    for _ in range(2):
        scenario.end_turn()
        assert scenario.events_of(MedicLocated)
        change_infection(scenario.game, patient, -100)
        change_infection(scenario.game, patient, 30)
