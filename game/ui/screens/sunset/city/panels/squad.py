"""This block shows the active squad: their tasks, a row for each of them, and their problems."""

from collections.abc import Iterator

from game.sunset.components import Task
from game.sunset.view import SurvivorView
from game.ui.screens.sunset.city.panels.roster import roster
from game.ui.screens.sunset.city.selection import Selection
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Words, styled
from game.ui.widgets.stack import Block

LEAST_ROWS = 5


def squad_block(selection: Selection, width: int, rank: int, *, numbered: bool) -> Block:
    session, members, app = selection.session, selection.members, selection.session.app
    lines = [*_tasks(session, members), *roster(selection, width, numbered=numbered)]
    lines += filter(None, (Vitals(session, each).problems_in_brief() for each in members))
    squads = list(session.view.squads())
    title = app.say("Squad {number} of {count}", number=squads.index(members[0].lot) + 1, count=len(squads))
    note = app.say("{count} picked", count=len(selection.party)) if selection.picked else ""
    return Block("squad", title if len(squads) > 1 else app.tr("Squad"), lines, note, LEAST_ROWS, rank)


def _tasks(session: SunsetSession, members: list[SurvivorView]) -> Iterator[Words]:
    crews: dict[Task, list[int]] = {}
    for each in members:
        if each.task:
            crews.setdefault(each.task, []).append(each.id)
    for task, crew in crews.items():
        who: Words = [session.words.names(crew), ": "] if len(crew) < len(members) else ""
        yield styled(["► ", who, session.words.task(task)], "info")
