"""Measures the figures that conditions test. The player knows all of them."""

from collections.abc import Mapping, Sequence

from game.effects.context import Conditions, GroupCondition, PersonalCondition, SceneContext
from game.effects.registry import shared_conditions
from game.effects.vocabulary import Cast, Condition
from game.engine.commands import Refusal
from game.sunset.components import Fate
from game.sunset.content.projects import PROJECTS
from game.sunset.content.stats import SQUAD, USER, as_skill
from game.sunset.refusals import RefusalReason
from game.sunset.rules.hordes import next_horde_night
from game.sunset.rules.knowledge import is_watched
from game.sunset.rules.projects import themes_among
from game.sunset.rules.supplies import food_days
from game.sunset.state import State
from game.sunset.survivor import Survivor


class SunsetContext(SceneContext[State, Survivor], frozen=True):
    target: int | None = None
    """This is the lot at which an item or an action is aimed."""
    squad: tuple[int, ...] | None = None
    """These took part in a trigger's event. With None, the squad is everyone on the lot."""
    owner: str = ""
    """This is the key of the trigger's or the action's owner, such as "enemies.brute"."""

    default_role = USER

    @property
    def is_seen(self) -> bool:
        """Returns False for what an enemy does unwatched, which the player must not learn."""
        return not self.owner.startswith("enemies.") or self.squad != () or is_watched(self.game, self.lot)

    @property
    def conditions(self) -> Conditions["SunsetContext", Survivor]:
        return CONDITIONS

    @property
    def group(self) -> Mapping[int, Survivor]:
        return self.game.survivors

    def actors(self) -> list[int]:
        return [each.id for each in self.game.survivors.values() if each.able and each.supplied]

    def parts_played(self, who: int) -> int:
        return sum(it.kind == "scene" for it in self.group[who].person.memories)

    def named_by(self, who: str) -> Sequence[int]:
        if who != SQUAD or who in self.cast:
            return super().named_by(who)
        return [each.id for each in self.game.people_on(self.lot)] if self.squad is None else self.squad

    def refusal(self, condition: Condition) -> Refusal:
        if CONDITIONS[condition.name].personal and not condition.who:
            condition = condition.model_copy(update={"who": USER})
        return Refusal(RefusalReason.UNMET, **self.refusal_facts(condition))

    def require(self, conditions: Sequence[Condition]) -> None:
        if condition := self.first_unmet(conditions):
            raise self.refusal(condition)


def context_for(
    game: State,
    lot: int | None = None,
    cast: Cast | None = None,
    *,
    target: int | None = None,
    owner: str = "",
) -> SunsetContext:
    """Returns the context of a lot. With none, it is the first held building, or else where home was."""
    lot = game.base if lot is None else lot
    return SunsetContext(game, lot, game.clock.dark, cast or {}, target, owner=owner)


def deaths(game: State) -> int:
    return sum(fate.kind != "left" for _, fate in game.world.query(Fate))


def _owned(at: SunsetContext, kind: str) -> int:
    stores = [at.game.group.stock, *(each.pack for each in at.game.survivors.values() if each.supplied)]
    return sum(gear.kind == kind for store in stores for gear in store.gear)


def _from_held(at: SunsetContext, _: str) -> int:
    distances = at.game.roads.distances(at.lot)
    return next((far for lot, far in distances.items() if lot in at.game.held), len(at.game.buildings))


def _firearms(game: State) -> int:
    guns = {name for name, it in game.content.weapons.items() if it.kind == "firearm" and it.ammo}
    stores = [game.group.stock, *(each.pack for each in game.survivors.values())]
    return sum(gear.kind in guns for store in stores for gear in store.gear)


