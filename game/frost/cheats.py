"""Carries out the developer panel's cheats in The Long Frost."""

from game.city.cheats import Cheats
from game.effects.director import CastScene
from game.engine.commands import Step
from game.frost.components import Sector, Visited
from game.frost.preview import Preview
from game.frost.rules import allies
from game.frost.rules.conditions import context_for
from game.frost.rules.inventory import gain_goods
from game.frost.rules.scenes import OpenSceneStep
from game.frost.state import State


class FrostCheats(Cheats):
    def __init__(self, game: State) -> None:
        self._game, self.scenes, self.context = game, game.content.scenes, context_for(game)

    def items(self) -> dict[str, str]:
        return {name: good.name for name, good in self._game.content.goods.items()}

    def people(self) -> dict[str, str]:
        return {name: ally.name for name, ally in self._game.content.allies.items()}

    def plan(self, step: Step) -> Preview:
        return Preview(steps=(step,))

    def start_scene(self, chosen: CastScene) -> None:
        self._game.schedule(OpenSceneStep(chosen.scene, chosen.cast))

    def give(self, item: str) -> None:
        gain_goods(self._game, {item: 1}, "effect")

    def recruit(self, person: str) -> None:
        allies.join(self._game, person)

    def reveal_map(self) -> None:
        game = self._game
        for entity, _ in game.world.query(Sector):
            game.world.add(entity, Visited())
        for stranger in allies.unknown_strangers(game):
            allies.make_known(game, stranger)
