"""Defines the base class of content tables, and the field types for text, references and numbers."""

from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cache
from itertools import islice
from typing import Annotated, Any, Self, TypeVar

from msgspec import Struct, field
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    ValidationInfo,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from game.content.errors.problems import MAX_PROBLEMS, InvalidContent, unknown_placeholders
from game.content.errors.problems import Key as Key
from game.content.errors.problems import Problem as Problem
from game.content.errors.problems import unknown as unknown
from game.content.text import N_, has_unmatched_brace

T = TypeVar("T")

UNMATCHED_BRACE = N_("A curly bracket has no pair, or holds something other than a placeholder's name.")


class Section(Struct):
    """Holds the raw section under validation. Cross-checks run only when this is pydantic's context."""

    tables: Mapping[str, Any]
    all_sections: Mapping[str, Any] = field(default_factory=dict)
    """A reference into another section is looked up here."""
    allowed_placeholders: set[str] = field(default_factory=set)
    """It collects every placeholder that a `Placeholders` annotation has allowed so far."""
    bad_references: int = 0

    def names(self, kind: str) -> Mapping[str, Any] | list[str]:
        found: Any = self.all_sections if kind.startswith("/") else self.tables
        for part in kind.removeprefix("/").split("."):
            found = found.get(part) if isinstance(found, dict) else None
        if isinstance(found, list):
            return [each for each in found if isinstance(each, str)]
        return found if isinstance(found, dict) else {}


class Table(BaseModel):
    """Models a TOML table. The docstring under a field is its line in the modder's reference."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, allow_inf_nan=False, defer_build=True)

    def problems(self) -> Iterator[Problem]:
        """Yields the problems that involve several fields. Their keys are relative to this table."""
        return iter(())

    def loose_ends(self) -> Iterator[Problem]:
        """Yields what `check` warns of in a whole section. Each key starts with a table and an id."""
        return iter(())

    @classmethod
    def required_entries(cls, shipped: Mapping[str, Any]) -> Iterator[Key]:
        """Yields the section's entries that the code asks for by name, which no mod may remove."""
        return iter(())

    @model_validator(mode="after")
    def _cross_checked(self, info: ValidationInfo) -> Self:
        if isinstance(info.context, Section) and (found := list(islice(self.problems(), MAX_PROBLEMS))):
            raise InvalidContent(found)
        return self


class StringCheck:
    """Checks every string in the field that it annotates."""

    def problems(self, key: Key, text: str, section: Section) -> Iterator[Problem]:
        raise NotImplementedError

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_after_validator_function(self._checked, handler(source))

    def _checked(self, value: object, info: ValidationInfo) -> object:
        if isinstance(info.context, Section):
            texts = ((key, each) for key, each in walk(value) if isinstance(each, str))
            if found := [each for key, text in texts for each in self.problems(key, text, info.context)]:
                raise InvalidContent(found)
        return value


class Ref(StringCheck):
    """`Annotated[str, Ref("weapons", "items")]` is the id of an entry of one of those kinds.

    A kind of another section starts with a slash: "/art.scene".
    """

    def __init__(self, *kinds: str, always: Container[str] = ()) -> None:
        """The ids in `always` cannot be removed. If one is, the fault is told there and not at each use."""
        self.kinds, self.always = kinds, always

    def problems(self, key: Key, text: str, section: Section) -> Iterator[Problem]:
        if text in self.always or (self.kinds[0].startswith("/") and not section.all_sections):
            return
        if not any(text in section.names(kind) for kind in self.kinds):
            section.bad_references += 1
            # The search for a near name is slow, and a list this long is cut before it is shown.
            kinds = self.kinds if section.bad_references <= MAX_PROBLEMS else ()
            yield unknown(key, text, (name for kind in kinds for name in section.names(kind)))


class Placeholders(StringCheck):
    """`Annotated[Text, Placeholders("who")]` may use those placeholders and no others."""

    def __init__(self, *names: str) -> None:
        self.names = names

    def problems(self, key: Key, text: str, section: Section) -> Iterator[Problem]:
        section.allowed_placeholders.update(self.names)
        return unknown_placeholders(key, text, set(self.names))


class Cosmetic:
    """`Annotated[int, Cosmetic]` marks a field that cannot change how a seed plays, as words cannot."""


class TranslatableText(str):
    """Marks English from the content, which is looked up in the catalogue before it is shown."""

    __slots__ = ()


def _translatable(text: str) -> TranslatableText:
    if has_unmatched_brace(text):
        raise InvalidContent([Problem((), UNMATCHED_BRACE)])
    return TranslatableText(text)


Text = Annotated[str, Field(min_length=1, max_length=2000), AfterValidator(_translatable)]
Plain = Annotated[Text, Placeholders()]
"""This is text with no placeholders."""
Count = Annotated[int, Field(ge=0, le=10_000)]
Positive = Annotated[int, Field(ge=1, le=10_000)]
Signed = Annotated[int, Field(ge=-1000, le=1000)]
Percent = Annotated[int, Field(ge=0, le=100)]


def walk(value: object, key: Key = ()) -> Iterator[tuple[Key, object]]:
    """Yields a value and everything inside it, each with its key as the TOML spells it."""
    waiting = [(key, value)]
    while waiting:
        key, value = found = waiting.pop()
        yield found
        if not isinstance(value, str | int | None):
            waiting += reversed([((*key, name), part) for name, part in _parts(value)])


def find_all(kind: type[T], value: object, key: Key = ()) -> Iterator[tuple[Key, T]]:
    """Yields the tables or texts of one kind that `walk` would. It is quicker, as most fields are empty."""
    if isinstance(value, kind):
        yield key, value
    for name, part in _parts(value):
        if part and type(part) not in (str, int, bool):
            yield from find_all(kind, part, (*key, name))


def _parts(value: object) -> Iterable[tuple[str | int, object]]:
    if isinstance(value, dict):
        return value.items()
    if isinstance(value, list | tuple):
        return enumerate(value)
    if isinstance(value, BaseModel):
        return [(spelling, getattr(value, name)) for name, spelling in _spellings(type(value))]
    return ()


@cache
def _spellings(model: type[BaseModel]) -> list[tuple[str, str]]:
    """Returns each field's name in Python and in TOML."""
    return [(name, info.alias or name) for name, info in model.model_fields.items()]


def translatable_texts(value: object, key: str = "") -> Iterator[tuple[str, TranslatableText]]:
    """Yields every translatable text in some content, with its dotted key."""
    for parts, text in find_all(TranslatableText, value, (key,) if key else ()):
        yield ".".join(map(str, parts)), text
