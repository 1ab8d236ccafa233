"""This words the refusals that every campaign has."""

from game.content.text import N_, Catalogue
from game.engine.commands import CommonRefusalReason
from game.ui.spans import Line, say

_REASONS = {
    CommonRefusalReason.GAME_OVER: N_("The game is over."),
    CommonRefusalReason.ANSWER_FIRST: N_("Answer the open question first."),
    CommonRefusalReason.NOT_ASKED: N_("That answers a question which is not being asked."),
    CommonRefusalReason.FAIR_RUN: N_("That works only in a developer's run."),
    CommonRefusalReason.NOT_IN_THE_CONTENT: N_("The content has nothing with that id."),
    CommonRefusalReason.TOO_FEW_TO_PLAY: N_("There are too few people at hand for this scene's roles."),
}


def common_refusal(tr: Catalogue, reason: CommonRefusalReason) -> Line:
    return say(tr, _REASONS[reason])
