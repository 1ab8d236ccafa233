"""Searching a building, and hunting for what it hides best."""

from collections import Counter
from typing import Literal

from game.engine.commands import Command, Refusal, Step
from game.sunset.components import Building, Cause, Task, Waiting
from game.sunset.events import Gained, HidingPlaceNoticed, MishapStruck, Searched
from game.sunset.preview import Preview, Sound
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import SIDES, Check
from game.sunset.state import State
from game.sunset.survivor import Survivor
from game.sunset.systems.ambush import Activity, Result, ambush_chance, risk_ambush
from game.sunset.systems.checks import attempt, effort_range, exert, possible_check
from game.sunset.systems.crew import muster, one, order
from game.sunset.systems.health import change_health, change_infection
from game.sunset.systems.knowledge import known_danger
from game.sunset.systems.noise import make_noise
from game.sunset.systems.recruits import enlist
from game.sunset.systems.stores import deliver

WHOLE = 100
_MISHAPS: tuple[Literal["cut", "scratch", "clatter"], ...] = ("cut", "scratch", "clatter")


def hiding_place_known(game: State, building: Building) -> bool:
    return building.valuable is not None and building.searched >= game.rules.searching.hint_at


def uncover(game: State, lot: int, percent: int, source: Literal["search", "capture"]) -> None:
    """Brings to light all that lies within this percentage."""
    building = game.buildings[lot]
    hinted = hiding_place_known(game, building)
    building.searched = percent
    found = [find for find in building.finds if find.depth <= percent]
    building.finds = [find for find in building.finds if find.depth > percent]
    resources = Counter(find.resource for find in found if find.resource)
    deliver(game, lot, Gained(source, dict(resources), tuple(find.gear for find in found if find.gear)))
    if not hinted and hiding_place_known(game, building):
        game.emit(HidingPlaceNoticed(lot))
    for entity, waiting in game.world.query(Waiting):
        if waiting.lot == lot and waiting.depth <= percent:
            enlist(game, entity, lot, "found")


class Search(Command, frozen=True):
    who: tuple[int, ...]
    keep_on: bool = False
    """Goes on by itself, until the building is searched out or more dangerous."""

    def plan(self, game: State) -> Preview:
        crew, rules = muster(game, self.who), game.rules.searching
        lot = crew[0].lot
        building = game.buildings[lot]
        if building.searched >= WHOLE:
            raise Refusal(RefusalReason.SEARCHED_OUT)
        if building.locked:
            raise Refusal(RefusalReason.LOCKED)
        least, most = (
            min(WHOLE - building.searched, total * rules.percent_per_point)
            for total in effort_range(game, crew, "searching")
        )
        clatter = Sound(rules.clatter, 1 / SIDES / len(_MISHAPS))
        return order(
            game,
            crew,
            Searching(self.who, lot, self.keep_on),
            purpose="searching",
            gain=(least, most),
            ambush=ambush_chance(game, lot, game.people_on(lot), Activity.SEARCHING),
            sounds=tuple(clatter for each in crew if each.stat("sure_footed") <= 0),
        )


class Searching(Step, frozen=True):
    who: tuple[int, ...]
    lot: int
    keep_on: bool

    def run(self, game: State) -> None:
        result = risk_ambush(game, self.lot, game.people_on(self.lot), Activity.SEARCHING)
        if result is Result.LOST:
            return
        crew = [game.survivors[who] for who in self.who]
        dice, total = exert(game, crew, "searching")
        percent = min(
            WHOLE, game.buildings[self.lot].searched + total * game.rules.searching.percent_per_point
        )
        game.emit(Searched(self.lot, dice, percent))
        uncover(game, self.lot, percent, "search")
        if self.keep_on and percent < WHOLE and result is Result.QUIET:
            for searcher in crew:
                searcher.member.task = Task("search", self.lot, known_danger(game, self.lot)[1])
        for searcher, die in zip(crew, dice, strict=True):
            if die.face == 1 and searcher.stat("sure_footed") <= 0:
                self._mishap(game, searcher)

    def _mishap(self, game: State, searcher: Survivor) -> None:
        rules, kind = game.rules.searching, game.dice.pick(_MISHAPS)
        game.emit(MishapStruck(searcher.id, kind))
        if kind == "cut":
            change_health(game, searcher, -searcher.resisted(rules.cut, "wound_resistance"), Cause.MISHAP)
        elif kind == "scratch":
            change_infection(game, searcher, searcher.resisted(rules.scratch, "virus_resistance"))
        else:
            make_noise(game, self.lot, rules.clatter)


class Rummage(Command, frozen=True):
    """Searches for the valuable item, once its hiding place has been noticed."""

    who: int

    def plan(self, game: State) -> Preview:
        survivor = one(game, self.who)
        lot = survivor.lot
        if not hiding_place_known(game, game.buildings[lot]):
            raise Refusal(RefusalReason.NOTHING_HIDDEN)
        check = possible_check(game, survivor, "valuables", game.rules.searching.valuables)
        ambush = ambush_chance(game, lot, game.people_on(lot), Activity.SEARCHING)
        return order(
            game, [survivor], Rummaging(self.who, lot, check), roll=check, purpose="valuables", ambush=ambush
        )


class Rummaging(Step, frozen=True):
    who: int
    lot: int
    check: Check

    def run(self, game: State) -> None:
        building = game.buildings[self.lot]
        if risk_ambush(game, self.lot, game.people_on(self.lot), Activity.SEARCHING) is Result.LOST:
            return
        if building.valuable and attempt(game, game.survivors[self.who], "valuables", self.check):
            deliver(game, self.lot, Gained("search", {}, (building.valuable,)))
            building.valuable = None
