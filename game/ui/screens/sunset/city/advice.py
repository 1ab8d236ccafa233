"""The screen's one piece of advice is the planner's next move. This puts its reason into words."""

from functools import partial

from game.city.clock import Phase
from game.content.text import N_
from game.engine.commands import Command
from game.sunset.actions.act import Act
from game.sunset.actions.capture import Capture
from game.sunset.actions.fight import Fight
from game.sunset.actions.unlock import Unlock
from game.sunset.actions.walk import Walk
from game.sunset.ai.planner.strategy import Move, Why
from game.sunset.ai.take import Take
from game.sunset.content.stats import USER, Resource
from game.sunset.rules.hold_estimate import HoldsManned
from game.ui.narration.sunset.survivors import least_odds
from game.ui.screens.sunset.city.dead_ends import blocked_line, blocked_orders
from game.ui.screens.sunset.city.explained_numbers import about_attack, worst_attack
from game.ui.screens.sunset.city.top_warning import describe_patient
from game.ui.screens.sunset.city.turn_end import sleeping_outside
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, joined, styled

_HOPELESS = 0.1

REASONS = {
    Why.PROMOTE: N_("{who} has earned a promotion."),
    Why.OPERATE: N_("Operate now."),
    Why.USE_REMEDY: N_("There is a remedy at hand for {who}."),
    Why.TREAT: N_("{who} is hurt: treat the wound."),
    Why.SEDATE: N_("{who} needs a sedative."),
    Why.BRING_MEDIC: N_("{who} needs a Medic: send one over."),
    Why.FIND_HELP: N_("{who} cannot be cured yet. Look for help at {place}."),
    Why.SHORE_UP: N_("Shoring up would make the coming attack safer."),
    Why.FLOODLIGHT: N_("Light up {place} for tonight."),
    Why.COME_HOME: N_("Night is coming: get back to {place}."),
    Why.CALL: N_("The call at {place} is worth answering."),
    Why.SCOUT: N_("Count the dead at {place}."),
    Why.TAKE: N_("Take {place} next."),
    Why.FIRST_BUILDING: N_("This is the next step towards taking {place}."),
    Why.JOIN: N_("Join those who are taking {place}."),
    Why.DRIVE: N_("Drive to {place}, to take it next."),
    Why.GATHER: N_("The group is split: gather at {place}."),
    Why.FORAGE: N_("Look for supplies at {place}."),
    Why.FIND_TOOL: N_("A capture needs a Tool: look for one at {place}."),
    Why.THIN_OUT: N_("Thin out the dead at {place}."),
    Why.SET_TRAP: N_("{place} may fall tonight: set a trap there."),
    Why.MOUNT_GUN: N_("{place} may fall tonight: mount a gun there."),
    Why.STAY_IN: N_("Stay near: the walls need defenders tonight."),
    Why.FORTIFY: N_("Make {place} ready for an attack."),
    Why.TRADE: N_("The neighbours have what you are short of."),
    Why.MAKE_AMENDS: N_("People are worse enemies than the dead: make amends."),
    Why.ACT: N_("Worth doing now: {effects}."),
    Why.WIN: N_("The way to win is open at {place}."),
    Why.CHEER_UP: N_("Pushes cost Will, and it is running low."),
    Why.SPARE_TIME: N_("There is time to spare."),
    Why.END_TURN: N_("Nothing more is worth doing this turn."),
}
"""A question's answer needs no words here, since each question has a screen of its own."""


FIRST_STEPS: dict[type[Command], str] = {
    Walk: N_("Walk to {place}. It is the best building to take first."),
    Fight: N_("Fight the dead, until {place} is quiet enough to capture."),
    Unlock: N_("Open the locked door."),
    Capture: N_("It is quiet enough: capture it. For the next building, Take does all this by itself."),
}


