"""Carries out the effects of scenes, items and buildings."""

from collections.abc import Sequence
from typing import NamedTuple

from game.effects.director import Cast, Sequel
from game.effects.vocabulary import EVERYONE, Effect
from game.sunset import events
from game.sunset.components import OFF_MAP, Car, Cause
from game.sunset.content.stats import as_resource, as_skill
from game.sunset.content.vocabulary import VOCABULARY
from game.sunset.rules.attacks import announce_attack
from game.sunset.rules.barricades import change_barricade
from game.sunset.rules.enemies import enemies_on, enemy_kinds, kill_enemies, spawn_enemy
from game.sunset.rules.experience import gain_experience, grant_perk
from game.sunset.rules.health import change_health, change_infection, remove_from_group
from game.sunset.rules.knowledge import known_danger, observe_lot, scout_around
from game.sunset.rules.noise import make_noise
from game.sunset.rules.recruits import generate_survivor, join_group, spread_rumours
from game.sunset.rules.supplies import StoredGear, deliver, gear_at, remove_gear, spend
from game.sunset.rules.will import gain_will, lose_will, sedate
from game.sunset.state import State
from game.sunset.survivor import Survivor


class Stage(NamedTuple):
    lot: int
    cast: Cast = {}  # noqa: RUF012 - never changed
    target: int | None = None


def apply_effects(game: State, effects: Sequence[Effect], stage: Stage) -> None:
    for effect in effects:
        word = VOCABULARY.effects[effect.do]
        if game.outcome:
            return
        if word.personal:
            who = list(game.survivors) if effect.who == EVERYONE else [stage.cast[effect.who or ""]]
            _on_people(game, effect, [game.survivors[each] for each in who if each in game.survivors])
        elif word.placed:
            for lot in _places(game, effect.where, stage):
                _on_held(game, effect, game.nearest_held(lot))
                _on_lot(game, effect, lot)
        else:
            _on_group(game, effect, stage)


def move_army(game: State, days: int) -> None:
    before = game.group.army_day
    game.group.army_day = max(game.clock.day + 1, before + days)
    game.emit(events.ArmyDayChanged(game.group.army_day - before, game.group.army_day))


def _places(game: State, where: str, stage: Stage) -> list[int]:
    match where:
        case "target" if stage.target is not None:
            return [stage.target]
        case "outside":
            return [lot for lot in game.roads.distances(stage.lot) if lot not in game.held][:1]
        case "worst":
            next_door = [lot for lot, distance in game.supply.items() if distance == 1]
            return sorted(next_door, key=lambda lot: -sum(known_danger(game, lot)))[:1]
        case "weakest":
            return sorted(game.border(), key=lambda lot: game.held[lot].barricade)[:1]
        case "border":
            return game.border()
        case "far":
            from_home = game.footways.spread([*game.held, stage.lot])
            return [lot for lot in from_home if lot not in game.held and game.intel[lot].scouted is None][:1]
    return [stage.lot]


def _on_people(game: State, effect: Effect, people: list[Survivor]) -> None:
    if effect.do == "will" and effect.by < 0:
        lose_will(game, dict.fromkeys(people, -effect.by), "scene")
    elif effect.do == "will":
        gain_will(game, people, effect.by, "scene")
    elif effect.do == "calm":
        _soothe(game, people, effect.by)
    else:
        for survivor in people:
            _on_person(game, effect, survivor)


def _soothe(game: State, people: list[Survivor], amount: int) -> None:
    """Only Medicine reaches the shaken, in a scene as anywhere else."""
    shaken = [each for each in people if each.mood != "steady"]
    gain_will(game, people, amount, "scene")
    if shaken and spend(game, shaken[0].lot, "medicine", 1):
        game.emit(events.Lost("scene", {"medicine": 1}))
        sedate(game, shaken, amount)


