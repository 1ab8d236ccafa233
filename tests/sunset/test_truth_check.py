"""A small case of `python -m tools.truth`, and the proof that it can fail."""

from functools import partial
from math import comb

import pytest
from msgspec.structs import replace

from game.effects.director import CastScene
from game.sunset.actions.fight import Fight
from game.sunset.actions.post import Post
from game.sunset.actions.search import Search
from game.sunset.preview import Job
from game.sunset.rules.scenes import open_scene
from game.sunset.rules.supplies import new_gear
from game.sunset.rules.volleys import chance_to_fall
from tests.sunset.scenario import Scenario, ids
from tools.truth.check import GameCheck, judge_of, play_out
from tools.truth.ledger import Ledger, chance_of_at_most, exact_chance
from tools.truth.playout import Playout
from tools.truth.views import horde_claims, tonight_claims


def untrue(scenario, command, plan, repeats):
    ledger, run = Ledger(), scenario.run
    play_out(ledger, run, "case", judge_of(run, command, plan), repeats)
    return {kind for kind, _ in ledger.faults()}


def test_the_figures_of_a_bots_first_commands_are_true():
    ledger = Ledger()
    check = GameCheck(ledger, 0, repeats=1)
    for _ in range(3):
        check.check_state(chosen := check.bot.choose())
        check.run.do(chosen)
    assert {"a lot's danger", "a roll passes", "Take: Ammo"} <= ledger.compared.keys()
    assert not list(ledger.faults())


def test_the_odds_at_a_wall_hold_although_another_building_falls_first():
    scenario = Scenario("[.] . . [.] .", stock={"ammo": 2}, barricade=5, turn=2, fair=True)
    squad = [scenario.person(3, fighter=1, will=55, gear=["pistol"]) for _ in range(2)]
    scenario.person(3)
    scenario.attack(0, *["walker"] * 5)
    pack = scenario.attack(3, *["walker"] * 4)
    scenario.end_turn()
    post = Post(tuple((it.id, 3) for it in squad), tuple(Job(it.id, "fight", pack) for it in squad))
    plan = scenario.plan(post)
    falls, holds = plan.defences
    assert falls.holds == 0
    assert 0.2 < holds.holds < 0.8
    assert not untrue(scenario, post, plan, 40)
    spoiled = replace(plan, defences=(falls, replace(holds, holds=0.99)))
    assert untrue(scenario, post, spoiled, 40) == {"night: holds, several walls"}


def test_unmanned_walls_whose_guns_share_the_ammo_hold_as_shown_through_three_waves():
    scenario = Scenario("[.] . [.] . [.]", stock={"ammo": 2, "food": 9}, barricade=15, turn=2, fair=True)
    scenario.person(2)
    scenario.define("weapons", "pistol", ammo=1, power=0)
    for lot in (0, 4):
        scenario.game.held[lot].guns.append(new_gear(scenario.game, "pistol", found=False))
    scenario.waves(0, ["walker"] * 2, ["walker"], ["walker"])
    scenario.attack(4, *["walker"] * 5)
    ledger, view = Ledger(), scenario.view
    # Each wall's gun fires once at the first wave, and then there is no Ammo.
    sides = scenario.game.rules.barricades.damage
    assert [it.holds for it in view.attacks] == [1 - chance_to_fall(sides, (1,) * n, 15) for n in (4, 6)]
    play_out(ledger, scenario.run, "case", partial(tonight_claims, view), 30)
    assert ledger.compared.keys() == {"holds unmanned, one wave", "holds unmanned, three waves"}
    assert not list(ledger.faults())


def test_the_price_of_a_scenes_choice_is_not_counted_as_the_cost_of_the_order_before_it():
    scenario = Scenario(stock={"food": 5})
    cast = {"newcomer": scenario.person(0).id, "host": scenario.person(0).id}
    played = Playout(scenario.run, "dice")
    open_scene(played.game, CastScene("new_cousin", cast))
    played.run()
    played.answer()
    assert played.game.group.stock.resources["food"] == 4
    assert not played.spent()


@pytest.mark.parametrize("joined", [False, True])
def test_a_hordes_size_is_judged_unless_a_scene_adds_an_attack_to_it(joined):
    scenario = Scenario("[shelter] . . .", stock={"food": 9}, barricade=500, fair=True)
    painter = scenario.person(0)
    scenario.horde(0, ["walker"] * 2, source=2, nights_ahead=0)
    view, played = scenario.view, Playout(scenario.run, "dice")
    if joined:
        open_scene(played.game, CastScene("billboard_words", {"painter": painter.id}))
        played.run()
        played.answer()
    kinds = {claim.kind for claim in horde_claims(view, view.attacks[0], played)}
    assert "horde: route" in kinds
    assert ("horde: most size" in kinds) != joined


def test_a_spoiled_chance_of_a_death_is_found():
    scenario = Scenario(fair=True)
    mara, _ = scenario.person(1), scenario.person(0)
    scenario.pack(1, *["walker"] * 4)
    plan = scenario.plan(fight := Fight(ids(mara)))
    spoiled = replace(plan, fight=replace(plan.fight, death=plan.fight.death / 10))
    assert untrue(scenario, fight, spoiled, 60) == {"fight: a death"}


def test_a_spoiled_range_is_found():
    scenario = Scenario(fair=True)
    mara = scenario.person(1)
    plan = scenario.plan(search := Search(ids(mara)))
    least, most = plan.gain
    assert untrue(scenario, search, replace(plan, gain=(least, most - 1)), 40) == {"gain: Search"}


def test_a_small_bias_that_no_one_case_shows_is_found_over_all_of_them():
    ledger = Ledger()
    for case in range(100):
        ledger.add(str(case), [exact_chance("coin", 0.5, throw < 6) for throw in range(10)])
    assert [fault for _, fault in ledger.faults()] == ["all cases: shown 50.0%, happened 60.0% of 1,000"]


def test_batches_at_one_chance_add_up_to_one_binomial():
    exact = sum(comb(30, hits) * 0.4**hits * 0.6 ** (30 - hits) for hits in range(8))
    assert chance_of_at_most(7, [(10, 0.4), (20, 0.4)]) == pytest.approx(exact)
