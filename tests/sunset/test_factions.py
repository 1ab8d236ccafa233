"""Factions settle, want, trade, join and make war, and each of their stories can reach each of its ends."""

from typing import get_args

import pytest

from game.engine.commands import Setup
from game.engine.run import PlayerApi
from game.sunset.actions.act import Act
from game.sunset.actions.capture import Capture
from game.sunset.actions.choose import Choose
from game.sunset.actions.search import Search
from game.sunset.ai.planner.moves import next_move
from game.sunset.ai.planner.strategy import Strategy, Why
from game.sunset.ai.take import Take
from game.sunset.campaign import Sunset
from game.sunset.content.factions import Relation
from game.sunset.content.stats import RESOURCES
from game.sunset.factions import Faction, WarThreatened
from game.sunset.refusals import RefusalReason
from game.sunset.rules.conditions import context_for
from game.sunset.rules.effects import REGISTRY
from game.sunset.rules.faction_land import draw_factions
from game.sunset.rules.factions import change_relation, put_in_force, remove_packs
from game.sunset.rules.packs import idle_packs, merge_packs, merge_surplus
from game.sunset.systems.factions import FactionSystem
from tests.sunset.scenario import Scenario, shipped

FACTIONS = shipped().factions
STREET = "[shelter] . . . . . ."
SMALL_GOAL = {"goal": {"buildings": 2}, "factions": {"room_left": 0}}


def beside(kind, standing=0, lots=(3, 4, 5), stock=None):
    """Returns a street on which this faction lives, the faction, and the one survivor."""
    scenario = Scenario(STREET, stock=stock or dict.fromkeys(RESOURCES, 30), rules=SMALL_GOAL)
    scenario.game.world.create(faction := Faction(kind, 99, "peace", standing, list(lots)))
    put_in_force(scenario.game, faction)
    return scenario, faction, scenario.person(technician=3)


def next_morning(scenario):
    """Runs the factions alone, so that nothing else happens."""
    scenario.game.clock.turn += 3
    FactionSystem().run(scenario.game)


def test_the_seed_draws_two_that_are_unknown_at_first_and_a_tiny_city_gets_none():
    game = Sunset(Setup("sunset", "a"), shipped())
    game.begin()
    assert (len(FACTIONS), len(game.factions), game.view().factions, game.claimed) == (6, 2, {}, set())
    draw_factions(tiny := Scenario(STREET).game)
    assert not tiny.factions


@pytest.mark.parametrize(("goal", "lots"), [(2, [3, 2]), (3, [3, 4]), (7, [])])
def test_one_settles_by_distance_and_spreads_but_leaves_a_way_to_the_goal(goal, lots):
    scenario = Scenario(STREET, rules=SMALL_GOAL | {"goal": {"buildings": goal}})
    scenario.game.world.create(faction := Faction("mutual", 2))
    for _ in range(1 + FACTIONS["mutual"].spread_every):
        next_morning(scenario)
    assert faction.lots == lots
    assert [it.scene for it in scenario.game.story.sequels] == (FACTIONS["mutual"].story if lots else [])


def test_their_lots_cannot_be_searched_or_taken_in_peace():
    scenario, _, _ = beside("union")
    guest = scenario.person(3, technician=3)
    for command in (Search((guest.id,)), Capture((guest.id,)), Take((guest.id,), 4, 50)):
        assert scenario.refusal_reason(command) == RefusalReason.LIVED_IN


def test_trade_is_offered_within_reach_and_once_a_day():
    scenario, _, far = beside("union")
    near = scenario.person(1)
    assert scenario.refusal_reason(Act(far.id, "factions.union", "salvage")) == RefusalReason.NONSENSE
    trade, before = Act(near.id, "factions.union", "salvage"), scenario.view.owned("materials")
    assert scenario.plan(trade).cost == {"food": 3}
    scenario.do(trade)
    assert scenario.view.owned("materials") == before + 4
    assert scenario.refusal_reason(trade) == RefusalReason.DONE_TODAY


def test_an_unpaid_premium_brings_a_days_warning_and_the_planner_pays_it():
    scenario, faction, _ = beside("mutual", standing=-38)
    scenario.until_dawn()
    assert (faction.relation, faction.standing, len(scenario.events_of(WarThreatened))) == ("peace", -41, 1)
    move = next_move(PlayerApi(scenario.run), scenario.game.rules, Strategy())
    assert (move.why, move.command.action) == (Why.MAKE_AMENDS, "premium")
    next_morning(scenario)
    assert faction.relation == "war"


def test_the_planner_buys_food_when_it_is_short():
    scenario, _, _ = beside("bakers", lots=[2], stock={"fuel": 3})
    move = next_move(PlayerApi(scenario.run), scenario.game.rules, Strategy())
    assert (move.why, move.command.action) == (Why.TRADE, "bread")


