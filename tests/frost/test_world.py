"""Tests the turn, the cold, food, the ice and exploring."""

import pytest

from game.engine.commands import Setup
from game.engine.run import Run
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.explore import Explore
from game.frost.actions.light_fire import LightFire
from game.frost.actions.move import IceBroke, Move
from game.frost.actions.rest import Rest
from game.frost.campaign import Frost
from game.frost.components import Household, Sector
from game.frost.events import DiceRolled
from game.frost.refusals import RefusalReason
from tests.frost.scenario import EVENING, Scenario, shipped


def test_one_move_is_free_and_each_further_one_costs_energy():
    scenario = Scenario(energy=1)
    assert scenario.refusal(Move(2)) is RefusalReason.NOT_NEXT_DOOR
    scenario.do(Move(1), Move(2))
    assert (scenario.now["energy"], scenario.statuses) == (0, {"exhausted"})
    assert scenario.refusal(Move(1)) is RefusalReason.TOO_WEAK


def test_deep_snow_makes_further_moves_dearer():
    scenario = Scenario(cold=3)
    scenario.do(Move(1))
    assert scenario.plan(Move(2)).cost == {"energy": 2}


def test_a_blizzard_is_forecast_is_colder_and_takes_the_free_move():
    scenario = Scenario(goods={"food": 1}, turn=EVENING, cold=2, blizzards=[2])
    assert [(it.day, it.by_day, it.by_night) for it in scenario.view.forecast] == [
        (1, 2, 3),
        (2, 3, 4),
        (3, 2, 3),
    ]
    scenario.do(EndTurn())
    assert scenario.plan(Move(1)).cost == {"energy": 1}


def test_where_it_is_warm_enough_there_is_no_test():
    scenario = Scenario(cold=2, walls=2)
    assert scenario.plan(EndTurn()).exposure.harm == 0
    scenario.do(EndTurn())
    assert not scenario.events_of(DiceRolled)


@pytest.mark.parametrize(
    ("faces", "health", "statuses"), [((5, 6, 1), 5, set()), ((5, 1, 1), 4, set()), ((1, 1, 1), 3, {"sick"})]
)
def test_each_missing_success_costs_health_and_two_make_you_sick(faces, health, statuses):
    scenario = Scenario(cold=3, walls=1, energy=0)
    scenario.roll(*faces)
    scenario.do(EndTurn())
    assert (scenario.now["health"], scenario.statuses) == (health, statuses)


def test_resting_ending_the_turn_and_sleeping_show_the_odds():
    for command in (Rest(), EndTurn()):
        plan = Scenario(cold=2, walls=0, health=2).plan(command)
        assert plan.test.skill == "agility"
        assert (plan.exposure.harm, plan.exposure.sick, plan.death) == pytest.approx(
            (20 / 27, 8 / 27, 8 / 27)
        )
    plan = Scenario(goods={"food": 1}, walls=1, will=2, turn=EVENING).plan(EndTurn())
    assert (plan.test.skill, plan.exposure.night, plan.death) == ("will", True, 0)
    assert plan.exposure.harm == pytest.approx(4 / 9)


def test_the_odds_of_dying_in_the_night_count_hunger():
    scenario = Scenario(walls=1, health=2, turn=EVENING, energy=0)
    plan = scenario.plan(EndTurn())
    assert (plan.hungry, plan.death) == ((scenario.game.you,), pytest.approx(8 / 27))
    scenario.roll(1, 1, 1)
    scenario.do(EndTurn())
    assert scenario.view.ending == "hunger"


def test_resting_in_the_cold_can_kill():
    scenario = Scenario(walls=0, health=1, energy=0)
    scenario.roll(1, 1, 1)
    scenario.do(Rest())
    assert scenario.view.ending == "cold"


def test_a_fire_warms_only_its_own_sector():
    scenario = Scenario(goods={"wood": 2, "fuel": 1, "food": 1}, cold=3, walls=2)
    assert scenario.plan(LightFire("fuel")).cost == {"fuel": 1}
    scenario.do(LightFire())
    assert (scenario.view.exposure.warmth, scenario.plan(Move(1)).exposure.warmth) == (4, 2)
    assert scenario.refusal(LightFire()) is RefusalReason.ALREADY_LIT


