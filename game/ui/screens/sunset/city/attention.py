"""What needs attention before the turn ends, the most urgent first."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from game.city.clock import Phase
from game.engine.records import Command
from game.sunset.content.stats import Resource
from game.sunset.systems.barricades import Barricade
from game.sunset.systems.equipment import Repair
from game.sunset.systems.experience import Promote
from game.sunset.systems.medicine import Operate, Treat
from game.sunset.systems.morale import Sedate
from game.sunset.view import AttackView
from game.ui.screens.sunset.city.advice.arming import about_want, want_of_arms
from game.ui.screens.sunset.city.figures import about_attack, about_goal, unmanned
from game.ui.screens.sunset.city.selection import capture_leads
from game.ui.screens.sunset.city.turn_end import beds, outside
from game.ui.screens.sunset.larder import food_balance, food_low, food_short
from game.ui.screens.sunset.play import Play
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Line, Span, Words


class Alert(NamedTuple):
    line: Line
    tone: str
    lot: int | None = None
    """Where to look."""
    who: int | None = None
    """Whose squad to select."""
    remedy: type[Command] | None = None
    repair: Repair | None = None
    """The order to open."""


def alerts(play: Play) -> list[Alert]:
    found = [*(_attack(play, attack) for attack in play.view.attacks), *_people(play), *_group(play)]
    return sorted(found, key=lambda alert: ("bad", "warn", "good", "info").index(alert.tone))


def alert_line(alert: Alert) -> Words:
    return [
        Span("▲ " if alert.tone == "good" else "· " if alert.tone == "info" else "! ", alert.tone, True),
        alert.line,
    ]


def _attack(play: Play, attack: AttackView) -> Alert:
    say, view = play.app.say, play.view
    holds = unmanned(play, attack)
    facts = {
        "count": Span(len(attack.enemies), "bad", tip=holds[0].tip),
        "place": play.words.place(attack.target),
        "holds": holds,
    }
    if attack.night > view.day:
        line = say(
            "Night {night}: a horde of {count} at {place}, holds {holds} unmanned",
            night=Span(attack.night, tip=partial(about_attack, play, attack)),
            **facts,
        )
        return Alert(line, "warn", attack.target, remedy=Barricade)
    shaky = attack.holds * 100 < play.tuning.advises.shaky_holds
    line = say("Tonight: {count} at {place}, holds {holds} unmanned", **facts)
    return Alert(line, "bad" if shaky else "info", attack.target, remedy=Barricade)


def _people(play: Play) -> Iterator[Alert]:
    say = play.app.say
    for each in play.view.survivors.values():
        who, vitals = play.words.person(each.id), Vitals(play, each)
        if not each.able:
            yield Alert(say("{who} is dying: operate", who=who), "bad", each.lot, each.id, Operate)
        elif each.health <= play.rules.health.serious:
            yield Alert(say("{who} is badly hurt", who=who), "warn", each.lot, each.id, Treat)
        if turns := each.turns_to_live:
            left = Span(turns, "infection", tip=vitals.infection().tip)
            line = say("{who} is infected: {turns} {turns:turn|turns} left", who=who, turns=left)
            yield Alert(line, "bad", each.lot, each.id, Operate)
        if each.mood != "steady":
            line = say("{who} is shaken: Will {will}", who=who, will=vitals.will())
            yield Alert(line, "warn" if each.penalties.get("will") else "info", each.lot, each.id, Sedate)
        if each.promotions:
            yield Alert(say("{who} can be promoted", who=who), "good", each.lot, each.id, Promote)


def _group(play: Play) -> Iterator[Alert]:
    say, view = play.app.say, play.view
    if view.roused:
        yield Alert(
            say("Hold {goal} until dawn to win", goal=Span(view.goal, tip=lambda: [about_goal(play)])), "bad"
        )
    if view.phase is Phase.EVENING:
        for lot, people in outside(view, beds(play)).items():
            yield Alert(
                say("Will sleep outside: {names}", names=play.words.names(people)), "bad", lot, people[0]
            )
    if food_short(view):
        yield Alert(say("Not enough Food for tomorrow"), "bad", likeliest_source(play, "food"))
    elif food_low(play) and not view.food_days:
        yield Alert(say("Food for less than a day"), "warn", likeliest_source(play, "food"))
    elif food_low(play):
        days = Span(view.food_days, tip=lambda: [food_balance(play)])
        yield Alert(say("Food for {days} {days:day|days}", days=days), "warn", likeliest_source(play, "food"))
    if want := want_of_arms(play):
        yield Alert(about_want(play, want), "bad" if want.bare_handed else "info", repair=want.repair)
    if view.survivors and not capture_leads(view.survivors.values()):
        yield Alert(say("Nobody can lead a capture"), "warn")


def likeliest_source(play: Play, resource: Resource, among: Iterable[int] | None = None) -> int | None:
    """A near, quiet building of a kind that usually has much of it, and is not searched out."""
    view = play.view
    distances = view.footways.spread(view.held)

    def promise(lot: int) -> float:
        it = view.lots[lot]
        usual = sum(play.book.buildings[it.kind].resources.get(resource, ()))
        return usual * (100 - it.searched) / (1 + distances[lot]) / (100 + it.danger[1])

    best = max(distances if among is None else among, key=promise, default=None)
    return best if best is not None and promise(best) else None
