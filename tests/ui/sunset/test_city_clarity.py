"""These tests check that the city screen shows what an order did, who goes, and what tonight decides."""

import pytest

from game.content.text import Catalogue
from game.engine.commands import Refusal
from game.sunset.actions.lure import PackSplit
from game.sunset.ai.take import Take
from game.sunset.refusals import RefusalReason
from game.ui.screens.sunset.city.announcement import Announcement
from game.ui.spans import plain
from tests.sunset.scenario import Scenario, ids
from tests.ui.sunset.city import in_scenario, side_panel_text, unwrapped_text
from tests.ui.sunset.test_city_siege import STOCK, town
from tools.headless.launch import given


def two_squads(dead=12, ap=2):
    scenario = Scenario("[shelter] [.] .", stock=STOCK | {"tools": 5}, day=3)
    alone = scenario.person(0, ap=ap, technician=3)
    others = [scenario.person(1, ap=2, fighter=3, technician=3, gear=["axe"]) for _ in range(5)]
    scenario.add_enemies(2, *["walker"] * dead)
    return scenario, alone, others


def test_a_log_of_one_row_shows_the_result_and_not_the_noise(tmp_path):
    scenario, _, _ = two_squads()
    player = in_scenario(tmp_path, scenario)
    player.city.controller.select(1)
    scenario.roll(10)
    player.press("l", "enter")
    log, words = scenario.run.journal.log, player.session.words
    assert "noise" in plain(words.event(log[-1].event)[0])
    assert [plain(it) for it in player.city.log.latest(log, words, 1, len(log))] == [
        plain(it) for it in words.event(next(it.event for it in log if isinstance(it.event, PackSplit)))
    ]


def test_a_take_that_is_too_much_for_the_squad_offers_everyone_who_is_free(tmp_path):
    scenario, alone, others = two_squads()
    player = in_scenario(tmp_path, scenario)
    player.city.controller.select(0)
    player.press("t")
    assert "Team of 1" in side_panel_text(player)
    assert "All 6 who are free could do it." in side_panel_text(player)
    player.press("enter")
    assert (given(player), "Team of 6" in side_panel_text(player)) == ([], True)
    player.press("enter")
    assert given(player) == [Take(ids(alone, *others), 2, player.session.least_odds)]


def test_a_refusal_names_the_lot_of_the_ambush(tmp_path):
    words = in_scenario(tmp_path, two_squads()[0]).session.words
    line = plain(words.refusal(Refusal(RefusalReason.ODDS_SHORT, odds=87, least=95, lot=2)))
    assert f"ambush at {plain(words.place(2))}: 87%" in line


def test_keys_typed_ahead_for_a_spent_squad_reach_no_other(tmp_path):
    scenario, alone, _ = two_squads(ap=1)
    player = in_scenario(tmp_path, scenario)
    player.city.controller.select(0)
    player.press("y", "enter", "y", "enter")
    assert [it.who for it in given(player)] == [alone.id]


def evening_of(folder, day, short):
    scenario = town(day, short=short)
    scenario.end_turn()
    player = in_scenario(folder, scenario)
    player.press("space", "y")
    return player


@pytest.mark.parametrize(
    ("day", "short", "title"),
    [(9, 0, "The city is roused"), (25, 9, "The siege begins"), (29, 9, "The last night")],
)
def test_a_night_on_which_the_campaign_turns_is_announced(tmp_path, day, short, title):
    player = evening_of(tmp_path, day, short)
    assert title in player.text
    assert isinstance(player.app.top, Announcement)
    assert player.faults == []


def test_the_goal_is_announced_when_it_is_reached_and_stays_in_the_panel(tmp_path):
    player = in_scenario(tmp_path, town(9, short=1, lot=5))
    player.press("c", "enter")
    assert "The goal is reached" in unwrapped_text(player)
    player.press("enter")
    assert "You hold 6 of 6." in side_panel_text(player)


def test_a_name_that_ends_in_a_full_stop_gets_no_second_one():
    assert Catalogue()("They walk to {place}.", place="Keys & Co.") == "They walk to Keys & Co."
