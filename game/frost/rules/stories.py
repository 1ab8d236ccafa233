"""Says which chapter of a story is next, and what leaving the city takes."""

from collections import Counter

from game.engine.commands import Refusal
from game.frost.content.story import Chapter
from game.frost.refusals import RefusalReason
from game.frost.state import State


def next_chapter(game: State, story: str) -> Chapter | None:
    chapters, over = game.content.stories[story].chapters, game.progress.chapters[story]
    return chapters[over] if over < len(chapters) else None


def provisions(game: State, passengers: int) -> dict[str, int]:
    """Returns the goods that the snowcat must be loaded with."""
    rules = game.rules.leaving
    return dict(sum([Counter(rules.each_ally)] * passengers, Counter(rules.load)))


def require_site(game: State, site: str) -> None:
    if game.town.sites[site] != game.lot:
        raise Refusal(RefusalReason.NOT_THE_PLACE, lot=game.town.sites[site])
