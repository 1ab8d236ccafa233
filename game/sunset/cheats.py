"""Carries out the developer panel's cheats in After Sunset."""

from game.city.cheats import Cheats
from game.effects.director import CastScene
from game.effects.vocabulary import Effect
from game.engine.commands import Step
from game.sunset.preview import Preview
from game.sunset.rules.conditions import context_for
from game.sunset.rules.effects import REGISTRY
from game.sunset.rules.knowledge import scout_around
from game.sunset.rules.scenes import open_scene
from game.sunset.state import State


class SunsetCheats(Cheats):
    def __init__(self, game: State) -> None:
        self._game, self.scenes, self.context = game, game.content.scenes, context_for(game)

    def items(self) -> dict[str, str]:
        content = self._game.content
        resources = {name: each.name for name, each in content.resources.items()}
        return resources | {name: each.name for name, each in content.gear.items()}

    def people(self) -> dict[str, str]:
        return {name: skill.name for name, skill in self._game.content.skills.items()}

    def plan(self, step: Step) -> Preview:
        return Preview(steps=(step,))

    def start_scene(self, chosen: CastScene) -> None:
        open_scene(self._game, chosen)

    def give(self, item: str) -> None:
        self._at_home(Effect(do="gear" if item in self._game.content.gear else "resource", id=item))

    def recruit(self, person: str) -> None:
        self._at_home(Effect(do="recruit", id=person))

    def reveal_map(self) -> None:
        scout_around(self._game, self._game.town.layout.home, len(self._game.buildings))

    def _at_home(self, effect: Effect) -> None:
        REGISTRY.apply(context_for(self._game), [effect])
