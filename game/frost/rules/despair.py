"""Sets the Will test that ends a night of the deep winter, and takes the Sanity that it costs."""

from typing import Literal

from msgspec.structs import replace

from game.engine.commands import Step
from game.frost.components import Inspired, Welcome
from game.frost.events import DespairEnded
from game.frost.rolls import SkillTest
from game.frost.rules.conditions import context_for
from game.frost.rules.injuries import harm
from game.frost.rules.pools import prepare_test
from game.frost.rules.statuses import hinder, inspire
from game.frost.rules.weather import weather_today
from game.frost.state import State


def despair_test(game: State) -> SkillTest | None:
    """Returns the test that would end a night spent here, if there would be one."""
    rules = game.rules.despair
    need = weather_today(game).pick(rules.difficulty)
    if not need or game.lot in game.world.by_lot(Welcome):
        return None
    need += rules.extra_difficulty(len(game.allies))
    test = prepare_test(game, "despair", "will", need, context=context_for(game, night=True))
    return test if game.world.has(game.you, Inspired) else replace(test, enough=rules.inspires_at)


def lose_sanity_by_test(game: State, reason: Literal["horror", "despair"]) -> None:
    """Takes a point of Sanity for each success that the last test lacked."""
    missing = game.last_test.missing
    harm(game, reason, "sanity", missing, reason)
    if missing >= game.rules.despair.depressed_at and not game.outcome:
        hinder(game, "depressed")


class DespairResultStep(Step, frozen=True):
    def run(self, game: State) -> None:
        game.emit(DespairEnded(game.last_test.missing))
        if game.last_test.missing:
            lose_sanity_by_test(game, "despair")
        elif game.last_test.successes >= game.rules.despair.inspires_at:
            inspire(game)
