"""These tests check what the city screen asks, advises and hints."""

import pytest

from game.content.text import placeholders
from game.sunset.actions.fight import Fight
from game.sunset.actions.walk import Walk
from game.ui.narration.number_format import percent
from game.ui.screens.common.confirm import Confirm
from game.ui.screens.sunset.city.hints import hint_situations, hint_values
from tests.sunset.scenario import Scenario, ids
from tests.ui.sunset.city import in_scenario, side_panel_text, unwrapped_text
from tools.headless.launch import given

STREET = "[shelter] . . . ."


def asks(player):
    return isinstance(player.app.top, Confirm)


def test_a_bad_fight_asks_with_its_odds_and_no_habit_answers(tmp_path):
    scenario = Scenario(STREET)
    mara = scenario.person(1)
    pack = scenario.add_enemies(1, "brute", "brute")
    odds, player = scenario.plan(Fight(ids(mara), pack)).fight, in_scenario(tmp_path, scenario)
    player.press("f", "f")
    assert f"This fight is {percent(odds.win)} clean, {percent(odds.win_pushed)} pushing" in unwrapped_text(
        player
    )
    player.press("enter", "f", "space", "right")
    assert asks(player)
    player.press("y")
    assert given(player) == [Fight(ids(mara), pack)]


@pytest.mark.parametrize(
    ("lot", "food", "turn", "warning"),
    [(1, 5, 2, None), (3, 0, 1, None), (3, 5, 2, "Sleeping outside: Mara"), (0, 0, 2, "not enough Food")],
)
def test_ending_the_day_asks_only_if_someone_is_outside_or_hungry(tmp_path, lot, food, turn, warning):
    scenario = Scenario(STREET, stock={"food": food}, turn=turn)
    scenario.person(lot)
    player = in_scenario(tmp_path, scenario)
    player.press("space")
    assert asks(player) == bool(warning)
    assert (warning or "") in unwrapped_text(player)


@pytest.mark.parametrize(("start", "key", "asked"), [(1, "right", True), (2, "left", False)])
def test_the_last_ap_of_the_day_is_judged_by_where_it_leads(tmp_path, start, key, asked):
    scenario = Scenario(STREET, stock={"food": 5}, turn=2)
    scenario.person(start, ap=1)
    player = in_scenario(tmp_path, scenario)
    player.press(key, "enter")
    assert asks(player) == asked


def test_a_standing_walk_that_would_end_outside_is_asked_about(tmp_path):
    scenario = Scenario(STREET, stock={"food": 5}, turn=1)
    scenario.do(Walk(ids(scenario.person(0, ap=1)), 4))
    player = in_scenario(tmp_path, scenario)
    player.press("space")
    assert "Sleeping outside" in unwrapped_text(player)


def test_posting_too_few_to_hold_asks_first(tmp_path):
    scenario = Scenario("[shelter] [.] .", stock={"food": 5}, turn=2, barricade=1)
    scenario.person(0)
    scenario.attack(1, *["brute"] * 9)
    player = in_scenario(tmp_path, scenario)
    player.press("space")
    assert player.session.view.question.kind == "posts"
    player.press("enter")
    assert asks(player)
    player.press("n")
    assert player.session.view.question.kind == "posts"
    assert player.lines
    assert player.app.top is not player.city


def test_with_no_technician_it_says_how_to_get_one(tmp_path):
    scenario = Scenario(STREET, stock={"food": 30})
    scenario.person(1)
    scenario.add_enemies(1)
    assert "Nobody is a Technician 3. Barricades and traps train one" in side_panel_text(
        in_scenario(tmp_path, scenario)
    )


def hinted(folder, **settings):
    scenario = Scenario(STREET, stock={"food": 30})
    scenario.person(0, ap=2)
    return in_scenario(folder, scenario, **{"hints": True} | settings)


def test_a_hint_blocks_nothing_and_comes_once(tmp_path):
    player = hinted(tmp_path)
    assert "Take the city back" in unwrapped_text(player)
    player.press("s", "s")
    assert len(given(player)) == 1
    assert "Take the city back" not in unwrapped_text(hinted(tmp_path))


def test_hints_can_be_dismissed_or_turned_off(tmp_path):
    assert "Take the city back" not in hinted(tmp_path, hints=False).text
    player = hinted(tmp_path)
    player.click_text("got it")
    assert "Take the city back" not in player.text


def test_every_situation_has_a_hint_whose_placeholders_are_known(tmp_path):
    player = hinted(tmp_path)
    hints, keys = player.session.tuning.hints, player.app.keymap.keys
    assert hints.keys() == hint_situations(player.city.controller).keys()
    known = {*hint_values(player.session), *(action.removeprefix("city.") for action in keys)}
    assert {name for hint in hints.values() for name in placeholders(hint.text)} <= known


@pytest.mark.parametrize(("dead", "hint"), [(3, "fight"), (14, "lure")])
def test_a_hint_names_the_fight_key_only_if_the_fight_is_safe(tmp_path, dead, hint):
    scenario = Scenario(STREET, stock={"food": 30})
    for _ in range(4):
        scenario.person(1, fighter=3)
    scenario.add_enemies(1, *["walker"] * dead)
    holding = hint_situations(in_scenario(tmp_path, scenario).city.controller)
    assert [name for name in ("fight", "lure") if holding[name]] == [hint]


def test_a_far_horde_is_listed_after_tonight_and_the_advice_says_when_it_comes(tmp_path):
    scenario = Scenario(STREET, stock={"materials": 9, "food": 9}, turn=2)
    scenario.person(0, fighter=5)
    scenario.horde(0, ["walker"] * 30, source=4, nights_ahead=3)
    scenario.attack(0, "walker")
    player = in_scenario(tmp_path, scenario)
    text = side_panel_text(player)
    assert "Shore up Shelter for the horde in 3 days." in text
    assert text.index("Tonight: 1 at") < text.index("Horde in 3 days: 30")
    player.press("enter")
    assert "Shelter, in 3 days: holds" in side_panel_text(player)
