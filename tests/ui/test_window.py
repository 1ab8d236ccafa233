"""SDL reads its drivers from the environment once, so each of these runs in a process of its own."""

import os
import subprocess
import sys
import textwrap

import numpy as np
import pytest

from game.paths import ASSETS

PRELUDE = """
import pathlib, signal, sys, time
import numpy as np
from tcod.cffi import ffi, lib
from game.ui import window
from game.ui.tiles import Tiles
from game.ui.app import App
from tools.headless.driver import library
from tests.ui.stub_screen import StubScreen
app = App(library(), pathlib.Path.cwd(), full_screen=False)
app.push(StubScreen(app))
app.on_close.append(lambda: print("closed"))

def deliver(shown, kind, member=None, **fields):
    event = ffi.new("SDL_Event*", {member: fields} if member else {})
    event.type = kind
    assert lib.SDL_PushEvent(event)
    # Another event follows, since tcod would read both into one buffer.
    lib.SDL_PushEvent(ffi.new("SDL_Event*", {"type": lib.SDL_EVENT_USER}))
    window.LONGEST_SLEEP = 0
    shown.listen()
    shown.show()
"""


def run(folder, script, **drivers):
    hidden = ("SDL_", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
    environment |= {"PYTHONPATH": str(ASSETS.parent), "XDG_RUNTIME_DIR": str(folder), **drivers}
    environment["SDL_RENDER_DRIVER"] = "software"  # On Windows SDL would try Direct3D first, and say so.
    command = [sys.executable, "-c", PRELUDE + textwrap.dedent(script)]
    done = subprocess.run(command, env=environment, cwd=folder, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_said_and_not_papered_over(tmp_path):
    script = """
        try:
            window.run(app)
        except window.NoDisplay:
            print("none")
    """
    assert run(tmp_path, script, SDL_VIDEO_DRIVER="") == ["closed", "none"]


def test_the_window_shows_the_frame_at_any_size_and_needs_no_speakers(tmp_path):
    script = """
        def draw(canvas):
            canvas.picture(0, 0, np.random.default_rng(seed).integers(0, 255, (100, 100, 3), np.uint8))
            canvas.print(3, 3, "Привет")
        app.top.drawing = draw
        shown = window.Window(app)
        app.sound.play("click")
        app.sound.ambience("day")
        for seed, size in enumerate([(1280, 720), (1280, 720), (1, 1), (1003, 605), (1000, 700)]):
            shown.sdl_window.size = size
            app.refresh()
            shown.listen()
            shown.show()
            shown.paint(app.frame())
            if size != (1, 1):
                x, y, width, height = app.grid.viewport
                pixels = shown.renderer.read_pixels()[y : y + height, x : x + width, :3].astype(int)
                print(app.grid.columns, abs(pixels - Tiles(app.grid.cell).render(app.frame())).max() < 4)
    """
    output = run(tmp_path, script, SDL_VIDEO_DRIVER="dummy", SDL_AUDIO_DRIVER="absent")
    assert output == ["128", "True", "128", "True", "125", "True", "125", "True"]


def test_the_window_keeps_nothing_of_earlier_frames(tmp_path):
    script = """
        def draw(canvas):
            random = np.random.default_rng(seed)
            pixels = np.random.default_rng(0).integers(0, 255, (100, 100, 3), np.uint8)
            pixels[random.integers(100), random.integers(100)] = 255
            canvas.picture(seed // 6, 0, pixels)
            canvas.print(*random.integers(0, 10, 2).tolist(), "a label")
            if seed % 4 == 2:
                canvas.frame.dim_for_popup()
                canvas.picture(4, 2, pixels[:20, :20])
        app.top.drawing = draw
        shown = window.Window(app)
        shown.sdl_window.size = (640, 384)
        shown.listen()
        for seed in range(8):
            app.refresh()
            shown.show()
            shown.paint(app.frame())
            pixels = shown.renderer.read_pixels()[..., :3].astype(int)
            print(abs(pixels - Tiles(app.grid.cell).render(app.frame())).max() < 4)
    """
    assert run(tmp_path, script, SDL_VIDEO_DRIVER="dummy") == ["True"] * 8


def test_only_the_left_and_right_mouse_buttons_do_anything(tmp_path):
    script = """
        app.top.drawing = lambda canvas: canvas.hotspot(click=lambda: print("click"))
        shown = window.Window(app)
        shown.show()
        for button in range(256):
            for kind in (lib.SDL_EVENT_MOUSE_BUTTON_DOWN, lib.SDL_EVENT_MOUSE_BUTTON_UP):
                deliver(shown, kind, "button", button=button, x=300, y=300)
        print(*app.top.actions)
    """
    assert run(tmp_path, script, SDL_VIDEO_DRIVER="dummy") == ["click", "back"]


def test_no_kind_of_event_closes_the_game(tmp_path):
    script = """
        shown = window.Window(app)
        for name in dir(lib):
            if name.startswith("SDL_EVENT_") and name not in ("SDL_EVENT_QUIT", "SDL_EVENT_POLL_SENTINEL"):
                deliver(shown, getattr(lib, name))
        for code in (*range(0, 600, 7), 0x444, 0xD800, 0x20000001, 0x4000002E, 0xFFFFFFFF):
            deliver(shown, lib.SDL_EVENT_KEY_DOWN, "key", scancode=code % 512, key=code, mod=0xFFFF)
        deliver(shown, lib.SDL_EVENT_MOUSE_MOTION, "motion", state=0xFFFFFFFF, x=-1e9, y=1e9)
        print(app.running)
    """
    assert run(tmp_path, script, SDL_VIDEO_DRIVER="dummy") == ["True"]


def test_long_text_from_an_input_method_arrives_whole(tmp_path):
    script = """
        app.top.drawing = lambda canvas: setattr(canvas.frame, "typing", True)
        shown = window.Window(app)
        shown.show()
        for data in (b"\\xe6\\x97\\xa5" * 200, b"a\\xff"):
            text = ffi.new("char[]", data)
            deliver(shown, lib.SDL_EVENT_TEXT_INPUT, "text", text=text)
            print(ascii(app.top.events[-1].text))
    """
    assert run(tmp_path, script, SDL_VIDEO_DRIVER="dummy") == [ascii("日" * 200), ascii("a\ufffd")]


@pytest.mark.parametrize("reset", ["TARGETS", "DEVICE"])
def test_a_graphics_reset_makes_new_textures_and_redraws(tmp_path, reset):
    script = f"""
        import tcod.render, tcod.sdl.render
        app.top.drawing = lambda canvas: canvas.print(3, 3, "Map")
        shown = window.Window(app)
        shown.show()
        shown.listen()
        shown.show()
        atlas = tcod.render.SDLTilesetAtlas
        tcod.render.SDLTilesetAtlas = lambda *arguments: print("textures") or atlas(*arguments)
        tcod.sdl.render.Renderer.present = lambda it: print(it.read_pixels()[..., :3].max() > 128)
        deliver(shown, lib.SDL_EVENT_RENDER_{reset}_RESET)
    """
    assert run(tmp_path, script, SDL_VIDEO_DRIVER="dummy") == ["textures", "True"]


def test_the_display_may_sleep(tmp_path):
    script = """
        shown = window.Window(app)
        print(lib.SDL_ScreenSaverEnabled())
    """
    assert run(tmp_path, script, SDL_VIDEO_DRIVER="dummy") == ["True"]


@pytest.mark.parametrize("full_screen", [True, False])
def test_f11_works_at_once_after_the_system_has_switched_full_screen(tmp_path, full_screen):
    script = f"""
        app.change(full_screen={full_screen})
        shown = window.Window(app)
        shown.listen()
        shown.sdl_window.fullscreen = not {full_screen}
        shown.listen()
        shown.show()
        print(bool(shown.sdl_window.fullscreen), App(library(), app.folder).settings.full_screen)
        deliver(shown, lib.SDL_EVENT_KEY_DOWN, "key", scancode=lib.SDL_SCANCODE_F11)
        print(bool(shown.sdl_window.fullscreen))
    """
    output = run(tmp_path, script, SDL_VIDEO_DRIVER="dummy")
    assert output == [str(not full_screen), str(full_screen), str(full_screen)]


def test_f11_counts_even_before_the_last_switch_has_been_reported(tmp_path):
    script = """
        shown = window.Window(app)
        deliver(shown, lib.SDL_EVENT_KEY_DOWN, "key", scancode=lib.SDL_SCANCODE_F11)
        app.perform("full_screen")
        deliver(shown, lib.SDL_EVENT_WINDOW_ENTER_FULLSCREEN)
        print(bool(shown.sdl_window.fullscreen))
    """
    assert run(tmp_path, script, SDL_VIDEO_DRIVER="dummy") == ["False"]


def test_keys_follow_a_change_of_layout(tmp_path):
    script = """
        from tests.ui.layouts import GERMAN
        shown = window.Window(app)
        window.sdl.typed_character = GERMAN.typed
        deliver(shown, lib.SDL_EVENT_KEYMAP_CHANGED)
        deliver(shown, lib.SDL_EVENT_KEY_DOWN, "key", scancode=lib.SDL_SCANCODE_RIGHTBRACKET, key=ord("+"))
        deliver(shown, lib.SDL_EVENT_KEY_DOWN, "key", scancode=lib.SDL_SCANCODE_CAPSLOCK, key=27)
        print(app.settings.text_size > 0, *app.top.actions)
    """
    assert run(tmp_path, script, SDL_VIDEO_DRIVER="dummy") == ["True", "back"]


@pytest.mark.parametrize(
    "ending",
    [
        "signal.raise_signal(signal.SIGINT)",
        "lib.SDL_PushEvent(ffi.new('SDL_Event*', {'type': lib.SDL_EVENT_QUIT}))",
    ],
    ids=["ctrl+c", "quit"],
)
def test_closing_runs_the_hooks(tmp_path, ending):
    script = f"""
        signal.signal(signal.SIGINT, signal.default_int_handler)  # A job in the background ignores it.
        app.top.drawing = lambda canvas: {ending}
        window.run(app)
    """
    assert run(tmp_path, script, SDL_VIDEO_DRIVER="dummy") == ["closed"]


reads_a_recording = pytest.mark.skipif(sys.platform == "win32", reason="SDL locks the file while it records")


@reads_a_recording
def test_sound_reaches_the_device_at_its_volume(tmp_path):
    script = """
        app.change(volume=5)
        app.sound.switch_on()
        app.sound.play("click")
        recording = pathlib.Path("sdlaudio.raw")
        while not (recording.exists() and np.count_nonzero(np.fromfile(recording, np.int16)) > 1000):
            time.sleep(0.01)
        app.sound.switch_off()
    """
    run(tmp_path, script, SDL_AUDIO_DRIVER="disk", SDL_LOGGING="*=quiet")
    peak = np.abs(np.fromfile(tmp_path / "sdlaudio.raw", np.int16)).max() / 32768
    assert peak == pytest.approx(0.15 * 0.25, rel=0.2)


@reads_a_recording
def test_music_reaches_the_device_at_its_own_volume_and_at_0_is_not_synthesised(tmp_path):
    script = """
        import threading
        from game.content.loader import Library
        piece = {"tempo": 240, "level": 0.4, "form": ["a"], "passages": {"a": {"sine": "A4:4"}}}
        music = {"instruments": {"sine": {"partials": [1]}}, "pieces": {"hum": piece}}
        from game.ui.sound import music_mixer
        music_mixer.FADE_SECONDS = 0.01
        app.sound.use_library(Library(app.library.tables | {"music": music}))
        app.top.music = lambda: "hum"
        app.change(volume=0, music_volume=0)
        app.frame()
        app.sound.switch_on()
        app.sound.keep_playing()
        assert threading.active_count() == 1
        app.change(music_volume=5)
        recording = pathlib.Path("sdlaudio.raw")
        while not (recording.exists() and np.count_nonzero(np.fromfile(recording, np.int16)) > 20_000):
            app.sound.keep_playing()
            time.sleep(0.01)
        app.sound.switch_off()
    """
    run(tmp_path, script, SDL_AUDIO_DRIVER="disk", SDL_LOGGING="*=quiet")
    peak = np.abs(np.fromfile(tmp_path / "sdlaudio.raw", np.int16)).max() / 32768
    assert 0.4 * 0.25 / 2 < peak < 0.4 * 0.25 * 1.05
