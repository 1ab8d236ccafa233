"""Carrying out the effects of scenes, items and buildings."""

from collections.abc import Sequence
from typing import NamedTuple

from game.effects.director import Cast, Sequel
from game.effects.vocabulary import EVERYONE, Effect
from game.sunset import events
from game.sunset.components import OFF_MAP, Car, Cause
from game.sunset.content.stats import as_resource, as_skill
from game.sunset.content.vocabulary import VOCABULARY
from game.sunset.state import State
from game.sunset.survivor import Survivor
from game.sunset.systems import dead, health, knowledge, recruits, stores, will
from game.sunset.systems.attacks import send
from game.sunset.systems.barricades import reinforce
from game.sunset.systems.experience import grant_perk, learn
from game.sunset.systems.noise import make_noise


class Stage(NamedTuple):
    lot: int
    cast: Cast = {}  # noqa: RUF012 - never changed
    target: int | None = None


def apply(game: State, effects: Sequence[Effect], stage: Stage) -> None:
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
            return sorted(next_door, key=lambda lot: -sum(knowledge.known_danger(game, lot)))[:1]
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
        will.shock(game, dict.fromkeys(people, -effect.by), "scene")
    elif effect.do == "will":
        will.hearten(game, people, effect.by, "scene")
    elif effect.do == "calm":
        _soothe(game, people, effect.by)
    else:
        for survivor in people:
            _on_person(game, effect, survivor)


def _soothe(game: State, people: list[Survivor], amount: int) -> None:
    """Only Medicine reaches the shaken, in a scene as anywhere else."""
    shaken = [each for each in people if each.mood != "steady"]
    will.hearten(game, people, amount, "scene")
    if shaken and stores.spend(game, shaken[0].lot, "medicine", 1):
        game.emit(events.Lost("scene", {"medicine": 1}))
        will.calm(game, shaken, amount)


def _on_person(game: State, effect: Effect, survivor: Survivor) -> None:
    name, by = effect.id or "", effect.by
    match effect.do:
        case "health":
            change = by if by > 0 else -survivor.resisted(-by, "wound_resistance")
            health.change_health(game, survivor, change, None if by > 0 else Cause.SCENE)
        case "infection":
            health.change_infection(
                game, survivor, survivor.resisted(by, "virus_resistance") if by > 0 else by
            )
        case "ap" if survivor.able and (change := max(by, -survivor.member.ap)):
            survivor.member.ap += change
            game.emit(events.ActionPointsChanged(survivor.id, change))
        case "experience":
            game.emit(events.ExperienceGained(survivor.id, as_skill(name), by))
            learn(game, survivor, as_skill(name), by)
        case "perk":
            grant_perk(game, survivor, name)
        case "mark":
            _set(survivor.person.marks, name, by)
        case "leave":
            health.depart(game, survivor, "left", Cause.SCENE)


def _on_held(game: State, effect: Effect, lot: int | None) -> None:
    if lot is None:
        return
    held = game.held[lot]
    match effect.do:
        case "barricade":
            game.emit(events.Barricaded(lot, reinforce(game, lot, effect.by), held.barricade))
        case "trap" if effect.by > 0:
            held.traps.append(effect.by)
            game.emit(events.TrapSet(lot, effect.by))
        case "garden":
            held.garden = max(0, held.garden + effect.by)
            game.emit(events.GardenPlanted(lot))
        case "attack":
            target = next((other for other in game.roads.distances(lot) if other in game.border()), lot)
            enemies = [dead.spawn(game, effect.id or "", OFF_MAP) for _ in range(effect.by)]
            send(game, target, game.clock.day, enemies)


def _on_lot(game: State, effect: Effect, lot: int) -> None:
    unheld = game.nearest_unheld(lot)
    match effect.do:
        case "noise":
            make_noise(game, lot, effect.by)
        case "reveal":
            knowledge.scout_around(game, lot, max(0, effect.by))
        case "car":
            game.world.create(Car(lot, fuel=0, siphoned=True, running=True))
            game.intel[lot].visited = True
            game.emit(events.CarStarted(lot))
        case "spawn" if unheld is not None and effect.by > 0:
            arrivals = [dead.spawn(game, effect.id or "", unheld) for _ in range(effect.by)]
            game.emit(events.DeadArrived(unheld, dead.kinds_of(game, arrivals)))
            knowledge.see(game, unheld)
        case "cull" if unheld is not None:
            victims = dead.on_lot(game, unheld)[: max(0, effect.by)]
            game.emit(events.DeadCulled(unheld, len(victims)))
            dead.kill(game, victims, unheld)
            knowledge.see(game, unheld)


def _on_group(game: State, effect: Effect, stage: Stage) -> None:
    name, by, lot = effect.id or "", effect.by, stage.lot
    match effect.do:
        case "resource" if by > 0:
            stores.deliver(game, lot, events.Gained("scene", {as_resource(name): by}))
        case "resource" if spent := stores.spend(game, lot, as_resource(name), -by):
            game.emit(events.Lost("scene", {as_resource(name): spent}))
        case "gear" if by > 0:
            stores.deliver(game, lot, events.Gained("scene", {}, (name,) * by))
        case "gear":
            _lose_gear(game, name, -by, lot)
        case "recruit":
            for _ in range(by):
                recruits.enlist(
                    game, recruits.generate(game, game.streams["people"], as_skill(name)), lot, "came"
                )
        case "rumour":
            recruits.spread_rumours(game, by)
        case "army":
            move_army(game, by)
        case "flag":
            _set(game.story.flags, name, by)
        case "later":
            game.story.sequels.append(Sequel(name, game.clock.day + by, dict(stage.cast)))


def _lose_gear(game: State, kind: str, count: int, lot: int) -> None:
    at_home = [each for each in game.survivors.values() if each.supplied and each.lot != lot]
    elsewhere = [stores.Kept(gear, each.pack, each) for each in at_home for gear in each.pack.gear]
    lost = [kept for kept in stores.gear_at(game, lot) + elsewhere if kept.gear.kind == kind][:count]
    if lost:
        game.emit(events.Lost("scene", {}, tuple(stores.take_out(game, kept).kind for kept in lost)))


def _set(names: list[str], name: str, by: int) -> None:
    if by > 0 and name not in names:
        names.append(name)
    elif by < 0 and name in names:
        names.remove(name)
