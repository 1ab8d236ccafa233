"""A screen is two methods: draw and handle."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from game.ui.canvas import Canvas
from game.ui.events import Input

if TYPE_CHECKING:
    from game.ui.app import App


class Screen(ABC):
    overlay: bool = False
    """If this is true, it is drawn over the dimmed screen below it."""
    key_groups: tuple[str, ...] = ()
    """These groups of keys are live here, besides the common one."""
    raw_keys: bool = False
    """If this is true, it gets even the keys that the app keeps for itself, such as full screen."""
    overrides: tuple[str, ...] = ()
    """It handles these of the app's shortcuts itself."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def prepare(self) -> None:  # noqa: B027 - most screens have nothing to prepare
        """Runs on the top screen before each frame. Unlike `draw`, it may open another screen."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draws everything afresh. It has always run before `handle` is given the next input."""

    @abstractmethod
    def handle(self, event: Input) -> None: ...
