"""A run's past may name things that a mod has since renamed. They are shown by their ids."""

from msgspec.structs import replace

from game.content.text import Catalogue
from game.engine.commands import Command, Event
from game.engine.discovery import kinds_of
from game.sunset.actions.choose import SceneEnded
from game.sunset.campaign import Sunset
from game.ui.narration.sunset import SunsetNarrator
from game.ui.screens.sunset.chronicle import RunSummary
from game.ui.screens.sunset.ending import EndingScreen
from game.ui.screens.sunset.sheet import SheetScreen
from game.ui.spans import plain
from tests.narration.samples import checked_text, group, variants
from tests.ui.sunset.popups import crowd, opened
from tools.headless.launch import at_ending, at_title

TABLES = ("buildings", "enemies", "gear", "weapons", "items", "perks", "trades", "traits", "scenes")


def without_definitions(content):
    return content.model_copy(update={name: {} for name in TABLES})


def narrator(scenario, content):
    return SunsetNarrator(Catalogue(), content, scenario.game.rules, scenario.view)


def lose_content(monkeypatch):
    """From here on, every narrator and screen is given content that has none of the run's ids."""
    real = SunsetNarrator.__init__
    monkeypatch.setattr(
        SunsetNarrator,
        "__init__",
        lambda self, tr, content, *rest: real(self, tr, without_definitions(content), *rest),
    )


def read_tooltips(player):
    return " ".join(plain(spot.tip()) for spot in player.app.frame().hotspots if spot.tip)


def test_every_event_and_command_is_worded_without_its_content():
    scenario, (who, *_) = group()
    words = narrator(scenario, without_definitions(scenario.content))
    told = [
        checked_text(line)
        for kind in kinds_of(Event, Sunset)
        for event in variants(kind, scenario, who)
        for line in words.event(event)
    ]
    told += [
        checked_text(words.label(command))
        for kind in kinds_of(Command, Sunset)
        for command in variants(kind, scenario, who)
    ]
    scene, perk = next(iter(scenario.content.scenes)), next(iter(scenario.content.perks))
    trade, choice = scenario.view.people[who].trade, next(iter(scenario.content.scenes[scene].choices))
    for shown in (
        f"“{scene}”",
        f"choose: {choice}.",
        f"perk: {perk}.",
        f", {trade},",
        "the pistol",
        "1 walker",
    ):
        assert any(shown in line for line in told), shown


def test_a_renamed_choice_or_role_shows_its_id():
    scenario, (who, *_) = group()
    words = narrator(scenario, scenario.content)
    ended = replace(variants(SceneEnded, scenario, who)[0], choice="old_{place}")
    assert [plain(line) for line in words.event(ended)] == ["You choose: old_{place}."]
    assert plain(words.scene_text("{hero} waits.", {"old_role": who}, 0)) == "hero waits."


def test_the_ending_and_the_chronicle_show_the_ids(tmp_path, monkeypatch):
    player = at_title(tmp_path)
    lose_content(monkeypatch)
    run = at_ending(player, commands=60)
    person = next(iter(run.view().people.values()))
    assert f"({person.trade})" in RunSummary(player.app.tr, run).chronicle()
    seen = ""
    while isinstance(player.app.top, EndingScreen):
        seen += player.text + read_tooltips(player)
        player.press("enter")
    assert all(trait in seen for trait in person.traits)


def test_the_sheet_shows_the_ids(tmp_path, monkeypatch):
    situation = crowd(0)
    who = situation.person(6, gear=["bat"], traits=["soldier"], perks=["momentum"]).id
    lose_content(monkeypatch)
    player = opened(tmp_path, situation, lambda session: SheetScreen(session, who))
    for name in (situation.view.people[who].trade, "soldier", "momentum", "bat"):
        assert name in player.text
    assert "The content has nothing with that id." in read_tooltips(player)
