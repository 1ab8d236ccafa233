"""Picks the next move: the first that is legal, of all that are proposed in order of urgency."""

from collections.abc import Iterator

from game.engine.run import PlayerApi
from game.sunset.actions.give import Give
from game.sunset.ai.planner.calls import answer_calls
from game.sunset.ai.planner.care import find_help, pep_talk, promotions, urgent_care, waiting_for_surgery
from game.sunset.ai.planner.content_actions import content_actions
from game.sunset.ai.planner.expansion import charge, expand
from game.sunset.ai.planner.factions import deal_with_factions
from game.sunset.ai.planner.forage import forage
from game.sunset.ai.planner.fortify import fortify, prepare, save_a_wall
from game.sunset.ai.planner.idle import idle_moves
from game.sunset.ai.planner.questions import answer
from game.sunset.ai.planner.rebuild import rebuild
from game.sunset.ai.planner.situation import Situation
from game.sunset.ai.planner.strategy import Move, Strategy, Why
from game.sunset.ai.planner.travel import can_wait, come_home
from game.sunset.ai.planner.winning import go_for_the_win, waiting_to_win
from game.sunset.ai.standing_orders import BlockedOrders, EndTurn
from game.sunset.content.rules import Rules
from game.sunset.people import by_lot, capture_leads
from game.sunset.preview import Preview
from game.sunset.view import View


def _stow_guns(situation: Situation) -> Iterator[Move]:
    """Proposes stowing every firearm, since one that is carried is fired in an ambush."""
    guns = {name for name, weapon in situation.content.weapons.items() if weapon.kind == "firearm"}
    for each in situation.view.survivors.values():
        carried = [gear for gear in each.pack.gear if gear.kind in guns]
        yield from (Move(Give(each.id, gun.id, stow=True), Why.SPARE_TIME) for gun in carried)


def _proposals(situation: Situation) -> Iterator[Move]:
    yield from go_for_the_win(situation)
    yield from promotions(situation)
    if not situation.uses("firearms"):
        yield from _stow_guns(situation)
    staying = {*waiting_for_surgery(situation), *waiting_to_win(situation)}
    blocked = {who for crew in situation.api.ask(BlockedOrders()) for who in crew}
    free = [it for it in situation.able if (not it.task or it.id in blocked) and it.id not in staying]
    if not situation.strategy.wary:
        yield from charge(situation, free)
        return
    if situation.needs_defenders:
        patients = situation.view.survivors
        yield from (it for it in urgent_care(situation) if it.who and not can_wait(patients[it.who]))
        yield from come_home(situation, free)
    yield from urgent_care(situation)
    yield from come_home(situation, free)
    yield from save_a_wall(situation)
    yield from deal_with_factions(situation)
    yield from content_actions(situation)
    yield from prepare(situation)
    yield from pep_talk(situation)
    yield from find_help(situation, free)
    yield from rebuild(situation, free)
    yield from answer_calls(situation, free)
    if any(each.ap for each in free) and capture_leads(situation.able):
        yield from expand(situation, free)
    idle = [each for each in free if each.ap]
    if situation.waits_for_army:
        for people in by_lot(idle).values():
            yield from fortify(situation, people, may_walk=situation.view.food_days > 2)
    yield from forage(situation, free)
    yield from idle_moves(situation, idle)


def next_move(api: PlayerApi[View, Preview], rules: Rules, strategy: Strategy) -> Move:
    """Returns a legal move. Unless it answers a question or ends the turn, it is one that makes headway."""
    situation = Situation(api, rules, strategy)
    if situation.view.question:
        return Move(answer(situation), Why.ANSWER)
    legal = (move for move in _proposals(situation) if situation.preview(move.command))
    return next(legal, Move(EndTurn(), Why.END_TURN))
