"""This draws the city as the player knows it, with numbers printed over the picture."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.sunset.view import AttackView, LotView, View
from game.ui.art import (
    LABEL_CELLS,
    WARNING_CELLS,
    Arrow,
    CityPicture,
    Figure,
    LotPicture,
    Pixels,
    Roadblock,
    SquadPicture,
)
from game.ui.art.picture import Fog
from game.ui.canvas import Canvas
from game.ui.screens.common.city_map import build_city_picture
from game.ui.screens.sunset.city.explained_numbers import (
    about_attack,
    about_barricade,
    about_danger,
    danger_tone,
)
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span
from game.ui.widgets.viewport import Viewport

_MOST_FIGURES = 6  # Any more on one lot are a blur.
_SIGHT = 2
"""The streets this near a held building are in colour even if nobody has scouted them."""


def city_picture(session: SunsetSession, view: View, active: int | None = None, **marks: Any) -> CityPicture:
    """Describes the city for the painter.

    `active` is the lot of the squad to highlight. `marks` are any other fields of the picture.
    """
    layout, squads = view.layout, view.squads()
    lit = {attack.target for attack in view.attacks if attack.floodlit}
    lots, in_sight = {}, view.footways.spread(view.held, _SIGHT)
    for index, lot in view.lots.items():
        here: tuple[SquadPicture, ...] = ()
        if people := squads.get(index):
            here = (
                SquadPicture(
                    tuple([figure(session, it.id, lying=not it.able) for it in people[:_MOST_FIGURES]]),
                    index == active,
                ),
            )
        lots[index] = _lot_picture(session, lot, here, index in lit)
        if lot.enemies is None and not lot.held and index in in_sight:
            lots[index] = replace(lots[index], fog="stale")
    blocks = (Roadblock(*street, detour=street in view.detours) for street in view.blocked)
    marks.setdefault("arrows", tuple(_arrow(view, attack) for attack in view.attacks))
    return replace(build_city_picture(layout, session.run.game.setup.seed, lots, blocks, view.phase), **marks)


def figure(session: SunsetSession, who: int, *, lying: bool = False) -> Figure:
    person = session.view.people[who]
    return Figure(person.face, person.gender, session.shirt(who), lying)


def _arrow(view: View, attack: AttackView) -> Arrow:
    return Arrow(attack.source if attack.source in view.lots else attack.target, attack.target, attack.horde)


def _fog(lot: LotView) -> Fog:
    if lot.held:
        return "held"
    return "unknown" if lot.enemies is None else "scouted" if lot.scouted or not lot.age else "stale"


def _lot_picture(
    session: SunsetSession, lot: LotView, squads: tuple[SquadPicture, ...], floodlit: bool
) -> LotPicture:
    held = lot.held
    return LotPicture(
        lot.kind,
        session.content.buildings[lot.kind].size,
        lot.district,
        _fog(lot),
        barricade=min(1, held.barricade / max(1, held.most)) if held else 0,
        lost=lot.ever_held and not held,
        trap=bool(held and held.traps),
        gun=bool(held and held.guns),
        floodlight=floodlit,
        padlock=bool(lot.locked),
        life=lot.survivor,
        medicine=lot.medicine,
        loot=bool(lot.pile or lot.hiding_place),
        vehicle=("car" if lot.car.running else "wreck") if lot.car else None,
        enemies=() if held else lot.enemies or (),
        squads=squads,
    )


def draw_map(
    canvas: Canvas,
    session: SunsetSession,
    view: View | None = None,
    picture: CityPicture | None = None,
    *,
    focus: int | None = None,
    team: int | None = None,
    viewport: Viewport | None = None,
    labels: bool = True,
) -> Viewport:
    """Draws the map, scrolled to `focus` if it does not fit. Returns the viewport, for more labels."""
    view, viewport = view or session.view, viewport or Viewport()
    picture = picture or city_picture(session, view)
    viewport.draw(canvas, session.painter, picture, view.layout.home if focus is None else focus, team)
    if labels:
        near = view.near_held | view.footways.spread(view.squads(), 1)
        # A lot that is one row high has room only for a squad's number or a warning.
        labelled = viewport.lots if viewport.lot_size[1] > 1 else ()
        for lot in filter(None, map(view.lots.get, labelled)):
            if lot.held:
                wall = Span(lot.held.barricade, "info", True, tip=partial(about_barricade, session))
                viewport.label(lot.lot, LABEL_CELLS, wall, icon=_icon(session, "shield"))
            elif lot.enemies is not None or lot.lot in near:
                skull = _icon(session, "danger") if viewport.close else None
                viewport.label(lot.lot, LABEL_CELLS, _danger_label(session, lot, viewport.close), icon=skull)
        for attack in _soonest(view):
            tone = "bad" if attack.night == view.day else "warn"
            warning = Span(
                f"!{len(attack.enemies)}", "background", True, tone, partial(about_attack, session, attack)
            )
            viewport.label(attack.target, WARNING_CELLS, warning, right=True)
    return viewport


def _soonest(view: View) -> Iterable[AttackView]:
    """Returns each building's next attack, since a building has room for one warning."""
    return {it.target: it for it in sorted(view.attacks, key=lambda it: -it.night)}.values()


def _icon(session: SunsetSession, name: str) -> Pixels:
    return session.painter.icon(name, session.app.tones["label"])


def _danger_label(session: SunsetSession, lot: LotView, close: bool) -> Span:
    tr, about, danger = session.app.tr, partial(about_danger, session, lot), lot.danger[1]
    if lot.enemies is None:
        return Span(tr("Not scouted") if close else "?", "dim", tip=about)
    if _fog(lot) == "stale":
        return Span(tr("was {danger}%", danger=danger) if close else f"{danger}%?", "dim", tip=about)
    return Span(f"{danger}%", danger_tone(session, danger), tip=about)
