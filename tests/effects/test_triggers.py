"""After Sunset's triggers, `when` and actions, on situations that are set out by hand."""

import pytest

from game.effects.triggers import MAX_CHAINED
from game.sunset.actions.act import Act
from game.sunset.actions.capture import Capture
from game.sunset.actions.fight import Fight
from game.sunset.actions.lure import Lure
from game.sunset.actions.search import Search
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.ai.take import Take
from game.sunset.events import EnemiesChanged, NoiseMade, Triggered
from game.sunset.refusals import RefusalReason
from game.sunset.rules.triggers import BUILDING, ENEMY, EVENTS, GROUP, PERSON
from game.ui.narration.sunset.triggers import EVENTS as WORDED_EVENTS
from tests.sunset.scenario import Scenario, ids

FUEL = [{"do": "resource", "id": "fuel"}]


def fuel(scenario):
    return scenario.stock.count("fuel")


def perk(scenario, **fields):
    scenario.define("perks", "knack", skill="fighter", **fields)
    return ["knack"]


def win(scenario, mara, enemies=("walker", "walker")):
    scenario.add_enemies(1, *enemies)
    scenario.do(Fight(ids(mara)), 10, *[1] * len(enemies))


def lose(scenario, mara, harm=1):
    scenario.add_enemies(1, "walker", "walker", "walker")
    scenario.do(Fight(ids(mara)), 1, 10, 10, 10, harm)


def die(scenario, mara):
    lose(scenario, mara, scenario.game.rules.combat.melee.index("dead") + 1)


def search(scenario, mara):
    scenario.add_enemies(1, "walker")
    scenario.do(Search(ids(mara)), 5)


def capture(scenario, mara):
    scenario.add_enemies(1)
    while 1 not in scenario.game.held:
        scenario.do(Capture(ids(mara)), 10)


def make_noise(scenario, mara):
    scenario.define(
        "perks", "knack", actions={"yell": {"name": "Yell", "effects": [{"do": "noise", "by": 5}]}}
    )
    scenario.add_enemies(1, "walker")
    scenario.do(Act(mara.id, "perks.knack", "yell"))


def sleep(scenario, mara):
    capture(scenario, mara)
    scenario.add_enemies(2, "walker", "walker")
    scenario.until_dawn()


def be_overrun(scenario, mara):
    capture(scenario, mara)
    scenario.game.clock.turn = 2
    scenario.game.held[1].barricade = 1
    scenario.attack(1, *["brute"] * 6)
    scenario.end_turn()
    while scenario.view.question and scenario.view.question.kind == "posts":
        scenario.do(type(scenario.run.options()[0][0])(((mara.id, 1),)))
    scenario.do(type(scenario.run.options()[0][0])())


def lure(scenario, mara):
    scenario.do(Lure(mara.id, scenario.pack(1, "walker", "walker")), 10)


def trap_an_attack(scenario, mara):
    capture(scenario, mara)
    scenario.game.clock.turn = 2
    scenario.game.held[1].traps = [2]
    scenario.attack(1, "walker")
    scenario.until_dawn()


def lose_an_ally(scenario, _mara):
    die(scenario, scenario.person(1))


CASES = [
    ("fight_won", win, {PERSON: 1, BUILDING: 1, ENEMY: 1, GROUP: 1}),
    ("fight_lost", lose, {PERSON: 1, BUILDING: 1, ENEMY: 1, GROUP: 1}),
    ("assault_won", win, {PERSON: 1}),
    ("kill", win, {PERSON: 2, BUILDING: 2, GROUP: 2}),
    ("death", die, {PERSON: 1, BUILDING: 1, GROUP: 1}),
    ("death", win, {ENEMY: 2}),
    ("ally_death", lose_an_ally, {PERSON: 1}),
    ("capture", capture, {PERSON: 1, BUILDING: 1, GROUP: 1}),
    ("fall", be_overrun, {PERSON: 1, BUILDING: 1, GROUP: 1}),
    ("search", search, {PERSON: 1, BUILDING: 1, ENEMY: 1, GROUP: 1}),
    ("noise", make_noise, {PERSON: 1, BUILDING: 1, ENEMY: 1, GROUP: 1}),
    ("lure", lure, {PERSON: 1, GROUP: 1}),
    ("trap", trap_an_attack, {BUILDING: 1, GROUP: 1}),
    ("repelled", trap_an_attack, {PERSON: 1, BUILDING: 1, GROUP: 1}),
    ("dusk", sleep, {PERSON: 1, BUILDING: 1, ENEMY: 1, GROUP: 1}),
    ("dawn", sleep, {PERSON: 1, BUILDING: 1, ENEMY: 1, GROUP: 1}),
]
OWNERS = {
    PERSON: ("perks", "knack"),
    BUILDING: ("buildings", "house"),
    ENEMY: ("enemies", "walker"),
    GROUP: ("omens", "luck"),
}


