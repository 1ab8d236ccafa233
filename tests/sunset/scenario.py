'''Sets a small, known situation of After Sunset out by hand.

    scenario = Scenario("""
        [shelter]  .  grocery
        [.]        .  .
    """, stock={"ammo": 2})
    mara = scenario.person(1, fighter=2, gear=["pistol"])
    pack = scenario.pack(1, "walker", "walker")
    scenario.roll(10, 1, 1)
    scenario.do(Fight((mara.id,), (pack,), shooters=(mara.id,)))

Lots are numbered row by row from 0. A dot is a house, and brackets mean that it is held.
'''

import tomllib
from collections import deque
from functools import cache
from pathlib import Path

import numpy as np

from game.city.clock import TURNS_A_DAY, Clock
from game.city.streets import Layout
from game.content.loader import load
from game.content.merge import merge_tables
from game.effects.director import CastScene
from game.effects.story import Story
from game.engine.codec import restore
from game.engine.commands import Refusal, Setup
from game.engine.journal import Journal
from game.engine.run import Run
from game.engine.streams import Stream, Streams
from game.engine.world import Position
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.campaign import Sunset
from game.sunset.components import (
    Attack,
    Attacking,
    Body,
    Building,
    Car,
    Enemy,
    Find,
    Group,
    Held,
    Intel,
    Member,
    Person,
    Skills,
    Store,
    Town,
    Waiting,
)
from game.sunset.content.rules import Rules
from game.sunset.content.schema import Content
from game.sunset.content.stats import SKILLS
from game.sunset.rules.attacks import attack_on, quietest_approach
from game.sunset.rules.enemies import enemies_on, packs_on
from game.sunset.rules.knowledge import observe_lot, scout_lots
from game.sunset.rules.packs import add_pack
from game.sunset.rules.scenes import open_scene
from game.sunset.rules.supplies import new_gear

DESIGN = tomllib.loads(Path(__file__).with_name("design.toml").read_text("utf-8"))
NAMES = ("Mara", "Owen", "Ines", "Teo", "June", "Walt", "Bea", "Amos")


@cache
def shipped():
    """Returns the content as it is in assets/."""
    return load().section("sunset", Content)


def conversions():
    """Returns the kinds of building that no city has, because only a conversion makes them."""
    actions = [it for building in shipped().buildings.values() for it in building.actions.values()]
    return {it.converts_into for it in actions} - {None}


def _edited(table, changes):
    return type(table).model_validate(merge_tables(table.model_dump(), changes))


@cache
def _pinned():
    content = shipped()
    fields = {name: getattr(content, name) for name in Content.model_fields}
    for kind in DESIGN.keys() - {"rules"}:
        fields[kind] = fields[kind] | {
            name: _edited(fields[kind][name], changes) for name, changes in DESIGN[kind].items()
        }
    fields["difficulties"] = {"normal": content.difficulties["normal"].model_copy(update={"rules": {}})}
    return fields | {"rules": Rules.model_validate(merge_tables(content.rules.model_dump(), DESIGN["rules"]))}


class ScriptedDice:
    """Holds what the loaded dice will show."""

    def __init__(self):
        self.faces = deque()
        self.picks = deque()
        self.happens = False
        """If this is set, whatever has a percent chance above 0 happens."""
        self.chances = []
        """This lists every percent chance that was rolled for."""


class ScriptedStream(Stream):
    def __init__(self, dice, *name):
        super().__init__(*name)
        self.dice = dice

    def die(self, sides):
        fair = super().die(sides)
        face = self.dice.faces.popleft() if self.dice.faces else fair
        assert 1 <= face <= sides, f"a d{sides} has no {face}"
        return face

    def percent(self, chance):
        super().percent(chance)
        self.dice.chances.append(chance)
        return chance >= 100 or (chance > 0 and self.dice.happens)

    def pick(self, choices):
        fair, picks = super().pick(choices), self.dice.picks
        return picks.popleft() if picks and picks[0] in choices else fair


class ScriptedStreams(Streams):
    def __init__(self, seed, dice):
        super().__init__(seed)
        self.dice = dice

    def __getitem__(self, name):
        return self._open.setdefault(name, ScriptedStream(self.dice, self._seed, name))

    def next_roll(self, *key):
        loaded = ScriptedStream(self.dice)
        loaded._key = super().next_roll(*key)._key
        return loaded


