"""Defines the session, through which every screen of The Long Frost reads the game and gives commands."""

from collections.abc import Mapping
from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from game.city.clock import Phase
from game.content.pictures import Composition
from game.engine.commands import Command
from game.engine.memo import cached_per_state
from game.engine.run import PlayerApi, Run
from game.frost.actions.resign import Resign
from game.frost.ai.planner import next_move
from game.frost.ai.schedule import pursued_ending
from game.frost.ai.strategy import Advice, Strategy
from game.frost.content.rules import Rules
from game.frost.content.schema import Content
from game.frost.content.stats import Reserve
from game.frost.content.story import Win
from game.frost.preview import Preview
from game.frost.view import PersonView, View
from game.storage.playthrough import Playthrough
from game.ui.app import App
from game.ui.art import Figure, Pixels
from game.ui.art.picture import Health, Rgb
from game.ui.narration.frost import FrostNarrator
from game.ui.narration.frost.reasons import REASONS
from game.ui.screens.common import session
from game.ui.screens.common.city_map import HOURS
from game.ui.screens.common.launcher import RunLauncher
from game.ui.screens.common.portraits import magnified
from game.ui.screens.frost.confirmations import confirmation_warnings
from game.ui.screens.frost.tuning import SECTION, Tuning
from game.ui.spans import Line, styled

CommandResult: TypeAlias = session.CommandResult[View]
C = TypeVar("C", bound=Command)
_CROPPED = 5  # pixels off each side of an animal's doubled figure, to make it a portrait's size


class FrostSession(session.GameSession[View, Preview, FrostNarrator]):
    resignation = Resign()

    def __init__(
        self, app: App, launcher: RunLauncher, source: Playthrough[View, Preview] | Run[View, Preview]
    ) -> None:
        super().__init__(app, launcher, source)
        self.content: Content = self.words.content
        self.tuning = app.library.section(SECTION, Tuning)
        self.hands: tuple[str, ...] | None = None
        """The player has chosen to hold these for the next test. With None, the best is held."""

    @property
    def rules(self) -> Rules:
        return self.words.rules

    @property
    def advice(self) -> Advice:
        """Returns the planner's next command, which every screen advises or preselects."""
        return self._advice()

    @cached_per_state
    def _advice(self) -> Advice:
        return next_move(PlayerApi(self.run), Strategy())

    def advice_line(self, command: Command) -> Line:
        """Gives the reason for a command, if it is the one that is advised."""
        if command != self.advice.command:
            return []
        return styled(self.app.say("Advised: {why}", why=self.app.tr(REASONS[self.advice.why])), "info")

    @property
    def pursued_ending(self) -> Win:
        return pursued_ending(self.content, self.view)

    def narrator(self) -> FrostNarrator:
        return FrostNarrator.of(self.app.tr, self.run)

    def warnings(self, command: Command, plan: Preview) -> list[Line]:
        return confirmation_warnings(self.words, self.tuning.asks, command, plan)

    def music_in_play(self) -> str:
        return "frost_night" if self.view.phase in (Phase.EVENING, Phase.NIGHT) else "frost"

    def with_chosen_hands(self, command: C) -> C:
        chosen = self.hands is not None and hasattr(command, "hands")
        return replace(command, hands=self.hands) if chosen else command

    def is_low(self, person: PersonView, reserve: Reserve) -> bool:
        return person.now[reserve] <= min(self.tuning.advises.low, person.most[reserve] - 1)

    def shirt(self, who: int) -> Rgb:
        tone = self.words.tone(who)
        return self.app.tones[tone] if isinstance(tone, str) else tone

    def animal(self, who: int) -> str | None:
        """Returns the enemy that an ally is drawn as, if they are not human."""
        ally = self.content.allies.get(self.view.people[who].ally or "")
        return ally.animal if ally else None

    def portrait(self, who: int) -> Pixels:
        person = self.view.people[who]
        if animal := self.animal(who):
            figure = magnified(self.painter.figure(animal, self.app.tones["line"]), 2)
            return figure[_CROPPED:-_CROPPED, _CROPPED:-_CROPPED]
        return self.painter.portrait(person.face, person.gender, self.shirt(who), self._portrait_health(who))

    def scene_picture(self, picture: str | Composition, cast: Mapping[str, int], **others: Figure) -> Pixels:
        """`others` play further roles, and are not of the party."""
        view, figures = self.view, dict(others)
        for role, who in cast.items():
            person = view.people[who]
            figures[role] = Figure(person.face, person.gender, self.shirt(who), animal=self.animal(who))
        weather = "blizzard" if view.forecast and view.forecast[0].blizzard else "snow"
        return self.painter.scene(picture, "snow", figures, HOURS[view.phase], weather)

    def _portrait_health(self, who: int) -> Health:
        person, ending = self.view.people[who], self.view.ending
        if person.fate == "stranded" or (not person.ally and ending in ("cold", "frost")):
            return "frozen"
        return "dead" if not person.now["health"] else "wounded" if self.is_low(person, "health") else "well"
