"""Alerts list what needs attention before the turn ends, the most urgent first."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct

from game.city.clock import Phase
from game.content.text import N_
from game.engine.commands import Command
from game.engine.memo import cached_per_state
from game.sunset.actions.barricade import Barricade
from game.sunset.actions.operate import Operate
from game.sunset.actions.promote import Promote
from game.sunset.actions.sedate import Sedate
from game.sunset.actions.treat import Treat
from game.sunset.actions.use_item import UseItem
from game.sunset.ai.planner.idle import useful_items
from game.sunset.ai.planner.shortages import out_of_tools
from game.sunset.content.stats import Resource
from game.sunset.people import capture_leads
from game.sunset.view import AttackView, SurvivorView
from game.ui.screens.sunset.city.calls import call_heading
from game.ui.screens.sunset.city.dead_ends import blocked_line, blocked_orders, no_tools_line
from game.ui.screens.sunset.city.explained_numbers import (
    about_attack,
    defence_forecast,
    defended_outlook,
)
from game.ui.screens.sunset.city.turn_end import lots_at_turn_end, sleeping_outside, walk_home
from game.ui.screens.sunset.city.worn_weapons import describe_repair_need, most_needed_repair
from game.ui.screens.sunset.food_status import food_balance, food_low, food_short
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Line, Span, Words


class Alert(Struct, frozen=True):
    words: Callable[[], Line]
    """This is a function, since most alerts are only counted."""
    tone: str
    lot: int | None = None
    """A click moves the cursor to this lot."""
    who: int | None = None
    """A click selects this survivor's squad."""
    remedy: type[Command] | None = None
    order: Command | None = None
    """A click opens this order."""
    source_of: Resource | None = None
    """A click moves the cursor to where this resource is likeliest to be found."""
    tonight: bool = False
    """It tells of an attack tonight."""

    @property
    def urgent(self) -> bool:
        return self.tonight or self.tone == "bad"


def alerts(session: SunsetSession) -> list[Alert]:
    found = list(_attack_alerts(session))
    for each in session.view.survivors.values():
        found += _survivor_alerts(session, each)
    found += [Alert(partial(call_heading, session, call), "warn", call.lot) for call in session.view.calls]
    found += _group_alerts(session)
    return sorted(found, key=lambda it: (not it.urgent, ("bad", "warn", "good", "info").index(it.tone)))


def alert_line(alert: Alert) -> Words:
    return [
        Span("▲ " if alert.tone == "good" else "· " if alert.tone == "info" else "! ", alert.tone, True),
        alert.words(),
    ]


def _attack_alerts(session: SunsetSession) -> Iterator[Alert]:
    view = session.view
    for attack in sorted(view.attacks, key=lambda it: it.night):
        tonight = attack.night == view.day
        tone = _tone_tonight(session, attack) if tonight else "warn"
        remedy = Barricade if attack.target in view.held else None
        yield Alert(
            partial(_attack_line, session, attack), tone, attack.target, remedy=remedy, tonight=tonight
        )


def _tone_tonight(session: SunsetSession, attack: AttackView) -> str:
    """An attack is red only if defenders may not hold it, and amber if other walls need them too."""
    view, least = session.view, session.tuning.advises.shaky_holds / 100
    if attack.holds >= least:
        return "info"
    if attack.target not in view.held or defended_outlook(session, attack).holds < least:
        return "bad"
    return "warn" if sum(it.night == view.day and it.holds < least for it in view.attacks) > 1 else "info"


def _attack_line(session: SunsetSession, attack: AttackView) -> Line:
    days, walled = attack.night - session.view.day, attack.target in session.view.held
    if days:
        english = N_("Horde in {days} {days:day|days}: {count} coming for {place}")
    elif not walled:
        english = N_("Tonight: {count} hunting you in the open")
    elif attack.waves > 1:
        english = N_("Tonight: {count} at {place}, in {waves} {waves:wave|waves}, {forecast}")
    else:
        english = N_("Tonight: {count} at {place}, {forecast}")
    about = partial(about_attack, session, attack)
    return session.app.say(
        english,
        days=Span(days, tip=about),
        waves=Span(attack.waves, tip=about),
        count=Span(len(attack.enemies), "warn" if days else "bad", tip=about),
        place=session.words.place(attack.target),
        forecast=defence_forecast(session, attack) if walled and not days else "",
    )


