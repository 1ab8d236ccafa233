from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.text import Catalogue, GenderedName
from game.ui.canvas import Canvas
from game.ui.definitions import UiContent
from game.ui.font import Font
from game.ui.frame import Frame
from game.ui.spans import Span, length, plain, say, shortened, wrap
from game.ui.tiles import Tiles
from tools.headless.driver import has_glyph, library


@pytest.fixture
def canvas():
    return Canvas(Frame(20, 5, library().section("ui", UiContent).palettes.tones(False)))


def rows(canvas):
    return [line.rstrip() for line in canvas.frame.lines()]


def art(columns, height, seed=0):
    return np.random.default_rng(seed).integers(0, 255, (height * 10, columns * 5, 3), np.uint8)


def test_control_characters_and_tile_codes_stay_text(canvas):
    canvas.print(0, 0, "a\x01\x06{b}\ue041\U000f0000\ud800и\u0306", "good")
    assert rows(canvas)[0] == "a??{b}???й"
    assert (canvas.frame.console.fg[0, :10] == canvas.frame.colour("good")).all()


def test_a_sentence_keeps_the_style_and_grammar_of_its_values():
    english = "{who} took {count} {count:tin|tins}"
    russian = "{count} {count:банку|банки|банок} {who:взял|взяла} {who}"
    tr = Catalogue("ru", {english: russian}, lambda count: 2)
    line = say(tr, english, who=Span(GenderedName("{count}", "female"), "info"), count=Span(5, "good"))
    assert plain(line) == "5 банок взяла {count}"
    assert [(span.text, span.tone) for span in line if span.tone] == [("5", "good"), ("{count}", "info")]


def test_wrapping_keeps_tones_and_hangs():
    lines = wrap(["one ", Span("two three", "bad"), "\nfourfivesix"], 8, indent=2)
    assert [plain(line) for line in lines] == ["one two", "  three", "  fourfi", "  vesix"]
    assert lines[1][-1].tone == "bad"


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.text("ab я\n", max_size=12), max_size=5), st.integers(1, 12), st.integers(0, 14))
def test_wrapping_fits_and_loses_no_letter(parts, width, indent):
    lines = [plain(line) for line in wrap(parts, width, indent)]
    assert max(map(len, lines)) <= width
    assert "".join("".join(lines).split()) == "".join("".join(parts).split())


def test_shortening():
    assert [plain(shortened(["ab", "cd"], width)) for width in range(5)] == ["", "…", "a…", "ab…", "abcd"]
    assert shortened(["ab", "cd"], 3)[-1].tip() == ["abcd"]


def test_alignment(canvas):
    canvas.write("ab", align="right")
    canvas.write("ab", align="centre")
    assert rows(canvas)[:2] == [" " * 18 + "ab", " " * 9 + "ab"]


@pytest.mark.parametrize(("x", "y", "shown"), [(1, 0, "   abc"), (-2, 0, "  cde"), (0, 1, ""), (0, -1, "")])
def test_text_is_clipped_to_its_region_and_reported(canvas, x, y, shown):
    canvas.region(2, 1, 4, 1).print(x, y, "abcde")
    assert rows(canvas) == ["", shown, "", "", ""]
    assert [fault[:16] for fault in canvas.frame.faults] == ["cut off: 'abcde'"]


def test_text_over_text_is_reported_unless_cleared_first(canvas):
    canvas.print(0, 0, "first")
    canvas.region(0, 0, 3, 1).fill("popup")
    canvas.print(0, 0, "ok")
    assert canvas.frame.faults == []
    canvas.print(4, 0, "x")
    assert canvas.frame.faults == ["overlap: 'x' at 4,0"]


def test_bold_reads_as_the_same_text_and_is_heavier(canvas):
    canvas.print(0, 0, ["Ж", Span("Ж", bold=True)])
    pixels = Tiles(10).render(canvas.frame).astype(int)
    assert rows(canvas)[0] == "ЖЖ"
    assert pixels[:20, 10:20].sum() > pixels[:20, :10].sum()


@pytest.mark.parametrize("scale", [2, 3, 6])
def test_art_is_scaled_by_nearest_neighbour(canvas, scale):
    pixels = art(20, 5)
    canvas.picture(0, 0, pixels)
    assert (Tiles(5 * scale).render(canvas.frame) == pixels.repeat(scale, 0).repeat(scale, 1)).all()


def test_art_may_hang_over_the_edges(canvas):
    pixels = art(30, 9)
    canvas.picture(-3, -2, pixels)
    canvas.picture(40, 0, pixels)
    canvas.picture(-50, -20, pixels[:-3, :-1])
    assert (Tiles(5).render(canvas.frame) == pixels[20:70, 15:115]).all()


def test_text_on_art_stands_on_a_label(canvas):
    canvas.picture(0, 0, art(20, 5))
    canvas.print(1, 1, "a b")
    assert (Tiles(10).render(canvas.frame)[20:40, 20:30] == canvas.frame.colour("label")).all()
    assert canvas.frame.faults == []


@pytest.mark.parametrize("cell", [4, 8, 10, 15, 30])
def test_lines_and_bars_meet_their_neighbours(cell):
    font = Font(cell)
    assert (font.mask("─")[:, 0] == font.mask("┌")[:, -1]).all()
    assert font.mask("│").all(axis=0).any()
    assert font.mask("▬").all(axis=1).any()


@pytest.mark.parametrize("bold", [False, True])
def test_the_font_knows_what_it_lacks(bold):
    font = Font(10, bold)
    assert all(map(partial(has_glyph, font), "AzéЁйїґ«»“”…·×←↑→↓◄►●○"))
    assert not has_glyph(font, "漢")


def test_every_character_takes_as_many_cells_as_it_is_measured_at(canvas):
    text = "".join(map(chr, range(0x10000))).replace("\n", "")
    frame = Frame(length(text), 1, canvas.frame.tones)
    Canvas(frame).print(0, 0, text)
    assert frame.lines() == [plain(text)]
