"""A run of The Long Frost may name things that a mod has since renamed. They are shown by their ids."""

import pytest

from game.content.text import Catalogue
from game.engine.commands import Command, Event
from game.engine.discovery import kinds_of
from game.frost.campaign import Frost
from game.frost.content.schema import Content
from game.frost.events import ChapterEnded, SceneEnded
from game.frost.rules.reserves import lose_ally
from game.ui.narration.frost import FrostNarrator
from game.ui.screens.frost.chronicle import RunSummary
from game.ui.screens.frost.ending import EndingScreen
from game.ui.screens.frost.scene import SceneOutcome
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import plain
from tests.frost.scenario import Scenario, shipped
from tests.narration.samples import checked_text
from tests.narration.test_frost import an_id, variants
from tests.ui.frost.city import in_scenario
from tests.ui.frost.test_frost_creation_ending_help import PAGES, at_ending, at_frost_title

TABLES_OF_THE_PAST = ("abilities", "allies", "backstories", "enemies", "items", "recipes", "scenes")


def without(content, *tables):
    fields = {name: {} if name in tables else getattr(content, name) for name in Content.model_fields}
    return Content.model_construct(**fields)


def test_every_event_and_command_is_worded_without_its_content():
    scenario = Scenario()
    friend, game = scenario.ally("old_friend"), scenario.game
    content = without(scenario.content, *TABLES_OF_THE_PAST, "traders", "stories", "statuses", "buildings")
    words = FrostNarrator(Catalogue(), content, game.rules, scenario.view)
    events = [event for kind in kinds_of(Event, Frost) for event in variants(kind, game.you, friend)]
    commands = [command for kind in kinds_of(Command, Frost) for command in variants(kind, game.you, friend)]
    lines = [*(line for event in events for line in words.event(event)), *map(words.label, commands)]
    text = "\n".join(map(checked_text, lines))
    for shown in (
        f"“{an_id('scene')}”",
        f"“{an_id('story')}” is over",
        f"ability: {an_id('ability')}.",
        f"The {an_id('enemy')} hits you",
        f"{an_id('trader')} holds out",
        f"{an_id('recipe')}: not done yet",
        f"load: {an_id('item')}.",
        f"{an_id('ally')} does not trust you",
        "old_friend comes with you",
        "inspired ends",
    ):
        assert shown in text
    assert "house" in plain(words.place(0).tip())


def test_a_renamed_choice_and_a_chapter_that_was_cut_show_their_ids():
    words, story = FrostNarrator.of(Catalogue(), Scenario().run), an_id("story")
    ended = SceneEnded(an_id("scene"), {}, 0, "old_{place}", passed=True)
    assert [plain(line) for line in words.event(ended)] == ["You choose: old_{place}."]
    assert [plain(line) for line in words.event(ChapterEnded(story, 99, last=False))] == [f"Next: {story}"]


def test_the_outcome_of_a_scene_that_is_gone_shows_its_ids(tmp_path):
    player = in_scenario(tmp_path, Scenario())
    player.app.push(
        SceneOutcome(player.session, SceneEnded("old_scene", {}, 0, "old_choice", passed=True), [])
    )
    assert "old_scene" in player.text.lower() and "old_choice" in player.text


def test_the_ending_and_the_chronicle_show_the_ids(tmp_path, monkeypatch):
    player = at_frost_title(tmp_path)
    run = at_ending(player, "relit", played=True)
    view, real = run.view(), FrostNarrator.__init__
    content = without(run.game.content, *TABLES_OF_THE_PAST)
    monkeypatch.setattr(FrostNarrator, "__init__", lambda self, tr, _, *rest: real(self, tr, content, *rest))
    text = RunSummary(player.app.tr, run).chronicle()
    assert f"({view.backstory})" in text and all(f"{ally}. With you" in text for ally in shipped().allies)
    player.app.reset(EndingScreen(FrostSession(player.app, player.launcher, run)))
    seen = ""
    for _ in range(PAGES):
        seen += player.text
        player.press("tab")
    assert view.backstory in seen and an_id("ally") in seen


def test_a_save_needs_an_allys_content_only_while_they_are_in_the_party():
    scenario = Scenario()
    friend = scenario.ally("old_friend")
    del scenario.content.allies["old_friend"]
    with pytest.raises(ValueError, match="old_friend"):
        scenario.reloaded()
    lose_ally(scenario.game, friend, "parted")
    assert scenario.reloaded().view().people[friend].fate == "parted"
