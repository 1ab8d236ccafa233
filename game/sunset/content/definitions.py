"""The kinds of thing in After Sunset: buildings, gear, traits, perks and enemies."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from game.city.blueprint import BuildingKind
from game.city.definitions import Named, Range
from game.city.variants import RuleChanges
from game.content.model import (
    Cosmetic,
    Count,
    Percent,
    Placeholders,
    Plain,
    Positive,
    Problem,
    Ref,
    Signed,
    Table,
    Text,
)
from game.content.text import N_
from game.effects.scenes import SceneTest
from game.effects.vocabulary import Condition, Effect, Period, TriggerOwner
from game.sunset.content.stats import UNCONDITIONAL_STATS, Grants, ResourceId, Skill

GearId = Annotated[str, Ref("weapons", "items")]
EnemyId = Annotated[str, Ref("enemies")]
Counted = Annotated[Text, Placeholders("count")]


class Supply(Named):
    counted: Counted
    """An amount of it, such as "{count} {count:Tool|Tools}"."""
    packed: Count = 0
    """A squad that leaves the stock's reach takes this many along, besides what the rules pack."""


class ActionBase(Table):
    ap: Count = 1
    """Action points that it takes."""
    cost: dict[ResourceId, Positive] = Field(default={})
    """Resources that it takes."""
    when: list[Condition] = Field(default=[])
    """All of these must hold."""
    effects: list[Effect]
    """What happens, in order."""
    reach: Count = 0
    """How far away the place "target" can be."""


class Action(ActionBase):
    """An order of the content's own. Whoever gives it has the role "user"."""

    name: Plain
    """The order's name, such as "Ring the bell"."""
    once_per: Period | None = None
    """It can be taken only once in this time."""
    every: Count = 0
    """Once it is taken, it can next be taken this many days later."""
    aim: Literal["any", "held", "unheld"] = "any"
    """The lots that its "target" can be."""
    sound: Annotated[Annotated[str, Ref("/sounds.effects")] | None, Cosmetic] = None
    """Played when it is taken: one of the game's sounds, or a mod's `sounds/ID.wav`."""

    @property
    def converts_into(self) -> str | None:
        """Returns the kind of building that it makes. A conversion is offered only in a held building."""
        return next((effect.id for effect in self.effects if effect.do == "convert"), None)


class Owner(TriggerOwner):
    actions: dict[str, Action] = Field(default={})
    """Orders that it offers to whoever has it, or stands on its lot."""


class Stat(Owner):
    """A stat of the content's own. Whoever is granted it has its triggers and actions, once."""

    name: Plain
    """What the player calls it."""


class ExtraPush(Table):
    """A push of the content's own. Whoever makes it has the role "user", and an item is used once."""

    name: Plain
    """The push's name, such as "Take the hit"."""
    adds: Positive
    """Added to the survivors' sum."""
    when: list[Condition] = Field(default=[])
    """All of these must hold as the fight begins."""
    effects: list[Effect] = Field(default=[])
    """What it costs. They happen once the fight is won."""


class Granting(Owner):
    pushes: dict[str, ExtraPush] = Field(default={})
    """Pushes that it offers to whoever has it. A building has nobody, so its own do nothing."""
    grants: Grants = Field(default={})
    """The stats that it adds to."""

    def problems(self) -> Iterator[Problem]:
        for stat in UNCONDITIONAL_STATS if self.when else ():
            if stat in self.grants:
                yield Problem(("grants", stat), N_("this stat cannot depend on a `when`"))


class Modifier(Granting, RuleChanges, Named):
    """Belongs to the whole group. Everyone has its grants, actions and pushes, and its triggers fire once."""

    did: Plain = ""
    """Why its trigger at dawn or dusk has fired, to follow its name and a colon in the log."""


class Trait(Granting):
    name: Plain
    """What the player calls it."""
    about: Plain
    """A line of flavour."""
    skills: dict[Skill, Signed] = Field(default={})
    """Levels added to skills."""


class Perk(Granting):
    name: Plain
    """What the player calls it."""
    about: Plain
    """What it does, in words."""
    skill: Skill
    """It is offered at a promotion in this skill."""
    offered_when: list[Condition] = Field(default=[])
    """It is offered only to someone of whom these hold, since it would do nothing for others."""


class Ability(Granting):
    """What a level in a skill brings."""

    about: Plain
    """What it does, in words."""
    skill: Skill
    """The skill that brings it."""
    level: Positive
    """From this level."""


class Trade(Table):
    name: Plain
    """What the player calls it."""
    skill: Skill
    """Goes to survivors who are best at this."""


