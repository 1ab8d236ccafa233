"""The tables under `[art]`."""

from collections.abc import Iterator
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Self, get_args

from pydantic import Field, field_validator, model_validator

from game.content.model import Table
from game.ui.art.picture import LOT_HEIGHT, LOT_WIDTH, DieState, Fog, Health, Hour
from game.ui.art.strokes import LIMIT, Stroke, parse

CLEAR = "."
KINDS = ("part", "building", "district", "enemy", "vehicle", "scene", "icon")

Hex = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?\*?$")]
Level = Annotated[float, Field(ge=-2, le=2)]
Channels = Annotated[list[Level], Field(min_length=3, max_length=3)]
Side = Annotated[int, Field(ge=1, le=LIMIT)]


class Style(Table):
    colours: dict[str, Annotated[list[str], Field(min_length=1)]] = Field(default={})
    """Colours to replace, each by one of a list, here and in the parts used. The outermost wins."""
    swap: dict[str, str] = Field(default={})
    """Drawings to replace by others."""


class Drawing(Style):
    pixels: Annotated[str, Field(max_length=20_000)] = ""
    """Rows of letters from `art.ink`; a dot is clear."""
    strokes: str = ""
    """Painted over the pixels. See game/ui/art/strokes.py."""
    size: Annotated[list[Side], Field(min_length=2, max_length=2)] | None = None
    """Width and height. Without it, that of the pixels, or else of a lot."""

    @field_validator("strokes")
    @classmethod
    def _readable(cls, text: str) -> str:
        parse(text)
        return text

    @cached_property
    def steps(self) -> tuple[Stroke, ...]:
        return parse(self.strokes)

    @cached_property
    def rows(self) -> list[str]:
        rows = self.pixels.split()
        width = max(map(len, rows), default=0)
        return [row.ljust(width, CLEAR) for row in rows]

    def extent(self) -> tuple[int, int]:
        if self.size:
            return self.size[0], self.size[1]
        return (len(self.rows[0]), len(self.rows)) if self.rows else (LOT_WIDTH, LOT_HEIGHT)


class Grade(Table):
    saturation: Level = 1.0
    """0 is grey."""
    tint: Channels = Field(default=[1.0, 1.0, 1.0])
    """What red, green and blue are multiplied by."""


class Light(Table):
    west: Channels
    """Daylight at the left edge of the city, as multipliers."""
    east: Channels
    """And at the right edge."""
    haze: Channels
    """Added to everything, so that shadows have a colour."""
    rim: Channels
    """Added to the edges that face the sun."""
    shadow: Annotated[int, Field(ge=-12, le=12)]
    """How many pixels to the right shadows fall."""
    lamps: Level
    """How brightly lamps and fires light the ground."""


class Season(Style):
    cap: str | None = None
    """The colour that settles on top of things."""
    grade: Grade = Grade()


class Complexion(Style):
    grade: Grade = Grade()


class ArtBook(Table):
    colour: dict[str, Hex]
    """#rrggbb, or #rrggbbaa to let the ground show. A final * makes it shine in the dark."""
    ink: dict[Annotated[str, Field(pattern=r"^[A-Za-z0-9]$")], str]
    """The colour of each letter in `pixels`."""
    part: dict[str, Drawing]
    building: dict[str, Drawing]
    """By kind. `small`, `medium` and `large` stand in for kinds with no art."""
    district: dict[str, Drawing]
    """The ground and streets of a lot. `suburb` is the stand-in."""
    enemy: dict[str, Drawing]
    """Facing left. `walker` is the stand-in."""
    vehicle: dict[str, Drawing]
    """`car` is the stand-in."""
    scene: dict[str, Drawing]
    """`street` is the stand-in."""
    icon: dict[str, Drawing]
    """`materials` is the stand-in."""
    season: dict[str, Season]
    """`summer` is the stand-in."""
    light: dict[Hour, Light]
    fog: dict[Fog, Grade]
    health: dict[Health, Complexion]
    """How a portrait shows each state."""
    die: dict[DieState, Style]

    @cached_property
    def drawings(self) -> dict[str, Drawing]:
        """By the names that strokes use."""
        return {
            name if kind == "part" else f"{kind}.{name}": drawing
            for kind in KINDS
            for name, drawing in getattr(self, kind).items()
        }

    def find(self, kind: str, *names: str) -> str:
        """The first of some ids that has art."""
        return next(f"{kind}.{name}" for name in names if name in getattr(self, kind))

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if fault := next(self._faults(), None):
            raise ValueError(fault)
        return self

    def _faults(self) -> Iterator[str]:
        for table, keys in (("light", Hour), ("fog", Fog), ("health", Health), ("die", DieState)):
            missing = [key for key in get_args(keys) if key not in getattr(self, table)]
            yield from (f"art.{table}.{key} is missing" for key in missing)
        yield from self._unknown_colours("ink", list(self.ink.values()))
        yield from self._unknown_colours("season", [each.cap for each in self.season.values() if each.cap])
        uses: dict[str, set[str]] = {name: set() for name in self.drawings}
        for kind in (*KINDS, "season", "health", "die"):
            for name, style in getattr(self, kind).items():
                where = f"{kind}.{name}"
                colours = [colour for choices in style.colours.values() for colour in choices]
                drawings = [*style.swap, *style.swap.values()]
                if isinstance(style, Drawing):
                    for letter in sorted(set("".join(style.rows)) - {CLEAR, *self.ink}):
                        yield f"art.{where}: the letter {letter!r} is not in art.ink"
                    colours += [colour for step in style.steps for colour in step.colours]
                    used = [drawing for step in style.steps for drawing in step.drawings]
                    uses[where.removeprefix("part.")].update(used)
                    drawings += used
                yield from self._unknown_colours(where, [*style.colours, *colours])
                yield from (f"art.{where}: no drawing is called {n!r}" for n in drawings if n not in uses)
        try:
            TopologicalSorter(uses).prepare()
        except CycleError as error:
            yield f"a drawing is inside itself: {' < '.join(error.args[1])}"

    def _unknown_colours(self, where: str, names: list[str]) -> Iterator[str]:
        for name in names:
            if name.rstrip("+-") not in self.colour:
                yield f"art.{where}: no colour is called {name!r}"
