"""Describes what the player knows. Screens and bots get this, and nothing else of the state."""

from functools import cached_property
from typing import Literal

from msgspec import Struct

from game.city.clock import Phase
from game.city.streets import Layout, Network, Street, network_of
from game.content.text import Gender
from game.sunset.components import DayTally, Fate, Memory, Task, Tie
from game.sunset.content.stats import Resource, Skill
from game.sunset.factions import FactionView
from game.sunset.people import added_up, by_lot, roll_bonus
from game.sunset.preview import RolledFight

Mood = Literal["steady", "shaken", "irritated", "depressed", "panic"]


class GearView(Struct, frozen=True):
    id: int
    kind: str
    durability: int
    jammed: bool
    pinned: bool


class StoreView(Struct, frozen=True):
    resources: dict[Resource, int]
    gear: tuple[GearView, ...]


class Arms(Struct, frozen=True):
    """Holds someone's combat bonus with each kind of weapon that they have."""

    who: int
    melee: int
    firearm: int | None
    ammo: int
    """The firearm spends this much in a fight."""
    thrown: int | None


class Promotion(Struct, frozen=True):
    """Describes a promotion that is earned and not yet taken: a level, or one of these perks."""

    skill: Skill
    perks: tuple[str, ...]


class PersonView(Struct, frozen=True):
    """Describes anyone who is, or was, in the group."""

    id: int
    name: str
    typed: bool
    """A name that was not typed is content, and is translated."""
    gender: Gender
    trade: str
    face: int
    traits: tuple[str, ...]
    joined: int
    kills: int
    fate: Fate | None
    bonds: tuple[Tie, ...] = ()
    """One does nothing once the other is gone."""
    scars: tuple[str, ...] = ()
    knacks: tuple[str, ...] = ()
    story: tuple[Memory, ...] = ()


class SurvivorView(Struct, frozen=True):
    id: int
    lot: int
    ap: int
    full_ap: int
    able: bool
    """This is False while they are dying."""
    health: int
    infection: int
    turns_to_live: int | None
    """The infection turns them in this many turns, if nothing changes."""
    turns_slowed: int
    """Their Infection does not grow for this many turns."""
    treatable: bool
    """First aid would work on them here."""
    will: int
    mood: Mood
    hunger: int
    tired: bool
    levels: dict[Skill, int]
    experience: dict[Skill, int]
    perks: tuple[str, ...]
    promotions: tuple[Promotion, ...]
    stats: dict[str, int]
    """These are their own stats, with the shared ones if they draw on the stock."""
    penalties: dict[str, int]
    """These come off every roll, for "wounds", "hunger" and "will"."""
    arms: Arms
    pack: StoreView
    capacity: int
    room: int
    task: Task | None
    free_scouting: bool
    granting: tuple[str, ...]
    """These are the keys of their own things, such as "perks.bait", whose `when` holds."""
    actions: tuple[tuple[str, str], ...]
    """These are the owner and the id of each action that the content offers them here."""

    def stat(self, name: str) -> int:
        return self.stats.get(name, 0)

    def bonus(self, purpose: str) -> int:
        return roll_bonus(purpose, self.levels, self.stats, self.penalties)


class HeldView(Struct, frozen=True):
    barricade: int
    most: int
    traps: tuple[int, ...]
    guns: tuple[GearView, ...]
    garden: int
    border: bool


class CarView(Struct, frozen=True):
    running: bool
    siphoned: bool
    range: int


class PackView(Struct, frozen=True, cache_hash=True):
    id: int
    enemies: tuple[str, ...]
    """The most eager come first."""
    lured: bool
    """Someone has tried to lure it today, or its attack."""
    target: int | None = None
    """It is going to attack this lot."""
    wave: int = 0


class LotView(Struct, frozen=True):
    lot: int
    kind: str
    name: str
    district: str
    danger: tuple[int, int]
    """This range holds the truth. It is the same figure twice while the lot's enemies are counted."""
    enemies: tuple[str, ...] | None
    """These are here, the most eager first. It is None unless they are counted."""
    familiar: tuple[int, ...]
    """These people turned, and were seen here."""
    revenant: bool
    """The Leader of an earlier run was seen here."""
    age: int | None
    """The lot was last seen this many turns ago."""
    scouted: bool
    """It has been scouted, and what that showed still holds."""
    noise: int
    searched: int
    locked: bool | None
    hiding_place: bool
    survivor: bool
    """Someone is known to be waiting here."""
    medic: bool
    """They are known to be able to cure an infection."""
    medicine: bool
    """A search here is known to find the Medicine for a cure."""
    capture: int | None
    """This much work is done on a capture that has been begun."""
    held: HeldView | None
    ever_held: bool
    supplied: bool
    pile: StoreView | None
    car: CarView | None
    packs: tuple[PackView, ...] = ()
    """These are the counted enemies in their packs, the smallest first."""
    traps: tuple[int, ...] = ()
    """These lie in the street, for a horde."""


class AttackView(Struct, frozen=True):
    night: int
    target: int
    source: int
    """Most of the attackers stand on this lot."""
    enemies: tuple[str, ...]
    horde: bool
    lured: bool
    floodlit: bool
    holds: float
    """This is the chance that the building holds every wave with nobody in it, as the attack is now.

    It counts the traps on a horde's route. While the horde has `room` to grow, it is the best case.
    """
    packs: tuple[PackView, ...]
    """These are in order of wave."""
    waves: int
    wave: int
    """This many waves have reached the wall."""
    hunts: bool
    """It is after the people, so its target need not be held, and it follows those who flee."""
    route: tuple[int, ...]
    """A horde will walk these lots, and attack from the last."""
    room: int
    """It can pick up this many more on the way."""


