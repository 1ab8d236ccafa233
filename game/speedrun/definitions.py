"""The `speedrun` tables of the content. They are no part of a campaign's fingerprint."""

from typing import Annotated

from pydantic import AfterValidator, Field

from game.content.loader import Library
from game.content.model import Placeholders, Positive, Table, Text
from game.content.text import Catalogue

SECTION = "speedrun"

_Seconds = Annotated[float, Field(gt=0, le=60)]


def _ascending(counts: list[int]) -> list[int]:
    return sorted(set(counts))


class Course(Table):
    gains: Annotated[Text, Placeholders("count")]
    """What the campaign counts, in words. It names the splits."""
    splits: Annotated[list[Positive], Field(max_length=12), AfterValidator(_ascending)]
    """The counts at which the time is taken. The win is always the last split."""
    par: str
    """The bot whose result on a seed is its par."""

    def names(self, tr: Catalogue) -> list[str]:
        return [*(tr(self.gains, count=count) for count in self.splits), tr("The win")]


class SpeedrunContent(Table):
    hold: _Seconds
    """Seconds for which a restart key must be held."""
    speeds: Annotated[list[_Seconds], Field(min_length=1, max_length=12)]
    """Commands a second, at each of the viewer's speeds."""
    courses: dict[str, Course]
    """By campaign."""


def speedrun_content(library: Library) -> SpeedrunContent:
    return library.section(SECTION, SpeedrunContent)


def course_of(library: Library, campaign: str) -> Course:
    """A campaign with no course has one split, the win, and no par."""
    return speedrun_content(library).courses.get(campaign) or Course(gains="{count}", splits=[], par="")
