"""Whether a loaded state makes sense: all that it names is there, and its figures are in range."""

from collections.abc import Container
from typing import Any

from game.city.clock import Clock
from game.city.streets import Network
from game.city.validate_state import Shapes, among, check_shapes, fields_of, records_in, require
from game.effects.director import Story
from game.frost.actions.choose import CloseSceneStep
from game.frost.components import Allowance, Foe, Person, Progress, Sector, Stall, Stranger, Survivor, Town
from game.frost.content.stats import RESERVES, SKILLS
from game.frost.rolls import SIDES, Pool
from game.frost.rules.scenes import AskScene
from game.frost.rules.skill_tests import AskReroll
from game.frost.state import State

_MOST_DICE = 200

_SHAPES: Shapes = [
    ({Person}, {Survivor}),
    ({Sector}, set()),
    ({Foe}, set()),
    ({Stranger}, set()),
    ({Stall}, set()),
    ({Clock, Town, Story, Allowance, Progress}, set()),
]


def validate_state(game: State) -> None:
    """Raises ValueError, which names the first thing that is wrong."""
    check_shapes(game, _SHAPES, (Clock, Survivor))
    components = records_in([game.world.query(kind) for kind in game.components])
    _check_town(game)
    audit = _Audit(game)
    for part in components:
        audit.check(part)
    for part in records_in(game.agenda):
        audit.check_step(part)
    require(not isinstance(game.decision, AskReroll) or len(game.agenda) > 1, "a test is for nothing")


def _check_town(game: State) -> None:
    town, sectors = game.world.only(Town), sorted(sector.lot for _, sector in game.world.query(Sector))
    layout = town.layout
    require(
        layout.width > 0 and 0 < layout.width * layout.height <= 2 * len(sectors), "the map's size is wrong"
    )
    require(layout.river is None or 0 < layout.river < layout.width - 1, "the river is off the map")
    require(sectors == layout.lots(), "the sectors do not fit the map")
    among(sectors, "lot", [layout.home, *town.sites.values()])
    among(town.sites, "site", game.content.sites)
    among(set(layout.streets()), "street", town.blocked)
    require(Network(layout, town.blocked).connected(), "part of the city cannot be reached")


class _Audit:
    def __init__(self, game: State) -> None:
        world, content = game.world, game.content
        self.content, self.people = content, dict(world.query(Person))
        [(self.you, _)] = world.query(Survivor)
        self.lots = set(world.only(Town).layout.lots())
        self.named: dict[str, Container[Any]] = {
            "to": self.lots,
            "who": self.people,
            "foe": dict(world.query(Foe)),
            "trader": [stall.trader for _, stall in world.query(Stall)],
            "recipe": content.recipes,
            "ally": content.allies,
            "abilities": content.abilities,
            "hands": content.items,
        }
        """Steps call the same things by the same names."""

    def _goods(self, goods: dict[str, int]) -> None:
        among(self.content.goods, "good", goods)
        require(min(goods.values(), default=1) > 0, "a count of goods is not positive")

    def check(self, part: object) -> None:
        content = self.content
        among(self.lots, "lot", [getattr(part, "lot", None)])
        match part:
            case Clock():
                require(part.turn >= 0, "the turn is negative")
            case Sector():
                among(content.buildings, "building", [part.kind])
                among(content.city.districts, "district", [part.district])
                among(content.items, "item", part.ground)
                require(min(part.walls, part.searches, part.caches) >= 0, "a sector's figure is negative")
            case Person():
                among(content.allies, "ally", [part.ally])
                require((part is self.people[self.you]) == (part.ally is None), "somebody is nobody")
                require(part.ally or not part.fate, "the survivor has an ally's fate")
                require(len(part.now) == len(part.most) == len(RESERVES), "a reserve is missing")
                require(
                    all(0 <= part.now[it] <= part.most[it] for it in RESERVES), "a reserve is out of range"
                )
            case Survivor():
                among(content.backstories, "backstory", [part.backstory])
                among(content.abilities, "ability", part.abilities)
                require(all(0 <= part.skills.get(it, -1) <= _MOST_DICE for it in SKILLS), "a skill is wrong")
                require(part.insights >= 0, "insights are negative")
                self._goods(part.goods)
            case Allowance():
                require(min(part.actions, part.moves) >= 0, "what is left of the turn is negative")
            case Progress():
                among(part.chapters, "story", content.stories)
                among(content.items, "item", part.fitted)
                require(min(part.chapters.values(), default=0) >= 0, "a chapter is negative")
            case Foe():
                among(content.enemies, "enemy", [part.kind])
                require(0 < part.health <= _MOST_DICE, "an enemy's Health is out of range")
            case Stranger():
                among(content.allies, "ally", [part.ally])
            case Stall():
                among(content.traders, "trader", [part.trader])
                self._goods(part.stock)
            case Story():
                among(content.scenes, "scene", [sequel.scene for sequel in part.sequels])
                among(self.people, "person", [who for it in part.sequels for who in it.cast.values()])

    def check_step(self, step: object) -> None:
        match step:
            case Pool():
                require(0 < step.dice <= _MOST_DICE and 1 < step.on <= SIDES, "a pool is out of range")
            case AskReroll():
                require(len(step.faces) == step.test.pool.dice, "the tray does not hold the pool")
                among(range(1, SIDES + 1), "face", step.faces)
            case AskScene():
                among(self.content.scenes, "scene", [step.scene])
                among(self.people, "person", step.cast.values())
                among(step.cast, "role", self.content.scenes[step.scene].cast)
            case CloseSceneStep():
                among(self.content.scenes[step.asked.scene].choices, "choice", [step.choice])
        for name, value in fields_of(step).items():
            if name in self.named:
                among(self.named[name], name, value if isinstance(value, tuple) else [value])
