"""Getting ready for the night."""

from collections.abc import Iterator

from game.bots.sunset.advance import go
from game.bots.sunset.outlook import Outlook
from game.bots.sunset.tactics import arming, chance, foes
from game.bots.sunset.teams import captures
from game.engine.commands import Command
from game.engine.dice import chance_of_at_least, die
from game.sunset.actions.barricade import Barricade
from game.sunset.actions.floodlight import Floodlight
from game.sunset.actions.lure import Lure
from game.sunset.actions.mount import Mount
from game.sunset.actions.set_trap import SetTrap
from game.sunset.content.rules import nth
from game.sunset.preview import Size
from game.sunset.view import AttackView, SurvivorView

CAPTURE_RESERVE = 4
"""Materials that are not spent on walls until an attack is a real threat."""
_SAFE_AT_LEISURE = 0.95


def _chance_to_hold(
    outlook: Outlook, attack: AttackView, defenders: list[SurvivorView], safe: float
) -> float:
    held, rules = outlook.view.lots[attack.target].held, outlook.rules.barricades
    if not held or not defenders or attack.holds > safe:
        return attack.holds
    enemies = attack.enemies[sum(held.traps) + 2 * len(held.guns) :]
    weight = sum(outlook.content.enemies[kind].wrecks for kind in enemies)
    if weight + outlook.rules.night.outnumbering <= len(defenders):
        return 1
    ways = arming(outlook, defenders, held.barricade // rules.per_bonus + 2 * attack.floodlit).values()
    best, darkness = attack.holds, nth(outlook.rules.combat.darkness, outlook.week)
    for engaged in {size.of(len(enemies), outlook.rules.combat.fewest_met(len(defenders))) for size in Size}:
        win = max(chance(armed, foes(outlook, enemies[:engaged], darkness)) for armed in ways)
        rest = [die(rules.damage, times=outlook.content.enemies[kind].wrecks) for kind in enemies[engaged:]]
        best = max(best, (1 - 2.5 * (1 - win)) * (1 - chance_of_at_least(rest, held.barricade)))
    return best


def threats(outlook: Outlook, safe: float) -> list[AttackView]:
    """The attacks that the best defenders to be had would not be sure of stopping, the worst first."""
    view, front = outlook.view, outlook.rules.combat.front
    fighters = sorted(outlook.able, key=lambda each: -each.arms.melee)
    weighed = []
    for night in {attack.night for attack in view.attacks if attack.night <= view.day + 1}:
        due = sorted(
            (it for it in view.attacks if it.night == night), key=lambda it: (it.holds, -len(it.enemies))
        )
        for index, attack in enumerate(due):
            holds = _chance_to_hold(outlook, attack, fighters[index * front : (index + 1) * front], safe)
            if holds < safe and view.lots[attack.target].held:
                weighed.append((attack.night, -holds, attack.target, attack))
    return [attack for *_, attack in sorted(weighed)]


def _nearest_with_time(outlook: Outlook, lot: int, reach: int, purpose: str) -> SurvivorView | None:
    """The best at the job who can get within reach of the lot, and still do it."""
    distances = outlook.view.footways.distances(lot)
    if not outlook.uses("splitting"):
        near = [each for each in outlook.able if each.ap and distances[each.lot] <= reach]
    else:
        near = [it for it in outlook.able if it.ap > (distances[it.lot] > reach) and distances[it.lot] <= 3]

    def fitness(each: SurvivorView) -> float:
        missed = 3 * bool(each.task) + 7 * (outlook.temper.hurries and captures([each]))
        return each.bonus(purpose) + 2 * (distances[each.lot] <= reach) - missed

    return max(near, key=fitness, default=None)


def prepare_in_spare_time(outlook: Outlook) -> Iterator[Command]:
    """With Materials that no capture is waiting for."""
    if outlook.stock("materials") > CAPTURE_RESERVE or len(outlook.view.held) >= outlook.view.goal - 1:
        yield from prepare(outlook, _SAFE_AT_LEISURE)


def prepare(outlook: Outlook, safe: float) -> Iterator[Command]:
    """For each attack that is less likely than `safe` to be stopped."""
    view = outlook.view
    for attack in threats(outlook, safe):
        if outlook.digging_in and attack.target not in outlook.keep:
            continue
        lot, held, tonight = attack.target, view.lots[attack.target].held, attack.night == view.day
        assert held
        if tonight and outlook.turns_left_today == 0:
            yield Floodlight(lot)
        lurable = tonight and not attack.lured and outlook.uses("lures") and len(attack.enemies) > 2
        if lurable and (lurer := _nearest_with_time(outlook, lot, 1, "luring")):
            yield Lure(lurer.id, lot)
            yield from _hurry(outlook, lurer, lot)
        # A wall that would fall even at twice its height is not worth the Materials.
        hopeless = tonight and outlook.turns_left_today == 0 and len(attack.enemies) * 2 > held.barricade + 70
        if outlook.uses("barricades") and outlook.stock("materials") and not hopeless:
            builder = _nearest_with_time(outlook, lot, 0, "building")
            if builder and builder.lot == lot:
                yield from fortify(outlook, builder)
            elif builder and held.barricade < held.most:
                yield from _hurry(outlook, builder, lot)


def _hurry(outlook: Outlook, runner: SurvivorView, lot: int) -> Iterator[Command]:
    plan = outlook.preview(outlook.squad([runner]).walk(lot))
    if plan and plan.ap < runner.ap + runner.full_ap * outlook.turns_left_today:
        yield from go(outlook, [runner], lot)


def fortify(outlook: Outlook, builder: SurvivorView) -> Iterator[Command]:
    held = outlook.view.lots[builder.lot].held
    assert held
    if held.most - held.barricade > 5:
        yield Barricade(builder.id, builder.lot)
    if outlook.stock("tools") > 1 or builder.stats.get("free_traps"):
        yield SetTrap(builder.id)
    if outlook.uses("firearms") and outlook.stock("ammo") > 4:
        yield from (Mount(builder.id, gear.id) for gear in outlook.view.stock.gear)


def wanted_barricade(outlook: Outlook) -> int:
    """Enough for an ordinary attack of the coming days, with nobody there."""
    if outlook.digging_in:
        return 1000
    night, view = outlook.rules.night, outlook.view
    size = nth(night.sizes, (view.day + 1) // 7) + 2
    return 4 * (size + night.roused_size // 2 * (len(view.held) >= view.goal - 3))
