"""Tests the screens around a game of The Long Frost: creation, the ending and the help."""

import re
from typing import get_args

import pytest

from game.content.merge import merge_tables
from game.engine.commands import Setup
from game.frost.actions.create_survivor import CreateSurvivor
from game.frost.actions.reroll import DiceRerolled
from game.frost.actions.resign import Resign
from game.frost.content.rules import Rules
from game.frost.content.story import Ending
from game.frost.events import DiceSettled
from game.frost.rules import allies, ending
from game.ui.screens.common.title import TitleScreen
from game.ui.screens.frost.chronicle import RunSummary
from game.ui.screens.frost.creation import CreationScreen
from game.ui.screens.frost.ending import EndingScreen
from game.ui.screens.frost.frontend import FrostFrontend
from game.ui.screens.frost.help import SECTION, FrostManual, help_screen
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import plain
from tests.frost.scenario import shipped
from tests.ui.midgame import midgame
from tools.headless.driver import drive, library
from tools.headless.launch import SIZES, at_title, bot_playthrough

PAGES = 7
TO_SKILLS = ["down"] * 4


def at_frost_title(folder, longer_text=False):
    return at_title(folder, longer_text, {"frost": FrostFrontend()})


@pytest.fixture
def player(tmp_path):
    player = at_frost_title(tmp_path)
    yield player
    player.app.close()


def begin(player):
    player.app.change(everything_open=True)
    player.launcher.enter(player.app, player.launcher.store.start(Setup("frost", "1", rolled=False)))
    player.app.frame()
    return player.launcher.playthrough.run


def at_ending(player, how=None, played=False, seed="foyer"):
    """Ends a game and opens its ending. With `how`, every ally joins, and the first is a passenger."""
    playthrough = (
        midgame(player, "frost") if played else bot_playthrough(player, seed, 0, "normal", "careful", "frost")
    )
    game = playthrough.run.game
    if how:
        for name in game.content.allies:
            allies.join(game, name)
        for who in game.allies[1:] if how == "left" else ():
            allies.remove_from_party(game, who, "abandoned")
        ending.end_game(game, how)
        playthrough.run.run_agenda()  # The rules were called behind its back.
    elif not game.outcome:
        playthrough.do(Resign())
    player.launcher.enter(player.app, playthrough)
    player.app.reset(EndingScreen(FrostSession(player.app, player.launcher, playthrough)))
    return playthrough.run


def screen_text(player):
    return " ".join(player.text.split())


def test_one_key_rolls_a_survivor_and_says_the_goal(player):
    run = begin(player)
    assert "…" not in player.text
    player.press("r")
    assert run.view().you.name in player.text
    assert shipped().abilities[run.view().abilities[0]].name in player.text
    assert f"day {shipped().rules.weather.great_frost}" in player.text


def test_a_survivor_is_made_by_keyboard(player):
    run, (name, past) = begin(player), list(shipped().backstories.items())[1]
    player.press("down")
    player.type("Пётр r")
    player.press("enter", "right", "down", "right", "down", "left", "down", "right", "end", "enter")
    skills = past.skills | {"agility": past.skills["agility"] - 1, "attention": past.skills["attention"] + 1}
    assert run.journal.moves[0].command == CreateSurvivor("Пётр r", "male", name, skills, past.reserves)


def test_a_survivor_is_made_by_mouse_and_a_new_past_keeps_what_was_set(player):
    run, pasts = begin(player), list(shipped().backstories.values())
    _, lower_past, lower_agility, *_ = player.find_all("◄")
    player.click(*lower_agility)
    player.click(*player.find_all("►")[3])
    player.click(*lower_past)
    player.click_text("Begin")
    view = run.view()
    assert view.backstory == list(shipped().backstories)[-1]
    assert view.skills["attention"].level == pasts[0].skills["attention"] + 1
    assert view.you.most == pasts[-1].reserves


