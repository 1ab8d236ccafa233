"""This lays out the buttons at the foot of the city screen."""

from game.sunset.ai.standing_orders import EndTurn
from game.sunset.preview import Preview
from game.ui.screens.sunset.city.selection import idle
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span
from game.ui.widgets.buttons import button, key_rows


def bar_rows(session: SunsetSession, width: int) -> list[Line]:
    app, done = session.app, not idle(session.view.survivors.values())
    end = Span(app.tr(app.keymap.labels["city.end_turn"]), "bright" if done else None, done)
    plan = session.plan(EndTurn())
    night = session.words.triggers(plan) if isinstance(plan, Preview) else []
    buttons = [
        button(app, "city.end_turn", end, tip=night.copy if night else None),
        button(app, "next", app.tr("next squad")),
        button(app, "city.orders"),
        button(app, "help"),
        button(app, "back", app.tr("menu")),
        button(app, "city.hold_on"),
        button(app, "city.undo", reason=session.why_no_undo),
        button(app, "inspect"),
        button(app, "city.log"),
        button(app, "city.sheet"),
        button(app, "city.squads"),
    ]
    return key_rows(buttons, width, most_rows=1)
