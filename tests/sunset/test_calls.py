"""Calls come with a clock and are answered by one order. Landmarks keep their guardians and give prizes."""

import pytest

from game.engine.commands import Setup
from game.engine.run import PlayerApi
from game.engine.world import Position
from game.sunset.actions.answer import Answer
from game.sunset.actions.capture import Capture
from game.sunset.actions.lure import Lure
from game.sunset.ai.hold_on import HoldEnded, HoldOn, Need
from game.sunset.ai.planner.calls import answer_calls
from game.sunset.ai.planner.expansion import worth_holding
from game.sunset.ai.planner.situation import Situation
from game.sunset.ai.planner.strategy import Strategy
from game.sunset.campaign import Sunset
from game.sunset.components import Call
from game.sunset.content.stats import RESOURCES, SKILLS
from game.sunset.factions import Faction
from game.sunset.refusals import RefusalReason
from game.sunset.rules.calls import CallAnswered, CallMissed, turns_to_answer
from game.sunset.worldgen import generate_world
from tests.sunset.scenario import Scenario, ids, shipped

CALLS, LANDMARKS = shipped().calls, shipped().landmarks
STOCK = dict.fromkeys(RESOURCES, 30)


def with_call(kind, lot=2, turns=3, people=2, **figures):
    scenario = Scenario("[shelter] . . . . .", stock=STOCK)
    crew = [scenario.person(ap=2, **figures) for _ in range(people)]
    if faction := CALLS[kind].faction:
        scenario.game.world.create(Faction(faction, due=99, relation="peace", lots=[lot]))
    for each in range(1, 6):
        scenario.add_enemies(each)
    scenario.game.world.create(Position(lot), Call(kind, turns))
    return scenario, crew


@pytest.mark.parametrize("name", CALLS)
def test_one_order_walks_to_a_call_and_answers_it_and_its_scene_is_played_by_those_who_went(name):
    kind = CALLS[name]
    scenario, (home, *crew) = with_call(name, people=kind.people + 1, **dict.fromkeys(SKILLS, 3))
    scenario.do(Answer(ids(*crew), 2))
    assert all(each.task.kind == "answer" for each in crew)
    assert scenario.reopened().view().calls == scenario.view.calls
    scenario.end_turn(), scenario.end_turn()
    assert scenario.only_event(CallAnswered).who == ids(*crew)
    assert (scenario.view.calls, scenario.game.summary()["calls_answered"]) == ((), 1)
    question = scenario.view.question
    assert (question and question.scene) == kind.scene
    assert not question or (question.lot == 2 and home.id not in question.cast.values())


def test_a_call_that_is_missed_does_what_it_said_and_ends_the_order():
    scenario, _ = with_call("cellar_door", turns=2)
    scenario.end_turn()
    assert scenario.view.calls[0].turns == 1
    scenario.end_turn()
    assert scenario.only_event(CallMissed).lot == 2
    assert (scenario.enemies(2), scenario.view.calls) == (["walker"] * 12, ())


def test_a_call_is_paid_for_once_on_setting_out():
    scenario, (mara, owen) = with_call("cellar_door", lot=3)
    assert scenario.plan(Answer(ids(mara), 3)).cost == {"materials": 2}
    scenario.do(Answer(ids(mara), 3))
    assert scenario.view.owned("materials") == 28
    assert scenario.plan(Answer(ids(owen), 3)).cost == {}


@pytest.mark.parametrize(
    ("kind", "turns", "lot", "reason"),
    [
        ("fire", 3, 2, RefusalReason.TOO_FEW_PEOPLE),
        ("ambulance", 3, 2, RefusalReason.NEEDS_LEVEL),
        ("airdrop", 1, 2, RefusalReason.TOO_LATE),
        ("airdrop", 3, 1, RefusalReason.NO_CALL),
    ],
)
def test_an_answer_that_cannot_work_is_refused(kind, turns, lot, reason):
    scenario, crew = with_call(kind, turns=turns)
    assert scenario.refusal_reason(Answer(ids(*crew), lot)) is reason


@pytest.mark.parametrize(("legs", "ap", "turns"), [(1, 1, 1), (1, 2, 2), (2, 1, 2), (3, 1, 2), (3, 2, 3)])
def test_the_work_at_a_call_is_done_within_one_turn(legs, ap, turns):
    assert turns_to_answer(legs, ap, 2, 2) == turns


