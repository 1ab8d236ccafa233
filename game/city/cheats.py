"""Defines the cheats. They are commands like any other, but are legal only in a developer's run."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Literal, Protocol, runtime_checkable

from game.effects.context import SceneContext
from game.effects.director import CastScene, forced_cast
from game.effects.scenes import Scene
from game.effects.vocabulary import Cast
from game.engine.commands import Command, CommonRefusalReason, Plan, Refusal, Step

CheatKind = Literal["scene", "item", "person", "map"]


class Cheats(ABC):
    """Each campaign carries the cheats out in a subclass. Every mapping gives English names by id."""

    scenes: Mapping[str, Scene[Any]]
    context: SceneContext[Any, Any]

    @abstractmethod
    def items(self) -> Mapping[str, str]: ...

    @abstractmethod
    def people(self) -> Mapping[str, str]: ...

    @abstractmethod
    def plan(self, step: Step) -> Plan:
        """Returns the campaign's preview of a step that costs nothing."""

    @abstractmethod
    def start_scene(self, chosen: CastScene) -> None: ...

    @abstractmethod
    def give(self, item: str) -> None: ...

    @abstractmethod
    def recruit(self, person: str) -> None: ...

    @abstractmethod
    def reveal_map(self) -> None: ...

    def names(self, kind: CheatKind) -> Mapping[str, str]:
        if kind == "scene":
            return {name: scene.title for name, scene in self.scenes.items()}
        return {"item": self.items(), "person": self.people(), "map": {"": ""}}[kind]

    def cast(self, scene: str) -> Cast:
        cast = forced_cast(self.scenes[scene], self.context)
        if cast is None:
            raise Refusal(CommonRefusalReason.TOO_FEW_TO_PLAY)
        return cast


@runtime_checkable
class HasCheats(Protocol):
    """Describes a campaign that has a developer panel."""

    def cheats(self) -> Cheats: ...


class Cheat(Command, frozen=True):
    """Gives one cheat. It is never offered."""

    favour: CheatKind
    id: str = ""

    def plan(self, game: Any) -> Plan:
        if not game.setup.developer:
            raise Refusal(CommonRefusalReason.FAIR_RUN)
        cheats: Cheats = game.cheats()
        if self.id not in cheats.names(self.favour):
            raise Refusal(CommonRefusalReason.NOT_IN_THE_CONTENT)
        if self.favour == "scene":
            cheats.cast(self.id)
        return cheats.plan(CheatStep(self.favour, self.id))


class CheatStep(Step, frozen=True):
    favour: CheatKind
    id: str

    def run(self, game: HasCheats) -> None:
        cheats = game.cheats()
        match self.favour:
            case "scene":
                cheats.start_scene(CastScene(self.id, cheats.cast(self.id)))
            case "item":
                cheats.give(self.id)
            case "person":
                cheats.recruit(self.id)
            case "map":
                cheats.reveal_map()
