"""docs/architecture.md tells the truth: its lists are the game's, and its worked example runs."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.campaigns import CAMPAIGNS

ROOT = Path(__file__).resolve().parent.parent
PAGE = (ROOT / "docs" / "architecture.md").read_text("utf-8")
TITLES = {"sunset": "After Sunset", "frost": "The Long Frost"}

TAKE_A_NAP = """
import sys
from pathlib import Path

from game.engine.commands import Setup
from game.storage.replay import read_replay
from game.storage.verification import verify
from tools.reliability.headless_game import at_title

with at_title(Path(sys.argv[1]), language="en", hints=False, reduced_motion=True) as player:
    store = player.launcher.store
    game = store.start(Setup("sunset", "1"))
    player.launcher.enter(player.app, game)
    assert "Nap" in {type(command).__name__ for command, _ in game.run.options()}
    player.act("city.heal")
    player.press("2")
    assert "Restores 10 Health." in player.text, player.text
    player.act("confirm")
    print(player.text)
    game.close()
    verify(read_replay(game.path), store.library, store.campaigns["sunset"])
"""


def table(header):
    """Returns the rows of the table whose header holds these words."""
    rows = re.search(rf"^\|.*{header}.*\n\|-.*\n((?:\|.*\n)+)", PAGE, re.MULTILINE)[1]
    return [[cell.strip() for cell in row.strip("|").split("|")] for row in rows.splitlines()]


@pytest.mark.parametrize("campaign", TITLES)
def test_the_page_lists_every_component_and_every_system(campaign):
    game = CAMPAIGNS[campaign].game
    listed = {
        name
        for _, cell in table(rf"{TITLES[campaign]} \| Components")
        for name in re.findall(r"`(\w+)`", cell)
    }
    assert listed - {"Dying"} == {kind.__name__ for kind in game.components}  # `Dying` is never saved.
    systems = [
        (moment.strip("`"), f"{name}System")
        for moment, names in table(f"{TITLES[campaign]}'s systems")
        for name in names.split(", ")
    ]
    assert systems == [(each.moment.name, each.__name__) for each in game.processors]


def test_the_worked_example_is_a_whole_action(tmp_path):
    for folder in ("game", "assets", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    changes = re.findall(r"^\*\*\d\. .*?`(game/\S+)`.*?```(\w+)\n(.*?)```", PAGE, re.MULTILINE | re.DOTALL)
    assert len(changes) == 3
    for name, language, code in changes:
        path = tmp_path / name
        text = path.read_text("utf-8") if path.exists() else ""
        if language == "diff":
            code, old, new = (line[1:] for line in code.splitlines())
            assert old in text
            text = text.replace(old, new)
        path.write_text(f"{text}\n{code}\n", "utf-8")
    command = [sys.executable, "-X", "utf8", "-c", TAKE_A_NAP, tmp_path / "home"]
    played = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert played.returncode == 0, played.stderr
    assert "takes a nap." in played.stdout, played.stdout
