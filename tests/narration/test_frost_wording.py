"""The Long Frost's words are true, and agree with each other once they are put together."""

import re
from pathlib import Path

import polib
import pytest
from msgspec.structs import replace

from game.content.text import Catalogue
from game.effects.vocabulary import Effect
from game.engine.commands import Setup
from game.engine.run import Run
from game.frost.campaign import Frost
from game.ui.narration.frost import FrostNarrator
from game.ui.narration.frost.cards import grants
from game.ui.spans import plain
from tests.frost.scenario import Scenario, shipped

FOLDER = Path(__file__).parents[2] / "assets/locale/ru"


@pytest.fixture(scope="module")
def entries():
    return [entry for path in FOLDER.glob("frost*.po") for entry in polib.pofile(str(path))]


@pytest.fixture(scope="module")
def russian(entries):
    return Catalogue("ru", {entry.msgid_with_context: entry.msgstr for entry in entries})


@pytest.mark.parametrize(("gender", "word"), [("male", "Вдохновлен"), ("female", "Вдохновлена")])
def test_a_condition_agrees_with_the_survivor(russian, gender, word):
    words = FrostNarrator.of(russian, Scenario().run)
    words.view = replace(words.view, you=replace(words.view.you, gender=gender))
    assert plain(words.effects([Effect(do="inspire", who="you")], {})) == word


def test_a_change_is_worded_in_each_languages_own_order(russian):
    run = Scenario().run
    planned = [Effect(do="resource", id="wood", by=2), Effect(do="resource", id="leads", by=-1)]
    assert plain(FrostNarrator.of(Catalogue(), run).effects(planned, {})) == "+2 Wood, -1 lead"
    assert plain(FrostNarrator.of(russian, run).effects(planned, {})) == "Дрова +2, Наводки -1"
    assert plain(grants(FrostNarrator.of(russian, run), {"haggling": 25})[0]) == "Наценка торговцев: -25%"


def test_the_russian_has_one_word_for_each_thing(entries):
    strays = {
        r"\b(die|dice)\b": r"\bкост(ь|и|ей|ями)\b",
        r"\btests?\b": "испытани",
        "(?i)snowcat": "снегоход",
    }
    for english, stray in strays.items():
        assert [
            it.msgstr for it in entries if re.search(english, it.msgid) and re.search(stray, it.msgstr)
        ] == []


def test_no_chapter_has_a_choice_that_only_repeats_not_now():
    content = shipped()
    for story in content.stories.values():
        for chapter in story.chapters:
            for name, choice in content.scenes[chapter.scene].choices.items():
                assert choice.outcome(True).effects, (chapter.scene, name)


@pytest.mark.parametrize("city", ["river_town", "lake"])
def test_no_two_sectors_are_called_the_same(city):
    for seed in ("H6XP-25S8", "1", "2", "3"):
        run = Run.start(Frost, Setup("frost", seed, rolled=False, city=city), shipped())
        words = FrostNarrator.of(Catalogue(), run)
        assert len({words.place(lot).text for lot in words.view.sectors}) == len(words.view.sectors)
