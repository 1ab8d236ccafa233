"""What a command did, played back in a few short beats with their sounds."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic

from game.engine.commands import Event
from game.engine.game import V
from game.ui.app import App


@dataclass(frozen=True)
class AnimatedEvent(Generic[V]):
    event: Event
    seconds: float
    """One of no length is only heard."""
    sound: str | None
    view: V
    """The city as it stood then, as nearly as the events tell."""
    events_after: int
    """How many events came after it."""


class EventAnimation(Generic[V]):
    def __init__(self, app: App, beats: Iterable[AnimatedEvent[V]], longest: float) -> None:
        self.app = app
        self.beats = list(beats)
        self._seconds = sum(beat.seconds for beat in self.beats)
        self._sounded = 0
        self._animation = app.animate(min(self._seconds, longest), self._finish)

    @property
    def running(self) -> bool:
        return self._animation.running

    def now(self) -> tuple[AnimatedEvent[V], float]:
        """The beat, and how far it has got from 0 to 1. Sounds whatever has come due."""
        left = self._animation.progress * self._seconds
        for index, beat in enumerate(self.beats):
            if index >= self._sounded:
                self._sounded = index + 1
                self._sound(beat)
            if left < beat.seconds:
                return beat, left / beat.seconds
            left -= beat.seconds
        return self.beats[-1], 1

    def _finish(self) -> None:
        """Of what was skipped, only the weightiest is heard."""
        if unheard := [beat for beat in self.beats[self._sounded :] if beat.sound]:
            self._sound(max(reversed(unheard), key=lambda beat: beat.seconds))

    def _sound(self, beat: AnimatedEvent[V]) -> None:
        if beat.sound:
            self.app.sound.play(beat.sound)
