"""Shore up: sends the best lurers and builders to the attacks that may not be held off."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.commands import Command, Refusal, Step
from game.sunset.actions.barricade import Barricade
from game.sunset.actions.lure import Lure
from game.sunset.actions.walk import Walk
from game.sunset.ai.expedition import Expedition
from game.sunset.ai.take import AssignTaskStep, expeditions
from game.sunset.components import Attack
from game.sunset.preview import Errand, Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import Check
from game.sunset.rules.ambush import Activity, ambush_chance
from game.sunset.rules.attacks import attackers
from game.sunset.rules.barricades import barricade_materials, max_barricade
from game.sunset.rules.checks import bonus_with_tools, effort_range
from game.sunset.rules.defence_odds import DefenceForecast, ammo_fired_before, holds_unmanned
from game.sunset.rules.lures import can_be_lured, lured_count
from game.sunset.rules.routes import fewest_legs, find_route
from game.sunset.rules.supplies import available
from game.sunset.rules.weapons import front_rank
from game.sunset.state import State
from game.sunset.survivor import Party, Survivor, able_among


def attacks_in_doubt(game: State, least_odds: int) -> Iterator[Attack]:
    """Yields the attacks that the best defenders would meet with less than this chance, worst first."""
    attacks = [attack for _, attack in game.world.query(Attack) if attack.target in game.held]
    unmanned = [(holds_unmanned(game, attack), attack) for attack in attacks]
    free: dict[int, Party] = {}
    promised: defaultdict[int, int] = defaultdict(int)  # Ammo, by night.
    everyone = able_among(game.survivors.values())
    for holds, attack in sorted(unmanned, key=lambda pair: (pair[1].night, pair[0])):
        if holds * 100 >= least_odds:
            continue
        able = free.setdefault(attack.night, everyone)
        rank = front_rank(game, able)
        free[attack.night] = tuple([each for each in able if each not in rank])
        _, odds = DefenceForecast(
            game, attack, rank, promised[attack.night] + ammo_fired_before(game, attack)
        ).stances()[0]
        promised[attack.night] += odds.fight.ammo if odds.fight else 0
        if min(odds.holds, odds.fight.win if odds.fight else 1) * 100 < least_odds:
            yield attack


def _skills(game: State, purpose: str) -> dict[Survivor, int]:
    return {each: each.bonus(purpose) for each in game.survivors.values()}


def _errand(game: State, free: list[Survivor], lot: int, *, lures: bool) -> Errand | None:
    """Takes from `free` the best who can get there safely with time to spare, and returns their errand."""
    near = game.footways.around(lot, 1 if lures else 0)
    skills = _skills(game, "luring" if lures else "building")
    offers: dict[Survivor, tuple[int, Errand]] = {}
    for each in sorted(free, key=skills.__getitem__, reverse=True):
        if offers and skills[each] < max(score for score, _ in offers.values()):
            break  # Nobody who is left could be the best, so their ways need not be found.
        legs = 0 if each.lot in near else _safe_legs(game, each, lot)
        if legs is not None and (spare := each.member.ap - legs) > 0:
            offers[each] = skills[each] - legs, Errand(each.id, lot, lures, legs, 1 if lures else spare)
    if not offers:
        return None
    best = max((each for each in free if each in offers), key=lambda each: offers[each][0])
    free.remove(best)
    return offers[best][1]


def _safe_legs(game: State, walker: Survivor, lot: int) -> int | None:
    if walker.member.ap <= fewest_legs(game, (walker,), lot):  # They would arrive with no time left.
        return None
    stops = find_route(game, (walker,), lot)
    risky = any(ambush_chance(game, stop, (walker,), Activity.ENTERING).high for stop in stops)
    return None if risky else len(stops)


def _lure_errand(game: State, errand: Errand, attack: Attack) -> Errand:
    lurer = game.survivors[errand.who]
    roll = Check(bonus_with_tools(game, lurer, "luring"), game.rules.lures.difficulty)
    count = lured_count(game, lurer, len(attackers(game, attack)))
    return replace(errand, roll=roll, gain=(count, count))


def _barricade_errand(game: State, errand: Errand, most_goes: int) -> Errand:
    room = max_barricade(game, errand.lot) - game.held[errand.lot].barricade
    totals = effort_range(game, [game.survivors[errand.who]], "building")
    least, most = (min(room, game.rules.barricades.strength + total) for total in totals)
    return replace(errand, goes=min(errand.goes, most_goes), gain=(least, most))


class ShoreUp(Command, frozen=True):
    """Sends idle people and Take teams to prepare. A team goes back after, and its Materials are kept."""

    least_odds: int

    def plan(self, game: State) -> Preview:
        if not 0 < self.least_odds <= 100:
            raise Refusal(RefusalReason.NONSENSE)
        if not (attacks := list(attacks_in_doubt(game, self.least_odds))):
            raise Refusal(RefusalReason.WALLS_WILL_DO, least=self.least_odds)
        people = able_among(game.survivors.values())
        free = [each for each in people if not each.task or each.task.kind == "take"]
        under_way = [Expedition(game, team, task) for task, team in expeditions(game).items()]
        promised = sum(
            expedition.price.get("materials", 0) for expedition in under_way if not expedition.lack
        )
        errands, materials = [], 0
        for attack in attacks:
            lot, each_go = attack.target, barricade_materials(game, attack.target, 0)
            if can_be_lured(game, attack) and (errand := _errand(game, free, lot, lures=True)):
                errands.append(_lure_errand(game, errand, attack))
            left = available(game, lot, "materials") - promised - materials
            room = game.held[lot].barricade + game.rules.barricades.strength < max_barricade(game, lot)
            if room and left >= each_go and (errand := _errand(game, free, lot, lures=False)):
                errands.append(_barricade_errand(game, errand, left // max(1, each_go)))
                materials += each_go * errands[-1].goes
        if not errands:
            raise Refusal(RefusalReason.NOBODY_TO_SEND)
        return Preview(
            steps=tuple(step for errand in errands for step in _steps(game, errand, self.least_odds)),
            who=tuple(errand.who for errand in errands),
            ap=max(errand.legs + errand.goes for errand in errands),
            cost={"materials": materials} if materials else {},
            lot=errands[0].lot,
            errands=tuple(errands),
        )


def _steps(game: State, errand: Errand, least_odds: int) -> Iterator[Step]:
    if errand.legs:
        yield from Walk((errand.who,), errand.lot).plan(game).steps
    yield from [ShoreUpStep(errand.who, errand.lot, errand.lures, least_odds)] * errand.goes
    if task := game.survivors[errand.who].task:
        yield AssignTaskStep((errand.who,), task)


class ShoreUpStep(Step, frozen=True):
    who: int
    lot: int
    lures: bool
    least_odds: int

    def run(self, game: State) -> None:
        if all(attack.target != self.lot for attack in attacks_in_doubt(game, self.least_odds)):
            return
        plan = game.plan((Lure if self.lures else Barricade)(self.who, self.lot))
        if isinstance(plan, Preview):  # An earlier go may have finished the wall, or the Materials.
            game.schedule(*plan.steps)
