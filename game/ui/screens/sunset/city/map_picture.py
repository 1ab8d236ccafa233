"""This draws the city as the player knows it, with its people, its packs and the ways that they will come."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import Any

from msgspec.structs import replace

from game.sunset.view import AttackView, LotView, View
from game.ui.art import (
    Arrow,
    CityPicture,
    Figure,
    LotPicture,
    Roadblock,
    SquadPicture,
    Tint,
)
from game.ui.art.picture import Box, Fog, Rgb
from game.ui.canvas import Canvas
from game.ui.screens.common.city_map import build_city_picture
from game.ui.screens.common.map_captions import Signs, pictures_in_view
from game.ui.screens.sunset.city.factions import faction_tints
from game.ui.screens.sunset.city.map_labels import attack_tone, draw_lot_labels, draw_warnings, horde_on
from game.ui.screens.sunset.session import SunsetSession
from game.ui.widgets.viewport import Viewport

_MOST_FIGURES = 6  # Any more on one lot are a blur.
_MOST_IN_A_PACK = 14  # Only a horde fills the street.
ROUTE_TINT = 0.16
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
        lots[index] = _lot_picture(session, view, lot, here, index in lit)
        if lot.enemies is None and not lot.held and (index in in_sight or index in view.claimed):
            lots[index] = replace(lots[index], fog="stale")
    blocks = (Roadblock(*street, detour=street in view.detours) for street in view.blocked)
    # Tonight's arrows are drawn last, so that no later night's hides them.
    attacks, tones = sorted(view.attacks, key=lambda it: -it.night), session.app.tones
    marks.setdefault("arrows", tuple(arrow for it in attacks for arrow in _arrows(view, it, tones["warn"])))
    if marks["arrows"]:
        ways = (
            Tint(lot, tones[attack_tone(view, attack)], ROUTE_TINT)
            for attack in attacks
            if attack.horde
            for lot in (attack.source, *attack.route)
        )
        marks["tints"] = (*ways, *marks.get("tints", ()))
    marks["tints"] = (*faction_tints(session, view), *marks.get("tints", ()))
    return replace(build_city_picture(layout, session.run.game.setup.seed, lots, blocks, view.phase), **marks)


def figure(session: SunsetSession, who: int, *, lying: bool = False) -> Figure:
    person = session.view.people[who]
    return Figure(session.face(who), person.gender, session.shirt(who), lying)


def _arrows(view: View, attack: AttackView, later: Rgb) -> Iterator[Arrow]:
    """Yields an arrow for each step of a horde's route, and from each other lot that has attackers on it."""
    colour = later if attack.night > view.day else None
    if attack.route:
        steps = pairwise((attack.source, *attack.route, attack.target))
        yield from (Arrow(start, end, end == attack.target, colour) for start, end in steps)
    for index, lot in view.lots.items():
        drawn = index == attack.target or (attack.route and index in (attack.source, attack.route[-1]))
        if not drawn and any(pack in attack.packs for pack in lot.packs):
            yield Arrow(index, attack.target, attack.waves > 1, colour)


def _fog(lot: LotView) -> Fog:
    return "held" if lot.held else "unknown" if lot.enemies is None else "scouted"


def _lot_picture(
    session: SunsetSession, view: View, lot: LotView, squads: tuple[SquadPicture, ...], floodlit: bool
) -> LotPicture:
    held, packs = lot.held, [pack.enemies[:_MOST_IN_A_PACK] for pack in reversed(lot.packs)]
    if horde_on(view, lot.lot):
        packs = [lot.enemies or ()]
    return LotPicture(
        session.drawn_as(lot),
        session.content.buildings[lot.kind].size,
        lot.district,
        _fog(lot),
        barricade=min(1, held.barricade / max(1, held.most)) if held else 0,
        lost=lot.ever_held and not held,
        trap=bool(held.traps if held else lot.traps),
        gun=bool(held and held.guns),
        floodlight=floodlit,
        padlock=bool(lot.locked),
        entry=lot.lot in view.layout.entries,
        life=lot.survivor,
        medicine=lot.medicine,
        loot=bool(lot.pile),
        hiding_place=bool(lot.hiding_place),
        # A crowd would hide all but a puzzling corner of a car.
        vehicle=("car" if lot.car.running else "stalled") if lot.car and not packs else None,
        enemies=() if held else tuple([kind for pack in packs for kind in pack]),
        pack_starts=tuple(accumulate(map(len, packs[:-1]))),
        squads=squads,
    )


def paint_map(
    canvas: Canvas,
    session: SunsetSession,
    viewport: Viewport,
    view: View,
    picture: CityPicture,
    *,
    focus: int | None = None,
    team: int | None = None,
) -> Signs:
    """Draws the map with no labels, scrolled to `focus`. Returns its signs, which labels will avoid."""
    viewport.draw(canvas, session.painter, picture, view.layout.home if focus is None else focus, team)
    for lot, people in view.squads().items():
        viewport.avoid(Box(5, 10, min(35, 4 + 7 * len(people)), 19).moved(*picture.corner(lot)))
    signs = pictures_in_view(picture, viewport)
    for _, box in signs:
        viewport.avoid(box)
    return signs


def draw_map(
    canvas: Canvas,
    session: SunsetSession,
    viewport: Viewport,
    view: View,
    picture: CityPicture,
    focus: int | None,
) -> None:
    signs = paint_map(canvas, session, viewport, view, picture, focus=focus)
    draw_warnings(session, view, viewport)
    draw_lot_labels(session, view, signs, viewport)
