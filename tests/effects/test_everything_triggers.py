"""Games with a mod in which every owner has a harsh trigger on every event, and an action."""

import os

import pytest
import rtoml

from game.bots.registry import BOTS
from game.cli.campaigns import CAMPAIGNS
from game.content.loader import load
from game.engine.codec import restore, snapshot
from game.engine.commands import Refusal, Setup
from game.engine.run import PlayerApi
from game.engine.streams import Stream
from game.sunset.events import Triggered
from game.sunset.rules.effects import REGISTRY
from game.sunset.rules.triggers import EVENTS, OWNER_KINDS
from game.ui.narration.sunset import SunsetNarrator
from game.ui.narration.sunset.triggers import owner_lines
from tests.modding.helpers import write_mod
from tests.narration.samples import checked_text
from tests.sunset.scenario import shipped

SEEDS = range(int(os.environ.get("TRIGGER_GAMES", 2)))
IDS = {"resource": "food", "item": "bat", "enemy": "runner", "skill": "medic", "perk": "bait"}
IDS |= {"flag": "seen", "mark": "seen", "scene": "airdrop", "building": "clinic"}
IDS |= {"faction": "union", "scar": "bad_knee", "knack": next(iter(shipped().knacks))}
WHEN = [[], [], [{"of": "day", "min": 2}], [{"of": "food_days"}], [{"of": "noise", "max": 5}]]


def any_effect(stream, key):
    # These would finish the game at once, or swell the group until the test is slow.
    names = [name for name in REGISTRY.effects if name not in ("leave", "end", "recruit")]
    names = [name for name in names if not REGISTRY.effects[name].paired]  # Only a scene has two roles.
    name = stream.pick([name for name in names if REGISTRY.effects[name].fits(key)])
    kind, effect = REGISTRY.effects[name], {"do": name, "by": stream.pick([-1, 1, 1, 2])}
    if name in ("health", "infection"):
        effect["by"] = stream.pick([-60, 60])
    if kind.placed:
        effect["where"] = stream.pick([place for place in REGISTRY.places if place != "target"])
    return effect | ({"id": IDS[kind.id]} if kind.id else {}) | ({"who": "squad"} if kind.personal else {})


def harsh_mod(seed):
    stream, tables = Stream(str(seed)), {}
    for key in shipped().owners:
        table, name = key.split(".")
        events = [
            event for event, kinds in EVENTS.items() if OWNER_KINDS[table] in kinds and stream.percent(30)
        ]
        action = {"name": "Try", "once_per": "day", "effects": [any_effect(stream, (table, name, "actions"))]}
        tables.setdefault(table, {})[name] = {
            "after": {event: [any_effect(stream, (table, name, "after", event))] for event in events},
            "actions": {"try": action},
            "when": stream.pick(WHEN) if table in ("perks", "weapons", "enemies") else [],
        }
    return rtoml.dumps({"sunset": tables})


@pytest.mark.parametrize("seed", SEEDS)
def test_the_game_goes_on_and_can_be_saved_and_worded(tmp_path, seed):
    library = load([write_mod(tmp_path, "Harsh", harsh_mod(seed))])
    run = CAMPAIGNS["sunset"].start(library, Setup("sunset", str(seed)))
    bot = BOTS["sunset"][("careful", "random")[seed % 2]](PlayerApi(run), str(seed))
    game, tr, fired = run.game, library.catalogue(("en", "ru")[seed % 2]), 0
    for owner in game.content.owners.values():
        assert all(checked_text(line) for line in owner_lines(tr, game.content, owner))
    while not run.outcome and len(run.journal.moves) < 60:
        command, words = bot.choose(), SunsetNarrator.of(tr, run)
        assert all(checked_text(line) for line in [words.label(command), *words.triggers(run.plan(command))])
        reply = run.do(command)
        assert not isinstance(reply, Refusal)
        words = SunsetNarrator.of(tr, run)
        assert all(checked_text(line) for event in reply.events for line in words.event(event))
        assert snapshot(restore(type(game), game.setup, game.content, run.state, suspect=True)) == run.state
        fired += sum(isinstance(event, Triggered) for event in reply.events)
    assert fired
