"""These parts of the help are made from the content, so that a mod's things are in it too."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from msgspec import Struct

from game.city.blueprint import Size
from game.content.text import N_, Catalogue
from game.sunset.content.definitions import Modifier
from game.sunset.content.lives import Legacy
from game.sunset.content.rules import Harm, Rules
from game.sunset.content.schema import Content
from game.sunset.content.stats import Skill
from game.sunset.rolls import SIDES
from game.ui.narration.lists import commas
from game.ui.narration.number_format import die_name, signed
from game.ui.narration.sunset.gear import gear_lines
from game.ui.narration.sunset.goals import building_gift
from game.ui.narration.sunset.infection_help import medicine_sources
from game.ui.narration.sunset.lives import lasting_effects
from game.ui.narration.sunset.modifiers import modifier_lines
from game.ui.narration.sunset.stats import trait_effects
from game.ui.narration.sunset.triggers import owner_lines
from game.ui.screens.common.help_content import dot_separated, listing_entry, number_span
from game.ui.spans import Line, Span, Words, say, styled
from game.ui.widgets.table import Row, aligned

TABLE_WIDTH = 46
_SIZES: dict[Size, str] = {"small": N_("small"), "medium": N_("medium"), "large": N_("large")}
_HARMS: dict[Harm, tuple[str, str]] = {
    "unhurt": (N_("{faces} unhurt"), "good"),
    "wounded": (N_("{faces} wounded"), "warn"),
    "infected": (N_("{faces} wounded and infected"), "infection"),
    "dead": (N_("{faces} dead"), "bad"),
}


class ContentLists(Struct, frozen=True):
    tr: Catalogue
    content: Content
    rules: Rules

    def skills(self) -> Iterator[Words]:
        for skill, table in self.content.skills.items():
            yield from listing_entry(self.tr(table.name), "", self.tr(table.about), *self.abilities(skill))

    def abilities(self, skill: Skill) -> Iterator[Line]:
        for each in self.content.abilities.values():
            if each.skill == skill:
                yield say(
                    self.tr,
                    "Level {level}: {ability}",
                    level=number_span(each.level),
                    ability=self.tr(each.about),
                )
                yield from owner_lines(self.tr, self.content, each)

    def traits(self) -> Iterator[Words]:
        for face, trait in enumerate(self.content.traits.values(), 1):
            name: Words = [Span(f"{face:2}  ", "dim"), self.tr(trait.name)]
            yield from listing_entry(name, "", trait_effects(self.tr, self.content, trait))

    def perks(self) -> Iterator[Words]:
        for perk in self.content.perks.values():
            skill = Span(self.tr(self.content.skills[perk.skill].name), "dim")
            yield from listing_entry(
                self.tr(perk.name), skill, self.tr(perk.about), *owner_lines(self.tr, self.content, perk)
            )

    def starts(self) -> Iterator[Words]:
        return self._modifiers(self.content.starts.values())

    def cities(self) -> Iterator[Words]:
        return self._modifiers(self.content.cities.values())

    def omens(self) -> Iterator[Words]:
        return self._modifiers(self.content.omens.values())

    def levels(self) -> Iterator[Words]:
        return self._modifiers(self.content.levels.values())

    def _modifiers(self, table: Iterable[Modifier]) -> Iterator[Words]:
        for each in table:
            lines = owner_lines(self.tr, self.content, each)
            yield from listing_entry(self.tr(each.name), "", self.tr(each.about), *lines)

    def bonds(self) -> Iterator[Words]:
        for bond in self.content.bonds.values():
            does = lasting_effects(self.tr, self.content, bond)
            yield from listing_entry(self.tr(bond.name), "", self.tr(bond.about), *does)

    def scars(self) -> Iterator[Words]:
        return self._legacies(self.content.scars)

    def knacks(self) -> Iterator[Words]:
        return self._legacies(self.content.knacks)

    def _legacies(self, table: Mapping[str, Legacy]) -> Iterator[Words]:
        for each in table.values():
            yield from listing_entry(self.tr(each.name), "", *lasting_effects(self.tr, self.content, each))

    def projects(self) -> Iterator[Words]:
        tr, content = self.tr, self.content
        for project in content.projects.values():
            theme = Span(tr(content.themes[project.theme].name), "dim")
            yield from listing_entry(
                tr(project.name), theme, *modifier_lines(tr, content, project, content.rules)
            )

    def resources(self) -> Iterator[Words]:
        for resource in self.content.resources.values():
            yield from listing_entry(self.tr(resource.name), "", self.tr(resource.about))

    def medicine(self) -> Iterator[Words]:
        return medicine_sources(self.tr, self.content)

    def weapons(self) -> Iterator[Words]:
        return self._gear(list(self.content.weapons))

    def items(self) -> Iterator[Words]:
        return self._gear(list(self.content.items))

    def buildings(self) -> Iterator[Words]:
        tr = self.tr
        for building in self.content.buildings.values():
            gift = Span(tr(building_gift(self.rules, building)), "good")
            lines = [say(tr, "If held: {gift}", gift=gift)]
            most_first = sorted(building.resources, key=lambda name: -building.resources[name][1])
            if inside := [tr(self.content.resources[name].name) for name in most_first]:
                lines.append(say(tr, "Inside: {resources}", resources=commas(inside)))
            yield from listing_entry(
                tr(building.name),
                Span(tr(_SIZES[building.size]), "dim"),
                *lines,
                *owner_lines(tr, self.content, building),
            )

    def enemies(self) -> Iterator[Words]:
        tr = self.tr
        for enemy in self.content.enemies.values():
            dice = number_span(die_name(tr, SIDES) + (signed(enemy.bonus) if enemy.bonus else ""))
            numbers = say(tr, "rolls {dice}, threat {threat}", dice=dice, threat=number_span(enemy.threat))
            yield from listing_entry(
                tr(enemy.name), numbers, tr(enemy.about), *owner_lines(tr, self.content, enemy)
            )

    def defeat(self) -> Iterator[Words]:
        tr, combat = self.tr, self.rules.combat
        for role, table in (
            (tr("In melee"), combat.melee),
            (tr("Shooting, with someone in melee in front"), combat.covered_shooter),
            (tr("Shooting, with nobody in front"), combat.lone_shooter),
            (tr("Wounded, and fleeing unaided"), combat.unaided_flight),
        ):
            yield from listing_entry(role, "", dot_separated(list(self._harms(table))))

    def sizes(self) -> Iterator[Words]:
        tr, capture, resources = self.tr, self.rules.capture, self.content.resources
        header = [tr("Size"), tr("Work"), tr(resources["materials"].name), tr(resources["tools"].name)]
        rows: list[Row] = [[Span(title, "dim") for title in header]]
        for size, name in _SIZES.items():
            rows.append(
                [
                    tr(name),
                    *(
                        number_span(each[size])
                        for each in (capture.work, capture.materials, capture.tools_used)
                    ),
                ]
            )
        return iter(aligned(rows, TABLE_WIDTH, "lrrr", gap=3))

    def _gear(self, kinds: Sequence[str]) -> Iterator[Words]:
        for kind in kinds:
            name, about, *numbers = gear_lines(self.tr, self.content, kind)
            yield from listing_entry(name, "", dot_separated(numbers), about)

    def _harms(self, table: Sequence[Harm]) -> Iterator[Line]:
        for harm, (english, tone) in _HARMS.items():
            if faces := [str(face) for face, each in enumerate(table, 1) if each == harm]:
                yield styled(say(self.tr, english, faces=Span(",".join(faces), "bright")), tone)


LISTINGS: dict[str, Callable[[ContentLists], Iterator[Words]]] = {
    listing.__name__: listing
    for listing in (
        ContentLists.skills,
        ContentLists.traits,
        ContentLists.perks,
        ContentLists.starts,
        ContentLists.cities,
        ContentLists.omens,
        ContentLists.levels,
        ContentLists.bonds,
        ContentLists.scars,
        ContentLists.knacks,
        ContentLists.projects,
        ContentLists.resources,
        ContentLists.medicine,
        ContentLists.weapons,
        ContentLists.items,
        ContentLists.buildings,
        ContentLists.enemies,
        ContentLists.defeat,
        ContentLists.sizes,
    )
}
