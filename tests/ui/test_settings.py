import json
import os

import pytest

from game.content.text import Catalogue
from game.storage.files import set_aside, write_atomically
from game.storage.settings import Settings, SettingsFile
from game.ui.screens.common.keys import KeysScreen
from game.ui.screens.common.settings import SettingsScreen
from game.ui.system import system_language
from tests.ui.stub_screen import drive_stub
from tools.headless.driver import drive, library


def refuse(*_):
    raise OSError("No space left on device")


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "новая" / "file"
    write_atomically(path, b"old")
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(OSError, match="No space"):
        write_atomically(path, b"new")
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], b"old")


def test_nothing_set_aside_is_overwritten(tmp_path):
    for data in (b"one", b"two"):
        (tmp_path / "file").write_bytes(data)
        set_aside(tmp_path / "file")
    assert sorted(path.read_bytes() for path in tmp_path.iterdir()) == [b"one", b"two"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "line 1"),
        (b'{\r\n"volume": 3,\r\n"hints": true,,\r\n}', "line 3"),
        (b"[]", "does not hold settings"),
        (b'{"language": "\xff"}', "not UTF-8"),
        (b"[" * 9999 + b"]" * 9999, "does not hold settings"),
    ],
    ids=range(5),
)
def test_damaged_settings_are_set_aside_with_their_cause(tmp_path, data, cause):
    (tmp_path / "settings.json").write_bytes(data)
    player = drive_stub(tmp_path)
    assert cause in player.text and "settings.json.damaged-1" in player.text
    player.app.change(volume=2)
    assert (tmp_path / "settings.json.damaged-1").read_bytes() == data
    assert SettingsFile(tmp_path).settings == Settings(volume=2)


@pytest.mark.parametrize("name", Settings.model_fields)
def test_one_bad_setting_is_named_and_the_rest_are_kept(tmp_path, name):
    good = Settings(volume=2, ghost=False, hints_seen=["a"], livesplit_port=17001).model_dump()
    (tmp_path / "settings.json").write_text(json.dumps(good | {name: 2.5}), encoding="utf-8-sig")
    file = SettingsFile(tmp_path)
    assert f"`{name}`" in file.problems[0].worded(Catalogue())
    assert file.settings.model_dump() == good | {name: getattr(Settings(), name)}
    file.change(colour_blind=True)
    assert json.loads(file.path.read_bytes()) == good | {name: 2.5} | {"colour_blind": True}


def test_one_bad_item_leaves_the_rest_of_its_list(tmp_path):
    (tmp_path / "settings.json").write_text('{"keys": {"help": ["f9"], "up": 3}, "hints_seen": [1, "a", 2]}')
    player = drive_stub(tmp_path)
    assert (player.app.settings.keys, player.app.settings.hints_seen) == ({"help": ["f9"]}, ["a"])
    assert "`keys.up`" in player.text


def test_settings_from_a_later_release_are_carried_along(tmp_path):
    (tmp_path / "settings.json").write_text(
        '{"novelty": 1, "language": "xx", "keys": {"up": ["?!"], "a": []}}'
    )
    drive_stub(tmp_path, language="xx").app.change(volume=2)
    assert json.loads((tmp_path / "settings.json").read_bytes())["novelty"] == 1


def test_a_folder_that_cannot_be_written_gives_a_notice(tmp_path):
    (tmp_path / "file").touch()
    player = drive_stub(tmp_path / "file" / "folder")
    player.press("f11")
    assert "The settings cannot be saved" in player.text
    assert not player.app.settings.full_screen


def test_an_override_lasts_for_one_run_or_until_changed(tmp_path):
    player = drive_stub(tmp_path, full_screen=False)
    player.app.change(volume=1)
    assert (player.app.settings.full_screen, SettingsFile(tmp_path).settings.full_screen) == (False, True)
    player.press("alt+enter")
    assert player.app.settings.full_screen


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "fr_FR"}, "en"),
        ({"LANG": "ru_RU", "LC_ALL": "C"}, "en"),
        ({"LANG": "uk_UA", "LANGUAGE": "uk:ru"}, "ru"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, environment, language):
    for name in ("LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert system_language({"en", "ru"}) == language


def test_settings_apply_at_once_and_are_kept(tmp_path):
    player = drive(tmp_path, SettingsScreen)
    green = player.app.tones["good"]
    player.press("down", "down", "down", "enter", "down", "down", "left", "down", "right")
    player.click(player.find("►")[0], player.find("Text size")[1])
    player.click_text("Hints")
    assert (player.app.tones["good"] != green, player.app.grid.cell) == (True, 11)
    changed = Settings(colour_blind=True, volume=5, music_volume=7, text_size=1, hints=False)
    assert SettingsFile(tmp_path).settings == changed


@pytest.mark.parametrize(("volume", "music"), [(0, 0), (3, 3), ("loud", 6)])
def test_the_music_starts_at_the_one_volume_of_old_settings(tmp_path, volume, music):
    (tmp_path / "settings.json").write_text(json.dumps({"version": 1, "volume": volume}))
    SettingsFile(tmp_path).change(volume=9)
    assert SettingsFile(tmp_path).settings == Settings(volume=9, music_volume=music)


def test_a_key_is_rebound_shown_in_conflict_and_restored(tmp_path):
    player = drive(tmp_path, KeysScreen)
    player.press("enter", "f12", "a", "f11")
    assert player.app.settings.full_screen
    assert drive_stub(tmp_path).app.keymap.keys["up"] == ["f12", "f11"]
    assert "F11 is also the key for “full screen”." in player.text
    assert "Everywhere !" in player.text
    player.click_text("×")
    assert player.app.keymap.keys["up"] == ["up", "kp_8"]


def test_rebinding_can_be_cancelled_and_all_undone(tmp_path):
    player = drive(tmp_path, KeysScreen)
    player.press("enter", "esc", "down", "enter", "s")
    assert player.app.settings.keys == {"down": ["s"]}
    player.press("r", "y")
    assert player.app.settings.keys == {}


def test_yes_cannot_be_put_on_a_habitual_key(tmp_path):
    player = drive(tmp_path, KeysScreen)
    player.click_text("Questions")
    player.press("enter", "space", "up", "j")
    assert player.app.settings.keys == {"question.yes": ["j"]}


@pytest.mark.parametrize("language", library().languages)
@pytest.mark.parametrize("size", [(128, 36), (80, 24)])
def test_every_setting_and_key_is_on_screen_whole(tmp_path, size, language):
    player = drive(tmp_path, SettingsScreen, language=language)
    player.resize_cells(*size)
    for _ in range(9):
        player.press("down")
        assert player.faults == []
    player.press("end", "enter")
    keymap = player.app.keymap
    for group in player.app.top.groups:
        for action in keymap.actions[group]:
            assert player.app.tr(keymap.labels[action]) in player.text
            assert player.faults == []
            player.press("down")
        player.press("tab")
