"""Tests that the screens say beforehand what will happen, and afterwards what did."""

from game.engine.run import PlayerApi
from game.engine.world import Position
from game.sunset.actions.answer import Answer
from game.sunset.actions.capture import Capture
from game.sunset.actions.defend import Defend
from game.sunset.actions.lure import Lure
from game.sunset.actions.post import Post
from game.sunset.ai.planner.forage import forage
from game.sunset.ai.planner.situation import Situation
from game.sunset.ai.planner.strategy import Strategy, Why
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.ai.take import Take
from game.sunset.components import Call, Task
from game.sunset.events import NightFell
from game.sunset.factions import Faction, FactionCleared
from game.sunset.preview import Job
from game.sunset.rules.factions import put_in_force
from game.sunset.rules.hold_estimate import HoldsAhead
from game.ui.screens.sunset.city.confirmations import confirmation_warnings
from game.ui.screens.sunset.city.panels.take import take_facts
from game.ui.screens.sunset.night import DawnReport, NightScreen
from game.ui.screens.sunset.night.forecast import cost_line
from game.ui.spans import plain
from tests.sunset.scenario import Scenario, ids
from tests.ui.sunset.city import in_scenario, side_panel_text, unwrapped_text
from tests.ui.sunset.popups import opened

STOCK = {"food": 30, "ammo": 20, "materials": 5, "tools": 2, "medicine": 3}


def horde_night(*waves):
    scenario = Scenario(turn=2, stock=STOCK, barricade=40)
    pair = [scenario.person(fighter=2, explorer=2, gear=["pistol"]) for _ in range(2)]
    return scenario, pair, scenario.horde(0, *waves, source=1, nights_ahead=0)


def test_a_wave_that_cannot_be_fought_but_can_be_shot_down_is_shown_to_be_held(tmp_path):
    scenario, pair, packs = horde_night(["walker"], ["walker"] * 12)
    assert "% if all defend it" in side_panel_text(in_scenario(tmp_path, scenario))
    scenario.end_turn()
    post = Post(jobs=(Job(pair[0].id, "shoot", packs[0]),))
    [odds] = scenario.plan(post).defences
    [estimate] = scenario.run.ask(HoldsAhead(odds))
    scenario.do(post, 10)
    [then] = scenario.plan(Defend(tuple(Job(each.id, "shoot", packs[1]) for each in pair))).defences
    assert odds.ahead[0].win_pushed < 0.1 and then.holds > 0.8 and abs(estimate - then.holds) < 0.02


def test_a_night_names_the_bloater_counts_all_the_tired_and_all_who_came(tmp_path):
    scenario, (mara, owen), packs = horde_night(["walker"], ["bloater"], ["walker"] * 3)
    scenario.end_turn()
    scenario.do(Post(jobs=(Job(mara.id, "shoot", packs[0]),)), 10)
    jobs = Defend((Job(owen.id, "shoot", packs[1]),))
    line = plain(cost_line(opened(tmp_path, scenario, NightScreen).session, scenario.plan(jobs)))
    assert "12 Health" in line and "Bloater" in line and "2 will start" in line
    scenario.do(Defend((*jobs.jobs, Job(mara.id, "draw_off"))), 10, 4)
    scenario.until_dawn()
    dawn = opened(tmp_path, scenario, lambda it: DawnReport(it, it.since(NightFell)))
    assert "5 attackers" in dawn.text


def take_preview(folder, scenario, take):
    player, plan = in_scenario(folder, scenario), scenario.plan(take)
    facts = take_facts(player.city.controller, plan, plan.take)
    return " ".join(plain(it.words) for it in facts), confirmation_warnings(player.session, take, plan)


def test_a_take_says_that_it_will_burst_a_bloater(tmp_path):
    scenario = Scenario(stock=STOCK)
    team = [scenario.person(fighter=4, technician=3, gear=["axe"]) for _ in range(3)]
    scenario.add_enemies(1, "bloater", "walker")
    assert "12 Health" in take_preview(tmp_path, scenario, Take(ids(*team), 1, 95))[0]


def test_a_take_that_looks_first_shows_its_risk_and_does_not_ask(tmp_path):
    scenario = Scenario(stock=STOCK, rules={"caution": {"death": 1}})
    take = Take((scenario.person(technician=3).id,), 1, 95)
    scenario.game.usual_danger[1] = (90, 100)
    shown, asked = take_preview(tmp_path, scenario, take)
    assert "They look first" in shown and "risk of a death" in shown and asked == []


def with_faction(kind, **how):
    scenario = Scenario("[shelter] . . . . .", stock=STOCK, **how)
    scenario.game.world.create(faction := Faction(kind, 99, "peace", 0, [5]))
    put_in_force(scenario.game, faction)
    return scenario


def test_a_preview_has_the_triggers_that_its_own_noise_wakes():
    scenario = with_faction("bakers", rules={"lures": {"noise": 20}})
    plan = scenario.plan(Lure(scenario.person(explorer=3).id, scenario.pack(1, *["walker"] * 6)))
    assert ([it.owner for it in plan.triggers], scenario.noise(1)) == (["factions.bakers"], 0)


def test_dawn_tells_of_an_evenings_call_of_dead_put_down_and_of_waking_among_them(tmp_path):
    scenario = with_faction("class", turn=2)
    medic, scout = scenario.person(4, medic=3, pack={"medicine": 1}), scenario.person(1)
    scenario.game.world.create(Position(4), Call("nurse", 9))
    scenario.add_enemies(1, "walker", "walker")
    scenario.add_enemies(5, "walker")
    scenario.do(Answer((medic.id,), 4))
    scenario.until_dawn()
    assert scenario.only_event(FactionCleared).count == 1
    text = unwrapped_text(opened(tmp_path, scenario, lambda it: DawnReport(it, it.since(NightFell))))
    assert "answers the call" in text and f"{scout.person.name}: back at" in text


def test_one_who_walks_to_a_call_is_not_said_to_stay_behind(tmp_path):
    scenario = Scenario(stock=STOCK)
    scenario.person().task = Task("answer", 3, 100)
    assert (
        confirmation_warnings(in_scenario(tmp_path, scenario).session, EndTurn(), scenario.plan(EndTurn()))
        == []
    )


def test_a_capture_under_way_is_refused_with_the_danger_that_the_lot_shows():
    scenario = Scenario(stock=STOCK)
    mara = scenario.person(1, technician=3)
    scenario.add_enemies(1, *["walker"] * 5)
    scenario.game.buildings[1].capture, scenario.game.town.noise[1] = 3, 12
    assert scenario.game.plan(Capture((mara.id,))).facts["danger"] == scenario.view.lots[1].danger[0]


def test_the_advice_to_regroup_says_so():
    scenario = Scenario("[shelter] [.] .", stock=STOCK)
    scenario.person(0), scenario.person(1)
    situation = Situation(PlayerApi(scenario.run), scenario.game.rules, Strategy())
    assert next(forage(situation, situation.able)).why is Why.GATHER
