"""Shore up: sends the best lurers and builders to the attacks that may not be held off."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.city.clock import Phase
from game.engine.commands import Command, Refusal, Step
from game.engine.memo import cached_per_state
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
from game.sunset.rules.attacks import announced_attacks, attack_packs
from game.sunset.rules.barricades import barricade_materials, max_barricade
from game.sunset.rules.checks import bonus_with_tools, effort_range
from game.sunset.rules.defence_odds import lurable, wall_bonus
from game.sunset.rules.enemies import kinds_in
from game.sunset.rules.fight_odds import fight_odds
from game.sunset.rules.knowledge import pack_view
from game.sunset.rules.lures import split_count
from game.sunset.rules.routes import fewest_legs, find_route
from game.sunset.rules.supplies import available
from game.sunset.rules.volleys import holds_unmanned, past_the_volleys
from game.sunset.rules.weapons import arms_of, line_up, weapon_choices_for
from game.sunset.state import State
from game.sunset.survivor import Party, Survivor, able_among
from game.sunset.view import PackView


def _chance_with(game: State, attack: int, defenders: Party) -> float:
    """Returns roughly the chance that these hold a building. Pushes are counted on for one wave only."""
    entry, waves = game.world.get(attack, Attack), past_the_volleys(game)[attack]
    ammo, chance = available(game, entry.target, "ammo"), 1.0
    guns = weapon_choices_for(game, defenders, ammo // entry.waves)[-1]
    line = line_up(game, defenders, guns, wall_bonus(game, entry))
    for enemies in filter(None, waves):
        odds = fight_odds(game, line, enemies, ammo) if line else None
        chance *= (odds.win if entry.waves > 1 else odds.win_pushed) if odds else 0
    return max(chance, holds_unmanned(game, attack))


def _in_time(game: State, people: list[Survivor], night: int) -> Party:
    """Returns those who may be in reach of a wall by that night. The far and spent miss this evening's."""
    if night > game.clock.day or game.clock.phase is not Phase.EVENING:
        return tuple(people)
    away = game.footways.spread(game.held)
    return tuple([each for each in people if away[each.lot] - 1 <= each.member.ap])


@cached_per_state
def attacks_in_doubt(game: State, least_odds: int) -> dict[int, Attack]:
    """Returns the attacks that the best defenders would hold with less than this chance, worst first."""
    attacks = [(entity, it) for entity, it in announced_attacks(game).items() if it.target in game.held]
    strongest = sorted(able_among(game.survivors.values()), key=lambda each: -arms_of(game, each).melee)
    free, doubtful = dict[int, Party](), {}
    for entity, attack in sorted(
        attacks, key=lambda row: (row[1].night, -len(kinds_in(game, attack_packs(game, row[0]))))
    ):
        able = free.get(attack.night, _in_time(game, strongest, attack.night))
        enough = (n for n in range(len(able) + 1) if _chance_with(game, entity, able[:n]) * 100 >= least_odds)
        if (needed := next(enough, None)) is None:
            doubtful[entity] = attack
        free[attack.night] = able[len(able) if needed is None else needed :]
    return doubtful


def _skills(game: State, purpose: str) -> dict[Survivor, int]:
    return {each: each.bonus(purpose) for each in game.survivors.values()}


def _errand(game: State, free: list[Survivor], lot: int, pack: int | None = None) -> Errand | None:
    """Takes from `free` the best who can get there safely with time to spare, and returns their errand."""
    lures = pack is not None
    near = {lot: 0} if pack is None else game.footways.around(game.world.lot_of(pack), 1)
    skills = _skills(game, "luring" if lures else "building")
    offers: dict[Survivor, tuple[int, Errand]] = {}
    for each in sorted(free, key=skills.__getitem__, reverse=True):
        if offers and skills[each] < max(score for score, _ in offers.values()):
            break  # Nobody who is left could be the best, so their ways need not be found.
        legs = 0 if each.lot in near else _safe_legs(game, each, lot) if lot in near else None
        hopeless = pack is not None and not _can_split(game, each, pack)
        if legs is not None and (spare := each.member.ap - legs) > 0 and not hopeless:
            offers[each] = (
                skills[each] - legs,
                Errand(each.id, lot, lures, legs, 1 if lures else spare, pack=pack),
            )
    if not offers:
        return None
    best = max((each for each in free if each in offers), key=lambda each: offers[each][0])
    free.remove(best)
    return offers[best][1]


