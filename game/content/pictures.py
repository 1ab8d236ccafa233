"""Defines a scene's picture as it is written in the content: a place, a time, weather, and props."""

import re
from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from pydantic import Field

from game.content.model import Cosmetic, Key, Problem, Ref, Section, StringCheck, Table, unknown
from game.content.text import N_

EVERYONE = "everyone"
FLAGS = ("flip", "lie", "big", "far", "on", "with", "held", "dark", "frozen", "snowy")
_NUMBER = re.compile(r"(x|at=|up=)(-?[0-9]{1,4})")
_RANGES = {"x": (1, 20), "at=": (-50, 250), "up=": (-40, 80)}
_THINGS = Ref("/art.prop", "/art.icon")


class Prop(Struct, frozen=True):
    """This is one entry of `props`, such as `steer flip` or `{medic} kneel`."""

    name: str
    is_role: bool
    words: tuple[str, ...]
    """These are its flags, and any pose and colour."""
    copies: int
    at: int | None
    up: int


def read_prop(text: str) -> Prop:
    name, *words = text.split() or [""]
    numbers = {match[1]: int(match[2]) for word in words if (match := _NUMBER.fullmatch(word))}
    is_role = name.startswith("{") and name.endswith("}")
    return Prop(
        name[1:-1] if is_role else name,
        is_role,
        tuple(word for word in words if not _NUMBER.fullmatch(word)),
        numbers.get("x", 1),
        numbers.get("at="),
        numbers.get("up=", 0),
    )


class _PropCheck(StringCheck):
    def problems(self, key: Key, text: str, section: Section) -> Iterator[Problem]:
        prop = read_prop(text)
        if not prop.is_role:
            yield from _THINGS.problems(key, prop.name, section)
        if section.all_sections:
            known = [*FLAGS, *section.names("/art.pose"), *section.names("/art.colour")]
            yield from (unknown(key, word, known) for word in prop.words if word not in known)
        for word, number in (("x", prop.copies), ("at=", prop.at or 0), ("up=", prop.up)):
            least, most = _RANGES[word]
            if not least <= number <= most:
                message = N_("In `{text}`, {number} is not between {least} and {most}.")
                yield Problem(key, message, text=text, number=number, least=least, most=most)


class Composition(Table):
    """A picture that is put together from the game's art. See [pictures](pictures.md)."""

    place: Annotated[str, Ref("/art.place")] = "street"
    """An id under `art.place`."""
    time: Annotated[str, Ref("/art.sky")] | None = None
    """An id under `art.sky`. Without it, the game's time of day."""
    weather: Annotated[str, Ref("/art.weather")] | None = None
    """An id under `art.weather`. Without it, the game's weather."""
    props: Annotated[list[Annotated[str, Field(max_length=100), _PropCheck()]], Field(max_length=20)] = Field(
        default=[]
    )
    """From left to right: a prop, an icon or a {role}, and then any words for how it stands."""


_WholePicture = Annotated[str, Ref("/art.scene")]
Picture = Annotated[_WholePicture | Composition, Cosmetic]
OptionalPicture = Annotated[_WholePicture | Composition | None, Cosmetic]
