"""These models check the `sounds` tables of the content."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.model import Table

Seconds = Annotated[float, Field(ge=0, le=20)]
Hertz = Annotated[float, Field(ge=10, le=10_000)]
Share = Annotated[float, Field(ge=0, le=1)]


class Layer(Table):
    wave: Literal["sine", "triangle", "square", "saw", "noise"] = "sine"
    """Its timbre."""
    pitch: Annotated[list[Hertz], Field(min_length=1, max_length=16)]
    """Hertz, gliding evenly through the list. For noise: the lowest and the highest that are let through."""
    length: Annotated[float, Field(ge=0.005, le=20)]
    """Seconds."""
    at: Annotated[list[Seconds], Field(min_length=1, max_length=32)] = Field(default_factory=lambda: [0.0])
    """When it starts, in seconds; several times strike it again."""
    gain: Share = 1.0
    """Its loudness beside the other layers."""
    attack: Seconds = 0.003
    """Seconds to reach full loudness."""
    decay: Annotated[float, Field(ge=0, le=20)] = 3.0
    """How sharply it dies away: 0 holds, 1 fades evenly, 6 is a knock."""
    tremble: Annotated[float, Field(ge=0, le=100)] = 0.0
    """Swells of loudness a second."""


class Recipe(Table):
    level: Share = 0.5
    """Its peak, at full volume."""
    layers: Annotated[list[Layer], Field(min_length=1, max_length=16)]
    """Mixed together."""


class Sounds(Table):
    effects: dict[str, Recipe]
    """Played once."""
    ambiences: dict[str, Recipe]
    """Looped quietly under everything else."""
