"""Corrupts one of the player's files and opens it. It must be refused with a cause and kept, or work."""

import gzip
import json
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from game.storage.settings import Settings
from tools.headless.files import document, written
from tools.reliability import corruption, media, mods, open_files, run_codes
from tools.reliability.headless_game import SAVE
from tools.reliability.sample_saves import campaign_of, finished_save, random_save

CASES = 1000
CASES_PER_GAME = 200
FILES = ("save", "replay", "settings", "history", "record", "run code", "mod", "media")
WAYS = (
    "wrong value",
    "wrongly typed",
    "empty",
    "cut",
    "changed bytes",
    "newer",
    "nested",
    "hugely compressed",
)
_LISTS = ("commands", "log", "snapshots")


def attempt(case: int, folder: Path) -> list[str]:
    rng, campaign, game = Random(case), campaign_of(case // len(FILES) + case), case // CASES_PER_GAME
    if case < len(FILES) * len(WAYS):  # The first cases try each pair once, and each eight every way.
        file, way = FILES[case % len(FILES)], WAYS[(case + case // len(FILES)) % len(WAYS)]
    else:
        [file], [way] = (
            rng.choices(FILES, (60, 14, 7, 7, 7, 10, 5, 6)),
            rng.choices(WAYS, (76, 10, 1, 3, 4, 1, 3, 2)),
        )
    path, data, change, use = _corrupt_file(file, way, campaign, game, folder, rng)
    written(path, data)
    try:
        works = use(folder, path, rng)
        kept = [path, *path.parent.glob(f"{path.name}.damaged-*")]
        assert works or data in [it.read_bytes() for it in kept if it.exists()], "it was not kept as it was"
        # A later release's settings are used as far as they are known, and the rest are carried along.
        must_refuse = way == "empty" or (way == "newer" and file != "settings")
        assert not (works and must_refuse), "it was not refused"
    except Exception as error:
        error.add_note(f"{campaign} {file}, {way}: {change}")
        raise
    return [f"{file}: {'works' if works else 'refused'}", f"corrupted: {way}"]


def _corrupt_file(
    file: str, way: str, campaign: str, game: int, folder: Path, rng: Random
) -> tuple[Path, bytes, str, Callable[[Path, Path, Random], bool]]:
    """Returns the file's path, its bytes, what was changed, and a function that uses it as a player would."""
    if file == "mod":
        return folder / "mods" / "corrupted.zip", *mods.corrupted(way, rng), mods.use
    if file == "run code":
        return folder / "post.txt", *run_codes.corrupted(campaign, way, rng), run_codes.use
    if file == "media":
        return folder / "mods" / "corrupted.zip", *media.corrupted(way, rng), media.use
    if file == "settings":
        settings = Settings(keys={"help": ["h"]}, hints_seen=["a"], mods=["a"], language="en").model_dump()
        return folder / "settings.json", *_corrupted(settings | {"later": [1]}, way, rng), open_files.settings
    if file == "save":
        saved = _shortened(document(random_save(campaign, game, rng)))
        part = saved["state"] if rng.random() < 0.8 else saved
        return folder / SAVE, *_corrupted(saved, way, rng, part, packed=True), open_files.save
    replay = _shortened(document(finished_save(campaign, 0 if file == "replay" else game))) | {
        "category": "set"
    }
    entry = {name: it for name, it in replay.items() if name not in ("state", *_LISTS)}
    entry |= {"outcome": "held"} if file == "record" else {}
    entry_path, replay_path = folder / "history" / "past.json", folder / "replays" / "past.json.gz"
    if file == "replay":
        written(entry_path, corruption.text(entry))
        part = replay[rng.choice(_LISTS)] if rng.random() < 0.7 else replay
        return replay_path, *_corrupted(replay, way, rng, part, packed=True), open_files.replay
    return entry_path, *_corrupted(entry, way, rng), open_files.history


def _shortened(saved: dict[str, Any]) -> dict[str, Any]:
    """Keeps only the last turns of a save, which loads in the same way and sooner."""
    first = saved["snapshots"][-3:][0]["turn"]
    return saved | {name: [it for it in saved[name] if it["turn"] >= first] for name in _LISTS}


def _corrupted(
    whole: Any, way: str, rng: Random, part: Any = None, packed: bool = False
) -> tuple[bytes, str]:
    change = ""
    if way == "hugely compressed":
        return corruption.gzip_bomb(whole, rng), change
    if way in ("wrong value", "wrongly typed"):
        change = (corruption.change_value if way == "wrong value" else corruption.change_type)(
            part or whole, rng
        )
    if way == "newer":
        whole["version"] += 1
    data = corruption.nested(whole, rng) if way == "nested" else json.dumps(whole).encode()
    data = gzip.compress(data, 1, mtime=0) if packed else data
    if way == "changed bytes":
        return corruption.change_bytes(data, rng), change
    return data[: {"empty": 0, "cut": rng.randrange(len(data))}.get(way)], change
