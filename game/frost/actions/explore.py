"""Explore: searches the sector. What each search finds depends on the seed alone."""

from collections import Counter
from typing import Self

from game.engine.commands import Command, Event, Refusal, Step
from game.frost.content.stats import Purpose
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rules.boons import Grip, stat
from game.frost.rules.costs import require_action
from game.frost.rules.inventory import gain_goods
from game.frost.rules.pools import prepare_test, require_a_chance
from game.frost.rules.scenes import maybe_play
from game.frost.rules.searches import next_finds, searches_left
from game.frost.rules.skill_tests import RollTestStep
from game.frost.state import State


class Searched(Event, frozen=True):
    lot: int
    passed: bool
    left: int


class Explore(Command, frozen=True):
    """An Attention test. A failure finds less, and that search is gone too."""

    hands: Grip | None = None

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls()]

    def plan(self, game: State) -> Preview:
        rules, sector = game.rules.exploring, game.here
        if not searches_left(game, sector):
            raise Refusal(RefusalReason.SEARCHED_OUT)
        acting = require_action(game)
        locked = game.content.buildings[sector.kind].locked and not sector.caches
        purpose: Purpose = "force" if locked else "explore"
        need = rules.locked_difficulty if locked else rules.difficulty
        test, grips = prepare_test(game, purpose, "attention", need, self.hands)
        require_a_chance(test)
        [finds] = next_finds(game, [sector], stat(game, "forage", test.hands))
        steps = (acting, RollTestStep(test), ExploreStep(finds))
        return Preview(steps=steps, roll=test.pool, test=test, grips=grips, actions=1, finds=finds)


class ExploreStep(Step, frozen=True):
    finds: int

    def run(self, game: State) -> None:
        sector, passed = game.here, not game.survivor.missing
        if sector.caches:
            sector.caches, sector.caches_opened = sector.caches - 1, sector.caches_opened + 1
            stream, table = (
                game.streams.fixed("cache", sector.lot, sector.caches_opened),
                game.rules.exploring.cache,
            )
        else:
            sector.searches += 1
            stream = game.streams.fixed("finds", sector.lot, sector.searches)
            table = game.content.buildings[sector.kind].finds
        game.emit(Searched(sector.lot, passed, searches_left(game, sector)))
        finds = self.finds if passed else self.finds * game.rules.exploring.failed_share // 100
        gain_goods(game, Counter(stream.weighted(table) for _ in range(finds)), "found")
        maybe_play(game, game.rules.pacing.exploring)
