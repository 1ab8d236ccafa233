"""Checks that a loaded state makes sense: all that it names exists, and its numbers are in range."""

from collections.abc import Container
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from game.city.clock import Clock
from game.city.streets import Network
from game.city.validate_state import (
    Shapes,
    check_cast,
    check_layout,
    check_sequels,
    check_shapes,
    records_in,
    require,
    require_known,
)
from game.effects.story import Story
from game.engine.world import Position
from game.frost import components as c
from game.frost.actions.choose import CloseSceneStep
from game.frost.content.stats import RESERVES, SKILLS
from game.frost.content.story_slots import slots
from game.frost.people_components import Errand, Regard, Residents
from game.frost.rolls import SIDES, Pool
from game.frost.rules.scenes import AskScene
from game.frost.rules.skill_tests import AskReroll
from game.frost.state import State

_MOST_DICE = 200

_SHAPES: Shapes = [
    ({Clock, c.Town, Story, c.TurnBudget, c.Progress}, set()),
    ({Position, c.Sector}, {c.Visited, c.Fire, c.Household, c.Welcome, c.Cache, c.DroppedLoads}),
    (
        {Position, c.Person, c.Reserves, c.InParty, c.Survivor, c.Skills, c.Inventory, c.LastTest},
        {c.Hungry, c.Insights, *c.STATUS_COMPONENTS.values()},
    ),
    ({c.Person, c.Reserves, c.Ally, c.InParty}, {c.Hungry, Regard}),
    ({c.Person, c.Reserves, c.Ally, c.Departed}, {c.Hungry, Regard}),
    ({Position, c.Enemy}, {c.Faced, c.SpokenTo, c.ShakenOff}),
    ({Position, c.Stranger}, {c.Known}),
    ({Position, Residents}, set()),
    ({Position, Errand}, set()),
    ({Position, c.Stall, c.Inventory}, set()),
]


def validate_state(game: State) -> None:
    """Raises `InvalidState`, which names the first thing that is wrong."""
    check_shapes(game, _SHAPES, (Clock, c.Survivor))
    components = records_in([game.world.query(kind) for kind in game.components])
    _check_town(game)
    # An ally who has left is only named, so the content need not have them any more.
    require_known(
        game.content.allies, "ally", [ally.kind for _, ally, _ in game.world.query(c.Ally, c.InParty)]
    )
    checker = RecordChecker(game)
    for part in components:
        checker.check(part)
    for part in records_in(game.agenda):
        checker.check_step(part)
    require(not isinstance(game.decision, AskReroll) or len(game.agenda) > 1, "a test is for nothing")


def _check_town(game: State) -> None:
    town, sectors = (
        game.world.only(c.Town),
        sorted(at.lot for _, at, _ in game.world.query(Position, c.Sector)),
    )
    layout = town.layout
    check_layout(layout)
    require(sectors == layout.lots(), "the sectors do not fit the map")
    require_known(sectors, "lot", town.sites.values())
    stories = game.world.only(c.Progress).chapters.keys() & game.content.stories
    require_known(town.sites, "site", game.content.sites_for(stories))
    require_known(set(layout.streets()), "street", town.blocked)
    threatened = [it.street for _, it in game.world.query(Errand) if it.street and not it.outcome]
    require_known(set(layout.streets()), "street", threatened)
    require(Network(layout, [*town.blocked, *threatened]).connected(), "part of the city cannot be reached")


class RecordChecker:
    def __init__(self, game: State) -> None:
        world, content = game.world, game.content
        self.content, self.people = content, dict(world.query(c.Person))
        self.lots = set(world.only(c.Town).layout.lots())
        self.named: dict[str, Container[Any]] = {
            "to": self.lots,
            "who": self.people,
            "enemy": dict(world.query(c.Enemy)),
            "trader": [stall.trader for _, stall in world.query(c.Stall)],
            "recipe": content.recipes,
            "ally": content.allies,
            "abilities": content.abilities,
            "hands": content.items,
        }
        """A step's field of one of these names must hold one of these values."""

    def check(self, part: object) -> None:
        content = self.content
        match part:
            case Position():
                require_known(self.lots, "lot", [part.lot])
            case Clock():
                require(part.turn >= 0, "the turn is negative")
            case c.Sector():
                require_known(content.buildings, "building", [part.kind])
                require_known(content.city.districts, "district", [part.district])
                require(min(part.walls, part.searches_made) >= 0, "a sector's figure is negative")
            case c.DroppedLoads():
                require_known(content.items, "item", part.items)
            case c.Fire(count) | c.Cache(count) | c.Insights(count) | c.ShakenOff(count):
                require(count > 0, f"the figure of a {type(part).__name__} is not positive")
            case c.Stranger(ally):
                require_known(content.allies, "ally", [ally])
            case c.Reserves():
                require(len(part.now) == len(part.most) == len(RESERVES), "a reserve is missing")
                require(
                    all(0 <= part.now[it] <= part.most[it] for it in RESERVES), "a reserve is out of range"
                )
            case c.Survivor():
                require_known(content.backstories, "backstory", [part.backstory])
                require_known(content.abilities, "ability", part.abilities)
                require(min(part.wear.values(), default=0) >= 0, "an item's wear is negative")
            case c.LastNight():
                require(0 <= part.failures <= part.played, "the last night's count is wrong")
            case c.Skills():
                require(all(0 <= part.levels.get(it, -1) <= _MOST_DICE for it in SKILLS), "a skill is wrong")
            case c.Sick():
                require(part.skills, "the survivor is Sick in no skill")
            case c.Inventory():
                require_known(content.goods, "good", part.goods)
                require(min(part.goods.values(), default=1) > 0, "a count of goods is not positive")
            case c.TurnBudget():
                require(min(part.actions, part.free_moves) >= 0, "what is left of the turn is negative")
            case c.Progress():
                require_known(content.stories, "story", part.chapters)
                drawn = (sum(it in part.chapters for it in slot) for slot in slots(content.stories))
                require(all(count == 1 for count in drawn), "a slot does not have one story")
                require(min(part.dawns_kept.values(), default=0) >= 0, "a count of dawns is negative")
                require_known(content.items, "item", part.fitted)
                require(min(part.chapters.values(), default=0) >= 0, "a chapter is negative")
            case c.Enemy():
                require_known(content.enemies, "enemy", [part.kind])
                require(0 < part.health <= _MOST_DICE, "an enemy's Health is out of range")
            case Residents():
                require_known(content.households, "household", [part.kind])
                require(part.stays >= 0, "a household's figure is negative")
            case Errand():
                require_known(content.errands, "errand", [part.key])
            case Regard():
                require(part.points >= 0, "an ally's regard is negative")
            case c.Stall():
                require_known(content.traders, "trader", [part.trader])
            case Story():
                check_sequels(part, content.scenes, self.people)

    def check_step(self, step: Struct) -> None:
        match step:
            case Pool():
                require(0 < step.dice <= _MOST_DICE and 1 < step.on <= SIDES, "a pool is out of range")
            case AskReroll():
                require(len(step.faces) == step.test.pool.dice, "the tray does not hold the pool")
                require_known(range(1, SIDES + 1), "face", step.faces)
            case AskScene():
                check_cast(step.scene, step.cast, self.content.scenes, self.people)
            case CloseSceneStep():
                require_known(self.content.scenes[step.asked.scene].choices, "choice", [step.choice])
        for name, value in asdict(step).items():
            if name in self.named:
                require_known(self.named[name], name, value if isinstance(value, tuple) else [value])
