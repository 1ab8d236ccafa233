"""A team's next move towards taking, or emptying, its target."""

from collections.abc import Iterator

from game.bots.sunset.outlook import Outlook
from game.bots.sunset.tactics import Tactics
from game.bots.sunset.teams import captures, wants_to_hold
from game.engine.commands import Command
from game.sunset.actions.capture import Capture
from game.sunset.actions.draw_off import DrawOff
from game.sunset.actions.drive import Drive
from game.sunset.actions.fight import Fight
from game.sunset.actions.unlock import Unlock
from game.sunset.actions.walk import Walk
from game.sunset.people import by_lot, ids
from game.sunset.preview import Size
from game.sunset.view import SurvivorView

_BEARABLE_PERIL = 0.5
_GRAVE_PERIL = 1.5
_SAFE_TO_SEARCH = 0.25


def peril(outlook: Outlook, command: Command, lot: int, company: list[SurvivorView]) -> float:
    """The price of the ambush that an order risks, with these people there to meet it."""
    plan = outlook.preview(command)
    if not (plan and plan.ambush and plan.ambush.high and outlook.temper.wary):
        return 0
    return plan.ambush.high * Tactics(outlook, company).price_of_ambush(lot)


def go(outlook: Outlook, people: list[SurvivorView], lot: int) -> Iterator[Command]:
    """One leg at a time, by car when that saves one and the noise does no harm."""
    walk = outlook.preview(Walk(ids(people), lot))
    there, car = outlook.view.lots[lot], outlook.view.lots[people[0].lot].car
    fight_ahead = there.danger[1] > outlook.rules.capture.most_danger
    worth_fuel = (fight_ahead and len(people) > 1) or there.held or (walk and walk.ap > 1)
    if car and car.running and outlook.uses("cars") and worth_fuel and (len(people) > 1 or there.held):
        yield Drive(ids(people), lot)
    if walk:
        leg, company = (
            Walk(ids(people), walk.stops[0]),
            [it for it in outlook.able if it.lot == walk.stops[0]],
        )
        if peril(outlook, leg, leg.to, people + company) < _GRAVE_PERIL:
            yield leg


def come_home(outlook: Outlook, people: list[SurvivorView]) -> Iterator[Command]:
    for lot, group in by_lot([each for each in people if each.ap]).items():
        if outlook.from_held.get(lot, 0) > (0 if outlook.digging_in else 1):
            home = next(other for other in outlook.view.footways.distances(lot) if other in outlook.view.held)
            yield from go(outlook, group, home)


def _too_late(outlook: Outlook, people: list[SurvivorView], target: int) -> bool:
    """To get there, do something, and be back in reach of a bed."""
    start, from_held = people[0].lot, outlook.from_held
    back = from_held.get(target, 1) - 1
    there = min(outlook.view.footways.distances(start)[target], from_held.get(start, 1) + back + 1)
    time = min(each.ap + each.full_ap * outlook.turns_left_today for each in people)
    return back > 0 and time <= there + back


def advance(outlook: Outlook, people: list[SurvivorView], target: int | None) -> Iterator[Command]:
    if target is None or (outlook.temper.wary and _too_late(outlook, people, target)):
        yield from come_home(outlook, people)
        return
    groups = by_lot(people)
    there = [each for each in outlook.able if each.lot == target]
    rally = max(groups, key=lambda lot: len(groups[lot]))
    for lot, group in groups.items():
        if lot != target and (ready := [each for each in group if each.ap]):
            if (
                peril(outlook, Walk(ids(ready), target), target, ready + there) < _BEARABLE_PERIL
                or ready == people
            ):
                yield from go(outlook, ready, target)
            elif lot != rally:
                yield from go(outlook, ready, rally)
    if ready := [each for each in groups.get(target, ()) if each.ap]:
        yield from _work_on(outlook, people, ready, target)


def _work_on(
    outlook: Outlook, team: list[SurvivorView], ready: list[SurvivorView], lot: int
) -> Iterator[Command]:
    here, squad, rules = outlook.view.lots[lot], outlook.squad(ready), outlook.rules.capture
    holding, present = wants_to_hold(outlook, lot), [each for each in outlook.able if each.lot == lot]
    if not outlook.temper.wary:
        if here.enemies is None or here.danger[1] > rules.most_danger:
            yield Fight(ids(squad.front_rank()), Size.STORM, *_all_guns(outlook, ready))
    elif not holding and peril(outlook, squad.search(), lot, present) < _SAFE_TO_SEARCH:
        pass
    elif not outlook.cleared(lot):
        yield from _thin_out(outlook, team, ready, lot)
        return
    if here.locked:
        yield (
            Unlock(squad.best("locks")) if outlook.temper.wary else Unlock(squad.best("forcing"), force=True)
        )
    if not holding:
        yield squad.search()
    elif captures(ready):
        yield _capture(outlook, [each for each in present if each.ap >= rules.ap and each in team])
        crowd = max(0, len(present) - outlook.rules.noise.crowd) * outlook.rules.noise.per_extra_person
        ringing = (here.noise + crowd) // 2
        # The last noise will still be ringing next turn, unless there are fewer dead to add to it.
        if (
            here.enemies
            and here.capture is None
            and here.danger[1] - here.noise + ringing > rules.most_danger
        ):
            fight = Tactics(outlook, team).next_fight(ready, most_danger=max(0, rules.most_danger - ringing))
            yield from [fight] if fight else []


def _capture(outlook: Outlook, hands: list[SurvivorView]) -> Capture:
    """In a hurry, only as many as are likely to finish it: the others can go on."""
    if enough := outlook.temper.enough_hands:
        hands = sorted(
            hands, key=lambda each: (not captures([each]), each.arms.melee - each.bonus("capturing"))
        )
        for count in range(1, len(hands)):
            plan = outlook.preview(order := Capture(ids(hands[:count])))
            if plan and plan.work and plan.work.finish >= enough:
                return order
    return Capture(ids(hands))


def _all_guns(outlook: Outlook, ready: list[SurvivorView]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    loudest = outlook.squad(ready).fights()[-1]
    return loudest.shooters, loudest.throwers


def _thin_out(
    outlook: Outlook, team: list[SurvivorView], ready: list[SurvivorView], lot: int
) -> Iterator[Command]:
    view, here, squad = outlook.view, outlook.view.lots[lot], outlook.squad(ready)
    tactics = Tactics(outlook, team)
    price = tactics.price_to_clear(lot)
    worth_a_look = here.enemies is None or tactics.price_to_clear(lot, draws_out=False) > price + 0.7
    if outlook.uses("scouting") and not here.scouted and worth_a_look:
        yield squad.scout(lot)
    if price > 3.5 and outlook.uses("lures"):
        outward = [other for other in view.roads.neighbours[lot] if not view.lots[other].held]
        if outward:
            dump = max(outward, key=lambda other: (outlook.from_held.get(other, 0), -outlook.loot(other)))
            yield DrawOff(squad.best("luring"), dump)
    if fight := tactics.next_fight(ready, most_danger=outlook.rules.capture.most_danger):
        yield fight
