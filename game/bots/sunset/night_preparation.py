"""Proposes barricades, traps and lures against the coming attacks."""

from collections.abc import Iterator

from game.bots.sunset.advance import travel
from game.bots.sunset.situation import Situation
from game.bots.sunset.tactics import chance, enemy_stats, loadouts
from game.bots.sunset.teams import can_capture
from game.engine.commands import Command
from game.engine.dice import chance_of_at_least, die
from game.sunset.actions.barricade import Barricade
from game.sunset.actions.floodlight import Floodlight
from game.sunset.actions.lure import Lure
from game.sunset.actions.mount import Mount
from game.sunset.actions.set_trap import SetTrap
from game.sunset.actions.walk import Walk
from game.sunset.content.rules import nth
from game.sunset.preview import Size
from game.sunset.view import AttackView, SurvivorView

CAPTURE_RESERVE = 4
"""Materials that are not spent on walls until an attack is a real threat."""
_SAFE_WITH_SPARE_TIME = 0.95


def _chance_to_hold(
    situation: Situation, attack: AttackView, defenders: list[SurvivorView], safe: float
) -> float:
    held, rules = situation.view.lots[attack.target].held, situation.rules.barricades
    if not held or not defenders or attack.holds > safe:
        return attack.holds
    enemies = attack.enemies[sum(held.traps) + 2 * len(held.guns) :]
    weight = sum(situation.content.enemies[kind].wrecks for kind in enemies)
    if weight + situation.rules.night.outnumbering <= len(defenders):
        return 1
    ways = loadouts(situation, defenders, held.barricade // rules.per_bonus + 2 * attack.floodlit).values()
    best, darkness = attack.holds, nth(situation.rules.combat.darkness, situation.week)
    for engaged in {
        size.of(len(enemies), situation.rules.combat.fewest_met(len(defenders))) for size in Size
    }:
        win = max(chance(loadout, enemy_stats(situation, enemies[:engaged], darkness)) for loadout in ways)
        rest = [die(rules.damage, times=situation.content.enemies[kind].wrecks) for kind in enemies[engaged:]]
        best = max(best, (1 - 2.5 * (1 - win)) * (1 - chance_of_at_least(rest, held.barricade)))
    return best


def threats(situation: Situation, safe: float) -> list[AttackView]:
    """Returns the attacks that the best defenders would stop with a chance under `safe`."""
    view, front = situation.view, situation.rules.combat.front
    fighters = sorted(situation.able, key=lambda each: -each.arms.melee)
    weighed = []
    for night in {attack.night for attack in view.attacks if attack.night <= view.day + 1}:
        due = sorted(
            (it for it in view.attacks if it.night == night), key=lambda it: (it.holds, -len(it.enemies))
        )
        for index, attack in enumerate(due):
            holds = _chance_to_hold(situation, attack, fighters[index * front : (index + 1) * front], safe)
            if holds < safe and view.lots[attack.target].held:
                weighed.append((attack.night, -holds, attack.target, attack))
    return [attack for *_, attack in sorted(weighed)]


def _nearest_with_time(situation: Situation, lot: int, reach: int, purpose: str) -> SurvivorView | None:
    """Returns the best survivor for the job who can get within reach of the lot and still act."""
    distances = situation.view.footways.distances(lot)
    if not situation.uses("splitting"):
        near = [each for each in situation.able if each.ap and distances[each.lot] <= reach]
    else:
        near = [it for it in situation.able if it.ap > (distances[it.lot] > reach) and distances[it.lot] <= 3]

    def fitness(each: SurvivorView) -> float:
        missed = 3 * bool(each.task) + 7 * (situation.strategy.hurries and can_capture([each]))
        return each.bonus(purpose) + 2 * (distances[each.lot] <= reach) - missed

    return max(near, key=fitness, default=None)


def prepare_in_spare_time(situation: Situation) -> Iterator[Command]:
    """Proposes extra defences, if there are Materials that no capture needs."""
    if situation.stock("materials") > CAPTURE_RESERVE or len(situation.view.held) >= situation.view.goal - 1:
        yield from prepare(situation, _SAFE_WITH_SPARE_TIME)


def prepare(situation: Situation, safe: float) -> Iterator[Command]:
    """Proposes defences against each attack that is less likely than `safe` to be stopped."""
    view = situation.view
    for attack in threats(situation, safe):
        if situation.waits_for_army and attack.target not in situation.last_stand_lots:
            continue
        lot, held, tonight = attack.target, view.lots[attack.target].held, attack.night == view.day
        assert held
        if tonight and situation.turns_left_today == 0:
            yield Floodlight(lot)
        lurable = tonight and not attack.lured and situation.uses("lures") and len(attack.enemies) > 2
        if lurable and (lurer := _nearest_with_time(situation, lot, 1, "luring")):
            yield Lure(lurer.id, lot)
            yield from _go_if_time(situation, lurer, lot)
        # A wall that would fall even at twice its height is not worth the Materials.
        hopeless = (
            tonight and situation.turns_left_today == 0 and len(attack.enemies) * 2 > held.barricade + 70
        )
        if situation.uses("barricades") and situation.stock("materials") and not hopeless:
            builder = _nearest_with_time(situation, lot, 0, "building")
            if builder and builder.lot == lot:
                yield from fortify(situation, builder)
            elif builder and held.barricade < held.most:
                yield from _go_if_time(situation, builder, lot)


def _go_if_time(situation: Situation, runner: SurvivorView, lot: int) -> Iterator[Command]:
    plan = situation.preview(Walk.by(situation.squad([runner]), lot))
    if plan and plan.ap < runner.ap + runner.full_ap * situation.turns_left_today:
        yield from travel(situation, [runner], lot)


def fortify(situation: Situation, builder: SurvivorView) -> Iterator[Command]:
    held = situation.view.lots[builder.lot].held
    assert held
    if held.most - held.barricade > 5:
        yield Barricade(builder.id, builder.lot)
    if situation.stock("tools") > 1 or builder.stats.get("free_traps"):
        yield SetTrap(builder.id)
    if situation.uses("firearms") and situation.stock("ammo") > 4:
        yield from (Mount(builder.id, gear.id) for gear in situation.view.stock.gear)


def wanted_barricade(situation: Situation) -> int:
    """Returns the barricade that would stop an ordinary attack of the coming days with no defenders."""
    if situation.waits_for_army:
        return 1000
    night, view = situation.rules.night, situation.view
    size = nth(night.sizes, (view.day + 1) // 7) + 2
    return 4 * (size + night.roused_size // 2 * (len(view.held) >= view.goal - 3))
