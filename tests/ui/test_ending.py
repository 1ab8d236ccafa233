import pytest

from game.content.text import Catalogue
from game.sunset.actions.capture import Captured
from game.sunset.components import DayTally
from game.sunset.events import Checked, Fought
from game.ui.screens.common.luck import Luck, PastRoll
from game.ui.screens.common.title import TitleScreen
from game.ui.screens.sunset.chronicle import RunSummary
from game.ui.spans import plain
from tests.sunset.scenario import Scenario
from tests.ui.midgame import midgame
from tools.headless.launch import SIZES, at_ending, at_title

PAGES = 7


@pytest.fixture
def player(tmp_path):
    player = at_title(tmp_path)
    yield player
    player.app.close()


def events_of(run, kind):
    return [entry.event for entry in run.journal.log if isinstance(entry.event, kind)]


def test_luck_is_judged_against_the_spread_of_the_odds():
    def verdict(won):
        return Luck.of([PastRoll(0.5, index < won) for index in range(16)]).verdict(Catalogue()).text

    assert [verdict(won) for won in (5, 6, 10, 11)] == ["unlucky", "as expected", "as expected", "lucky"]


def test_the_dice_count_every_fight_and_check_once(player):
    run = at_ending(player, midgame(player))
    fights, checks = events_of(run, Fought), events_of(run, Checked)
    dice = RunSummary(player.app.tr, run).dice
    luck = [each for _, each in dice.luck()]
    assert sum(each.tries for each in luck) == len(fights) + len(checks) > 0
    clean = sum(it.won and not it.pushes for it in fights)
    assert sum(each.won for each in luck) == clean + sum(it.passed for it in checks)
    odds = [max(0, min(10, 11 + it.die.bonus - it.difficulty)) / 10 for it in checks]
    assert sum(each.expected for each in luck) == pytest.approx(sum(odds) + sum(it.chance for it in fights))
    assert dice.riskiest(1)[0].event.chance == min(it.chance for it in fights)


def test_the_chronicle_is_copied_written_and_found_again_in_the_history(player, tmp_path):
    run = at_ending(player, seed="../{day}", commands=60)
    player.click_text("copy the chronicle")
    text, view = player.app.clipboard.paste(), run.view()
    assert [path.read_text("utf-8") for path in tmp_path.glob("chronicles/*")] == [text]
    assert "../{day}" in text
    assert all(person.name in text for person in view.people.values())
    assert all(view.lots[it.lot].name in text for it in events_of(run, Captured))
    player.wait(60)
    player.click_text("title screen")
    player.click_text("History")
    player.press("enter")
    assert player.app.top.chronicle == text


def test_a_chronicle_that_cannot_be_written_is_still_copied(player, tmp_path):
    at_ending(player)
    (tmp_path / "chronicles").touch()
    player.press("c")
    assert "cannot be written" in player.text
    assert "The city is given up" in player.app.clipboard.paste()


def test_a_lost_replay_is_explained_and_its_seed_can_still_be_played(player):
    setup = at_ending(player, seed="again").game.setup
    player.press("esc")
    player.launcher.store.history()[0].path.unlink()
    player.click_text("History")
    player.press("enter")
    assert player.sounds[-1] == "refuse"
    player.press("a", "enter")
    assert player.launcher.playthrough.run.game.setup == setup
    assert player.launcher.playthrough.run.outcome is None


def test_enter_turns_the_pages_and_a_held_key_does_not(player):
    at_ending(player)
    player.press("enter", "esc", repeat=True)
    player.press(*["enter"] * (PAGES - 1))
    assert "finish" in player.text
    player.press("enter")
    assert isinstance(player.app.top, TitleScreen)
    assert "Continue" not in player.text


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("played", [False, True])
def test_longer_words_fit(tmp_path, size, played):
    player = at_title(tmp_path, longer_text=True)
    player.resize_cells(*size)
    at_ending(player, midgame(player) if played else None, seed="a long seed " * 9)
    for key in [*["end", "tab"] * PAGES, "j", "esc", "esc"]:
        player.press(key)
        assert player.faults == []
    player.click_text("History")
    player.press("enter")
    assert player.faults == []
    assert player.app.top.chronicle
    player.app.close()


@pytest.mark.parametrize(
    ("drawing", "began_with", "headline", "saved"),
    [
        ("[shelter] .", 1, "The army has come", "Saved: 1 of 1 person, and 1 building."),
        ("[shelter] .", 4, "Little was left to save", "Saved: 1 of 1 person, and 1 building."),
        (". .", 1, "Little was left to save", "Saved: 1 of 1 person, and not one building."),
    ],
)
def test_a_rescue_says_how_much_was_saved(drawing, began_with, headline, saved):
    scenario = Scenario(drawing, rules={"goal": {"army_day": 2}, "night": {"new_dead": 0}})
    scenario.person(0)
    scenario.game.group.days.append(DayTally(1, began_with, 0))
    scenario.until_dawn()
    summary = RunSummary(Catalogue(), scenario.run)
    assert (scenario.game.outcome, summary.headline) == ("rescued", headline)
    assert plain(summary.paragraphs()[1]) == saved
    assert "Score 123" in summary.chronicle(123)
