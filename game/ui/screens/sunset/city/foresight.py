"""What the city screen gets ready while the player thinks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from msgspec.structs import replace as amended

from game.sunset.preview import Preview
from game.sunset.view import View
from game.ui.art import CityPicture
from game.ui.art.book import BARRICADE_STAGES
from game.ui.screens.common.survey import in_coming_lights, prepare_map
from game.ui.screens.sunset.city.advice.next_step import advise
from game.ui.screens.sunset.city.orders import KINDS
from game.ui.screens.sunset.city.picture import city_picture
from game.ui.screens.sunset.city.selection import Selection
from game.ui.screens.sunset.city.show import moved
from game.ui.screens.sunset.city.weighing import weigh
from game.ui.screens.sunset.play import Play


def foresee(active: Selection) -> Iterator[object]:
    """Every squad's orders and figures, and then the pictures that an order may call for."""
    play, view = active.play, active.play.view
    for lot in sorted(view.squads(), key=lambda lot: lot != active.lot):
        if not (view.question or play.run.outcome):
            selection = Selection(play)
            selection.select_lot(lot)
            yield advise(selection)
            yield from (weigh(selection, kind) for kind in KINDS)
        yield from play.painter.prepare_city(city_picture(play, view, lot))
    picture = city_picture(play, view, active.lot)
    yield from prepare_map(play.painter, picture)
    for lit, lot in product(in_coming_lights(picture)[:2], view.squads()):
        for built in _built_up(lit, lot):
            yield from play.painter.prepare_city(built)
    yield from map(play.portrait, view.survivors)
    yield from play.painter.prepare_scenes()


def _built_up(picture: CityPicture, lot: int) -> Iterator[CityPicture]:
    """With the lot held, behind each barricade."""
    before, here, after = picture.lots[:lot], picture.lots[lot], picture.lots[lot + 1 :]
    assert here
    for stage in range(1, BARRICADE_STAGES + 1):
        held = amended(
            here, fog="held", barricade=stage / BARRICADE_STAGES, enemies=(), life=False, lost=False
        )
        yield replace(picture, lots=(*before, held, *after))


def _driven(view: View, start: int, stop: int) -> View:
    here, there = view.lots[start], view.lots[stop]
    return amended(
        view, lots=view.lots | {start: amended(here, car=None), stop: amended(there, car=here.car)}
    )


def foresee_arrival(play: Play, plan: Preview | None) -> Iterator[object]:
    """The map as it will be if the journey that is being weighed goes quietly."""
    if not plan or plan.take:
        return
    for stop in plan.stops[:2]:
        view = moved(play.view, plan.who, stop)
        if not plan.ap:
            view = _driven(view, play.view.survivors[plan.who[0]].lot, stop)
        for active in view.squads():
            yield from play.painter.prepare_city(city_picture(play, view, active))
