"""Spoils a run code, in its letters or in what it holds, and uses it as a player would."""

import bz2
from functools import cache
from pathlib import Path
from random import Random

import msgspec

from game.cli.campaigns import CAMPAIGNS
from game.content.files import MEGABYTE
from game.speedrun.sharing import code_of
from game.storage.replay import parse_replay
from game.storage.run_code import MARK, find_code, spelled
from game.ui.screens.common.speedrun.viewer import Viewer, watch_pasted
from tools.headless.driver import library
from tools.headless.files import document
from tools.reliability import corruption, open_files
from tools.reliability.headless_game import at_title
from tools.reliability.sample_saves import finished_save


@cache
def _code(campaign: str) -> str:
    replay = parse_replay(Path(), corruption.text(document(finished_save(campaign, 0))))
    return code_of(replay, library(), CAMPAIGNS[campaign])


def corrupted(campaign: str, way: str, rng: Random) -> tuple[bytes, str]:
    """Returns the text and what was changed. A changed value gets a true checksum, to reach the rest."""
    code = _code(campaign).encode()
    if way in ("empty", "cut"):
        return code[: rng.randrange(len(MARK), len(code)) * (way == "cut")], ""
    if way == "changed bytes":
        return corruption.change_bytes(code, rng), ""
    whole, change = msgspec.json.decode(msgspec.json.encode(find_code(code.decode()))), ""
    if way in ("wrong value", "wrongly typed"):
        spoil = corruption.change_value if way == "wrong value" else corruption.change_type
        change = spoil(whole["commands"] if rng.random() < 0.5 else whole, rng)
    if way == "newer":
        whole["version"] += 1
    if way == "hugely compressed":
        grown = rng.choice(("commands", "seed"))
        whole[grown] += [0] * 60_000 if grown == "commands" else "a" * rng.choice((1, 7, 30)) * MEGABYTE
    text = corruption.nested(whole, rng) if way == "nested" else corruption.text(whole)
    return spelled(bz2.compress(text, 1)).encode(), change


def use(folder: Path, path: Path, rng: Random) -> bool:
    open_files.run_commands(folder, path, "verify", "share")
    with at_title(folder, language="en", reduced_motion=True) as player:
        player.app.clipboard.copy(path.read_text("utf-8", errors="replace"))
        watch_pasted(player.app, player.launcher)
        if not isinstance(player.app.top, Viewer):
            assert player.app.toasts.shown, "no cause was given"
            return False
        open_files.step_through(player, rng)
        return True
