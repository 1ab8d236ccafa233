"""The first few cases of each check that `python -m tools.reliability` runs at full size."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.storage.runs import BUSY_MACHINE
from tools.reliability import games, kills, loaders, pipe, screens
from tools.reliability.headless_game import at_title


@pytest.mark.parametrize("case", range(6))
def test_a_killed_game_continues_from_its_last_or_last_but_one_command(tmp_path, case):
    assert kills.attempt(case, tmp_path, BUSY_MACHINE)[0].startswith("opened")


@pytest.mark.parametrize("case", range(6))
def test_a_random_game_ends(tmp_path, case):
    assert any(name.endswith("states loaded") for name in games.attempt(case, tmp_path))


@pytest.mark.parametrize("case", range(len(screens.STARTS)))
def test_random_input_breaks_no_screen(tmp_path, case):
    assert {"event: key", "event: mouse"} <= set(screens.attempt(case, tmp_path, events=50))


@pytest.mark.parametrize("case", range(2))
def test_a_line_of_the_pipe_is_played_or_changes_nothing(tmp_path, case):
    assert {"offered: played", "made up: refused"} <= set(pipe.attempt(case, tmp_path))


def test_each_sort_of_file_and_each_way_of_spoiling_is_refused_or_works_under_the_memory_cap():
    cases = len(loaders.FILES)
    command = [sys.executable, "-m", "tools.reliability", "loaders", f"--cases={cases}"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    assert f"0 of {cases} cases failed" in done.stdout


def test_random_input_that_begins_a_game_begins_the_same_one_each_time(tmp_path):
    def begun(folder):
        with at_title(folder, language="en") as player:
            player.press("enter", "enter")
            player.wait(2)
            return player.launcher.playthrough.run.hash, player.launcher.playthrough.ms

    assert begun(tmp_path / "a") == begun(tmp_path / "b")
