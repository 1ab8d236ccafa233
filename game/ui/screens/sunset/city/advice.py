"""One line on the active squad's next step towards a capture."""

from typing import NamedTuple

from game.city.clock import Phase
from game.content.text import N_
from game.engine.records import Command, Refusal
from game.sunset.components import Task
from game.sunset.preview import Preview
from game.sunset.refusals import Why
from game.sunset.suggestions import promotions_of
from game.sunset.systems.equipment import UseItem
from game.sunset.systems.medicine import Operate, Treat
from game.sunset.systems.morale import Sedate
from game.sunset.systems.shoring import ShoreUp
from game.sunset.systems.taking import Take
from game.sunset.view import SurvivorView, View
from game.ui.screens.sunset.city.figures import names
from game.ui.screens.sunset.city.perils import outside
from game.ui.screens.sunset.city.selection import Selection, idle
from game.ui.screens.sunset.city.targets import being_taken, next_target, suggested_take
from game.ui.screens.sunset.city.weighing import least_win, weigh
from game.ui.screens.sunset.play import Play
from game.ui.spans import Line, Span, spans


class Advice(NamedTuple):
    line: Line
    kind: str | None = None
    """The order to open."""
    lot: int | None = None
    """Where to aim it."""
    command: Command | None = None
    """The variant to choose."""
    at_once: bool = False
    """It needs no weighing: the player has accepted it already."""


def advise(selection: Selection) -> Advice:
    """On the first day a building is taken step by step, to learn how. Then the squad is left to it."""
    play, say = selection.play, selection.play.app.say
    if urgent := _remedy(play) or _care(play) or _benighted(selection) or _shoring(play):
        return urgent
    if not idle(selection.party):
        if idle(list(play.view.survivors.values())):
            return Advice(say("Others are waiting for orders: {key}.", key=_key(selection, "next")))
        return (
            _promotion(play)
            or _stalled(play)
            or Advice(
                say("End the turn, and standing orders go on: {key}.", key=_key(selection, "city.end_turn"))
            )
        )
    if not _learning(play.view) and (taking := _taking(selection)):
        return taking
    advice = (_from_home if selection.squad.here.held else _on_site)(selection)
    spent = [each for each in selection.party if each.able and not each.ap]
    if advice.kind == "walk" and spent:
        return _waiting(selection, say("Move on together next turn."))
    if advice.lot is not None and not _can_walk(selection, advice.lot):
        return Advice(spans(play.obstacle(selection.travellers.walk(advice.lot)) or ""))
    return advice


def _learning(view: View) -> bool:
    return view.day == 1 and sum(lot.ever_held for lot in view.lots.values()) < 2


def _taking(selection: Selection) -> Advice | None:
    play, view = selection.play, selection.play.view
    if len(view.held) >= view.goal + play.rules.night.roused_attacks or not (
        take := suggested_take(selection)
    ):
        return None
    joins = take.lot in being_taken(view)
    line = play.app.say(
        "Join those who are taking {place}." if joins else "Take {place} next.",
        place=play.words.place(take.lot),
    )
    if take.least_odds < play.least_odds:
        line = play.app.say(
            "Nothing near can be taken at {odds}%. {place} can, at {less}%.",
            odds=play.least_odds,
            less=take.least_odds,
            place=play.words.place(take.lot),
        )
    task = being_taken(view)[take.lot][0].task if joins else None
    return Advice(line, "take", command=take, at_once=bool(task and task.least_odds == take.least_odds))


def _shoring(play: Play) -> Advice | None:
    """Once a turn, from the day before."""
    view, order = play.view, ShoreUp(play.least_odds)
    due = view.phase is Phase.EVENING and any(attack.night <= view.day + 1 for attack in view.attacks)
    if not due or play.gave_this_turn(order) or isinstance(play.plan(order), Refusal):
        return None
    return Advice(play.app.say("An attack is in doubt: shore up against it."), "shore", command=order)


