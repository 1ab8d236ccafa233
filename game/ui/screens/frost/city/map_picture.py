"""Builds the picture of the city as the player knows it, and prints the marks over it."""

from typing import Any

from msgspec.structs import replace

from game.frost.view import SectorView, View
from game.ui.art import LABEL_CELLS, WARNING_CELLS, CityPicture, Figure, LotPicture, Roadblock, SquadPicture
from game.ui.canvas import Canvas
from game.ui.screens.common.city_map import build_city_picture
from game.ui.screens.frost.city.places import places
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Span
from game.ui.widgets.viewport import Viewport

_MOST_DOTS = 2


def city_picture(session: FrostSession, view: View, *, peopled: bool = True, **marks: Any) -> CityPicture:
    """Builds the city's picture. `marks` are any other fields of it."""
    lots = {lot: _lot_picture(session, view, sector) for lot, sector in view.sectors.items()}
    if peopled:
        lots[view.lot] = replace(
            lots[view.lot], squads=(SquadPicture(party_figures(session, view), active=True),)
        )
    blocks = (Roadblock(*street) for street in view.map.blocked)
    picture = build_city_picture(view.map.layout, session.run.game.setup.seed, lots, blocks, view.phase)
    rime = session.tuning.rime
    return replace(
        picture,
        season="snow",
        blizzard=any(today.blizzard for today in view.forecast[:1]),
        rime=rime.cold * view.exposure.cold + rime.short * view.exposure.short,
        **marks,
    )


def party_figures(session: FrostSession, view: View) -> tuple[Figure, ...]:
    return tuple(
        Figure(
            each.face,
            each.gender,
            session.shirt(each.id),
            each.collapsed or not each.now["health"],
            session.animal(each.id),
        )
        for each in (view.you, *view.allies)
    )


def _lot_picture(session: FrostSession, view: View, sector: SectorView) -> LotPicture:
    lot, building = sector.lot, session.content.buildings[sector.kind]
    return LotPicture(
        sector.kind,
        building.size,
        sector.district,
        "scouted" if sector.in_sight else "stale",
        padlock=building.locked and bool(sector.searches),
        loot=sector.cache or bool(sector.ground),
        campfire=sector.fire > 0,
        smoke=sector.fire > 0 or sector.household or any(stall.lot == lot for stall in view.stalls.values()),
        vehicle="snowcat"
        if lot == view.sites[session.rules.leaving.site] and view.ending != "left"
        else None,
        enemies=tuple(enemy.kind for enemy in view.foes.values() if enemy.lot == lot),
    )


def draw_map(
    canvas: Canvas,
    session: FrostSession,
    view: View | None = None,
    picture: CityPicture | None = None,
    *,
    focus: int | None = None,
    viewport: Viewport | None = None,
    labels: bool = True,
) -> Viewport:
    """Draws the map, centred if it fits, and otherwise scrolled to `focus`."""
    view, viewport = view or session.view, viewport or Viewport()
    picture = picture or city_picture(session, view)
    viewport.draw(canvas, session.painter, picture, view.lot if focus is None else focus)
    if labels:
        _draw_labels(viewport, session, view)
    return viewport


def _draw_labels(viewport: Viewport, session: FrostSession, view: View) -> None:
    for place in places(session, view):
        badge = Span(f" {place.mark} ", "background", True, place.tone)
        viewport.label(place.lot, WARNING_CELLS, badge, right=True)
    for lot in {enemy.lot for enemy in view.foes.values()}:
        viewport.label(lot, (0, 0, 3), Span(" × ", "background", True, "bad"))
    for lot, sector in view.sectors.items():
        if sector.in_sight or sector.walls:  # Shelter from a blizzard is planned for from far off.
            walls = Span(f"#{sector.walls}", ("cold", "dim", "accent")[min(2, sector.walls)])
            dots = min(_MOST_DOTS, sector.searches) * sector.in_sight
            viewport.label(lot, LABEL_CELLS, [walls, Span("•" * dots, "good")])
