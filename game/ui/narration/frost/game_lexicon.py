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
        return self.with_tooltip(sector.name, building.name if building else sector.kind)

    def move_of(self, enemy: EnemyView) -> EnemyMove:
        return self.content.enemies[enemy.kind].move(enemy.move)

    def scene_text(self, phrase: str, cast: Mapping[str, int], lot: int) -> Line:
        return fill_scene_text(self.tr, phrase, self.cast(cast), self.place(lot))

    def effects(self, planned: Sequence[Effect], cast: Mapping[str, int]) -> Line:
        return effects(self, planned, self.cast(cast))

    def cast(self, cast: Mapping[str, int]) -> dict[str, Span]:
        return {role: self.person(who) for role, who in cast.items()}
