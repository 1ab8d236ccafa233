"""The popup queue holds the reports and questions that open by themselves, in their order."""

from collections import deque
from itertools import takewhile

from msgspec.structs import replace

from game.city.clock import Phase
from game.engine.commands import Event
from game.sunset.actions.choose import SceneEnded
from game.sunset.ai.hold_on import HeldOn
from game.sunset.events import DawnCame, Fought, Joined, NightFell, TurnBegan
from game.sunset.rules.welcome import Welcomed
from game.ui.app import Screen
from game.ui.screens.sunset.city.announcement import announcement_of
from game.ui.screens.sunset.city.arrival_report import ArrivalReport
from game.ui.screens.sunset.city.defeat_report import DefeatReport, is_defeat_or_departure
from game.ui.screens.sunset.city.grave_news import GraveNews
from game.ui.screens.sunset.ending import EndingScreen
from game.ui.screens.sunset.fight.after_defeat import screens_after_defeat
from game.ui.screens.sunset.introduction import introduction
from game.ui.screens.sunset.night import DawnReport, aftermath
from game.ui.screens.sunset.questions import question_screen
from game.ui.screens.sunset.scene import SceneOutcome
from game.ui.screens.sunset.session import CommandResult, SunsetSession


class PopupQueue:
    def __init__(self, session: SunsetSession) -> None:
        self.session = session
        self._reports: deque[Screen] = deque()
        self._unreported: list[Event] = []
        """These events have happened by day, and wait for a report."""
        setup, journal = session.run.game.setup, session.run.journal
        start = session.content.starts.get(setup.start or next(iter(session.content.starts), ""))
        if (
            start
            and start.survivors
            and not (setup.rolled or setup.category)
            and journal
            and not journal.moves
        ):
            self._reports.append(introduction(session))  # A fixed cast has no creation to end with this.

    def record(self, result: CommandResult) -> None:
        if self.session.app.speedrunning:  # The log has all that a report would tell.
            return
        result = self._after_welcome(result)
        quiet = max((at for at, it in enumerate(result.events, 1) if isinstance(it, HeldOn)), default=0)
        result = replace(result, events=result.events[quiet:])  # Turns that were held on need no report.
        session, kinds = self.session, {type(event) for event in result.events}
        self._reports.extend(screens_after_defeat(session, result))
        beaten = any(isinstance(it, Fought) and not it.won for it in (*self._unreported, *result.events))
        if SceneEnded in kinds:
            self._unreported = []  # The scene's outcome is the report of its fight.
            self._reports.append(SceneOutcome(session, result.events))
        elif result.before.phase is not Phase.NIGHT:
            self._record_daytime(result)
        if result.before.phase is not Phase.NIGHT and not session.run.outcome:
            news = GraveNews(session, result.events, beaten=beaten and SceneEnded not in kinds)
            self._reports += [news] if news.has_news else []
        if DawnCame in kinds:
            since_dusk = session.since(NightFell)
            self._reports += [*aftermath(session, since_dusk), DawnReport(session, since_dusk)]
        if announcement := announcement_of(session, result):
            self._reports.append(announcement)

    def _after_welcome(self, result: CommandResult) -> CommandResult:
        """Queues the end of a newcomer's scene, and returns the rest: standing orders go on after it."""
        over = next((at for at, it in enumerate(result.events, 1) if isinstance(it, Welcomed)), 0)
        if any(isinstance(it, SceneEnded) for it in result.events[:over]):
            self._reports.append(SceneOutcome(self.session, result.events[:over]))
        return replace(result, events=result.events[over:])

    def _record_daytime(self, result: CommandResult) -> None:
        """Queues the day's reports. They wait until a fight is settled, and the wounded are carried out."""
        self._unreported += takewhile(
            lambda event: not isinstance(event, NightFell | TurnBegan), result.events
        )
        question = self.session.view.question
        if not (question and question.kind in ("push", "carry")):
            events, self._unreported = self._unreported, []
            met = question.cast.values() if question else ()  # Their scene introduces them.
            joined = (
                it for it in events if isinstance(it, Joined) and it.how != "start" and it.who not in met
            )
            self._reports.extend(ArrivalReport(self.session, event) for event in joined)
            if any(map(is_defeat_or_departure, events)):
                self._reports.append(DefeatReport(self.session, events))

    def next(self) -> Screen | None:
        if self._reports:
            return self._reports.popleft()
        if self.session.run.outcome:
            return EndingScreen(self.session)
        return question_screen(self.session) if self.session.view.question else None
