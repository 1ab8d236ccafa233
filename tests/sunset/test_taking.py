"""The orders that leave the details to the squad: taking a building, and shoring up."""

import pytest

from game.engine.codec import restore
from game.sunset.actions.capture import Capture
from game.sunset.actions.fight import Fight
from game.sunset.actions.search import Search, Searched
from game.sunset.actions.walk import Walk
from game.sunset.ai.shore_up import ShoreUp
from game.sunset.ai.take import Take
from game.sunset.events import Ambushed, Checked, Fought, Moved, OrderDone, OrderStopped
from game.sunset.preview import Size
from game.sunset.refusals import RefusalReason
from game.sunset.rules.ambush_odds import worst_ambush
from tests.sunset.table import Table, ids

STOCK = {"food": 90, "materials": 9, "tools": 2}


def street(drawing="[shelter] . . .", *, technician=3, ap=2, fighter=3, stock=STOCK, **how):
    table = Table(drawing, stock=stock, **how)
    team = [table.person(0, ap=ap, fighter=fighter, technician=technician, gear=["axe"]) for _ in range(4)]
    return table, team


def until_it_ends(table, turns=12):
    events = []
    for _ in range(turns):
        events += (
            table.do(table.run.options()[0][0]).events if table.game.decision else table.end_turn().events
        )
        if any(isinstance(event, OrderDone | OrderStopped) for event in events):
            break
    table.events = events


def test_the_order_rolls_no_die_until_the_turn_is_ended():
    table, team = street()
    table.do(Take(ids(*team), 1, 95))
    assert (table.events, table.run.can_undo, {each.member.ap for each in team}) == ([], True, {2})


def test_they_scout_fight_unlock_and_capture():
    table, team = street()
    table.dead(1, *["walker"] * 7, scouted=False)
    table.game.buildings[1].locked = True
    table.do(Take(ids(*team), 1, 95))
    until_it_ends(table)
    assert table.one(OrderDone) == OrderDone(ids(*team), 1, taken=True)
    assert table.events[0].purpose == "scouting"
    assert table.all(Fought)
    assert "locks" in {event.purpose for event in table.all(Checked)}
    assert (table.view.held, {each.task for each in team}) == ((0, 1), {None})


def test_with_no_technician_they_stop_once_it_is_cleared():
    table, team = street(technician=0)
    table.dead(1, *["walker"] * 4)
    assert not table.plan(Take(ids(*team), 1, 95)).take.captures
    table.do(Take(ids(*team), 1, 95))
    until_it_ends(table)
    assert (table.one(OrderDone).taken, table.enemies(1)) == (False, [])
    assert table.why(Take(ids(*team), 1, 95)) is RefusalReason.NEEDS_ABILITY


def test_the_preview_is_of_the_fights_that_are_fought():
    table, team = street(ap=9)
    table.dead(1, *["walker"] * 9)
    plan = table.plan(order := Take(ids(*team), 1, 95))
    table.do(order)
    until_it_ends(table)
    assert [fought.chance for fought in table.all(Fought)] == [fight.win for fight in plan.take.fights]
    assert plan.death >= max(fight.death for fight in plan.take.fights) > 0


def test_the_preview_knows_nothing_of_an_unscouted_lot():
    plans = []
    for hidden, locked in (([], False), (["brute"] * 9, True)):
        table, team = street()
        table.dead(1, *hidden, scouted=False)
        table.game.buildings[1].locked = locked
        plans.append(table.plan(Take(ids(*team), 1, 95)))
    assert plans[0] == plans[1]


def test_bad_odds_stop_them_at_the_door_and_hand_the_turn_back():
    table, team = street()
    table.dead(1, *["brute"] * 9, scouted=False)
    table.do(order := Take(ids(*team), 1, 95))
    table.end_turn()
    assert table.one(OrderStopped).reason == RefusalReason.ODDS_SHORT
    assert (table.view.turn, table.all(Moved), table.why(order)) == (0, [], RefusalReason.ODDS_SHORT)


@pytest.mark.parametrize("least", [99, 90, 70])
def test_no_fight_is_begun_under_the_odds_accepted(least):
    fought = []
    for seed in range(15):
        table, team = street(
            seed=str(seed), fair=True, fighter=1 + seed % 3, stock=STOCK | {"ammo": 3}, gear=["pistol"]
        )
        table.dead(1, *["walker"] * (3 + seed % 7), *["runner"] * (seed % 4), scouted=False)
        if table.why(order := Take(ids(*team), 1, least)) is None:
            table.do(order)
            until_it_ends(table)
            fought += [event.chance for event in table.all(Fought) if event.cause == "fight"]
    assert min(fought) * 100 >= least


def ambushed(*faces):
    table, team = street()
    table.dead(1, *["walker"] * 4)
    table.do(Take(ids(*team), 1, 90))
    table.fortune.happens = True
    table.end_turn(1, *faces)
    assert table.all(Ambushed)
    return table, team


def test_an_ambush_that_is_won_does_not_stop_them():
    table, team = ambushed(10, 10, 10, 10, 1)
    assert (table.all(OrderStopped), table.view.turn, team[0].task.kind) == ([], 1, "take")


