"""Holds After Sunset's registry, and applies the effects that land on the whole group."""

from game.effects.registry import EffectType, Registry, shared_effects
from game.effects.triggers import Trigger
from game.effects.vocabulary import EVERYONE, Effect
from game.engine.journal import LogEntry
from game.sunset import events
from game.sunset.content.factions import Relation
from game.sunset.content.stats import SQUAD, USER, as_skill
from game.sunset.rules import effects_on_lots as on_lots
from game.sunset.rules import effects_on_people as on_people
from game.sunset.rules.colony import convert, sharpen
from game.sunset.rules.conditions import CONDITIONS, SunsetContext
from game.sunset.rules.ending import end_game
from game.sunset.rules.factions import change_relation, change_standing
from game.sunset.rules.recruits import generate_survivor, join_group, spread_rumours
from game.sunset.rules.remedies import heal, slow_infection
from game.sunset.rules.steering import divert_attackers, gather_packs, split_largest
from game.sunset.rules.supplies import StoredGear, deliver, gear_at, remove_gear, spend
from game.sunset.rules.triggers import EVENTS
from game.sunset.state import State


def move_army(game: State, days: int) -> None:
    if not game.rules.goal.by_army:
        return
    before = game.group.army_day
    game.group.army_day = max(game.clock.day + 1, before + days)
    game.emit(events.ArmyDayChanged(game.group.army_day - before, game.group.army_day))


def fire_trigger(game: State, trigger: Trigger) -> None:
    """Applies a trigger's effects. If they leave any line in the log, its owner is named above them."""
    owner = game.content.owners.get(trigger.owner)
    if owner is None:  # The content was reloaded while the trigger waited under a question.
        return
    cast = {} if trigger.user is None else {USER: trigger.user}
    context = SunsetContext(
        game, trigger.lot, game.clock.dark, cast, squad=trigger.squad, owner=trigger.owner
    )
    logged = len(game.log)
    REGISTRY.fire(context, trigger, owner)
    if len(game.log) > logged and context.is_seen:
        event = events.Triggered(
            trigger.owner, trigger.lot, trigger.user, trigger.event, len(game.log) - logged
        )
        game.log.insert(logged, LogEntry(game.turn, event))


def _resource(at: SunsetContext, effect: Effect) -> None:
    resource = effect.id or ""
    if effect.by > 0:
        deliver(at.game, at.lot, events.Gained("scene", {resource: effect.by}))
    elif spent := spend(at.game, at.lot, resource, -effect.by):
        at.game.emit(events.Lost("scene", {resource: spent}))


def _item(at: SunsetContext, effect: Effect) -> None:
    game, kind = at.game, effect.id or ""
    if effect.by > 0:
        deliver(game, at.lot, events.Gained("scene", {}, (kind,) * effect.by))
        return
    at_home = [each for each in game.survivors.values() if each.supplied and each.lot != at.lot]
    elsewhere = [StoredGear(gear, each.pack, each) for each in at_home for gear in each.pack.gear]
    if lost := [it for it in gear_at(game, at.lot) + elsewhere if it.gear.kind == kind][: -effect.by]:
        game.emit(events.Lost("scene", {}, tuple(remove_gear(game, it).kind for it in lost)))


def _recruit(at: SunsetContext, effect: Effect) -> None:
    for _ in range(effect.by):
        recruit = generate_survivor(at.game, at.game.streams["people"], as_skill(effect.id or ""))
        join_group(at.game, recruit, at.lot, "came")


def _relation(meaning: str, relation: Relation) -> EffectType[SunsetContext]:
    return EffectType(meaning, lambda at, it: change_relation(at.game, it.id or "", relation), "faction")


