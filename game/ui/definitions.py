"""These models check the `ui` tables of the content, which hold colours and keys."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from game.content.model import Key, Ref, Table, Text
from game.ui.art.picture import Rgb
from game.ui.keyboard import check_key

Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]


class Palettes(Table):
    standard: dict[str, Colour]
    """The colour of every tone."""
    colour_blind: dict[str, Colour]
    """The tones that differ for colour-blind players."""

    def tones(self, colour_blind: bool) -> dict[str, Rgb]:
        colours = self.standard | (self.colour_blind if colour_blind else {})
        return {tone: (int(c[1:3], 16), int(c[3:5], 16), int(c[5:7], 16)) for tone, c in colours.items()}


class Action(Table):
    label: Text
    """What it does, on the page of keys and in the key bar."""
    keys: list[Annotated[str, AfterValidator(check_key)]]
    """Its default keys, such as "f", "shift+tab" or "kp_8". The first is the one shown."""


class KeyGroup(Table):
    name: Text
    """Its heading on the page of keys."""
    alongside: list[Annotated[str, Ref("keys")]] = Field(default_factory=list)
    """Other groups that are live on the same screen, so that a shared key is a conflict."""
    actions: dict[str, Action]
    """Its actions, by id."""


class UiContent(Table):
    palettes: Palettes
    """Colours by meaning."""
    keys: dict[str, KeyGroup]
    """Groups of actions. `common` is live on every screen."""

    @classmethod
    def required_entries(cls, shipped: Mapping[str, Any]) -> Iterator[Key]:
        yield from (("palettes", "standard", tone) for tone in shipped["palettes"]["standard"])
        for name, group in shipped["keys"].items():
            yield from (("keys", name, "actions", action) for action in group["actions"])
