"""Builds the picture of the city as the player knows it, and prints the marks over it."""

from typing import Any

from msgspec.structs import replace

from game.city.clock import Phase
from game.content.text import N_
from game.frost.view import SectorView, View
from game.ui.art import LABEL_CELLS, CityPicture, Figure, LotPicture, Roadblock, SquadPicture
from game.ui.canvas import Canvas
from game.ui.screens.common.city_map import build_city_picture
from game.ui.screens.common.map_captions import draw_captions, pictures_in_view
from game.ui.screens.frost.city.places import SIGNS, Place, places
from game.ui.screens.frost.explained_numbers import sign
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Words, joined, length, shortened, styled
from game.ui.widgets.viewport import Viewport

_QUIET_SIGNS = ("household", "window", "friends", "dark")
"""Households are many, and must not outshine the rest."""
_TOP_CELLS, _ENEMY_CELLS = (0, 0, 10), (0, 1, 10)
_COUNTS = {"walls": (N_("Walls {walls}"), "accent"), "search": (N_("Searches {count}"), "good")}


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
    signs = pictures_in_view(picture, viewport) if session.app.settings.hints else []
    for _, box in signs:
        viewport.avoid(box)
    _draw_labels(viewport, session, view)
    draw_captions(session.app.tr, signs, viewport)


def badge(session: FrostSession, place: Place, text: str = "") -> Line:
    """Returns a place's icon on its colour, with the text or else with any days that it has left."""
    margin, text = " " * (place.kind not in _QUIET_SIGNS), text or str(place.days or "")
    icon = sign(session, place.kind, place.tone)
    word = f" {text} " if text else margin
    return [Span(margin, bg=place.tone), icon, Span(word, "background", True, place.tone)]


def _badge_texts(session: FrostSession, place: Place) -> list[str]:
    """Returns what the close map may say of a place, from long to short."""
    word = session.app.tr(SIGNS[place.kind][0])
    if not place.days:
        return [word]
    days = session.app.tr("{days} {days:day|days}", days=place.days)
    return [f"{word}: {days}", f"{word} {days}", days]


def _draw_labels(viewport: Viewport, session: FrostSession, view: View) -> None:
    close, room, marked = viewport.close, viewport.lot_size[0], places(session, view)
    lots = [lot for lot in viewport.lots if lot in view.sectors]
    named = _lots_to_name_counts(viewport, view, lots) if close and session.app.settings.hints else {}
    for lot in lots:
        if here := [place for place in marked if place.lot == lot]:
            others = [badge(session, it) for it in here[1:]]
            texts = _badge_texts(session, here[0]) if close else [""]
            lines = ([*others, badge(session, here[0], text)] for text in texts)
            fitting = next((line for line in lines if length(line) <= room), badge(session, here[0]))
            viewport.label(lot, _TOP_CELLS, fitting, right=True)
        if kinds := [enemy.kind for enemy in view.foes.values() if enemy.lot == lot]:
            name = f" {session.words.enemy(kinds[0]).text} " * close
            warning = [sign(session, "danger", "bad"), Span(name, "background", True, "bad")]
            viewport.label(lot, _ENEMY_CELLS, shortened(warning, room), right=True)
        if facts := _walls_and_searches(session, view.sectors[lot], " " * close, named.get(lot)):
            viewport.label(lot, LABEL_CELLS, facts)


def _counts(sector: SectorView) -> dict[str, int]:
    """Shows walls even out of sight, since shelter from a blizzard is planned for from far off."""
    counts = {"walls": sector.walls, "search": sector.searches * sector.in_sight}
    return {icon: count for icon, count in counts.items() if count}


def _lots_to_name_counts(viewport: Viewport, view: View, lots: list[int]) -> dict[int, str]:
    """Picks a lot in full view for each count, where it is spelt out."""
    whole = [lot for lot in lots if (cells := viewport.cells_of(lot)).clip == cells.rect]
    named: dict[int, str] = {}
    for icon in _COUNTS:
        free = [lot for lot in whole if lot not in named and icon in _counts(view.sectors[lot])]
        named |= dict.fromkeys(free[:1], icon)
    return named


def _walls_and_searches(session: FrostSession, sector: SectorView, gap: str, named: str | None) -> Line:
    facts: list[Words] = []
    for icon, count in _counts(sector).items():
        english, tone = _COUNTS[icon]
        figure = Span(count, tone)
        spelt = styled([" ", session.app.say(english, walls=figure, count=figure)], "caption")
        facts.append([sign(session, icon), spelt if icon == named else figure])
    return joined(gap, facts)
