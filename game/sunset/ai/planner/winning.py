"""Plays for an ending of the content's own: takes an action that wins, or walks to where it is offered."""

from collections.abc import Iterator

from game.engine.commands import Query
from game.sunset.actions.act import Act, targets_of
from game.sunset.ai.planner.situation import Situation
from game.sunset.ai.planner.strategy import Move, Why
from game.sunset.ai.planner.travel import next_leg
from game.sunset.content.stats import USER
from game.sunset.rules.conditions import context_for
from game.sunset.rules.supplies import available
from game.sunset.state import State


class WouldAdvance(Query[bool], frozen=True):
    """Asks whether someone on a lot could pay for an action, meet its conditions, and get nearer a win."""

    act: Act
    lot: int

    def answer(self, game: State) -> bool:
        owner = game.content.owners[self.act.owner]
        action = owner.actions[self.act.action]
        return (
            any(
                it.do == "end" or (it.do == "flag" and it.id not in game.story.flags) for it in action.effects
            )
            and all(available(game, self.lot, name) >= amount for name, amount in action.cost.items())
            and context_for(game, self.lot, {USER: self.act.who}).allows([*owner.when, *action.when])
        )


def waiting_to_win(situation: Situation) -> set[int]:
    """Returns those who could take such an action where they stand, once they have the AP."""
    return {
        each.id
        for each in situation.able
        for owner, name in each.actions
        if (action := situation.content.ways_to_win.get((owner, name)))
        and each.ap < action.ap <= each.full_ap
        and situation.api.ask(WouldAdvance(Act(each.id, owner, name), each.lot))
    }


def go_for_the_win(situation: Situation) -> Iterator[Move]:
    view, ask = situation.view, situation.api.ask
    for (owner, name), action in situation.content.ways_to_win.items():
        for each in situation.able:
            if (owner, name) in each.actions and ask(WouldAdvance(Act(each.id, owner, name), each.lot)):
                for target in targets_of(view, action, each.lot):
                    yield Move(Act(each.id, owner, name, target), Why.WIN, each.lot)
        for lot in (it for it in view.held if owner == f"buildings.{view.lots[it].kind}"):
            distances = view.footways.distances(lot)
            for each in sorted(situation.able, key=lambda it: (distances[it.lot], -it.ap))[:1]:
                if each.lot != lot and ask(WouldAdvance(Act(each.id, owner, name), lot)):
                    yield from (Move(leg, Why.WIN, lot) for leg in next_leg(situation, [each], lot))