@pytest.mark.parametrize("met", [False, True])
def test_a_raid_stands_on_their_lot_for_a_day_and_comes_only_if_it_is_left_alive(met):
    scenario, faction, _ = beside("mutual")
    change_relation(scenario.game, "mutual", "war")
    next_morning(scenario)
    assert (scenario.pack_sizes(3), scenario.view.attacks) == ([2, 3], ())
    assert scenario.reopened().view() == scenario.view
    remove_packs(scenario.game, [faction.raiders] * met)
    next_morning(scenario)
    attacks = [(it.source, it.target, it.enemies) for it in scenario.game.view().attacks]
    assert attacks == ([] if met else [(1, 0, ("gunman",) * 3)])


def test_terms_end_a_war_and_send_the_guards_indoors():
    scenario, faction, mara = beside("union")
    change_relation(scenario.game, "union", "pact")
    change_relation(scenario.game, "union", "war")
    scenario.do(Act(mara.id, "factions.union", "terms"))
    assert (faction.relation, faction.standing, scenario.enemies(3)) == ("peace", -10, [])
    assert "pacts.union" not in scenario.view.modifiers


def test_peace_also_sends_indoors_the_guards_who_never_leave_their_lot():
    scenario, _, _ = beside("union")
    scenario.define("enemies", "sentry", counted="{count} sentries", bonus=0, living=True, guards=True)
    change_relation(scenario.game, "union", "war")
    scenario.pack(3, "sentry")
    change_relation(scenario.game, "union", "peace")
    assert scenario.enemies(3) == []


def test_a_gathered_raid_is_not_lost_among_the_other_packs_on_its_lot():
    scenario, _, _ = beside("union")
    change_relation(scenario.game, "union", "war")
    scenario.pack(3, *["raider"] * 6)
    merge_packs(scenario.game, *idle_packs(scenario.game, 3))
    next_morning(scenario)
    scenario.pack(3, "walker")
    scenario.pack(3, "walker")
    merge_surplus(scenario.game, 3)
    assert len(scenario.packs(3)) == scenario.game.rules.packs.most
    next_morning(scenario)
    assert [sorted(it.enemies) for it in scenario.game.view().attacks] == [sorted(FACTIONS["union"].raid)]


def test_a_joining_brings_only_the_two_nearest_buildings():
    scenario, _, _ = beside("kin", lots=(5, 4, 3))
    scenario.pack(4, "walker")
    change_relation(scenario.game, "kin", "joined")
    assert (list(scenario.game.held), scenario.game.claimed, scenario.enemies(4)) == ([0, 3, 4], set(), [])


def test_a_faction_that_a_mod_took_away_is_dropped():
    scenario, _, _ = beside("kin")
    del scenario.content.factions["kin"]
    assert "kin" in scenario.game.drop_missing_content()
    assert not scenario.game.claimed


def ends_of_the_story(kind):
    """Yields the relation after each last choice, with the best standing and all the flags of the story."""
    *earlier, last = (shipped().scenes[name] for name in FACTIONS[kind].story)
    effects = [it for scene in earlier for choice in scene.choices.values() for it in choice.passed.effects]
    for choice in last.choices:
        scenario, faction, mara = beside(kind, standing=100)
        REGISTRY.apply(context_for(scenario.game), [it for it in effects if it.do == "flag"])
        scenario.scene(FACTIONS[kind].story[-1], **dict.fromkeys(last.cast, mara))
        scenario.do(Choose(choice))
        assert (f"pacts.{kind}" in scenario.view.modifiers) == (faction.relation == "pact")
        yield faction.relation


def ends_of_a_war(kind):
    scenario, faction, _ = beside(kind, lots=[1])
    mara = scenario.person(1, technician=3)
    yield faction.relation
    scenario.do(Act(mara.id, f"factions.{kind}", "oust"))
    yield faction.relation
    remove_packs(scenario.game, idle_packs(scenario.game, 1))
    scenario.game.buildings[1].capture, scenario.game.intel[1].seen = 99, 0
    scenario.do(Capture((mara.id,)))
    yield faction.relation


@pytest.mark.parametrize("kind", FACTIONS)
def test_every_ending_is_reached(kind):
    assert len(FACTIONS[kind].story) == 5
    assert {*ends_of_the_story(kind), *ends_of_a_war(kind)} == set(get_args(Relation))


def test_a_beaten_raid_does_not_come_although_a_mod_has_since_taken_the_raids_away():
    scenario, faction, _ = beside("class")
    assert not FACTIONS["class"].raid
    change_relation(scenario.game, "class", "war")
    faction.raiders, faction.due = scenario.game.world.next_id + 1, scenario.game.clock.day
    next_morning(scenario)
    assert not scenario.game.view().attacks