EFFECTS: dict[str, EffectType[SunsetContext]] = {
    **shared_effects(
        resource=_resource,
        item=_item,
        health=on_people.apply_health,
        leave=on_people.apply_leave,
        spawn=on_lots.apply_spawn,
        rumour=lambda at, effect: spread_rumours(at.game, effect.by),
        marks=lambda _, survivor: survivor.person.marks,
        most_items=100,
        most_enemies=100,
    ),
    "infection": EffectType("change Infection", on_people.apply_infection, personal=True),
    "slow_infection": EffectType(
        "their Infection does not grow for this many turns",
        lambda at, effect: slow_infection(at.game, on_people.people_of(at, effect), effect.by),
        personal=True,
    ),
    "heal": EffectType(
        "restore Health, but not to the dying, nor to the seriously wounded with no `treats_serious` near",
        lambda at, effect: heal(at.game, on_people.people_of(at, effect), effect.by),
        personal=True,
    ),
    "will": EffectType(
        "change Will; a gain does nothing for the shaken", on_people.apply_will, personal=True
    ),
    "calm": EffectType(
        "restore Will; to reach the shaken too, it spends 1 Medicine", on_people.apply_calm, personal=True
    ),
    "ap": EffectType(
        "change this turn's action points; not after `dusk` or `dawn`",
        on_people.apply_ap,
        personal=True,
        fits=on_people.during_a_turn,
    ),
    "refund": EffectType(
        "give action points back, as `ap` does but with no line in the log",
        on_people.apply_refund,
        personal=True,
        fits=on_people.during_a_turn,
    ),
    "experience": EffectType(
        "gain experience in a skill", on_people.apply_experience, "skill", personal=True
    ),
    "perk": EffectType("gain a perk", on_people.apply_perk, "perk", personal=True),
    "bond": EffectType(
        "bind them and the role `to`, or with a negative `by` end that bond",
        on_people.apply_bond,
        "bond",
        personal=True,
        paired=True,
    ),
    "scar": EffectType("gain a scar", on_people.apply_legacy, "scar", personal=True),
    "knack": EffectType("gain a knack", on_people.apply_legacy, "knack", personal=True),
    "recruit": EffectType("someone good at this skill joins", _recruit, "skill", most=20),
    "barricade": EffectType(
        "change a held building's barricade, never below 1", on_lots.apply_barricade, placed=True
    ),
    "trap": EffectType("set a trap that kills this many", on_lots.apply_trap, placed=True),
    "garden": EffectType(
        "a held building yields this much more Food a day", on_lots.apply_garden, placed=True
    ),
    "noise": EffectType("make noise", on_lots.apply_noise, placed=True),
    "cull": EffectType("this many enemies die", on_lots.apply_cull, placed=True),
    "gather": EffectType(
        "every pack within this distance comes to the lot, unless it is attacking or follows no lure",
        on_lots.on_each(on_lots.unheld_lots_of, gather_packs),
        placed=True,
    ),
    "split": EffectType(
        "half of the largest idle pack breaks away, up to this many, if the lot has room for another pack",
        on_lots.on_each(on_lots.unheld_lots_of, split_largest),
        placed=True,
    ),
    "divert": EffectType(
        "this many of the dead leave tonight's attack on a held building",
        on_lots.on_each(on_lots.held_lots_of, divert_attackers),
        placed=True,
    ),
    "ride": EffectType(
        "only in an action: they are carried to a held building",
        on_people.apply_ride,
        personal=True,
        placed=True,
        fits=lambda key: key[2] in ("actions", "use"),
    ),
    "sharpen": EffectType(
        "their melee weapons regain this much durability",
        lambda at, effect: sharpen(at.game, on_people.people_of(at, effect), effect.by),
        personal=True,
    ),
    "convert": EffectType(
        "the building here becomes one of this kind, if it is held",
        lambda at, effect: convert(at.game, at.lot, effect.id or ""),
        "building",
    ),
    "become": EffectType(
        "only on an enemy that still stands: this many of its kind on its lot turn into this enemy",
        on_lots.apply_become,
        "enemy",
        fits=on_lots.on_a_standing_enemy,
    ),
    "attack": EffectType(
        "a pack of this many comes up to a held building, to attack it tonight, or after dark the next night",
        on_lots.apply_attack,
        "enemy",
        placed=True,
        most=100,
    ),
    "reveal": EffectType("scout every lot within this distance", on_lots.apply_reveal, placed=True),
    "car": EffectType("a running car appears", on_lots.apply_car, placed=True),
    "standing": EffectType(
        "change the standing with this faction, if it is on the map and at peace",
        lambda at, effect: change_standing(at.game, effect.id or "", effect.by),
        "faction",
    ),
    "pact": _relation("this faction's pact comes into force", "pact"),
    "join": _relation("this faction joins the group, with its nearest buildings", "joined"),
    "war": _relation("this faction goes to war", "war"),
    "peace": _relation("a war with this faction ends", "peace"),
    "disband": _relation("this faction leaves the map", "gone"),
    "end": EffectType(
        "the run ends, with this ending", lambda at, it: end_game(at.game, it.id or ""), "ending"
    ),
    "army": EffectType(
        "the army comes this many days later, or with a negative `by` sooner",
        lambda at, effect: move_army(at.game, effect.by),
    ),
}

REGISTRY = Registry(
    conditions=CONDITIONS,
    effects=EFFECTS,
    events=EVENTS,
    places={
        "here": "where it happens; for what needs a held building or an unheld lot, the nearest one",
        "target": "the lot at which an item or an action is aimed",
        "outside": "the nearest unheld lot",
        "worst": "the most dangerous known lot next to a held building",
        "weakest": "the held building on the border with the lowest barricade",
        "border": "every held building on the border",
        "far": "the nearest lot that has never been scouted",
    },
    groups=[EVERYONE, SQUAD],
)
