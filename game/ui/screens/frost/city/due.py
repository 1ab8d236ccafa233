"""What is shown unasked after a command, in its order: playback, reports, and then the open question."""

from collections import deque

from game.frost import view as v
from game.frost.events import DawnCame, NightFell, SceneEnded
from game.ui.screen import Screen
from game.ui.screens.common.event_animation import AnimatedEvent
from game.ui.screens.frost.barter import BarterScreen
from game.ui.screens.frost.city.beats import beats, consequences
from game.ui.screens.frost.city.board import Board
from game.ui.screens.frost.creation import CreationScreen
from game.ui.screens.frost.dawn import DawnReport
from game.ui.screens.frost.ending import EndingScreen
from game.ui.screens.frost.fight import FightScreen
from game.ui.screens.frost.insight import InsightScreen
from game.ui.screens.frost.play import CommandResult
from game.ui.screens.frost.scene import SceneOutcome, SceneScreen
from game.ui.screens.frost.tray.screen import TrayScreen


class Due:
    def __init__(self, board: Board) -> None:
        self.board, self.play = board, board.play
        self._queue: deque[Screen | list[AnimatedEvent[v.View]]] = deque()

    def record(self, deed: CommandResult) -> None:
        """A scene's outcome is read before the dice of whatever follows it are seen."""
        play, events = self.play, deed.events
        played = list(beats(play, deed.before, events))
        for at, event in enumerate(events):
            if isinstance(event, SceneEnded):
                followed = consequences(events[at + 1 :])
                later = len(events) - at - 1 - len(followed)
                self._queue += [
                    [it for it in played if it.events_after >= later],
                    SceneOutcome(play, event, followed),
                ]
                played = [it for it in played if it.events_after < later]
        self._queue.append(played)
        if any(isinstance(event, DawnCame) for event in events) and not play.run.outcome:
            self._queue.append(DawnReport(play, play.since(NightFell)))

    def next(self) -> Screen | list[AnimatedEvent[v.View]] | None:
        if self._queue:
            return self._queue.popleft()
        if self.play.run.outcome:
            return EndingScreen(self.play)
        match question := self.play.view.question:
            case v.CreationQuestion():
                return CreationScreen(self.play)
            case v.RerollQuestion():
                return TrayScreen(self.board, question)
            case v.FightQuestion() | v.BlowQuestion():
                return FightScreen(self.board, question)
            case v.SceneQuestion():
                return SceneScreen(self.board, question)
            case v.BarterQuestion():
                return BarterScreen(self.board, question)
            case v.AbilityQuestion():
                return InsightScreen(self.board, question)
        return None
