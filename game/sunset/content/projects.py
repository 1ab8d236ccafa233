"""Defines the projects that the group picks as it grows, and their themes."""

from typing import Annotated

from pydantic import Field

from game.city.definitions import Named
from game.content.model import Ref
from game.content.pictures import Composition, OptionalPicture
from game.effects.vocabulary import Condition, Effect
from game.sunset.content.definitions import Modifier

PROJECTS = "projects."
"""The key of a project among the modifiers starts with this."""


class Theme(Named):
    """Projects of one theme feed each other, and an offer leans towards the themes already picked."""

    icon: Annotated[str, Ref("/art.icon")]
    """An id under `art.icon`."""


class Project(Modifier):
    """Picked from an offer as the colony grows. Its `about` is flavour: the card words the rest itself."""

    theme: Annotated[str, Ref("themes")]
    """An id under `themes`."""
    picture: OptionalPicture = Composition()
    """The picture on its card. Any {role} is played by one of the group."""
    needs: list[Condition] = Field(default=[])
    """It is offered only while all of these hold, so that it is never offered where it would do nothing."""
    at_once: list[Effect] = Field(default=[])
    """These happen at home when it is picked."""
