"""Plays the scene with which a newcomer joins."""

from game.effects.director import draw_scene
from game.engine.commands import Event, Step
from game.sunset.content.lives import NEWCOMER, Welcome
from game.sunset.rules.conditions import SunsetContext
from game.sunset.rules.recruits import join_group
from game.sunset.rules.scenes import open_scene
from game.sunset.rules.turns import PauseEndStep, RunSystemsStep
from game.sunset.state import State


class Welcomed(Event, frozen=True):
    """A newcomer's scene is over, with all that came of it."""

    who: int


def welcome(game: State, entity: int, lot: int, how: Welcome) -> None:
    """Brings someone into the group, and plays their scene once the current step is over."""
    join_group(game, entity, lot, how)
    if game.rules.people.welcome:
        game.schedule_afterwards(WelcomeStep(entity, how))


class _WelcomeContext(SunsetContext, frozen=True):
    def actors(self) -> list[int]:
        """Returns those who are with the newcomer. If nobody is, anyone at home comes to meet them."""
        here = [each.id for each in self.game.able_on(self.lot)]
        return here if len(here) > 1 else list(dict.fromkeys([*here, *super().actors()]))


class WelcomeStep(Step, frozen=True):
    who: int
    how: Welcome

    def run(self, game: State) -> None:
        if game.agenda and isinstance(game.agenda[-1], RunSystemsStep):  # The turn must begin first.
            game.schedule(game.agenda.pop(), self)
            return
        newcomer, dice = game.survivors.get(self.who), game.dice(f"welcome {self.who}")
        if not newcomer or not dice.percent(game.rules.people.welcome):
            return
        scenes = {name: it for name, it in game.content.scenes.items() if self.how in it.welcomes}
        context = _WelcomeContext(game, newcomer.lot, game.clock.dark, {})
        weights = {name: it.weight for name, it in scenes.items()}
        if chosen := draw_scene(scenes, weights, context, dice, {NEWCOMER: self.who}):
            game.schedule(WelcomeEndStep(self.who))
            open_scene(game, chosen)


class WelcomeEndStep(PauseEndStep, frozen=True):
    who: int

    def run(self, game: State) -> None:
        game.emit(Welcomed(self.who))
