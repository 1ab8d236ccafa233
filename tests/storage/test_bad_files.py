"""A stranger's file is refused with its cause and left as it was."""

import gzip
import json

import pytest

from game.cli.campaigns import CAMPAIGNS
from game.engine.codec import restore
from game.storage import compression
from game.storage.errors import UnreadableFile
from game.storage.loading import load_run
from game.storage.migrations import VERSION
from game.storage.replay import LARGEST_PART, MOST_LOG_LINES, MOST_MOD_FILES, read_replay
from tests.storage.runs import play, recorder, sample
from tools.headless.driver import library
from tools.headless.files import document, written


def edited(**fields):
    return lambda good: document(good) | fields


def flooded(field):
    """With what would take gigabytes or minutes, if it were built before it was measured."""
    return lambda good: b'{"version": 1, "%s": [%s1]}' % (field.encode(), b"[1,1]," * (LARGEST_PART // 6))


def flipped(good):
    return good[:-200] + bytes([good[-200] ^ 1]) + good[-199:]


def loaded(path):
    return load_run(path, read_replay(path), library(), CAMPAIGNS).recorder.run


BAD_FILES = {
    "empty": (lambda good: b"", "empty"),
    "empty inside": (lambda good: gzip.compress(b""), "empty"),
    "cut": (lambda good: good[: len(good) // 2], "cut short"),
    "cut between members": (lambda good: good[: good.index(b"\x1f\x8b\x08\0\0", 1)], "truncated"),
    "one bit flipped": (flipped, "damaged"),
    "a picture": (lambda good: b"\x89PNG\r\n", "not a save"),
    "not UTF-8": (lambda good: b'{"version": 1, "seed": "\xff"}', "not a save"),
    "a list": (lambda good: [], "Expected `object`"),
    "other JSON": (lambda good: {"name": "x"}, "version"),
    "a number for a seed": (edited(seed=3), "seed"),
    "no snapshots": (edited(snapshots=[]), "snapshots"),
    "an ancient date": (edited(date="0001-01-01T00:00:00Z"), "date"),
    "newer": (lambda good: {"version": VERSION + 1, "seed": []}, "newer release"),
    "unknown campaign": (edited(campaign="\x1b[2J"), r"no campaign `\\x1b"),
    "endless mods": (edited(mod_files={"a": dict.fromkeys(range(MOST_MOD_FILES), "")}), "too many"),
    "unknown event": (edited(log=[{"turn": 0, "event": {"event": "party"}}]), "party"),
    "no state": (edited(state={}), "makes no sense"),
    "nested": (lambda good: b'{"version": 1, "state": ' + b"[" * 200_000, "nested"),
    "a huge part": (edited(state="x" * LARGEST_PART), "too large"),
    "an endless log": (edited(log=[{"turn": 0, "event": 1}] * (MOST_LOG_LINES + 1)), "length <= 50000"),
    **{f"a huge {name}": (flooded(name), "too large") for name in ("pace", "commands", "log")},
    "a bomb": (lambda good: gzip.compress(b" " * (1 << 20)) * 5000, "too large"),
    "endless members": (lambda good: gzip.compress(b"") * (compression.MOST_MEMBERS + 1), "too large"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause_and_left_as_it_was(store, campaign, kind):
    spoil, cause = BAD_FILES[kind]
    path = written(store.folder / "games" / "gift.json.gz", spoil(sample(campaign)))
    before = path.read_bytes()
    with pytest.raises(UnreadableFile, match=f"^gift.json.gz: .*{cause}"):
        store.resume(path)
    assert path.read_bytes() == before


def test_a_save_that_was_unpacked_and_reformatted_loads(tmp_path, campaign):
    saved = document(sample(campaign))
    path = written(tmp_path / "plain.json", json.dumps(saved, indent=1).encode("utf-8-sig"))
    assert loaded(path).hash == saved["hash"]


@pytest.mark.parametrize(
    ("component", "field", "value", "cause"),
    [
        ("Waiting", "depth", 10**9, "out of range"),
        ("Pack", "members", [{"kind": "dragon"}], "no enemy dragon"),
        ("Pack", "members", [], "pack is empty"),
        ("Skills", "traits", ["winged"], "no trait winged"),
        ("Body", "health", -5, "Health"),
        ("Group", "leader", 9999, "no person 9999"),
        ("Town", "noise", [0], "map's size"),
        ("Position", "lot", 9999, "do not fit"),
        ("Clock", "turn", 10**20, "out of range"),
    ],
)
def test_nonsense_in_after_sunset_is_named(tmp_path, component, field, value, cause):
    saved = document(sample("sunset"))
    saved["state"]["components"][component][0][1][field] = value
    with pytest.raises(UnreadableFile, match=cause):
        loaded(written(tmp_path / "save", saved))


def test_no_state_of_real_play_is_taken_for_nonsense(campaign):
    def sound(run):
        restore(type(run.game), run.game.setup, run.game.content, run.state, suspect=True)
        return False

    run = play(recorder(campaign, "a").run, 100, until=sound)
    CAMPAIGNS[campaign].check_narration(run)
    assert run.game.turn > 0
