"""Tests the game master's rules for the group: who is in it, their Health, their Will and their skills."""

import pytest

from game.engine.commands import Setup
from game.engine.run import Run
from game.engine.world import Position
from game.sunset.actions.create_leader import CreateLeader
from game.sunset.actions.fight import Fight
from game.sunset.actions.name_leader import NameLeader
from game.sunset.actions.operate import Operate
from game.sunset.actions.pep_talk import PepTalk
from game.sunset.actions.promote import Promote
from game.sunset.actions.resign import Resign
from game.sunset.actions.treat import Treat
from game.sunset.campaign import Sunset
from game.sunset.components import Cause, Waiting
from game.sunset.content.stats import SKILLS
from game.sunset.events import GameEnded, Joined, LaidToRest, NervesFailed, SurvivorLocated
from game.sunset.refusals import RefusalReason
from game.sunset.rules.enemies import enemies_on
from game.sunset.rules.experience import gain_experience
from game.sunset.rules.health import apply_harm, remove_from_group
from game.sunset.rules.will import lose_will
from tests.sunset.scenario import Scenario, ids, shipped


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
@pytest.mark.parametrize("seed", "abcd")
def test_the_first_morning(difficulty, seed):
    game = Run.start(Sunset, Setup("sunset", seed + difficulty, difficulty), shipped()).game
    people, start = list(game.survivors.values()), game.rules.start
    assert len(people) == 1 + game.rules.creation.companions == len({each.person.name for each in people})
    assert max(each.levels["technician"] for each in people) >= 3
    assert max(each.levels["medic"] for each in people) >= 2
    for each in people:
        assert sum(each.skills.points.values()) == 5 and max(each.skills.points.values()) <= 3
        assert each.levels[game.content.trades[each.person.trade].skill] == max(each.levels.values())

    from_home = game.footways.distances(game.town.layout.home)
    waiting = [from_home[at.lot] for _, at, _ in game.world.query(Position, Waiting)]
    assert len(waiting) == start.waiting and max(waiting) <= start.waiting_within
    assert sum(distance <= start.close for distance in waiting) == start.waiting_close
    common = [it.threat for it in game.content.enemies.values() if it.share]
    for lot in game.buildings.keys() - game.held.keys():
        enemies = [game.content.enemies[kind] for kind in enemies_on(game, lot)]
        low, high = game.usual_danger[lot]
        if game.buildings[lot].kind in game.content.landmark_of_building or any(it.living for it in enemies):
            continue
        # One of a rare kind stands in the place of a common one, whose threat was counted.
        assert sum(min(common) if it.rare else it.threat for it in enemies) <= high
        assert sum(max(common) if it.rare else it.threat for it in enemies) >= low


@pytest.mark.parametrize("name", ["", "  ", "x" * 13, "a\nb", "\x1b[31m", "\ud800"])
def test_a_name_must_be_short_and_printable(name):
    run = Run.start(Sunset, Setup("sunset", "names", rolled=False), shipped(), recorded=False)
    assert run.do(CreateLeader(name, "male", {"fighter": 3, "medic": 2})).reason is RefusalReason.BAD_NAME


def test_items_wounds_hunger_and_will_change_rolls_but_not_levels():
    scenario = Scenario()
    mara = scenario.person(medic=1, grants={"medic": 5})
    owen = scenario.person(medic=2, health=50, hunger=2, will=24)
    assert (mara.bonus("treating"), mara.stat("treats_serious")) == (6, 0)
    assert (owen.bonus("treating"), owen.stat("treats_serious")) == (2 - 1 - 1 - 2, 1)


def test_each_medic_level_resists_shock():
    scenario = Scenario()
    people = [scenario.person(medic=level) for level in (-1, 0, 1, 3)]
    lose_will(scenario.game, dict.fromkeys(people, 20), "scene")
    assert [each.body.will for each in people] == [60, 60, 62, 66]


def test_a_wound_and_a_bite_and_infection_grows_each_turn():
    scenario = Scenario()
    mara = scenario.person()
    scenario.roll(5, 3)
    apply_harm(scenario.game, mara, "infected", Cause.FIGHT, infectious=True)
    assert (mara.health, mara.infection) == (65, 26)
    scenario.end_turn()
    assert mara.infection == 30


