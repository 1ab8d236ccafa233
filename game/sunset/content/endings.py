"""Defines the endings, and the goal that an ending of a mod's own puts on screen."""

from typing import Annotated

from pydantic import Field

from game.content.model import Placeholders, Plain, Table, Text
from game.content.pictures import Composition, Picture
from game.effects.vocabulary import Condition
from game.engine.game import LOST

OUTCOMES = {
    "held": "held",
    "rescued": "rescued",
    "little_saved": "rescued",
    **dict.fromkeys(("all_dead", "no_shelter", "routed", "resigned"), LOST),
}
"""These are the endings that the rules know, each with its outcome."""


class GoalStep(Condition):
    """A condition whose figure is shown in the top bar, beside its `max` or else its `min`."""

    text: Plain
    """A word or two."""


class Epilogue(Table):
    """One of your own is reached by the effect `end`."""

    title: Plain
    """The headline of the ending."""
    text: Annotated[Text, Placeholders("day")]
    """What stands under it. May name the {day}."""
    log: Plain | None = None
    """The last line of the log. Left out, it is the title."""
    picture: Picture = Composition()
    """A place with props, or the id of a whole picture under `art.scene`."""
    win: bool = False
    """One of your own wins, and its id is the run's outcome. The game's own win or lose as they always do."""
    goal: Plain | None = None
    """How to reach it. This is shown when the group meets, at each dawn, in the top bar and in the help."""
    steps: Annotated[list[GoalStep], Field(max_length=4)] = Field(default=[])
    """How far along the `goal` is. They only inform: it is the effect `end` that ends the run."""
    shown_when: list[Condition] = Field(default=[])
    """The `goal` is shown only while these hold, such as in one city."""

    @property
    def last_line(self) -> str:
        return self.log or self.title
