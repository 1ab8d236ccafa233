"""This defines what the log, the menus and the pipe ask of any campaign's narrator."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from typing import Protocol

from game.content.text import N_, Catalogue
from game.engine.commands import Command, Event, Refusal
from game.ui.spans import Line


class Topic(StrEnum):
    """Each topic is one of the log's filters."""

    FIGHTS = auto()
    PEOPLE = auto()
    SUPPLIES = auto()
    BUILDINGS = auto()
    NIGHT = auto()
    STORY = auto()


_TOPICS = {
    Topic.FIGHTS: N_("Fights"),
    Topic.PEOPLE: N_("People"),
    Topic.SUPPLIES: N_("Supplies"),
    Topic.BUILDINGS: N_("Buildings"),
    Topic.NIGHT: N_("Night"),
    Topic.STORY: N_("Story"),
}


def topic_name(tr: Catalogue, topic: Topic) -> str:
    return tr(_TOPICS[topic])


class Narrator(Protocol):
    tr: Catalogue

    def event(self, event: Event) -> list[Line]:
        """Returns an event's lines, if it has any. They read the same however long ago it happened."""

    def topics(self, events: Iterable[Event]) -> Iterator[Topic]:
        """Yields the topic of each event of a log, which can depend on those before it."""

    def refusal(self, refusal: Refusal) -> Line:
        """Says what is missing, and what to do about it."""

    def label(self, command: Command) -> Line:
        """Names a command so that it can be told from the other options."""
