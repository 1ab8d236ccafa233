"""These functions list the gear within a survivor's reach, and the load in their pack."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from game.sunset.content.stats import Resource
from game.sunset.view import GearView, StoreView, SurvivorView
from game.ui.narration.number_format import signed
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, styled
from game.ui.widgets.menu import Entry
from game.ui.widgets.table import aligned


def gear_state(session: SunsetSession, gear: GearView) -> Span:
    tr, whole = session.app.tr, session.content.gear[gear.kind].durability
    if gear.jammed or not gear.durability:
        state = tr("jammed") if gear.jammed else tr("broken")
        return Span(state, "bad", tip=lambda: [tr("It is of no use until it is repaired.")])
    if whole == 1:
        return Span("")
    rule = tr("Good for {count} more {count:use|uses}.", count=gear.durability)
    return Span(f"{gear.durability}/{whole}", "warn" if gear.durability == 1 else "dim", tip=lambda: [rule])


def gear_power(session: SunsetSession, gear: GearView) -> Line:
    if weapon := session.content.weapons.get(gear.kind):
        return styled(signed(weapon.power), tip=lambda: [session.app.tr("Power: added to the combat roll.")])
    return []


def gear_stacks(session: SunsetSession, store: StoreView) -> list[tuple[GearView, Line]]:
    """Groups identical pieces, and returns one of each group with a label. Working gear comes first."""
    alike: dict[object, list[GearView]] = {}
    for gear in sorted(store.gear, key=lambda each: each.jammed or not each.durability):
        alike.setdefault((gear.kind, gear.durability, gear.jammed), []).append(gear)
    return [
        (
            gear,
            [
                *session.icon(gear.kind),
                session.words.gear(gear),
                Span(f" ×{len(more) + 1}" if more else "", "dim"),
            ],
        )
        for gear, *more in alike.values()
    ]


def gear_entries(
    session: SunsetSession, survivor: SurvivorView, open_gear: Callable[[GearView], object]
) -> list[Entry]:
    """Lists the survivor's own gear, then the stock's and what lies here, and then the others'."""
    tr, view = session.app.tr, session.view
    here = view.lots[survivor.lot]
    places = [(Span(tr("carried"), "good"), survivor.pack)]
    places += [(Span(tr("in stock"), "dim"), view.stock)] if here.supplied else []
    places += [(Span(tr("lies here"), "dim"), here.pile)] if here.pile else []
    places += [
        (session.words.person(it.id), it.pack) for it in view.squads()[survivor.lot] if it is not survivor
    ]
    return [
        Entry(label, partial(open_gear, gear), [gear_power(session, gear), gear_state(session, gear), where])
        for where, store in places
        for gear, label in gear_stacks(session, store)
    ]


def load_lines(session: SunsetSession, survivor: SurvivorView, width: int) -> list[Line]:
    """Shows each resource in the pack beside the most that the survivor can carry."""
    rules, tr = session.rules.carrying, session.app.tr

    def load(resource: Resource) -> list[Words]:
        count = survivor.pack.resources.get(resource, 0)
        cap = rules.cap_for(resource, survivor.capacity, survivor.stats)
        rule = tr(
            "Carries {count}, of {most} at most. Packs are filled on leaving home.", count=count, most=cap
        )
        figure = Span(f"{count}/{cap}", "bright" if count else "dim", tip=lambda: [rule])
        return [[session.icon(resource), styled(session.words.resource(resource), "dim")], figure]

    loads = [load(resource) for resource in session.content.resources]
    blank: list[Words] = ["", ""]
    pairs = zip_longest(loads[::2], loads[1::2], fillvalue=blank)
    return aligned([[*one, "", *other] for one, other in pairs], width, "lrllr")
