"""Defines what is chosen before a run of The Long Frost."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from game.city.plan import Plan
from game.content.model import Problem, Ref, unknown
from game.frost.content.definitions import Modifier


class City(Plan, Modifier):
    """A city with a shape and a problem of its own."""

    sites: dict[Annotated[str, Ref("sites")], str] = Field(default={})
    """The sign of the map on which a site stands. The others are placed by their distances."""

    def unsuited(self, site: str, sign: str | None) -> int:
        """Ranks a lot for a site: its own sign first, and last a lot that has a name or is another site's."""
        if sign is None or sign == self.sites.get(site):
            return 0
        return 2 if self.plots[sign].name or sign in self.sites.values() else 1

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        drawn = {sign for row in self.rows.values() for sign in row}
        signs = [sign for sign, plot in self.plots.items() if sign in drawn and not plot.home]
        yield from (unknown(("sites", name), it, signs) for name, it in self.sites.items() if it not in signs)


class Omen(Modifier):
    """A kind of winter: one rule for the whole run, which cuts both ways."""


class Level(Modifier):
    """A hardship. A run at level 3 has the first three."""
