"""These tests check how the screens explain the siege and the settlers."""

import pytest

from game.sunset.events import Joined
from game.ui.screens.sunset.help import help_articles
from game.ui.screens.sunset.night import DawnReport
from game.ui.spans import plain
from tests.sunset.scenario import Scenario
from tests.ui.sunset.city import in_scenario, tooltip, unwrapped_text
from tests.ui.sunset.popups import faults_at_any_size, opened

STOCK = {"food": 90, "materials": 20, "tools": 1}


def town(day, *, short=10, stock=STOCK, army_day=30, people=4, lot=0, **settings):
    """Five buildings are held, `short` of the goal. The siege begins on night 25."""
    rules = {
        "goal": {"army_day": army_day, "buildings": 5 + short},
        "night": {"horde_every": 7, "siege_from": 25, "siege_share": 60, "siege_size": 2, "siege_growth": 10},
        "settlers": {"first_day": 8, "room": 60, "every": 2},
    }
    scenario = Scenario(
        "[.] [hospital] [.] [hospital] [hospital] .", day=day, rules=rules, stock=stock, **settings
    )
    for _ in range(people):
        scenario.person(lot, fighter=3, technician=3, gear=["axe"])
    scenario.add_enemies(5)
    return scenario


def dawn(folder, scenario):
    return opened(folder, scenario, lambda session: DawnReport(session, ()))


@pytest.mark.parametrize(
    ("day", "news"),
    [
        (19, "The siege begins in 6 days."),
        (24, "The siege begins in 1 day."),
        (25, "You are under siege: 5 nights to outlast."),
        (29, "You are under siege: 1 night to outlast."),
    ],
)
def test_the_dawn_report_counts_down_to_the_siege_and_through_it(tmp_path, day, news):
    player = dawn(tmp_path, town(day))
    assert news in player.text
    assert faults_at_any_size(player) == []
    assert "up to 3 of the 5" in tooltip(player, news)


@pytest.mark.parametrize(("day", "army_day"), [(18, 30), (22, 25)])
def test_a_siege_that_is_far_off_or_will_never_come_is_not_reported(tmp_path, day, army_day):
    assert "siege" not in dawn(tmp_path, town(day, army_day=army_day)).text


def test_a_horde_that_the_army_forestalls_is_not_announced(tmp_path):
    assert "horde" in dawn(tmp_path, town(26)).text
    assert "horde" not in dawn(tmp_path, town(29)).text
    assert "Horde" not in in_scenario(tmp_path, town(29)).lines[0]


def test_the_armys_tooltip_explains_the_siege(tmp_path):
    about = tooltip(in_scenario(tmp_path, town(3)), "Army in")
    assert "from night 25 until the army comes. Each night 60% of your buildings" in about
    assert "larger by 2, and by 10%" in about


def test_the_siege_has_a_hint_once(tmp_path):
    player = in_scenario(tmp_path, town(19), hints=True, hints_seen=["city.take"])
    assert "From night 25 until the army comes, 60%" in unwrapped_text(player)
    player.act("city.dismiss")
    assert "From night 25" not in unwrapped_text(player)


@pytest.mark.parametrize(
    ("day", "people", "told"),
    [
        (3, 1, "room for 2 more. The next comes at dawn on day 8."),
        (24, 2, "room for 1 more. The next comes at dawn on day 25."),
        (12, 3, "With 7 buildings there would be room for one, from day 13."),
        (12, 9, "There is no room for more."),
        (25, 1, "No more settlers will come."),
    ],
)
def test_the_held_tooltip_tells_of_room_for_settlers(tmp_path, day, people, told):
    assert told in tooltip(in_scenario(tmp_path, town(day, people=people)), "Held")


def test_settlers_come_on_the_days_that_the_view_promises():
    scenario, promised, came = town(6, people=1, barricade=40), set(), set()
    scenario.game.group.helped = scenario.game.rules.help.times
    for _ in range(4):
        promised.add(scenario.view.next_settler)
        scenario.until_dawn()
        came |= {scenario.view.day for it in scenario.events_of(Joined) if it.how == "settled"}
    assert promised == came == {8, 10}


def test_with_no_army_neither_the_help_nor_a_radio_station_names_it(tmp_path):
    scenario = Scenario("[radio_station] .", day=26, rules={"goal": {"by_army": False}}, stock=STOCK)
    scenario.person()
    player = in_scenario(tmp_path, scenario)
    session = player.session
    articles = help_articles(player.app, session.content, session.rules)
    texts = [plain(line) for it in articles for line in it.lines] + [unwrapped_text(player)]
    assert "nobody to call" in texts[-1] and [it for it in texts if "army" in it.lower()] == []
