"""Walk: moves some survivors to another lot, one leg for each action point."""

from collections.abc import Iterator
from typing import Self

from game.engine.commands import Refusal, Step
from game.engine.dice import chance_of_any
from game.sunset.components import Task
from game.sunset.people import ids
from game.sunset.preview import ChanceRange, Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.ambush import Activity, ambush_chance, risk_ambush
from game.sunset.rules.costs import require_ap, require_lot
from game.sunset.rules.movement import carrying_power, move_survivors
from game.sunset.rules.routes import find_route, require_travellers, worst_danger
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class Walk(SquadCommand, frozen=True):
    """Moves any of those on a lot. That is how squads split, and they merge by meeting."""

    who: tuple[int, ...]
    to: int

    @classmethod
    def by(cls, squad: Squad, to: int) -> Self:
        """Returns the walk of all who have the time. The dying are carried along."""
        ready = squad.ready()
        return cls(ids(each for each in squad.people if each in ready or not each.able), to)

    @classmethod
    def suggestions(cls, squad: Squad) -> Iterator[Self]:
        view = squad.view
        nearby = [lot for lot in view.lots if view.lots[lot].supplied] if squad.here.supplied else view.held
        yield from (cls.by(squad, lot) for lot in (*squad.next_door, *nearby))
        yield from (cls((who,), lot) for who in ids(squad.people) for lot in squad.next_door)

    def plan(self, game: State) -> Preview:
        party, able = require_travellers(game, self.who)
        if carrying_power(game, able) < len(party) - len(able):
            raise Refusal(RefusalReason.NO_CARRIERS, need=game.rules.combat.carriers)
        stops = find_route(game, party, require_lot(game, self.to))
        require_ap(able, 1)
        risks = [ambush_chance(game, stop, party, Activity.ENTERING) for stop in stops]
        ambush = ChanceRange(chance_of_any(it.low for it in risks), chance_of_any(it.high for it in risks))
        step = WalkStep(self.who, tuple(stops))
        return Preview(
            steps=(step,), who=self.who, ap=len(stops), lot=self.to, stops=tuple(stops), ambush=ambush
        )


class WalkStep(Step, frozen=True):
    who: tuple[int, ...]
    stops: tuple[int, ...]

    def run(self, game: State) -> None:
        party, able = require_travellers(game, self.who)
        stop, goal, rest = self.stops[0], self.stops[-1], self.stops[1:]
        for walker in able:
            walker.member.ap -= 1
        move_survivors(game, party, stop, "walk", goal)
        if risk_ambush(game, stop, party, Activity.ENTERING) or not rest:
            return
        if all(walker.member.ap for walker in able):
            game.schedule(WalkStep(self.who, rest))
        else:
            for each in party:
                each.task = Task("walk", goal, worst_danger(game, rest))
