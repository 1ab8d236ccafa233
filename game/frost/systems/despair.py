"""The small hours of the deep winter, which only Will and company get you through."""

from game.engine.commands import Step
from game.engine.world import Processor
from game.frost.components import Reason
from game.frost.events import DespairCame
from game.frost.rolls import Attempt
from game.frost.state import Moment, State
from game.frost.systems.figures import Setting
from game.frost.systems.pools import prepare
from game.frost.systems.reserves import drain
from game.frost.systems.statuses import hinder, inspire
from game.frost.systems.tray import Throwing
from game.frost.systems.weather import today


def despair(game: State) -> Attempt | None:
    """The test that would end a night spent here."""
    rules = game.rules.despair
    need = today(game).pick(rules.difficulty)
    if not need or game.here.welcome:
        return None
    need += rules.alone * (not game.allies)
    return prepare(game, "despair", "will", need, setting=Setting(game, game.survivor.lot, night=True)).test


def lose_heart(game: State, reason: Reason) -> None:
    """What the last test's missing successes cost you, against despair or horror."""
    missing = game.survivor.missing
    drain(game, game.you, "sanity", missing, reason)
    if missing >= game.rules.despair.depressed_at and not game.outcome:
        hinder(game, "depressed")


class DespairComes(Processor):
    moment = Moment.SLEEP

    def run(self, game: State) -> None:
        if not game.outcome and (test := despair(game)):
            game.emit(DespairCame())
            game.schedule(Throwing(test), Waking())


class Waking(Step, frozen=True):
    def run(self, game: State) -> None:
        if game.survivor.missing:
            lose_heart(game, "despair")
        else:
            inspire(game)
