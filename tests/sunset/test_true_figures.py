"""Each figure that was once untrue has its right value here."""

import pytest

from game.engine.run import PlayerApi
from game.sunset.actions.fight import Fight
from game.sunset.actions.pep_talk import PepTalk
from game.sunset.actions.post import Post
from game.sunset.actions.push import Push
from game.sunset.actions.search import Search
from game.sunset.actions.walk import Walk
from game.sunset.ai.planner.moves import next_move
from game.sunset.ai.planner.strategy import Strategy
from game.sunset.ai.shore_up import ShoreUp
from game.sunset.ai.take import Take
from game.sunset.components import Task
from game.sunset.events import Fought, OrderDone, OrderStopped
from game.sunset.preview import Job
from game.sunset.refusals import RefusalReason
from game.sunset.rules.ambush_odds import WorstAmbush
from game.sunset.rules.barricades import max_barricade
from game.sunset.rules.caution import RisksOf
from game.sunset.rules.supplies import new_gear
from game.sunset.rules.weapons import ammo_spent
from tests.sunset.scenario import Scenario, ids

EVENING = 2
TABLES = {
    "combat": {
        "melee": ["unhurt", "wounded"] * 3,
        "unaided_flight": ["unhurt", "wounded"] * 3,
        "carriers": 2,
    },
    "health": {"wound": {"sides": 1, "times": 1, "plus": 29}},
}
"""Every roll for harm is a wound of 30 or nothing, at even odds."""


def walkers(count):
    return ["walker"] * count


def death_if_lost(odds):
    return odds.death / (1 - odds.win_pushed)


def advice(scenario):
    return next_move(PlayerApi(scenario.run), scenario.game.rules, Strategy()).command


# The chance of a death


@pytest.mark.parametrize(("bystanders", "death"), [(0, 1 / 4), (1, 1 / 4), (2, 0)])
def test_a_death_in_the_flight_is_counted_unless_someone_can_carry_the_wounded(bystanders, death):
    scenario = Scenario(rules=TABLES)
    hurt = scenario.person(1, health=60)
    for _ in range(bystanders):
        scenario.person(1)
    scenario.pack(1, *walkers(4))
    assert death_if_lost(scenario.plan(Fight(ids(hurt))).fight) == pytest.approx(death)


@pytest.mark.parametrize(("harm", "death"), [(39, 0), (40, 1 / 4), (70, 1 / 2), (100, 1)])
def test_harm_from_a_trigger_is_counted_in_the_chance_of_a_death(harm, death):
    scenario = Scenario(rules=TABLES)
    after = {"fight_lost": [{"do": "health", "who": "squad", "by": -harm}]}
    scenario.define("enemies", "walker", after=after)
    mara = scenario.person(1)
    scenario.pack(1, *walkers(4))
    assert death_if_lost(scenario.plan(Fight(ids(mara))).fight) == pytest.approx(death)


def test_a_win_that_a_trigger_makes_fatal_is_counted_as_a_death():
    scenario = Scenario(rules=TABLES)
    scenario.define("enemies", "walker", after={"fight_won": [{"do": "health", "who": "squad", "by": -100}]})
    mara = scenario.person(1)
    scenario.pack(1, "walker")
    odds = scenario.plan(Fight(ids(mara))).fight
    assert odds.death == pytest.approx(odds.win_pushed)


def test_a_push_that_kills_its_user_is_counted_as_a_death_and_is_the_last_resort():
    scenario = Scenario(rules=TABLES)
    push = {"name": "Last stand", "adds": 40, "effects": [{"do": "health", "who": "user", "by": -100}]}
    scenario.define("perks", "martyr", skill="fighter", pushes={"all": push})
    mara, _ = scenario.person(1, perks=["martyr"]), scenario.person(0)
    scenario.pack(1, "walker")
    odds = scenario.plan(Fight(ids(mara))).fight
    assert odds.win_pushed == 1
    assert odds.death == pytest.approx(1 - odds.roll.chance_with(scenario.game.rules.pushes.grit))
    scenario.do(Fight(ids(mara)), 1, 2 + sum(odds.roll.us) - sum(odds.roll.them))
    assert scenario.run.offers()[0] == Push(((mara.id, "grit"),))
    assert scenario.plan(Push(((mara.id, "perks.martyr/all"),))).death == 1


