"""This finds the risks that are grave enough to ask the player before an order is given."""

from collections.abc import Iterator, Mapping

from game.city.clock import Phase
from game.engine.commands import Command
from game.sunset.actions.act import Act
from game.sunset.actions.defend import Defend
from game.sunset.actions.post import Post
from game.sunset.actions.push import Push
from game.sunset.ai.hold_on import HoldOn
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.content.factions import FactionKind, does
from game.sunset.preview import Preview
from game.sunset.rules.caution import RisksOf
from game.sunset.rules.hordes import HordeCourses
from game.ui.narration.number_format import chance, risk
from game.ui.screens.sunset.city.explained_numbers import danger, defence_forecast
from game.ui.screens.sunset.city.gains import wasted_lines
from game.ui.screens.sunset.city.turn_end import (
    lots_at_turn_end,
    nobody_has_acted,
    sleeping_outside,
    spends_last_ap,
    standing_walks,
)
from game.ui.screens.sunset.fight.push_words import refusal_warnings
from game.ui.screens.sunset.food_status import food_short
from game.ui.screens.sunset.night.coming_waves import lost_wave_warnings
from game.ui.screens.sunset.odds import both_chances
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span


def confirmation_warnings(session: SunsetSession, command: Command, plan: Preview) -> list[Line]:
    if isinstance(command, Push):
        return refusal_warnings(session, plan)
    lines = [*_grave_risks(session, plan), *_weak_defences(session, command, plan)]
    lines += [*_declarations_of_war(session, command), *wasted_lines(session, command)]
    ending = isinstance(command, EndTurn | HoldOn)
    if ending:
        # To hold on is to say that idle turns are meant.
        lines += [*(() if isinstance(command, HoldOn) else _wasted_turn(session)), *_squad_split(session)]
    if ending or spends_last_ap(session.view, plan):
        lines += _horde_turns(session)
    if session.view.phase is Phase.EVENING and (ending or spends_last_ap(session.view, plan)):
        night = list(_night_risks(session, lots_at_turn_end(session, None if ending else plan)))
        if night and not ending:
            night.insert(0, session.app.say("This spends the last AP of the day, and night falls."))
        lines += night
    return lines


def _declarations_of_war(session: SunsetSession, command: Command) -> Iterator[Line]:
    if isinstance(command, Act):
        owner = session.content.owners[command.owner]
        if isinstance(owner, FactionKind) and does(owner.actions[command.action], "war"):
            yield session.app.say("This starts a war. {about}", about=session.app.tr(owner.fights))


def _horde_turns(session: SunsetSession) -> Iterator[Line]:
    """Warns that the route on the map is about to change."""
    for course in session.run.ask(HordeCourses()):
        if course.turned_by_noise:
            place = session.words.place(course.target)
            yield session.app.say("As the turn ends, noise will turn the horde towards {place}.", place=place)


def _wasted_turn(session: SunsetSession) -> Iterator[Line]:
    if nobody_has_acted(session.view):
        yield session.app.say("Nobody has acted this turn, and nobody has an order.")


def _squad_split(session: SunsetSession) -> Iterator[Line]:
    """Warns of those who would walk on alone. A new order ends only its own team's walk."""
    for walk in standing_walks(session):
        squad = session.view.squads()[session.view.survivors[walk.who[0]].lot]
        staying = [each.id for each in squad if not (each.task and each.task.is_journey)]
        if len(staying) >= len(walk.who):
            yield session.app.say(
                "Still walking to {place}: {names}. Staying behind: {others}. "
                "Halt ({halt}) keeps them together.",
                place=session.words.place(walk.stops[-1]),
                names=session.words.names(walk.who),
                others=session.words.names(staying),
                halt=Span(session.app.key_label("city.halt"), "accent"),
            )


def _grave_risks(session: SunsetSession, plan: Preview) -> Iterator[Line]:
    """Words the risks at which a standing order would stop."""
    grave, say = session.run.ask(RisksOf(plan)), session.app.say
    if fight := grave.fight:
        yield say(
            "Nobody has counted the dead here. At worst, this fight is {odds}, "
            "and the chance that someone dies is {death}."
            if plan.blind
            else "This fight is {odds}. The chance that someone dies is {death}.",
            odds=both_chances(session, fight),
            death=risk(fight.death),
        )
    if grave.death and not (plan.take and plan.take.guessed):  # They look first, and stop at a grave risk.
        yield say("The chance that someone dies of this is {death}.", death=risk(grave.death))
    if lurking := grave.ambush:
        yield say(
            "{place}: nobody has counted the dead. At worst, the chance of an ambush is {risk}, "
            "of winning it {win}, and of a death {death} in all."
            if lurking.guessed
            else "{place}: the chance of an ambush is {risk}, of winning it {win}, "
            "and of a death {death} in all.",
            place=session.words.place(lurking.lot),
            risk=risk(lurking.chance),
            win=chance(lurking.fight.win_pushed),
            death=risk(lurking.death),
        )


def _weak_defences(session: SunsetSession, command: Command, plan: Preview) -> Iterator[Line]:
    least, say = session.tuning.asks.holds, session.app.say
    for odds in plan.defences:
        place = session.words.place(odds.lot)
        if odds.death * 100 >= session.rules.caution.death:
            yield say(
                "{place}: the chance that someone dies before the wall is {risk}.",
                place=place,
                risk=risk(odds.death),
            )
        if (1 - odds.overrun) * 100 < least:
            yield say(
                "{place}: the chance that the barricade falls with people inside is {risk}.",
                place=place,
                risk=risk(odds.overrun),
            )
        elif command == Defend(leave=True) and odds.holds * 100 < least:
            yield say(
                "Everyone slips away to {refuge}, and gives up {place}. The chance that it falls is {risk}.",
                refuge=session.words.place(plan.stops[0]),
                place=place,
                risk=risk(1 - odds.holds),
            )
        elif isinstance(command, Post) and odds.holds * 100 < least:
            yield say("{place}: the chance to hold is only {holds}.", place=place, holds=chance(odds.holds))
        if isinstance(command, Post):
            yield from lost_wave_warnings(session, odds)


def _night_risks(session: SunsetSession, lots: Mapping[int, int]) -> Iterator[Line]:
    view, words, say = session.view, session.words, session.app.say
    stranded = sleeping_outside(view, lots)
    for lot, people in stranded.items():
        yield say(
            "Sleeping outside: {names} ({place}). Each loses {will} Will, "
            "and the chance that the dead stir is {danger}.",
            names=words.names(people),
            place=words.place(lot),
            will=session.rules.will.night_outside,
            danger=danger(session, view.lots[lot]),
        )
        tasks = (view.survivors[who].task for who in people)
        if view.lots[lot].capture is not None and any(it and it.kind in ("take", "capture") for it in tasks):
            yield say("If they finish the capture first, they sleep inside.")
    if short := food_short(view):
        yield say("There is not enough Food: {count} will go hungry at dawn.", count=Span(short, "bad"))
    able = [each.id for each in view.survivors.values() if each.able]
    defenders = tuple(who for who in able if lots[who] not in stranded)
    for attack in () if defenders and len(defenders) == len(able) else view.attacks:
        if attack.night != view.day or attack.holds * 100 >= session.tuning.asks.holds:
            continue
        place = words.place(attack.target)
        if not defenders:
            yield say(
                "Nobody is near enough to defend {place}. The chance that it holds is {holds}.",
                place=place,
                holds=chance(attack.holds),
            )
        elif attack.target in view.held:
            forecast = defence_forecast(session, attack, defenders)
            yield say("{place} is attacked tonight: {forecast}.", place=place, forecast=forecast)
