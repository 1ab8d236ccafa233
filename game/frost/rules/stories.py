"""Says which chapter of a story is next, and what leaving the city takes."""

from collections import Counter

from game.engine.commands import Refusal
from game.frost.content.story import Chapter
from game.frost.content.story_slots import stand_in
from game.frost.refusals import RefusalReason
from game.frost.state import State


def next_chapter(game: State, story: str) -> Chapter | None:
    """Returns None if the story is over, or leads to a way that has been closed."""
    definition, over = game.content.stories[story], game.progress.chapters[story]
    is_open = over < len(definition.chapters) and definition.ending != game.progress.closed
    return definition.chapters[over] if is_open else None


def dawns_left(game: State, story: str) -> int:
    """Returns the dawns of upkeep that are still owed before the story's next chapter."""
    chapter = next_chapter(game, story)
    if not (chapter and chapter.upkeep):
        return 0
    return max(0, chapter.upkeep.dawns - game.progress.dawns_kept.get(story, 0))


def chapters_over(game: State, story: str) -> int:
    """Counts a story's chapters that are over. One that was not drawn follows the story in its slot."""
    stories, drawn = game.content.stories, game.progress.chapters
    played, whole = stand_in(stories, drawn, story), len(stories[story].chapters)
    return whole if drawn[played] >= len(stories[played].chapters) else min(drawn[played], whole - 1)


def can_leave(game: State) -> bool:
    """Returns whether the snowcat runs, and the road is open."""
    story = stand_in(game.content.stories, game.progress.chapters, game.rules.leaving.story)
    return game.progress.closed != "left" and not next_chapter(game, story)


def provisions(game: State, passengers: int) -> dict[str, int]:
    """Returns the goods that the snowcat must be loaded with."""
    rules = game.rules.leaving
    return dict(sum([Counter(rules.each_ally)] * passengers, Counter(rules.load)))


def require_site(game: State, site: str) -> None:
    if game.town.sites[site] != game.lot:
        raise Refusal(RefusalReason.NOT_THE_PLACE, lot=game.town.sites[site])
