"""A run keeps the mods that it was played with, whatever becomes of their files."""

import json
import shutil
from unittest import mock

import pytest

from game.content import loader
from game.storage import installed_mods
from game.storage.replay import read_replay
from game.storage.settings import SettingsFile
from tests.content.sample_content import pack
from tests.modding.helpers import (
    SPADE_AT_START,
    enabled_mods,
    open_game,
    start_run,
    top_screen_name,
    write_mod,
)
from tests.storage.runs import play, resign
from tools.headless.files import document, written

RENAMED = SPADE_AT_START.replace("spade", "shovel").replace("Spade", "Shovel")
FATES = {
    "updated": lambda home: write_mod(home, "Spades", RENAMED, 'version = "2"'),
    "switched off": lambda home: SettingsFile(home).change(mods=[]),
    "removed": lambda home: shutil.rmtree(home / "mods"),
    "broken": lambda home: (write_mod(home, "Spades", "[oops"), SettingsFile(home).change(mods=[])),
}


def played_with_spades(home, *, to_the_end=False):
    write_mod(home, "Spades", SPADE_AT_START, 'version = "1"')
    SettingsFile(home).change(mods=["Spades"])
    player = start_run(home)
    game = play(
        player.launcher.playthrough, 3, until=lambda run: len(run.journal.moves) and not run.game.decision
    )
    if to_the_end:
        resign(game)
    player.app.close()
    return game


def choose(player, label):
    player.app.frame()
    labels = [entry.label for entry in player.app.top.menu.entries]
    player.app.top.menu.choose(labels.index(label))
    player.app.frame()


def saves_in(home):
    return sorted((home / "games").glob("*.json.gz"))


@pytest.mark.parametrize("fate", FATES)
def test_continue_opens_the_run_as_it_was_played_and_forks_nothing(tmp_path, fate, cli):
    before = played_with_spades(tmp_path)
    FATES[fate](tmp_path)
    player = open_game(tmp_path)
    choose(player, "Continue")
    game = player.launcher.playthrough
    assert (game.run.hash, game.path, enabled_mods(player)) == (before.run.hash, before.path, ["Spades"])
    assert ("keeps its own copy" in player.text) == (fate in ("updated", "broken"))
    play(game, 2)
    player.app.close()
    assert saves_in(tmp_path) == [before.path]
    assert json.loads(cli("verify", before.path, "--json").out)["mods"] == ["Spades"]


@pytest.mark.parametrize("fate", ["updated", "switched off"])
@pytest.mark.slow
def test_the_history_the_viewer_and_a_seed_played_again_use_the_runs_mods(tmp_path, fate):
    played_with_spades(tmp_path, to_the_end=True)
    FATES[fate](tmp_path)
    player = open_game(tmp_path)
    chosen = player.app.library.mods
    choose(player, "History")
    for key, screen in (("enter", "ChronicleScreen"), ("w", "Viewer"), ("a", "NewGameScreen")):
        player.press(key)
        assert top_screen_name(player) == screen
        assert "spade" in player.app.library.tables["sunset"]["weapons"]
        player.press("esc")
        assert (top_screen_name(player), player.app.library.mods) == ("HistoryScreen", chosen)
    player.press("a", "enter")
    assert [mod.version for mod in player.launcher.playthrough.summary().mods] == ["1"]
    player.app.close()


def test_a_mod_from_the_command_line_need_not_be_given_again(tmp_path):
    given = write_mod(tmp_path / "elsewhere", "Spades", SPADE_AT_START)
    player = start_run(tmp_path, given)
    play(player.launcher.playthrough, 1)
    player.app.close()
    player = open_game(tmp_path)
    choose(player, "Continue")
    play(player.launcher.playthrough, 1)
    player.launcher.leave(player.app)
    assert (top_screen_name(player), enabled_mods(player)) == ("TitleScreen", [])
    [save] = saves_in(tmp_path)
    assert (read_replay(save).mod_names, read_replay(save).altered) == (["Spades"], False)


@pytest.mark.parametrize("answer", ["y", "n"])
def test_a_run_moves_to_a_newer_mod_only_after_a_yes_and_in_a_copy(tmp_path, answer):
    before = played_with_spades(tmp_path)
    old = before.path.read_bytes()
    FATES["updated"](tmp_path)
    player = open_game(tmp_path)
    choose(player, "Continue")
    player.press("esc")
    choose(player, "Use the installed mods")
    assert "Spades has changed" in player.text and "`spade`" in player.text
    player.press(answer)
    game = player.launcher.playthrough
    player.app.close()
    assert before.path.read_bytes() == old
    assert (game.path != before.path, len(saves_in(tmp_path))) == ((True, 2) if answer == "y" else (False, 1))
    assert read_replay(game.path).mods[0].version == ("2" if answer == "y" else "1")


def drop_mod_copies(path):
    written(path, {name: it for name, it in document(path.read_bytes()).items() if name != "mod_files"})