class Scenario:
    """Builds a game with `rules` laid over design.toml. With `fair`, its dice cannot be loaded."""

    def __init__(
        self,
        drawing="[shelter] . . .",
        *,
        rules=None,
        stock=None,
        gear=(),
        blocked=(),
        barricade=10,
        day=1,
        turn=0,
        seed="table",
        fair=False,
    ):
        fields = {name: dict(it) if isinstance(it, dict) else it for name, it in _pinned().items()}
        if rules:
            fields["rules"] = _edited(fields["rules"], rules)
        self.content = Content.model_construct(**fields)
        self.dice, self.events = ScriptedDice(), []
        game = Sunset(Setup("sunset", seed), self.content)
        if not fair:
            game.streams = ScriptedStreams(seed, self.dice)
        self._run = Run(game, Journal())

        rows = [line.split() for line in drawing.strip().splitlines()]
        cells = [cell for row in rows for cell in row]
        home = next((lot for lot, cell in enumerate(cells) if cell.startswith("[")), 0)
        layout = Layout(len(rows[0]), len(rows), None, (), home)
        store = Store(dict(stock or {}), [new_gear(game, kind, found=False) for kind in gear])
        game.world.create(
            Clock((day - 1) * TURNS_A_DAY + turn),
            Town(layout, tuple(sorted(blocked)), np.zeros(len(cells), dtype=np.int64)),
            Group(store, game.rules.goal.army_day),
            Story(),
        )
        district = next(iter(self.content.city.districts))
        for lot, cell in enumerate(cells):
            kind, held = cell.strip("[]").replace(".", "house"), cell.startswith("[")
            name = str(self.content.buildings[kind].name)
            building = Building(kind, name, district, [], None, False, 100 * held, ever_held=held)
            game.world.create(
                Position(lot), building, Intel(visited=held), *([Held(barricade)] if held else [])
            )
        game.attach()

    # Setting out

    def define(self, kind, name, /, **fields):
        """Changes an entry of the content, or adds one: `define("weapons", "club", kind=..., power=3)`."""
        entries = getattr(self.content, kind)
        if name in entries:
            entries[name] = _edited(entries[name], fields)
        else:
            model = type(next(iter(entries.values())))
            words = {field: name for field in ("name", "about", "gives") if field in model.model_fields}
            entries[name] = model.model_validate(words | fields)
        for cached in vars(self.content).keys() - Content.model_fields.keys():
            del vars(self.content)[cached]

    def person(self, lot=0, *, ap=6, gear=(), pack=None, grants=None, traits=(), perks=(), **figures):
        """Adds a survivor. `figures` are skills, `will`, `health`, `infection` and `hunger`.

        The first one leads. They have action points to spare, so that the turn does not end by itself.
        """
        game, perks = self.game, list(perks)
        if grants:
            perks.append(f"gift_{game.world.next_id}")
            self.define("perks", perks[-1], skill="fighter", grants=grants)
        statuses = {name: figures.pop(name) for name in ("health", "infection", "hunger") if name in figures}
        entity = self.create_person(lot, traits, perks, figures)
        pieces = [new_gear(game, kind, found=False) for kind in gear]
        for piece in pieces:
            piece.pinned = True
        game.world.add(entity, Member(ap, Store(dict(pack or {}), pieces)))
        game.group.leader = game.group.leader or entity
        survivor = game.survivors[entity]
        for name, figure in statuses.items():
            setattr(survivor, name, figure)
        return survivor

    def waiting(self, lot, depth=1, **figures):
        entity = self.create_person(lot, (), [], figures)
        self.game.world.add(entity, Waiting(depth))
        return entity

    def create_person(self, lot, traits, perks, figures):
        points = {skill: figures.pop(skill, 0) for skill in SKILLS}
        count = len(self.game.world.query(Person))
        gender = "male" if count % 2 else "female"
        person = Person(NAMES[count % len(NAMES)], gender, next(iter(self.content.trades)), count, joined=1)
        return self.game.world.create(
            Position(lot), person, Skills(points, list(traits), perks), Body(**{"will": 80} | figures)
        )

    def pack(self, lot, *kinds, scouted=True):
        """Puts one pack on a lot, and returns its id."""
        entity = add_pack(self.game, lot, map(Enemy, kinds))
        if scouted:
            scout_lots(self.game, [lot])
        return entity

    def add_enemies(self, lot, *kinds, scouted=True):
        """Does the same, but returns a tuple of ids for a `Fight`. With no kinds, it only scouts the lot."""
        packs = (self.pack(lot, *kinds, scouted=False),) if kinds else ()
        if scouted:
            scout_lots(self.game, [lot])
        return packs

    def hide(self, lot, depth, name, count=1):
        """Hides a resource or gear for a search to find."""
        find = Find(depth, gear=name) if name in self.content.gear else Find(depth, resource=name)
        self.game.buildings[lot].finds += [find] * count

    def car(self, lot, fuel=2, **fields):
        car = Car(fuel, **fields)
        self.game.world.create(Position(lot), car)
        return car

    def attack(self, lot, *kinds, wave=1, source=None):
        """Marks one more pack, next door or on `source`, to attack this lot tonight. Returns its id."""
        game = self.game
        entity = attack_on(game, lot, game.clock.day)
        attack = game.world.get(entity, Attack)
        attack.waves = max(attack.waves, wave)
        source = quietest_approach(game, lot) if source is None else source
        pack = add_pack(game, source, map(Enemy, kinds), Attacking(entity, wave))
        observe_lot(game, source)
        return pack

    def waves(self, lot, *waves, source=None):
        """Announces an attack with one pack in each wave: `waves(0, ["walker"], ["brute"], ["runner"])`."""
        return [self.attack(lot, *kinds, wave=wave, source=source) for wave, kinds in enumerate(waves, 1)]

    def horde(self, lot, *waves, source, nights_ahead=2, room=0):
        """Sets a horde on its march from `source` to this lot, and returns its packs."""
        packs = self.waves(lot, *waves, source=source)
        attack = self.game.world.get(self.game.world.get(packs[0], Attacking).attack, Attack)
        attack.horde, attack.room = True, room
        attack.night += nights_ahead
        return packs

    def scene(self, name, **cast):
        open_scene(self.game, CastScene(name, {role: each.id for role, each in cast.items()}))

    def roll(self, *faces):
        """Loads the next dice, of any size, in the order in which they are thrown. Later ones are fair."""
        self.dice.faces.extend(faces)

    # Playing

    @property
    def run(self):
        self._run._drop_caches()  # A test may have changed the state by hand.
        return self._run

    @property
    def game(self):
        return self._run.game

    @property
    def view(self):
        return self.game.view()

    @property
    def stock(self):
        return self.game.group.stock

    def reopened(self):
        """Returns a run of its own, with fair dice, that is loaded from the state as it is now."""
        return Run(restore(Sunset, self.game.setup, self.content, self.run.state), None)

    def plan(self, command):
        plan = self.game.plan(command)
        assert not isinstance(plan, Refusal), f"{command} is refused: {plan.reason} {plan.facts}"
        return plan

    def refusal_reason(self, command):
        """Returns why the command is refused, or None if it is not."""
        plan = self.game.plan(command)
        return plan.reason if isinstance(plan, Refusal) else None

    def do(self, command, *faces):
        self.plan(command)
        self.roll(*faces)
        reply = self.run.do(command)
        self.events = reply.events
        assert not (faces and self.dice.faces), f"never thrown: {list(self.dice.faces)}"
        return reply

    def end_turn(self, *faces):
        return self.do(EndTurn(), *faces)

    def until_dawn(self):
        """Ends turns and gives the suggested answers. `events` then has all that happened."""
        day, events = self.game.clock.day, []
        while self.game.clock.day == day and not self.game.outcome:
            events += self.do(self.run.options()[0][0] if self.game.decision else EndTurn()).events
        self.events = events

    def events_of(self, kind):
        """Returns the last command's events of this kind."""
        return [event for event in self.events if isinstance(event, kind)]

    def only_event(self, kind):
        [event] = self.events_of(kind)
        return event

    def enemies(self, lot):
        """Returns the kinds of the enemies who are really on the lot."""
        return list(enemies_on(self.game, lot))

    def packs(self, lot):
        """Returns the ids of the packs that are really on the lot, the smallest first."""
        return tuple(packs_on(self.game, lot))

    def pack_sizes(self, lot):
        return [len(pack.members) for pack in packs_on(self.game, lot).values()]

    def noise(self, lot):
        return int(self.game.town.noise[lot])


def ids(*people):
    return tuple(each.id for each in people)
