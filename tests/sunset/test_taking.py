"""Tests the commands that leave the details to the squad: taking a building, and shoring up."""

import pytest

from game.engine.codec import restore
from game.sunset.actions.capture import Capture
from game.sunset.actions.fight import Fight
from game.sunset.actions.push import Push
from game.sunset.actions.search import Search, Searched
from game.sunset.actions.walk import Walk
from game.sunset.ai.shore_up import ShoreUp
from game.sunset.ai.take import Take
from game.sunset.events import Ambushed, Checked, Fought, Moved, OrderDone, OrderStopped
from game.sunset.refusals import RefusalReason
from game.sunset.rules.ambush_odds import worst_ambush
from tests.sunset.scenario import Scenario, ids

STOCK = {"food": 90, "materials": 9, "tools": 2}


def street(drawing="[shelter] . . .", *, technician=3, ap=2, fighter=3, stock=STOCK, **how):
    scenario = Scenario(drawing, stock=stock, **how)
    team = [scenario.person(0, ap=ap, fighter=fighter, technician=technician, gear=["axe"]) for _ in range(4)]
    return scenario, team


def until_it_ends(scenario, turns=12):
    events = []
    for _ in range(turns):
        events += (
            scenario.do(scenario.run.options()[0][0]).events
            if scenario.game.decision
            else scenario.end_turn().events
        )
        if any(isinstance(event, OrderDone | OrderStopped) for event in events):
            break
    scenario.events = events


def test_the_order_rolls_no_die_until_the_turn_is_ended():
    scenario, team = street()
    scenario.do(Take(ids(*team), 1, 95))
    assert (scenario.events, scenario.run.can_undo, {each.member.ap for each in team}) == ([], True, {2})


def test_they_scout_fight_unlock_and_capture():
    scenario, team = street()
    scenario.add_enemies(1, *["walker"] * 7, scouted=False)
    scenario.game.buildings[1].locked = True
    scenario.do(Take(ids(*team), 1, 95))
    until_it_ends(scenario)
    assert scenario.only_event(OrderDone) == OrderDone(ids(*team), 1, taken=True)
    assert scenario.events[0].purpose == "scouting"
    assert scenario.events_of(Fought)
    assert "locks" in {event.purpose for event in scenario.events_of(Checked)}
    assert (scenario.view.held, {each.task for each in team}) == ((0, 1), {None})


def test_with_no_technician_they_stop_once_it_is_cleared():
    scenario, team = street(technician=0)
    scenario.add_enemies(1, *["walker"] * 4)
    assert not scenario.plan(Take(ids(*team), 1, 95)).take.captures
    scenario.do(Take(ids(*team), 1, 95))
    until_it_ends(scenario)
    assert (scenario.only_event(OrderDone).taken, scenario.enemies(1)) == (False, [])
    assert scenario.refusal_reason(Take(ids(*team), 1, 95)) is RefusalReason.NEEDS_ABILITY


def test_the_preview_is_of_the_fights_that_are_fought():
    scenario, team = street(ap=9)
    scenario.add_enemies(1, *["walker"] * 9)
    plan = scenario.plan(order := Take(ids(*team), 1, 95))
    scenario.do(order)
    until_it_ends(scenario)
    assert [fought.chance for fought in scenario.events_of(Fought)] == [
        fight.win for fight in plan.take.fights
    ]
    assert plan.death + 1e-9 >= max(fight.death for fight in plan.take.fights) > 0


def test_the_preview_knows_no_more_of_an_unscouted_lot_than_its_range():
    plans = []
    for hidden, locked in ((["walker"] * 3, False), (["runner"] * 3, True)):
        scenario, team = street()
        scenario.add_enemies(1, *hidden, scouted=False)
        scenario.game.buildings[1].locked = locked
        plans.append(scenario.plan(Take(ids(*team), 1, 95)))
    assert plans[0].take == plans[1].take


def test_bad_odds_stop_them_at_the_door_and_hand_the_turn_back():
    scenario, team = street()
    scenario.add_enemies(1, *["brute"] * 9, scouted=False)
    scenario.do(order := Take(ids(*team), 1, 95))
    scenario.end_turn()
    assert scenario.only_event(OrderStopped).reason == RefusalReason.ODDS_SHORT
    assert (scenario.view.turn, scenario.events_of(Moved), scenario.refusal_reason(order)) == (
        0,
        [],
        RefusalReason.ODDS_SHORT,
    )


@pytest.mark.parametrize("least", [99, 90, 70])
def test_no_fight_is_begun_under_the_clean_odds_accepted(least):
    fought = []
    for seed in range(0, 15, 2):
        scenario, team = street(
            seed=str(seed), fair=True, fighter=1 + seed % 3, stock=STOCK | {"ammo": 3}, gear=["pistol"]
        )
        scenario.add_enemies(1, *["walker"] * (3 + seed % 7), *["runner"] * (seed % 4), scouted=False)
        if scenario.refusal_reason(order := Take(ids(*team), 1, least, clean=True)) is None:
            scenario.do(order)
            until_it_ends(scenario)
            fought += [event.chance for event in scenario.events_of(Fought) if event.cause == "fight"]
    assert min(fought) * 100 >= least


def ambushed(*faces):
    scenario, team = street()
    scenario.add_enemies(1, *["walker"] * 4)
    scenario.do(Take(ids(*team), 1, 90))
    scenario.dice.happens = True
    scenario.end_turn(1, *faces)
    assert scenario.events_of(Ambushed)
    return scenario, team


def test_an_ambush_that_is_won_does_not_stop_them():
    scenario, team = ambushed(10, 10, 10, 10, 1)
    assert (scenario.events_of(OrderStopped), scenario.view.turn, team[0].task.kind) == ([], 1, "take")


