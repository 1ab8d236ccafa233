"""What every screen of The Long Frost is given."""

from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from game.engine.commands import Command
from game.engine.run import Run
from game.frost.actions.resign import Resign
from game.frost.content.schema import Content
from game.frost.content.stats import Reserve
from game.frost.preview import Preview
from game.frost.view import PersonView, View
from game.storage.playthrough import Playthrough
from game.ui.app import App
from game.ui.art import Pixels
from game.ui.art.picture import Health, Rgb
from game.ui.narration.frost import Narrator
from game.ui.screens.common import session
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.portraits import magnified
from game.ui.screens.frost.perils import perils
from game.ui.screens.frost.tuning import SECTION, Tuning
from game.ui.spans import Line

CommandResult: TypeAlias = session.CommandResult[View]
C = TypeVar("C", bound=Command)
_CROPPED = 5  # pixels off each side of an animal's doubled figure, to make it a portrait's size


class Play(session.GameSession[View, Preview, Narrator]):
    resignation = Resign()

    def __init__(
        self, app: App, launcher: RunLauncher, source: Playthrough[View, Preview] | Run[View, Preview]
    ) -> None:
        super().__init__(app, launcher, source)
        self.content: Content = self.words.content
        self.rules = self.words.rules
        self.tuning = app.library.section(SECTION, Tuning)
        self.hands: tuple[str, ...] | None = None
        """What the player has chosen to hold for the next test. With None, the best is held."""

    def narrator(self) -> Narrator:
        return Narrator.of(self.app.tr, self.run)

    def perils(self, command: Command, plan: Preview) -> list[Line]:
        return perils(self.words, self.tuning.asks, command, plan)

    def holding(self, command: C) -> C:
        chosen = self.hands is not None and hasattr(command, "hands")
        return replace(command, hands=self.hands) if chosen else command

    def is_low(self, person: PersonView, reserve: Reserve) -> bool:
        return person.now[reserve] <= min(self.tuning.advises.low, person.most[reserve] - 1)

    def shirt(self, who: int) -> Rgb:
        tone = self.words.tone(who)
        return self.app.tones[tone] if isinstance(tone, str) else tone

    def animal(self, who: int) -> str | None:
        """The enemy that they are drawn as, if they are not human."""
        ally = self.content.allies.get(self.view.people[who].ally or "")
        return ally.animal if ally else None

    def portrait(self, who: int) -> Pixels:
        person = self.view.people[who]
        if animal := self.animal(who):
            figure = magnified(self.painter.figure(animal, self.app.tones["line"]), 2)
            return figure[_CROPPED:-_CROPPED, _CROPPED:-_CROPPED]
        return self.painter.portrait(person.face, person.gender, self.shirt(who), self._looks(who))

    def _looks(self, who: int) -> Health:
        person, ending = self.view.people[who], self.view.ending
        if person.fate == "stranded" or (not person.ally and ending in ("cold", "frost")):
            return "frozen"
        return "dead" if not person.now["health"] else "wounded" if self.is_low(person, "health") else "well"
