"""A defeat or a death by daylight, which is too much to leave to the last lines of the log."""

from collections.abc import Sequence

from game.engine.commands import Event
from game.sunset.events import Ambushed, Departed, Fought
from game.ui.canvas import Canvas
from game.ui.screens.common.notice import ReportScreen
from game.ui.screens.common.report import Section
from game.ui.screens.sunset.play import Play


def grave(event: Event) -> bool:
    return isinstance(event, Departed) or (isinstance(event, Fought) and not event.won)


def _from_the_defeat(events: Sequence[Event]) -> Sequence[Event]:
    """Standing orders may have done a turn's work before it."""
    at, first = next((at, event) for at, event in enumerate(events) if grave(event))
    if not isinstance(first, Fought):
        return events
    return events[at - (at > 0 and isinstance(events[at - 1], Ambushed)) :]


class Aftermath(ReportScreen):
    def __init__(self, play: Play, events: Sequence[Event]) -> None:
        super().__init__(play)
        self.play, self.events = play, _from_the_defeat(events)

    def draw(self, canvas: Canvas) -> None:
        app, play = self.app, self.play
        lost = any(isinstance(event, Departed) for event in self.events)
        lines = [line for event in self.events for line in play.words.event(event)]
        self.draw_report(
            canvas,
            app.tr("Gone") if lost else app.tr("Driven off"),
            play.painter.scene("grave" if lost else "street"),
            ([], [Section(app.tr("What happened"), lines)]),
        )
