"""The chapters that lead to the two endings, and driving the snowcat away."""

from collections import Counter

from game.engine.commands import Command, Refusal, Step
from game.frost.content.story import Chapter
from game.frost.content.vocabulary import YOU
from game.frost.preview import Preview
from game.frost.refusals import Why
from game.frost.state import State
from game.frost.systems.costs import Paying, action, require
from game.frost.systems.ending import end
from game.frost.systems.figures import require_conditions
from game.frost.systems.scenes import Opening


def next_chapter(game: State, story: str) -> Chapter | None:
    chapters, over = game.content.stories[story].chapters, game.progress.chapters[story]
    return chapters[over] if over < len(chapters) else None


def provisions(game: State, passengers: int) -> dict[str, int]:
    """What the snowcat must be loaded with."""
    rules = game.rules.leaving
    return dict(sum([Counter(rules.each_ally)] * passengers, Counter(rules.load)))


def _require_site(game: State, site: str) -> None:
    if game.town.sites[site] != game.survivor.lot:
        raise Refusal(Why.NOT_THE_PLACE, lot=game.town.sites[site])


class Investigate(Command, frozen=True):
    """Opens a story's next chapter, at its site. Making a choice in it takes the action, once a turn."""

    story: str

    def plan(self, game: State) -> Preview:
        if self.story not in game.content.stories:
            raise Refusal(Why.NONSENSE)
        chapter = next_chapter(game, self.story)
        if chapter is None:
            raise Refusal(Why.STORY_OVER)
        _require_site(game, chapter.site)
        require_conditions(game, chapter.when)
        acting = action(game, this_turn=f"chapter {chapter.scene}")
        return Preview(steps=(Opening(chapter.scene, {YOU: game.you}, acting),), actions=1)


class Depart(Command, frozen=True):
    """Drives the snowcat out of the city with these allies, and wins. The others are left behind."""

    passengers: tuple[int, ...] = ()

    def plan(self, game: State) -> Preview:
        rules, passengers = game.rules.leaving, self.passengers
        if len(set(passengers)) < len(passengers) or any(who not in game.allies for who in passengers):
            raise Refusal(Why.NONSENSE)
        if next_chapter(game, rules.story):
            raise Refusal(Why.NOT_REPAIRED)
        _require_site(game, rules.site)
        require(game, cost := provisions(game, len(passengers)))
        return Preview(steps=(Paying(cost), Departing(passengers)), cost=cost)


class Departing(Step, frozen=True):
    passengers: tuple[int, ...]

    def run(self, game: State) -> None:
        end(game, "left", self.passengers)