@pytest.mark.parametrize(
    ("event", "play", "kind", "times"),
    [(event, play, kind, times) for event, play, kinds in CASES for kind, times in kinds.items()],
)
def test_an_event_fires_for_each_kind_of_owner(event, play, kind, times):
    scenario = Scenario(stock={"food": 20, "materials": 9, "tools": 1})
    scenario.person(0)
    mara = scenario.person(1, perks=perk(scenario), technician=3)
    scenario.define(*OWNERS[kind], after={event: FUEL})
    if kind == GROUP:
        scenario.game.acquire("omens.luck")
    play(scenario, mara)
    assert fuel(scenario) == times


def test_every_event_is_tried_and_worded():
    tried = {(event, kind) for event, _, kinds in CASES for kind in kinds}
    assert tried == {(event, kind) for event, kinds in EVENTS.items() for kind in kinds}
    assert WORDED_EVENTS.keys() == EVENTS.keys()


def test_when_switches_grants_and_triggers_off():
    scenario = Scenario()
    knack = perk(scenario, when=[{"of": "health", "max": 80}], grants={"melee": 2}, after={"kill": FUEL})
    mara = scenario.person(1, perks=knack)
    win(scenario, mara)
    assert (mara.stat("melee"), fuel(scenario)) == (0, 0)
    mara.health = 80
    win(scenario, mara)
    assert (mara.stat("melee"), fuel(scenario)) == (2, 2)


def test_a_buildings_when_switches_off_its_grants_and_its_yields():
    scenario = Scenario(stock={"food": 9})
    when = [{"of": "day", "min": 3}, {"of": "food_days"}]
    scenario.define("buildings", "shelter", when=when, grants={"melee": 1}, yields={"fuel": 1})
    mara, seen = scenario.person(), []
    for _ in range(2):
        scenario.until_dawn()
        seen.append((mara.stat("melee"), fuel(scenario)))
    assert seen == [(0, 0), (1, 1)]


@pytest.mark.parametrize(("once_per", "expected"), [(None, 8), ("turn", 3), ("day", 2), ("run", 1)])
def test_once_per_limits_a_trigger(once_per, expected):
    scenario = Scenario(stock={"food": 9}, turn=1)
    mara = scenario.person(1, perks=perk(scenario, once_per=once_per, after={"kill": FUEL}))
    win(scenario, mara)
    for _ in range(2):
        win(scenario, mara)
        scenario.end_turn()
    win(scenario, mara)
    assert fuel(scenario) == expected


def test_in_a_fight_only_the_weapon_in_use_fires_even_if_it_breaks():
    scenario = Scenario()
    scenario.define("weapons", "axe", durability=1, after={"fight_won": FUEL})
    scenario.define("weapons", "bat", after={"fight_won": FUEL * 5})
    win(scenario, scenario.person(1, gear=["axe", "bat"]))
    assert fuel(scenario) == 1


def test_an_item_in_the_stock_fires_once_for_all():
    scenario = Scenario(stock={"food": 9}, gear=["generator"])
    scenario.define("items", "generator", after={"dawn": FUEL})
    scenario.person(), scenario.person()
    scenario.until_dawn()
    assert fuel(scenario) == 1


def test_the_squad_of_a_lost_fight_is_those_who_fought_it():
    scenario = Scenario()
    scenario.define(
        "enemies", "walker", after={"fight_lost": [{"do": "mark", "who": "squad", "id": "beaten"}]}
    )
    mara, owen = scenario.person(1), scenario.person(1)
    lose(scenario, mara, scenario.game.rules.combat.melee.index("unhurt") + 1)
    assert (mara.lot, mara.person.marks, owen.person.marks) == (0, ["beaten"], [])


def test_what_an_enemy_does_out_of_sight_is_not_told():
    scenario = Scenario(stock={"food": 9})
    grows = [{"do": "become", "id": "brute"}, {"do": "spawn", "id": "crawler"}]
    scenario.define("enemies", "walker", after={"dusk": grows})
    scenario.person(), scenario.add_enemies(3, "walker", "walker", scouted=False)
    scenario.until_dawn()
    assert sorted(scenario.enemies(3)) == ["brute", "crawler", "walker"]
    assert scenario.view.lots[3].enemies is None
    assert not scenario.events_of(Triggered) + scenario.events_of(EnemiesChanged)


def test_a_loop_of_triggers_stops_at_the_limit():
    scenario = Scenario()
    scenario.define("buildings", "house", after={"noise": [{"do": "noise"}, {"do": "noise"}]})
    make_noise(scenario, scenario.person(1, perks=perk(scenario)))
    assert len(scenario.events_of(Triggered)) == 1 + MAX_CHAINED
    assert len(scenario.events_of(NoiseMade)) == 1 + 2 * (1 + MAX_CHAINED)


def test_a_fights_preview_lists_its_triggers_and_counts_them_in_the_danger():
    scenario = Scenario()
    rises = [{"do": "noise", "by": 4}, {"do": "spawn", "id": "crawler"}]
    scenario.define("enemies", "walker", after={"death": rises})
    mara = scenario.person(1, perks=perk(scenario, after={"fight_lost": FUEL}))
    scenario.add_enemies(1, "walker", "walker")
    plan = scenario.plan(Fight(ids(mara)))
    assert [(it.owner, it.event, it.times, it.certain) for it in plan.triggers] == [
        ("perks.knack", "fight_lost", 1, True),
        ("enemies.walker", "death", 2, True),
    ]
    scenario.do(Fight(ids(mara)), 10, 1, 1)
    assert plan.danger_after == scenario.view.lots[1].danger[0] == 18