def _survivor_alerts(session: SunsetSession, each: SurvivorView) -> Iterator[Alert]:
    say, where = session.app.say, (each.lot, each.id)

    def who() -> Span:
        return session.words.person(each.id)

    def shaken() -> Line:
        return say("{who} is shaken: Will {will}", who=who(), will=Vitals(session, each).will())

    if not each.able:
        yield Alert(lambda: say("{who} is dying: operate", who=who()), "bad", *where, Operate)
    elif each.health <= session.rules.health.serious:
        yield Alert(lambda: say("{who} is badly hurt", who=who()), "warn", *where, Treat)
    if each.turns_to_live:
        yield Alert(partial(infection_line, session, each), "bad", *where, Operate)
    if each.mood != "steady":
        yield Alert(shaken, "warn" if each.penalties.get("will") else "info", *where, Sedate)
    if each.promotions:
        yield Alert(lambda: say("{who} can be promoted", who=who()), "good", *where, Promote)


def infection_line(session: SunsetSession, patient: SurvivorView) -> Line:
    who = session.words.person(patient.id)
    left = Span(patient.turns_to_live, "infection", tip=Vitals(session, patient).infection().tip)
    return session.app.say("{who} is infected: {turns} {turns:turn|turns} left", who=who, turns=left)


def _group_alerts(session: SunsetSession) -> Iterator[Alert]:
    say, view = session.app.say, session.view
    if not view.held:
        yield Alert(lambda: say("No building: capture one before night"), "bad")
    if view.phase is Phase.EVENING:
        for lot, people in sleeping_outside(view, lots_at_turn_end(session)).items():
            words, walk = partial(_outside, session, people), walk_home(session, people)
            yield Alert(words, "bad", order=walk) if walk else Alert(words, "bad", lot, people[0])
    if food_short(view) or food_low(session):
        yield Alert(partial(_hunger, session), "bad" if food_short(view) else "warn", source_of="food")
    if out_of_tools(session.situation):
        yield Alert(partial(no_tools_line, session), "bad", source_of="tools")
    for crew in blocked_orders(session):
        yield Alert(partial(blocked_line, session, crew), "bad", view.survivors[crew[0]].lot, crew[0])
    if (need := most_needed_repair(session)) and session.situation.preview(need.repair):
        tone = "warn" if need.bare_handed else "info"
        yield Alert(partial(describe_repair_need, session, need), tone, order=need.repair)
    if use := _unused_item(session):
        gear = view.gear_at_hand(use.who)[use.gear]
        yield Alert(lambda: say("Ready to use: {item}", item=session.words.gear(gear)), "good", order=use)
    if view.survivors and not capture_leads(view.survivors.values()):
        yield Alert(lambda: say("Nobody can lead a capture"), "warn")


@cached_per_state
def _unused_item(session: SunsetSession) -> UseItem | None:
    """Returns one use of an item that the planner thinks worth while, and that can be made now."""
    situation = session.situation
    squads = map(situation.squad, session.view.squads().values())
    return next(
        (it for squad in squads for it in useful_items(situation, squad) if situation.preview(it)), None
    )


def _outside(session: SunsetSession, people: list[int]) -> Line:
    return session.app.say("Sleeping outside: {names}", names=session.words.names(people))


def _hunger(session: SunsetSession) -> Line:
    say, view = session.app.say, session.view
    if food_short(view):
        return say("Not enough Food for tomorrow")
    if not view.food_lasts:
        return say("Food for less than a day")
    return say(
        "Food for {days} {days:day|days}", days=Span(view.food_lasts, tip=lambda: [food_balance(session)])
    )
