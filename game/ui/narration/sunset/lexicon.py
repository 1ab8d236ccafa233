"""The lexicon names the people, places and things that After Sunset's sentences are made of."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TypeVar

from game.content.text import Catalogue
from game.sunset.content.definitions import Owner
from game.sunset.content.rules import Rules
from game.sunset.content.schema import Content
from game.sunset.content.stats import as_skill
from game.sunset.view import GearView, View
from game.ui.narration.lexicon import BaseLexicon
from game.ui.narration.lists import commas, listed
from game.ui.narration.scenes import fill_scene_text
from game.ui.narration.sunset.colours import colours
from game.ui.narration.sunset.gear import gear_lines
from game.ui.narration.sunset.goals import building_gift
from game.ui.narration.sunset.missing_ids import with_placeholders
from game.ui.narration.sunset.stats import grants
from game.ui.narration.sunset.triggers import owner_lines
from game.ui.spans import Line, Span, Tone, styled

R = TypeVar("R", bound=str)

_MOST_NAMES = 4


class Lexicon(BaseLexicon):
    """Names people, lots and things, even an id that does not exist, since the pipe may be given one."""

    def __init__(self, tr: Catalogue, content: Content, rules: Rules, view: View) -> None:
        super().__init__(tr)
        self.content = with_placeholders(content)
        self.rules = rules
        self.view = view

    @cached_property
    def _colours(self) -> dict[int, str]:
        return colours(self.view.people.values())

    def tone(self, who: int) -> Tone:
        return self._colours.get(who, "dim")

    def person(self, who: int) -> Span:
        return self.named(self.view.people.get(who), self.tone(who))

    def names(self, who: Iterable[int]) -> Line:
        """Lists people with commas."""
        return commas([self.person(each) for each in who])

    def people(self, who: Iterable[int], most: int | None = _MOST_NAMES) -> Line:
        """Lists people as part of a sentence, with an "and"."""
        return listed(self.tr, [self.person(each) for each in who], most)

    def place(self, lot: int) -> Span:
        known = self.view.lots.get(lot)
        if known is None:
            return Span(self.tr("nowhere"), "dim")
        kind = self.content.buildings[known.kind]
        return self._with_card(self.tr(known.name), kind, kind.name, building_gift(self.rules, kind))

    def resource(self, resource: str) -> Span:
        table = self.content.resources[resource]
        return self.with_tooltip(table.name, table.about)

    def skill(self, skill: str) -> Span:
        table = self.content.skills[as_skill(skill)]
        return self.with_tooltip(table.name, table.about)

    def perk(self, perk: str) -> Span:
        table = self.content.perks[perk]
        return self._with_card(self.tr(table.name), table, table.about)

    def action(self, owner: str, action: str) -> Span:
        """Returns the name of an action of the content, or its id if the content has no such action."""
        offered = self.content.owners[owner].actions if owner in self.content.owners else {}
        return Span(self.tr(offered[action].name) if action in offered else action)

    def gear(self, gear: str | GearView) -> Span:
        kind, piece = (gear, None) if isinstance(gear, str) else (gear.kind, gear)
        return Span(
            self.tr(self.content.gear[kind].name), tip=lambda: gear_lines(self.tr, self.content, kind, piece)
        )

    def enemies(self, kinds: Iterable[str]) -> Line:
        """Counts enemies by kind, such as "3 walkers, 1 runner"."""
        parts = [self._enemy(kind, count) for kind, count in Counter(kinds).items()]
        return commas(parts) or self.say("no dead")

    def resources(self, amounts: Mapping[R, int], gear: Iterable[str] = ()) -> Line:
        """Lists resources and gear, such as "3 Food, 1 Ammo, Bat"."""
        parts = [self._amount(resource, count) for resource, count in amounts.items() if count]
        parts += [self.several(self.gear(kind), count) for kind, count in Counter(gear).items()]
        return commas(parts) or self.say("nothing")

    def grants(self, stats: Mapping[str, int]) -> list[Line]:
        return grants(self.tr, self.content, stats)

    def scene_text(self, phrase: str, cast: Mapping[str, int], lot: int) -> Line:
        return fill_scene_text(self.tr, phrase, self.cast(cast), self.place(lot))

    def cast(self, cast: Mapping[str, int]) -> dict[str, Span]:
        return {role: self.person(who) for role, who in cast.items()}

    def _amount(self, resource: str, count: int) -> Line:
        counted = self.content.resources[resource].counted
        return styled(self.say(counted, count=count), tip=self.resource(resource).tip)

    def _enemy(self, kind: str, count: int) -> Span:
        table = self.content.enemies[kind]
        return self._with_card(self.tr(table.counted, count=count), table, table.about)

    def _with_card(self, name: str, owner: Owner, *about: str) -> Span:
        return Span(
            name, tip=lambda: [*(self.tr(each) for each in about), *owner_lines(self.tr, self.content, owner)]
        )
