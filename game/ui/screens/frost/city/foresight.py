"""What the city screen gets ready while the player thinks."""

from collections.abc import Iterator

from game.ui.screens.common.survey import prepare_map
from game.ui.screens.frost.city.orders import KINDS, possible
from game.ui.screens.frost.city.picture import city_picture
from game.ui.screens.frost.play import Play


def foresee(play: Play) -> Iterator[object]:
    """The orders, and then the pictures that one of them may call for."""
    view, painter = play.view, play.painter
    if not (view.question or play.run.outcome):
        yield from (possible(play, kind) for kind in KINDS)
    picture = city_picture(play, view)
    yield from prepare_map(painter, picture)
    yield from painter.prepare_weather(picture)
    yield from map(play.portrait, view.people)
    yield from painter.prepare_scenes("snow")
