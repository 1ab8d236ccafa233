"""Plans a knock at the door of a named household."""

from game.engine.commands import Event, Refusal, Step
from game.frost.components import Welcome
from game.frost.content.stats import YOU
from game.frost.people_components import Residents
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rules.costs import require_action
from game.frost.rules.effects import apply_effects
from game.frost.rules.exposure import exposure
from game.frost.rules.households import residents_at, welcome
from game.frost.rules.scenes import OpenSceneStep
from game.frost.state import State


class CameBack(Event, frozen=True):
    """A household that was helped has taken the survivor in."""

    household: str
    first: bool
    line: int
    """This counts the earlier stays with all households, so that each is worded differently."""


def plan_visit(game: State, residents: Residents) -> Preview:
    if residents.standing == "robbed":
        raise Refusal(RefusalReason.DOOR_SHUT)
    if game.world.at(game.lot, Welcome):
        raise Refusal(RefusalReason.DONE_TODAY)
    spend_action = require_action(game, today=f"knock {residents.kind}")
    if residents.standing == "helped":
        inside = exposure(game, night=game.night_is_next, fire=game.rules.households.fire)
        return Preview(steps=(spend_action, StayStep()), actions=1, exposure=inside)
    scene = game.content.households[residents.kind].scene
    return Preview(steps=(MeetStep(), OpenSceneStep(scene, {YOU: game.you}, spend_action)), actions=1)


class MeetStep(Step, frozen=True):
    def run(self, game: State) -> None:
        if residents := residents_at(game, game.lot):
            residents.met_on = residents.met_on or game.clock.day


class StayStep(Step, frozen=True):
    def run(self, game: State) -> None:
        if not (residents := residents_at(game, game.lot)):
            return
        first, line = not residents.stays, sum(max(0, it.stays - 1) for _, it in game.world.query(Residents))
        residents.stays += 1
        game.emit(CameBack(residents.kind, first, line))
        welcome(game)
        if first:
            apply_effects(game, game.content.households[residents.kind].gift)
