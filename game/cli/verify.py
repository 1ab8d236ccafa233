"""`after-sunset verify`: says whether a replay holds."""

import json
from argparse import Namespace
from pathlib import Path
from typing import Any

from game.cli import status
from game.cli.campaigns import CAMPAIGNS
from game.cli.dispatch import add_language_option, add_mod_option
from game.cli.options import catalogue_of, library_for
from game.content.problems import printable
from game.storage.errors import Unreadable
from game.storage.loading import campaign_of
from game.storage.replay import read_replay
from game.storage.verification import Unproven, verify


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("verify")
    parser.add_argument("replay", type=Path, metavar="REPLAY", help="a replay, or a save")
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")
    add_mod_option(parser)
    add_language_option(parser)


def run(arguments: Namespace) -> int:
    try:
        replay = read_replay(arguments.replay)
        campaign = campaign_of(arguments.replay, replay, CAMPAIGNS)
    except Unreadable as refusal:
        if arguments.json:
            print(_json(valid=False, reason=str(refusal)))
        raise
    library = library_for(replay, arguments.mod)
    tr = catalogue_of(library, arguments.lang)
    try:
        verify(replay, library, campaign)
    except Unproven as doubt:
        reason = doubt.worded(tr)
        verdict = _json(valid=False, reason=reason, command=doubt.command)
        print(verdict if arguments.json else tr("The replay does not hold. {reason}", reason=reason))
        return status.FAULT_FOUND
    facts = {
        "outcome": replay.outcome,
        "turns": replay.turns,
        "hash": replay.hash,
        "commands": replay.command_count,
        "ms": replay.ms,
        "continued": replay.continued,
        "category": replay.category,
        "practice": replay.practice,
        "campaign": replay.campaign,
        "difficulty": replay.difficulty,
        "seed": replay.seed,
        "mods": replay.mod_names,
    }
    if arguments.json:
        print(_json(valid=True, **facts))
    else:
        print(tr("The replay holds."))
        for name, fact in facts.items():
            print(f"  {name}: {printable(fact if isinstance(fact, str) else json.dumps(fact))}")
    return status.OK


def _json(**fields: object) -> str:
    return json.dumps(fields, ensure_ascii=False)