def test_a_defeat_stops_them_even_across_a_save():
    table, team = street()
    table.dead(1, *["walker"] * 4)
    table.do(Take(ids(*team), 1, 90))
    table.end_turn(*[1] * 4, *[10] * 4, 1, 2, 2, 2)
    assert table.view.question.kind == "carry"
    assert (
        restore(type(table.game), table.game.setup, table.content, table.run.state).agenda
        == table.game.agenda
    )
    table.do(table.run.options()[0][0])
    assert table.one(OrderStopped).reason == RefusalReason.BEATEN
    assert not any(each.task for each in table.view.survivors.values())


@pytest.mark.parametrize("hidden", [0, 5])
def test_they_search_for_what_the_preview_said_was_lacking(hidden):
    table, team = street(stock={"food": 90, "tools": 1})
    table.hide(1, 50, "materials", hidden)
    order = Take(ids(*team), 1, 95)
    assert table.plan(order).take.lacks == "materials"
    table.do(order)
    until_it_ends(table)
    assert table.all(Searched)
    assert table.why(order) is (RefusalReason.HELD if hidden else RefusalReason.LACKS)


def test_a_lack_that_arises_later_stops_them_with_no_search():
    table, team = street()
    table.do(Take(ids(*team), 1, 95))
    table.stock.take("materials", 99)
    until_it_ends(table)
    assert (table.one(OrderStopped).reason, table.all(Searched)) == (RefusalReason.LACKS, [])


@pytest.mark.parametrize(
    ("who", "lot", "odds"), [((), 1, 95), ((999,), 1, 95), (None, 99, 95), (None, 1, 0), (None, 1, 101)]
)
def test_nonsense_is_refused(who, lot, odds):
    table, team = street()
    assert table.why(Take(ids(*team) if who is None else who, lot, odds)) is RefusalReason.NONSENSE


def test_they_do_not_walk_out_of_reach_of_a_bed_in_the_evening():
    table, team = street(turn=2)
    for lot in (1, 2, 3):
        table.dead(lot)
    table.do(Take(ids(*team), 3, 95))
    table.end_turn()
    assert [moved.lot for moved in table.all(Moved) if moved.how == "walk"] == [1]


def test_latecomers_join_the_team_from_wherever_they_are():
    table, team = street("[shelter] [.] . .")
    late = table.person(1, ap=2)
    table.do(Take(ids(*team), 2, 95))
    table.do(Take(ids(late), 2, 99))
    assert {each.task.least_odds for each in (*team, late)} == {99}


def test_spare_time_goes_to_scouting_ahead_and_never_to_a_search():
    table, team = street()
    table.dead(1)
    table.do(Take(ids(*team), 1, 95))
    table.end_turn()
    assert table.view.lots[2].scouted
    assert (table.all(Searched), table.stock.count("materials")) == ([], STOCK["materials"])


def test_shoring_up_sends_the_best_and_they_keep_their_order():
    table = Table("[shelter] [.] [.] . .", stock=STOCK, turn=2)
    team = [table.person(0, ap=2, **skills) for skills in ({"explorer": 3}, {"technician": 3}, {})]
    table.dead(3)
    table.attack(2, *["walker"] * 12)
    table.do(Take(ids(*team), 3, 95))
    errands = table.plan(ShoreUp(95)).errands
    assert [(it.who, it.lures) for it in errands] == [(team[0].id, True), (team[1].id, False)]
    table.do(ShoreUp(95), 10, 10)
    assert (len(table.view.attacks[0].enemies), table.game.held[2].barricade > 10) == (6, True)
    assert {each.task.kind for each in team} == {"take"}


def test_an_attack_that_the_defenders_will_push_off_needs_no_shoring():
    table, _ = street(turn=2, barricade=1)
    table.attack(0, "walker", "walker")
    assert table.why(ShoreUp(99)) is RefusalReason.WALLS_WILL_DO


@pytest.mark.parametrize("deed", ["walk", "search", "capture"])
def test_the_ambush_previewed_is_the_one_that_comes(deed):
    table = Table(stock=STOCK)
    at = 0 if deed == "walk" else 1
    worker, _ = table.person(at, technician=3, fighter=2), table.person(at)
    table.dead(1, "walker", "crawler")
    order = {"walk": Walk(ids(worker), 1), "search": Search(ids(worker)), "capture": Capture(ids(worker))}[
        deed
    ]
    lurking = worst_ambush(table.game, table.plan(order))
    table.fortune.happens = True
    table.do(order, 1, 10, *[10] * (deed == "search"), 1)
    fought = table.one(Fought)
    assert (fought.line, fought.enemies, fought.chance) == (
        lurking.fight.line,
        lurking.fight.enemies,
        lurking.fight.win,
    )


def test_a_fight_that_the_player_starts_has_no_ambush():
    table, team = street()
    table.dead(1, "walker")
    table.do(Walk(ids(*team), 1))
    assert worst_ambush(table.game, table.plan(Fight(ids(*team), Size.STORM))) is None