def test_points_cannot_be_overspent_or_left_over_and_the_odds_follow_them(player):
    run = begin(player)
    player.press(*TO_SKILLS, "right")
    assert "No point is left" in player.text
    player.press(*["left"] * 6, "end", "enter")
    assert re.search(r"Agility +1 die +33% +0% +0%", player.text)
    assert "left for skills" in player.text
    assert not run.journal.moves
    assert isinstance(player.app.top, CreationScreen)


@pytest.mark.parametrize("size", SIZES)
def test_longer_words_fit_in_creation(tmp_path, size):
    player = at_frost_title(tmp_path, longer_text=True)
    player.resize_cells(*size)
    begin(player)
    pasts = ["right"] * len(shipped().backstories)
    for key in [*TO_SKILLS[1:], *pasts, "down", "left", *["down"] * 5, "left", "r"]:
        player.press(key)
        assert player.faults == []
    player.app.close()


@pytest.mark.parametrize("how", get_args(Ending))
def test_each_ending_has_its_story_and_tells_every_allys_fate(player, how):
    run, content = at_ending(player, how), shipped()
    assert content.endings[how].text in screen_text(player)
    allies = [person for person in run.view().people.values() if person.ally]
    assert len(allies) == len(content.allies)
    assert all(content.households[name].name in screen_text(player) for name in run.view().households)
    player.click_text("Fates")
    assert content.allies[allies[0].ally].fates[allies[0].fate][:30] in player.text
    player.press("c")
    assert all(content.allies[it.ally].fates[it.fate] in player.app.clipboard.paste() for it in allies)


def test_the_dice_count_every_test_and_every_face_once(player):
    run = at_ending(player, played=True)
    events, dice = [each.event for each in run.journal.log], RunSummary(player.app.tr, run).dice
    settled = [each for each in events if isinstance(each, DiceSettled)]
    again = sum(len(each.dice) for each in events if isinstance(each, DiceRerolled))
    luck = [each for _, each in dice.luck()]
    assert sum(each.tries for each in luck) == len(settled) > 0
    assert sum(each.won for each in luck) + dice.saved()[0] == sum(each.passed for each in settled)
    assert sum(each.expected for each in luck) == pytest.approx(sum(it.test.pool.chance() for it in settled))
    assert sum(dice.faces().values()) == sum(len(each.faces) for each in settled) + again


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("how", "played"), [(None, False), ("relit", True)])
def test_longer_words_fit_in_the_ending(tmp_path, size, how, played):
    player = at_frost_title(tmp_path, longer_text=True)
    player.resize_cells(*size)
    at_ending(player, how, played, seed="a long seed " * 9)
    for key in [*["end", "tab"] * PAGES, "j", "esc", "esc"]:
        player.press(key)
        assert player.faults == []
    assert isinstance(player.app.top, TitleScreen)
    player.app.close()


def test_the_help_lists_the_whole_content_and_reads_its_numbers_from_the_rules(tmp_path):
    content = shipped()
    rules = Rules.model_validate(
        merge_tables(content.rules.model_dump(), {"leaving": {"load": {"fuel": 77}}})
    )
    screen = drive(tmp_path, lambda app: help_screen(app, content, rules)).app.top
    text = "\n".join(plain(line) for article in screen.articles for line in article.lines)
    assert "77 Fuel" in text
    assert "{" not in text
    for kind in (
        content.backstories,
        content.abilities,
        content.items,
        content.allies,
        content.enemies,
        content.traders,
    ):
        assert [each.name for each in kind.values() if each.name not in text] == []
    assert text.count("  difficulty ") == len(content.recipes)
    for topic in library().section(SECTION, FrostManual).topics.values():
        for words in [*topic.text, *topic.after]:
            assert not re.search(r"\d", re.sub(r"\bd6|^\d\.|\b[01]\b", "", words)), words


@pytest.mark.parametrize("size", SIZES)
def test_longer_words_fit_in_the_help(tmp_path, size):
    player = at_frost_title(tmp_path, longer_text=True)
    player.resize_cells(*size)
    player.press("?")
    for _ in range(len(player.app.top.articles) + 1):
        assert player.faults == []
        player.press("down")
