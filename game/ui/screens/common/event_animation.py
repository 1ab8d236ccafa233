"""This plays a command's events back as a short animation with sound."""

from collections.abc import Iterable
from typing import Generic

from msgspec import Struct

from game.engine.commands import Event
from game.engine.game import V
from game.ui.app import App


class AnimatedEvent(Struct, Generic[V], frozen=True):
    event: Event
    seconds: float
    """An event of zero seconds plays its sound, and is not drawn."""
    sound: str | None
    view: V
    """This is the view at the time of the event, as nearly as the events tell."""
    events_after: int
    """This many of the command's events came after it."""


class EventAnimation(Generic[V]):
    def __init__(self, app: App, events: Iterable[AnimatedEvent[V]], longest: float) -> None:
        self.app = app
        self.events = list(events)
        self._seconds = sum(event.seconds for event in self.events)
        self._sounds_played = 0
        self._animation = app.animate(min(self._seconds, longest), self._finish)

    @property
    def running(self) -> bool:
        return self._animation.running

    def now(self) -> tuple[AnimatedEvent[V], float]:
        """Returns the current event and its progress from 0 to 1, and plays the sounds that are due."""
        left = self._animation.progress * self._seconds
        for index, event in enumerate(self.events):
            if index >= self._sounds_played:
                self._sounds_played = index + 1
                self._play_sound(event)
            if left < event.seconds:
                return event, left / event.seconds
            left -= event.seconds
        return self.events[-1], 1

    def _finish(self) -> None:
        """Plays one sound for all that was skipped, which is that of the longest event."""
        if skipped := [event for event in self.events[self._sounds_played :] if event.sound]:
            self._play_sound(max(reversed(skipped), key=lambda event: event.seconds))

    def _play_sound(self, event: AnimatedEvent[V]) -> None:
        if event.sound:
            self.app.sound.play(event.sound)