class CallView(Struct, frozen=True):
    kind: str
    lot: int
    turns: int
    """It can be answered for this many turns, counting this one."""
    paid: bool


class LandmarkView(Struct, frozen=True):
    kind: str
    lot: int
    guarded: bool
    taken: bool
    """The group has its prize."""


class Question(Struct, frozen=True):
    """Describes the open decision. Its answers are the game's offers."""

    kind: Literal[
        "creation", "companion", "cap", "leader", "carry", "posts", "defence", "push", "scene", "project"
    ]
    lot: int | None = None
    who: tuple[int, ...] = ()
    """It is about these people: the wounded, those who can be posted, or the defenders."""
    count: int = 0
    """This many can be carried, or the pushes must add this much."""
    scene: str | None = None
    cast: dict[str, int] = {}
    fight: RolledFight | None = None
    """This is the fight in which they may push."""
    offer: tuple[str, ...] = ()
    """These projects are on offer."""


class View(Struct, frozen=True, dict=True):
    day: int
    turn: int
    phase: Phase
    difficulty: str
    layout: Layout
    blocked: tuple[Street, ...]
    detours: tuple[Street, ...]
    lots: dict[int, LotView]
    held: tuple[int, ...]
    goal: int
    roused: bool
    """Holding the goal at the next dawn wins."""
    people: dict[int, PersonView]
    survivors: dict[int, SurvivorView]
    leader: int | None
    stock: StoreView
    food_eaten: int
    """The group eats this much in a day."""
    food_grown: float
    food_days: int
    """All the Food would last this many whole days if no more came."""
    attacks: tuple[AttackView, ...]
    calls: tuple[CallView, ...]
    landmarks: tuple[LandmarkView, ...]
    horde_night: int
    army_day: int
    """It is 1,000,000 if no army comes."""
    goals: dict[str, tuple[int, ...]]
    """These endings of a mod's own have a goal to show. Each has the figure of each of its `steps`."""
    next_settler: int | None
    """A settler can next come at this day's dawn, given room. It is None if no more will."""
    radio: int | None
    days: tuple[DayTally, ...]
    buildings_lost: int
    restores_weapons: bool
    score: int
    modifiers: tuple[str, ...]
    """These are in force for the whole group, such as "omens.fog"."""
    factions: dict[str, FactionView]
    """These have been met."""
    next_project: int | None
    """Holding this many buildings brings the next offer of projects. It is None after the last."""
    question: Question | None

    @cached_property
    def footways(self) -> Network:
        return network_of(self.layout, self.blocked, self.detours)

    @cached_property
    def roads(self) -> Network:
        """Returns the streets that cars, noise and enemies can use."""
        return network_of(self.layout, self.blocked)

    @cached_property
    def claimed(self) -> dict[int, str]:
        """Returns the faction on each lot that has one."""
        return {lot: kind for kind, faction in self.factions.items() for lot in faction.lots}

    @cached_property
    def friendly_lots(self) -> set[int]:
        """Returns those of them that cannot be searched or captured without a war."""
        return {lot for lot, kind in self.claimed.items() if self.factions[kind].relation != "war"}

    def call_at(self, lot: int | None) -> CallView | None:
        return next((call for call in self.calls if call.lot == lot), None)

    def landmark_at(self, lot: int) -> LandmarkView | None:
        return next((site for site in self.landmarks if site.lot == lot), None)

    def squads(self) -> dict[int, list[SurvivorView]]:
        """Returns the people on each lot, in the order of each squad's longest-known member."""
        return self._squads

    @cached_property
    def _squads(self) -> dict[int, list[SurvivorView]]:
        return by_lot(self.survivors.values())

    def stores_at(self, lot: int) -> list[StoreView]:
        """Returns all that a squad on this lot can draw on."""
        here = self.lots[lot]
        packs = [survivor.pack for survivor in self._squads.get(lot, ())]
        return [*packs, *([here.pile] if here.pile else []), *([self.stock] if here.supplied else [])]

    def gear_at_hand(self, who: int) -> dict[int, GearView]:
        """Returns, by id, the gear in the stores that a survivor can draw on."""
        return {it.id: it for store in self.stores_at(self.survivors[who].lot) for it in store.gear}

    def available(self, lot: int, resource: Resource) -> int:
        return sum([store.resources.get(resource, 0) for store in self.stores_at(lot)])

    @property
    def food_lasts(self) -> int | None:
        """Returns the whole days that the Food lasts with what is grown, or None if enough is grown."""
        short = self.food_eaten - self.food_grown
        return int(self.owned("food") / short) if short > 0 else None

    def owned(self, resource: Resource) -> int:
        """Returns how much is in the stock and in all the packs."""
        return self._owned.get(resource, 0)

    @cached_property
    def _owned(self) -> dict[Resource, int]:
        return added_up([self.stock.resources, *(each.pack.resources for each in self.survivors.values())])

    @cached_property
    def near_held(self) -> dict[int, int]:
        """Returns the held lots, at distance 0, and those next to them on foot, at 1."""
        return self.footways.spread(self.held, 1)
