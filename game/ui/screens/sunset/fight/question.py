"""This is the base of the questions that are asked on the stage."""

from game.ui.canvas import Canvas
from game.ui.screens.sunset.question_screen import SunsetQuestionScreen
from game.ui.spans import Line, Words, recoloured
from game.ui.widgets.buttons import button


class StageQuestion(SunsetQuestionScreen):
    """It comes unasked, so it takes no answer until the player has stopped pressing on through."""

    input_delay = 0.6
    confirm_restarts_delay = True

    def answer_button(self, canvas: Canvas, label: Words, reason: Words | None = None) -> Line:
        """Returns the button that answers, which is dimmed for as long as it would not."""
        line = button(self.app, "confirm", label, reason)
        if self.accepts_input:
            return line
        canvas.redraw_in(self._opened + self.input_delay - self.app.clock())
        return recoloured(line, "disabled")
