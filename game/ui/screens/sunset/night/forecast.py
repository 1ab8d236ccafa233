"""These functions describe an attack, and how its defence would go."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, styled


def attackers(session: SunsetSession, kinds: Sequence[str]) -> Line:
    """Lists the attackers so that wrapping keeps each count with its noun."""
    line = styled(session.words.enemies(kinds), "bad")
    return [
        replace(span, value=span.text.replace(" ", "\N{NO-BREAK SPACE}")) if span.tip else span
        for span in line
    ]
