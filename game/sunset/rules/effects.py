"""Applies After Sunset's effects, and holds its registry."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from game.content.model import Key
from game.effects.registry import EffectType, Registry, shared_effects
from game.effects.triggers import Trigger
from game.effects.vocabulary import EVERYONE, Effect
from game.engine.journal import LogEntry
from game.engine.world import Position
from game.sunset import events
from game.sunset.components import Car, Cause, Enemy
from game.sunset.content.factions import Relation
from game.sunset.content.stats import SQUAD, USER, as_skill
from game.sunset.preview import Sound
from game.sunset.rules.attacks import announce_attack, attack_on, join_attack, quietest_approach
from game.sunset.rules.barricades import change_barricade
from game.sunset.rules.bonds import bind, give_legacy, unbind
from game.sunset.rules.colony import convert, ride, sharpen
from game.sunset.rules.conditions import CONDITIONS, SunsetContext
from game.sunset.rules.ending import end_game
from game.sunset.rules.enemies import eagerness_order, enemies_on, packs_on
from game.sunset.rules.experience import gain_experience, grant_perk
from game.sunset.rules.factions import change_relation, change_standing
from game.sunset.rules.health import change_health, change_infection, remove_from_group
from game.sunset.rules.knowledge import forget_unwatched, known_danger, observe_lot, scout_around
from game.sunset.rules.noise import make_noise
from game.sunset.rules.packs import add_pack, kill_enemies, spawn_pack
from game.sunset.rules.recruits import generate_survivor, join_group, spread_rumours
from game.sunset.rules.remedies import heal, slow_infection
from game.sunset.rules.steering import divert_attackers, gather_packs, split_largest
from game.sunset.rules.supplies import StoredGear, deliver, gear_at, remove_gear, spend
from game.sunset.rules.triggers import EVENTS
from game.sunset.rules.will import gain_will, lose_will, sedate
from game.sunset.state import State
from game.sunset.survivor import Survivor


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
        game.log.insert(
            logged, LogEntry(game.turn, events.Triggered(trigger.owner, trigger.lot, trigger.user))
        )


def noise_of(at: SunsetContext, effects: Sequence[Effect], lot: int) -> tuple[Sound, ...]:
    """Returns the noise that these effects will make on a lot."""
    return tuple(Sound(it.by) for it in effects if it.do == "noise" and it.by > 0 and lot in _lots(at, it))


def _lots(at: SunsetContext, effect: Effect) -> list[int]:
    """Returns the lots that the effect's `where` names."""
    game = at.game
    match effect.where:
        case "target" if at.target is not None:
            return [at.target]
        case "outside":
            return [lot for lot in game.roads.distances(at.lot) if lot not in game.held][:1]
        case "worst":
            next_door = [lot for lot, distance in game.supply.items() if distance == 1]
            return sorted(next_door, key=lambda lot: -sum(known_danger(game, lot)))[:1]
        case "weakest":
            return sorted(game.border(), key=lambda lot: game.held[lot].barricade)[:1]
        case "border":
            return game.border()
        case "far":
            from_home = game.footways.spread([*game.held, at.lot])
            return [lot for lot in from_home if lot not in game.held and game.intel[lot].scouted is None][:1]
    return [at.lot]


def _held_lots(at: SunsetContext, effect: Effect) -> Iterator[int]:
    return (lot for lot in map(at.game.nearest_held, _lots(at, effect)) if lot is not None)


def _unheld_lots(at: SunsetContext, effect: Effect) -> Iterator[int]:
    return (lot for lot in map(at.game.nearest_unheld, _lots(at, effect)) if lot is not None)


def _people(at: SunsetContext, effect: Effect) -> list[Survivor]:
    return [survivor for _, survivor in at.targets(effect)]


# Effects on people.


def _health(at: SunsetContext, effect: Effect) -> None:
    for survivor in _people(at, effect):
        if effect.by > 0:
            change_health(at.game, survivor, effect.by)
        else:
            change_health(at.game, survivor, -survivor.resisted(-effect.by, "wound_resistance"), Cause.SCENE)


def _infection(at: SunsetContext, effect: Effect) -> None:
    for survivor in _people(at, effect):
        change = survivor.resisted(effect.by, "virus_resistance") if effect.by > 0 else effect.by
        change_infection(at.game, survivor, change)


def _will(at: SunsetContext, effect: Effect) -> None:
    if effect.by < 0:
        lose_will(at.game, dict.fromkeys(_people(at, effect), -effect.by), "scene")
    else:
        gain_will(at.game, _people(at, effect), effect.by, "scene")


def _calm(at: SunsetContext, effect: Effect) -> None:
    """Restores Will. A shaken survivor needs Medicine for that, in a scene as anywhere else."""
    game, people = at.game, _people(at, effect)
    shaken = [each for each in people if each.mood != "steady"]
    gain_will(game, people, effect.by, "scene")
    if shaken and spend(game, shaken[0].lot, "medicine", 1):
        game.emit(events.Lost("scene", {"medicine": 1}))
        sedate(game, shaken, effect.by)