_SHARED: Conditions[SunsetContext, Survivor] = shared_conditions(
    building_here=lambda at: at.game.buildings[at.lot].kind,
    deaths=lambda at: deaths(at.game),
    food_days=lambda at: food_days(at.game),
    stock=lambda at, resource: at.game.group.stock.count(resource),
    items=_owned,
    health=lambda _, it: it.health,
    joined=lambda _, it: it.person.joined,
    marks=lambda _, it: it.person.marks,
    kills=lambda _, it: it.person.kills,
    skill=lambda _, it, skill: it.levels[as_skill(skill)],
)
_OF_THE_RUN: dict[str, GroupCondition[SunsetContext]] = {
    "start": GroupCondition("1 with this start", lambda at, it: f"starts.{it}" in at.game.modifiers, "start"),
    "faction": GroupCondition(
        "1 if this faction is on the map and at peace",
        lambda at, it: f"factions.{it}" in at.game.modifiers,
        "faction",
    ),
    "standing": GroupCondition(
        "the standing with this faction, from -100 to 100; 0 if it is not in the run",
        lambda at, it: faction.standing if (faction := at.game.factions.get(it)) else 0,
        "faction",
    ),
    "held": GroupCondition("buildings held", lambda at, _: len(at.game.held)),
    "holds": GroupCondition(
        "buildings held of one kind",
        lambda at, kind: sum(at.game.buildings[lot].kind == kind for lot in at.game.held),
        "building",
    ),
    "project": GroupCondition(
        "1 with this project", lambda at, it: PROJECTS + it in at.game.modifiers, "project"
    ),
    "theme": GroupCondition(
        "projects of this theme in force",
        lambda at, it: themes_among(at.game.content, at.game.modifiers).count(it),
        "theme",
    ),
    "firearms": GroupCondition(
        "firearms that use Ammo, in the stock and in all packs", lambda at, _: _firearms(at.game)
    ),
    "survivors": GroupCondition("people in the group", lambda at, _: len(at.game.survivors)),
    "buildings_lost": GroupCondition("buildings lost so far", lambda at, _: at.game.group.buildings_lost),
    "days_to_horde": GroupCondition(
        "days until the next horde; 0 on its day", lambda at, _: next_horde_night(at.game) - at.game.clock.day
    ),
    "days_to_army": GroupCondition(
        "days until the army comes; 0 if none does",
        lambda at, _: (at.game.army_day - at.game.clock.day) * at.game.rules.goal.by_army,
    ),
    "squad": GroupCondition("people on this lot", lambda at, _: len(at.game.people_on(at.lot))),
    "from_held": GroupCondition("lots from here to the nearest held building", _from_held),
    "noise": GroupCondition("the noise on this lot", lambda at, _: at.game.town.noise.item(at.lot)),
    "barricade": GroupCondition(
        "this lot's barricade; 0 unless it is held",
        lambda at, _: at.game.held[at.lot].barricade if at.lot in at.game.held else 0,
    ),
}
_OF_A_PERSON: dict[str, PersonalCondition[SunsetContext, Survivor]] = {
    "infection": PersonalCondition("their Infection", lambda _, it, __: it.infection),
    "treatable": PersonalCondition("1 if the effect `heal` works on them", lambda _, it, __: it.treatable),
    "will": PersonalCondition("their Will", lambda _, it, __: it.body.will),
    "hunger": PersonalCondition("days that they have gone without food", lambda _, it, __: it.hunger),
    "trait": PersonalCondition("1 if they have it", lambda _, it, name: name in it.skills.traits, "trait"),
    "perk": PersonalCondition("1 if they have it", lambda _, it, name: name in it.skills.perks, "perk"),
    "bond": PersonalCondition(
        "people in the group with whom they have this bond; with a `to`, 1 if that role is one",
        lambda _, it, name: sum(tie.bond == name for tie in it.bonds),
        "bond",
        between=lambda it, other, name: name in it.bonds_among([other]),
    ),
    "bereaved": PersonalCondition(
        "people with whom they had this bond, and who have died",
        lambda _, it, name: sum(each.kind == "bereaved" and each.id == name for each in it.person.memories),
        "bond",
    ),
    "scar": PersonalCondition("1 if they have it", lambda _, it, name: name in it.person.scars, "scar"),
    "knack": PersonalCondition("1 if they have it", lambda _, it, name: name in it.person.knacks, "knack"),
    "trade": PersonalCondition("1 if it was theirs", lambda _, it, name: name == it.person.trade, "trade"),
    "carries": PersonalCondition(
        "pieces of this gear in their pack",
        lambda _, it, kind: sum(gear.kind == kind for gear in it.pack.gear),
        "item",
    ),
    "leader": PersonalCondition("1 if they are the Leader", lambda at, it, _: it.id == at.game.group.leader),
    "indoors": PersonalCondition(
        "1 if they are in a held building", lambda at, it, _: it.lot in at.game.held
    ),
    "better_fighter": PersonalCondition(
        "how far their Fighter is above another skill",
        lambda _, it, skill: it.levels["fighter"] - it.levels[as_skill(skill)],
        "skill",
    ),
    "wounds": PersonalCondition("wounds that they have taken", lambda _, it, __: it.person.wounds),
    "deaths_seen": PersonalCondition(
        "deaths that they have witnessed", lambda _, it, __: it.person.deaths_seen
    ),
}
CONDITIONS: Conditions[SunsetContext, Survivor] = {**_SHARED, **_OF_THE_RUN, **_OF_A_PERSON}
