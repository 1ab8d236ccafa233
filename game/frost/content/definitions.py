"""Defines the kinds of thing in The Long Frost. Items, allies and abilities help in the same few ways."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from game.city.blueprint import BuildingKind
from game.city.definitions import Named
from game.city.variants import RuleChanges
from game.content.model import (
    Cosmetic,
    Count,
    Placeholders,
    Plain,
    Positive,
    Problem,
    Ref,
    Signed,
    Table,
    Text,
)
from game.content.text import N_, Gender
from game.effects.vocabulary import Condition, Effect, TriggerOwner
from game.frost.content.people import Deed, ErrandDefinition, OwnScene, Remark
from game.frost.content.stats import RESOURCES, Purpose, RerollReach, Reserve, Skill, Stat

GoodId = Annotated[str, Ref("resources", "items", always=RESOURCES)]
Goods = dict[GoodId, Positive]
"""Resources and items, each with its count."""
Small = Annotated[int, Field(ge=0, le=12)]
Level = Annotated[int, Field(ge=1, le=12)]

ToldFate = Literal["relit", "left", "abandoned", "stranded", "died", "mad", "parted"]
"""What becomes of an ally. `abandoned`: the snowcat went without them. `stranded`: you lost."""
Fate = Literal[ToldFate, "won"]
"""`won` is for an ending of a mod's own, of which the ally has nothing to say."""


class ResourceDefinition(Named):
    value: Count
    """In barter. What is worth 0 cannot be traded."""
    counted: Annotated[Text, Placeholders("count")] | None = None
    """An amount of it, such as "{count} {count:candle|candles}". Left out, it is the number and the name."""


class Reroll(Table):
    dice: RerollReach
    """Which dice it takes. `all` includes the successes."""
    on: list[Literal[Skill, Purpose]] = Field(default=[])
    """The skills or kinds of test that it works on; with none, every test."""
    cost: dict[Annotated[str, Ref("resources", "reserves", always=RESOURCES)], Positive] = Field(default={})
    """An ally's reroll also costs the ally Energy."""
    spent: bool = False
    """Whether it uses the item up."""


class Use(Table):
    """Takes an action, and forbids any other in that turn."""

    text: Plain
    """The order's name."""
    when: list[Condition] = Field(default=[])
    """All of these must hold."""
    cost: dict[Annotated[str, Ref("resources", always=RESOURCES)], Positive] = Field(default={})
    """Resources that it takes."""
    effects: list[Effect]
    """What happens, in order."""
    spent: bool = False
    """Whether it uses the item up. If not, it works once a day."""


class Boon(TriggerOwner, Named):
    dice: dict[Literal[Skill, Purpose], Annotated[int, Field(ge=-6, le=6)]] = Field(default={})
    """Dice added to tests of a skill, or of a kind."""
    reroll: Reroll | None = None
    """Works once a test."""
    grants: dict[Stat, Signed] = Field(default={})
    """The stats that it adds to."""


class Modifier(Boon, RuleChanges):
    """Is in force wherever you go, as an ability is."""


class Injury(Modifier):
    """Lasts until it is healed. Sleep does not mend it."""

    causes: list[Literal["cold", "ice", "dodge", "horror", "despair"]]
    """A bad failure of such a test gives the first of its injuries that you do not have yet."""


class Crisis(Modifier, ErrandDefinition):
    """Goes on the map at dawn. If its clock runs out, it is in force for the rest of the run."""

    drawn_when: list[Condition] = Field(default=[])
    """It is drawn only while these hold."""
    lasting: Plain | None = None
    """What it then does, in words. It must say all that its `dice`, `grants`, `after` and `adjust` do."""
    saves: Plain | None = None
    """Those who owe you their lives, if you answer it."""


class Item(Boon):
    value: Count
    """In barter. What is worth 0 cannot be traded."""
    hands: Annotated[int, Field(ge=0, le=2)] = 0
    """With 0 it works from the pack; otherwise only in a test for which it is held."""
    worn: str | None = None
    """Of the items that are worn in the same place, only the most valuable works."""
    heavy: bool = False
    """It must be hauled, one at a time."""
    burns: Goods = Field(default={})
    """What each attack with it uses up: Ammo, or the item itself."""
    fits: Annotated[str, Ref("sites")] | None = None
    """A part is fitted as soon as it is brought to this site."""
    use: Use | None = None
    """What using it does."""
    lasts: Positive | None = None
    """It wears out after this many tests in hand or, if it needs no hand, nights in use."""
    remains: Annotated[str, Ref("items")] | None = None
    """What is left of it when it wears out."""


class Ability(Boon):
    earned: bool = True
    """Whether it can be offered by an `insight`. If not, it comes from a backstory or a scene."""


