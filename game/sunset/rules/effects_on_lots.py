"""Applies the effects that land on lots, and finds the lots that an effect names."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from game.content.model import Key
from game.effects.vocabulary import Effect
from game.engine.world import Position
from game.sunset import events
from game.sunset.components import Car, Enemy
from game.sunset.preview import Sound
from game.sunset.rules.attacks import quietest_approach, send_against
from game.sunset.rules.barricades import change_barricade
from game.sunset.rules.conditions import SunsetContext
from game.sunset.rules.enemies import eagerness_order, enemies_on, packs_on
from game.sunset.rules.knowledge import forget_unwatched, known_danger, observe_lot, scout_around
from game.sunset.rules.noise import make_noise
from game.sunset.rules.packs import add_pack, kill_enemies, spawn_pack
from game.sunset.state import State


def noise_of(at: SunsetContext, effects: Sequence[Effect], lot: int) -> tuple[Sound, ...]:
    """Returns the noise that these effects will make on a lot."""
    return tuple(Sound(it.by) for it in effects if it.do == "noise" and it.by > 0 and lot in lots_of(at, it))


def lots_of(at: SunsetContext, effect: Effect) -> list[int]:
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


def held_lots_of(at: SunsetContext, effect: Effect) -> Iterator[int]:
    return (lot for lot in map(at.game.nearest_held, lots_of(at, effect)) if lot is not None)


def unheld_lots_of(at: SunsetContext, effect: Effect) -> Iterator[int]:
    return (lot for lot in map(at.game.nearest_unheld, lots_of(at, effect)) if lot is not None)


def apply_barricade(at: SunsetContext, effect: Effect) -> None:
    for lot in held_lots_of(at, effect):
        change = change_barricade(at.game, lot, effect.by)
        at.game.emit(events.Barricaded(lot, change, at.game.held[lot].barricade))


def apply_trap(at: SunsetContext, effect: Effect) -> None:
    for lot in held_lots_of(at, effect) if effect.by > 0 else ():
        at.game.held[lot].traps.append(effect.by)
        at.game.emit(events.TrapSet(lot, effect.by))


def apply_garden(at: SunsetContext, effect: Effect) -> None:
    for lot in held_lots_of(at, effect):
        at.game.held[lot].garden = max(0, at.game.held[lot].garden + effect.by)
        at.game.emit(events.GardenPlanted(lot))


def apply_attack(at: SunsetContext, effect: Effect) -> None:
    game = at.game
    for lot in held_lots_of(at, effect) if effect.by > 0 else ():
        if (
            target := next((it for it in game.roads.distances(lot) if it in game.border()), None)
        ) is not None:
            pack = add_pack(
                game, quietest_approach(game, target), [Enemy(effect.id or "") for _ in range(effect.by)]
            )
            # After dark, tonight's attacks have been counted already.
            send_against(game, pack, target, game.clock.day + game.clock.dark)


def apply_noise(at: SunsetContext, effect: Effect) -> None:
    for lot in lots_of(at, effect):
        make_noise(at.game, lot, effect.by)


def apply_reveal(at: SunsetContext, effect: Effect) -> None:
    for lot in lots_of(at, effect):
        scout_around(at.game, lot, max(0, effect.by))


def apply_car(at: SunsetContext, effect: Effect) -> None:
    for lot in lots_of(at, effect):
        at.game.world.create(Position(lot), Car(fuel=0, siphoned=True, running=True))
        at.game.intel[lot].visited = True
        at.game.emit(events.CarStarted(lot))


def apply_spawn(at: SunsetContext, effect: Effect) -> None:
    game = at.game
    for lot in unheld_lots_of(at, effect) if effect.by > 0 else ():
        arrivals = (effect.id or "",) * effect.by
        spawn_pack(game, lot, map(Enemy, arrivals))
        if at.is_seen:
            game.emit(events.DeadArrived(lot, arrivals))
            observe_lot(game, lot)


def apply_cull(at: SunsetContext, effect: Effect) -> None:
    game = at.game
    for lot in unheld_lots_of(at, effect):
        count = min(len(enemies_on(game, lot)), max(0, effect.by))
        if at.is_seen:
            game.emit(events.DeadCulled(lot, count))
        kill_enemies(game, list(packs_on(game, lot)), lot, count)
        (observe_lot if at.is_seen else forget_unwatched)(game, lot)


def apply_become(at: SunsetContext, effect: Effect) -> None:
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


def on_a_standing_enemy(key: Key) -> bool:
    return key[0] == "enemies" and key[2:4] not in (("after", "death"), ("after", "fight_won"))


def on_each(
    lots: Callable[[SunsetContext, Effect], Iterable[int]], change: Callable[[State, int, int], None]
) -> Callable[[SunsetContext, Effect], object]:
    """Makes an effect of a change that takes a lot and an amount."""

    def apply(at: SunsetContext, effect: Effect) -> None:
        for lot in lots(at, effect):
            change(at.game, lot, effect.by)

    return apply
