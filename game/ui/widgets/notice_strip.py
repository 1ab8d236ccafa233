"""This strip under a map holds the hint, the toasts and the turn's banner, so that they cover nothing."""

from collections.abc import Mapping

from game.ui.canvas import Canvas
from game.ui.spans import Span, Tone, Words, shortened
from game.ui.widgets.hints import Hints


class NoticeStrip:
    """Make one for each frame: it is measured before the panes are laid out, and drawn after."""

    def __init__(self, hints: Hints, figures: Mapping[str, object], width: int) -> None:
        """`figures` are those that a hint may quote."""
        self.hints, self.app = hints, hints.app
        self._hint = hints.rows(figures, width - 2)
        self._toasts = len(self.app.toasts.rows(width, self.app.clock())) if self.app.toasts_in_strip else 0

    @property
    def height(self) -> int:
        return len(self._hint) + max(1, self._toasts)

    def draw(self, canvas: Canvas, caption: Words = "", banner: str = "", bg: Tone = "accent") -> None:
        """Draws the strip. While there is no toast, its row has the `banner` or else the map's `caption`."""
        toasts, hint = canvas.split_y(max(1, self._toasts))
        if self._toasts:
            self.app.toasts.place = toasts
        elif banner:
            toasts.fill(bg)
            toasts.print(0, 0, shortened(Span(banner, "background", True), toasts.width), align="centre")
        else:
            toasts.print(1, 0, shortened(caption, toasts.width - 2), "dim")
        hint.fill("popup")
        hint.split_x(1)[0].rule("▌", "info")
        hint.hotspot(click=self.hints.dismiss)
        for y, row in enumerate(self._hint):
            hint.print(1, y, row)
