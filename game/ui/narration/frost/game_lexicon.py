"""Names the people and places that only a game in progress has."""

from collections.abc import Iterable, Mapping, Sequence

from game.content.text import Catalogue
from game.effects.vocabulary import Effect
from game.frost.content.definitions import EnemyMove
from game.frost.content.rules import Rules
from game.frost.content.schema import Content
from game.frost.view import EnemyView, View
from game.ui.narration.frost.effects import effects
from game.ui.narration.frost.glossary import Glossary
from game.ui.narration.lexicon import PERSON_TONES
from game.ui.narration.lists import listed
from game.ui.narration.scenes import fill_scene_text
from game.ui.spans import Line, Span, Tone


def _said_of_a_woman(tr: Catalogue) -> dict[str, str]:
    """Returns the feminine form of each condition's name. A name that a mod has changed has none."""
    return {
        tr("Inspired"): tr.with_context("of a woman", "Inspired"),
        tr("Exhausted"): tr.with_context("of a woman", "Exhausted"),
        tr("Depressed"): tr.with_context("of a woman", "Depressed"),
        tr("Sick"): tr.with_context("of a woman", "Sick"),
        tr("Overloaded"): tr.with_context("of a woman", "Overloaded"),
    }


class GameLexicon(Glossary):
    """Names people and sectors, even an id that does not exist, since the pipe may be given one."""

    def __init__(self, tr: Catalogue, content: Content, rules: Rules, view: View) -> None:
        super().__init__(tr, content, rules)
        self.view = view

    def is_you(self, who: int) -> bool:
        return who == self.view.you.id

    def person(self, who: int) -> Span:
        person = self.view.people.get(who)
        return self.ally(person.ally) if person and person.ally else self.named(person, PERSON_TONES[0])

    def tone(self, who: int) -> Tone:
        return self.person(who).tone or "dim"

    def people(self, who: Iterable[int], most: int | None = None) -> Line:
        return listed(self.tr, [self.person(each) for each in who], most)

    def place(self, lot: int) -> Span:
        sector = self.view.sectors.get(lot)
        if sector is None:
            return Span(self.tr("nowhere"), "dim")
        building = self.content.buildings.get(sector.kind)
        name = self.with_tooltip(sector.name, building.name if building else sector.kind)
        # A city may have more buildings of a kind than names for them.
        earlier = sum(it.name == sector.name for other, it in self.view.sectors.items() if other < lot)
        return Span(f"{name.text} ({earlier + 1})", tip=name.tip) if earlier else name

    def status(self, status: str) -> Span:
        """Names a condition of the survivor's, in the survivor's gender."""
        name = super().status(status)
        if self.view.you.gender != "female":
            return name
        return Span(_said_of_a_woman(self.tr).get(name.text, name.text), name.tone, tip=name.tip)

    def move_of(self, enemy: EnemyView) -> EnemyMove:
        return self.content.enemies[enemy.kind].move(enemy.move)

    def scene_text(self, phrase: str, cast: Mapping[str, int], lot: int) -> Line:
        return fill_scene_text(self.tr, phrase, self.cast(cast), self.place(lot))

    def effects(self, planned: Sequence[Effect], cast: Mapping[str, int]) -> Line:
        return effects(self, planned, self.cast(cast))

    def cast(self, cast: Mapping[str, int]) -> dict[str, Span]:
        return {role: self.person(who) for role, who in cast.items()}
