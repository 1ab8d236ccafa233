"""Any name, any home folder and any locale; and what Windows and macOS do differently."""

import ast
import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.engine.codec import encode
from game.engine.commands import Refusal, Setup
from game.frost.actions.create_survivor import CreateSurvivor
from game.storage import files
from game.storage.replay import read_replay
from game.storage.reports import write_report
from game.storage.settings import SettingsFile
from game.sunset.actions.create_leader import CreateLeader
from game.ui.screens.common.chronicle_screen import export_chronicle
from game.ui.spans import plain, showable
from tests.storage.runs import play, resign, sample
from tools.headless.files import written
from tools.mass_verify import VERIFYING
from tools.reliability.headless_game import at_title

ROOT = Path(__file__).parents[2]
POSIX_ONLY = re.compile(
    r"fcntl|resource|pwd|grp|termios|tty|pty"
    r"|os\.(fork|getuid|geteuid|uname|killpg|setsid|mkfifo|fchmod|fdatasync|sched_\w+|O_DIRECTORY|O_NONBLOCK)"
    r"|signal\.(SIG(HUP|PIPE|ALRM|KILL|QUIT|USR\d)|alarm|setitimer|pthread_sigmask)|socket\.AF_UNIX"
)

IN_A_WINDOW = """
import sys
from game.cli import main
from game.ui.window import Window
from game.ui.controls import dispatch
from tools.headless.driver import key_event

keys = sys.argv[1].split()
Window.listen = lambda it: dispatch(it.app, key_event(keys.pop(0))) if keys else it.app.quit()
sys.exit(main(sys.argv[2:]))
"""


def creation(run, name):
    if run.game.setup.campaign == "sunset":
        return CreateLeader(name, "female", {"fighter": 3, "explorer": 2})
    backstory, past = next(iter(run.game.content.backstories.items()))
    return CreateSurvivor(name, "female", backstory, past.skills, past.reserves)


@pytest.mark.parametrize("name", ["Пётр 🌇", "{day}%s{", "../C:\\CON"], ids=ascii)
def test_an_odd_name_is_kept_as_it_was_typed(tmp_path, campaign, name):
    with at_title(tmp_path, language="ru") as player:
        app, launcher = player.app, player.launcher
        game = launcher.store.start(Setup(campaign, "1", rolled=False))
        assert not isinstance(game.do(creation(game.run, name)), Refusal)
        game = launcher.store.resume(play(game, 8).path, lambda it: launcher.try_entering(app, it))
        resign(game)
        run = launcher.store.load_finished(launcher.store.history()[0])
        assert encode(name) in run.state
        assert showable(name) in launcher.frontend.chronicle(app.tr, run)  # The font has no emoji.


def test_a_name_that_cannot_be_shown_is_refused_with_the_limit(tmp_path, campaign):
    with at_title(tmp_path, language="en") as player:
        run = player.launcher.store.start(Setup(campaign, "1", rolled=False)).run
        words = player.launcher.frontends[campaign].narrator(player.app.tr, run)
        for name in ("", " ", "ж" * 10_000, "a\nb", "\x1b[2J", "\u202e"):
            assert "12" in plain(words.refusal(run.do(creation(run, name))))


def test_a_window_saves_and_continues_in_an_ascii_locale_with_a_home_that_is_not_ascii(tmp_path):
    home = tmp_path / "дом 🌇"
    environment = os.environ | VERIFYING | {"AFTER_SUNSET_HOME": str(home), "SDL_VIDEO_DRIVER": "dummy"}
    python = [
        sys.executable,
        "-X",
        "warn_default_encoding",
        "-W",
        "error::EncodingWarning",
        "-c",
        IN_A_WINDOW,
    ]
    written(home / "mods" / "мод" / "mod.toml", 'name = "Мод"'.encode())
    for arguments in (["f11", "play", "--seed", "Закат", "--mod", home / "mods" / "мод"], ["enter"]):
        done = subprocess.run([*python, *arguments], cwd=ROOT, env=environment, capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"")
    [save] = map(read_replay, home.glob("games/*.json.gz"))
    assert (save.seed, save.mods[0].name) == ("Закат", "Мод")
    assert SettingsFile(home).settings.full_screen is False
    assert not (home / "reports").exists()