# Ambushes and blind fights


@pytest.mark.parametrize(("start", "goal"), [(1, 2), (2, 1)], ids=["out of reach", "into reach"])
def test_an_ambush_is_fought_at_the_odds_shown_across_the_edge_of_the_stocks_reach(start, goal):
    scenario = Scenario("[school] . . .", stock={"ammo": 9})
    squad = [scenario.person(start, gear=["pistol"]) for _ in range(2)]
    scenario.pack(goal, *walkers(6))
    walk = Walk(ids(*squad), goal)
    shown = scenario.run.ask(WorstAmbush(scenario.plan(walk))).fight
    assert shown.ammo or shown.reserve.ammo
    scenario.dice.happens = True
    lead = sum(shown.roll.us) - sum(shown.roll.them)
    theirs, rest = divmod(3 + lead, len(shown.enemies))  # The enemy is ahead by 1.
    scenario.do(walk, 1, 1, 1, *[theirs + (at < rest) for at in range(len(shown.enemies))])
    assert scenario.view.question.fight.odds == shown


def test_a_blind_fights_bounds_hold_a_pack_that_is_far_worse_than_usual():
    scenario = Scenario()
    squad = [scenario.person(1, fighter=2) for _ in range(3)]
    scenario.pack(1, *["brute"] * 4, scouted=False)
    blind = scenario.plan(Fight(ids(*squad))).blind
    scenario.do(Fight(ids(*squad)), *[10] * 3, *[1] * 4)
    assert blind.most.win <= scenario.only_event(Fought).chance <= blind.fewest.win


def test_a_standing_walk_stops_before_a_risk_that_by_hand_would_ask_first():
    scenario = Scenario()
    mara = scenario.person(1)
    scenario.pack(2, *walkers(12))
    mara.task = Task("walk", 3, danger=100)
    assert scenario.run.ask(RisksOf(scenario.plan(Walk(ids(mara), 3))))
    scenario.end_turn()
    assert scenario.only_event(OrderStopped).reason == RefusalReason.TOO_RISKY
    assert mara.lot == 1


def test_the_danger_that_a_fight_leaves_counts_a_scream():
    scenario = Scenario()
    mara = scenario.person(1, fighter=3)
    screamer, _ = scenario.pack(1, "screamer"), scenario.pack(1, *walkers(2))
    shown = scenario.plan(Fight(ids(mara), (screamer,))).danger_after
    scenario.do(Fight(ids(mara), (screamer,)), 10, 1)
    assert scenario.noise(1)
    assert scenario.view.lots[1].danger == (shown, shown)


# Gains


def grit_of(scenario, people):
    options = scenario.plan(Fight(ids(*people))).fight.reserve.options
    return [it.adds - scenario.game.rules.pushes.grit for it in options if it.kind == "grit"]


def test_a_second_sergeant_adds_as_much_as_the_first():
    scenario = Scenario()
    squad = [scenario.person(1, perks=perks) for perks in (["sergeant"], ["sergeant"], [])]
    scenario.pack(1, "walker")
    assert grit_of(scenario, squad) == [1, 1, 2]


def test_a_school_adds_to_grit_once_however_many_fight():
    scenario = Scenario("[school] . .")
    squad = [scenario.person(1) for _ in range(4)]
    scenario.pack(1, "walker")
    assert grit_of(scenario, squad) == [1] * 4


def test_a_pep_talk_promises_no_more_will_than_there_is_room_for():
    scenario = Scenario()
    mara, _ = scenario.person(will=99), scenario.person(will=98)
    assert scenario.plan(PepTalk(mara.id)).gain == (1, 2)


