"""Pick a project: takes one of those on offer, or none."""

from typing import Self

from game.engine.commands import Command, Event, Refusal, Step
from game.sunset.content.projects import PROJECTS
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.conditions import context_for
from game.sunset.rules.effects import REGISTRY
from game.sunset.rules.projects import AskProject
from game.sunset.state import State


class ProjectPicked(Event, frozen=True):
    project: str


def _on_offer(game: State) -> tuple[str, ...]:
    assert isinstance(game.decision, AskProject)
    return game.decision.offer


class PickProject(Command, frozen=True):
    answers = AskProject
    project: str | None = None
    """With none, the offer is declined."""

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [*map(cls, _on_offer(game)), cls()]

    def plan(self, game: State) -> Preview:
        if self.project is None:
            return Preview(steps=())
        if self.project not in _on_offer(game):
            raise Refusal(RefusalReason.NONSENSE)
        return Preview(steps=(PickProjectStep(self.project),))


class PickProjectStep(Step, frozen=True):
    project: str

    def run(self, game: State) -> None:
        game.acquire(PROJECTS + self.project)
        game.emit(ProjectPicked(self.project))
        REGISTRY.apply(context_for(game), game.content.projects[self.project].at_once)