def _stalled(play: Play) -> Advice | None:
    """A standing order that would stop as soon as the turn is ended."""
    for lot, team in being_taken(play.view).items():
        plan = team[0].task and play.plan(Take((team[0].id,), lot, team[0].task.least_odds))
        if isinstance(plan, Refusal) and plan.reason is Why.ODDS_SHORT:
            place, reason = play.words.place(lot), play.words.refusal(plan)
            return Advice(play.app.say("{place}: the order will stop. {reason}", place=place, reason=reason))
    return None


def _promotion(play: Play) -> Advice | None:
    """Once a day, since they are then taken one after another."""
    for each in play.view.survivors.values() if play.view.phase is Phase.MORNING else ():
        if each.able and each.promotions:
            line = play.app.say("{who} can be promoted", who=play.words.person(each.id))
            return Advice(line, command=promotions_of(each)[0])
    return None


def _remedy(play: Play) -> Advice | None:
    """An item against the infection, once none of its effect would be wasted."""
    for each in (it for it in play.view.survivors.values() if it.infection):
        for gear in play.squad([each.id]).gear():
            item, use = play.book.items.get(gear.kind), UseItem(each.id, gear.id)
            effects = item.use.effects if item and item.use else ()
            helps = any(it.do == "infection" and 0 < -it.by <= each.infection for it in effects)
            if helps and isinstance(play.plan(use), Preview):
                who, remedy = play.words.person(each.id), play.words.gear(gear)
                line = play.app.say("{who} is infected, and this would help: {item}.", who=who, item=remedy)
                return Advice(line, "use", command=use)
    return None


def _care(play: Play) -> Advice | None:
    """For anyone, in any squad, who is in danger or rolls the worse for it."""
    for people in play.view.squads().values():
        for command in play.squad(each.id for each in people).care():
            patient = play.view.survivors.get(getattr(command, "patient", 0))
            if not patient or isinstance(play.plan(command), Refusal):
                continue
            under_way = any(each.task == Task("operate", patient.id) for each in people)
            if not under_way and (english := _need(play, command, patient)):
                return Advice(
                    play.app.say(english, who=play.words.person(patient.id)), "heal", command=command
                )
    return None


def _need(play: Play, command: Command, patient: SurvivorView) -> str | None:
    """An operation has the first claim on the Medicine."""
    waiting = sum(bool(each.infection) or not each.able for each in play.view.survivors.values())
    spare = play.view.available(patient.lot, "medicine") > waiting * play.rules.medicine.rescue_medicine
    match command:
        case Operate() if not patient.able:
            return N_("{who} is dying: operate now.")
        case Operate():
            return N_("{who} is infected: operate before it is too late.")
        case Treat() if patient.health <= play.rules.health.serious and spare:
            return N_("{who} is badly hurt: treat the wound.")
        case Sedate() if patient.penalties.get("will") and spare:
            return N_("{who} needs a sedative.")
    return None


def _key(selection: Selection, action: str) -> Span:
    return Span(selection.play.app.cap(action), "accent")


def _can_walk(selection: Selection, lot: int) -> bool:
    return isinstance(selection.play.plan(selection.travellers.walk(lot)), Preview)


def _possible(selection: Selection, kind: str) -> Preview | None:
    weighing = weigh(selection, kind)
    return weighing.plan if weighing.commands and isinstance(weighing.plan, Preview) else None


def _benighted(selection: Selection) -> Advice | None:
    play, squad, view = selection.play, selection.squad, selection.play.view
    if not any(each.ap for each in squad.people):
        return None
    if view.phase is Phase.EVENING and view.held and outside(view, {squad.people[0].id: squad.lot}):
        near = view.footways.spread(view.held, 1)
        lot = min(near, key=lambda it: (view.footways.distances(squad.lot)[it], view.lots[it].danger[1]))
        line = play.app.say(
            "Night is coming: get back to {place}."
            if lot in view.held
            else "Night is coming: from {place}, they can get inside next door.",
            place=play.words.place(lot),
        )
        return Advice(line, "walk", lot) if _can_walk(selection, lot) else None
    return None


