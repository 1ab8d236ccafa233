import numpy as np
import pytest

from game.content import loader
from game.content.errors.problems import InvalidContent
from game.content.validation import validate
from game.ui.art import ArtContent, Painter
from game.ui.art.required import REQUIRED


@pytest.fixture(scope="module")
def tables():
    return loader.load().tables["art"]


def with_icon(tables, drawing):
    return validate(ArtContent, {**tables, "icon": {**tables["icon"], "gem": drawing}})


@pytest.mark.parametrize(
    ("drawing", "complaint"),
    [
        ({"pixels": "kk k?"}, "Unknown name `?`"),
        ({"strokes": "bax 0 0 1 1 red"}, "did you mean `box`"),
        ({"strokes": "box 0 0 1 red"}, "`box 0 0 1 red` needs 4 numbers"),
        ({"strokes": "throng 0 0 1 1 1 1 red"}, "then its names"),
        ({"strokes": "box 0 0 0 1 red"}, "0 is not between 1 and 1000"),
        ({"strokes": "zoom 0 0 9 tree"}, "9 is not between 1 and 8"),
        ({"strokes": "box 0 0 1 1 redd"}, "did you mean `red`"),
        ({"strokes": "put 0 0 tre"}, "did you mean `tree`"),
        ({"strokes": "put 0 0 icon.gem"}, "inside itself"),
        ({"strokes": "scatter 0 0 9 9 1000 title"}, "too many strokes"),
        ({"colours": {"wall": ["mauve"]}}, "Unknown name `mauve`"),
        ({"swap": {"tree": "shrub"}}, "Unknown name `shrub`"),
        ({"size": [0, 4]}, "at least 1"),
    ],
)
def test_a_bad_drawing_is_refused_by_name(tables, drawing, complaint):
    with pytest.raises(InvalidContent) as refusal:
        with_icon(tables, drawing)
    assert str(refusal.value).startswith("icon.gem.")
    assert complaint in str(refusal.value)


@pytest.mark.parametrize(
    ("kind", "name"), [("part", "cursor"), ("weather", "sunless_snow"), ("place", "depot")]
)
def test_art_that_the_code_asks_for_cannot_be_taken_away(tables, kind, name):
    rest = {other: it for other, it in tables[kind].items() if other != name}
    with pytest.raises(InvalidContent, match=rf"{kind}\.{name}: This is required"):
        validate(ArtContent, {**tables, kind: rest})


def test_every_report_is_required_since_only_the_code_names_them(tables):
    assert set(tables["report"]) == set(REQUIRED["report"])


def test_a_drawing_is_its_pixels_and_then_its_strokes(tables):
    drawing = {
        "size": [10, 10],
        "pixels": "vv .v",
        "strokes": "box 1 1 1 1 ink",
        "colours": {"paint": ["red"]},
    }
    icon = Painter(loader.Library({"art": {**tables, "icon": {**tables["icon"], "gem": drawing}}})).icon(
        "gem", (9, 9, 9)
    )
    red, ink = (0xD9, 0x43, 0x3B), (0x14, 0x12, 0x1C)
    assert np.array_equal(icon[:2, :2], [[red, red], [(9, 9, 9), ink]])
