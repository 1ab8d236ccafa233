"""Filling in the words of a scene."""

from collections.abc import Mapping

from game.city.scenes.script import PLACE
from game.content.text import Catalogue
from game.ui.spans import Line, Span, say


def staged(tr: Catalogue, phrase: str, cast: Mapping[str, Span], place: Span) -> Line:
    return say(tr, phrase, **{PLACE: place, **cast})