@pytest.mark.parametrize(
    "after",
    [
        {"death": [{"do": "cull"}]},
        {"death": [{"do": "spawn", "id": "crawler", "where": "worst"}]},
        {"death": [{"do": "noise"}], "noise": [{"do": "spawn", "id": "crawler"}]},
    ],
)
def test_the_danger_left_is_not_shown_if_triggers_make_it_more_than_a_sum(after):
    scenario = Scenario()
    scenario.define("enemies", "walker", after=after)
    plan = scenario.plan(Fight(ids(scenario.person(1)), scenario.add_enemies(1, "walker")))
    assert (plan.danger_after, plan.danger_if_heard) == (None, None)


@pytest.mark.parametrize("scouted", [True, False])
def test_a_take_lists_the_triggers_of_the_building_and_of_the_enemies_who_are_counted(scouted):
    scenario = Scenario(stock={"materials": 2, "tools": 1})
    scenario.define("enemies", "walker", after={"death": FUEL})
    scenario.define("buildings", "house", after={"capture": FUEL})
    mara = scenario.person(fighter=50, technician=50, perks=perk(scenario, after={"fight_lost": FUEL}))
    scenario.add_enemies(1, *["walker"] * 4, scouted=scouted)
    take = Take(ids(mara), 1, 95)
    listed = [(it.owner, it.times) for it in scenario.plan(take).triggers]
    assert listed == [("enemies.walker", 4)] * scouted + [("buildings.house", 1)]
    scenario.do(take), scenario.end_turn()
    assert [it.owner for it in scenario.events_of(Triggered)] == ["enemies.walker"] * 4 + ["buildings.house"]


def test_a_preview_does_not_give_away_enemies_that_nobody_has_seen():
    scenario = Scenario()
    scenario.define("enemies", "walker", after={"search": FUEL, "death": FUEL})
    mara = scenario.person(1)
    scenario.add_enemies(1, "walker", scouted=False)
    assert not scenario.plan(Search(ids(mara))).triggers + scenario.plan(Fight(ids(mara))).triggers


def test_ending_the_day_previews_dusk_and_dawn():
    scenario = Scenario(turn=2)
    scenario.define("buildings", "shelter", after={"dusk": FUEL, "dawn": FUEL})
    scenario.person()
    previewed = [(it.event, it.certain) for it in scenario.plan(EndTurn()).triggers]
    assert previewed == [("dusk", True), ("dawn", False)]


def test_momentum_comes_once_however_many_things_grant_it():
    scenario = Scenario()
    mara = scenario.person(1, perks=["momentum"], grants={"momentum": 1})
    win(scenario, mara)
    assert (mara.member.ap, scenario.events_of(Triggered)) == (6, [])
    win(scenario, mara)
    assert mara.member.ap == 5


@pytest.mark.parametrize(
    ("table", "name"),
    [
        ("traits", "scout"),
        ("perks", "bait"),
        ("weapons", "bat"),
        ("buildings", "house"),
        ("enemies", "walker"),
    ],
)
def test_anything_can_offer_an_action_to_whoever_has_it_or_stands_by_it(table, name):
    scenario = Scenario(stock={"food": 3})
    action = {"name": "Do", "ap": 2, "cost": {"food": 1}, "once_per": "day", "effects": FUEL}
    scenario.define(table, name, actions={"do": action})
    mara, owen = scenario.person(1, traits=["scout"], perks=["bait"], gear=["bat"]), scenario.person(0)
    scenario.add_enemies(1, "walker")
    act = Act(mara.id, f"{table}.{name}", "do")
    assert [command for command, _ in scenario.run.options() if isinstance(command, Act)] == [act]
    assert scenario.refusal_reason(Act(owen.id, act.owner, "do")) is RefusalReason.NONSENSE
    scenario.do(act)
    assert (mara.member.ap, scenario.stock.count("food"), fuel(scenario)) == (4, 2, 1)
    assert scenario.refusal_reason(act) is RefusalReason.DONE_TODAY


def test_an_action_with_a_reach_is_aimed():
    scenario = Scenario()
    throw = {"name": "Throw", "reach": 1, "effects": [{"do": "noise", "where": "target", "by": 9}]}
    mara = scenario.person(1, perks=perk(scenario, actions={"throw": throw}))
    assert scenario.refusal_reason(Act(mara.id, "perks.knack", "throw", 3)) is RefusalReason.TOO_FAR
    assert [it.noise for it in scenario.plan(Act(mara.id, "perks.knack", "throw", 2)).sounds] == [9]
    scenario.do(Act(mara.id, "perks.knack", "throw", 2))
    assert (scenario.noise(1), scenario.noise(2)) == (0, 9)
