"""This page lists all that is in force for the whole group, and says when the next project comes."""

from game.city.variants import with_changes
from game.content.pictures import Composition, read_prop
from game.engine.memo import cached_per_state
from game.sunset.content.projects import Project
from game.ui.app import Screen
from game.ui.art import Pixels
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.narration.sunset.modifiers import modifier_lines
from game.ui.screens.common.text_blocks import BlockView, TextBlock, arrange_in_rows
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.panel import panel

_COLUMNS = 56
_THUMBNAIL = slice(20, 80), slice(60, 140)
"""These rows and columns of a project's picture are shown beside its words."""


def next_offer(session: SunsetSession) -> Line:
    view, say = session.view, session.app.say
    if view.next_project is None:
        return say("No more projects will be offered.")
    return say(
        "The next project comes at {count} {count:building|buildings}. You hold {held}.",
        count=Span(view.next_project, "accent"),
        held=len(view.held),
    )


def theme_label(session: SunsetSession, project: Project) -> Line:
    theme, tr = session.content.themes[project.theme], session.app.tr
    return [*session.icon(theme.icon), Span(tr(theme.name), "info", tip=lambda: [tr(theme.about)])]


@cached_per_state
def project_picture(session: SunsetSession, name: str) -> Pixels:
    """Paints a project's picture, with the group's own people in its roles."""
    picture = session.content.projects[name].picture or Composition()
    props = map(read_prop, picture.props if isinstance(picture, Composition) else ())
    roles = [prop.name for prop in props if prop.is_role]
    return session.scene_picture(picture, dict(zip(roles, session.view.survivors, strict=False)))


@cached_per_state
def what_it_does(session: SunsetSession, key: str) -> list[Line]:
    """Returns what a modifier does, on top of all the others that are in force."""
    content, view = session.content, session.view
    others = [content.modifiers[other] for other in view.modifiers if other != key]
    without = with_changes(content.rules_at(view.difficulty), others)
    return modifier_lines(session.app.tr, content, content.modifiers[key], without)


class InForceScreen(Screen):
    key_groups = ("city",)

    def __init__(self, session: SunsetSession) -> None:
        super().__init__(session.app)
        self.session, self.view = session, BlockView()

    def draw(self, canvas: Canvas) -> None:
        body = panel(
            key_bar(canvas, [button(self.app, "back")]), self.app.tr("Projects, and all else in force")
        )
        body.write(next_offer(self.session))
        blocks = [self._block(key) for key in self.session.view.modifiers]
        rows = arrange_in_rows(blocks, max(1, body.width // _COLUMNS))
        self.view.draw(body.split_y(body.row + 1)[1], rows)

    def _block(self, key: str) -> TextBlock:
        session, tr = self.session, self.app.tr
        modifier = session.content.modifiers[key]
        name = Span(tr(modifier.name), "accent", bold=True)
        does: list[Words] = [["· ", line] for line in what_it_does(session, key)]
        if isinstance(modifier, Project):
            picture = project_picture(session, key.partition(".")[2])[_THUMBNAIL]
            return TextBlock([[name, "  ", theme_label(session, modifier)], *does], picture)
        return TextBlock([name, tr(modifier.about), *does])

    def handle(self, event: Input) -> None:
        if (
            isinstance(event, Press)
            and event.action in ("back", "confirm", "city.in_force")
            and not event.repeat
        ):
            self.app.pop()
        else:
            self.view.handle(event)