def test_a_later_go_at_shoring_up_may_add_less_than_the_first():
    scenario = Scenario(stock={"materials": 20}, turn=EVENING)
    scenario.person(ap=2)
    scenario.attack(0, *walkers(40))
    most = scenario.plan(ShoreUp(95, lures=False)).errands[0].gain[1]
    scenario.game.held[0].barricade = max_barricade(scenario.game, 0) - most - 2
    assert scenario.plan(ShoreUp(95, lures=False)).errands[0].gain == (2, most)


# The night


def test_a_second_mender_may_find_the_wall_finished_and_tending_costs_medicine():
    scenario = Scenario(stock={"materials": 20, "medicine": 1}, turn=EVENING)
    people = [scenario.person(technician=1, medic=1) for _ in range(4)]
    scenario.game.held[0].barricade = max_barricade(scenario.game, 0) - 1
    scenario.attack(0, "walker")
    scenario.end_turn()
    kinds = ("mend", "mend", "tend", "tend")
    plan = scenario.plan(Post(jobs=tuple(Job(it.id, kind) for it, kind in zip(people, kinds, strict=True))))
    assert [it.gain for it in plan.defences[0].chores[:2]] == [(1, 1), (0, 1)]
    assert plan.cost["medicine"] == 1


@pytest.mark.parametrize(
    ("drawing", "armed"), [("[.] [.] . .", True), ("[.] . . .", True), ("[.] . . [.]", False)]
)
def test_the_fight_after_a_fall_has_the_ammo_that_will_be_at_hand(drawing, armed):
    scenario = Scenario(drawing, stock={"ammo": 5}, barricade=1, turn=EVENING)
    mara = scenario.person(gear=["pistol"])
    scenario.attack(0, *walkers(3), source=2)
    scenario.end_turn()
    post = Post(((mara.id, 0),))
    shown = scenario.plan(post).defences[0].overrun_fight
    assert bool(shown.ammo) == armed
    scenario.do(post, 1, 1, 1, 1, 10, 10, 10)
    assert scenario.events_of(Fought)[0].chance == shown.win


def test_the_fight_after_a_fall_leaves_out_a_pack_that_will_be_beaten_first():
    scenario = Scenario(barricade=1, turn=EVENING)
    squad = [scenario.person(fighter=3) for _ in range(3)]
    beaten = scenario.attack(0, "runner")
    scenario.attack(0, *walkers(20))
    scenario.end_turn()
    post = Post(jobs=tuple(Job(it.id, "fight", beaten) for it in squad))
    assert list(scenario.plan(post).defences[0].overrun_fight.enemies) == walkers(20)


def test_a_second_explorer_may_find_only_those_who_cannot_follow():
    scenario = Scenario(turn=EVENING)
    scenario.define("enemies", "brute", speed=0, eagerness=0)
    squad = [scenario.person(explorer=3) for _ in range(2)]
    scenario.waves(0, ["walker"], walkers(10) + ["brute"] * 10)
    scenario.end_turn()
    first, second = scenario.plan(Post(jobs=tuple(Job(it.id, "draw_off") for it in squad))).defences[0].chores
    assert first.gain[0] > second.gain[0] == 0


def test_a_horde_meets_only_the_traps_and_the_ammo_that_tonight_leaves():
    scenario = Scenario("[.] . . . .", barricade=1, turn=EVENING)
    scenario.person()
    held = scenario.game.held[0]
    held.traps, held.guns = [1], [new_gear(scenario.game, "pistol", found=False)]
    scenario.stock.add("ammo", scenario.content.weapons["pistol"].ammo)
    scenario.horde(0, ["walker"], source=4)
    assert [it.holds for it in scenario.view.attacks] == [1]
    scenario.attack(0, *walkers(2))
    assert {it.horde: it.holds for it in scenario.view.attacks} == {False: 1, True: 0}


