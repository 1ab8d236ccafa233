"""Makes small pictures, sounds and fonts, as a modder's programs would save them."""

import io

import numpy as np
import soundfile
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image


def png(width, height, colour=(200, 0, 200, 255), mode="RGBA", **options):
    Image.new(mode, (width, height), colour).save(file := io.BytesIO(), "PNG", **options)
    return file.getvalue()


def sound(seconds=0.25, rate=44_100, channels=2, format="WAV", subtype=None):
    """Returns a tone of 440 Hz at half of full scale."""
    wave = np.sin(np.arange(int(seconds * rate)) * 2 * np.pi * 440 / rate) / 2
    soundfile.write(file := io.BytesIO(), np.tile(wave[:, None], channels), rate, subtype, format=format)
    return file.getvalue()


def font(letters):
    """Returns a font that draws each of the letters as a full square, as wide as a Chinese one."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 800), (1000, 800), (1000, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "square"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "square"))
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "square": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (1000, 0), "square": (1000, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular"})
    builder.setupPost()
    builder.save(file := io.BytesIO())
    return file.getvalue()
