"""Spoils one of the player's files, and opens it. It is refused with a cause and kept, or else it works."""

import gzip
import json
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from game.storage.settings import Settings
from tests.storage.runs import document, written
from tools.reliability import mods, opening, spoiling
from tools.reliability.moments import campaign_of, finished, moment
from tools.reliability.window import SAVE

CASES = 1000
CASES_A_GAME = 500
FILES = ("save", "replay", "settings", "history", "record", "mod")
WAYS = ("senseless", "wrongly typed", "empty", "cut", "scratched", "newer", "nested", "hugely compressed")
_LISTS = ("commands", "log", "snapshots")


def attempt(case: int, folder: Path) -> list[str]:
    dice, campaign, game = Random(case), campaign_of(case // len(FILES) + case), case // CASES_A_GAME
    if case < len(FILES) * len(WAYS):  # The first cases try each pair once.
        file, way = FILES[case % len(FILES)], WAYS[case // len(FILES)]
    else:
        [file], [way] = (
            dice.choices(FILES, (60, 14, 7, 7, 7, 5)),
            dice.choices(WAYS, (76, 10, 1, 3, 4, 1, 3, 2)),
        )
    path, data, change, use = _gift(file, way, campaign, game, folder, dice)
    written(path, data)
    try:
        works = use(folder, path, dice)
        kept = [path, *path.parent.glob(f"{path.name}.damaged-*")]
        assert works or data in [it.read_bytes() for it in kept if it.exists()], "it was not kept as it was"
        assert not (works and way in ("empty", "newer")), "it was not refused"
    except Exception as error:
        error.add_note(f"{campaign} {file}, {way}: {change}")
        raise
    return [f"{file}: {'works' if works else 'refused'}", f"spoiled: {way}"]


def _gift(
    file: str, way: str, campaign: str, game: int, folder: Path, dice: Random
) -> tuple[Path, bytes, str, Callable[[Path, Path, Random], bool]]:
    """Where it goes, its bytes, what was changed in it, and how a player would use it."""
    if file == "mod":
        return folder / "mods" / "gift.zip", *mods.spoiled(way, dice), mods.use
    if file == "settings":
        settings = Settings(keys={"help": ["h"]}, hints_seen=["a"], mods=["a"], language="en").model_dump()
        return folder / "settings.json", *_spoiled(settings | {"later": [1]}, way, dice), opening.settings
    if file == "save":
        saved = _shortened(document(moment(campaign, game, dice)))
        part = saved["state"] if dice.random() < 0.8 else saved
        return folder / SAVE, *_spoiled(saved, way, dice, part, packed=True), opening.save
    replay = _shortened(document(finished(campaign, 0 if file == "replay" else game))) | {"category": "set"}
    entry = {name: it for name, it in replay.items() if name not in ("state", *_LISTS)}
    entry |= {"outcome": "held"} if file == "record" else {}
    entry_path, replay_path = folder / "history" / "past.json", folder / "replays" / "past.json.gz"
    if file == "replay":
        written(entry_path, spoiling.text(entry))
        part = replay[dice.choice(_LISTS)] if dice.random() < 0.7 else replay
        return replay_path, *_spoiled(replay, way, dice, part, packed=True), opening.replay
    return entry_path, *_spoiled(entry, way, dice), opening.history


def _shortened(saved: dict[str, Any]) -> dict[str, Any]:
    """Only its last turns, which is quicker, and loads as well."""
    first = saved["snapshots"][-3:][0]["turn"]
    return saved | {name: [it for it in saved[name] if it["turn"] >= first] for name in _LISTS}


def _spoiled(whole: Any, way: str, dice: Random, part: Any = None, packed: bool = False) -> tuple[bytes, str]:
    change = ""
    if way == "hugely compressed":
        return spoiling.flooded(whole, dice), change
    if way in ("senseless", "wrongly typed"):
        change = (spoiling.confuse if way == "senseless" else spoiling.mistype)(part or whole, dice)
    if way == "newer":
        whole["version"] += 1
    data = spoiling.nested(whole, dice) if way == "nested" else json.dumps(whole).encode()
    data = gzip.compress(data, 1, mtime=0) if packed else data
    if way == "scratched":
        return spoiling.scratched(data, dice), change
    return data[: {"empty": 0, "cut": dice.randrange(len(data))}.get(way)], change
