"""The base of every content table, and the mark on words that a player reads."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field


class Table(BaseModel):
    """A TOML table. The docstring under a field is its line in the modder's reference."""

    model_config = ConfigDict(
        extra="forbid", strict=True, frozen=True, defer_build=True, use_attribute_docstrings=True
    )


class Phrase(str):
    """English words from the content, to be looked up in the catalogue before they are shown."""

    __slots__ = ()


Text = Annotated[str, Field(min_length=1, max_length=2000), AfterValidator(Phrase)]
Count = Annotated[int, Field(ge=0, le=10_000)]
Positive = Annotated[int, Field(ge=1, le=10_000)]
Signed = Annotated[int, Field(ge=-1000, le=1000)]
Percent = Annotated[int, Field(ge=0, le=100)]


def phrases(value: object, key: str = "") -> Iterator[tuple[str, Phrase]]:
    """Every phrase in some content, with its dotted key."""
    if isinstance(value, Phrase):
        yield key, value
    elif isinstance(value, BaseModel | dict):
        for name, item in dict(value).items():
            yield from phrases(item, f"{key}.{name}" if key else name)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from phrases(item, f"{key}.{index}")