def test_the_dying_bleed_until_they_are_operated_on():
    scenario = Scenario(stock={"medicine": 2})
    doctor, owen = scenario.person(medic=2), scenario.person(health=20)
    scenario.end_turn()
    assert (owen.health, owen.member.ap) == (15, 0)
    assert scenario.refusal_reason(Treat(doctor.id, owen.id)) is RefusalReason.NEEDS_OPERATION
    scenario.do(Operate(ids(doctor), owen.id), 7)
    assert (owen.health, scenario.stock.count("medicine")) == (10, 0)
    scenario.end_turn(10)
    scenario.end_turn(10)
    assert (owen.health, owen.member.ap, doctor.task) == (35, 2, None)


@pytest.mark.parametrize(("face", "left"), [(6, 0), (7, 1)])
def test_a_cure_ends_infection_and_a_good_roll_saves_medicine(face, left):
    scenario = Scenario(stock={"medicine": 2})
    doctor, owen = scenario.person(medic=3), scenario.person(infection=30)
    assert scenario.refusal_reason(Operate(ids(doctor, owen), owen.id)) is RefusalReason.OWN_SURGEON
    scenario.do(Operate(ids(doctor), owen.id), face)
    scenario.do(Operate(ids(doctor), owen.id), 10)
    assert (owen.infection, scenario.stock.count("medicine")) == (0, left)


def test_whoever_turns_keeps_name_and_gear_and_walks_the_city():
    scenario = Scenario()
    mara, owen = scenario.person(1), scenario.person(infection=99, gear=["axe"])
    scenario.add_enemies(1)
    scenario.end_turn()
    assert scenario.view.lots[1].familiar == ids(owen) and not scenario.stock.gear
    scenario.do(Fight(ids(mara)), 10, 1)
    assert (scenario.only_event(LaidToRest).who, mara.weapons["melee"].kind) == (owen.id, "axe")


def test_a_death_costs_everyone_will_and_its_witnesses_more():
    scenario = Scenario()
    mara, owen, ines = scenario.person(), scenario.person(1), scenario.person(1)
    remove_from_group(scenario.game, ines, "died", Cause.FIGHT)
    assert (mara.body.will, owen.body.will) == (70, 60)


@pytest.mark.parametrize(
    ("will", "mood", "bonus"),
    [(51, "steady", 0), (40, "shaken", 0), (39, "irritated", -1), (24, "depressed", -2), (9, "panic", -2)],
)
def test_moods(will, mood, bonus):
    mara = Scenario().person(will=will)
    assert (mara.mood, mara.bonus("explorer")) == (mood, bonus)


def test_the_irritated_quarrel_and_the_depressed_brood():
    scenario = Scenario()
    _, owen, ines = scenario.person(will=30), scenario.person(), scenario.person(1, will=20)
    scenario.dice.happens = True
    scenario.end_turn()
    assert (owen.body.will, ines.member.ap) == (77, 1)


@pytest.mark.parametrize(
    ("act", "after"),
    [("freeze", (0, 0, 0, 1)), ("flee", (2, 1, 0, 1)), ("scream", (2, 0, 15, 1)), ("waste", (2, 0, 0, 0))],
)
def test_panic(act, after):
    scenario = Scenario(stock={"fuel": 1})
    _, owen = scenario.person(), scenario.person(will=0)
    scenario.dice.picks.append(act)
    scenario.end_turn()
    assert scenario.only_event(NervesFailed).act == act
    assert (owen.member.ap, owen.lot, scenario.noise(0), scenario.stock.count("fuel")) == after


def test_a_pep_talk_is_once_a_day_for_those_on_the_lot():
    scenario = Scenario()
    mara, owen = scenario.person(will=60), scenario.person(1, will=60)
    scenario.do(PepTalk(mara.id), 10)
    assert (mara.body.will, owen.body.will, scenario.refusal_reason(PepTalk(mara.id))) == (
        75,
        60,
        RefusalReason.DONE_TODAY,
    )
    scenario.until_dawn()
    assert scenario.refusal_reason(PepTalk(mara.id)) is None


