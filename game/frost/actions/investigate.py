"""`Investigate` opens a story's next chapter."""

from typing import Self

from game.engine.commands import Refusal
from game.frost.command import OfferedCommand
from game.frost.content.stats import YOU
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rules.conditions import require_conditions
from game.frost.rules.costs import require_action
from game.frost.rules.scenes import OpenSceneStep
from game.frost.rules.stories import dawns_left, next_chapter, require_site
from game.frost.state import State


class Investigate(OfferedCommand, frozen=True):
    """Opens a story's next chapter, at its site. Making a choice in it takes the action, once a turn."""

    story: str

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls(story) for story in game.progress.chapters]

    def plan(self, game: State) -> Preview:
        if self.story not in game.progress.chapters:
            raise Refusal(RefusalReason.NONSENSE)
        chapter = next_chapter(game, self.story)
        if chapter is None:
            raise Refusal(RefusalReason.STORY_OVER)
        require_site(game, chapter.site)
        if dawns := dawns_left(game, self.story):
            raise Refusal(RefusalReason.TOO_SOON, need=dawns)
        require_conditions(game, chapter.when)
        spend_action = require_action(game, this_turn=f"chapter {chapter.scene}")
        return Preview(steps=(OpenSceneStep(chapter.scene, {YOU: game.you}, spend_action),), actions=1)
