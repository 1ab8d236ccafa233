"""The refusals that every campaign has."""

from game.content.text import N_, Catalogue
from game.engine.records import Untimely
from game.ui.spans import Line, say

_REASONS = {
    Untimely.GAME_OVER: N_("The game is over."),
    Untimely.ANSWER_FIRST: N_("Answer the open question first."),
    Untimely.NOT_ASKED: N_("That answers a question which is not being asked."),
    Untimely.FAIR_RUN: N_("That works only in a developer's run."),
    Untimely.NOT_IN_THE_CONTENT: N_("The content has nothing with that id."),
    Untimely.TOO_FEW_TO_PLAY: N_("There are too few people at hand for this scene's roles."),
}


def untimely(tr: Catalogue, reason: Untimely) -> Line:
    return say(tr, _REASONS[reason])