class AllyDefinition(Boon):
    gender: Annotated[Gender, Cosmetic]
    """For the sentences about them."""
    face: Annotated[Count, Cosmetic]
    """Picks the portrait."""
    animal: Annotated[str, Ref("enemies")] | None = None
    """An animal is drawn as this enemy."""
    reserves: Annotated[dict[Reserve, Level], Field(min_length=3)]
    """Their Health, Sanity and Energy when whole."""
    eats: Small = 1
    """Food each night."""
    hardy: bool = False
    """Whether the cold spares them."""
    wary: Level = 1
    """The difficulty of the Social test that wins them over, if they have no `scene`."""
    scene: OwnScene | None = None
    """Played when you ask them along. An `ally` effect in it has them join."""
    wish: ErrandDefinition | None = None
    """What they ask of you. They play the one role that its scene may have."""
    remarks: dict[Deed, Remark] = Field(default={})
    """What they say and think of each deed."""
    meeting: Plain
    """What you find where they wait."""
    fates: Annotated[dict[ToldFate, Plain], Field(min_length=7)]
    """Their line in the ending, for each thing that can become of them."""

    def loss_on_failure(self, purpose: Purpose) -> dict[Reserve, int]:
        """Returns what this ally loses when the survivor fails a test of that kind."""
        if purpose == "horror":
            return {"sanity": 1}
        return {"health": 1} if purpose == "cold" and not self.hardy else {}


class Someone(Table):
    name: Plain
    """Their first name."""
    gender: Gender
    """For their face, and the words about them."""


class Backstory(Named):
    person: Someone | None = None
    """If this is the run's start or the first backstory, you are this person, with nothing to choose."""
    allies: list[Annotated[str, Ref("allies")]] = Field(default=[])
    """They are with you from the first morning."""
    ability: Annotated[str, Ref("abilities")]
    """What it starts with."""
    goods: Goods = Field(default={})
    """Added to what everyone starts with."""
    skills: Annotated[dict[Skill, Level], Field(min_length=5)]
    """Of a rolled survivor, and suggested to a made one."""
    reserves: Annotated[dict[Reserve, Level], Field(min_length=3)]
    """Given and suggested as `skills` are."""


class Recipe(Table):
    makes: GoodId
    """A resource or an item."""
    count: Positive = 1
    """How many."""
    parts: Annotated[Goods, Field(min_length=1)]
    """Kept if the test is failed. Together they must be worth at least what they make."""
    difficulty: Level = 1
    """Of the Knowledge test, over any number of tries."""
    fire: bool = False
    """Whether it needs a fire."""


class Trick(Table):
    """A test that ends the fight. If it is failed, the enemy makes its move."""

    text: Plain
    """The order's name."""
    skill: Skill
    """The skill whose dice are rolled."""
    difficulty: Level = 1
    """The successes that it needs."""
    cost: Goods = Field(default={})
    """Paid whether or not it is passed."""
    gain: Goods = Field(default={})
    """Won if it is passed."""


class EnemyMove(Table):
    text: Plain
    """What the player sees it about to do."""
    attack: Annotated[int, Field(ge=-6, le=6)] = 0
    """Added to its attack in this round."""
    waits: bool = False
    """Whether it makes no attack in this round."""
    guard: Small = 0
    """This many successes of an attack on it deal no damage."""
    trick: Trick | None = None
    """An answer that works against this move alone."""


_PLAIN_ATTACK = EnemyMove.model_construct(text="")


class EnemyDefinition(Named):
    beast: bool = False
    """Fire keeps animals off, and draws people."""
    fearless: bool = False
    """An animal that fire does not keep off."""
    hidden: bool = False
    """It is never seen on the map."""
    health: Level
    """The damage that kills it."""
    attack: Level
    """The difficulty of dodging it."""
    horror: Small = 0
    """The difficulty of the Will test on first facing it."""
    speed: Level = 1
    """The difficulty of fleeing from it."""
    talk: Level | None = None
    """The difficulty of talking it down, if it listens."""
    toll: Goods = Field(default={})
    """What it takes to go away, if anything will do."""
    breaks_at: Small = 0
    """With this much Health or less it runs, and leaves nothing."""
    senses: Small = 2
    """From how far it comes for you."""
    wounds: list[Effect] = Field(default=[])
    """What follows when it hurts you."""
    loot: Goods = Field(default={})
    """Left behind when it is killed."""
    first_day: Positive = 1
    """It comes no sooner."""
    weight: Count = 10
    """How common it is. With 0, only a scene brings it."""
    moves: dict[str, EnemyMove] = Field(default={})
    """It shows one before each round, and never the same twice running. With none, it simply attacks."""

    def move(self, name: str | None) -> EnemyMove:
        return self.moves.get(name or "", _PLAIN_ATTACK)

    def problems(self) -> Iterator[Problem]:
        if self.breaks_at >= self.health:
            yield Problem(("breaks_at",), N_("must be less than its `health`"))


class Building(BuildingKind):
    walls: Small = 1
    """The warmth that it gives."""
    locked: bool = False
    """Exploring it is harder, and yields more."""
    finds: Goods = Field(default={})
    """How common each find is. With none, there is nothing to explore."""


class Trader(Named):
    gender: Annotated[Gender, Cosmetic]
    """For the sentences about them."""
    face: Annotated[Count, Cosmetic]
    """Picks the portrait."""
    site: Annotated[str, Ref("sites")]
    """Where the stall is."""
    stock: Goods
    """What is for sale."""