def test_a_save_with_no_copy_finds_the_old_version_beside_the_new(tmp_path):
    before = played_with_spades(tmp_path)
    drop_mod_copies(before.path)
    shutil.copytree(tmp_path / "mods" / "Spades", tmp_path / "mods" / "Spades old")
    FATES["updated"](tmp_path)
    player = open_game(tmp_path)
    choose(player, "Continue")
    assert player.launcher.playthrough.path == before.path
    player.app.close()


def test_a_save_with_no_copy_and_no_mod_is_forked_only_after_a_yes(tmp_path):
    before = played_with_spades(tmp_path)
    drop_mod_copies(before.path)
    FATES["removed"](tmp_path)
    player = open_game(tmp_path)
    choose(player, "Continue")
    assert "with the mod Spades" in player.text
    player.press("n")
    assert (player.launcher.playthrough, saves_in(tmp_path)) == (None, [before.path])
    choose(player, "Continue")
    player.press("y")
    player.app.close()
    assert len(saves_in(tmp_path)) == 2


@pytest.mark.parametrize(("renamed", "started_before"), [("spades-2.zip", False), ("digging.zip", True)])
def test_a_mod_that_is_on_stays_on_when_its_file_is_renamed(tmp_path, renamed, started_before):
    (tmp_path / "mods").mkdir()
    old = pack(tmp_path / "mods" / "spades-1.zip", {"mod.toml": f'name = "Spades"\n{SPADE_AT_START}'})
    written(tmp_path / "settings.json", b'{"version": 1, "mods": ["spades-1.zip"]}')
    if started_before:
        open_game(tmp_path)
    old.rename(old.with_name(renamed))
    assert enabled_mods(open_game(tmp_path)) == ["Spades"]
    assert SettingsFile(tmp_path).settings.mods == [renamed]


def test_a_seed_played_again_tells_of_a_mod_that_is_not_to_be_had(tmp_path):
    drop_mod_copies(played_with_spades(tmp_path, to_the_end=True).path)
    FATES["removed"](tmp_path)
    player = open_game(tmp_path)
    choose(player, "History")
    player.press("a")
    assert "with the mod Spades" in player.text


def test_switching_mods_for_a_seed_played_again_leaves_the_players_choice_alone(tmp_path):
    played_with_spades(tmp_path, to_the_end=True)
    write_mod(tmp_path, "Other", "[sunset.weapons.bat]\npower = 1")
    SettingsFile(tmp_path).change(mods=["Other"])
    player = open_game(tmp_path)
    choose(player, "History")
    player.press("a", "m", "end", "enter")
    assert len(enabled_mods(player)) == 2 and "this game only" in player.text
    player.press("esc", "esc")
    assert (top_screen_name(player), enabled_mods(player)) == ("HistoryScreen", ["Other"])
    assert SettingsFile(tmp_path).settings.mods == ["Other"]


def test_the_first_reload_that_changes_the_rules_leaves_the_old_save_verifiable(tmp_path, cli):
    player = start_run(tmp_path, write_mod(tmp_path, "Bats", ""))
    before = play(player.launcher.playthrough, 1)
    for power in (3, 4):
        write_mod(tmp_path, "Bats", f"[sunset.weapons.bat]\npower = {power}")
        player.press("f5")
    player.app.close()
    assert [read_replay(path).altered for path in saves_in(tmp_path) if path != before.path] == [True]
    assert cli("verify", before.path).status == 0


def test_a_mod_that_is_gone_is_told_once(tmp_path):
    SettingsFile(tmp_path).change(mods=["spades.zip"])
    assert "spades.zip is gone" in open_game(tmp_path).text
    assert "spades.zip" not in open_game(tmp_path).text


@pytest.mark.parametrize(
    ("content", "most_loads"),
    [
        ("[oops", 2),
        ("[sunset.weapons.bat]\npowr = 1", 2),
        ('[sunset.rules.start]\ngear.add = ["nope"]', 2),
        ("[frost.stories.snowcat]\nremove = true", 9),
    ],
)
@pytest.mark.slow
def test_one_broken_mod_among_50_is_found_in_a_few_loads(tmp_path, content, most_loads):
    names = [f"mod{number:02}" for number in range(50)]
    for name in names:
        write_mod(tmp_path, name, content if name == "mod31" else "")
    SettingsFile(tmp_path).change(mods=names)
    with mock.patch.object(installed_mods, "load", wraps=loader.load) as load:
        player = open_game(tmp_path)
    assert "Cannot be loaded: mod31." in player.text
    assert load.call_count <= most_loads


def test_mods_too_large_for_a_save_are_refused_together(tmp_path, monkeypatch):
    monkeypatch.setattr(loader, "MEGABYTE", 10)
    mods = [write_mod(tmp_path, name, "#" * 200) for name in "ab"]
    loader.load(mods[:1])
    with pytest.raises(loader.ContentError, match="at most 32 MB together"):
        loader.load(mods)


def test_a_strangers_copy_of_a_mod_is_checked_as_any_mod_is(tmp_path, cli):
    saved = document(played_with_spades(tmp_path).path.read_bytes())
    saved["mod_files"]["Spades"] = {"../../mod.toml": "", "a.toml": ""}
    result = cli("verify", written(tmp_path / "gift.json.gz", saved))
    assert (result.status, "outside the folder" in result.err) == (2, True)
