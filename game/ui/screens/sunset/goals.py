"""These functions word the ways to win that are in force, a mod's own among them."""

from game.content.text import Catalogue
from game.sunset.content.endings import GoalStep
from game.ui.narration.sunset.goals import by_holding
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, joined, say, styled


def held_of_goal(session: SunsetSession) -> str:
    view = session.view
    return f"{len(view.held)}/{view.goal}" if session.rules.goal.by_holding else str(len(view.held))


def own_goals(session: SunsetSession) -> list[Line]:
    return [session.app.say(session.content.endings[name].goal or "") for name in session.view.goals]


def goal_steps(session: SunsetSession) -> list[Line]:
    """Returns how far along each goal of the content's own is. One with no steps shows its title."""
    tr, lines = session.app.tr, []
    for name, figures in session.view.goals.items():
        ending = session.content.endings[name]
        steps = [_step(tr, *each) for each in zip(ending.steps, figures, strict=True)]
        line = joined("  ", steps) or say(tr, "Goal: {title}", title=tr(ending.title))
        lines.append(styled(line, tip=lambda: [*own_goals(session)]))
    return lines


def _step(tr: Catalogue, step: GoalStep, figure: int) -> Line:
    wanted = step.min or 1
    shown = f"{min(figure, wanted)}/{wanted}" if step.max is None else f"{figure}/{step.max}"
    return [
        Span(f"{tr(step.text)} "),
        Span(shown, "good" if step.max is None and figure >= wanted else "accent"),
    ]


def about_goal(session: SunsetSession) -> list[Words]:
    return [*own_goals(session), *by_holding(session.app.tr, session.rules)]
