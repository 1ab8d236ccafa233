"""Defend: gives the defenders their jobs for a later wave, or takes them out of the building."""

from game.engine.commands import Command, Refusal
from game.sunset.components import Attack
from game.sunset.people import ids
from game.sunset.preview import Job, Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.defence import AskJobs, BatterStep
from game.sunset.rules.defence_odds import Manning, night_cost, night_odds
from game.sunset.rules.jobs import job_steps
from game.sunset.rules.posts import PostStep
from game.sunset.state import State


class Defend(Command, frozen=True):
    answers = AskJobs
    jobs: tuple[Job, ...] = ()
    """Whoever has none waits behind the wall."""
    leave: bool = False
    """They all slip away to the nearest other held building, and the wall takes the rest alone."""

    def plan(self, game: State) -> Preview:
        entity = game.asked(AskJobs).attack
        attack = game.world.get(entity, Attack)
        lot, people = attack.target, ids(game.people_on(attack.target))
        walls = [Manning(entity, () if self.leave else people, self.jobs)]
        (odds,) = night_odds(game, walls)
        stops = (_refuge(game, attack),) if self.leave else ()
        steps = [PostStep(dict.fromkeys(people, stops[0]))] if stops else job_steps(odds)
        return Preview(
            steps=(*steps, BatterStep(entity)),
            who=people,
            cost=night_cost(game, walls),
            lot=lot,
            stops=stops,
            defences=(odds,),
        )


def _refuge(game: State, attack: Attack) -> int:
    if attack.hunts:
        raise Refusal(RefusalReason.LAST_STAND, lot=attack.target)
    others = [
        lot for lot in game.footways.distances(attack.target) if lot in game.held and lot != attack.target
    ]
    if not others:
        raise Refusal(RefusalReason.NO_WAY)
    return others[0]
