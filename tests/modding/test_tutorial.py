"""The modding pages, followed to the letter."""

import re
import shlex
from pathlib import Path

import pytest

from game.cli.sections import SECTIONS
from game.content.loader import load
from game.content.mods import open_mod
from game.ui import window

PAGE, CAMPAIGN_RECIPES, SCENARIOS = (
    (Path(__file__).parents[2] / "docs" / name).read_text("utf-8")
    for name in ("modding.md", "modding-campaigns.md", "modding-scenarios.md")
)


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE + CAMPAIGN_RECIPES + SCENARIOS, re.M | re.S)


@pytest.fixture
def content(cli, tmp_path, monkeypatch):
    """The file of the mod that the first command writes."""
    monkeypatch.chdir(tmp_path)
    assert cli(*shlex.split(blocks("sh")[0].splitlines()[0])[1:]).status == 0
    return tmp_path / "my-mod/content.toml"


def test_every_example_loads_and_every_command_runs(cli, content, monkeypatch):
    shown = []
    monkeypatch.setattr(window, "run", lambda app, **_: (shown.append(app.library), app.frame(), app.close()))
    content.write_text("\n".join([content.read_text("utf-8"), *blocks("toml")]), "utf-8")
    content.with_name("ru.po").write_text("\n".join(blocks("po")), "utf-8")
    for line in "".join(blocks("sh")).splitlines()[1:]:
        # The careful bot takes seconds over a game.
        result = cli(*shlex.split(line.replace("careful", "random"))[1:])
        complaints = [each for each in result.err.splitlines() if "texts are translated" not in each]
        assert (result.status, complaints) == (0, []), line
    [library] = shown
    assert library.tables["sunset"]["weapons"]["shovel"]["kind"] == "melee"
    assert library.catalogue("ru")("{count} {count:hound|hounds}", count=5) == "5 гончих"


def test_the_mistake_gets_the_message_shown(cli, content):
    mistaken = blocks("toml")[0].replace("durability", "durabilty")
    content.write_text(f"{content.read_text('utf-8')}\n{mistaken}", "utf-8")
    result = cli("check", "--mod", "my-mod")
    assert (result.status, result.err.splitlines()[0]) == (1, blocks("text")[0].strip())


def test_new_mod_never_overwrites(cli, content):
    content.write_text("# mine", "utf-8")
    for taken in (content.parent, content, content / "below"):
        result = cli("new-mod", taken)
        assert (result.status, content.read_text("utf-8")) == (2, "# mine")
        assert str(taken) in result.err


@pytest.mark.parametrize("name", ["Мой мод", "it's NAME {x} #1", "x" * 100])
def test_a_new_mod_is_named_for_its_folder(cli, tmp_path, name):
    assert cli("new-mod", tmp_path / "deep" / name).status == 0
    assert open_mod(tmp_path / "deep" / name).name == name[:80]


def test_a_new_mods_schema_lines_lead_to_schemas(content):
    load([content.parent], sections=SECTIONS)
    for file in content.parent.glob("*.toml"):
        assert (file.parent / file.read_text("utf-8").split()[1]).is_file()
