import re
from functools import partial

import pytest

from game.paths import ASSETS
from game.ui.screens.common.confirm import Confirm
from game.ui.spans import plain
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.chart import Series, chart
from game.ui.widgets.field import TextField
from game.ui.widgets.hints import Hint, Hints
from game.ui.widgets.menu import Entry, LongList, Menu
from game.ui.widgets.meter import meter
from game.ui.widgets.scroll import ScrollingText
from game.ui.widgets.stack import Block, Stack
from game.ui.widgets.table import table
from game.ui.widgets.tabs import Tabs
from tests.ui.stub_screen import StubScreen, drive_stub
from tools.headless.driver import drive


@pytest.fixture
def player(tmp_path):
    return drive(tmp_path)


def show(player, widget, *arguments, size=(30, 5)):
    def draw(canvas):
        widget.draw(canvas.region(0, 10, *size), *arguments)

    player.app.push(StubScreen(player.app, draw, widget.handle))
    return widget


def menu_of(player, count):
    chosen = []
    entries = [Entry(f"item {n}", partial(chosen.append, n)) for n in range(count)]
    entries[1] = Entry("locked", partial(chosen.append, 1), reason="needs a key")
    return show(player, Menu(player.app, numbered=True), entries), chosen


def test_a_menu_by_keys_and_by_mouse(player):
    _, chosen = menu_of(player, 4)
    player.press("enter", "up", "enter", "3", "9")
    player.press("enter", repeat=True)
    player.click_text("item 0")
    assert chosen == [0, 3, 2, 0]


def test_a_dimmed_entry_says_why(player):
    _, chosen = menu_of(player, 4)
    assert player.colour_of("locked") == player.app.tones["disabled"]
    player.press("2")
    assert (chosen, player.sounds, "needs a key" in player.text) == ([], ["refuse"], True)
    player.wait(10)
    player.hover_text("locked")
    assert "needs a key" in player.text


def test_a_long_menu_scrolls_by_keys_wheel_and_bar(player):
    menu, chosen = menu_of(player, 30)
    player.press("end")
    assert "item 29" in player.text
    player.press("home")
    player.wheel(3, 10, down=2)
    player.click_text("item 10")
    player.click(29, 14)
    player.click_text("item 29")
    assert (chosen, menu.index, player.faults) == ([10, 29], 29, [])


def test_a_long_list_looks_like_a_whole_menu_and_makes_only_what_it_shows(player):
    entries = [Entry(f"item {n}", columns=["x" * (1 + 5 * (n == 70)), str(n)]) for n in range(200)]
    made = set()
    long_list = LongList(len(entries), lambda index: made.add(index) or entries[index])
    made.clear()
    texts = []
    for each in (entries, long_list):
        show(player, Menu(player.app), each)
        player.press("up", "left")
        texts.append(player.text)
    assert texts[0] == texts[1] and "item 199" in texts[1]
    assert made == {*range(5), 70, 100, *range(195, 200)}


def test_a_log_follows_its_end_until_scrolled_back(player):
    lines = [f"line {n}." for n in range(20)]
    show(player, ScrollingText(from_end=True), lines)
    lines.append("newer")
    assert "newer" in player.text
    player.press("pageup")
    lines.append("newest")
    assert ("line 12." in player.text, "newest" in player.text) == (True, False)
    player.wheel(1, 11, down=5)
    assert "newest" in player.text


def test_tabs(player):
    tabs = show(player, Tabs(), ["One", "Two", "Three"])
    player.press("shift+tab")
    assert tabs.index == 2
    player.click_text("Two")
    assert tabs.index == 1


def test_a_field_takes_cyrillic_and_mutes_hotkeys(player):
    field = show(player, TextField(player.app))
    player.type("Юля x+1")
    player.press("left", "backspace", "home", "delete")
    assert (field.text, player.app.settings.text_size) == ("ля x1", 0)
    player.click(2, 10)
    player.type("!")
    assert "ля! x1" in player.text


def test_a_field_copies_pastes_and_refuses_too_much(player):
    field = show(player, TextField(player.app, "abc", limit=8), size=(4, 1))
    player.press("ctrl+c", "ctrl+v", "ctrl+v")
    assert field.text == "abcabc"
    assert "There is room for 8 characters." in player.text
    player.app.clipboard.copy("a\nb\x07\n")
    player.press("ctrl+u", "ctrl+v")
    assert (field.text, player.faults) == ("a b", [])