def test_every_file_has_a_short_name_that_any_system_takes(tmp_path, campaign):
    with at_title(tmp_path, language="en") as player:
        store = player.launcher.store
        resign(store.start(Setup(campaign, "CON")))
        game = play(store.start(Setup(campaign, 'a:b*?"<>|. ')), 2)
        write_report(tmp_path, ValueError(), game.recorder)
        export_chronicle(player.app, "NUL")
        player.app.change(volume=1)
        game.flush()
        paths = [path.relative_to(tmp_path) for path in tmp_path.rglob("*")]
    assert {path.parts[0] for path in paths} >= {"games", "replays", "history", "reports", "chronicles"}
    for path in paths:  # In one letter case, since Windows and macOS tell none apart.
        assert re.fullmatch(r"(?!(con|prn|aux|nul|com\d|lpt\d)\b)[-.a-z0-9]*[a-z0-9]", path.name)
        assert len(str(path)) < 80


def test_a_rename_that_windows_refuses_for_a_moment_is_tried_again(tmp_path, monkeypatch):
    def replace(source, target):
        if refusals:
            raise refusals.pop()
        rename(source, target)

    path, rename = written(tmp_path / "file", b"old"), os.replace
    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr(files.time, "sleep", lambda seconds: None)
    refusals = [PermissionError()] * 2
    files.write_atomically(path, b"new")
    refusals = [PermissionError()] * 99
    with pytest.raises(PermissionError):
        files.write_atomically(path, b"newer")
    assert [(it.name, it.read_bytes()) for it in tmp_path.iterdir()] == [("file", b"new")]


def test_no_file_is_open_when_it_is_renamed_or_deleted_which_windows_forbids(store, campaign, monkeypatch):
    def watched(*how, **more):
        file = really_open(*how, **more)
        opened.append((os.fstat(file.fileno()), file))
        return file

    def run_reporting_errors(change):
        def checked(*paths):
            for path in filter(Path.exists, map(Path, paths)):
                changed.append(path)
                assert not any(os.path.samestat(path.stat(), it) and not file.closed for it, file in opened)
            change(*paths)

        return checked

    opened, changed, really_open = [], [], io.open
    monkeypatch.setattr(io, "open", watched)
    monkeypatch.setattr(os, "replace", run_reporting_errors(os.replace))
    monkeypatch.setattr(os, "unlink", run_reporting_errors(os.unlink))
    game = play(store.start(Setup(campaign, "1")), 3)
    game.close()
    written(game.path, game.path.read_bytes()[:-40])
    resign(store.resume(store.saves()[0].path))
    assert len(store.history()) == 1
    assert opened and changed


def test_what_the_finder_leaves_is_not_taken_for_a_save(store, campaign):
    path = written(store.folder / "games" / "run.json.gz", sample(campaign))
    for name in (".DS_Store", "._run.json.gz"):
        written(path.with_name(name), b"\x00\x05\x16\x07")
    assert ([save.path for save in store.saves()], store.told) == ([path], [])


def test_the_game_names_nothing_that_only_posix_has():
    names = set()
    for path in (ROOT / "game").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Import():
                    names |= {it.name for it in node.names}
                case ast.ImportFrom():
                    names |= {node.module, *(f"{node.module}.{it.name}" for it in node.names)}
                case ast.Attribute(value=ast.Name(id=module)):
                    names.add(f"{module}.{node.attr}")
    assert "os.fsync" in names
    assert [name for name in names if POSIX_ONLY.fullmatch(name)] == []
