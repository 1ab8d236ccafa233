"""Decides who can spend the night in which building."""

from game.engine.commands import Decision, Step
from game.engine.memo import cached_per_state
from game.sunset.components import Attack, Posted
from game.sunset.rules.attacks import attacks_tonight
from game.sunset.rules.movement import move_survivors
from game.sunset.rules.volleys import holds_unmanned
from game.sunset.state import State
from game.sunset.survivor import Survivor


@cached_per_state
def postable_survivors(game: State) -> list[Survivor]:
    """Returns everyone who is in or next to a held building."""
    return [each for each in game.survivors.values() if game.supply.get(each.lot, 2) <= 1]


@cached_per_state
def attacked_walls(game: State) -> dict[int, int]:
    """Returns tonight's attack on each held building that has one, by lot."""
    return {it.target: entity for entity, it in attacks_tonight(game).items() if it.target in game.held}


def last_stand(game: State) -> int | None:
    """Returns the one building in which everyone must stay, on a night when the dead hunt the people."""
    return next((lot for lot, it in attacked_walls(game).items() if game.world.get(it, Attack).hunts), None)


@cached_per_state
def default_posts(game: State) -> dict[int, int]:
    """Posts each to the nearest held building that is not attacked or, if all are, to the strongest."""
    walls = attacked_walls(game)
    quiet = game.held.keys() - walls.keys() if (stand := last_stand(game)) is None else {stand}
    if walls and not quiet:
        quiet = {max(walls, key=lambda lot: holds_unmanned(game, walls[lot]))}
    return {
        each.id: next(lot for lot in game.footways.distances(each.lot) if lot in quiet)
        for each in postable_survivors(game)
    }


class AskPosts(Decision, frozen=True):
    """Asks who defends which building, and with which job. The first waves are at the walls by then."""


class PostStep(Step, frozen=True):
    posts: dict[int, int]

    def run(self, game: State) -> None:
        for who, lot in self.posts.items():
            survivor = game.survivors[who]
            if survivor.lot != lot:
                game.world.add(who, game.world.find(who, Posted) or Posted(survivor.lot))
                move_survivors(game, [survivor], lot, "post")
