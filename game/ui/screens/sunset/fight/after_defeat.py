"""Finds what the stage has left to show of a command, from its first defeat on."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.sunset.events import HarmRolled
from game.ui.app import Screen
from game.ui.screens.sunset.fight.animation import LaterFight, staged_parts
from game.ui.screens.sunset.fight.defeat import DefeatScreen, fight_before, phase_at
from game.ui.screens.sunset.session import CommandResult, SunsetSession


def screens_after_defeat(session: SunsetSession, result: CommandResult) -> Iterator[Screen]:
    """Yields the d6 of each defeat, and the fights between. The question of whom to carry rolls its own."""
    question, fresh = session.view.question, len(session.log) - len(result.events)
    carrying = fight_before(session) if question and question.kind == "carry" else None
    defeat = None
    for at, event in enumerate(result.events, fresh):
        if isinstance(event, HarmRolled):
            fight = fight_before(session, at)
            if fight not in (defeat, carrying):
                yield DefeatScreen(session, fight, fresh)
            defeat = fight
        elif defeat is not None:
            view = replace(result.before, phase=phase_at(session, at))
            if parts := staged_parts(session, result.command, view, event):
                yield LaterFight(session, parts)
