"""Sets out a small known situation of The Long Frost by hand.

    scenario = Scenario(goods={"wood": 2}, cold=3, walls=1, agility=2)
    scenario.roll(5, 1)
    scenario.do(EndTurn())

The city is all houses. You stand on 0, every site is on 6, and the only bridge joins 7 and 9:

    0 1 2 ~ 4
    5 6 7 = 9
"""

import tomllib
from functools import cache
from pathlib import Path

from game.city.clock import TURNS_A_DAY, Clock
from game.city.streets import Layout
from game.content.loader import load
from game.content.merge import merge_tables
from game.effects.story import Story
from game.effects.vocabulary import Effect
from game.engine.codec import restore
from game.engine.commands import Refusal, Setup
from game.engine.journal import Journal
from game.engine.run import Run
from game.engine.world import Position
from game.frost.actions.end_turn import RunSystemsStep
from game.frost.campaign import Frost
from game.frost.components import (
    InParty,
    Inventory,
    LastTest,
    Person,
    Progress,
    Reserves,
    Sector,
    Skills,
    Stall,
    Stranger,
    Survivor,
    Town,
    TurnBudget,
)
from game.frost.content.definitions import Ability, AllyDefinition, EnemyDefinition, Item
from game.frost.content.rules import Rules
from game.frost.content.schema import Content
from game.frost.content.stats import RESERVES, SKILLS
from game.frost.content.story_slots import slots
from game.frost.rules import allies, effects
from game.frost.rules.enemies import spawn
from game.frost.state import Moment
from tests.sunset.scenario import ScriptedDice, ScriptedStreams

DESIGN = tomllib.loads(Path(__file__).with_name("design.toml").read_text("utf-8"))
LAYOUT = Layout(5, 2, 3, (1,), 0)
SITE = 6
EVENING = 2
_WORDS = {"name": "Thing", "about": "A thing."}


@cache
def shipped():
    """Returns the content as it is in assets/."""
    return load().section("frost", Content)


class Scenario:
    """Skills are 3 and reserves 5 unless given. Reserves can reach 8. With no `walls`, it is never cold."""

    def __init__(
        self, *, goods=(), cold=1, walls=9, day=1, turn=0, blizzards=(), stories=(), rules=None, **figures
    ):
        content = shipped()
        fields = {name: getattr(content, name) for name in Content.model_fields}
        fields = {name: dict(it) if isinstance(it, dict) else it for name, it in fields.items()}
        fields["rules"] = Rules.model_validate(
            merge_tables(merge_tables(content.rules.model_dump(), DESIGN), rules or {})
        )
        fields["difficulties"] = {"normal": content.difficulties["normal"].model_copy(update={"rules": {}})}
        # A test that wants a last night or a storm puts it back.
        fields["endings"] = {
            name: it.model_copy(update={"last_night": []}) for name, it in content.endings.items()
        }
        fields["scenes"] = {
            name: it.model_copy(update={"storm": False}) if it.storm else it
            for name, it in content.scenes.items()
        }
        self.content, self.dice, self.events = Content.model_construct(**fields), ScriptedDice(), []
        game = Frost(Setup("frost", "table"), self.content)
        game.streams = ScriptedStreams("table", self.dice)
        town = Town(LAYOUT, [], dict.fromkeys(content.sites, SITE), [1] * (cold - 1), list(blizzards))
        drawn = [next((it for it in slot if it in stories), slot[0]) for slot in slots(content.stories)]
        clock, progress = Clock((day - 1) * TURNS_A_DAY + turn), Progress(dict.fromkeys(drawn, 0))
        game.world.create(clock, town, Story(), TurnBudget(), progress)
        now = {reserve: figures.pop(reserve, 5) for reserve in RESERVES}
        skills = {skill: figures.pop(skill, 3) for skill in SKILLS}
        assert not figures
        game.world.create(
            Position(0), Person("Vera", "female", 0), Reserves(now, dict.fromkeys(RESERVES, 8)), InParty(),
            Survivor(next(iter(content.backstories))), Skills(skills), Inventory(dict(goods)), LastTest(),
        )  # fmt: skip
        for lot in LAYOUT.lots():
            game.world.create(
                Position(lot), Sector("house", "House", next(iter(content.city.districts)), walls)
            )
        game.attach()
        self._run = Run(game, Journal())
        self.run_steps(RunSystemsStep(Moment.TURN_START))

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
    def now(self):
        return self.game.reserves.now

    @property
    def goods(self):
        return self.game.goods

    @property
    def statuses(self):
        return set(self.view.statuses)

    def _define(self, kind, name, entry):
        getattr(self.content, kind)[name] = entry
        for cached in vars(self.content).keys() - Content.model_fields.keys():
            del vars(self.content)[cached]

    def item(self, name, count=1, **fields):
        """Defines an item, and gives the survivor some."""
        self._define("items", name, Item.model_validate(_WORDS | {"value": 1} | fields))
        self.goods.update({name: count} if count else {})

    def ability(self, name, **fields):
        self._define("abilities", name, Ability.model_validate(_WORDS | fields))
        self.game.survivor.abilities.append(name)

    def ally(self, name="friend", *, waits=None, health=3, sanity=3, energy=2, **fields):
        """Defines an ally, who joins unless they wait on a lot."""
        reserves = {"health": health, "sanity": sanity, "energy": energy}
        fates = dict(next(iter(shipped().allies.values())).fates)
        rest = {"gender": "male", "face": 1, "reserves": reserves, "meeting": "Hello.", "fates": fates}
        self._define("allies", name, AllyDefinition.model_validate(_WORDS | rest | fields))
        if waits is None:
            allies.join(self.game, name)
            return max(self.game.allies)
        return self.game.world.create(Position(waits), Stranger(name))

    def enemy(self, lot=0, name="brute", **fields):
        """Defines and spawns an enemy. On the survivor's lot, the fight begins."""
        self._define(
            "enemies", name, EnemyDefinition.model_validate(_WORDS | {"health": 3, "attack": 2} | fields)
        )
        enemy = spawn(self.game, name, lot)
        self.run_steps()
        return enemy

    def trader(self, **stock):
        self.game.world.create(Position(0), Stall(next(iter(self.content.traders))), Inventory(stock))

    def stand_on(self, lot):
        self.game.world.move(self.game.you, lot)

    def add_here(self, component):
        """Adds a component to the sector that the survivor is in."""
        self.game.world.add(self.game.sector_entity(self.game.lot), component)

    def effect(self, do, **fields):
        effects.apply_effects(self.game, [Effect(do=do, **fields)])
        self.run_steps()

    def run_steps(self, *steps):
        self.game.schedule(*steps)
        self.game.run_agenda()
        self.game.log.clear()

    def roll(self, *faces):
        """Sets what the next dice will show."""
        self.dice.faces.extend(faces)

    def do(self, *commands):
        for command in commands:
            reply = self.run.do(command)
            assert not isinstance(reply, Refusal), (command, reply.reason, reply.facts)
            self.events += reply.events
        return reply

    def plan(self, command):
        plan = self.run.plan(command)
        assert not isinstance(plan, Refusal), (command, plan.reason, plan.facts)
        return plan

    def refusal(self, command):
        plan = self.run.plan(command)
        assert isinstance(plan, Refusal), command
        return plan.reason

    def events_of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def reloaded(self):
        """Returns another run, loaded from a save of this one."""
        state = Run(self.game, None).state
        return Run(restore(Frost, self.game.setup, self.content, state, suspect=True), Journal())
