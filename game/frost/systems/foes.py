"""Enemies on the map: where they come from, how they move, and which of them you can see."""

from game.engine.memo import cached_per_state
from game.engine.streams import Stream
from game.engine.world import Processor
from game.frost.components import Foe
from game.frost.state import Moment, State
from game.frost.systems.boons import stat
from game.frost.systems.weather import today


def spawn(game: State, kind: str, lot: int) -> int:
    foe = Foe(kind, lot, game.content.enemies[kind].health)
    entity = game.world.create(foe)
    game.foes[entity] = foe
    return entity


def remove(game: State, entity: int) -> None:
    del game.foes[entity]
    game.world.delete(entity)


def sight(game: State) -> int:
    reach = max(0, game.rules.turn.sight + stat(game, "sight"))
    return reach // 2 if today(game).blizzard else reach


@cached_per_state
def seen_foes(game: State) -> dict[int, Foe]:
    reach, distances = sight(game), game.map.ways.distances(game.survivor.lot)
    return {
        entity: foe
        for entity, foe in game.foes.items()
        if distances[foe.lot] <= (0 if game.content.enemies[foe.kind].hidden else reach)
    }


def seen_on(game: State, lot: int) -> tuple[str, ...]:
    return tuple(foe.kind for foe in seen_foes(game).values() if foe.lot == lot) if game.foes_on(lot) else ()


def bring_one(game: State, stream: Stream) -> None:
    nearest, farthest = game.rules.enemies.arrive_at
    lots = [
        lot for lot, far in game.streets.distances(game.survivor.lot).items() if nearest <= far <= farthest
    ]
    kinds = {
        name: enemy.weight
        for name, enemy in game.content.enemies.items()
        if enemy.weight and enemy.first_day <= game.clock.day
    }
    if lots and kinds:
        spawn(game, stream.weighted(kinds), stream.pick(lots))


class EnemiesArrive(Processor):
    """In a full city, the one farthest from you makes room."""

    moment = Moment.DAWN

    def run(self, game: State) -> None:
        rules, stream = game.rules.enemies, game.streams["enemies"]
        if stream.percent(rules.arrive):
            bring_one(game, stream)
        if len(game.foes) > rules.most:
            distances = game.streets.distances(game.survivor.lot)
            remove(game, max(game.foes, key=lambda entity: distances[game.foes[entity].lot]))


class EnemiesProwl(Processor):
    moment = Moment.PROWL

    def run(self, game: State) -> None:
        rules, stream, you = game.rules.enemies, game.streams["enemies"], game.survivor.lot
        distances, stealth = game.streets.distances(you), stat(game, "stealth")
        for foe in game.foes.values():
            hunting, foe.shaken_off = not foe.shaken_off, max(0, foe.shaken_off - 1)
            if foe.lot == you or not stream.percent(rules.prowl):
                continue
            enemy = game.content.enemies[foe.kind]
            drawn = rules.fire_draws * (game.here.fire > 0 and not enemy.beast)
            if hunting and distances[foe.lot] <= enemy.senses + drawn - stealth:
                lots = game.streets.path(foe.lot, you)[:1]
            else:
                lots = [lot for lot in game.streets.neighbours[foe.lot] if lot != you]
            if enemy.beast and not enemy.fearless:
                lots = [lot for lot in lots if not game.sectors[lot].fire]
            if lots:
                foe.lot = stream.pick(lots)
