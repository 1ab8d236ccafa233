"""Tests households, crises, and what allies want and think."""

import pytest

from game.engine.streams import Stream
from game.engine.world import Position
from game.frost.actions.answer import Answer
from game.frost.actions.choose import Choose, Postpone
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.invite import Invite
from game.frost.actions.knock import Knock
from game.frost.components import Stranger
from game.frost.people_components import Errand, Residents
from game.frost.people_view_builder import WaysThrough
from game.frost.refusals import RefusalReason
from game.frost.rules import allies
from game.frost.rules.errands import begin_errand
from game.frost.rules.gratitude import helpers_of
from game.frost.rules.households import WindowWentDark
from game.frost.rules.remarks import AllySpoke
from game.frost.rules.visits import CameBack
from tests.frost.scenario import EVENING, Scenario, shipped


def evening(*components, lot=0, **fields):
    scenario = Scenario(goods={"food": 20, "wood": 9, "fuel": 4}, turn=EVENING, **fields)
    for component in components:
        scenario.game.world.create(Position(lot), component)
    return scenario


def test_a_helped_household_outlives_its_clock_and_remembers():
    scenario = evening(Residents("baker", 1))
    scenario.do(Knock(), Postpone(), Knock(), Choose("give"))
    assert (scenario.goods["wood"], scenario.view.actions, scenario.view.sectors[0].welcome) == (6, 1, True)
    scenario.do(EndTurn(), Knock(), *[EndTurn()] * 3, Knock(), *[EndTurn()] * 3, Knock())
    assert [(it.first, it.line) for it in scenario.events_of(CameBack)] == [(True, 0), (False, 0), (False, 1)]
    assert scenario.goods["food"] == 20 + 1 + 6 - 3
    assert helpers_of(scenario.game) == ["households.baker"]
    assert scenario.reloaded().view().households == scenario.view.households


def test_a_window_goes_dark_when_its_days_are_over():
    scenario = evening(Residents("baker", 2))
    scenario.do(EndTurn())
    assert scenario.view.households["baker"].days_left == 1
    scenario.do(*[EndTurn()] * 6)
    assert (scenario.view.households["baker"].dark_on, len(scenario.events_of(WindowWentDark))) == (3, 1)
    assert scenario.refusal(Knock()) is RefusalReason.NO_HOUSEHOLD


def test_robbing_shuts_the_door_and_drives_off_an_ally_who_minds():
    scenario = evening(Residents("baker", 9))
    for ally in ("agnes", "dita"):
        allies.join(scenario.game, ally)
    scenario.do(Knock(), Choose("take"))
    assert scenario.refusal(Knock()) is RefusalReason.DOOR_SHUT
    scenario.do(EndTurn())
    assert ([it.ally for it in scenario.view.allies], scenario.view.households["baker"].dark_on) == (
        ["dita"],
        2,
    )


def test_an_ally_says_a_line_once_and_minds_every_time():
    scenario = evening()
    allies.join(scenario.game, "dita")
    for lot, household in enumerate(("baker", "halloran")):
        scenario.game.world.create(Position(lot), Residents(household, 9))
        scenario.stand_on(lot)
        scenario.do(Knock(), Choose("give"))
    assert (len(scenario.events_of(AllySpoke)), scenario.view.allies[0].regard) == (1, 1)


@pytest.mark.parametrize(("granted", "regard"), [(True, 5), (False, 1)])
def test_an_ally_is_met_in_a_scene_and_asks_for_something(granted, regard):
    scenario = evening(Stranger("aslak"), rules={"allies": {"wish_after": 1}})
    scenario.do(Invite(), Choose("fire"), EndTurn())
    if granted:
        scenario.stand_on(scenario.view.errands["allies.aslak"].lot)
        scenario.do(Answer(), Choose("thaw"))
    scenario.do(*[EndTurn()] * 12)
    assert scenario.view.allies[0].regard == regard


def test_a_crisis_that_runs_out_stays_in_force_and_one_that_is_answered_earns_a_helper():
    scenario = evening(Errand("crises.bell", 1))
    scenario.game.world.create(Position(1), Errand("crises.tyres", 1))
    scenario.do(Answer())
    ways = scenario.run.ask(WaysThrough("evening_bell", 0))
    assert [(it.cost, it.test) for it in ways] == [
        (plan.cost, plan.test) for plan in (scenario.plan(Choose(it.choice)) for it in ways)
    ]
    scenario.do(Choose("feed"), EndTurn())
    assert (scenario.view.stats["sight"], "crises.bell" in scenario.view.modifiers) == (-1, False)
    assert helpers_of(scenario.game) == ["crises.bell"]


@pytest.mark.parametrize("name", ["ice_jam", "trader_packing", "chimney"])
def test_a_crisis_needs_a_bridge_to_spare_or_a_trader_or_a_household(name):
    assert not begin_errand(evening().game, f"crises.{name}", Stream())


def test_streets_close_but_never_cut_the_city_in_two():
    scenario = evening()
    placed = [begin_errand(scenario.game, "crises.gable", Stream()) for _ in range(4)]
    scenario.do(*[EndTurn()] * 7)
    assert (sum(placed), len(scenario.view.map.blocked)) == (2, 2)
    assert scenario.reloaded().view().map.streets.connected()


def test_every_need_can_be_met_and_every_lasting_rule_is_put_in_words():
    content = shipped()
    for table, effect in ((content.households, "help"), (content.errands, "resolve")):
        for each in table.values():
            choices = content.scenes[each.scene].choices.values()
            assert effect in [it.do for choice in choices for it in choice.passed.effects]
    for crisis in content.crises.values():
        assert bool(crisis.lasting) == any([crisis.dice, crisis.grants, crisis.adjust, crisis.after])
        assert crisis.lasting or crisis.lapse
