"""The refusals that every campaign has."""

from game.content.text import N_, Catalogue
from game.engine.records import Untimely
from game.ui.spans import Line, say

_REASONS = {
    Untimely.GAME_OVER: N_("The game is over."),
    Untimely.ANSWER_FIRST: N_("Answer the open question first."),
    Untimely.NOT_ASKED: N_("That answers a question which is not being asked."),
}


def untimely(tr: Catalogue, reason: Untimely) -> Line:
    return say(tr, _REASONS[reason])
