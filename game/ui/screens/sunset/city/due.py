"""The screens that open by themselves, in their order."""

from collections import deque
from itertools import takewhile

from game.city.clock import Phase
from game.engine.commands import Event
from game.sunset.actions.choose import SceneEnded
from game.sunset.events import DawnCame, Joined, NightFell, TurnBegan
from game.ui.screen import Screen
from game.ui.screens.sunset.city.aftermath import Aftermath, grave
from game.ui.screens.sunset.city.arrival import Arrival
from game.ui.screens.sunset.ending import EndingScreen
from game.ui.screens.sunset.night import DawnReport
from game.ui.screens.sunset.play import CommandResult, Play
from game.ui.screens.sunset.questions import question_screen
from game.ui.screens.sunset.scene import SceneOutcome


class Due:
    def __init__(self, play: Play) -> None:
        self.play = play
        self._reports: deque[Screen] = deque()
        self._daylight: list[Event] = []
        """What has happened that no other report will tell."""

    def note(self, deed: CommandResult) -> None:
        play, kinds = self.play, {type(event) for event in deed.events}
        if SceneEnded in kinds:
            self._reports.append(SceneOutcome(play, deed.events))
        elif deed.before.phase is not Phase.NIGHT:
            self._note_daylight(deed)
        if DawnCame in kinds:
            self._reports.append(DawnReport(play, play.since(NightFell)))

    def _note_daylight(self, deed: CommandResult) -> None:
        """A flight's story is whole only once it is known who was carried."""
        self._daylight += takewhile(lambda event: not isinstance(event, NightFell | TurnBegan), deed.events)
        question = self.play.view.question
        if not (question and question.kind == "carry"):
            events, self._daylight = self._daylight, []
            joined = (it for it in events if isinstance(it, Joined) and it.how != "start")
            self._reports.extend(Arrival(self.play, event) for event in joined)
            if any(map(grave, events)):
                self._reports.append(Aftermath(self.play, events))

    def next(self) -> Screen | None:
        if self._reports:
            return self._reports.popleft()
        if self.play.run.outcome:
            return EndingScreen(self.play)
        return question_screen(self.play) if self.play.view.question else None