def _from_home(selection: Selection) -> Advice:
    play, view, here = selection.play, selection.play.view, selection.squad.lot
    say, place = play.app.say, play.words.place
    shaky = [
        it for it in view.attacks if it.night == view.day and it.holds * 100 < play.tuning.advises.shaky_holds
    ]
    if any(attack.target == here for attack in shaky) and _possible(selection, "barricade"):
        return Advice(say("They come here tonight: raise the barricade."), "barricade")
    if len(view.held) >= view.goal:
        return Advice(say("You hold enough. Fortify the border, and hold it until dawn."))
    lot = next_target(selection, here)
    if lot is None:
        return Advice(say("Nothing is left to take here."))
    if (
        view.lots[lot].enemies is None
        and view.footways.distances(here)[lot] == 1
        and _possible(selection, "scout")
    ):
        return Advice(say("Scout first, to see which building is safest."), "scout")
    return Advice(say("Walk to {place}, to take it next.", place=place(lot)), "walk", lot)


def _on_site(selection: Selection) -> Advice:
    play, here = selection.play, selection.squad.here
    say, most = play.app.say, play.rules.capture.most_danger
    if here.enemies is None:
        return Advice(say("Scout this lot, to count the dead."), "scout")
    if here.danger[0] - here.noise > most:
        return _against_the_dead(selection)
    if here.locked:
        return Advice(say("Open the locked door."), "open")
    if here.danger[0] > most:
        return _waiting(selection, say("Only noise keeps danger over {most}%. It will fade.", most=most))
    plan = play.plan(selection.squad.capture())
    if not isinstance(plan, Refusal):
        return Advice(say("It is quiet enough: capture it."), "capture")
    if plan.reason is Why.NEEDS_ABILITY:
        return _waiting(selection, _technician_wanted(selection))
    if plan.reason is Why.NO_AP:
        return _waiting(selection, say("Capture it next turn: that takes {ap} AP.", ap=play.rules.capture.ap))
    if _possible(selection, "search"):
        return _waiting(selection, play.words.refusal(plan))
    lot = next_target(selection, here.lot)
    line = [*play.words.refusal(plan), *spans([" ", say("Search other buildings for it.")])]
    return Advice(line, "walk", lot) if lot is not None else Advice(line)


def _waiting(selection: Selection, why: Line) -> Advice:
    """They can do nothing towards the capture for now."""
    say = selection.play.app.say
    if _possible(selection, "search"):
        return Advice(spans([why, " ", say("Meanwhile, search.")]), "search")
    return Advice(why)


def _against_the_dead(selection: Selection) -> Advice:
    play, here = selection.play, selection.squad.here
    say, advises, fight = play.app.say, play.tuning.advises, _possible(selection, "fight")
    win = least_win(fight) * 100 if fight else 0
    if win < advises.safe_win and not here.scouted and _possible(selection, "scout"):
        return Advice(say("Scout again, to draw out a few at a time."), "scout")
    if win >= advises.fair_win:
        return Advice(say("Fight the danger down to {most}%.", most=play.rules.capture.most_danger), "fight")
    if any(each.able and not each.ap for each in selection.party):
        return Advice(say("A fight is risky now. Wait until all have AP."))
    if (lure := _possible(selection, "lure")) and lure.danger_after is not None:
        return Advice(say("Too many to fight safely: lure some away."), "lure")
    lot = next_target(selection, here.lot)
    if lot is not None and play.view.lots[lot].danger[1] < here.danger[0]:
        return Advice(
            say("Too many here. Bring more people, or try {place}.", place=play.words.place(lot)), "walk", lot
        )
    return Advice(say("Too many here. Bring more people."))


def _technician_wanted(selection: Selection) -> Line:
    play = selection.play
    level = next((it.level for it in play.book.abilities.values() if it.grants.get("captures")), 0)
    if leads := [each.id for each in play.view.survivors.values() if each.stats.get("captures", 0) > 0]:
        return play.app.say(
            "A capture needs a Technician {level}: bring {names}.", level=level, names=names(play, leads[:2])
        )
    return play.app.say(
        "Nobody is a Technician {level}. Barricades and traps train one; signs of life may lead to one.",
        level=level,
    )
