"""Feeds whatever a story has you keeping alive, or sets the story back."""

from game.engine.world import Processor
from game.frost.events import UpkeepDue
from game.frost.rules.inventory import lose_goods
from game.frost.rules.stories import dawns_left, next_chapter
from game.frost.state import Moment, State


class StoryUpkeepSystem(Processor):
    moment = Moment.DAWN

    def run(self, game: State) -> None:
        progress = game.progress
        for story, index in progress.chapters.items():
            chapter = next_chapter(game, story)
            if not (chapter and chapter.upkeep and dawns_left(game, story)):
                continue
            paid = all(game.count(good) >= count for good, count in chapter.upkeep.cost.items())
            if paid:
                progress.dawns_kept[story] = progress.dawns_kept.get(story, 0) + 1
                game.emit(UpkeepDue(story, index, dawns_left(game, story)))
                lose_goods(game, chapter.upkeep.cost)
            else:
                progress.dawns_kept.pop(story, None)
                progress.chapters[story] = max(0, index - 1)
                game.emit(UpkeepDue(story, index, None))
