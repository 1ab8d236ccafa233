"""What every screen of After Sunset is given."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeAlias

from game.engine.records import Command
from game.sunset.content.book import Book
from game.sunset.preview import Preview
from game.sunset.suggestions import Squad
from game.sunset.systems.ending import Resign
from game.sunset.view import View
from game.ui.app import App
from game.ui.art import Pixels
from game.ui.art.picture import Health, Rgb
from game.ui.narration.sunset import Narrator
from game.ui.screens.common import sitting
from game.ui.screens.sunset.city.perils import perils
from game.ui.screens.sunset.city.tuning import SECTION, Tuning
from game.ui.spans import Line

if TYPE_CHECKING:
    from game.engine.run import Run
    from game.storage.playthrough import Playthrough
    from game.ui.screens.common.lobby import Lobby


Deed: TypeAlias = sitting.Deed[View]


class Play(sitting.Sitting[View, Preview, Narrator]):
    resignation = Resign()

    def __init__(
        self, app: App, lobby: "Lobby", source: "Playthrough[View, Preview] | Run[View, Preview]"
    ) -> None:
        super().__init__(app, lobby, source)
        self.book: Book = self.run.game.content
        self.rules = self.book.rules_at(self.view.difficulty)
        self.tuning = app.library.section(SECTION, Tuning)

    def narrator(self) -> Narrator:
        return Narrator(self.app.tr, self.book, self.rules, self.view)

    def perils(self, command: Command, plan: Preview) -> list[Line]:
        return perils(self, command, plan)

    def squad(self, ids: Iterable[int]) -> Squad:
        return Squad(self.view, self.book, self.rules, [self.view.survivors[who] for who in ids])

    def shirt(self, person_id: int) -> Rgb:
        tone = self.words.tone(person_id)
        return self.app.tones[tone] if isinstance(tone, str) else tone

    def portrait(self, person_id: int) -> Pixels:
        person = self.view.people[person_id]
        return self.painter.portrait(
            person.face, person.gender, self.shirt(person_id), self._looks(person_id)
        )

    def _looks(self, person_id: int) -> Health:
        if survivor := self.view.survivors.get(person_id):
            hurt = survivor.health <= self.rules.health.serious
            return "infected" if survivor.infection else "wounded" if hurt else "well"
        fate = self.view.people[person_id].fate
        return "well" if fate and fate.kind == "left" else "dead"
