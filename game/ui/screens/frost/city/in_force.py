"""Lists the city, the winter, the levels and all else that changes this run's rules."""

from game.frost.content.definitions import Crisis
from game.ui.screens.frost.session import FrostSession


def in_force(session: FrostSession) -> list[tuple[str, str]]:
    """Returns each one's name and what it does. A crisis that left no rule behind is left out."""
    tr, found = session.app.tr, []
    for key in session.view.modifiers:
        modifier = session.content.modifiers[key]
        if does := modifier.lasting if isinstance(modifier, Crisis) else modifier.about:
            found.append((tr(modifier.name), tr(does)))
    return found
