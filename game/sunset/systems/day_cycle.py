"""Ending one turn and beginning the next."""

from game.city.clock import Phase
from game.engine.commands import Step
from game.engine.world import Processor
from game.sunset.components import FULL
from game.sunset.events import DawnCame, TurnBegan
from game.sunset.state import Moment, State
from game.sunset.survivor import Survivor
from game.sunset.systems.knowledge import keep_watch, notice_arrivals
from game.sunset.systems.packing import sort_out_packs


def full_ap(game: State, survivor: Survivor) -> int:
    return max(1, game.rules.carrying.action_points + survivor.stat("action_points")) if survivor.able else 0


def tidy(game: State) -> None:
    keep_watch(game)
    sort_out_packs(game)


class Upkeep(Step, frozen=True):
    """Does the chores. A turn in which every action point is spent ends by itself."""

    def run(self, game: State) -> None:
        tidy(game)
        if not game.agenda and not any(each.member.ap for each in game.survivors.values()):
            game.schedule(ClosingTurn())


class Passing(Step, frozen=True):
    moment: Moment

    def run(self, game: State) -> None:
        game.world.process(game, self.moment)


class ClosingTurn(Step, frozen=True):
    def run(self, game: State) -> None:
        moments = (
            list(Moment)
            if game.clock.phase is Phase.EVENING
            else [Moment.TURN_END, Moment.TICK, Moment.TURN_START]
        )
        game.schedule(*map(Passing, moments))


class SpareTimeIsRest(Processor):
    moment = Moment.TURN_END

    def run(self, game: State) -> None:
        for survivor in game.survivors.values():
            spare, survivor.member.ap = survivor.member.ap, 0
            if survivor.able and survivor.lot in game.held and not survivor.body.hunger:
                rested = spare * max(0, game.rules.health.rest + survivor.stat("rest"))
                survivor.body.health = min(FULL, survivor.body.health + rested)


class ClockTicks(Processor):
    moment = Moment.TICK

    def run(self, game: State) -> None:
        game.clock.advance()
        if game.clock.phase is Phase.MORNING:
            game.group.strain = max(0, game.group.strain - 1)
            game.emit(DawnCame(game.clock.day))
        notice_arrivals(game)


class TurnBegins(Processor):
    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        game.emit(TurnBegan(game.clock.day, game.clock.phase))
        for survivor in game.survivors.values():
            survivor.member.ap, survivor.member.spent = full_ap(game, survivor), []
        tidy(game)
