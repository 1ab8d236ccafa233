"""Words and paints a campaign's entries, each known by a key such as "starts.loner".

It reads the raw tables, so that a menu need not check a whole campaign.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from game.content.loader import Library
from game.content.pictures import Composition, read_prop
from game.content.text import PLACEHOLDER, Catalogue
from game.ui.art import Painter, Pixels
from game.ui.art.picture import Figure
from game.ui.spans import Words

_STRANGER_SHIRT = (150, 140, 120)


class StartPreview(Struct, frozen=True):
    """Shows who sets out, and with what."""

    lines: Sequence[Words] = ()
    cast: Sequence[tuple[Figure, Sequence[Words]]] = ()


class Entries:
    def __init__(self, tr: Catalogue, library: Library, campaign: str) -> None:
        self.tr, self.tables = tr, library.tables[campaign]

    def keys(self, table: str) -> list[str]:
        return [f"{table}.{name}" for name in self.tables.get(table, ())]

    def fields(self, key: str) -> Mapping[str, Any]:
        """Returns no fields for an entry that is gone."""
        table, _, name = key.partition(".")
        found = self.tables.get(table, {}).get(name)
        return found if isinstance(found, dict) else {}

    def name(self, key: str) -> str:
        return self._text(key, "name", "title") or key.partition(".")[2]

    def about(self, key: str) -> str:
        return self._text(key, "about")

    def own_picture(self, key: str) -> str | Composition | None:
        """Returns the entry's picture, or that of its scene."""
        fields = self.fields(key)
        picture = fields.get("picture") or self.fields(f"scenes.{fields.get('scene')}").get("picture")
        return Composition.model_validate(picture) if isinstance(picture, dict) else picture

    def _text(self, key: str, *names: str) -> str:
        english = next(filter(None, map(self.fields(key).get, names)), None)
        return PLACEHOLDER.sub("…", self.tr(english)) if isinstance(english, str) else ""


def paint(painter: Painter, picture: str | Composition, season: str, cast: Sequence[Figure] = ()) -> Pixels:
    """Paints a picture outside any run, with the cast in it and strangers in its other roles."""
    props = map(read_prop, picture.props if isinstance(picture, Composition) else ())
    roles = [prop.name for prop in props if prop.is_role and prop.name != "everyone"]
    figures = {
        role: Figure(face, "female" if face % 2 else "male", _STRANGER_SHIRT)
        for face, role in enumerate(roles, 1)
    }
    figures |= {str(index): each for index, each in enumerate(cast)}
    return painter.scene(picture, season, figures, weather="snow" if season == "snow" else "clear")
