"""This defines the content's `speedrun` tables, which are no part of a campaign's fingerprint."""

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
    """The name of a split, such as "{count} buildings"."""
    splits: Annotated[list[Positive], Field(max_length=12), AfterValidator(_ascending)]
    """The counts at which the time is taken. The win is always the last split."""
    par: str
    """The name of the bot whose result on a seed is that seed's par."""
    goal: str = ""
    """The winning ending whose record a run is set against, once there is one."""

    def names(self, tr: Catalogue) -> list[str]:
        return [*(tr(self.gains, count=count) for count in self.splits), tr("The win")]


class SpeedrunContent(Table):
    hold: _Seconds
    """Seconds for which a restart key must be held."""
    speeds: Annotated[list[_Seconds], Field(min_length=1, max_length=12)]
    """The replay viewer's speeds, in commands a second."""
    courses: dict[str, Course]
    """Each campaign's splits and par, under the campaign's id."""


def speedrun_content(library: Library) -> SpeedrunContent:
    return library.section(SECTION, SpeedrunContent)


def course_of(library: Library, campaign: str) -> Course:
    """Returns a campaign's course. One that defines none has only the win as a split, and no par."""
    return speedrun_content(library).courses.get(campaign) or Course(gains="{count}", splits=[], par="")
