"""The Long Frost's side of the developer panel."""

from game.city.backstage import Backstage
from game.effects.director import Staging
from game.engine.commands import Step
from game.frost.preview import Preview
from game.frost.state import State
from game.frost.systems import allies
from game.frost.systems.figures import present
from game.frost.systems.pack import receive
from game.frost.systems.scenes import Opening


class FrostBackstage(Backstage):
    def __init__(self, game: State) -> None:
        self._game, self.scenes, self.company = game, game.content.scenes, present(game)

    def items(self) -> dict[str, str]:
        return {name: good.name for name, good in self._game.content.goods.items()}

    def people(self) -> dict[str, str]:
        return {name: ally.name for name, ally in self._game.content.allies.items()}

    def plan(self, step: Step) -> Preview:
        return Preview(steps=(step,))

    def stage(self, staging: Staging) -> None:
        self._game.schedule(Opening(staging.scene, staging.cast))

    def give(self, item: str) -> None:
        receive(self._game, {item: 1}, "effect")

    def enlist(self, person: str) -> None:
        allies.join(self._game, person)

    def reveal(self) -> None:
        game = self._game
        for sector in game.sectors.values():
            sector.visited = True
        for stranger in allies.unknown_strangers(game):
            allies.make_known(game, stranger)
