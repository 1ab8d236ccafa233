import pytest

from game.engine.commands import Event
from game.engine.journal import Journal, LogEntry
from game.ui.narration.narrator import Topic
from game.ui.screens.common.log import LogScreen
from game.ui.spans import Span
from tools.headless.driver import drive


class Noted(Event, frozen=True):
    number: int


class Counting:
    def event(self, event):
        return [[Span(f"<Запись {event.number}>")]]

    def topics(self, events):
        return (Topic.FIGHTS if event.number % 2 else Topic.PEOPLE for event in events)


@pytest.fixture
def player(tmp_path):
    journal = Journal(log=[LogEntry(number // 10, Noted(number)) for number in range(100)])
    return drive(tmp_path, lambda app: LogScreen(app, journal, Counting()))


def shown(player):
    text = player.text
    return {number for number in range(100) if f" {number}>" in text}


def test_it_opens_at_the_end_and_jumps_by_turns(player):
    assert 99 in shown(player)
    assert "Day 4 · Morning" in player.text
    player.press("home", "right")
    assert min(shown(player)) == 10
    player.click_text("earlier turn")
    assert min(shown(player)) == 0


@pytest.mark.parametrize("size", [(128, 36), (80, 24)])
def test_paging_skips_no_line(player, size):
    player.resize_cells(*size)
    seen = set()
    for _ in range(10):
        seen |= shown(player)
        assert player.faults == []
        player.press("pageup")
    assert seen == set(range(100))


def test_a_filter_and_a_search_both_apply(player):
    player.click_text("Fights")
    assert {number % 2 for number in shown(player)} == {1}
    player.click_text("search")
    player.type("запись 4")
    assert shown(player) == {41, 43, 45, 47, 49}
    player.press("enter", "tab", "tab")
    assert "Nothing in the log matches." in player.text
