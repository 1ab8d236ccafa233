"""Names the content's people and things, which every sentence is made of."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TypeVar, cast

from game.city.definitions import Named
from game.content.text import N_, Catalogue, GenderedName
from game.effects.scenes import Choice
from game.frost.content.definitions import Boon, EnemyDefinition
from game.frost.content.rules import Rules
from game.frost.content.schema import Content
from game.frost.content.stats import Purpose
from game.frost.content.story import SceneSkillTest
from game.frost.rolls import Source
from game.ui.narration.lexicon import PERSON_TONES, BaseLexicon
from game.ui.narration.lists import commas
from game.ui.narration.number_format import signed
from game.ui.spans import Line, Span, styled

K = TypeVar("K", bound=str)

PURPOSES: dict[Purpose, str] = {
    "attack": N_("Attacking"),
    "dodge": N_("Dodging"),
    "flee": N_("Fleeing"),
    "talk": N_("Talking down"),
    "horror": N_("Facing horror"),
    "cold": N_("Bearing the cold"),
    "ice": N_("Crossing the ice"),
    "explore": N_("Exploring"),
    "force": N_("Breaking in"),
    "craft": N_("Crafting"),
    "heal": N_("Healing"),
    "trade": N_("Haggling"),
    "invite": N_("Winning over"),
    "scene": N_("Taking a chance"),
    "fire": N_("Laying a fire"),
    "knock": N_("Knocking"),
    "outwit": N_("Outwitting"),
    "despair": N_("Facing despair"),
}
_SOURCES = {"training": N_("Training"), "walls": N_("Walls"), "fire": N_("A fire")}
_FIRST_ALLY_TONE = 1
"""The tone before this one is the survivor's."""


