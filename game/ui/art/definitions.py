"""These models check the tables under `[art]`."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from itertools import chain
from typing import Annotated

import numpy as np
from pydantic import Field, field_validator

from game.content.model import Key, Problem, Table, unknown
from game.content.pictures import Composition
from game.content.text import N_
from game.content.validation import MISSING
from game.ui.art.layers import Layer, saturated
from game.ui.art.picture import LOT_HEIGHT, LOT_WIDTH, DieState, Fog, Health, Hour
from game.ui.art.required import REQUIRED
from game.ui.art.strokes import LIMIT, Stroke, parse

CLEAR = "."
KINDS = (
    "part",
    "building",
    "district",
    "enemy",
    "vehicle",
    "scene",
    "icon",
    "place",
    "sky",
    "weather",
    "prop",
    "pose",
    "foe",
    "weapon",
    "facade",
)
_MOST_MARKS = 20_000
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

    def applied(self, rgb: Layer) -> Layer:
        return saturated(rgb, self.saturation) * np.array(self.tint, np.float32)


class Place(Drawing):
    indoors: bool = False
    """The sky and the weather show only through its holes."""


class Sky(Drawing):
    outdoors: Channels
    """The light on all that stands under it, as multipliers."""
    indoors: Channels
    """And on a room."""


class Weather(Drawing):
    grade: Grade = Grade()
    """What it does to the sky."""


class PropDrawing(Drawing):
    light: Annotated[int, Field(ge=0, le=200)] = 0
    """How many pixels around it a lamp or a fire lights."""
    outline: bool = True
    """Turn it off for smoke, tracks and other things with no edge."""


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
    """Its cast of colour."""
    light: dict[Hour, Light] = Field(default={})
    """The hours at which its light differs from that in `art.light`."""


class HealthStyle(Style):
    grade: Grade = Grade()
    """Its cast of colour."""


class ArtContent(Table):
    colour: dict[str, Hex]
    """#rrggbb, or #rrggbbaa to let the ground show. A final * makes it shine in the dark."""
    ink: dict[Annotated[str, Field(pattern=r"^[A-Za-z0-9]$")], str]
    """The colour of each letter in `pixels`."""
    part: dict[str, Drawing]
    """Drawings that others use, and those that the game asks for by name."""
    building: dict[str, Drawing]
    """By kind. `small`, `medium` and `large` stand in for kinds with no art."""
    district: dict[str, Drawing]
    """The ground and streets of a lot. `suburb` is the stand-in."""
    enemy: dict[str, Drawing]
    """Facing left. `walker` is the stand-in."""
    vehicle: dict[str, Drawing]
    """`car` is the stand-in."""
    scene: dict[str, Drawing]
    """Whole pictures, 200 by 80. `street` is the stand-in."""
    icon: dict[str, Drawing]
    """10 by 10, by the id of a resource, a weapon or an item. `unknown` is the stand-in."""
    place: dict[str, Place]
    """Where a composed picture is set, 200 by 80. The ground starts at row 58."""
    sky: dict[str, Sky]
    """What is behind the place, with the far city, for each time of day."""
    weather: dict[str, Weather]
    """Drawn over a composed picture."""
    prop: dict[str, PropDrawing]
    """Things, animals and strangers, facing left. A person is 29 pixels tall."""
    pose: dict[str, Drawing]
    """A person, facing right."""
    foe: dict[str, Drawing]
    """An enemy in a fight, facing left, about 32 pixels tall. Without one, its `enemy` is enlarged."""
    weapon: dict[str, Drawing]
    """A weapon in a fighter's hand, pointing right. Without one, its `icon` is held."""
    facade: dict[str, Drawing]
    """By kind: a building and its neighbours behind a fight, 400 by 88. `house` is the stand-in."""
    likeness: dict[str, Style]
    """By a part of a portrait: what it changes in that person's pose."""
    report: dict[str, Composition]
    """The pictures of dawns, defeats and barter, which the game asks for by name."""
    season: dict[str, Season]
    """`summer` is the stand-in."""
    light: dict[Hour, Light]
    """For each hour."""
    fog: dict[Fog, Grade]
    """How a lot looks, by what is known of it."""
    health: dict[Health, HealthStyle]
    """How a portrait shows each state."""
    die: dict[DieState, Style]
    """How a die shows each state."""

    @cached_property
    def drawings(self) -> dict[str, Drawing]:
        """Returns every drawing, by the name that strokes use for it."""
        return {
            drawing_name(kind, name): drawing
            for kind in KINDS
            for name, drawing in getattr(self, kind).items()
        }

    def problems(self) -> Iterator[Problem]:
        for kind, names in REQUIRED.items():
            yield from (Problem((kind, name), MISSING) for name in names if name not in getattr(self, kind))
        for letter, colour in self.ink.items():
            yield from self._unknown_colours(("ink", letter), [colour])
        for name, season in self.season.items():
            yield from self._unknown_colours(("season", name, "cap"), [season.cap] if season.cap else [])
        for kind in (*KINDS, "likeness", "season", "health", "die"):
            for name, style in getattr(self, kind).items():
                yield from self._unknown_names((kind, name), style)
        yield from self._oversized_drawings()

    def _unknown_names(self, key: Key, style: Style) -> Iterator[Problem]:
        yield from self._unknown_colours((*key, "colours"), chain(style.colours, *style.colours.values()))
        yield from self._unknown_drawings((*key, "swap"), chain(*style.swap.items()))
        if isinstance(style, Drawing):
            for letter in sorted(set("".join(style.rows)) - {CLEAR, *self.ink}):
                yield unknown((*key, "pixels"), letter, self.ink)
            for step in style.steps:
                yield from self._unknown_colours((*key, "strokes"), step.colours)
                yield from self._unknown_drawings((*key, "strokes"), step.drawings)

    def _unknown_colours(self, key: Key, names: Iterable[str]) -> Iterator[Problem]:
        return (unknown(key, name, self.colour) for name in names if name.rstrip("+-") not in self.colour)

    def _unknown_drawings(self, key: Key, names: Iterable[str]) -> Iterator[Problem]:
        return (unknown(key, name, self.drawings) for name in names if name not in self.drawings)

    def _oversized_drawings(self) -> Iterator[Problem]:
        """Finds any drawing that contains itself, or has too many strokes."""
        uses = {
            name: [used for step in drawing.steps for used in step.drawings if used in self.drawings]
            for name, drawing in self.drawings.items()
        }
        try:
            order = list(TopologicalSorter(uses).static_order())
        except CycleError as error:
            yield Problem(_key(error.args[1][0]), N_("This drawing is inside itself."))
            return
        marks: dict[str, int] = {}
        for name in order:
            marks[name] = sum(
                step.repeats * (1 + max((marks.get(used, 0) for used in step.drawings), default=0))
                for step in self.drawings[name].steps
            )
            if marks[name] > _MOST_MARKS:
                yield Problem(
                    _key(name), N_("This drawing has too many strokes, counting those of its parts.")
                )
                return


def drawing_name(kind: str, name: str) -> str:
    """Returns the name by which strokes use a drawing."""
    return name if kind == "part" else f"{kind}.{name}"


def _key(drawing: str) -> Key:
    kind, _, name = drawing.partition(".")
    return (kind, name, "strokes") if name else ("part", drawing, "strokes")
