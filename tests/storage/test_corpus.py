"""Every file that a release stored in tests/corpus/ opens whole, and plays on."""

import gzip
import json
import shutil

import pytest

from game.cli.campaigns import CAMPAIGNS
from game.content.loader import load
from game.content.mods import find_mods
from game.storage.loading import load_run
from game.storage.migrations import VERSION
from game.storage.records import record_class_of
from game.storage.replay import read_replay, read_summary
from game.storage.run_mods import mods_of
from game.storage.verification import verify
from tests.modding.helpers import enabled_mods, open_game, top_screen_name
from tests.storage.runs import play
from tools.corpus import CORPUS, EXPECTED, facts
from tools.headless.driver import library
from tools.headless.files import document

FORMATS = sorted(folder.name for folder in CORPUS.iterdir())
STORED = {
    f"{folder}/{name}": expected
    for folder in FORMATS
    for name, expected in json.loads(gzip.decompress((CORPUS / folder / EXPECTED).read_bytes())).items()
}


def opened(name):
    path = CORPUS / name
    replay = read_replay(path)
    mods = mods_of(replay, replay.mod_files, find_mods(path.parent.parent / "mods") if replay.mods else [])
    return path, replay, load(mods) if mods else library()


def without_later_fields(found, stored):
    """Drops the fields that events have gained since. Every event, and each field that it had, must stay."""
    if isinstance(found, dict) and isinstance(stored, dict):
        return {name: without_later_fields(it, stored[name]) for name, it in found.items() if name in stored}
    if isinstance(found, list) and isinstance(stored, list) and len(found) == len(stored):
        return list(map(without_later_fields, found, stored))
    return found


def has_todays_rules(summary):
    return summary.rules_version == CAMPAIGNS[summary.campaign].game.rules_version


@pytest.mark.parametrize("name", STORED)
def test_a_released_save_has_the_same_people_goods_buildings_and_log_and_plays_on(name, tmp_path):
    path, replay, content = opened(name)
    loaded = load_run(path, replay, content, CAMPAIGNS)
    run = loaded.recorder.run
    found, log = facts(run), STORED[name]["log"]
    if name == "format-1/games/sunset-asks-posts.json.gz":  # The attackers now reach the walls first.
        assert {it["event"]["event"] for it in found["log"][len(log) :]} == {"attack_began"}
        del found["log"][len(log) :]
    assert found | {"log": without_later_fields(found["log"], log)} == STORED[name]
    assert (loaded.mod_changes, loaded.missing) == ([], [])
    assert play(run, 30).outcome or len(run.journal.moves) == replay.command_count + 30
    loaded.recorder.write(tmp_path / "save")
    assert document((tmp_path / "save").read_bytes())["version"] == VERSION
    if has_todays_rules(replay):
        # Each migrated snapshot must be the very state that the same commands give today.
        assert verify(read_replay(tmp_path / "save"), content, CAMPAIGNS[replay.campaign]).hash == run.hash


@pytest.mark.parametrize("folder", FORMATS)
def test_a_released_folder_keeps_its_settings_saves_and_records(folder, tmp_path):
    home = shutil.copytree(CORPUS / folder, tmp_path / "home")
    stored = json.loads((home / "settings.json").read_bytes())
    player = open_game(home)
    store, settings = player.launcher.store, json.loads((home / "settings.json").read_bytes())
    assert {name: settings[name] for name in stored} == stored | {"version": VERSION}
    assert (player.app.settings.volume, player.app.keymap.keys["help"][0]) == (3, "f9")
    assert enabled_mods(player) == ["The Smithy"]
    assert len(store.saves()) == len(list(home.glob("games/*")))
    records = {each.campaign: each for each, board in store.records().items() if board.endings}
    assert records.keys() == CAMPAIGNS.keys()
    store.library = library()
    for past in store.history():
        assert records[past.summary.campaign].rules_version == past.summary.rules_version
        if has_todays_rules(past.summary):
            assert (
                record_class_of(store.start(past.summary.setup).summary()) == records[past.summary.campaign]
            )
    store.close()


@pytest.mark.parametrize("name", [name for name in STORED if "-asks-" in name or "standing" in name])
def test_a_released_save_opens_in_the_window_on_its_question(name, tmp_path):
    (tmp_path / "games").mkdir()
    shutil.copy(CORPUS / name, tmp_path / "games")
    player = open_game(tmp_path)
    player.press("enter")
    assert bool(player.launcher.playthrough.run.game.decision) == ("-asks-" in name)
    assert top_screen_name(player) != "TitleScreen" and player.faults == []
    assert ("rules version" in player.text) != has_todays_rules(read_summary(CORPUS / name))
    player.app.close()