def test_a_defeat_stops_them_even_across_a_save():
    scenario, team = street()
    scenario.add_enemies(1, *["walker"] * 4)
    scenario.do(Take(ids(*team), 1, 90))
    scenario.end_turn(*[1] * 4, *[10] * 4)
    scenario.do(Push(), 1, 2, 2, 2)
    assert scenario.view.question.kind == "carry"
    assert (
        restore(type(scenario.game), scenario.game.setup, scenario.content, scenario.run.state).agenda
        == scenario.game.agenda
    )
    scenario.do(scenario.run.options()[0][0])
    assert scenario.only_event(OrderStopped).reason == RefusalReason.BEATEN
    assert not any(each.task for each in scenario.view.survivors.values())


@pytest.mark.parametrize("hidden", [0, 5])
def test_they_search_for_what_the_preview_said_was_lacking(hidden):
    scenario, team = street(stock={"food": 90, "tools": 1})
    scenario.hide(1, 50, "materials", hidden)
    order = Take(ids(*team), 1, 95)
    assert scenario.plan(order).take.lacks == "materials"
    scenario.do(order)
    until_it_ends(scenario)
    assert scenario.events_of(Searched)
    assert scenario.refusal_reason(order) is (RefusalReason.HELD if hidden else RefusalReason.LACKS)


def test_a_lack_that_arises_later_stops_them_with_no_search():
    scenario, team = street()
    scenario.do(Take(ids(*team), 1, 95))
    scenario.stock.take("materials", 99)
    until_it_ends(scenario)
    assert (scenario.only_event(OrderStopped).reason, scenario.events_of(Searched)) == (
        RefusalReason.LACKS,
        [],
    )


@pytest.mark.parametrize(
    ("who", "lot", "odds"), [((), 1, 95), ((999,), 1, 95), (None, 99, 95), (None, 1, 0), (None, 1, 101)]
)
def test_nonsense_is_refused(who, lot, odds):
    scenario, team = street()
    assert (
        scenario.refusal_reason(Take(ids(*team) if who is None else who, lot, odds)) is RefusalReason.NONSENSE
    )


def test_they_do_not_walk_out_of_reach_of_a_bed_in_the_evening():
    scenario, team = street(turn=2)
    for lot in (1, 2, 3):
        scenario.add_enemies(lot)
    scenario.do(Take(ids(*team), 3, 95))
    scenario.end_turn()
    assert [moved.lot for moved in scenario.events_of(Moved) if moved.how == "walk"] == [1]


def test_latecomers_join_the_team_from_wherever_they_are():
    scenario, team = street("[shelter] [.] . .")
    late = scenario.person(1, ap=2)
    scenario.do(Take(ids(*team), 2, 95))
    scenario.do(Take(ids(late), 2, 99))
    assert {each.task.least_odds for each in (*team, late)} == {99}


def test_spare_time_goes_to_scouting_ahead_and_never_to_a_search():
    scenario, team = street()
    scenario.add_enemies(1)
    scenario.do(Take(ids(*team), 1, 95))
    scenario.end_turn()
    assert scenario.view.lots[2].scouted
    assert (scenario.events_of(Searched), scenario.stock.count("materials")) == ([], STOCK["materials"])


def test_shoring_up_sends_the_best_and_they_keep_their_order():
    scenario = Scenario("[shelter] [.] [.] . .", stock=STOCK, turn=2)
    team = [scenario.person(0, ap=2, **skills) for skills in ({"explorer": 3}, {"technician": 3}, {})]
    scenario.add_enemies(3)
    scenario.do(Take(ids(*team), 3, 95))
    scenario.attack(2, *["walker"] * 12)
    errands = scenario.plan(ShoreUp(95)).errands
    assert [(it.who, it.lures) for it in errands] == [(team[0].id, True), (team[1].id, False)]
    scenario.do(ShoreUp(95), 10, 10)
    assert (len(scenario.view.attacks[0].enemies), scenario.game.held[2].barricade > 10) == (6, True)
    assert {each.task.kind for each in team} == {"take"}


def test_an_attack_that_the_defenders_will_beat_needs_no_shoring():
    scenario, _ = street(turn=2, barricade=1)
    scenario.attack(0, "walker", "walker")
    assert scenario.refusal_reason(ShoreUp(99)) is RefusalReason.WALLS_WILL_DO


@pytest.mark.parametrize("deed", ["walk", "search", "capture"])
def test_the_ambush_previewed_is_the_one_that_comes(deed):
    scenario = Scenario(stock=STOCK)
    at = 0 if deed == "walk" else 1
    worker, _ = scenario.person(at, technician=3, fighter=2), scenario.person(at)
    scenario.add_enemies(1, "walker", "crawler")
    order = {"walk": Walk(ids(worker), 1), "search": Search(ids(worker)), "capture": Capture(ids(worker))}[
        deed
    ]
    lurking = worst_ambush(scenario.game, scenario.plan(order))
    scenario.dice.happens = True
    scenario.do(order, 1, 10, *[10] * (deed == "search"), 1)
    fought = scenario.only_event(Fought)
    assert (fought.line, fought.enemies, fought.chance) == (
        lurking.fight.line,
        lurking.fight.enemies,
        lurking.fight.win,
    )


def test_a_fight_that_the_player_starts_has_no_ambush():
    scenario, team = street()
    scenario.add_enemies(1, "walker")
    scenario.do(Walk(ids(*team), 1))
    assert worst_ambush(scenario.game, scenario.plan(Fight(ids(*team)))) is None
