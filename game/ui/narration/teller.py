"""What the log, the menus and the pipe ask of any campaign's narrator."""

from enum import StrEnum, auto
from typing import Protocol

from game.content.text import N_, Catalogue
from game.engine.commands import Command, Event, Refusal
from game.ui.spans import Line


class Topic(StrEnum):
    """The log's filters."""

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


class Teller(Protocol):
    tr: Catalogue

    def event(self, event: Event) -> list[Line]:
        """Empty if it is not worth a line. An event reads the same however long ago it happened."""

    def topic(self, event: Event) -> Topic: ...

    def refusal(self, refusal: Refusal) -> Line:
        """What is missing, and what to do about it."""

    def label(self, command: Command) -> Line:
        """Tells it apart from the other options."""
