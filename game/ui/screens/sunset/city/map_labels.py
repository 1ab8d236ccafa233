"""These labels are printed over the map: walls, danger, packs, street traps and what will be attacked."""

from functools import partial

from game.content.text import N_
from game.sunset.view import AttackView, CallView, LotView, View
from game.ui.art import LABEL_CELLS, WARNING_CELLS, Pixels
from game.ui.screens.sunset.city.calls import about_call, landmark_lines
from game.ui.screens.sunset.city.explained_numbers import (
    about_attack,
    about_barricade,
    about_danger,
    about_packs,
    danger_tone,
    number_range,
)
from game.ui.screens.sunset.city.factions import draw_faction_signs
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, joined, length, shortened
from game.ui.widgets.viewport import LIFE_SIZE, Viewport

_SECOND_ROW = (7, 1, 3)
"""At life size a warning takes a whole row. It leaves the first to an overlay, unless people stand there."""


def draw_labels(session: SunsetSession, view: View, viewport: Viewport) -> None:
    """Prints the labels, the most important first, since one that would lie over another is left out."""
    # A building has room for one warning, which is for its next attack.
    attacks = {it.target: it for it in sorted(view.attacks, key=lambda it: -it.night)}
    for target, attack in attacks.items():
        # Neighbours' warnings take different rows, or they would read as one.
        beside = attacks.keys() & {target - 1, target + 1}
        raised = target in view.squads() or (target % 2 and beside and beside.isdisjoint(view.squads()))
        cells = _SECOND_ROW if viewport.zoom == LIFE_SIZE and not raised else WARNING_CELLS
        viewport.label(attack.target, cells, attack_sign(session, view, attack, viewport.zoom), right=True)
    for horde in [it for it in view.attacks if it.night > view.day and viewport.close]:
        due = session.app.tr("Attacks in {days} {days:day|days}", days=horde.night - view.day)
        sign = Span(due, "background", True, "warn", partial(about_attack, session, horde))
        viewport.label(horde.source, WARNING_CELLS, sign, right=True)
    for call in view.calls:
        viewport.label(call.lot, WARNING_CELLS, call_sign(session, call, viewport.zoom), right=True)
    for site in [it for it in view.landmarks if not it.taken]:
        name = session.app.tr(session.content.landmarks[site.kind].name)
        about = partial(landmark_lines, session, site)
        sign = Span(f"♦ {name}" if viewport.close else "♦", "accent", True, tip=about)
        viewport.label(site.lot, WARNING_CELLS, sign, right=True)
    draw_faction_signs(session, view, viewport)
    near = view.near_held | view.footways.spread(view.squads(), 1)
    # A lot that is one row high has room only for a squad's number or a warning.
    for lot in filter(None, map(view.lots.get, viewport.lots if viewport.lot_size[1] > 1 else ())):
        if lot.held:
            wall = Span(lot.held.barricade, "info", True, tip=partial(about_barricade, session))
            viewport.label(lot.lot, LABEL_CELLS, wall, icon=_icon(session, "shield"))
            continue
        if lot.enemies is not None or lot.lot in near:
            for row, line in enumerate(_danger_and_count(session, view, lot, viewport)):
                viewport.label(lot.lot, LABEL_CELLS, line, raised=bool(row))
        if viewport.close or (viewport.zoom == LIFE_SIZE and lot.lot not in view.squads()):
            for kind in rare_kinds(session, lot)[:1]:
                left = view.lots.get(lot.lot - 1)
                gap = bool(left and rare_kinds(session, left))  # Or the two names would read as one.
                rare = shortened([rare_sign(session, kind)], viewport.lot_size[0] - gap)
                viewport.label(lot.lot, _SECOND_ROW, rare, right=True)
        if lot.traps and viewport.close:
            trap = session.app.tr("Trap kills {count}", count=sum(lot.traps))
            sign = Span(trap, "info", tip=lambda: [session.app.tr("It springs when a horde walks this way.")])
            viewport.label(lot.lot, WARNING_CELLS, sign, right=True)


