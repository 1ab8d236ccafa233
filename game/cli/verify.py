"""`after-sunset verify` says whether a replay holds."""

import json
from argparse import Namespace
from typing import Any

from game.cli import status
from game.cli.campaigns import CAMPAIGNS
from game.cli.failures import print_error
from game.cli.flags import add_language_option, add_mod_option, add_replay_argument
from game.cli.options import catalogue_of, library_for, mods_passed_over, open_run
from game.content.errors.problems import printable
from game.speedrun.sharing import replay_of
from game.storage.errors import UnreadableFile
from game.storage.hidden_seed import seed_is_hidden
from game.storage.records import is_first_attempt, record_category
from game.storage.replay import Summary
from game.storage.run_code import RunCode
from game.storage.verification import VerificationError, verify


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("verify")
    add_replay_argument(parser)
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")
    add_mod_option(parser)
    add_language_option(parser)


def run(arguments: Namespace) -> int:
    try:
        replay = open_run(arguments.replay)
    except UnreadableFile as refusal:
        if arguments.json:
            print(_json(valid=False, reason=str(refusal)))
        raise
    library = library_for(replay, arguments.mod)
    tr = catalogue_of(library, arguments.lang)
    for message in mods_passed_over(library, arguments.mod):
        print_error(message.worded(tr))
    try:
        campaign = CAMPAIGNS[replay.campaign]
        if isinstance(replay, RunCode):
            proven: Summary = replay_of(replay, library, campaign)
        else:
            proven = verify(replay, library, campaign)
    except VerificationError as error:
        reason = error.worded(tr)
        verdict = _json(valid=False, reason=reason, command=error.command)
        print(verdict if arguments.json else tr("The replay does not hold. {reason}", reason=reason))
        return status.FAULT_FOUND
    facts = {
        "outcome": replay.outcome,
        "turns": replay.turns,
        "hash": proven.hash,
        "commands": replay.command_count,
        "ms": replay.ms,
        "continued": replay.continued,
        "category": replay.category,
        "counts_as": record_category(replay),
        "first_attempt": is_first_attempt(replay),
        "practice": replay.practice,
        "campaign": replay.campaign,
        "difficulty": replay.difficulty,
        "start": replay.start,
        "city": replay.city,
        "omen": replay.omen,
        "level": replay.level,
        "seed": None if seed_is_hidden(replay, arguments.replay) else replay.seed,
        "mods": replay.mod_names,
        "fingerprint": proven.fingerprint,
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
