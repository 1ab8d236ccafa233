"""Searching a sector. What each search would find depends on the seed alone."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.engine.commands import Command, Refusal, Step
from game.frost.components import Sector
from game.frost.content.stats import Purpose
from game.frost.events import Searched
from game.frost.preview import Preview
from game.frost.refusals import Why
from game.frost.state import State
from game.frost.systems.boons import Grip, stat
from game.frost.systems.costs import action
from game.frost.systems.limits import limit
from game.frost.systems.pack import receive
from game.frost.systems.pools import prepare, require_a_chance
from game.frost.systems.scenes import maybe_play
from game.frost.systems.tray import Throwing
from game.frost.systems.weather import today


def searches_left(game: State, sector: Sector) -> int:
    own = len(game.rules.exploring.finds) if game.content.buildings[sector.kind].finds else 0
    return own - sector.searches + sector.caches


def next_finds(game: State, sectors: Iterable[Sector], forage: int) -> Iterator[int]:
    """What a passed search of each would turn up."""
    rules, most = game.rules.exploring, limit(game, "finds")
    buried = today(game).pick(rules.buried)
    for sector in sectors:
        building = game.content.buildings[sector.kind]
        if sector.caches:
            yield min(most, rules.cache_finds)
        elif building.finds and sector.searches < len(rules.finds):
            extra = rules.locked_finds * building.locked + forage * (not sector.searches)
            yield max(1, min(most, rules.finds[sector.searches] + extra - buried))
        else:
            yield 0


class Explore(Command, frozen=True):
    """An Attention test. A failure finds less, and that search is gone too."""

    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        rules, sector = game.rules.exploring, game.here
        if not searches_left(game, sector):
            raise Refusal(Why.SEARCHED_OUT)
        acting = action(game)
        locked = game.content.buildings[sector.kind].locked and not sector.caches
        purpose: Purpose = "force" if locked else "explore"
        need = rules.locked_difficulty if locked else rules.difficulty
        test, grips = prepare(game, purpose, "attention", need, self.hands)
        require_a_chance(test)
        [finds] = next_finds(game, [sector], stat(game, "forage", test.hands))
        steps = (acting, Throwing(test), Searching(finds))
        return Preview(steps=steps, roll=test.pool, test=test, grips=grips, actions=1, finds=finds)


class Searching(Step, frozen=True):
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
        receive(game, Counter(stream.weighted(table) for _ in range(finds)), "found")
        maybe_play(game, game.rules.pacing.exploring)