class Lexicon(BaseLexicon, ABC):
    """Names the content with no game, so the help can use it. An unknown id is shown as it is."""

    def __init__(self, tr: Catalogue, content: Content, rules: Rules) -> None:
        super().__init__(tr)
        self.content = content
        self.rules = rules

    @abstractmethod
    def details(self, thing: Boon | EnemyDefinition) -> list[Line]:
        """Says what a thing does, in numbers."""

    def card(self, thing: Named) -> list[Line]:
        """Returns a thing's tooltip: its name, its description and its numbers."""
        numbers = self.details(thing) if isinstance(thing, Boon | EnemyDefinition) else []
        return [
            [Span(self.tr(thing.name), "accent", bold=True)],
            [Span(self.tr(thing.about), "dim")],
            *numbers,
        ]

    def entry(self, table: Mapping[K, Named], name: str) -> Span:
        thing = table.get(cast(K, name))
        return Span(self.tr(thing.name), tip=lambda: self.card(thing)) if thing else Span(name, "dim")

    def skill(self, skill: str) -> Span:
        return self.entry(self.content.skills, skill)

    def reserve(self, reserve: str) -> Span:
        return self.entry(self.content.reserves, reserve)

    def status(self, status: str) -> Span:
        return self.entry(self.content.statuses, status)

    def item(self, good: str) -> Span:
        """Names an item, a resource, or a reserve that is paid like one."""
        return self.reserve(good) if good in self.content.reserves else self.entry(self.content.goods, good)

    def ability(self, ability: str) -> Span:
        return self.entry(self.content.abilities, ability)

    def injury(self, injury: str) -> Span:
        return self.entry(self.content.injuries, injury)

    def backstory(self, backstory: str) -> Span:
        return self.entry(self.content.backstories, backstory)

    def ally(self, ally: str) -> Span:
        """Names an ally by their id in the content, whether or not they have joined."""
        if ally not in self.content.allies:
            return Span(ally, "dim")
        definition, tones = self.content.allies[ally], PERSON_TONES[_FIRST_ALLY_TONE:]
        tone = tones[list(self.content.allies).index(ally) % len(tones)]
        return Span(
            GenderedName(self.tr(definition.name), definition.gender), tone, tip=lambda: self.card(definition)
        )

    def trader(self, trader: str) -> Span:
        if (definition := self.content.traders.get(trader)) is None:
            return Span(trader, "dim")
        return Span(
            GenderedName(self.tr(definition.name), definition.gender),
            "info",
            tip=lambda: self.card(definition),
        )

    def enemy(self, kind: str) -> Span:
        return self.entry(self.content.enemies, kind)

    def household(self, name: str) -> Span:
        return self.entry(self.content.households, name)

    def errand(self, key: str) -> Span:
        return self.entry(self.content.errands, key)

    def helper(self, key: str) -> str:
        """Names someone who helps in the last night."""
        content = self.content
        names = {
            **{f"households.{name}": it.name for name, it in content.households.items()},
            **{f"allies.{name}": it.name for name, it in content.allies.items()},
            **{f"crises.{name}": it.saves for name, it in content.crises.items()},
        }
        return self.tr(name) if (name := names.get(key)) else key

    def lasting_loss(self, key: str) -> str:
        """Returns the rule that an errand leaves in force if it runs out, or nothing."""
        crisis = self.content.crises.get(key.removeprefix("crises."))
        return self.tr(crisis.lasting) if crisis and crisis.lasting else ""

    def story(self, story: str) -> Span:
        return self.entry(self.content.stories, story)

    def choice(self, scene: str, choice: str) -> Choice[SceneSkillTest] | None:
        """Returns a scene's choice, or None if the content no longer has it."""
        return self.content.scenes[scene].choices.get(choice) if scene in self.content.scenes else None

    def purpose(self, purpose: Purpose) -> Span:
        return Span(self.tr(PURPOSES[purpose]))

    def source(self, source: Source) -> Span:
        """Names where dice, warmth or a reroll come from."""
        match source.kind:
            case "skill":
                return self.skill(source.id)
            case "item":
                return self.item(source.id)
            case "ally":
                return self.ally(source.id)
            case "ability":
                return self.ability(source.id)
            case "modifier":
                return self.entry(self.content.modifiers, source.id)
            case "helper":
                return Span(self.helper(source.id), "good")
            case "sick":
                return self.status("sick")
            case "energy":
                return self.reserve("energy")
            case "lead":
                return self.with_tooltip(N_("Lead"), self.content.resources["leads"].about)
        return Span(self.tr(_SOURCES[source.kind]))

    def enemies(self, kinds: Iterable[str]) -> Line:
        """Lists enemies, as in "Wolf ×2, Looter"."""
        return commas([self.several(self.enemy(kind), count) for kind, count in Counter(kinds).items()])

    def goods(self, amounts: Mapping[K, int]) -> Line:
        """Lists amounts, as in "3 Food, 1 Energy, Parka"."""
        parts = [self._amount(good, count) for good, count in amounts.items() if count]
        return commas(parts) or self.say("nothing")

    def gain_or_loss(self, good: str, by: int) -> Line:
        """Words a change in a resource or a reserve, as in "+3 Food"."""
        name, figure = self.item(good), signed(by)
        if (resource := self.content.resources.get(good)) and resource.counted:
            return [Span(figure[0]), *self._amount(good, abs(by))]
        if good == "leads":
            return styled(self.say("{by} {count:lead|leads}", by=figure, count=abs(by)), tip=name.tip)
        return self.say("{by} {good}", by=figure, good=name)

    def _amount(self, good: str, count: int) -> Line:
        if good in self.content.items:
            return self.several(self.item(good), count)
        if (resource := self.content.resources.get(good)) and resource.counted:
            return styled(self.say(resource.counted, count=count), tip=self.item(good).tip)
        if good == "leads":
            return styled(self.say("{count} {count:lead|leads}", count=count), tip=self.item(good).tip)
        return self.say("{count} {good}", count=count, good=self.item(good))