def test_each_threshold_buys_one_promotion_and_levels_stop_at_5():
    scenario = Scenario()
    mara = scenario.person(medic=4)
    gain_experience(scenario.game, mara, "medic", 9)
    assert scenario.refusal_reason(Promote(mara.id, "medic")) is RefusalReason.NOT_EARNED
    gain_experience(scenario.game, mara, "medic", 16)
    scenario.do(Promote(mara.id, "medic"))
    assert scenario.refusal_reason(Promote(mara.id, "medic")) is RefusalReason.TOP_LEVEL
    [(one, other)] = [due.perks for due in scenario.view.survivors[mara.id].promotions]
    assert scenario.refusal_reason(Promote(mara.id, "medic", "momentum")) is RefusalReason.NOT_EARNED
    scenario.do(Promote(mara.id, "medic", one))
    assert scenario.refusal_reason(Promote(mara.id, "medic", other)) is RefusalReason.NOT_EARNED


@pytest.mark.parametrize("skill", SKILLS)
def test_each_skill_has_at_least_four_perks(skill):
    assert sum(perk.skill == skill for perk in shipped().perks.values()) >= 4


def test_the_player_names_the_next_leader_from_those_who_can_lead():
    scenario = Scenario()
    mara, owen, ines, dying = (
        scenario.person(health=1),
        scenario.person(),
        scenario.person(),
        scenario.person(health=20),
    )
    scenario.end_turn()
    assert set(scenario.game.offers()) == {NameLeader(owen.id), NameLeader(ines.id)}
    assert (scenario.refusal_reason(NameLeader(mara.id)), scenario.refusal_reason(NameLeader(dying.id))) == (
        RefusalReason.NONSENSE,
        RefusalReason.DYING,
    )
    scenario.do(NameLeader(ines.id))
    assert scenario.view.leader == ines.id


def test_an_early_disaster_brings_in_the_farthest_survivor_twice_and_a_technician_first():
    scenario = Scenario("[shelter] . . . .", rules={"help": {"times": 2}})
    scenario.person()
    _, technician, far = scenario.waiting(1), scenario.waiting(2, technician=3), scenario.waiting(4)
    came = []
    for _ in range(3):
        scenario.until_dawn()
        came.append([joined.who for joined in scenario.events_of(Joined)])
    assert came == [[technician], [far], []]


def test_later_there_is_only_a_rumour_of_a_technician():
    scenario = Scenario(rules={"help": {"times": 2}}, day=14)
    scenario.person()
    scenario.waiting(3, technician=3)
    scenario.until_dawn()
    assert (scenario.events_of(Joined), scenario.only_event(SurvivorLocated)) == (
        [],
        SurvivorLocated(3, technician=True),
    )


def settlers_by_day(scenario, days):
    came = {}
    for _ in range(days):
        scenario.until_dawn()
        for joined in scenario.events_of(Joined):
            came[scenario.view.day] = joined.who
    return came


def test_spare_roofs_draw_the_farthest_survivor_and_then_strangers_until_they_are_full():
    rules = {"settlers": {"first_day": 3, "room": 100, "every": 2}}
    scenario = Scenario("[shelter] [.] [.] [.] . .", stock={"food": 99}, rules=rules)
    scenario.person(technician=3)
    near, far = scenario.waiting(4), scenario.waiting(5)
    came = settlers_by_day(scenario, 9)
    assert (list(came), came[3], came[5], len(scenario.view.survivors)) == ([3, 5, 7], far, near, 4)


def test_no_settler_gets_through_the_siege():
    rules = {"settlers": {"first_day": 1, "room": 100, "every": 1}, "night": {"siege_from": 3}}
    scenario = Scenario("[shelter] [.] [.] [.] [.] [.]", stock={"food": 99}, rules=rules)
    scenario.person()
    assert list(settlers_by_day(scenario, 4)) == [2, 3]


def test_the_game_is_lost_with_the_last_survivor_or_by_resigning():
    scenario, other = Scenario(), Scenario()
    scenario.person(health=5), other.person()
    scenario.end_turn()
    other.do(Resign())
    assert (scenario.only_event(GameEnded), other.only_event(GameEnded).why) == (
        GameEnded("lost", "all_dead"),
        "resigned",
    )