@pytest.mark.parametrize(("width", "rows", "folded"), [(60, 1, False), (30, 2, False), (20, 2, True)])
def test_the_key_bar_wraps_and_then_folds(tmp_path, width, rows, folded):
    def draw(canvas):
        buttons = [button(player.app, action) for action in ("back", "next", "help", "page_down")]
        assert key_bar(canvas.region(0, 0, width, 10), buttons, most_rows=2).height == 10 - rows

    player = drive_stub(tmp_path, draw)
    assert ("page down" not in player.text, player.faults) == (folded, [])
    player.click_text("PgDn")
    assert player.app.top.actions == ["page_down"]
    assert ("page down" not in player.text) == folded, "a tooltip would cover what the click has changed"
    player.hover(0, 0)
    player.hover(*player.find("PgDn"))
    assert "page down" in player.text


def test_a_table_aligns_and_shortens_only_names(tmp_path):
    rows = [["Konstantina", "5"], ["Bo", "100"]]
    player = drive_stub(tmp_path, lambda canvas: table(canvas.region(0, 0, 10, 3), rows, ["", "HP"], "nr"))
    assert player.text.splitlines()[:3] == ["        HP", "Konst…   5", "Bo     100"]
    assert drive_stub(tmp_path, lambda canvas: table(canvas.region(0, 0, 10, 3), rows)).faults


def test_a_meter_is_empty_or_full_only_when_it_is():
    assert [plain(meter(value, 100, 4)).count("▬") for value in (-5, 0, 1, 50, 99, 100, 130)] == [
        0,
        0,
        1,
        2,
        3,
        4,
        4,
    ]


@pytest.mark.parametrize("values", [[7], [0, 3, 7], [*range(-200, 8)]])
def test_a_chart_explains_its_points(tmp_path, values):
    series = [Series("Held", values, "accent")]
    player = drive_stub(tmp_path, lambda canvas: chart(canvas.region(0, 0, 40, 10), series, "Day {}".format))
    player.hover(39, 3)
    assert ("7 Held" in player.text, player.faults) == (True, [])


def ask(player):
    answers = []
    player.app.reset(StubScreen(player.app))
    player.app.push(Confirm(player.app, "Sure?", ["It may kill."], lambda: answers.append("yes"), "storm"))
    return answers


def test_only_a_deliberate_yes_confirms(player):
    answers = ask(player)
    player.press("enter", "space", "kp_5", "kp_enter", "up", "left", "kp_7", "tab", "1")
    player.press("y", "esc", repeat=True)
    assert (answers, len(player.app.stack)) == ([], 2)
    player.press("y", "y")
    assert answers == ["yes"]


@pytest.mark.parametrize("key", ["n", "esc"])
def test_no_closes_the_question(player, key):
    answers = ask(player)
    player.press(key)
    assert (answers, len(player.app.stack)) == ([], 1)


def test_a_yes_that_also_moves_does_not_confirm(player):
    player.app.change(keys={"up": ["y"]})
    answers = ask(player)
    player.press("y")
    assert answers == []


def test_a_double_click_does_not_confirm(player):
    ask(player)
    place = player.find("storm")
    player.hover(*place)
    answers = ask(player)
    player.click(*place)
    assert answers == []
    player.click_text("storm")
    assert answers == ["yes"]


def test_the_example_in_the_docs_works(tmp_path):
    page = (ASSETS.parent / "docs" / "ui.md").read_text("utf-8")
    example = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], example)
    player = drive(tmp_path, example["FoodScreen"])
    player.press("1")
    player.click_text("Eat")
    assert "0 tins left" in player.text


def test_a_block_that_does_not_fit_scrolls_to_its_last_line(player):
    stack = Stack()
    block = Block("list", "List", [f"Line {number} is long enough to take two rows" for number in range(9)])
    player.app.push(StubScreen(player.app, lambda canvas: stack.draw(canvas.region(0, 10, 30, 5), [block])))
    assert "Line 1" in player.text
    assert "Line 2" not in player.text
    for _ in range(6):
        player.wheel(5, 12, 1)
    assert ("Line 8" in player.text, player.faults) == (True, [])


def test_a_hint_that_was_up_during_an_order_does_not_come_back(player):
    player.app.change(hints=True)
    hint = Hint.model_construct(title="A call", text="Press {answer}.")
    hints = Hints(player.app, "city", {"first": hint, "second": hint})
    hints.update(["second"])
    assert "Press [']." in plain(hints.rows({}, 80))
    hints.count_order()
    hints.update(["first", "second"])
    hints.update(["second"])
    assert hints.current is None


def test_a_hint_quotes_a_figure_of_zero(player):
    hint = Hint.model_construct(title="Capture", text="It needs {most_danger}% or less.")
    hints = Hints(player.app, "city", {"capture": hint})
    hints.current = "capture"
    assert "It needs 0% or less." in plain(hints.rows({"most_danger": 0}, 80))