class Weapon(Granting):
    name: Plain
    """What the player calls it."""
    about: Plain
    """A line of flavour."""
    kind: Literal["melee", "firearm", "thrown"]
    """How it is used."""
    power: Signed
    """Added to the combat roll."""
    noise: Percent = 0
    """The chance that it is heard."""
    loudness: Count = 15
    """The noise that it makes when it is heard."""
    durability: Positive = 1
    """Fights until it breaks. A thrown weapon is used up at once."""
    ammo: Count = 1
    """What a firearm spends in a fight."""
    jams_on: Annotated[int, Field(ge=0, le=10)] = 0
    """It jams after a fight in which its die shows this or less."""
    burns: Percent = 0
    """How much of what is still hidden in the building it destroys."""
    slots: Count = 1
    """The room that it takes in a pack."""
    handed_out: bool = True
    """If not, it stays in the stock until the player gives it to someone."""


class Use(ActionBase):
    """What an item does when someone uses it. Its effects may name the role "user"."""

    verb: Plain
    """The order's name, such as "Drink"."""


class Item(Granting):
    name: Plain
    """What the player calls it."""
    about: Plain
    """What it does, in words."""
    slots: Count = 1
    """The room that it takes in a pack."""
    suits: Skill | None = None
    """Handed out to whoever is best at this. Otherwise it waits in the stock."""
    use: Use | None = None
    """What using it does."""
    durability: Positive = 1
    """How many times it can be used."""
    repairable: bool = False
    """It is found broken, and breaks again instead of being used up."""


class Building(BuildingKind, Granting):
    """Its `grants` go to everyone who draws on the stock, once however many are held."""

    gives: Plain
    """What holding it is good for."""
    resources: dict[ResourceId, Range] = Field(default={})
    """The least and the most of each that a search can find."""
    gear: dict[GearId, Percent] = Field(default={})
    """The chance that each is here for a search to find."""
    valuables: dict[GearId, Positive] = Field(default={})
    """One of these, by weight, is hidden too well for an ordinary search."""
    locked: Percent = 0
    """The percent chance that its door is locked."""
    yields: dict[ResourceId, Positive] = Field(default={})
    """Added to the stock at dawn."""
    at_dawn: list[Effect] = Field(default=[])
    """Happens at dawn while it is held: once, however many are. `after.dawn` is for each."""
    every: Positive = 1
    """Days between one dawn's `yields` and `at_dawn` and the next."""
    when_captured: list[Effect] = Field(default=[])
    """Happens the first time only. `after.capture` is for every time."""
    lookout: Count = 0
    """Keeps this many lots around it scouted."""
    radio: bool = False
    """Its transmitter can be repaired, to hurry the army."""


class Enemy(Owner):
    name: Plain
    """What the player calls it."""
    counted: Counted
    """A number of them, such as "{count} {count:walker|walkers}"."""
    about: Plain
    """What sets it apart, in words."""
    did: Plain | None = None
    """What the log says when one of its triggers fires. Without it, the log gives its name and `about`."""
    bonus: Signed
    """Added to its d10."""
    threat: Positive = 5
    """What it adds to its lot's danger."""
    share: Count = 0
    """How common it is among the dead."""
    growth: Count = 0
    """Added to its share for each week that has passed, among those who enter the city."""
    rare: Count = 0
    """How common it is among the rare kinds, of which a pack of the dead has one at most."""
    leads: Count = 0
    """Each night, the packs within this many lots walk a lot towards it."""
    hears: Count = 0
    """Its pack always walks towards the loudest lot within this many."""
    eagerness: Signed = 0
    """The most eager are the first to ambush, to follow a lure, and to meet a trap or a shot."""
    speed: Count = 1
    """Lots that it walks towards a noise. A pack has the speed of most of its members."""
    scream: Count = 0
    """Noise that it makes when fought."""
    lurks: Percent = 0
    """Added to the chance that a search is ambushed."""
    wrecks: Positive = 1
    """Multiplies its damage to barricades."""
    armour: Signed = 0
    """Added to its roll when anyone shoots."""
    guards: bool = False
    """Its pack never leaves its lot, joins no other, and cannot be lured."""
    living: bool = False
    """It wounds but does not infect, and never joins a pack of the dead."""
    steals: dict[ResourceId, Positive] = Field(default={})
    """Taken from the stock when it breaks into a held building."""
    drops: dict[ResourceId, Positive] = Field(default={})
    """Left behind when it is killed."""


class Trial(SceneTest):
    """A scene's test: a check (`who`, `skill`, `difficulty`) or a fight (`enemy`, `count`)."""

    who: str | None = None
    """The role that rolls."""
    skill: Skill | None = None
    """The skill that is added to the d10."""
    difficulty: Positive = 8
    """The total to reach."""
    enemy: EnemyId | None = None
    """Everyone on the scene's lot fights, and a defeat is a real one."""
    count: Annotated[int, Field(ge=1, le=50)] = 1
    """How many of that enemy."""

    def roles(self) -> list[str]:
        return [self.who] if self.who else []

    def problems(self) -> Iterator[Problem]:
        given = (self.who is not None, self.skill is not None, self.enemy is not None)
        if given not in ((True, True, False), (False, False, True)):
            yield Problem((), N_("give either `who` and `skill`, or `enemy`"))