def call_sign(session: SunsetSession, call: CallView, zoom: int) -> Span:
    """Returns a call's name and the turns that are left. The farther the map, the less of it."""
    tr = session.app.tr
    names = tr(session.content.calls[call.kind].name), tr("Call")
    text = f"{names[zoom]}: {call.turns}" if zoom < len(names) else str(call.turns)
    return Span(text, "background", True, "accent", partial(about_call, session, call))


def rare_kinds(session: SunsetSession, lot: LotView) -> list[str]:
    return [kind for kind in dict.fromkeys(lot.enemies or ()) if session.content.enemies[kind].rare]


def rare_sign(session: SunsetSession, kind: str) -> Span:
    card = session.words.enemies([kind])[0].tip
    return Span(session.app.tr(session.content.enemies[kind].name), "infection", True, tip=card)


def _icon(session: SunsetSession, name: str) -> Pixels:
    return session.painter.icon(name, session.app.tones["label"])


def attack_sign(session: SunsetSession, view: View, attack: AttackView, zoom: int) -> Span:
    if days := attack.night - view.day:
        forms = N_("Horde in {days} {days:day|days}"), N_("in {days} {days:day|days}")
    elif attack.target not in view.held:
        forms = N_("{count} {count:hunts|hunt} you tonight"), N_("{count} tonight")
    else:
        forms = N_("{count} {count:comes|come} tonight"), N_("{count} tonight")
    count = len(attack.enemies)
    text = session.app.tr(forms[zoom], count=count, days=days) if zoom < len(forms) else f"!{count}"
    return Span(text, "background", True, "warn" if days else "bad", partial(about_attack, session, attack))


def horde_on(view: View, lot: int) -> AttackView | None:
    return next((attack for attack in view.attacks if attack.horde and attack.source == lot), None)


def _danger_and_count(session: SunsetSession, view: View, lot: LotView, viewport: Viewport) -> list[Line]:
    """Returns a lot's last row. If that would run into the next lot, the count has the row above."""
    danger = _danger(session, lot, viewport)
    if not lot.packs:
        return [[danger]]
    count = _count(session, view, lot, viewport)
    both = joined(" ", [danger, count])
    if viewport.close and length(both) >= viewport.lot_size[0]:
        return [[danger], [count]]
    return [both if viewport.zoom <= LIFE_SIZE else [count]]


def _count(session: SunsetSession, view: View, lot: LotView, viewport: Viewport) -> Span:
    """Returns the size of each pack, the largest first. Far away, it is their sum."""
    tr, sizes = session.app.tr, [len(pack.enemies) for pack in reversed(lot.packs)]
    living = all(session.content.enemies[kind].living for kind in lot.enemies or ())
    if not viewport.close:
        text = f"×{sum(sizes)}"
    elif horde := horde_on(view, lot.lot):
        others = sum(sizes) - len(horde.enemies)
        text = tr("Horde of {count}", count=len(horde.enemies)) + (f"+{others}" if others > 0 else "")
    else:
        each = "+".join(map(str, sizes)) if len(sizes) <= session.rules.packs.most else str(sum(sizes))
        text = tr("{sizes} living" if living else "{sizes} {count:dead}", sizes=each, count=len(sizes))
    about = partial(about_packs, session, lot)
    if any(pack.target is not None for pack in lot.packs):
        return Span(text, "bad", True, tip=about)
    return Span(text, "bright", tip=about)


def _danger(session: SunsetSession, lot: LotView, viewport: Viewport) -> Span:
    about, span = partial(about_danger, session, lot), number_range(*lot.danger)
    text = session.app.tr("Danger {range}%", range=span) if viewport.close else f"{span}%"
    if lot.enemies is not None:
        return Span(text, danger_tone(session, lot.danger[1]), tip=about)
    return Span(text if viewport.zoom <= LIFE_SIZE else "?", "dim", tip=about)
