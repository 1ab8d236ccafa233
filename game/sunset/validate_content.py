"""Checks After Sunset's conditions, effects and triggers against its registry."""

from collections.abc import Iterator

from game.content.model import Key, Problem
from game.content.text import N_
from game.effects.loose_ends import ids_given_to, unmarked_sequels, unreached_endings
from game.effects.validation import EffectValidator, Scope
from game.sunset.content.endings import OUTCOMES
from game.sunset.content.schema import Content
from game.sunset.content.stats import RESOURCES, SKILLS, USER
from game.sunset.rules.effects import REGISTRY
from game.sunset.rules.triggers import OWNER_KINDS, PERSON


def _scope_of(key: Key) -> Scope:
    """Returns who and where there is for a condition or an effect that is not in a scene."""
    if key[0] in ("calls", "endings"):
        return Scope([], absent=[USER, "target"])
    if key[2] in ("use", "actions", "pushes"):
        return Scope([USER], implied=True)
    if key[2] == "harries":
        return Scope([], absent=[USER, "target"])
    # Only a trigger is refused a `target`: a building's older fields have always let it mean `here`.
    no_target = ["target"] if key[2] == "after" else []
    if OWNER_KINDS[str(key[0])] != PERSON or key[2:4] == ("after", "death"):
        return Scope([], absent=[USER, *no_target])
    return Scope([USER], implied=True, absent=no_target)


class CheckedContent(Content):
    # The rules import `Content`, so the checks that need the rules' registry are added here.

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        yield from EffectValidator(
            REGISTRY,
            ids={
                "resource": self.resources.keys() | RESOURCES,
                "ending": self.endings,
                "skill": SKILLS,
                "building": self.buildings,
                "item": self.gear,
                "project": self.projects,
                "theme": self.themes,
                "trait": self.traits,
                "perk": self.perks,
                "bond": self.bonds,
                "scar": self.scars,
                "knack": self.knacks,
                "trade": self.trades,
                "enemy": self.enemies,
                "scene": self.scenes,
                "start": self.starts,
                "city": self.cities,
                "omen": self.omens,
                "faction": self.factions,
            },
            owner_kinds=OWNER_KINDS,
            scope_of=_scope_of,
            default_role=USER,
        ).problems(self)

    def loose_ends(self) -> Iterator[Problem]:
        yield from super().loose_ends()
        yield from unreached_endings(self, self.endings, OUTCOMES)
        yield from unmarked_sequels(self, self.scenes)
        for name, ending in self.endings.items():
            if ending.goal and not ending.win:
                message = N_("This ending has a `goal`, but reaching it loses the run. Add `win = true`.")
                yield Problem(("endings", name, "goal"), message)
        built = {
            self.city.home,
            *self.city.near_home,
            *self.landmark_of_building,
            *ids_given_to("convert", self),
            *(start.home for start in self.starts.values()),
            *(kind for district in self.city.districts.values() for kind in district.buildings),
            *(kind for city in self.cities.values() for plot in city.plots.values() for kind in plot.kinds),
        }
        for name, building in self.buildings.items():
            if name not in built and not building.at_least:
                message = N_(
                    "No city has this building. Put it in a `legend` or a district, or set `at_least`."
                )
                yield Problem(("buildings", name), message)
