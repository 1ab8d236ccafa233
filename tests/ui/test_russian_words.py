"""The Russian catalogue is whole, fits its English, and can be drawn."""

import pytest

from game.content.text import PLACEHOLDER
from game.content.translation.languages import LOCALE_FOLDER
from game.paths import ASSETS
from game.ui.font import Font
from game.ui.grid import LEGIBLE_CELL
from game.ui.spans import showable
from tools.headless.driver import has_glyph, library
from tools.words import all_strings, missing, placeholder_faults

FOLDER = ASSETS / LOCALE_FOLDER / "ru"


@pytest.fixture(scope="module")
def found():
    return all_strings()


@pytest.fixture(scope="module")
def russian():
    return library().catalogue("ru").translations


def test_nothing_is_left_in_english(found):
    lacking = [f"{words.part}: {words.english}" for words in missing(FOLDER, found)]
    assert lacking == [], "See `python -m tools.words --help`."


def test_every_translation_has_the_placeholders_of_its_english():
    assert placeholder_faults(FOLDER) == []


def test_what_english_counts_has_three_plural_forms(russian):
    def short_of_a_form(text):
        return any(
            name == "count" and forms and forms.count("|") != 2 for name, forms in PLACEHOLDER.findall(text)
        )

    assert list(filter(short_of_a_form, russian.values())) == []


@pytest.mark.parametrize("bold", [False, True])
def test_the_font_has_every_character_of_both_languages(found, russian, bold):
    font, used = Font(LEGIBLE_CELL, bold), set().union(*russian.values(), *(each.english for each in found))
    assert {each for each in used - {"\n"} if showable(each) != each or not has_glyph(font, each)} == set()
