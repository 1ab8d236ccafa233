import re

import pytest

from game.content.errors.faults import ContentError
from game.content.loader import Library
from game.content.merge import merge_tables
from game.sunset.content.rules import Rules
from game.sunset.content.schema import Content
from game.ui.screens.common.help_content import placeholder_names, placeholder_values
from game.ui.screens.sunset.help import SECTION, Manual, help_screen
from game.ui.spans import plain
from tools.headless.driver import drive, library
from tools.headless.launch import SIZES, at_title, bot_playthrough


@pytest.fixture
def content():
    return library().section("sunset", Content)


@pytest.fixture
def player(tmp_path, content):
    return drive(tmp_path, lambda app: help_screen(app, content, content.rules))


def whole_text(screen):
    return "\n".join(plain(line) for article in screen.articles for line in article.lines)


def test_every_placeholder_that_passes_the_check_is_filled(player, content):
    assert set(placeholder_names(Rules)) == set(dict(placeholder_values(content.rules)))
    assert "{" not in whole_text(player.app.top)


def test_no_number_of_the_rules_is_written_into_the_words():
    """Besides the dice's names, the steps' numbers and the rules' own 0 and 1."""
    for topic in library().section(SECTION, Manual).topics.values():
        for text in [*topic.text, *topic.after]:
            assert not re.search(r"\d", re.sub(r"\bd\d+|^\d\.|\b[01]\b", "", text)), text


def test_the_numbers_are_those_of_the_rules_in_play(tmp_path, content):
    rules = Rules.model_validate(merge_tables(content.rules.model_dump(), {"capture": {"most_danger": 37}}))
    assert "danger is 37% or less" in drive(tmp_path, lambda app: help_screen(app, content, rules)).text


def test_a_run_has_the_help_of_its_difficulty(tmp_path, content):
    player = at_title(tmp_path)
    player.launcher.enter(player.app, bot_playthrough(player, difficulty="hard"))
    player.launcher.help(player.app)
    assert ", ".join(map(str, content.rules_at("hard").night.hordes)) in whole_text(player.app.top)
    player.app.close()


def test_everything_in_the_content_is_listed(player, content):
    text = whole_text(player.app.top)
    for kind in (
        content.traits,
        content.perks,
        content.weapons,
        content.items,
        content.buildings,
        content.enemies,
    ):
        assert [each.name for each in kind.values() if each.name not in text] == []
    assert "1 unhurt · 2,3 wounded · 4 wounded and infected · 5,6 dead" in text


@pytest.mark.parametrize(
    ("change", "hint"),
    [
        ({"text": ["{goal_building}"]}, "{goal_buildings}"),
        ({"after": ["{__class__}"]}, "{__class__}"),
        ({"listing": "trait"}, "traits"),
    ],
)
def test_a_misspelt_name_is_refused_at_load(change, hint):
    tables = merge_tables(library().tables, {SECTION: {"topics": {"goal": change}}})
    with pytest.raises(ContentError, match=re.escape(hint)):
        Library(tables).section(SECTION, Manual)


def test_a_search_narrows_the_topics_and_scrolls_to_the_match(player, content):
    last = list(content.items.values())[-1]
    player.press("/")
    player.type(last.about[:20].upper())
    assert last.about[:20] in player.text
    assert "First steps" not in player.text
    player.type("(*")
    assert "No topic mentions that." in player.text
    player.press("down", "esc")
    assert "First steps" in player.text
    player.press("esc")
    assert not player.app.running


def test_a_topic_opens_on_a_click_and_not_as_the_pointer_passes(player):
    player.click_text("Ambush")
    player.hover_text("Scouting")
    assert "─ Ambush ─" in player.text


def test_the_page_of_keys_follows_a_rebinding(player):
    player.app.change(keys={"menus.roll": ["f9"]})
    player.press("/")
    player.type("roll a character")
    assert re.search("F9 +roll a character", player.text)


@pytest.mark.parametrize("size", SIZES)
def test_longer_words_fit(tmp_path, size):
    player = at_title(tmp_path, longer_text=True)
    player.resize_cells(*size)
    player.press("?")
    for _ in range(len(player.app.top.articles) + 1):
        assert player.faults == []
        player.press("down")


def test_the_keys_pass_over_a_heading_in_both_directions(player):
    assert "Taking a building" in player.text
    player.press(*["down"] * 4)
    assert "─ AP and squads ─" in player.text
    player.press("up")
    assert "─ The goal ─" in player.text
