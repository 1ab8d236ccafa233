"""Defines a small game's content and models, and helpers that write mods for it."""

import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import pytest
from pydantic import Field

from game.content.errors.faults import ContentError
from game.content.loader import load
from game.content.model import Count, Placeholders, Positive, Problem, Ref, Table, Text
from game.content.text import N_

WeaponId = Annotated[str, Ref("weapons")]


class Weapon(Table):
    name: Text
    power: Annotated[int, Field(ge=0, le=9)]
    weight: float = 1.0
    reach: Literal["melee", "ranged"] = "melee"
    tags: list[str] = Field(default=[])
    cry: Annotated[Text | None, Placeholders("who")] = None


class Give(Table):
    do: Literal["give"]
    give: WeaponId


class Hurt(Table):
    do: Literal["hurt"]
    wounds: Positive


class Span(Table):
    least: Count
    most: Count

    def problems(self):
        if self.least > self.most:
            yield Problem(("least",), N_("This is more than {most}."), most=self.most)


class Scene(Table):
    text: Text
    effects: list[Annotated[Give | Hurt, Field(discriminator="do")]] = Field(default=[])
    cast: dict[str, Count] = Field(default={})
    crowd: int | Span = 0
    then: list["Scene"] = Field(default=[])


class Town(Table):
    goal: Positive
    start: list[WeaponId]
    loot: dict[WeaponId, Count]
    weapons: dict[str, Weapon]
    scenes: dict[str, Scene]

    def problems(self):
        if self.goal > len(self.weapons):
            yield Problem(("goal",), N_("There are only {count} weapons."), count=len(self.weapons))
        if sum(self.weapons[each].weight for each in self.start) > 10:
            yield Problem(("start",), N_("This is too heavy."))


ASSETS = {
    "town/rules.toml": '[town]\ngoal = 2\nstart = ["bat", "axe"]\nloot = { bat = 3 }\n',
    "town/weapons.toml": """\
[town.weapons.bat]
name = "Bat"
power = 2
tags = ["blunt", "quiet"]

[town.weapons.axe]
copy_from = "bat"
name = "Axe"
""",
    "town/scenes.toml": """\
[town.scenes.well]
text = "{who} finds a well."
effects = [{ do = "hurt", wounds = 1 }]
""",
}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def pack(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def po(*entries, header=""):
    pairs = "".join(f'\nmsgid "{english}"\nmsgstr "{text}"\n' for english, text in entries)
    return f'msgid ""\nmsgstr ""\n{header}{pairs}'


@dataclass
class Workspace:
    folder: Path

    @property
    def assets(self):
        return self.folder / "assets"

    def mod(self, content="", name="mine", about=""):
        return write(self.folder / name, {"mod.toml": f'name = "{name}"\n{about}', "stuff.toml": content})

    def load(self, *mods):
        return load(mods, sections={"town": Town}, assets=self.assets)

    def town(self, *mods):
        return self.load(*mods).section("town", Town)

    def faults(self, *mods):
        with pytest.raises(ContentError) as caught:
            self.load(*mods)
        return str(caught.value).split("\n")
