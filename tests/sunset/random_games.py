"""Plays short games at random, under the shipped rules and under odd ones that a mod could set."""

from functools import cache

from msgspec import Struct

from game.bots.random_play import RandomBot
from game.content.merge import merge_tables
from game.engine.commands import Command, Event
from game.engine.run import PlayerApi
from game.engine.streams import Stream
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.components import Enemy
from game.sunset.rules.enemies import random_enemy_kind
from game.sunset.rules.packs import spawn_pack
from game.sunset.view import View
from tests.contract.sunset import check_bounds
from tests.sunset.fights import random_fighter
from tests.sunset.scenario import Scenario

TOWN = ". . . . .\n. [shelter] [.] . .\n. . . . ."
BUSY = {
    "goal": {"army_day": 5},
    "pacing": {"chance": 50},
    "night": {
        **{"first_attack": 1, "new_dead": 6, "drift": 30, "held_per_attack": 1, "sizes": [4]},
        **{"horde_every": 3, "horde_warning": 2, "hordes": [9]},
    },
}
"""This packs a campaign's kinds of night into four days."""
NOBODY = {"sizes": [0], "hordes": [0], "last_size": 0, "roused_size": 0, "neighbours_share": 0}
SETTINGS = {
    "plain": {},
    "weak walls": {"barricade": 1},
    "roused": {"rules": {"goal": {"buildings": 2}}, "barricade": 5},
    "siege": {"rules": {"night": {"siege_from": 1, "siege_share": 100}}},
    "no building": {"drawing": ". . .\n. . ."},
    "one building": {"drawing": "[shelter] ."},
    "all held": {"drawing": "[shelter] [.]\n[.] [.]"},
    "dead end": {"drawing": "[shelter] [.] . .", "barricade": 3},
    "blocked street": {"drawing": "[shelter] .\n. .", "blocked": [(0, 1)]},
    "no dead": {"dead": 0, "rules": {"night": {"new_dead": 0}}},
    "zero sizes": {"rules": {"night": NOBODY, "lures": {"share": 0}, "ambush": {"share": 0}}},
    "one wave": {"rules": {"night": {"waves": [1], "horde_every": 1, "horde_warning": 0}}},
    "five waves": {"rules": {"night": {"waves": [1, 1, 200, 1, 1], "horde_every": 2, "horde_warning": 9}}},
    "one pack a lot": {"rules": {"packs": {"most": 1, "crowd": 0}, "lures": {"share": 100}}},
    "huge packs": {"dead": 40, "rules": {"packs": {"crowd": 200}, "night": {"sizes": [40], "hordes": [60]}}},
    "no pushes": {"rules": {"pushes": {"fire": 0, "breaking": 0, "grit": 0, "grit_will": 0}}},
}


class Played(Struct, frozen=True):
    view: View
    """This is what was shown before the command."""
    command: Command
    events: list[Event]


def town(setting, seed):
    how = {"drawing": TOWN, "barricade": 30} | SETTINGS[setting]
    stream, dead = Stream(setting, seed), how.pop("dead", 4)
    stock = {"food": 30, "ammo": 6, "materials": 9, "tools": 3, "medicine": 3}
    rules = merge_tables(BUSY, how.pop("rules", {}))
    scenario = Scenario(**how, rules=rules, stock=stock, fair=True, seed=f"{setting} {seed}")
    game = scenario.game
    for skill in ("technician", "explorer", "medic", "technician"):
        scenario.person(game.town.layout.home, ap=2, **random_fighter(stream) | {skill: 4, "fighter": 4})
    for lot in sorted(game.buildings.keys() - game.held.keys()) * 2:
        if kinds := [random_enemy_kind(game, stream) for _ in range(stream.below(dead + 1))]:
            spawn_pack(game, lot, map(Enemy, kinds))
    scenario.run.journal = None
    return scenario


def play(scenario, seed):
    """Yields each command of a whole game, for the caller to do. Half of them end the turn."""
    run, stream = scenario.run, Stream("pace", seed)
    bot = RandomBot(PlayerApi(run), seed)
    for _ in range(400):
        if run.outcome:
            return
        yield bot.choose() if run.game.decision or stream.percent(50) else EndTurn()
    raise AssertionError("the game does not end")


@cache
def random_game(setting, seed=0):
    """Returns all that happened in a game, and its last view. The state is checked after each command."""
    scenario, played = town(setting, seed), []
    run = scenario.run
    for command in play(scenario, seed):
        played.append(Played(run.view(), command, run.do(command).events))
        check_bounds(run.game)
    return played, run.view()
