"""What the city screen gets ready while the player thinks."""

from collections.abc import Iterator

from game.ui.screens.common.survey import coming_lights
from game.ui.screens.sunset.city.advice.next_step import advise
from game.ui.screens.sunset.city.orders import KINDS
from game.ui.screens.sunset.city.picture import city_picture
from game.ui.screens.sunset.city.selection import Selection
from game.ui.screens.sunset.city.weighing import weigh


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
    for picture in coming_lights(city_picture(play, view, active.lot)):
        yield from play.painter.prepare_city(picture)
    yield from map(play.portrait, view.survivors)
    yield from play.painter.prepare_scenes()
