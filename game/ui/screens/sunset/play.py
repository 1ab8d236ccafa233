"""One game in the window: what every screen of it reads, and the one way to give a command."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.engine.records import Command, Event, Refusal
from game.engine.run import Reply, Run
from game.sunset.content.book import Book
from game.sunset.preview import Preview
from game.sunset.suggestions import Squad
from game.sunset.systems.ending import Resign
from game.sunset.view import View
from game.ui.app import App
from game.ui.art import Painter, Pixels
from game.ui.art.picture import Health, Rgb
from game.ui.narration.sunset import Narrator
from game.ui.screens.common.confirm import Confirm
from game.ui.screens.common.pause import PauseMenu
from game.ui.screens.sunset.city.perils import perils
from game.ui.screens.sunset.city.tuning import SECTION, Tuning

if TYPE_CHECKING:
    from game.storage.playthrough import Playthrough
    from game.ui.screens.common.lobby import Lobby


class Deed(NamedTuple):
    """A command that was carried out."""

    command: Command
    before: View
    events: list[Event]


class Play:
    def __init__(self, app: App, lobby: "Lobby", playthrough: "Playthrough[View, Preview]") -> None:
        self.app, self.lobby, self.playthrough = app, lobby, playthrough
        self.book: Book = self.run.game.content
        self.rules = self.book.rules_at(self.view.difficulty)
        self.tuning = app.library.section(SECTION, Tuning)
        self.on_deed: list[Callable[[Deed], object]] = []
        self._words = Narrator(app.tr, self.book, self.rules, self.view)
        self._planned_for: View | None = None
        self._plans: dict[str, Preview | Refusal] = {}

    @property
    def run(self) -> Run[View, Preview]:
        return self.playthrough.run

    @property
    def view(self) -> View:
        return self.run.view()

    @property
    def words(self) -> Narrator:
        if self._words.view is not self.view or self._words.tr is not self.app.tr:
            self._words = Narrator(self.app.tr, self.book, self.rules, self.view)
        return self._words

    @property
    def painter(self) -> Painter:
        return self.lobby.painter

    def plan(self, command: Command) -> Preview | Refusal:
        """Cheap to ask again: a screen is drawn many times between two commands."""
        if self._planned_for is not self.view:
            self._planned_for, self._plans = self.view, {}
        key = repr(command)  # Not every command can be hashed.
        if key not in self._plans:
            self._plans[key] = self.run.plan(command)
        return self._plans[key]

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

    def give(self, command: Command, then: Callable[[Reply], object] | None = None) -> None:
        """Refuses with the reason, or asks first if it is deadly. `then` runs only if it is carried out."""
        plan = self.plan(command)
        if isinstance(plan, Refusal):
            self.app.refuse(self.words.refusal(plan))
        elif lines := perils(self, command, plan):
            self.app.sound.play("alarm")
            title, yes = self.app.tr("Are you sure?"), self.app.tr("go ahead")
            self.app.push(Confirm(self.app, title, lines, partial(self._do, command, then), yes))
        else:
            self._do(command, then)

    def pause(self) -> None:
        self.app.push(PauseMenu(self.app, self.lobby, partial(self.give, Resign())))

    def help(self) -> None:
        self.lobby.help(self.app)

    def _do(self, command: Command, then: Callable[[Reply], object] | None) -> None:
        before = self.view
        reply = self.playthrough.do(command)
        assert not isinstance(reply, Refusal), "it was planned a moment ago"
        if self.playthrough.trouble():
            self.app.notify(
                self.app.tr("The game cannot be saved in {folder}.", folder=self.app.folder), "bad"
            )
        for listener in self.on_deed:
            listener(Deed(command, before, reply.events))
        if then:
            then(reply)
        self.app.refresh()

    def _looks(self, person_id: int) -> Health:
        if survivor := self.view.survivors.get(person_id):
            hurt = survivor.health <= self.rules.health.serious
            return "infected" if survivor.infection else "wounded" if hurt else "well"
        fate = self.view.people[person_id].fate
        return "well" if fate and fate.kind == "left" else "dead"
