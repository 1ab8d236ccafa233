"""The screens that open by themselves, in their order."""

from collections import deque

from game.sunset.events import DawnCame, NightFell, SceneEnded
from game.ui.screen import Screen
from game.ui.screens.sunset.ending import EndingScreen
from game.ui.screens.sunset.night import DawnReport
from game.ui.screens.sunset.play import Deed, Play
from game.ui.screens.sunset.questions import question_screen
from game.ui.screens.sunset.scene import SceneOutcome


class Due:
    def __init__(self, play: Play) -> None:
        self.play = play
        self._reports: deque[Screen] = deque()

    def note(self, deed: Deed) -> None:
        play, kinds = self.play, {type(event) for event in deed.events}
        if SceneEnded in kinds:
            self._reports.append(SceneOutcome(play, deed.events))
        if DawnCame in kinds and (journal := play.run.journal):
            log = journal.log
            dusk = next(at for at in reversed(range(len(log))) if isinstance(log[at].event, NightFell))
            self._reports.append(DawnReport(play, [entry.event for entry in log[dusk:]]))

    def next(self) -> Screen | None:
        if self._reports:
            return self._reports.popleft()
        if self.play.run.outcome:
            return EndingScreen(self.play)
        return question_screen(self.play) if self.play.view.question else None
