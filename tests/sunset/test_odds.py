"""Compares each chance that a preview shows with every way in which the dice can fall in the real rules."""

from collections import Counter

import pytest
from msgspec.structs import astuple

from game.sunset.actions.capture import Capture, Captured
from game.sunset.actions.carry import Carry
from game.sunset.actions.defend import Defend
from game.sunset.actions.fight import Fight
from game.sunset.actions.mount import Mount
from game.sunset.actions.post import Post
from game.sunset.actions.search import Search
from game.sunset.actions.walk import Walk
from game.sunset.events import Ambushed, Departed, Fought, NoiseMade
from game.sunset.preview import Size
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
        branching, fair = BranchingDice(paths.pop(), dice), scenario.game.dice
        fair.die, fair.percent, fair.pick = branching.die, branching.percent, branching.pick
        scenario.run.journal = None
        scenario.do(command)
        total += branching.weight * bool(happened(scenario))
        paths += branching.passed_by
    return pytest.approx(total)


def preview_of(situation):
    scenario, command = situation()
    return scenario.plan(command)


@pytest.mark.parametrize("who", [{"fighter": -4, "will": 5}, {"fighter": 2, "gear": ["bat"], "health": 30}])
def test_the_chance_to_win(who):
    def situation():
        scenario = Scenario()
        scenario.add_enemies(1, "runner")
        return scenario, Fight(ids(scenario.person(1, **who)), Size.STORM)

    assert (
        0
        < preview_of(situation).fight.win
        == exact_chance(situation, lambda it: it.only_event(Fought).won, {10: 2})
    )


@pytest.mark.parametrize("enemy", ["brute", "raider"])
def test_the_chance_that_someone_dies_or_turns(enemy):
    def situation():
        scenario = Scenario(rules=COINS, stock={"ammo": 1})
        scenario.define("weapons", "pistol", noise=0)
        mara = scenario.person(1, fighter=-30, health=45, traits=["high_pain_threshold"])
        owen = scenario.person(1, infection=65, gear=["pistol"])
        scenario.add_enemies(1, enemy)
        return scenario, Fight(ids(mara, owen), Size.STORM, ids(owen))

    assert preview_of(situation).fight.death == exact_chance(
        situation, lambda it: it.events_of(Departed), {6: 2, 2: 4}
    )


def test_the_chance_that_whoever_is_not_carried_dies():
    def situation():
        scenario = Scenario(rules=COINS)
        people = [scenario.person(1, health=75, infection=65), scenario.person(1)]
        scenario.person(1, fighter=3), scenario.person(), scenario.add_enemies(1, "brute")
        scenario.do(Fight(ids(*people), Size.STORM), 1, 1, 10, 2, 1, 2, 1)
        return scenario, Carry(ids(people[1]))

    assert (
        0
        < preview_of(situation).death
        == exact_chance(situation, lambda it: it.events_of(Departed), {6: 1, 2: 2})
    )


@pytest.mark.parametrize("size", [None, Size.DRAW_OUT])
def test_the_chance_that_a_barricade_holds(size):
    def situation():
        scenario = Scenario("[shelter] .\n[.] .", rules={"barricades": {"damage": 2}}, barricade=5, turn=2)
        mara = scenario.person()
        scenario.attack(0, "walker", "brute")
        scenario.end_turn()
        scenario.do(Post(((mara.id, 0),)))
        return scenario, Defend(size)

    dice = {10: 2 if size else 0, 2: 2}
    assert (
        0
        < preview_of(situation).defences[0].holds
        == exact_chance(situation, lambda it: 0 in it.game.held, dice)
    )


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
        return scenario, Fight(ids(mara), Size.STORM, ids(mara))

    assert preview_of(situation).sounds[0].chance == exact_chance(
        situation, lambda it: it.events_of(NoiseMade), {}
    )


def test_defenders_do_not_count_on_the_ammo_that_a_mounted_gun_will_fire():
    scenario = Scenario("[shelter] [.] .", stock={"ammo": 1}, gear=["pistol"], turn=2)
    mara = scenario.person(1, fighter=3, gear=["pistol"])
    scenario.do(Mount(mara.id, scenario.stock.gear[0].id))
    scenario.attack(1, *["walker"] * 4)
    scenario.end_turn()
    [promised] = scenario.plan(Post(((mara.id, 1),))).defences
    scenario.do(Post(((mara.id, 1),)))
    assert scenario.plan(scenario.game.offers()[0]).defences == (promised,)


@pytest.mark.parametrize(("drawing", "role"), [("[shelter] . .", "melee"), ("[shelter] [.] .", "firearm")])
def test_the_last_stand_counts_on_the_stock_only_if_it_will_still_be_in_reach(drawing, role):
    scenario = Scenario(drawing, stock={"ammo": 5}, barricade=1, turn=2)
    mara = scenario.person(gear=["pistol"])
    scenario.attack(0, "walker")
    scenario.end_turn()
    if scenario.view.question.kind == "posts":
        scenario.do(Post(((mara.id, 0),)))
    promised = scenario.plan(Defend()).defences[0].overrun_fight
    scenario.do(Defend(), 1, 10, 1)
    assert (promised.line, promised.line[0].role) == (scenario.only_event(Fought).line, role)
