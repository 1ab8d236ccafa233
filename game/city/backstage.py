"""A developer's short cuts. They are commands like any other, but legal only in a developer's run."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Literal, Protocol, runtime_checkable

from game.effects.director import Cast, Company, Staging, loose_cast
from game.effects.scenes import Scene
from game.engine.commands import Command, CommonRefusalReason, Plan, Refusal, Step

Favour = Literal["scene", "item", "person", "map"]


class Backstage(ABC):
    """What a campaign supplies. Each mapping gives English names by id."""

    scenes: Mapping[str, Scene[Any]]
    company: Company

    @abstractmethod
    def items(self) -> Mapping[str, str]: ...

    @abstractmethod
    def people(self) -> Mapping[str, str]: ...

    @abstractmethod
    def plan(self, step: Step) -> Plan:
        """The campaign's preview of something that costs nothing."""

    @abstractmethod
    def stage(self, staging: Staging) -> None: ...

    @abstractmethod
    def give(self, item: str) -> None: ...

    @abstractmethod
    def enlist(self, person: str) -> None: ...

    @abstractmethod
    def reveal(self) -> None: ...

    def names(self, favour: Favour) -> Mapping[str, str]:
        if favour == "scene":
            return {name: scene.title for name, scene in self.scenes.items()}
        return {"item": self.items(), "person": self.people(), "map": {"": ""}}[favour]

    def cast(self, scene: str) -> Cast:
        cast = loose_cast(self.scenes[scene], self.company)
        if cast is None:
            raise Refusal(CommonRefusalReason.TOO_FEW_TO_PLAY)
        return cast


@runtime_checkable
class Theatre(Protocol):
    """A campaign that has a developer panel."""

    def backstage(self) -> Backstage: ...


class Cheat(Command, frozen=True):
    """Never offered."""

    favour: Favour
    id: str = ""

    def plan(self, game: Any) -> Plan:
        if not game.setup.developer:
            raise Refusal(CommonRefusalReason.FAIR_RUN)
        backstage: Backstage = game.backstage()
        if self.id not in backstage.names(self.favour):
            raise Refusal(CommonRefusalReason.NOT_IN_THE_CONTENT)
        if self.favour == "scene":
            backstage.cast(self.id)
        return backstage.plan(Cheating(self.favour, self.id))


class Cheating(Step, frozen=True):
    favour: Favour
    id: str

    def run(self, game: Theatre) -> None:
        backstage = game.backstage()
        match self.favour:
            case "scene":
                backstage.stage(Staging(self.id, backstage.cast(self.id)))
            case "item":
                backstage.give(self.id)
            case "person":
                backstage.enlist(self.id)
            case "map":
                backstage.reveal()
