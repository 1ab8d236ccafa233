"""Queues what is shown after a command: animations, then reports, and then the open question."""

from collections import deque
from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.commands import Event
from game.frost import view as v
from game.frost.events import DawnCame, FightBegan, FightEnded, NightFell, SceneEnded
from game.ui.animation import FRAME_TIME
from game.ui.app import Screen
from game.ui.screens.common.event_animation import AnimatedEvent
from game.ui.screens.frost.barter import BarterScreen
from game.ui.screens.frost.city.panes import CityPanes
from game.ui.screens.frost.city.playback import Moment, animated_events, consequences
from game.ui.screens.frost.creation import CreationScreen
from game.ui.screens.frost.dawn import DawnReport
from game.ui.screens.frost.ending import EndingScreen
from game.ui.screens.frost.fight.screen import FightScreen
from game.ui.screens.frost.fight.sequence import is_fighting, open_fight
from game.ui.screens.frost.insight import InsightScreen
from game.ui.screens.frost.scene import SceneOutcome, SceneScreen
from game.ui.screens.frost.session import CommandResult
from game.ui.screens.frost.tray.screen import TrayScreen


class PopupQueue:
    def __init__(self, city_panes: CityPanes) -> None:
        self.city_panes, self.session = city_panes, city_panes.session
        self._queue: deque[Screen | list[AnimatedEvent[Moment]]] = deque()
        city_panes.staged = open_fight(self.session)

    def record(self, result: CommandResult) -> None:
        """Queues what a command led to. A scene's outcome is shown before the dice of whatever follows."""
        session, events = self.session, result.events
        earlier = self.city_panes.staged
        played = list(animated_events(session, result.before, earlier, events))
        if is_fighting(result.before) and not earlier:
            played = _hurried(played, events, session.tuning.seconds.sure)
        same_fight = not any(isinstance(event, FightBegan) for event in events)
        self.city_panes.staged = open_fight(session, earlier if same_fight else None)
        if session.app.speedrunning:  # The log has all that a report would tell.
            self._queue.append(played)
            return
        for at, event in enumerate(events):
            if isinstance(event, SceneEnded):
                followed = consequences(events[at + 1 :])
                later = len(events) - at - 1 - len(followed)
                self._queue += [
                    [it for it in played if it.events_after >= later],
                    SceneOutcome(session, event, followed, _at_the_scene(result, session.view)),
                ]
                played = [it for it in played if it.events_after < later]
        self._queue.append(played)
        if any(isinstance(event, DawnCame) for event in events) and not session.run.outcome:
            self._queue.append(DawnReport(session, session.since(NightFell)))

    def next(self) -> Screen | list[AnimatedEvent[Moment]] | None:
        if self._queue:
            return self._queue.popleft()
        if self.session.run.outcome:
            return EndingScreen(self.session)
        match question := self.session.view.question:
            case v.CreationQuestion():
                return CreationScreen(self.session)
            case v.RerollQuestion():
                return TrayScreen(self.city_panes, question)
            case v.FightQuestion() | v.BlowQuestion():
                return FightScreen(self.city_panes, question)
            case v.SceneQuestion():
                return SceneScreen(self.city_panes, question)
            case v.BarterQuestion():
                return BarterScreen(self.city_panes, question)
            case v.AbilityQuestion():
                return InsightScreen(self.city_panes, question)
        return None


def _at_the_scene(result: CommandResult, now: v.View) -> v.View:
    """Returns the view for a scene's top bar. It keeps the scene's time, and gives no night away."""
    if any(isinstance(event, NightFell | DawnCame) for event in result.events):
        return result.before
    return replace(now, phase=result.before.phase)


def _hurried(
    played: list[AnimatedEvent[Moment]], events: Sequence[Event], seconds: float
) -> list[AnimatedEvent[Moment]]:
    """Fits all that comes before a fight's end into so many seconds."""
    ends = (len(events) - at for at, event in enumerate(events, 1) if isinstance(event, FightEnded))
    later = next(ends, 0)
    share = seconds / max(seconds, sum(it.seconds for it in played if it.events_after >= later), FRAME_TIME)
    return [replace(it, seconds=it.seconds * share) if it.events_after >= later else it for it in played]
