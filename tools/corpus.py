"""Stores a player's folder in today's format under tests/corpus/: `python -m tools.corpus`.

Run it once, at the commit that releases a format. A stored folder never changes.
"""

import argparse
import gzip
import json
import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from game.bots.registry import BOTS
from game.cli.campaigns import CAMPAIGNS
from game.content.loader import Library, load
from game.engine.codec import decoder, encode, kinds_of
from game.engine.commands import Command, Decision, Setup
from game.engine.run import PlayerApi, Run
from game.paths import EXAMPLE_MODS
from game.storage.compression import pack
from game.storage.history import History
from game.storage.migrations import VERSION
from game.storage.recorder import Recorder
from game.storage.replay import SUFFIX
from game.storage.settings import SettingsFile

CORPUS = Path(__file__).resolve().parent.parent / "tests" / "corpus"
EXPECTED = "expected.json.gz"
MS_A_COMMAND = 1500
MOST_SEEDS = 200

Moment = Callable[[Run[Any, Any]], object]


def facts(run: Run[Any, Any]) -> dict[str, Any]:
    """Returns the people, goods, buildings and log that every later release must find in a save."""
    view = json.loads(encode(run.view()))

    def fields(name: str, *names: str) -> dict[str, Any]:
        return {key: {field: each[field] for field in names} for key, each in view[name].items()}

    if run.game.setup.campaign == "sunset":
        found = {
            "people": fields("people", "name", "trade", "traits", "kills", "fate"),
            "survivors": fields("survivors", "lot", "health", "infection", "will", "levels", "perks", "pack"),
            "goods": view["stock"],
            "buildings": fields("lots", "kind", "name", "searched", "held", "pile"),
        }
    else:
        found = {
            "people": fields("people", "name", "ally", "now", "most", "fate"),
            "skills": fields("skills", "level", "trained", "sick"),
            "goods": view["goods"],
            "buildings": fields("sectors", "kind", "name", "walls", "fire", "searches", "ground"),
        }
    assert run.journal
    return found | {"day": view["day"], "log": json.loads(encode(run.journal.log))}


def _play(library: Library, setup: Setup, bot: str = "careful") -> Iterator[Recorder]:
    """Yields one recorder before every command, and at the end."""
    run = CAMPAIGNS[setup.campaign].start(library, setup)
    recorder, player = Recorder(run, library), BOTS[setup.campaign][bot](PlayerApi(run), setup.seed)
    yield recorder
    while not run.outcome:
        run.do(player.choose(), recorder.ms + MS_A_COMMAND)
        yield recorder


def _find(library: Library, campaign: str, moment: Moment, bot: str = "careful", **setup: Any) -> Recorder:
    """Plays one seed after another until the moment comes."""
    games = (_play(library, Setup(campaign, str(seed), **setup), bot) for seed in range(1, MOST_SEEDS))
    return next(recorder for game in games for recorder in game if moment(recorder.run))


def _give(recorder: Recorder, **command: object) -> None:
    run = recorder.run
    run.do(decoder(Command, type(run.game))(encode(command)), recorder.ms + MS_A_COMMAND)


def _turn(turn: int) -> Moment:
    return lambda run: run.game.turn >= turn and not run.game.decision and not run.outcome


def _with_standing_order(library: Library) -> Recorder:
    recorder = _find(library, "sunset", _turn(3))
    run, view = recorder.run, recorder.run.view()
    for lot in reversed(view.lots):
        _give(recorder, do="take", who=list(view.survivors), lot=lot, least_odds=60)
        if any(each.task for each in run.view().survivors.values()):
            return recorder
    raise ValueError("no building can be taken")


def _asking_for_a_cap(library: Library) -> Recorder:
    """No bot makes a leader by hand, and only such a leader is asked this."""
    for seed in range(1, MOST_SEEDS):
        recorder = next(_play(library, Setup("sunset", str(seed), rolled=False)))
        _give(recorder, do="create_leader", name="Ада", gender="female", points={"fighter": 3, "medic": 2})
        if type(recorder.run.game.decision).__name__ == "AskCap":
            return recorder
    raise ValueError("no leader was asked")


def _asking_for_a_companion(library: Library) -> Recorder:
    """No bot makes the whole group."""
    recorder = next(_play(library, Setup("sunset", "1", rolled=False)))
    _give(recorder, do="roll_leader", whole_group=True)
    return recorder


_ASKED_OF_NO_BOT = {"cap": _asking_for_a_cap, "companion": _asking_for_a_companion}


def _saves(library: Library, mods: Path) -> Iterator[tuple[str, Recorder]]:
    for name, campaign in CAMPAIGNS.items():
        yield f"{name}-early", _find(library, name, _turn(2), difficulty="easy")
        yield f"{name}-late", _find(library, name, _turn(40), difficulty="hard")
        for kind in kinds_of(Decision, campaign.game):
            question = kind.__name__.removeprefix("Ask").lower()
            if question in _ASKED_OF_NO_BOT:
                yield f"{name}-asks-{question}", _ASKED_OF_NO_BOT[question](library)
                continue
            bot = "random" if question in ("carry", "leader", "barter") else "careful"
            rolled = question != "creation"
            asked = _find(
                library, name, lambda run, kind=kind: type(run.game.decision) is kind, bot, rolled=rolled
            )
            yield f"{name}-asks-{question}", asked
    yield "sunset-standing-order", _with_standing_order(library)
    for mod in sorted(mods.iterdir()):
        wanted = {"last_ferry": b"ferry_cable", "smithy": b"boar_spear"}.get(mod.name, b"")
        modded = _find(
            load([mod]), "sunset", lambda run, wanted=wanted: _turn(6)(run) and wanted in run.state
        )
        yield f"sunset-mod-{mod.name}", modded


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    folder, library, expected = CORPUS / f"format-{VERSION}", load(), {}
    if folder.exists():
        sys.exit(f"{folder.name} is already stored.")
    shutil.copytree(EXAMPLE_MODS, folder / "mods")
    for name, recorder in _saves(library, folder / "mods"):
        recorder.write(folder / "games" / f"{name}{SUFFIX}")
        expected[f"games/{name}{SUFFIX}"] = facts(recorder.run)
        print(name, flush=True)
    for name in CAMPAIGNS:
        won = _find(library, name, lambda run: run.outcome not in (None, "lost"), category="set")
        History(folder).add(f"{name}-record", won.summary(), pack(won.as_json()))
        expected[f"replays/{name}-record{SUFFIX}"] = facts(won.run)
    SettingsFile(folder).change(
        full_screen=False,
        volume=3,
        language="ru",
        keys={"help": ["f9"]},
        hints_seen=["scout"],
        mods=["smithy"],
    )
    (folder / EXPECTED).write_bytes(gzip.compress(json.dumps(expected).encode(), mtime=0))


if __name__ == "__main__":
    main()
