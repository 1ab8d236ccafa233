"""Defines a city that is drawn as text, and checks the drawing."""

from collections.abc import Iterator
from functools import cached_property
from textwrap import dedent
from typing import Annotated, Literal

from pydantic import Field

from game.city.blueprint import LONGEST_SIDE, BuildingId
from game.city.streets import BRIDGE, LOT, NOTHING, SIDES, WATER, Layout, Network, Street, street
from game.content.model import Count, Plain, Problem, Ref, Table
from game.content.text import N_

ANY = "?"
_TERRAIN = WATER + BRIDGE + NOTHING


class Plot(Table):
    """What a sign of a plan stands for."""

    building: BuildingId | Annotated[list[BuildingId], Field(min_length=1)] | None = None
    """Its kind, or several for the seed to pick from. Left out, it is any that its district has."""
    name: Plain | None = None
    """Its proper name."""
    district: Annotated[str, Ref("city.districts")] | None = None
    """Left out, the seed draws the districts."""
    home: bool = False
    """The game starts here. A map has one home."""
    entry: bool = False
    """In After Sunset the dead enter the city here. With no entry, they come from every open side."""
    blocked: list[Literal["north", "east", "south", "west"]] = Field(default=[])
    """Its streets on these sides are blocked."""

    @property
    def kinds(self) -> list[str]:
        return [self.building] if isinstance(self.building, str) else self.building or []


class Plan(Table):
    about: Plain = Field(default=N_("A town with a plan of its own."), validate_default=True)
    """A line or two that explain it."""
    map: Annotated[str, Field(max_length=20_000)] | None = None
    """Rows of signs: ~ water, = bridge, . nothing, ? any building. With no map, `city` is generated."""
    legend: dict[str, BuildingId | Plot] = Field(default={})
    """The map's other signs. Each is a kind of building, or a table."""
    mirror: bool = False
    """The seed may flip the map from left to right, and from top to bottom."""
    blocked_streets: Count = 0
    """The seed blocks this many more of the map's streets, where there is a way round."""

    @cached_property
    def plots(self) -> dict[str, Plot]:
        """Returns what each sign of a building stands for."""
        own = {sign: Plot(building=it) if isinstance(it, str) else it for sign, it in self.legend.items()}
        return {ANY: Plot(), **own}

    @cached_property
    def rows(self) -> dict[int, str]:
        """Returns the rows by their line in `map`, without their indent, and all of one length."""
        text = (self.map or "").replace("\N{NO-BREAK SPACE}", " ")  # A map copied from a web page has these.
        lines = dedent("\n".join(it.rstrip() for it in text.split("\n"))).split("\n")
        drawn = [index for index, line in enumerate(lines) if line]
        # Only a row that was typed too long is then too long.
        width = min(max(map(len, lines)), LONGEST_SIDE)
        return {
            index: lines[index].replace(" ", NOTHING).ljust(width, NOTHING)
            for index in (range(drawn[0], drawn[-1] + 1) if drawn else ())
        }

    def building_count(self) -> int:
        return sum(sign not in _TERRAIN for row in self.rows.values() for sign in row)

    def lay_out(
        self, flip_across: bool = False, flip_down: bool = False
    ) -> tuple[Layout, dict[int, str], list[Street]]:
        """Returns the layout, each lot's sign, and the streets that the legend blocks."""
        across, down = -1 if flip_across else 1, -1 if flip_down else 1
        rows = [row[::across] for row in self.rows.values()][::down]
        signs = {cell: sign for cell, sign in enumerate("".join(rows)) if sign not in _TERRAIN}
        plots = {lot: self.plots[sign] for lot, sign in signs.items()}
        layout = Layout(
            len(rows[0]),
            len(rows),
            river=None,
            bridges=(),
            home=next(lot for lot, plot in plots.items() if plot.home),
            terrain=tuple("".join(it if it in _TERRAIN else LOT for it in row) for row in rows),
            entries=tuple(lot for lot, plot in plots.items() if plot.entry),
        )
        blocked = {
            street(lot, other)
            for lot, plot in plots.items()
            for x, y in map(SIDES.__getitem__, plot.blocked)
            if (other := layout.beyond(lot, x * across, y * down, BRIDGE)) in signs
        }
        return layout, signs, sorted(blocked)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if self.map is None:
            for field in ("legend", "mirror", "blocked_streets"):
                if getattr(self, field):
                    yield Problem((field,), N_("This needs a `map`."))
            return
        # Each check relies on those before it.
        for check in (self._sign_problems, self._home_problems, self._street_problems):
            if found := list(check()):
                yield from found
                return

    def _sign_problems(self) -> Iterator[Problem]:
        for sign in self.legend:
            if len(sign) != 1 or sign in _TERRAIN + ANY or sign.isspace():
                yield Problem(("legend", sign), N_("A sign is one character, other than ~ = . ? or a space."))
        for count, (line, row) in enumerate(self.rows.items()):
            if max(count + 1, len(row)) > LONGEST_SIDE:
                yield Problem(
                    ("map", line), N_("A map is at most {most} by {most} signs."), most=LONGEST_SIDE
                )
                return
            for sign in dict.fromkeys(row):
                if sign not in _TERRAIN and sign not in self.plots:
                    yield Problem(("map", line), N_("The sign `{sign}` is not in the `legend`."), sign=sign)

    def _home_problems(self) -> Iterator[Problem]:
        signs = [sign for sign, plot in self.plots.items() if plot.home]
        homes = [line for line, row in self.rows.items() for sign in row if sign in signs]
        if not homes:
            yield Problem(("map",), N_("The map has no home. Draw a sign whose `legend` has `home = true`."))
        elif len(homes) > 1:
            yield Problem(("map", homes[1]), N_("This is a second home. A map has one."))
        elif self.building_count() == 1:
            yield Problem(("map",), N_("The map needs a building besides home."))

    def _street_problems(self) -> Iterator[Problem]:
        layout, signs, blocked = self.lay_out()
        lines = list(self.rows)

        def at(cell: int, message: str) -> Problem:
            x, y = layout.place(cell)
            return Problem(("map", lines[y]), message, column=x + 1)

        for cell, terrain in enumerate(layout.cells):
            if terrain == BRIDGE and not any(layout.bridge_ways(cell)):
                yield at(cell, N_("The bridge in column {column} must run straight between buildings."))
                return
        reached = Network(layout, blocked).distances(layout.home)
        if cut_off := [lot for lot in signs if lot not in reached]:
            yield at(cut_off[0], N_("No open street leads from home to the building in column {column}."))
