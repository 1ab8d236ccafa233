"""This works out what is laid over the map: the open order, and the player's chosen overlay."""

from collections.abc import Sequence
from functools import partial
from statistics import mode

from msgspec import Struct, field

from game.content.text import N_
from game.engine.commands import Refusal
from game.sunset.ai.planner.expansion import being_taken
from game.sunset.people import by_lot, ids
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.routes import RouteOf, sheltered_reach
from game.ui.art import Ring, Tint
from game.ui.screens.sunset.city import noise
from game.ui.screens.sunset.city.explained_numbers import (
    about_danger,
    danger_tone,
    number_range,
    undefended_hold_chance,
)
from game.ui.screens.sunset.city.map_labels import attack_tone
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span, Words

OVERLAYS = {
    "": "",
    "danger": N_("Danger: counted, or the range that it lies in"),
    "noise": N_("Noise, and how many known dead it draws"),
    "attacks": N_("Attacks: the chance to hold with no defenders"),
}
_FAINT, _STRONG = 0.12, 0.45


class MapMarks(Struct):
    tints: list[Tint] = field(default_factory=list)
    rings: list[Ring] = field(default_factory=list)
    path: list[int] = field(default_factory=list)
    labels: dict[int, Words] = field(default_factory=dict)
    targets: dict[int, list[Span]] = field(default_factory=dict)
    """These are the forms of the label on each building that is being taken, unless it has another."""

    def tint(self, session: SunsetSession, lot: int, tone: str, share: float) -> None:
        self.tints.append(Tint(lot, session.app.tones[tone], _FAINT + (_STRONG - _FAINT) * min(1, share)))


def marks_for(session: SunsetSession, overlay: str, plan: Preview | None) -> MapMarks:
    marks = MapMarks()
    match overlay:
        case "danger":
            _danger(session, marks)
        case "noise":
            for lot in session.view.lots.values():
                if lot.noise:
                    _noise(session, marks, lot.lot, lot.noise, counted=True)
        case "attacks":
            _attacks(session, marks)
    for call in session.view.calls:
        marks.tint(session, call.lot, "accent", 0.3)
    aimed = session.app.tr("A squad has orders to take this building.")
    for target, team in being_taken(session.view).items():
        if target not in session.view.squads():
            marks.tint(session, target, "info", 0.5)
        first = max(by_lot(team).values(), key=len)[0]
        whose = session.app.tr("{who}'s target", who=session.words.person(first.id).text)
        marks.targets[target] = [
            Span(it, "info", tip=lambda: [aimed]) for it in (whose, session.app.tr("To take"))
        ]
    for errand in plan.errands if plan else ():
        marks.tint(session, errand.lot, "info", 0.5)
    if plan and plan.stops:
        _route(session, marks, plan)
    if plan and plan.lot is not None:
        least, most = noise.noise_set_off(session, plan)
        if plan.sounds or most:
            level = noise.usual_noise(plan) + session.view.lots[plan.lot].noise
            _noise(session, marks, plan.lot, level + most, counted=overlay == "noise", least=level + least)
    return marks


def _danger(session: SunsetSession, marks: MapMarks) -> None:
    for lot in session.view.lots.values():
        if not lot.held:
            tone = danger_tone(session, sum(lot.danger) // 2)
            marks.tint(session, lot.lot, "warn" if tone == "text" else tone, sum(lot.danger) / 200)
            about = partial(about_danger, session, lot)
            figure = f"{number_range(*lot.danger)}%"
            marks.labels[lot.lot] = Span(figure, "dim" if lot.enemies is None else tone, tip=about)


def _noise(
    session: SunsetSession,
    marks: MapMarks,
    source: int,
    level: int,
    *,
    counted: bool,
    least: int | None = None,
) -> None:
    marks.rings.append(Ring(source, len(session.rules.noise.pull)))
    loudness = session.app.tr("Noise raises the danger here, and draws the dead.")
    coming = session.app.tr("How many of the dead known to be here would set off towards it, on average.")
    label = session.app.tr("Noise {noise}", noise=number_range(level if least is None else least, level))
    marks.labels[source] = Span(label, "warn", tip=lambda: [loudness])
    for lot, count in noise.enemies_attracted(session, source, level).items():
        marks.tint(session, lot, "warn", count / 2)
        if counted:
            drawn = session.app.tr("draws {count}", count=f"{count:.1f}")
            marks.labels.setdefault(lot, Span(drawn, "warn", tip=lambda: [coming]))


def _attacks(session: SunsetSession, marks: MapMarks) -> None:
    view = session.view
    for lot in view.lots.values():
        if lot.held:
            marks.tint(session, lot.lot, "warn" if lot.held.border else "good", 0)
    for attack in view.attacks:
        marks.tint(session, attack.target, attack_tone(view, attack), 1)
        if attack.target in view.held:
            marks.labels[attack.target] = undefended_hold_chance(session, attack)


def _route(session: SunsetSession, marks: MapMarks, plan: Preview) -> None:
    lots = [session.view.survivors[who].lot for who in plan.who]
    # A scattered team's route is drawn from where most of them are.
    marks.path.append(mode([lot for lot in lots if lot != plan.lot] or lots))
    so_far = session.app.tr("The action points that it takes each of them to get this far.")
    for ap, stop in enumerate(plan.stops, 1):
        marks.path += lots_of_leg(session, marks.path[-1], stop, by_car=not (plan.ap or plan.take))
        if plan.ap:
            marks.labels[stop] = Span(session.app.tr("{ap} AP", ap=ap), "bright", tip=lambda: [so_far])


def mark_take(session: SunsetSession, marks: MapMarks, who: Sequence[int], target: int) -> None:
    """Draws the way of a Take that has no preview, because it is refused or is already under way."""
    away = [session.view.survivors[each] for each in who if session.view.survivors[each].lot != target]
    if not away:
        return
    start, squad = max(by_lot(away).items(), key=lambda it: len(it[1]))
    if start not in session.view.footways.distances(target):
        return
    marks.path = [start]
    for stop in session.run.ask(RouteOf(ids(squad), target)):
        marks.path += lots_of_leg(session, marks.path[-1], stop)


def mark_advice(session: SunsetSession, marks: MapMarks) -> None:
    """Names the lot that the advice speaks of, unless someone stands on it."""
    lot, about = session.advised.lot, session.app.tr("The advice names this building.")
    if lot is not None and lot not in session.view.squads():
        forms = (session.words.place(lot).text, session.app.tr("Next"))
        marks.targets.setdefault(
            lot, [Span(it, "background", bg="info", tip=lambda: [about]) for it in forms]
        )


def mark_refusal(session: SunsetSession, marks: MapMarks, refusal: Refusal) -> None:
    if refusal.reason is RefusalReason.ODDS_SHORT and "lot" in refusal.facts:
        lot, why = int(refusal.facts["lot"]), session.words.refusal(refusal)
        marks.tint(session, lot, "bad", 1)
        marks.labels[lot] = Span(session.app.tr("Ambush"), "bad", tip=lambda: [why])


def lots_of_leg(session: SunsetSession, start: int, stop: int, *, by_car: bool = False) -> list[int]:
    """Returns the lots of one leg of a route, through held ones where that is how it is walked."""
    view, held = session.view, session.view.held.__contains__
    if by_car:
        return view.roads.path(start, stop)
    sheltered = stop in sheltered_reach(view.footways, session.rules.walking, view.held, start)
    return view.footways.path(start, stop, held if sheltered else None)