@pytest.mark.parametrize(("day", "count"), [(1, 0), (2, 1), (4, 2), (5, 0)])
def test_the_first_calls_come_alone_and_later_ones_in_pairs_and_hold_on_stops(day, count):
    rules = {"calls": {"last_day": 9}}
    scenario = Scenario(". . . [shelter] . . .", stock=STOCK, rules=rules, day=day, turn=2)
    scenario.person(3)
    scenario.do(HoldOn()) if count else scenario.end_turn()
    assert len(scenario.view.calls) == count
    assert [it.why for it in scenario.events_of(HoldEnded)] == [Need.CALL] * bool(count)


def test_the_planner_sends_only_as_many_as_a_call_takes_unless_it_does_without():
    scenario, _ = with_call("airdrop", people=5)

    def crews(**strategy):
        situation = Situation(PlayerApi(scenario.run), scenario.game.rules, Strategy(**strategy))
        return [len(move.command.who) for move in answer_calls(situation, situation.able)]

    assert (crews(), crews(without="calls")) == ([2], [])


def test_a_factions_call_comes_to_its_own_lot_and_ends_with_the_peace():
    scenario = Scenario("[shelter] . . . .", stock=STOCK, rules={"calls": {"last_day": 9}}, day=2, turn=2)
    for other in CALLS.keys() - {"picket", "oven"}:
        del scenario.content.calls[other]
    scenario.person()
    scenario.game.world.create(union := Faction("union", due=99, relation="peace", lots=[3]))
    scenario.end_turn()
    assert [(call.kind, call.lot) for call in scenario.view.calls] == [("picket", 3)]
    union.relation = "war"
    scenario.end_turn()
    assert (scenario.view.calls, scenario.events_of(CallMissed)) == ((), [])


def test_a_call_that_a_mod_took_away_is_dropped():
    scenario, _ = with_call("airdrop")
    del scenario.content.calls["airdrop"]
    assert scenario.game.drop_missing_content() == ["airdrop"]
    assert scenario.view.calls == ()


@pytest.mark.parametrize("seed", "abc")
def test_a_city_has_three_guarded_landmarks_far_from_home(seed):
    game = Sunset(Setup("sunset", seed), shipped())
    generate_world(game)
    sites, from_home = game.view().landmarks, game.footways.distances(game.town.layout.home)
    assert len({site.kind for site in sites}) == 3
    assert all(site.guarded and not site.taken and 4 <= from_home[site.lot] <= 6 for site in sites)


def test_a_landmark_that_a_plan_draws_is_guarded_and_not_built_twice():
    game = Sunset(Setup("sunset", "a", city="stadium"), shipped())
    generate_world(game)
    guarded = [site.kind for site in game.view().landmarks if site.guarded]
    assert (len(guarded), guarded.count("stadium")) == (4, 1)


@pytest.mark.parametrize("name", LANDMARKS)
def test_a_landmark_is_captured_only_over_its_guardian_and_gives_its_prize_and_scene(name):
    landmark = LANDMARKS[name]
    scenario = Scenario(f"[shelter] {landmark.building} .", stock=STOCK)
    mara, rules = scenario.person(1, technician=60), scenario.game.rules
    guard = scenario.pack(1, landmark.guardian)
    assert scenario.refusal_reason(Capture(ids(mara))) is RefusalReason.TOO_DANGEROUS
    scenario.game.world.delete(guard)
    scenario.do(Capture(ids(mara)))
    assert (scenario.view.question.scene, scenario.view.landmarks[0].taken) == (landmark.scene, True)
    assert {stat: mara.stat(stat) for stat in landmark.grants} == landmark.grants
    assert (scenario.game.rules != rules) is bool(landmark.adjust)


def test_a_guardians_pack_follows_no_lure_and_no_noise():
    scenario = Scenario("[shelter] . stadium", stock=STOCK)
    mara, guard = scenario.person(1, explorer=9), scenario.pack(2, "mascot", *["runner"] * 5)
    assert scenario.refusal_reason(Lure(mara.id, guard)) is RefusalReason.WILL_NOT_FOLLOW
    scenario.game.town.noise[1], scenario.dice.happens = 90, True
    scenario.end_turn()
    assert scenario.pack_sizes(2) == [6]


def test_the_planner_is_drawn_towards_a_landmark_once_the_group_is_large():
    scenario = Scenario(". . [shelter] . city_hall")

    def pull():
        situation = Situation(PlayerApi(scenario.run), scenario.game.rules, Strategy(loot=0))
        without = Situation(
            PlayerApi(scenario.run), scenario.game.rules, Strategy(loot=0, without="landmarks")
        )
        return [worth_holding(situation, lot) - worth_holding(without, lot) for lot in (1, 3)]

    scenario.person(2)
    assert pull() == [0, 0]
    for _ in range(4):
        scenario.person(2)
    away, towards = pull()
    assert towards > away > 0
