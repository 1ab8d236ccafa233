"""Every screen of After Sunset is given the session, to read the game and to give commands."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, TypeAlias

from game.content.pictures import Composition
from game.engine.commands import Command
from game.engine.memo import cached_per_state
from game.engine.run import PlayerApi, Run
from game.sunset.actions.resign import Resign
from game.sunset.ai.planner.moves import next_move
from game.sunset.ai.planner.situation import Situation
from game.sunset.ai.planner.strategy import Move, Strategy
from game.sunset.ai.take import Take
from game.sunset.content.rules import Rules
from game.sunset.content.schema import Content
from game.sunset.preview import Preview
from game.sunset.squad import Squad
from game.sunset.view import LotView, View
from game.ui.app import App
from game.ui.art import Figure, Pixels
from game.ui.art.picture import Health, Rgb
from game.ui.narration.sunset import SunsetNarrator
from game.ui.screens.common import session
from game.ui.screens.common.city_map import HOURS
from game.ui.screens.sunset.city.tuning import SECTION, Tuning
from game.ui.screens.sunset.music import piece_for
from game.ui.spans import Line

if TYPE_CHECKING:
    from game.storage.playthrough import Playthrough
    from game.ui.screens.common.launcher import RunLauncher


CommandResult: TypeAlias = session.CommandResult[View]


class SunsetSession(session.GameSession[View, Preview, SunsetNarrator]):
    resignation = Resign()

    def __init__(
        self,
        app: App,
        launcher: "RunLauncher",
        source: "Playthrough[View, Preview] | Run[View, Preview]",
        warnings: Callable[["SunsetSession", Command, Preview], list[Line]],
    ) -> None:
        """`warnings` finds what is risky enough about a command to ask the player first."""
        super().__init__(app, launcher, source)
        self._warnings = warnings
        self.content: Content = self.words.content
        self.tuning = app.library.section(SECTION, Tuning)
        self.least_odds = self._first_odds()
        """The player last chose these least odds for a Take. Bolder advice does not change them."""
        self.holds_fire = False
        """The player last chose to fight with no guns, so the next fight opens with none."""

    @property
    def rules(self) -> Rules:
        return self.words.rules

    def narrator(self) -> SunsetNarrator:
        return SunsetNarrator.of(self.app.tr, self.run)

    def music_in_play(self) -> str:
        return piece_for(self.view)

    def warnings(self, command: Command, plan: Preview) -> list[Line]:
        return self._warnings(self, command, plan)

    def _first_odds(self) -> int:
        """Returns the usual least odds, or those of a saved game's last Take if they are more careful.

        Bolder ones may have been the advice, and not the player's choice.
        """
        moves, takes = self.run.journal.moves if self.run.journal else [], self.tuning.takes
        taken = (move.command.least_odds for move in reversed(moves) if isinstance(move.command, Take))
        wanted = max(next(taken, 0), takes.usual)
        return min(takes.odds, key=lambda odds: abs(odds - wanted))

    @property
    def situation(self) -> Situation:
        """Returns the planner's reading of the view, for whatever the screen preselects."""
        return self._situation(self.least_odds)

    @cached_per_state
    def _situation(self, least_odds: int) -> Situation:
        bolder = [odds for odds in Strategy().odds if odds < least_odds]
        return Situation(PlayerApi(self.run), self.rules, Strategy(odds=(least_odds, *bolder)))

    @property
    def advised(self) -> Move:
        """Returns the planner's next move, which is the screen's one piece of advice."""
        return self._advised(self.situation.strategy)

    @cached_per_state
    def _advised(self, strategy: Strategy) -> Move:
        return next_move(PlayerApi(self.run), self.rules, strategy)

    @property
    def ever_held(self) -> int:
        """Returns how many buildings have been held. The screen shows more as this grows."""
        return sum(lot.ever_held for lot in self.view.lots.values())

    def squad(self, ids: Iterable[int]) -> Squad:
        return self._squad(tuple(ids))

    @cached_per_state
    def _squad(self, ids: tuple[int, ...]) -> Squad:
        return Squad(self.view, self.content, self.rules, [self.view.survivors[who] for who in ids])

    def shirt(self, who: int) -> Rgb:
        tone = self.words.tone(who)
        return self.app.tones[tone] if isinstance(tone, str) else tone

    @cached_per_state
    def face(self, who: int) -> int:
        """Returns the seed of someone's face, which is unlike those of all who joined before them."""
        people = sorted(self.view.people.values(), key=lambda it: (it.joined, it.id))
        faces = self.painter.distinct_faces(tuple([(it.face, it.gender) for it in people]))
        return faces[people.index(self.view.people[who])]

    def drawn_as(self, lot: LotView) -> str:
        """Returns the kind of building that a lot is drawn as, which a start may choose for its home."""
        start = self.content.starts.get(self.run.game.setup.start or "")
        if start and (lot.lot, lot.kind) == (self.view.layout.home, start.home):
            return start.home_drawn_as or lot.kind
        return lot.kind

    def portrait(self, who: int) -> Pixels:
        person = self.view.people[who]
        return self.painter.portrait(
            self.face(who), person.gender, self.shirt(who), self._portrait_health(who)
        )

    def scene_picture(self, picture: str | Composition, cast: Mapping[str, int]) -> Pixels:
        people = self.view.people
        figures = {
            role: Figure(self.face(who), people[who].gender, self.shirt(who)) for role, who in cast.items()
        }
        return self.painter.scene(picture, "summer", figures, HOURS[self.view.phase])

    def _portrait_health(self, who: int) -> Health:
        if survivor := self.view.survivors.get(who):
            hurt = survivor.health <= self.rules.health.serious
            return "infected" if survivor.infection else "wounded" if hurt else "well"
        fate = self.view.people[who].fate
        return "well" if fate and fate.kind == "left" else "dead"
