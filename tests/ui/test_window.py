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
from tests.ui.driver import library
from tests.ui.stage import Stage
app = App(library(), pathlib.Path.cwd(), full_screen=False)
app.push(Stage(app))
app.on_close.append(lambda: print("closed"))
"""


def run(folder, script, **drivers):
    hidden = ("SDL_", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
    environment |= {"PYTHONPATH": str(ASSETS.parent), "XDG_RUNTIME_DIR": str(folder), **drivers}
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
            shown.sdl.size = size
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
        app.top.drawing = lambda canvas: {ending}
        window.run(app)
    """
    assert run(tmp_path, script, SDL_VIDEO_DRIVER="dummy") == ["closed"]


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