def _can_split(game: State, lurer: Survivor, pack: int) -> bool:
    check = Check(lurer.bonus("luring"), game.rules.lures.difficulty)
    return bool(check.chance() and split_count(game, lurer, pack_view(game, pack)))


def _packs_to_lure(game: State, attack: int) -> list[PackView]:
    packs = [pack_view(game, pack) for pack in lurable(game, attack_packs(game, attack))]
    return sorted((it for it in packs if not it.lured), key=lambda pack: -len(pack.enemies))


def _has_room(game: State, lot: int) -> bool:
    return game.held[lot].barricade + game.rules.barricades.strength < max_barricade(game, lot)


def _safe_legs(game: State, walker: Survivor, lot: int) -> int | None:
    if walker.member.ap <= fewest_legs(game, (walker,), lot):  # They would arrive with no time left.
        return None
    stops = find_route(game, (walker,), lot)
    risky = any(ambush_chance(game, stop, (walker,), Activity.ENTERING).high for stop in stops)
    return None if risky else len(stops)


def _lure_errand(game: State, errand: Errand, pack: PackView) -> Errand:
    lurer = game.survivors[errand.who]
    roll = Check(bonus_with_tools(game, lurer, "luring"), game.rules.lures.difficulty)
    count = split_count(game, lurer, pack)
    return replace(errand, roll=roll, gain=(count, count))


def _barricade_errand(game: State, errand: Errand, most_goes: int) -> Errand:
    room = max_barricade(game, errand.lot) - game.held[errand.lot].barricade
    totals = effort_range(game, [game.survivors[errand.who]], "building")
    least, most = (min(room, game.rules.barricades.strength + total) for total in totals)
    goes = min(errand.goes, most_goes)
    # A later go may find the wall all but finished.
    return replace(errand, goes=goes, gain=(max(1, min(least, room - most * (goes - 1))), most))


class ShoreUp(Command, frozen=True):
    """Sends idle people and Take teams to prepare. A team goes back after, and its Materials are kept."""

    least_odds: int
    lures: bool = True
    builds: bool = True

    def plan(self, game: State) -> Preview:
        if not 0 < self.least_odds <= 100:
            raise Refusal(RefusalReason.NONSENSE)
        if not (attacks := attacks_in_doubt(game, self.least_odds)):
            raise Refusal(RefusalReason.WALLS_WILL_DO, least=self.least_odds)
        people = able_among(game.survivors.values())
        free = [each for each in people if not each.task or each.task.kind == "take"]
        under_way = [Expedition(game, team, task) for task, team in expeditions(game).items()]
        promised = sum(
            expedition.price.get("materials", 0) for expedition in under_way if not expedition.lack
        )
        errands, materials = [], 0
        for entity, attack in attacks.items():
            lot, each_go = attack.target, barricade_materials(game, attack.target, 0)
            for pack in _packs_to_lure(game, entity) if self.lures else ():
                if errand := _errand(game, free, lot, pack.id):
                    errands.append(_lure_errand(game, errand, pack))
                    break
            left = available(game, lot, "materials") - promised - materials
            room = _has_room(game, lot)
            if self.builds and room and left >= each_go and (errand := _errand(game, free, lot)):
                errands.append(_barricade_errand(game, errand, left // max(1, each_go)))
                materials += each_go * errands[-1].goes
        if not errands and not any(_has_room(game, it.target) for it in attacks.values()):
            raise Refusal(RefusalReason.WALLS_ARE_FULL)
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
    yield ShoreUpStep(errand.who, errand.lot, errand.pack, None)
    yield from [ShoreUpStep(errand.who, errand.lot, errand.pack, least_odds)] * (errand.goes - 1)
    if task := game.survivors[errand.who].task:
        yield AssignTaskStep((errand.who,), task)


class ShoreUpStep(Step, frozen=True):
    who: int
    lot: int
    pack: int | None
    """They lure this pack or, with none, build."""
    least_odds: int | None
    """It is skipped once the attack is met with these odds. The first go was promised, and has none."""

    def run(self, game: State) -> None:
        with game.read_only():
            doubtful = attacks_in_doubt(game, self.least_odds).values() if self.least_odds else None
            plan = game.plan(
                Barricade(self.who, self.lot) if self.pack is None else Lure(self.who, self.pack)
            )
        # An earlier go may have settled the doubt, or finished the wall or the Materials.
        if isinstance(plan, Preview) and (doubtful is None or any(it.target == self.lot for it in doubtful)):
            game.schedule(*plan.steps)
