"""Compares each chance that a preview shows with every way in which the dice can fall in the real rules."""

from collections import Counter

import pytest
from msgspec.structs import astuple

from game.sunset.actions.capture import Capture, Captured
from game.sunset.actions.carry import Carry
from game.sunset.actions.fight import Fight
from game.sunset.actions.post import Post
from game.sunset.actions.search import Search
from game.sunset.actions.walk import Walk
from game.sunset.events import Ambushed, Departed, Fought, NoiseMade
from game.sunset.preview import Job
from game.sunset.rules.combat import AskPush
from tests.sunset.scenario import Scenario, ids

COINS = {"health": {"wound": {"sides": 2, "times": 15}, "bite": {"sides": 2, "times": 10}}}
"""Wounds of 35 or 50 and bites of 30 or 40, so that there are few ways to count."""


class BranchingDice:
    """Follows one path of choices, and notes the other paths that it passes."""

    def __init__(self, path, counted):
        self.path, self.counted = path, Counter(counted)
        self.taken, self.passed_by, self.weight = [], [], 1.0

    def _branch(self, weights):
        depth = len(self.taken)
        if depth >= len(self.path):
            self.passed_by += [[*self.taken, other] for other in range(1, len(weights))]
        self.taken.append(self.path[depth] if depth < len(self.path) else 0)
        self.weight *= weights[self.taken[-1]]
        return self.taken[-1]

    def die(self, sides):
        self.counted[sides] -= 1
        return 1 + self._branch([1 / sides] * sides) if self.counted[sides] >= 0 else 1

    def percent(self, chance):
        return bool(self._branch([1 - chance / 100, chance / 100]))

    def pick(self, choices):
        return choices[0]


def exact_chance(situation, happened, dice):
    """Returns the chance that it happens. `dice` says how many of each size matter; any others show 1."""
    total, paths = 0, [[]]
    while paths:
        scenario, command = situation()
        branching = BranchingDice(paths.pop(), dice)
        scenario.game.streams.next_roll = lambda *key, dice=branching: dice
        scenario.run.journal = None
        scenario.do(command)
        while isinstance(scenario.game.decision, AskPush):
            scenario.do(scenario.game.offers()[0])
        total += branching.weight * bool(happened(scenario))
        paths += branching.passed_by
    return pytest.approx(total)


def preview_of(situation):
    scenario, command = situation()
    return scenario.plan(command)


def won_clean(scenario):
    return scenario.only_event(Fought).won and not scenario.only_event(Fought).pushes


def test_the_chances_to_win_clean_and_with_every_push():
    def situation():
        scenario = Scenario()
        scenario.person()
        return scenario, Fight(
            ids(scenario.person(1, fighter=2, gear=["bat"], health=30)), scenario.add_enemies(1, "runner")
        )

    odds = preview_of(situation).fight
    assert 0 < odds.win_pushed == exact_chance(situation, lambda it: it.only_event(Fought).won, {10: 2})
    assert odds.win == exact_chance(situation, won_clean, {10: 2})


@pytest.mark.parametrize("enemy", ["brute", "raider"])
def test_the_chance_that_someone_dies_or_turns_in_the_fight_or_the_flight(enemy):
    def situation():
        scenario = Scenario(rules=COINS)
        scenario.person()
        mara = scenario.person(1, fighter=-30, health=75, infection=65, traits=["high_pain_threshold"])
        return scenario, Fight(ids(mara), scenario.add_enemies(1, enemy))

    assert preview_of(situation).fight.death == exact_chance(
        situation, lambda it: it.events_of(Departed), {6: 2, 2: 4}
    )


def test_the_chance_that_whoever_is_not_carried_dies():
    def situation():
        scenario = Scenario(rules=COINS)
        people = [scenario.person(1, health=75, infection=65), scenario.person(1)]
        scenario.person(1, fighter=3), scenario.person(), scenario.add_enemies(1, "brute")
        scenario.do(Fight(ids(*people)), 1, 1, 10, 2, 1, 2, 1)
        return scenario, Carry(ids(people[1]))

    assert (
        0
        < preview_of(situation).death
        == exact_chance(situation, lambda it: it.events_of(Departed), {6: 1, 2: 2})
    )


@pytest.mark.parametrize(("jobs", "tens"), [((), 0), (("shoot",), 1), (("mend",), 1), (("fight",), 2)])
def test_the_chance_that_a_barricade_holds(jobs, tens):
    def situation():
        rules = {"barricades": {"damage": 2, "strength": 0}}
        scenario = Scenario(rules=rules, stock={"ammo": 1, "materials": 2}, barricade=5, turn=2)
        scenario.define("weapons", "pistol", noise=0, power=1)
        people = [scenario.person(gear=["pistol"], technician=1) for _ in range(2)]
        pack = scenario.attack(0, *["walker"] * ("fight" not in jobs), "brute")
        scenario.end_turn()
        aims = {"shoot": pack, "fight": pack}
        return scenario, Post(
            jobs=tuple(Job(it.id, job, aims.get(job)) for it, job in zip(people, jobs, strict=False))
        )

    [wall] = preview_of(situation).defences
    assert 0 < wall.holds == exact_chance(situation, lambda it: 0 in it.game.held, {10: tens, 2: 2})


def test_the_chance_to_finish_a_task():
    def situation():
        scenario = Scenario(stock={"materials": 2, "tools": 1})
        scenario.add_enemies(1)
        scenario.game.buildings[1].capture = 9
        return scenario, Capture(ids(scenario.person(1, technician=3), scenario.person(1, technician=-4)))

    assert (
        0
        < preview_of(situation).work.finish
        == exact_chance(situation, lambda it: it.events_of(Captured), {10: 2})
    )


@pytest.mark.parametrize("order", [lambda who: Walk(who, 3), Search], ids=["walk", "search"])
def test_the_chance_of_an_ambush(order):
    def situation():
        scenario = Scenario(turn=2)
        squad = scenario.person(1, explorer=1, fighter=50), scenario.person(1)
        (
            scenario.add_enemies(1, "walker", "crawler"),
            scenario.add_enemies(2, *["walker"] * 5),
            scenario.add_enemies(3, "brute"),
        )
        scenario.game.town.noise[1:] = 7
        return scenario, order(ids(*squad))

    low, high = astuple(preview_of(situation).ambush)
    dice = {10: 1 if order is Search else 2}
    assert 0 < low == high == exact_chance(situation, lambda it: it.events_of(Ambushed), dice)


def test_the_chance_to_be_heard():
    def situation():
        scenario = Scenario(stock={"ammo": 1})
        mara = scenario.person(1, gear=["pistol"], grants={"muffled": 25})
        scenario.add_enemies(1, "walker")
        return scenario, Fight(ids(mara), (), ids(mara))

    assert preview_of(situation).sounds[0].chance == exact_chance(
        situation, lambda it: it.events_of(NoiseMade), {}
    )


@pytest.mark.parametrize("drawing", ["[shelter] . .", "[shelter] [.] ."])
def test_the_fight_in_a_fallen_building_is_no_worse_than_was_shown(drawing):
    scenario = Scenario(drawing, stock={"ammo": 5}, barricade=1, turn=2)
    mara = scenario.person(gear=["pistol"])
    scenario.attack(0, "walker", source=2)
    scenario.end_turn()
    promised = scenario.plan(post := Post(((mara.id, 0),))).defences[0].overrun_fight
    scenario.do(post, 1, 10, 1)
    assert scenario.only_event(Fought).chance >= promised.win