def _on_person(game: State, effect: Effect, survivor: Survivor) -> None:
    name, by = effect.id or "", effect.by
    match effect.do:
        case "health":
            change = by if by > 0 else -survivor.resisted(-by, "wound_resistance")
            change_health(game, survivor, change, None if by > 0 else Cause.SCENE)
        case "infection":
            change_infection(game, survivor, survivor.resisted(by, "virus_resistance") if by > 0 else by)
        case "ap" if survivor.able and (change := max(by, -survivor.member.ap)):
            survivor.member.ap += change
            game.emit(events.ActionPointsChanged(survivor.id, change))
        case "experience":
            game.emit(events.ExperienceGained(survivor.id, as_skill(name), by))
            gain_experience(game, survivor, as_skill(name), by)
        case "perk":
            grant_perk(game, survivor, name)
        case "mark":
            _set(survivor.person.marks, name, by)
        case "leave":
            remove_from_group(game, survivor, "left", Cause.SCENE)


def _on_held(game: State, effect: Effect, lot: int | None) -> None:
    if lot is None:
        return
    held = game.held[lot]
    match effect.do:
        case "barricade":
            game.emit(events.Barricaded(lot, change_barricade(game, lot, effect.by), held.barricade))
        case "trap" if effect.by > 0:
            held.traps.append(effect.by)
            game.emit(events.TrapSet(lot, effect.by))
        case "garden":
            held.garden = max(0, held.garden + effect.by)
            game.emit(events.GardenPlanted(lot))
        case "attack":
            target = next((other for other in game.roads.distances(lot) if other in game.border()), lot)
            enemies = [spawn_enemy(game, effect.id or "", OFF_MAP) for _ in range(effect.by)]
            announce_attack(game, target, game.clock.day, enemies)


def _on_lot(game: State, effect: Effect, lot: int) -> None:
    unheld = game.nearest_unheld(lot)
    match effect.do:
        case "noise":
            make_noise(game, lot, effect.by)
        case "reveal":
            scout_around(game, lot, max(0, effect.by))
        case "car":
            game.world.create(Car(lot, fuel=0, siphoned=True, running=True))
            game.intel[lot].visited = True
            game.emit(events.CarStarted(lot))
        case "spawn" if unheld is not None and effect.by > 0:
            arrivals = [spawn_enemy(game, effect.id or "", unheld) for _ in range(effect.by)]
            game.emit(events.DeadArrived(unheld, enemy_kinds(game, arrivals)))
            observe_lot(game, unheld)
        case "cull" if unheld is not None:
            victims = enemies_on(game, unheld)[: max(0, effect.by)]
            game.emit(events.DeadCulled(unheld, len(victims)))
            kill_enemies(game, victims, unheld)
            observe_lot(game, unheld)


def _on_group(game: State, effect: Effect, stage: Stage) -> None:
    name, by, lot = effect.id or "", effect.by, stage.lot
    match effect.do:
        case "resource" if by > 0:
            deliver(game, lot, events.Gained("scene", {as_resource(name): by}))
        case "resource" if spent := spend(game, lot, as_resource(name), -by):
            game.emit(events.Lost("scene", {as_resource(name): spent}))
        case "gear" if by > 0:
            deliver(game, lot, events.Gained("scene", {}, (name,) * by))
        case "gear":
            _lose_gear(game, name, -by, lot)
        case "recruit":
            for _ in range(by):
                join_group(game, generate_survivor(game, game.streams["people"], as_skill(name)), lot, "came")
        case "rumour":
            spread_rumours(game, by)
        case "army":
            move_army(game, by)
        case "flag":
            _set(game.story.flags, name, by)
        case "later":
            game.story.sequels.append(Sequel(name, game.clock.day + by, dict(stage.cast)))


def _lose_gear(game: State, kind: str, count: int, lot: int) -> None:
    at_home = [each for each in game.survivors.values() if each.supplied and each.lot != lot]
    elsewhere = [StoredGear(gear, each.pack, each) for each in at_home for gear in each.pack.gear]
    lost = [kept for kept in gear_at(game, lot) + elsewhere if kept.gear.kind == kind][:count]
    if lost:
        game.emit(events.Lost("scene", {}, tuple(remove_gear(game, kept).kind for kept in lost)))


def _set(names: list[str], name: str, by: int) -> None:
    if by > 0 and name not in names:
        names.append(name)
    elif by < 0 and name in names:
        names.remove(name)
