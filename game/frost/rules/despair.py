"""Sets the Will test that ends a night of the deep winter, and takes the Sanity that it costs."""

from game.frost.components import Reason
from game.frost.rolls import Attempt
from game.frost.rules.conditions import Setting
from game.frost.rules.pools import prepare_test
from game.frost.rules.reserves import drain
from game.frost.rules.statuses import hinder
from game.frost.rules.weather import weather_today
from game.frost.state import State


def despair_test(game: State) -> Attempt | None:
    """The test that would end a night spent here."""
    rules = game.rules.despair
    need = weather_today(game).pick(rules.difficulty)
    if not need or game.here.welcome:
        return None
    need += rules.alone * (not game.allies)
    return prepare_test(
        game, "despair", "will", need, setting=Setting(game, game.survivor.lot, night=True)
    ).test


def lose_sanity_by_test(game: State, reason: Reason) -> None:
    """What the last test's missing successes cost you, against despair or horror."""
    missing = game.survivor.missing
    drain(game, game.you, "sanity", missing, reason)
    if missing >= game.rules.despair.depressed_at and not game.outcome:
        hinder(game, "depressed")