def _ap(at: SunsetContext, effect: Effect) -> None:
    for survivor in _people(at, effect):
        if survivor.able and (change := max(effect.by, -survivor.member.ap)):
            survivor.member.ap += change
            at.game.emit(events.ActionPointsChanged(survivor.id, change))


def _refund(at: SunsetContext, effect: Effect) -> None:
    for survivor in _people(at, effect):
        survivor.member.ap += max(0, effect.by) * survivor.able


def _during_a_turn(key: Key) -> bool:
    return key[2:4] not in (("after", "dusk"), ("after", "dawn"))


def _experience(at: SunsetContext, effect: Effect) -> None:
    skill = as_skill(effect.id or "")
    for survivor in _people(at, effect):
        at.game.emit(events.ExperienceGained(survivor.id, skill, effect.by))
        gain_experience(at.game, survivor, skill, effect.by)


def _perk(at: SunsetContext, effect: Effect) -> None:
    for survivor in _people(at, effect):
        grant_perk(at.game, survivor, effect.id or "")


def _bond(at: SunsetContext, effect: Effect) -> None:
    other = at.cast.get(effect.to or "")
    for survivor in _people(at, effect):
        if effect.by and other is not None and other in at.game.survivors:
            (bind if effect.by > 0 else unbind)(at.game, survivor.id, other, effect.id or "")


def _legacy(at: SunsetContext, effect: Effect) -> None:
    for survivor in _people(at, effect):
        give_legacy(at.game, survivor, "scar" if effect.do == "scar" else "knack", effect.id or "")


def _leave(at: SunsetContext, effect: Effect) -> None:
    for survivor in _people(at, effect):
        remove_from_group(at.game, survivor, "left", Cause.SCENE)


# Effects on lots.


def _barricade(at: SunsetContext, effect: Effect) -> None:
    for lot in _held_lots(at, effect):
        change = change_barricade(at.game, lot, effect.by)
        at.game.emit(events.Barricaded(lot, change, at.game.held[lot].barricade))


def _trap(at: SunsetContext, effect: Effect) -> None:
    for lot in _held_lots(at, effect) if effect.by > 0 else ():
        at.game.held[lot].traps.append(effect.by)
        at.game.emit(events.TrapSet(lot, effect.by))


def _garden(at: SunsetContext, effect: Effect) -> None:
    for lot in _held_lots(at, effect):
        at.game.held[lot].garden = max(0, at.game.held[lot].garden + effect.by)
        at.game.emit(events.GardenPlanted(lot))


def _attack(at: SunsetContext, effect: Effect) -> None:
    game = at.game
    for lot in _held_lots(at, effect) if effect.by > 0 else ():
        if (
            target := next((it for it in game.roads.distances(lot) if it in game.border()), None)
        ) is not None:
            pack = add_pack(
                game, quietest_approach(game, target), [Enemy(effect.id or "") for _ in range(effect.by)]
            )
            # After dark, tonight's attacks have been counted already.
            attack = attack_on(game, target, game.clock.day + game.clock.dark)
            join_attack(game, attack, pack)
            announce_attack(game, attack)


def _noise(at: SunsetContext, effect: Effect) -> None:
    for lot in _lots(at, effect):
        make_noise(at.game, lot, effect.by)


def _reveal(at: SunsetContext, effect: Effect) -> None:
    for lot in _lots(at, effect):
        scout_around(at.game, lot, max(0, effect.by))


def _car(at: SunsetContext, effect: Effect) -> None:
    for lot in _lots(at, effect):
        at.game.world.create(Position(lot), Car(fuel=0, siphoned=True, running=True))
        at.game.intel[lot].visited = True
        at.game.emit(events.CarStarted(lot))


def _spawn(at: SunsetContext, effect: Effect) -> None:
    game = at.game
    for lot in _unheld_lots(at, effect) if effect.by > 0 else ():
        arrivals = (effect.id or "",) * effect.by
        spawn_pack(game, lot, map(Enemy, arrivals))
        if at.is_seen:
            game.emit(events.DeadArrived(lot, arrivals))
            observe_lot(game, lot)


def _cull(at: SunsetContext, effect: Effect) -> None:
    game = at.game
    for lot in _unheld_lots(at, effect):
        count = min(len(enemies_on(game, lot)), max(0, effect.by))
        if at.is_seen:
            game.emit(events.DeadCulled(lot, count))
        kill_enemies(game, list(packs_on(game, lot)), lot, count)
        (observe_lot if at.is_seen else forget_unwatched)(game, lot)


