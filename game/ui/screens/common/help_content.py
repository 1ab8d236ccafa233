"""This defines the help as content: topics with placeholders that are filled from a campaign's rules."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from typing import Annotated, get_args, get_origin

from msgspec import Struct
from pydantic import Field

from game.content.errors.problems import unknown_placeholders
from game.content.model import Problem, Table, Text, unknown
from game.content.text import Catalogue, placeholders
from game.ui.spans import Line, Span, Words, joined, say, styled


class Article(Struct, frozen=True):
    """An article is a topic that has been translated and had its placeholders filled."""

    title: str
    lines: Sequence[Words]
    heading: str = ""


class Topic(Table):
    title: Text
    """Its name in the list of topics."""
    heading: Text | None = None
    """A heading in that list, for this topic and those that follow it."""
    text: list[Text]
    """Its paragraphs."""
    listing: str | None = None
    """A list made from the content, shown after `text`."""
    after: list[Text] = Field(default=[])
    """Paragraphs after the listing."""

    def article(
        self, tr: Catalogue, values: Mapping[str, Span | Line], listed: Sequence[Words], unused: Set[str]
    ) -> Article:
        def paragraphs(texts: Sequence[str]) -> list[list[Words]]:
            return [[say(tr, text, **values)] for text in texts if not placeholders(text) & unused]

        blocks = [*paragraphs(self.text), *([listed] if listed else []), *paragraphs(self.after)]
        lines = [line for block in blocks for line in ("", *block)][1:]
        return Article(tr(self.title), lines, tr(self.heading) if self.heading else "")


class HelpContent(Table):
    opening: list[Text]
    """The goal in a few lines, shown at the start of a game."""
    topics: dict[str, Topic]
    """The help, in order."""

    def check_references(self, placeholders: set[str], listings: Sequence[str]) -> Iterator[Problem]:
        for index, text in enumerate(self.opening):
            yield from unknown_placeholders(("opening", index), text, placeholders)
        for name, topic in self.topics.items():
            yield from unknown_placeholders(("topics", name, "title"), topic.title, set())
            for field, texts in (("text", topic.text), ("after", topic.after)):
                for index, text in enumerate(texts):
                    yield from unknown_placeholders(("topics", name, field, index), text, placeholders)
            if topic.listing is not None and topic.listing not in listings:
                yield unknown(("topics", name, "listing"), topic.listing, listings)

    def articles(
        self,
        tr: Catalogue,
        values: Mapping[str, Span | Line],
        listed: Callable[[str], Iterable[Words]],
        unused: Set[str] = frozenset(),
    ) -> list[Article]:
        """A paragraph that quotes an `unused` number tells of a rule that is off, and is left out."""
        return [
            topic.article(tr, values, list(listed(topic.listing)) if topic.listing else [], unused)
            for topic in self.topics.values()
        ]

    def goal(self, tr: Catalogue, placeholders: Mapping[str, Span | Line]) -> list[Line]:
        return [say(tr, text, **placeholders) for text in self.opening]


def placeholder_names(model: type[Table], prefix: str = "") -> Iterator[str]:
    """Yields the placeholders that `placeholder_values` fills for any table of this model."""
    for name, field in model.model_fields.items():
        kind = field.annotation
        if kind is int:
            yield prefix + name
        elif _lists_numbers(kind):
            yield from (prefix + name + end for end in ("", "_first", "_last"))
        elif get_origin(kind) is None and isinstance(kind, type) and issubclass(kind, Table):
            yield from placeholder_names(kind, f"{prefix}{name}_")


def placeholder_values(table: Table, prefix: str = "") -> Iterator[tuple[str, Span]]:
    for name, field in type(table).model_fields.items():
        value = getattr(table, name)
        if field.annotation is int:
            yield prefix + name, number_span(value)
        elif _lists_numbers(field.annotation):
            numbers = value or [0]
            yield prefix + name, number_span(", ".join(map(str, numbers)))
            yield f"{prefix}{name}_first", number_span(numbers[0])
            yield f"{prefix}{name}_last", number_span(numbers[-1])
        elif isinstance(value, Table):
            yield from placeholder_values(value, f"{prefix}{name}_")


def number_span(value: object) -> Span:
    return Span(value, "info")


def listing_entry(name: Words, note: Words, *lines: Words) -> list[Words]:
    """Returns the lines of one entry in a listing."""
    head: Words = [styled(name, "accent"), "  ", note]
    return [head, *(["    ", line] for line in lines)]


def dot_separated(parts: Sequence[Words]) -> Line:
    return joined(Span(" · ", "disabled"), parts)


def _lists_numbers(kind: object) -> bool:
    if get_origin(kind) is not list:
        return False
    (item,) = get_args(kind)
    return (get_args(item)[0] if get_origin(item) is Annotated else item) is int
