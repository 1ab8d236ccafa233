"""A mod's PNG, WAV, Ogg and font files are used as people save them, and named when they cannot be."""

import io
import shutil
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from game.content.loader import load
from game.content.media import MediaFile
from game.content.media_use import unused_file_warnings
from game.content.mods import open_mod
from game.content.pictures import Composition
from game.storage.run_mods import files_of, mods_of, stamps_of
from game.sunset.actions.act import ActionTaken
from game.sunset.content.schema import Content
from game.ui.art import ArtContent, Painter
from game.ui.font import Font
from game.ui.font_coverage import missing_letter_warnings
from game.ui.narration.sunset.sounds import sound_in
from game.ui.sound.music_mixer import MusicMixer
from game.ui.sound.recordings import recorded_sound
from game.ui.sound.score import Music
from game.ui.sound.synth import RATE
from tools.headless.files import written
from tools.headless.sample_media import font, png, sound

PURPLE = [200, 0, 200]


def mod_with(folder, files, text=""):
    for name, data in (files | {"mod.toml": f'name = "{folder.name}"\n{text}'.encode()}).items():
        written(folder / name, data)
    return open_mod(folder)


def media_file(path, raw):
    return MediaFile(path, tuple(path.split("/")), raw)


def palette_png():
    Image.new("RGB", (10, 10), (200, 0, 200)).quantize().save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("raw", "pixel"),
    [
        (png(10, 10, (200, 0, 200), "RGB"), [*PURPLE, 255]),
        (png(10, 10, (200, 0, 200), "RGB", transparency=(200, 0, 200)), [*PURPLE, 0]),
        (palette_png(), [*PURPLE, 255]),
        (png(10, 10, (90, 128), "LA"), [90, 90, 90, 128]),
        (png(10, 10, 0x5A00, "I;16"), [90, 90, 90, 255]),
        (png(10, 10, 1, "1"), [255] * 4),
    ],
    ids=["no alpha", "keyed", "palette", "grey", "16 bits", "1 bit"],
)
def test_a_png_of_any_depth_is_read(raw, pixel):
    assert media_file("art/icon/a.png", raw).pixels[3, 3].tolist() == pixel


@pytest.mark.parametrize(
    "options",
    [
        {"rate": 8000, "channels": 1, "subtype": "PCM_U8"},
        {"rate": 96_000, "subtype": "FLOAT"},
        {"subtype": "PCM_24"},
        {"format": "OGG"},
        {"format": "OGG", "subtype": "OPUS", "rate": 48_000},
    ],
)
def test_a_sound_keeps_its_pitch_and_loudness(options):
    samples = recorded_sound(media_file("sounds/a.wav", sound(0.5, **options)))
    assert len(samples) == pytest.approx(RATE / 2, abs=40)
    assert np.abs(np.fft.rfft(samples, RATE)).argmax() == 440
    assert samples.std() == pytest.approx(0.25 / 2**0.5, rel=0.1)


