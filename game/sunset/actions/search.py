"""Search: goes through a building for resources, gear and survivors."""

from typing import Literal, Self

from game.engine.commands import Event, Refusal
from game.sunset.components import Cause, Task
from game.sunset.events import RolledDie
from game.sunset.people import ids
from game.sunset.preview import Preview, Sound
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import SIDES
from game.sunset.rules.ambush import Activity, WorkStep, ambush_chance, still_there
from game.sunset.rules.checks import effort_range, roll_effort
from game.sunset.rules.costs import plan_action, require_able_party
from game.sunset.rules.factions import require_unclaimed
from game.sunset.rules.health import change_health, change_infection
from game.sunset.rules.knowledge import known_danger
from game.sunset.rules.noise import make_noise
from game.sunset.rules.searches import FULLY_SEARCHED, uncover_finds
from game.sunset.rules.triggers import raise_event
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State
from game.sunset.survivor import Survivor


class Searched(Event, frozen=True):
    lot: int
    dice: tuple[RolledDie, ...]
    percent: int


class MishapStruck(Event, frozen=True):
    who: int
    kind: Literal["cut", "scratch", "clatter"]


_MISHAPS: tuple[Literal["cut", "scratch", "clatter"], ...] = ("cut", "scratch", "clatter")
_EACH_MISHAP = 1 / SIDES / len(_MISHAPS)


def mishap_chances(searchers: int) -> tuple[float, float]:
    """Returns the chance of any mishap among those who may slip, and that of one given kind."""
    return 1 - (1 - 1 / SIDES) ** searchers, 1 - (1 - _EACH_MISHAP) ** searchers


class Search(SquadCommand, frozen=True):
    who: tuple[int, ...]
    keep_on: bool = False
    """The search goes on by itself, until nothing is left or the lot grows more dangerous."""

    @classmethod
    def by(cls, squad: Squad, *, keep_on: bool = False) -> Self:
        return cls(ids(squad.ready()), keep_on)

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        return [cls.by(squad)]

    def plan(self, game: State) -> Preview:
        crew, rules = require_able_party(game, self.who), game.rules.searching
        lot = crew[0].lot
        building = game.buildings[lot]
        require_unclaimed(game, lot)
        if building.searched >= FULLY_SEARCHED:
            raise Refusal(RefusalReason.SEARCHED_OUT)
        if building.locked:
            raise Refusal(RefusalReason.LOCKED)
        least, most = (
            min(FULLY_SEARCHED - building.searched, total * rules.percent_per_point)
            for total in effort_range(game, crew, "searching")
        )
        clatter = Sound(rules.clatter, _EACH_MISHAP)
        return plan_action(
            game,
            crew,
            SearchStep(self.who, lot, self.keep_on),
            purpose="searching",
            gain=(least, most),
            ambush=ambush_chance(game, lot, game.people_on(lot), Activity.SEARCHING),
            sounds=tuple(clatter for each in crew if each.stat("sure_footed") <= 0),
        )


class SearchStep(WorkStep, frozen=True):
    who: tuple[int, ...]
    lot: int
    keep_on: bool

    def run(self, game: State) -> None:
        if self.risk_ambush(game, self.lot, Activity.SEARCHING):
            return
        if not (crew := still_there(game, self.who, self.lot)):
            return
        dice, total = roll_effort(game, crew, "searching")
        percent = min(
            FULLY_SEARCHED, game.buildings[self.lot].searched + total * game.rules.searching.percent_per_point
        )
        game.emit(Searched(self.lot, dice, percent))
        raise_event(game, "search", self.lot, crew)
        uncover_finds(game, self.lot, percent, "search")
        if self.keep_on and percent < FULLY_SEARCHED and not self.ambushed:
            for searcher in crew:
                searcher.task = Task("search", self.lot, known_danger(game, self.lot)[1])
        for searcher, die in zip(crew, dice, strict=True):
            if die.face == 1 and searcher.stat("sure_footed") <= 0:
                self._mishap(game, searcher)

    def _mishap(self, game: State, searcher: Survivor) -> None:
        rules, kind = game.rules.searching, game.dice("mishap", self.lot).pick(_MISHAPS)
        game.emit(MishapStruck(searcher.id, kind))
        if kind == "cut":
            change_health(game, searcher, -searcher.resisted(rules.cut, "wound_resistance"), Cause.MISHAP)
        elif kind == "scratch":
            change_infection(game, searcher, searcher.resisted(rules.scratch, "virus_resistance"))
        else:
            make_noise(game, self.lot, rules.clatter)
