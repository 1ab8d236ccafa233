"""These functions word the day ahead for the dawn report: the group, its Food, and what is coming."""

from collections.abc import Iterator, Sequence

from game.content.text import N_
from game.engine.commands import Event
from game.sunset.events import Moved
from game.ui.screens.sunset.food_status import food_balance, food_low, food_short
from game.ui.screens.sunset.goals import about_goal, goal_steps, own_goals
from game.ui.screens.sunset.night.forecast import attackers
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.siege import siege_near, siege_status
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Span, Words, styled

_MOST_PATIENTS = 6


def group_lines(session: SunsetSession, morning: Sequence[Event]) -> Iterator[Words]:
    view, say = session.view, session.app.say
    if tired := [each.id for each in view.survivors.values() if each.tired]:
        names, ap = session.words.people(tired), session.rules.jobs.tired
        yield styled(say("Tired, and {ap} AP short until noon: {names}.", ap=ap, names=names), "warn")
    for lot, people in view.squads().items():
        if dead := view.lots[lot].enemies:
            english = N_("{names}: the morning begins at {place}, among {count} dead.")
            if any(each.task and each.task.target == lot for each in people):
                english = N_("{names}: out at {place}, where their order took them, among {count} dead.")
            elif any(isinstance(it, Moved) and (it.how, it.lot) == ("post", lot) for it in morning):
                english = N_("{names}: back at {place}, where the evening ended, among {count} dead.")
            line = say(
                english,
                names=session.words.people([each.id for each in people]),
                place=session.words.place(lot),
                count=len(dead),
            )
            yield styled(line, "warn")
    if not view.held:
        yield styled(say("You hold no building. Until you take one, the dead hunt you each night."), "bad")


def food_line(session: SunsetSession) -> Words:
    view, tr = session.view, session.app.tr
    rule = food_balance(session)
    if food_short(view):
        return Span(tr("There is not enough Food for tomorrow."), "bad", tip=lambda: [rule])
    if view.food_grown >= view.food_eaten:
        return Span(tr("You grow as much Food as you eat."), "good", tip=lambda: [rule])
    if not view.food_lasts:
        return Span(tr("The Food in store would not last a day."), "bad", tip=lambda: [rule])
    days = Span(view.food_lasts, "bad" if food_low(session) else "good", tip=lambda: [rule])
    return session.app.say("At this rate the Food lasts {days} {days:day|days}.", days=days)


def care_lines(session: SunsetSession) -> Iterator[Words]:
    """Yields those who need care, the most urgent first."""
    everyone = sorted(session.view.survivors.values(), key=lambda it: (it.able, -it.infection, it.health))
    patients = [(it.id, troubles) for it in everyone if (troubles := Vitals(session, it).problems())]
    for who, troubles in patients[:_MOST_PATIENTS]:
        more = session.app.tr("and {count} more", count=len(troubles) - 1)
        others = Span(f" ({more})" if troubles[1:] else "", "dim", tip=troubles.copy)
        yield [session.words.person(who), "  ", troubles[0], others]
    if rest := [who for who, _ in patients[_MOST_PATIENTS:]]:
        yield session.app.say("Also {names}.", names=session.words.people(rest, None))


def lines_ahead(session: SunsetSession) -> Iterator[Words]:
    view, words, say = session.view, session.words, session.app.say
    for attack in view.attacks:
        english = (
            N_("A horde tonight, {place}: {enemies}")
            if attack.night == view.day and attack.horde
            else N_("Night {night}, {place}: {enemies}")
        )
        place, enemies = words.place(attack.target), attackers(session, attack.enemies)
        yield styled(say(english, night=attack.night, place=place, enemies=enemies), "bad")
    if (days := view.horde_night - view.day) > 0 and view.horde_night < view.army_day:
        horde = say("A horde comes in {days} {days:day|days}.", days=Span(days, "warn"))
        yield styled(horde, tip=lambda: [say("On night {night}.", night=view.horde_night)])
    if siege_near(session):
        yield siege_status(session)
    if session.rules.goal.by_army:
        army = say("The army comes in {days} {days:day|days}.", days=Span(view.army_day - view.day, "info"))
        yield styled(army, tip=lambda: [say("Lasting until day {day} wins.", day=view.army_day)])
    if session.rules.goal.by_holding:
        held = say(
            "You hold {count} of {goal} buildings.", count=Span(len(view.held), "accent"), goal=view.goal
        )
        yield styled(held, tip=lambda: about_goal(session))
    yield from own_goals(session)
    yield from goal_steps(session)
