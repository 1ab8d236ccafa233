"""Sends the pipe lines that are nearly right, and lines that are not. A refused one must change nothing."""

import json
from contextlib import chdir
from pathlib import Path
from random import Random
from typing import Any

from msgspec import inspect

from game.cli.campaigns import CAMPAIGNS
from game.cli.pipe_protocol import PipeProtocol
from game.engine.codec import restore
from game.engine.commands import Command
from game.engine.discovery import kinds_of
from game.storage.loading import load_run
from game.storage.replay import read_replay
from tools.headless.driver import library
from tools.headless.files import written
from tools.reliability import corruption
from tools.reliability.sample_saves import campaign_of, random_save

LINES = 50
CASES = 20_000 // LINES
CASES_PER_GAME = 50
PATHS = ("a", "", ".", "a/b", "a\x00", "ж/🌇", "x" * 5000, "{x}", 3, None)


def attempt(case: int, folder: Path) -> list[str]:
    rng, campaign = Random(case), campaign_of(case)
    path = written(folder / "save", random_save(campaign, case // CASES_PER_GAME, rng))
    recorder = load_run(path, read_replay(path), library(), CAMPAIGNS).recorder
    talk = PipeProtocol(recorder, library().catalogue(rng.choice(sorted(library().languages))))
    reply, game, seen = json.loads(talk.opening()), recorder.run.game, []
    for _ in range(LINES):
        sort, line = _line(reply, type(game), rng)
        try:
            with chdir(folder):
                answer = talk.answer(line)
            before, reply = reply, json.loads(answer)
            assert b"\n" not in answer
            if reply["error"]:
                assert reply == before | {"error": reply["error"], "log": [], "passed": None}
            elif sort != "offered":
                restore(type(game), game.setup, game.content, recorder.run.state, suspect=True)
        except Exception as error:
            error.add_note(f"{campaign}: {line!r:.300}")
            raise
        assert not (sort == "offered" and reply["error"]), line
        seen.append(f"{sort}: {'refused' if reply['error'] else 'played'}")
    return seen


def _line(reply: dict[str, Any], campaign: type, rng: Random) -> tuple[str, bytes]:
    offered = [option["command"] for option in reply["options"]]
    [sort] = rng.choices(
        ("offered", "changed", "made up", "changed bytes", "nested", "save"), (15, 35, 40, 6, 2, 2)
    )
    if sort == "save":
        return sort, corruption.text({"do": "save", "path": rng.choice(PATHS)})
    if sort == "made up" or not offered:
        kinds = [it for it in kinds_of(Command, campaign) if it.__name__ != "Resign"]
        values = [holder[key] for _, holder, key in corruption.places(offered)]
        return "made up", corruption.text(_made_up(inspect.type_info(rng.choice(kinds)), values, rng))
    kind = rng.choice(sorted({it["do"] for it in offered}))
    command = json.loads(json.dumps(rng.choice([it for it in offered if it["do"] == kind])))
    if sort == "changed":
        rng.choice((corruption.change_value, corruption.change_value, corruption.change_type))(command, rng)
    if sort == "nested":
        return sort, corruption.nested(command, rng)
    line = corruption.text(command)
    return sort, corruption.change_bytes(line, rng) if sort == "changed bytes" else line


def _made_up(shape: inspect.Type, values: list[Any], rng: Random) -> Any:
    """Returns a value of the right type, mostly out of the ids and names that are on offer."""
    count = range(rng.randrange(4))
    match shape:
        case inspect.StructType():
            fields = [it for it in shape.fields if it.required or rng.random() < 0.5]
            tag = {shape.tag_field: shape.tag} if shape.tag_field else {}
            return tag | {it.encode_name: _made_up(it.type, values, rng) for it in fields}
        case inspect.UnionType():
            return _made_up(rng.choice(shape.types), values, rng)
        case inspect.LiteralType():
            return rng.choice(shape.values)
        case inspect.EnumType():
            return rng.choice(list(shape.cls)).value
        case inspect.TupleType():
            return [_made_up(it, values, rng) for it in shape.item_types]
        case inspect.CollectionType():
            return [_made_up(shape.item_type, values, rng) for _ in count]
        case inspect.DictType():
            return {
                _made_up(shape.key_type, values, rng): _made_up(shape.value_type, values, rng) for _ in count
            }
    sort = {inspect.IntType: int, inspect.StrType: str, inspect.BoolType: bool}.get(type(shape), type(None))
    usual, odd = ([it for it in pool if type(it) is sort] for pool in (values, corruption.ODD_VALUES))
    return rng.choice(usual if usual and rng.random() < 0.8 else odd)
