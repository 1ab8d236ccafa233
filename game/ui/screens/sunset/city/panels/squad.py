"""This block shows the standing orders of the active squad."""

from collections.abc import Iterator

from game.sunset.components import Task
from game.sunset.view import SurvivorView
from game.ui.screens.sunset.city.dead_ends import blocked_orders
from game.ui.screens.sunset.city.selection import Selection
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Words, styled
from game.ui.widgets.stack import Block


def task_block(selection: Selection, rank: int) -> Block:
    session = selection.session
    lines = list(_tasks(session, selection.members))
    return Block("tasks", session.app.tr("Standing orders"), lines, least=2, rank=rank)


def _tasks(session: SunsetSession, members: list[SurvivorView]) -> Iterator[Words]:
    crews: dict[Task, list[int]] = {}
    for each in members:
        if each.task:
            crews.setdefault(each.task, []).append(each.id)
    for task, crew in crews.items():
        who: Words = [session.words.names(crew), ": "] if len(crew) < len(members) else ""
        blocked = any(set(crew) & set(it) for it in blocked_orders(session))
        yield styled(["! " if blocked else "► ", who, session.words.task(task)], "bad" if blocked else "info")
