"""Defines scenes, and the stories whose chapters play them at sites across the city."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field, field_validator

from game.city.blueprint import BuildingId
from game.city.definitions import Named, Range
from game.content.model import Plain, Problem, Ref, Table
from game.content.pictures import Composition, Picture
from game.content.text import N_
from game.effects import scenes
from game.effects.scenes import Role, SceneTest
from game.effects.vocabulary import Condition
from game.frost.content.definitions import Goods, Level
from game.frost.content.stats import YOU, Skill

SiteId = Annotated[str, Ref("sites")]
SceneId = Annotated[str, Ref("scenes")]

Win = Literal["relit", "left"]
Ending = str
LOSSES = ("cold", "hunger", "wounds", "madness", "frost", "resigned")
"""The rules know these endings, and the two wins. `frost` is the great frost, on the last day."""


class SceneSkillTest(SceneTest):
    """It is always you who rolls."""

    skill: Skill
    """The skill whose dice are rolled."""
    difficulty: Level = 1
    """The successes that it needs."""


class Scene(scenes.Scene[SceneSkillTest]):
    when: list[Condition] = Field(default=[], validate_default=True)
    """All must hold. With no condition on `night`, it plays only by day."""
    cast: dict[str, Role] = Field(default={}, validate_default=True)
    """Each role goes to a different ally. The role `you` is always there."""
    storm: bool = False
    """A `sequel` with this is one of those that take turns to play in the afternoon of each blizzard."""
    cruel: list[str] = Field(default=[])
    """Choices that wrong someone, which the advice avoids. Those that `rob` or `abandon` need no listing."""
    saves: dict[str, Plain] = Field(default={})
    """Whom a success at each of these choices saves. The ending names them."""

    def is_cruel(self, choice: str) -> bool:
        effects = self.choices[choice].passed.effects
        return choice in self.cruel or any(it.do in ("rob", "abandon") for it in effects)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        for field, names in (("cruel", self.cruel), ("saves", self.saves)):
            if not self.choices.keys() >= set(names):
                yield Problem((field,), N_("must name choices of this scene"))

    @field_validator("when")
    @classmethod
    def _by_day_unless_told(cls, when: list[Condition]) -> list[Condition]:
        return when if any(each.of == "night" for each in when) else [*when, Condition(of="night", max=0)]

    @field_validator("cast")
    @classmethod
    def _with_you_first(cls, cast: dict[str, Role]) -> dict[str, Role]:
        allies = {name: role for name, role in cast.items() if name != YOU}
        return {YOU: Role(when=[Condition(of="survivor")]), **allies}


class Site(Table):
    """A named building. Sites are placed in order, and keep apart where their distances allow."""

    name: Plain
    """What the player calls it."""
    building: BuildingId
    """Its kind."""
    near: SiteId | None = None
    """An earlier site; with none, home."""
    distance: Range
    """In moves from that one, by street or ice."""
    towards: SiteId | None = None
    """An earlier site. If given, this one lies on the way there."""


class Upkeep(Table):
    """Something to keep alive. A dawn that cannot be paid for sends the story back a chapter."""

    cost: Goods
    """Taken at each dawn, wherever you are."""
    dawns: Level
    """The chapter can be played once this many have been paid for."""
    kept: Plain
    """What is said when a dawn is paid for."""
    lost: Plain
    """What is said when one is not."""


class Chapter(Table):
    site: SiteId
    """Where it is played."""
    scene: SceneId
    """Played each time that you look into it, until an `advance` effect ends the chapter."""
    hint: Plain
    """What to do next, for the journal."""
    when: list[Condition] = Field(default=[])
    """Until these hold, it cannot be played."""
    upkeep: Upkeep | None = None
    """What must be kept up between the chapter before and this one."""


class StoryDefinition(Named):
    ending: Win
    """The win that it leads to."""
    slot: str | None = None
    """Of the stories with the same slot, the seed draws one. With none, it is always played."""
    purpose: Plain | None = None
    """What it is for, in a word or two, for the goals."""
    chapters: Annotated[list[Chapter], Field(min_length=1)]
    """In order."""


class Epilogue(Table):
    title: Plain
    """The headline of the ending."""
    text: Plain
    """What stands under it."""
    win: bool = False
    """One of your own wins, and its id is the run's outcome. The game's own win or lose as they always do."""
    picture: Picture = Composition()
    """A place with props, or the id of a whole picture under `art.scene`."""
    last_night: list[SceneId] = Field(default=[])
    """A win must first get through these scenes, in order. They have no roles."""
