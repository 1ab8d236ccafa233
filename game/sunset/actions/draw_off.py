"""Draw off: leads enemies from the lurer's lot to one next door."""

from typing import Self

from game.engine.commands import Event, Refusal, Step
from game.sunset.preview import Preview, Sound
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import Check
from game.sunset.rules.checks import require_possible_check, roll_check
from game.sunset.rules.costs import plan_action, require_survivor
from game.sunset.rules.enemies import danger_with, definition_of, enemies_on
from game.sunset.rules.knowledge import observe_lot
from game.sunset.rules.lures import lured_count
from game.sunset.rules.noise import make_noise
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class DeadDrawnOff(Event, frozen=True):
    lot: int
    to: int
    count: int


class DrawOff(SquadCommand, frozen=True):
    """Leads some of the enemies on the lurer's lot to one next door, where they stay."""

    who: int
    to: int

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        next_door = [] if squad.here.held else squad.view.roads.neighbours[squad.lot]
        return [cls(squad.best("luring"), lot) for lot in next_door if not squad.view.lots[lot].held]

    def plan(self, game: State) -> Preview:
        lurer, rules = require_survivor(game, self.who), game.rules.lures
        lot, intel = lurer.lot, game.intel[lurer.lot]
        if lot in game.held or self.to in game.held:
            raise Refusal(RefusalReason.HELD)
        if self.to not in game.roads.neighbours[lot]:
            raise Refusal(RefusalReason.TOO_FAR, reach=1)
        if intel.seen is None:
            raise Refusal(RefusalReason.NOT_SCOUTED)
        if game.buildings[lot].lured_on == game.clock.day:
            raise Refusal(RefusalReason.DONE_TODAY)
        mobile = [kind for kind in intel.enemies if game.content.enemies[kind].speed]
        count = lured_count(game, lurer, len(mobile))
        if not count:
            raise Refusal(RefusalReason.NO_DEAD)
        staying = [*mobile[count:], *(kind for kind in intel.enemies if kind not in mobile)]
        check = require_possible_check(game, lurer, "luring", rules.difficulty)
        return plan_action(
            game,
            [lurer],
            DrawOffStep(self.who, self.to, check, count),
            roll=check,
            purpose="luring",
            lot=self.to,
            gain=(count, count),
            sounds=(Sound(rules.noise),),
            danger_after=danger_with(game, lot, staying),
        )


class DrawOffStep(Step, frozen=True):
    who: int
    to: int
    check: Check
    count: int

    def run(self, game: State) -> None:
        lurer = game.survivors[self.who]
        game.buildings[lurer.lot].lured_on = game.clock.day
        passed = roll_check(game, lurer, "luring", self.check)
        if passed:
            there = enemies_on(game, lurer.lot)
            for entity in [it for it in there if definition_of(game, it).speed][: self.count]:
                game.world.move(entity, self.to)
            game.emit(DeadDrawnOff(lurer.lot, self.to, self.count))
            observe_lot(game, self.to)
        make_noise(game, self.to if passed else lurer.lot, game.rules.lures.noise)
