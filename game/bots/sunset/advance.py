"""Proposes a team's next commands towards capturing or looting its target."""

from collections.abc import Iterator

from game.bots.sunset.situation import Situation
from game.bots.sunset.tactics import Tactics
from game.bots.sunset.teams import can_capture, wants_to_hold
from game.engine.commands import Command
from game.sunset.actions.capture import Capture
from game.sunset.actions.draw_off import DrawOff
from game.sunset.actions.drive import Drive
from game.sunset.actions.fight import Fight
from game.sunset.actions.scout import Scout
from game.sunset.actions.search import Search
from game.sunset.actions.unlock import Unlock
from game.sunset.actions.walk import Walk
from game.sunset.people import by_lot, ids
from game.sunset.preview import Size
from game.sunset.view import SurvivorView

_ACCEPTABLE_AMBUSH_COST = 0.5
_HIGH_AMBUSH_COST = 1.5
_SAFE_TO_SEARCH = 0.25


def ambush_cost(situation: Situation, command: Command, lot: int, company: list[SurvivorView]) -> float:
    """Returns the mean cost of the ambush that a command risks, with `company` there to meet it."""
    plan = situation.preview(command)
    if not (plan and plan.ambush and plan.ambush.high and situation.strategy.wary):
        return 0
    return plan.ambush.high * Tactics(situation, company).price_of_ambush(lot)


def travel(situation: Situation, people: list[SurvivorView], lot: int) -> Iterator[Command]:
    """Proposes the next step towards a lot, by car if that saves time and the noise does no harm."""
    walk = situation.preview(Walk(ids(people), lot))
    there, car = situation.view.lots[lot], situation.view.lots[people[0].lot].car
    fight_ahead = there.danger[1] > situation.rules.capture.most_danger
    worth_fuel = (fight_ahead and len(people) > 1) or there.held or (walk and walk.ap > 1)
    if car and car.running and situation.uses("cars") and worth_fuel and (len(people) > 1 or there.held):
        yield Drive(ids(people), lot)
    if walk:
        leg, company = (
            Walk(ids(people), walk.stops[0]),
            [it for it in situation.able if it.lot == walk.stops[0]],
        )
        if ambush_cost(situation, leg, leg.to, people + company) < _HIGH_AMBUSH_COST:
            yield leg


def come_home(situation: Situation, people: list[SurvivorView]) -> Iterator[Command]:
    for lot, group in by_lot([each for each in people if each.ap]).items():
        if situation.from_held.get(lot, 0) > (0 if situation.waits_for_army else 1):
            home = next(
                other for other in situation.view.footways.distances(lot) if other in situation.view.held
            )
            yield from travel(situation, group, home)


def _too_late(situation: Situation, people: list[SurvivorView], target: int) -> bool:
    """Returns whether the day is too short to reach the target, act there and get back to a bed."""
    start, from_held = people[0].lot, situation.from_held
    back = from_held.get(target, 1) - 1
    there = min(situation.view.footways.distances(start)[target], from_held.get(start, 1) + back + 1)
    time = min(each.ap + each.full_ap * situation.turns_left_today for each in people)
    return back > 0 and time <= there + back


def advance(situation: Situation, people: list[SurvivorView], target: int | None) -> Iterator[Command]:
    if target is None or (situation.strategy.wary and _too_late(situation, people, target)):
        yield from come_home(situation, people)
        return
    groups = by_lot(people)
    there = [each for each in situation.able if each.lot == target]
    rally = max(groups, key=lambda lot: len(groups[lot]))
    for lot, group in groups.items():
        if lot != target and (ready := [each for each in group if each.ap]):
            if (
                ambush_cost(situation, Walk(ids(ready), target), target, ready + there)
                < _ACCEPTABLE_AMBUSH_COST
                or ready == people
            ):
                yield from travel(situation, ready, target)
            elif lot != rally:
                yield from travel(situation, ready, rally)
    if ready := [each for each in groups.get(target, ()) if each.ap]:
        yield from _work_on(situation, people, ready, target)


def _work_on(
    situation: Situation, team: list[SurvivorView], ready: list[SurvivorView], lot: int
) -> Iterator[Command]:
    here, squad, rules = situation.view.lots[lot], situation.squad(ready), situation.rules.capture
    holding, present = wants_to_hold(situation, lot), [each for each in situation.able if each.lot == lot]
    if not situation.strategy.wary:
        if here.enemies is None or here.danger[1] > rules.most_danger:
            yield Fight(ids(squad.front_rank()), Size.STORM, *_all_guns(situation, ready))
    elif not holding and ambush_cost(situation, Search.by(squad), lot, present) < _SAFE_TO_SEARCH:
        pass
    elif not situation.cleared(lot):
        yield from _clear_lot(situation, team, ready, lot)
        return
    if here.locked:
        yield (
            Unlock(squad.best("locks"))
            if situation.strategy.wary
            else Unlock(squad.best("forcing"), force=True)
        )
    if not holding:
        yield Search.by(squad)
    elif can_capture(ready):
        yield _capture(situation, [each for each in present if each.ap >= rules.ap and each in team])
        crowd = max(0, len(present) - situation.rules.noise.crowd) * situation.rules.noise.per_extra_person
        noise_next_turn = (here.noise + crowd) // 2
        # The noise left next turn would block the capture, unless some zombies are killed first.
        if (
            here.enemies
            and here.capture is None
            and here.danger[1] - here.noise + noise_next_turn > rules.most_danger
        ):
            fight = Tactics(situation, team).next_fight(
                ready, most_danger=max(0, rules.most_danger - noise_next_turn)
            )
            yield from [fight] if fight else []


def _capture(situation: Situation, hands: list[SurvivorView]) -> Capture:
    """Returns a capture by everyone or, under `finish_chance`, by the fewest likely to finish it."""
    if enough := situation.strategy.finish_chance:
        hands = sorted(
            hands, key=lambda each: (not can_capture([each]), each.arms.melee - each.bonus("capturing"))
        )
        for count in range(1, len(hands)):
            plan = situation.preview(order := Capture(ids(hands[:count])))
            if plan and plan.work and plan.work.finish >= enough:
                return order
    return Capture(ids(hands))


def _all_guns(situation: Situation, ready: list[SurvivorView]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    loudest = situation.squad(ready).suggest(Fight)[-1]
    return loudest.shooters, loudest.throwers


def _clear_lot(
    situation: Situation, team: list[SurvivorView], ready: list[SurvivorView], lot: int
) -> Iterator[Command]:
    view, here, squad = situation.view, situation.view.lots[lot], situation.squad(ready)
    tactics = Tactics(situation, team)
    price = tactics.price_to_clear(lot)
    worth_a_look = here.enemies is None or tactics.price_to_clear(lot, draws_out=False) > price + 0.7
    if situation.uses("scouting") and not here.scouted and worth_a_look:
        yield Scout.by(squad, lot)
    if price > 3.5 and situation.uses("lures"):
        outward = [other for other in view.roads.neighbours[lot] if not view.lots[other].held]
        if outward:
            dump = max(outward, key=lambda other: (situation.from_held.get(other, 0), -situation.loot(other)))
            yield DrawOff(squad.best("luring"), dump)
    if fight := tactics.next_fight(ready, most_danger=situation.rules.capture.most_danger):
        yield fight
