"""Tests that grave news holds the screen, that warnings come true, and that the routine gives way."""

import pytest

from game.engine.journal import LogEntry
from game.sunset import events as ev
from game.sunset.actions.repair import GearRepaired
from game.sunset.actions.search import Search
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.ai.take import Take
from game.sunset.components import Task
from game.sunset.rules.bonds import LegacyGained
from game.sunset.rules.hordes import HordeCourses
from game.ui.screens.sunset.city.confirmations import confirmation_warnings
from game.ui.screens.sunset.city.grave_news import GraveNews
from game.ui.screens.sunset.city.panels.take import take_facts
from game.ui.screens.sunset.night.attack_report import horde_lines
from game.ui.screens.sunset.night.news import sort_news
from game.ui.screens.sunset.night.outlook import group_lines
from game.ui.spans import plain
from tests.sunset.scenario import Scenario, ids
from tests.ui.sunset.city import in_scenario, unwrapped_text

pytestmark = pytest.mark.usefixtures("painted_once")

STREET = "[shelter]  .  .  .  ."
SQUARE = """
    [shelter]  .  .
    .          .  .
    .          .  [grocery]
"""


def text(lines):
    return " ".join(map(plain, lines))


def warnings(player):
    return text(confirmation_warnings(player.session, EndTurn(), player.session.plan(EndTurn())))


def test_a_scratch_holds_the_screen_with_its_cause_and_its_cure(tmp_path):
    scenario = Scenario(STREET, stock={"food": 30, "medicine": 5})
    searcher, medic = scenario.person(1), scenario.person(medic=3)
    scenario.add_enemies(1)
    player = in_scenario(tmp_path, scenario)
    scenario.roll(1)
    scenario.dice.picks.append("scratch")
    player.session.give(Search(ids(searcher)))
    player.wait(5)
    shown = unwrapped_text(player)
    assert isinstance(player.app.top, GraveNews)
    assert "scratches" in shown
    assert f"by {player.session.words.person(medic.id).text}." in shown
    player.wait(1)
    player.press("space")
    assert player.app.top is player.city


def test_a_horde_that_noise_will_turn_is_foretold_and_then_reported(tmp_path):
    scenario = Scenario(SQUARE, stock={"food": 30, "materials": 5})
    team = [scenario.person(8, technician=3) for _ in range(2)]
    scenario.horde(0, ["walker"] * 3, source=2, nights_ahead=1)
    scenario.add_enemies(5)
    scenario.game.town.noise[8] = scenario.game.rules.night.horde_hears
    player = in_scenario(tmp_path, scenario)
    assert scenario.run.ask(HordeCourses())[0].route == (5,)
    assert "noise will turn the horde" in warnings(player)
    plan = player.session.plan(Take(ids(*team), 5, 80))
    facts = text(fact.words for fact in take_facts(player.city.controller, plan, plan.take))
    assert "The horde will pass through it." in facts
    assert "Infection 7% a search" in facts
    news = GraveNews(player.session, scenario.run.do(EndTurn()).events, beaten=False)
    assert "hears the noise" in text(news.horde.lines)


@pytest.mark.parametrize(("lot", "goal", "outside"), [(2, 1, False), (2, 4, True)])
def test_the_warning_of_a_night_outside_follows_a_standing_take(tmp_path, lot, goal, outside):
    scenario = Scenario(STREET, turn=2, stock={"food": 30, "materials": 5, "tools": 2})
    scenario.person(lot, ap=1, technician=3).task = Task("take", goal, least_odds=80)
    for each in range(1, 5):
        scenario.add_enemies(each)
    assert ("Sleeping outside" in warnings(in_scenario(tmp_path, scenario))) == outside
    events = scenario.run.do(EndTurn()).events
    assert any(isinstance(it, ev.WillChanged) and it.why == "outside" for it in events) == outside


def test_the_dawn_says_why_a_squad_is_out_and_folds_the_routine(tmp_path):
    scenario = Scenario(STREET)
    one = scenario.person(1)
    one.task = Task("take", 1)
    scenario.pack(1, "walker")
    session = in_scenario(tmp_path, scenario).session
    assert "where their order took them" in text(group_lines(session, []))
    news = sort_news(session, [ev.Ate(1, ()), LegacyGained(one.id, "scar", "eight_fingers", None)])
    assert (text(news.routine), news.other) == ("As usual: a meal.", [])
    assert "to shooting" in text(news.scars)
    march = [ev.AttackAnnounced(0, 34, session.view.day - 1, True), ev.HordeMarched(1, 2, 13)]
    session.run.journal.log += [LogEntry(0, event) for event in march]
    assert text(horde_lines(session)) == "A horde of 36. Traps killed 13 on its way."


def test_repairs_are_counted_and_give_way_in_the_log(tmp_path):
    scenario = Scenario(STREET)
    repair = GearRepaired(scenario.person().id, "plank", 1)
    player = in_scenario(tmp_path, scenario)
    entries = [LogEntry(0, it) for it in (ev.Gained("search", {}, ("seeds",)), repair, repair)]
    player.city.log.fresh_from = 0
    one, two = (text(player.city.log.latest(entries, player.session.words, most, 3)) for most in (1, 2))
    assert one == "Found: Seed trays. Plant the seeds: +1 Food a day."
    assert two.endswith("×2")