def test_fires_are_out_by_dawn_and_the_day_is_recorded():
    scenario = Scenario(goods={"wood": 1, "food": 3}, walls=0, turn=EVENING)
    scenario.do(LightFire(), EndTurn())
    [record] = scenario.view.days
    assert (record.day, record.cold, record.warmth, record.food) == (1, 2, 2, 2)
    assert not scenario.view.sectors[0].fire


@pytest.mark.parametrize(
    ("food", "walls", "faces", "now"),
    [
        (1, 2, (), (6, 6, 2)),
        (0, 2, (), (4, 5, 0)),
        (1, 1, (5, 1, 1), (5, 5, 1)),
        (1, 1, (1, 1, 1), (4, 4, 1)),
    ],
)
def test_what_a_night_restores(food, walls, faces, now):
    scenario = Scenario(goods={"food": 1} if food else {}, walls=walls, turn=EVENING, energy=0)
    scenario.roll(*faces)
    scenario.do(EndTurn())
    assert (tuple(scenario.now.values()), scenario.goods) == (now, {})


def test_rest_is_once_a_day_and_not_for_the_hungry():
    scenario = Scenario(turn=EVENING)
    scenario.do(Rest())
    assert (scenario.now["energy"], scenario.refusal(Rest())) == (7, RefusalReason.DONE_TODAY)
    scenario.do(EndTurn())
    assert scenario.refusal(Rest()) is RefusalReason.HUNGRY


@pytest.mark.parametrize(("face", "health"), [(5, 5), (4, 3)])
def test_the_ice_is_crossed_at_a_risk(face, health):
    scenario = Scenario(agility=1, energy=0)
    scenario.stand_on(2)
    scenario.roll(face)
    scenario.do(Move(4))
    assert (scenario.view.lot, scenario.now["health"], bool(scenario.events_of(IceBroke))) == (
        4,
        health,
        face == 4,
    )
    scenario.do(EndTurn(), Move(9), EndTurn())
    assert scenario.plan(Move(7)).test is None


def test_searches_thin_and_a_failed_one_is_gone():
    scenario = Scenario(attention=1, energy=0)
    scenario.roll(1, 6)
    assert scenario.plan(Explore()).finds == 3
    scenario.do(Explore(), Explore(), EndTurn())
    assert (sum(scenario.goods.values()), scenario.refusal(Explore())) == (2, RefusalReason.SEARCHED_OUT)
    scenario.effect("cache")
    assert scenario.plan(Explore()).finds == 4


@pytest.mark.parametrize(("cold", "face", "found"), [(1, 5, 3), (1, 4, 1), (2, 5, 2), (2, 4, 1)])
def test_a_failed_search_finds_a_share_and_the_snow_buries_some(cold, face, found):
    scenario = Scenario(
        cold=cold, attention=1, energy=0, rules={"exploring": {"failed_share": 50, "buried": [0, 1]}}
    )
    scenario.roll(face)
    scenario.do(Explore())
    assert sum(scenario.goods.values()) == found


def test_what_a_search_finds_does_not_depend_on_the_route():
    direct, roundabout = Scenario(attention=1), Scenario(attention=1)
    direct.roll(6)
    direct.do(Move(1), Explore())
    roundabout.roll(6, 6)
    roundabout.do(Explore(), Move(1))
    roundabout.goods.clear()
    roundabout.do(Explore())
    assert direct.goods == roundabout.goods


@pytest.mark.parametrize("seed", range(12))
def test_every_city_has_its_sites_apart_and_grows_colder(seed):
    game = Run.start(Frost, Setup("frost", str(seed)), shipped(), recorded=False).game
    game.validate()
    sites = game.town.sites
    assert (
        len({game.town.layout.home, *sites.values()}) == len(shipped().sites_for(game.progress.chapters)) + 1
    )
    assert all(game.sectors[lot].kind == shipped().sites[name].building for name, lot in sites.items())
    assert game.view().forecast[0].level == 1
    homes = set(game.world.by_lot(Household))
    assert len(homes) == game.rules.households.count and not homes & {*sites.values()}
    game.clock.turn = 3 * (game.rules.weather.great_frost - 2)
    assert game.view().forecast[0].level == 6


@pytest.mark.parametrize("seed", range(12))
def test_a_site_keeps_the_name_that_its_hints_use(seed):
    game = Run.start(Frost, Setup("frost", str(seed)), shipped(), recorded=False).game
    for site, lot in game.town.sites.items():
        assert game.world.get(game.sector_entity(lot), Sector).name == str(shipped().sites[site].name)