def _become(at: SunsetContext, effect: Effect) -> None:
    game, kind = at.game, at.owner.removeprefix("enemies.")
    packs = packs_on(game, at.lot).values()
    changed = [each for pack in packs for each in pack.members if each.kind == kind][: max(0, effect.by)]
    for enemy in changed:
        enemy.kind = effect.id or ""
    for pack in packs if changed else ():
        pack.members.sort(key=lambda each: eagerness_order(game, each.kind))
        forget_unwatched(game, at.lot)
    if changed and at.is_seen:
        game.emit(events.EnemiesChanged(at.lot, kind, effect.id or "", len(changed)))
        observe_lot(game, at.lot)


def _on_a_standing_enemy(key: Key) -> bool:
    return key[0] == "enemies" and key[2:4] not in (("after", "death"), ("after", "fight_won"))


def _on_each(
    lots: Callable[[SunsetContext, Effect], Iterable[int]], change: Callable[[State, int, int], None]
) -> Callable[[SunsetContext, Effect], object]:
    """Makes an effect of a change that takes a lot and an amount."""

    def apply(at: SunsetContext, effect: Effect) -> None:
        for lot in lots(at, effect):
            change(at.game, lot, effect.by)

    return apply


def _ride(at: SunsetContext, effect: Effect) -> None:
    for lot in list(_held_lots(at, effect))[:1]:
        ride(at.game, _people(at, effect), lot)


# Effects on the whole group.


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
        health=_health,
        leave=_leave,
        spawn=_spawn,
        rumour=lambda at, effect: spread_rumours(at.game, effect.by),
        marks=lambda _, survivor: survivor.person.marks,
        most_items=100,
        most_enemies=100,
    ),
    "infection": EffectType("change Infection", _infection, personal=True),
    "slow_infection": EffectType(
        "their Infection does not grow for this many turns",
        lambda at, effect: slow_infection(at.game, _people(at, effect), effect.by),
        personal=True,
    ),
    "heal": EffectType(
        "restore Health, but not to the dying, nor to the seriously wounded with no `treats_serious` near",
        lambda at, effect: heal(at.game, _people(at, effect), effect.by),
        personal=True,
    ),
    "will": EffectType("change Will; a gain does nothing for the shaken", _will, personal=True),
    "calm": EffectType("restore Will; to reach the shaken too, it spends 1 Medicine", _calm, personal=True),
    "ap": EffectType(
        "change this turn's action points; not after `dusk` or `dawn`",
        _ap,
        personal=True,
        fits=_during_a_turn,
    ),
    "refund": EffectType(
        "give action points back, as `ap` does but with no line in the log",
        _refund,
        personal=True,
        fits=_during_a_turn,
    ),
    "experience": EffectType("gain experience in a skill", _experience, "skill", personal=True),
    "perk": EffectType("gain a perk", _perk, "perk", personal=True),
    "bond": EffectType(
        "bind them and the role `to`, or with a negative `by` end that bond",
        _bond,
        "bond",
        personal=True,
        paired=True,
    ),
    "scar": EffectType("gain a scar", _legacy, "scar", personal=True),
    "knack": EffectType("gain a knack", _legacy, "knack", personal=True),
    "recruit": EffectType("someone good at this skill joins", _recruit, "skill", most=20),
    "barricade": EffectType("change a held building's barricade, never below 1", _barricade, placed=True),
    "trap": EffectType("set a trap that kills this many", _trap, placed=True),
    "garden": EffectType("a held building yields this much more Food a day", _garden, placed=True),
    "noise": EffectType("make noise", _noise, placed=True),
    "cull": EffectType("this many enemies die", _cull, placed=True),
    "gather": EffectType(
        "every pack within this distance comes to the lot, unless it is attacking or follows no lure",
        _on_each(_unheld_lots, gather_packs),
        placed=True,
    ),
    "split": EffectType(
        "half of the largest idle pack breaks away, up to this many, if the lot has room for another pack",
        _on_each(_unheld_lots, split_largest),
        placed=True,
    ),
    "divert": EffectType(
        "this many of the dead leave tonight's attack on a held building",
        _on_each(_held_lots, divert_attackers),
        placed=True,
    ),
    "ride": EffectType(
        "only in an action: they are carried to a held building",
        _ride,
        personal=True,
        placed=True,
        fits=lambda key: key[2] in ("actions", "use"),
    ),
    "sharpen": EffectType(
        "their melee weapons regain this much durability",
        lambda at, effect: sharpen(at.game, _people(at, effect), effect.by),
        personal=True,
    ),
    "convert": EffectType(
        "the building here becomes one of this kind, if it is held",
        lambda at, effect: convert(at.game, at.lot, effect.id or ""),
        "building",
    ),
    "become": EffectType(
        "only on an enemy that still stands: this many of its kind on its lot turn into this enemy",
        _become,
        "enemy",
        fits=_on_a_standing_enemy,
    ),
    "attack": EffectType(
        "a pack of this many comes up to a held building, to attack it tonight, or after dark the next night",
        _attack,
        "enemy",
        placed=True,
        most=100,
    ),
    "reveal": EffectType("scout every lot within this distance", _reveal, placed=True),
    "car": EffectType("a running car appears", _car, placed=True),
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
