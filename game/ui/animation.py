"""An animation only ever shows what has already happened, so skipping it loses nothing."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Struct
from pydantic import Field

FRAME_TIME = 1 / 30
Seconds = Annotated[float, Field(ge=0, le=10)]
"""The content may make an animation this long."""


class Animation(Struct):
    start: float
    seconds: float
    then: Callable[[], object] | None = None
    progress: float = 0.0
    """This runs from 0 to 1."""

    @property
    def running(self) -> bool:
        return self.progress < 1

    def advance(self, now: float) -> None:
        if now >= self.start + self.seconds:
            self.finish()
        elif self.running:
            self.progress = (now - self.start) / self.seconds

    def finish(self) -> None:
        if self.running:
            self.progress = 1.0
            if self.then:
                self.then()
