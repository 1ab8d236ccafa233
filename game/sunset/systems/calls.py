"""Ends the calls whose clocks have run out, and brings new ones in the morning."""

from game.city.clock import Phase
from game.engine.streams import Stream
from game.engine.world import Position, Processor
from game.sunset.components import Call
from game.sunset.content.calls import CallKind
from game.sunset.rules.calls import CallCame, CallMissed, close_call, open_calls
from game.sunset.rules.conditions import context_for
from game.sunset.rules.effects import REGISTRY
from game.sunset.state import Moment, State


class CallSystem(Processor):
    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        for lot, call in open_calls(game).items():
            if (faction := game.content.calls[call.kind].faction) and not _is_friendly(game, faction):
                close_call(game, lot)
            elif call.ends <= game.turn and not game.outcome:
                close_call(game, lot)
                game.emit(CallMissed(call.kind, lot))
                REGISTRY.apply(context_for(game, lot), game.content.calls[call.kind].missed)
        for _ in range(_number_due(game)):
            _bring_call(game, game.dice("calls"))


def _is_friendly(game: State, faction: str) -> bool:
    return faction in game.factions and game.factions[faction].friendly


def _number_due(game: State) -> int:
    """Returns how many come now. The first come alone, so that a newcomer meets one at a time."""
    rules, day = game.rules.calls, game.clock.day
    in_season = rules.first_day <= day <= rules.last_day
    if game.outcome or game.clock.phase is not Phase.MORNING or not (in_season and game.held):
        return 0
    if day < rules.together_from:
        return int(not open_calls(game))
    return 0 if (day - rules.together_from) % rules.every else rules.together


def _bring_call(game: State, dice: Stream) -> None:
    context, kinds = context_for(game), game.content.calls
    showing = {call.kind for call in open_calls(game).values()}
    places = {
        name: _lots_for(game, kind)
        for name, kind in kinds.items()
        if name not in showing and not context.is_used_up(f"calls.{name}") and context.allows(kind.when)
    }
    if weights := {name: kinds[name].weight for name, lots in places.items() if lots}:
        name = dice.weighted(weights)
        kind, lot = kinds[name], dice.pick(places[name])
        if kind.repeat_after:
            again = game.clock.first_turn_of(game.clock.day + kind.repeat_after)
            game.story.start_cooldown(f"calls.{name}", again)
        else:
            context.use_up(f"calls.{name}", "run")
        game.world.create(Position(lot), Call(name, game.turn + kind.turns))
        game.emit(CallCame(name, lot, kind.turns))


def _lots_for(game: State, kind: CallKind) -> list[int]:
    """Returns the farther half from the other calls of the lots that fit, so that one team is too few."""
    least, most = kind.distance
    calls, landmarks = open_calls(game), game.content.landmark_of_building
    if kind.faction and not _is_friendly(game, kind.faction):
        return []
    claimed = {lot: name for name, faction in game.factions.items() for lot in faction.lots}
    lots = [
        lot
        for lot, far in game.footways.spread(game.held, most).items()
        if far >= least
        and lot not in calls
        and claimed.get(lot) == kind.faction
        and game.buildings[lot].kind not in landmarks
    ]
    if not calls:
        return lots
    from_calls = game.footways.spread(calls)
    return sorted(lots, key=from_calls.__getitem__)[len(lots) // 2 :]
