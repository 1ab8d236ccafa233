"""`Explore` searches the sector. What each search finds depends on the seed alone."""

from collections import Counter

from msgspec.structs import replace

from game.engine.commands import Event, Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.components import Cache
from game.frost.content.stats import Purpose
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rolls import Grip
from game.frost.rules.boons import stat
from game.frost.rules.costs import require_action
from game.frost.rules.inventory import gain_goods
from game.frost.rules.pools import prepare_test, with_test
from game.frost.rules.scenes import maybe_start_scene
from game.frost.rules.searches import cache_searches, has_prize, next_finds, searches_left
from game.frost.rules.skill_tests import RollTestStep
from game.frost.state import State


class Searched(Event, frozen=True):
    lot: int
    passed: bool
    left: int


class Explore(OfferedCommand, frozen=True):
    """Searches the sector by an Attention test. A failure finds less, and uses the search up too."""

    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        rules = game.rules.exploring
        if not searches_left(game, game.lot):
            raise Refusal(RefusalReason.SEARCHED_OUT)
        spend_action = require_action(game)
        locked = game.content.buildings[game.here.kind].locked and not cache_searches(game, game.lot)
        purpose: Purpose = "force" if locked else "explore"
        need = rules.locked_difficulty if locked else rules.difficulty
        test = prepare_test(game, purpose, "attention", need, self.hands)
        if has_prize(game, game.lot):
            test = replace(test, enough=rules.prize_at)
        finds = next_finds(game, game.lot, stat(game, "forage", test.hands))
        steps = (spend_action, RollTestStep(test), ExploreStep(finds))
        return with_test(game, test, Preview(steps=steps, actions=1, finds=finds))


class ExploreStep(Step, frozen=True):
    finds: int

    def run(self, game: State) -> None:
        sector, passed = game.here, not game.last_test.missing
        rules = game.rules.exploring
        prize = passed and has_prize(game, game.lot) and game.last_test.successes >= rules.prize_at
        entity = game.sector_entity(game.lot)
        if cache := game.world.find(entity, Cache):
            cache.searches -= 1
            if not cache.searches:
                game.world.remove(entity, Cache)
            sector.caches_opened += 1
            stream = game.streams.fixed("cache", game.lot, sector.caches_opened)
            table = rules.cache
        else:
            sector.searches_made += 1
            stream = game.streams.fixed("finds", game.lot, sector.searches_made)
            table = game.content.buildings[sector.kind].finds
        game.emit(Searched(game.lot, passed, searches_left(game, game.lot)))
        finds = self.finds if passed else rules.finds_on_failure(self.finds)
        gain_goods(game, Counter(stream.weighted(table) for _ in range(finds)), "found")
        if prize:
            gain_goods(game, {game.streams.fixed("prize", game.lot).weighted(rules.prizes): 1}, "found")
        maybe_start_scene(game, game.rules.pacing.exploring)