def reason_for(session: SunsetSession, move: Move) -> Line:
    say, words, view = session.app.say, session.words, session.view
    place = "" if move.lot is None else words.place(move.lot)
    if move.why is Why.END_TURN and (stranded := _stranded(session)):
        return say("No safe way back tonight for {names}.", names=words.people(stranded))
    if move.why is Why.END_TURN and (lost := _past_saving(session)) is not None:
        return say("{place} will hardly hold tonight: it is best left.", place=words.place(lost))
    if move.why is Why.END_TURN and (blocked := blocked_orders(session)):
        return blocked_line(session, next(iter(blocked)))
    if move.why is Why.END_TURN and any(each.task for each in view.survivors.values()):
        return say("Standing orders go on when the turn ends.")
    if move.why is Why.TAKE and isinstance(move.command, Take) and _is_bolder(session, move.command):
        return say(
            "Nothing near is worth taking at {odds}%. {place} is, at {less}%.",
            odds=least_odds(words, session.least_odds),
            less=least_odds(words, move.command.least_odds),
            place=place,
        )
    if move.why is Why.TAKE and move.lot is not None and (line := _worth_taking(session, move.lot)):
        return line
    if move.why is Why.SHORE_UP and move.lot is not None and (line := _far_horde(session, move.lot)):
        return line
    if move.why is Why.ACT and isinstance(act := move.command, Act):
        effects = session.content.owners[act.owner].actions[act.action].effects
        return say(REASONS[move.why], effects=words.effects(effects, {USER: act.who}))
    step = FIRST_STEPS.get(type(move.command)) if move.why is Why.FIRST_BUILDING else None
    line = say(step or REASONS[move.why], place=place, who="" if move.who is None else words.person(move.who))
    if move.why is Why.OPERATE and move.who is not None:
        return joined(" ", [describe_patient(session, view.survivors[move.who]), line])
    if isinstance(move.command, Walk) and view.lots[view.survivors[move.command.who[0]].lot].pile:
        return joined(" ", [line, styled(say("What is not in a pack stays behind."), "warn")])
    return line


def _far_horde(session: SunsetSession, lot: int) -> Line:
    """Returns the advice to shore up against a later night's horde, or nothing if tonight is the worry."""
    attack = worst_attack(session, lot)
    if not (days := attack.night - session.view.day):
        return []
    return session.app.say(
        "Shore up {place} for the horde in {days} {days:day|days}.",
        place=session.words.place(lot),
        days=Span(days, tip=partial(about_attack, session, attack)),
    )


def _worth_taking(session: SunsetSession, lot: int) -> Line:
    """Returns the advice to take a building with the best that it offers, or nothing if that is little."""
    say, there, place = session.app.say, session.view.lots[lot], session.words.place(lot)
    if (landmark := session.view.landmark_at(lot)) and not landmark.taken:
        return say("Take {place} next, for its prize.", place=place)
    if there.survivor:
        return say("Take {place} next: someone hides there.", place=place)
    kind, prices = session.content.buildings[there.kind], session.situation.prices
    amounts: dict[Resource, float] = {
        name: sum(usual) / 2 * (100 - there.searched) / 100 for name, usual in kind.resources.items()
    }
    amounts |= {name: amounts.get(name, 0) + count for name, count in kind.yields.items()}
    short = [name for name, enough in session.situation.enough.items() if session.view.owned(name) <= enough]
    likely = [name for name, amount in amounts.items() if amount >= 1 and name in short]
    if not likely:
        return []
    best = max(likely, key=lambda name: amounts[name] * prices[name])
    return say("Take {place} next, for {resource}.", place=place, resource=session.words.resource(best))


def _past_saving(session: SunsetSession) -> int | None:
    """Returns a building that all its defenders would hardly hold tonight, if they can shelter elsewhere."""
    view, attacks = session.view, session.situation.attacks_tonight
    if view.phase is not Phase.EVENING or {it.target for it in attacks} >= set(view.held):
        return None
    odds = {it.target: session.run.ask(HoldsManned(it.target, it.night)) for it in attacks if not it.hunts}
    return next((lot for lot, holds in odds.items() if holds < _HOPELESS), None)


def _stranded(session: SunsetSession) -> list[int]:
    """Returns those with no order who will sleep outside, since the planner found no way home for them."""
    view = session.view
    if view.phase is not Phase.EVENING or not view.held:
        return []
    free = {each.id: each.lot for each in view.survivors.values() if not each.task}
    return [who for people in sleeping_outside(view, free).values() for who in people]


def _is_bolder(session: SunsetSession, take: Take) -> bool:
    return take.least_odds < session.least_odds
