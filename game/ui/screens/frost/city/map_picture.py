"""Builds the picture of the city as the player knows it, and prints the marks over it."""

from typing import Any

from msgspec.structs import replace

from game.city.clock import Phase
from game.frost.view import SectorView, View
from game.ui.art import LABEL_CELLS, CityPicture, Figure, LotPicture, Roadblock, SquadPicture
from game.ui.canvas import Canvas
from game.ui.screens.common.city_map import build_city_picture
from game.ui.screens.frost.city.places import SIGNS, Place, places
from game.ui.screens.frost.explained_numbers import sign
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, joined, length, shortened
from game.ui.widgets.viewport import Viewport

_QUIET_SIGNS = ("household", "window", "friends", "dark")
"""Households are many, and must not outshine the rest."""
_TOP_CELLS, _ENEMY_CELLS = (0, 0, 10), (0, 1, 10)


def city_picture(session: FrostSession, view: View, *, peopled: bool = True, **marks: Any) -> CityPicture:
    """Builds the city's picture. `marks` are any other fields of it."""
    lots = {lot: _lot_picture(session, view, sector) for lot, sector in view.sectors.items()}
    if peopled:
        lots[view.lot] = replace(
            lots[view.lot], squads=(SquadPicture(party_figures(session, view), active=True),)
        )
    blocks = (Roadblock(*street) for street in view.map.blocked)
    phase = Phase.NIGHT if view.last_night else view.phase
    picture = build_city_picture(view.map.layout, session.run.game.setup.seed, lots, blocks, phase)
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
    lit = any(it.lot == lot and not it.dark_on for it in view.households.values())
    return LotPicture(
        sector.kind,
        building.size,
        sector.district,
        "scouted" if sector.in_sight else "stale",
        padlock=building.locked and bool(sector.searches),
        loot=sector.cache or bool(sector.ground),
        campfire=sector.fire > 0,
        smoke=sector.fire > 0
        or sector.household
        or lit
        or any(stall.lot == lot for stall in view.stalls.values()),
        vehicle="snowcat"
        if lot == view.sites[session.rules.leaving.site] and view.ending != "left"
        else None,
        enemies=tuple(enemy.kind for enemy in view.foes.values() if enemy.lot == lot),
    )


def draw_map(
    canvas: Canvas, session: FrostSession, viewport: Viewport, view: View, picture: CityPicture
) -> None:
    """Draws the map, which follows the survivor and keeps any cursor in view."""
    viewport.draw(
        canvas, session.painter, picture, view.lot if picture.cursor is None else picture.cursor, view.lot
    )
    _draw_labels(viewport, session, view)


def badge(session: FrostSession, place: Place, *, worded: bool = False) -> Line:
    """Returns a place's icon on its colour, and if `worded` its word too."""
    margin = " " * (place.kind not in _QUIET_SIGNS)
    word = f" {session.app.tr(SIGNS[place.kind][0])} " if worded else margin
    if place.days:
        word = f" {place.days} "
    icon = sign(session, place.kind, place.tone)
    return [Span(margin, bg=place.tone), icon, Span(word, "background", True, place.tone)]


def _draw_labels(viewport: Viewport, session: FrostSession, view: View) -> None:
    close, room, marked = viewport.close, viewport.lot_size[0], places(session, view)
    for lot in filter(view.sectors.__contains__, viewport.lots):
        if here := [place for place in marked if place.lot == lot]:
            line = [*(badge(session, it) for it in here[1:]), badge(session, here[0], worded=close)]
            fitting = line if length(line) <= room else badge(session, here[0])
            viewport.label(lot, _TOP_CELLS, fitting, right=True)
        if kinds := [enemy.kind for enemy in view.foes.values() if enemy.lot == lot]:
            name = f" {session.words.enemy(kinds[0]).text} " * close
            warning = [sign(session, "danger", "bad"), Span(name, "background", True, "bad")]
            viewport.label(lot, _ENEMY_CELLS, shortened(warning, room), right=True)
        if facts := _walls_and_searches(session, view.sectors[lot], " " * close):
            viewport.label(lot, LABEL_CELLS, facts)


def _walls_and_searches(session: FrostSession, sector: SectorView, gap: str) -> Line:
    """Shows walls even out of sight, since shelter from a blizzard is planned for from far off."""
    counts = (("walls", sector.walls, "accent"), ("search", sector.searches * sector.in_sight, "good"))
    return joined(gap, [[sign(session, icon), Span(count, tone)] for icon, count, tone in counts if count])