def test_traps_on_a_hordes_route_are_counted_in_its_chance_to_hold():
    scenario = Scenario("[.] . . . .", barricade=1)
    scenario.person()
    scenario.horde(0, ["walker"], walkers(2), source=4)
    for kills, holds in ((2, 0), (3, 1)):
        scenario.game.buildings[2].traps = [kills]
        assert scenario.view.attacks[0].holds == holds


# Take


def test_a_take_fires_no_more_ammo_than_it_listed():
    scenario = Scenario(stock={"ammo": 20, "materials": 9, "tools": 2})
    team = [scenario.person(1, technician=3, fighter=2, gear=["pistol"], ap=2) for _ in range(3)]
    scenario.pack(1, *walkers(2))
    scenario.define("weapons", "pistol", power=9)
    take = Take(ids(*team), 1, 90, clean=True)
    listed = scenario.plan(take).cost.get("ammo", 0)
    scenario.do(take)
    scenario.pack(1, *walkers(5))
    scenario.end_turn()
    assert sum(ammo_spent(scenario.game, it.line) for it in scenario.events_of(Fought)) <= listed
    assert scenario.only_event(OrderStopped).reason == RefusalReason.OVER_FORECAST


def test_a_take_waits_a_turn_for_those_who_have_no_time_left():
    scenario = Scenario(stock={"materials": 9, "tools": 2})
    team = [scenario.person(1, technician=3, fighter=3, ap=ap) for ap in (2, 0, 0, 0)]
    scenario.pack(1, *walkers(3))
    scenario.do(Take(ids(*team), 1, 99))
    scenario.end_turn()
    assert not [it for it in scenario.events if isinstance(it, Fought | OrderStopped | OrderDone)]
    assert all(each.task for each in team)


def test_a_take_out_of_the_stocks_reach_counts_on_the_ammo_that_can_be_carried():
    scenario = Scenario(stock={"ammo": 30})
    team = [scenario.person(1, fighter=3, gear=["pistol"]) for _ in range(2)]
    for _ in range(3):
        scenario.pack(2, *walkers(3))
    scenario.define("weapons", "pistol", ammo=team[0].cap("ammo"), power=9)
    assert scenario.plan(Take(ids(*team), 2, 1, clean=True)).cost["ammo"] == 2 * team[0].cap("ammo")


def test_a_take_that_must_search_for_materials_still_lists_them():
    scenario = Scenario(stock={"tools": 2})
    mara = scenario.person(1, technician=3)
    scenario.add_enemies(1)
    plan = scenario.plan(Take(ids(mara), 1, 95))
    assert plan.take.lacks == "materials"
    assert plan.cost["materials"] == scenario.game.rules.capture.materials[scenario.game.kind_at(1).size]


# Advice


@pytest.mark.parametrize("task", [None, Task("take", 2, least_odds=95)])
def test_the_advice_for_someone_who_is_turning_in_a_pharmacy_is_to_search_it(task):
    scenario = Scenario("[shelter] pharmacy . .", stock={"materials": 9, "tools": 2})
    squad = [scenario.person(1, infection=80), scenario.person(1, medic=3, technician=3)]
    for _ in range(3):
        scenario.person(0, technician=3)
    for each in squad:
        each.task = task
    scenario.add_enemies(1)
    assert advice(scenario) == Search(ids(*squad))


@pytest.mark.parametrize("materials", [0, 9])
def test_shoring_up_is_advised_only_when_it_can_be_done(materials):
    scenario = Scenario(stock={"materials": materials}, turn=EVENING)
    scenario.person(ap=2, explorer=-9)
    scenario.attack(0, *walkers(6))
    before, command = scenario.game.held[0].barricade, advice(scenario)
    assert isinstance(command, ShoreUp) == bool(materials)
    scenario.do(command)
    assert (scenario.game.held[0].barricade > before) == bool(materials)
