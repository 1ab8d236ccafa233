"""What needs attention before the turn ends, the most urgent first."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from game.city.clock import Phase
from game.engine.commands import Command
from game.sunset.actions.barricade import Barricade
from game.sunset.actions.operate import Operate
from game.sunset.actions.promote import Promote
from game.sunset.actions.repair import Repair
from game.sunset.actions.sedate import Sedate
from game.sunset.actions.treat import Treat
from game.sunset.content.stats import Resource
from game.sunset.view import AttackView, SurvivorView
from game.ui.screens.sunset.city.advice.arming import about_want, want_of_arms
from game.ui.screens.sunset.city.figures import about_attack, about_goal, unmanned
from game.ui.screens.sunset.city.selection import capture_leads
from game.ui.screens.sunset.city.turn_end import beds, outside
from game.ui.screens.sunset.larder import food_balance, food_low, food_short
from game.ui.screens.sunset.play import Play
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Line, Span, Words


class Alert(NamedTuple):
    words: Callable[[], Line]
    """Most are only counted, for want of room."""
    tone: str
    lot: int | None = None
    """Where to look."""
    who: int | None = None
    """Whose squad to select."""
    remedy: type[Command] | None = None
    repair: Repair | None = None
    """The order to open."""
    source_of: Resource | None = None
    """Where to look is wherever this is likeliest to be found."""


def alerts(play: Play) -> list[Alert]:
    found = [_attack(play, attack) for attack in play.view.attacks]
    for each in play.view.survivors.values():
        found += _person(play, each)
    found += _group(play)
    return sorted(found, key=lambda alert: ("bad", "warn", "good", "info").index(alert.tone))


def alert_line(alert: Alert) -> Words:
    return [
        Span("▲ " if alert.tone == "good" else "· " if alert.tone == "info" else "! ", alert.tone, True),
        alert.words(),
    ]


def _attack(play: Play, attack: AttackView) -> Alert:
    shaky = attack.holds * 100 < play.tuning.advises.shaky_holds
    tone = "warn" if attack.night > play.view.day else "bad" if shaky else "info"
    return Alert(partial(_coming, play, attack), tone, attack.target, remedy=Barricade)


def _coming(play: Play, attack: AttackView) -> Line:
    holds = unmanned(play, attack)
    return play.app.say(
        "Night {night}: a horde of {count} at {place}, holds {holds} unmanned"
        if attack.night > play.view.day
        else "Tonight: {count} at {place}, holds {holds} unmanned",
        night=Span(attack.night, tip=partial(about_attack, play, attack)),
        count=Span(len(attack.enemies), "bad", tip=holds[0].tip),
        place=play.words.place(attack.target),
        holds=holds,
    )


def _person(play: Play, each: SurvivorView) -> Iterator[Alert]:
    say, where = play.app.say, (each.lot, each.id)

    def who() -> Span:
        return play.words.person(each.id)

    def infected() -> Line:
        left = Span(each.turns_to_live, "infection", tip=Vitals(play, each).infection().tip)
        return say("{who} is infected: {turns} {turns:turn|turns} left", who=who(), turns=left)

    def shaken() -> Line:
        return say("{who} is shaken: Will {will}", who=who(), will=Vitals(play, each).will())

    if not each.able:
        yield Alert(lambda: say("{who} is dying: operate", who=who()), "bad", *where, Operate)
    elif each.health <= play.rules.health.serious:
        yield Alert(lambda: say("{who} is badly hurt", who=who()), "warn", *where, Treat)
    if each.turns_to_live:
        yield Alert(infected, "bad", *where, Operate)
    if each.mood != "steady":
        yield Alert(shaken, "warn" if each.penalties.get("will") else "info", *where, Sedate)
    if each.promotions:
        yield Alert(lambda: say("{who} can be promoted", who=who()), "good", *where, Promote)


def _group(play: Play) -> Iterator[Alert]:
    say, view = play.app.say, play.view
    if view.roused:
        goal = Span(view.goal, tip=lambda: [about_goal(play)])
        yield Alert(lambda: say("Hold {goal} until dawn to win", goal=goal), "bad")
    if view.phase is Phase.EVENING:
        for lot, people in outside(view, beds(play)).items():
            yield Alert(partial(_outside, play, people), "bad", lot, people[0])
    if food_short(view) or food_low(play):
        yield Alert(partial(_hunger, play), "bad" if food_short(view) else "warn", source_of="food")
    if want := want_of_arms(play):
        tone = "bad" if want.bare_handed else "info"
        yield Alert(partial(about_want, play, want), tone, repair=want.repair)
    if view.survivors and not capture_leads(view.survivors.values()):
        yield Alert(lambda: say("Nobody can lead a capture"), "warn")


def _outside(play: Play, people: list[int]) -> Line:
    return play.app.say("Will sleep outside: {names}", names=play.words.names(people))


def _hunger(play: Play) -> Line:
    say, view = play.app.say, play.view
    if food_short(view):
        return say("Not enough Food for tomorrow")
    if not view.food_days:
        return say("Food for less than a day")
    return say("Food for {days} {days:day|days}", days=Span(view.food_days, tip=lambda: [food_balance(play)]))


def likeliest_source(play: Play, resource: Resource, among: Iterable[int] | None = None) -> int | None:
    """A near, quiet building of a kind that usually has much of it, and is not searched out."""
    view = play.view
    distances = view.footways.spread(view.held)

    def promise(lot: int) -> float:
        it = view.lots[lot]
        usual = sum(play.content.buildings[it.kind].resources.get(resource, ()))
        return usual * (100 - it.searched) / (1 + distances[lot]) / (100 + it.danger[1])

    best = max(distances if among is None else among, key=promise, default=None)
    return best if best is not None and promise(best) else None
