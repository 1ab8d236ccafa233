"""What the city screen gets ready while the player thinks."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product

from msgspec.structs import replace as amended

from game.sunset.preview import Preview
from game.sunset.view import LotView, View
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
    later = city_picture(play, _a_turn_older(play, view), active.lot)
    yield from prepare_map(play.painter, picture, later)
    for lit, lot in product((picture, in_coming_lights(later)[1]), view.squads()):
        for built in _built_up(lit, lot):
            yield from play.painter.prepare_city(built)
    yield from map(play.portrait, view.survivors)
    yield from play.painter.prepare_scenes()


def _a_turn_older(play: Play, view: View) -> View:
    last_fresh = play.rules.scouting.fresh_for
    fading = (lot for lot in view.lots.values() if lot.age == last_fresh)
    return _with_lots(view, (amended(lot, scouted=False, age=last_fresh + 1) for lot in fading))


def _with_lots(view: View, lots: Iterable[LotView]) -> View:
    return amended(view, lots=view.lots | {lot.lot: lot for lot in lots})


def _built_up(picture: CityPicture, lot: int) -> Iterator[CityPicture]:
    """With the lot held, behind each barricade."""
    before, here, after = picture.lots[:lot], picture.lots[lot], picture.lots[lot + 1 :]
    assert here
    for stage in range(1, BARRICADE_STAGES + 1):
        held = amended(
            here, fog="held", barricade=stage / BARRICADE_STAGES, enemies=(), life=False, lost=False
        )
        yield replace(picture, lots=(*before, held, *after))


def foresee_outcome(play: Play, plan: Preview | None) -> Iterator[object]:
    """The map as it will be if the order that is being weighed goes quietly, and shows nothing new."""
    for view in _outcomes(play.view, plan) if plan and not plan.take else ():
        for active in view.squads():
            yield from play.painter.prepare_city(city_picture(play, view, active))


def _outcomes(view: View, plan: Preview) -> Iterator[View]:
    for stop in plan.stops[:2]:
        here, there = view.lots[view.survivors[plan.who[0]].lot], view.lots[stop]
        driven = () if plan.ap else (amended(here, car=None), amended(there, car=here.car))
        yield _with_lots(moved(view, plan.who, stop), driven)
    if plan.purpose == "scouting" and plan.lot is not None:
        for reach in (1, 0):
            seen = (view.lots[lot] for lot in view.footways.around(plan.lot, reach))
            yield _with_lots(view, (amended(lot, scouted=True, enemies=lot.enemies or ()) for lot in seen))