@pytest.mark.parametrize(
    ("name", "raw", "words"),
    [
        ("art/building/bar.png", png(64, 64), "is 64 × 64 pixels, and must be 50 × 40"),
        ("art/prop/a.png", png(201, 8), "may be at most 200 × 80"),
        ("art/building/bar.png", png(50, 40)[:-30], "as a PNG of 50 × 40"),
        ("art/icon/a.png", bytes(3_000_000), "at most 2 MB"),
        ("sounds/a.wav", sound(21, 8000, 1), "lasts 21 seconds, and may last at most 20"),
        ("music/a.ogg", b"OggS", "damaged"),
        ("fonts/a.ttf", font("日")[:90], "damaged"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_named(tmp_path, name, raw, words):
    (fault,) = mod_with(tmp_path / "Mine", {name: raw}).faults
    assert fault.file == f"Mine/{name}" and words in fault.message


def test_a_zips_pictures_are_drawn_lit_and_copied_and_a_later_mods_drawing_wins(tmp_path):
    lamp = png(30, 30, (0xFF, 0xCF, 0x52, 255))
    files = {"Art/Icon/Food.PNG": png(10, 10), "art/icon/ammo.png": png(10, 10)}
    files |= {"art/prop/slab.png": png(30, 30), "art/prop/bulb.png": lamp}
    mod_with(tmp_path / "A", files, '[art.icon.gem]\ncopy_from = "food"')
    zipped = open_mod(tmp_path / shutil.make_archive(tmp_path / "A", "zip", tmp_path, "A"))
    painter = Painter(load([zipped, mod_with(tmp_path / "B", {}, '[art.icon.ammo]\npixels = "."')]))
    assert [painter.icon(it)[5, 5].tolist() for it in ("food", "gem", "ammo")] == [PURPLE, PURPLE, [0, 0, 0]]

    def middle(prop, time):
        return painter.scene(Composition(props=[prop]), time=time)[60, 100].tolist()

    assert middle("slab", "night")[1] == 0 and middle("slab", "night")[0] < middle("slab", "morning")[0]
    assert middle("bulb", "night") == [0xFF, 0xCF, 0x52]


def test_files_that_nothing_uses_are_pointed_out(tmp_path):
    used = {"art/building/bar.png": png(50, 40), "art/prop/slab.png": png(3, 3), "music/day.ogg": sound()}
    used |= {"sounds/wind.wav": sound(), "art/icon/spade.png": png(10, 10)}
    unused = {"art/building/farmacy.png": png(50, 40), "art/buildings/bar.png": b"", "music/night.mp3": b""}
    unused |= {"sounds/clik.wav": sound(), "music/day.WAV": sound(), "art/sky/noon.png": png(200, 80)}
    used["music/day.WAV"], unused["music/day.ogg"] = unused.pop("music/day.WAV"), used.pop("music/day.ogg")
    text = '[sunset]\nscenes.steer.picture.props = ["slab x2"]\nweapons.spade.copy_from = "bat"'
    library = load([mod_with(tmp_path / "M", used | unused, text)])
    warnings = {it.file.removeprefix("M/"): it.message for it in unused_file_warnings(library)}
    assert warnings.keys() == unused.keys() and "`pharmacy`" in warnings["art/building/farmacy.png"]
    assert ("sounds", "ambiences", "wind") in library.media


def test_a_music_file_takes_the_place_of_a_piece():
    files = {"day": media_file("music/day.ogg", sound(1, format="OGG"))}
    with ThreadPoolExecutor(1) as worker:
        mixer = MusicMixer(Music(instruments={}, pieces={}), worker, files)
        mixer.mix("day", 1)
    assert np.abs(np.fft.rfft(mixer.mix("day", RATE)[:, 1])).argmax() == 440


def test_a_save_keeps_only_the_names_of_pictures_and_opens_without_them(tmp_path):
    files, text = {"art/prop/slab.png": png(3, 3), "music/day.wav": sound()}, "[art.prop.slab]\nlight = 9"
    mod = mod_with(tmp_path / "M", files, text)
    run, copies = SimpleNamespace(mods=stamps_of([mod])), {"M": files_of(mod)}
    assert copies["M"].keys() == {"mod.toml", "art/prop/slab.png"} and not copies["M"]["art/prop/slab.png"]
    repainted = mod_with(tmp_path / "M", {"art/prop/slab.png": png(4, 4)}, text)
    assert repainted.fingerprint == mod.fingerprint and mods_of(run, copies, [repainted]) == [repainted]
    (copy,) = mods_of(run, copies, [mod_with(tmp_path / "M", {}, "")])
    assert copy.path is None and copy.media == repainted.media
    assert load(mods_of(run, copies, [])).section("art", ArtContent).prop["slab"].light == 9


def test_a_mods_font_draws_only_the_letters_that_the_game_lacks(tmp_path):
    mod = mod_with(tmp_path / "M", {"fonts/wide.TTF": font("日A")}, 'description = "日本"')
    added = Font(10, added=mod.media)
    assert added.mask("日")[10].min() == 255 and (added.mask("A") == Font(10).mask("A")).all()
    (warning,) = missing_letter_warnings(mod, mod.media)
    assert warning.problem.values["letters"] == ("本",)


def test_an_action_plays_the_sound_that_it_names_and_a_save_opens_without_the_file(tmp_path):
    text = '[sunset.buildings.church.actions.toll]\nname = "Toll"\neffects = []\nsound = "knell"'
    mod = mod_with(tmp_path / "M", {"sounds/knell.wav": sound()}, text)
    copy = mods_of(SimpleNamespace(mods=stamps_of([mod])), {"M": files_of(mod)}, [])
    content = load(copy).section("sunset", Content)
    assert sound_in(content, ActionTaken(1, "buildings.church", "toll")) == "knell"
