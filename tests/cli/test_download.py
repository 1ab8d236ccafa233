"""What the download adds to the game. A build takes minutes, so `tools.package` tries its own."""

import runpy
import sys
from importlib.metadata import PathDistribution

import pytest

from game import paths
from game.cli import double_click
from tools.package import build, contents
from tools.package.notices import notices


@pytest.fixture
def start(monkeypatch):
    """Starts the program with no terminal. Returns its status and the message boxes that it showed."""

    def run(*arguments):
        shown = []
        monkeypatch.setattr(sys, "argv", ["after-sunset", *arguments])
        monkeypatch.setattr(double_click, "_close_own_console", lambda: False)
        monkeypatch.setattr(double_click, "_show_error", shown.append)
        return double_click.start(), shown

    return run


def test_a_double_click_shows_a_fault_of_the_assets_in_a_box(start, monkeypatch, tmp_path, capsys):
    (tmp_path / "rules.toml").write_text("broken = [", "utf-8")
    monkeypatch.setattr(paths, "ASSETS", tmp_path)
    status, [box] = start()
    assert (status, "rules.toml:1" in box, "rules.toml:1" in capsys.readouterr().err) == (2, True, True)


def test_a_library_that_fails_to_load_is_shown_in_a_box_that_fits(start, monkeypatch):
    def fail():
        raise ImportError("long " * 2000 + "the cause")

    monkeypatch.setattr(double_click, "main", fail)
    status, [box] = start()
    assert (status, box.endswith("cause"), len(box.splitlines())) == (70, True, double_click.MOST_LINES)


def test_no_box_stops_a_script_or_follows_a_good_game(start, monkeypatch):
    assert start("verify", "nowhere") == (2, [])
    monkeypatch.setattr(double_click, "main", lambda: 0)
    assert start() == (0, [])


def test_the_assets_lie_beside_the_program_and_the_players_files_elsewhere(monkeypatch, tmp_path):
    monkeypatch.delenv("AFTER_SUNSET_HOME")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "after-sunset"))
    found = runpy.run_path(paths.__file__)
    assert (found["ASSETS"], found["EXAMPLE_MODS"]) == (tmp_path / "assets", tmp_path / "examples/mods")
    assert found["player_folder"]().name == "after-sunset"
    assert not found["player_folder"]().is_relative_to(tmp_path)


def test_the_notices_have_the_font_python_and_the_dependencies_of_dependencies():
    libraries = contents.libraries()
    assert {"tcod", "cffi", "pydantic-core"} <= libraries.keys() and "pytest" not in libraries
    text = notices(libraries.values())
    assert "Microsoft Corporation" in text and "Python Software Foundation" in text
    assert all(f"\n{each.name} {each.version}\n" in text for each in libraries.values())


def test_a_library_with_no_licence_stops_the_build(tmp_path):
    (tmp_path / "METADATA").write_text("Name: bare\nVersion: 1\n", "utf-8")
    with pytest.raises(SystemExit, match="bare 1 has no licence"):
        notices([PathDistribution(tmp_path)])


def test_an_archive_over_the_limit_never_reaches_dist(monkeypatch, tmp_path):
    (tmp_path / "game").mkdir()
    places = (tmp_path / "game", tmp_path / "game-0.1.0", tmp_path / "dist")
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="the limit"):
        patch.setattr(build, "MOST_BYTES", 10)
        build.pack(*places)
    assert not (tmp_path / "dist").exists()
    assert build.pack(*places) in (tmp_path / "dist").glob("game-0.1.0.*")
