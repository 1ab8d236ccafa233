"""Dusk: who spends the night where. At dawn they go back to where they were."""

from collections.abc import Iterator, Mapping

from game.engine.commands import Command, Decision, Refusal, Step
from game.engine.world import Processor
from game.sunset.events import NightFell
from game.sunset.preview import DefenceOdds, Preview
from game.sunset.refusals import RefusalReason
from game.sunset.state import Moment, State
from game.sunset.survivor import Survivor
from game.sunset.systems.arms import arms_of, front
from game.sunset.systems.attacks import attacks_tonight
from game.sunset.systems.forecast import Wall, fired_before, holds_unmanned, merit
from game.sunset.systems.travel import relocate

_WORTH_A_DEFENDER = 0.002


def postable(game: State) -> list[Survivor]:
    """Everyone in or next to a held building."""
    return [each for each in game.survivors.values() if game.supply.get(each.lot, 2) <= 1]


def _beds(game: State) -> dict[int, int]:
    """For each of them, the nearest held building that is not under attack or, if all are, the strongest."""
    attacks = {attack.target: attack for _, attack in attacks_tonight(game)}
    quiet = game.held.keys() - attacks.keys()
    if attacks and not quiet:
        quiet = {max(attacks, key=lambda lot: holds_unmanned(game, attacks[lot]))}
    return {
        each.id: next(lot for lot in game.footways.distances(each.lot) if lot in quiet)
        for each in postable(game)
    }


def _best_defence(wall: Wall) -> DefenceOdds:
    return wall.stances()[0][1]


def _ammo(odds: DefenceOdds) -> int:
    return odds.fight.ammo if odds.fight else 0


def suggested_posts(game: State) -> dict[int, int]:
    """The best fighters go to the attack that would do the most harm, as many as make a difference."""

    def strength(survivor: Survivor) -> int:
        arms = arms_of(game, survivor)
        return arms.melee + max(arms.melee, arms.firearm or 0) + survivor.stat("defending")

    posts = _beds(game)
    free = sorted((each for each in postable(game) if each.able), key=lambda each: -strength(each))
    undefended = [(merit(_best_defence(Wall(game, attack))), attack) for _, attack in attacks_tonight(game)]
    promised = 0  # Ammo, to those who are posted already.
    for best, attack in sorted(undefended, key=lambda pair: pair[0]):
        needed, ammo, spent = 0, 0, promised + fired_before(game, attack)
        for count in range(1, min(len(free), front(game, tuple(free))) + 1):
            if best > 1 - _WORTH_A_DEFENDER * (count - needed):
                break
            odds = _best_defence(Wall(game, attack, free[:count], spent))
            if merit(odds) > best + _WORTH_A_DEFENDER * (count - needed):
                best, needed, ammo = merit(odds), count, _ammo(odds)
        posts |= {each.id: attack.target for each in free[:needed]}
        promised += ammo
        del free[:needed]
    return posts


class NightFalls(Processor):
    moment = Moment.DUSK

    def run(self, game: State) -> None:
        game.clock.dark = True
        game.emit(NightFell(game.clock.day))
        if attacks_tonight(game) and postable(game) and len(game.held) > 1:
            with game.read_only():
                posts = suggested_posts(game)
            game.schedule(AskPosts(posts))
        else:
            game.schedule(Posting(_beds(game)))


class AskPosts(Decision, frozen=True):
    suggested: dict[int, int]

    def answers(self, game: State) -> list[Command]:
        beds, able = _beds(game), [each.id for each in postable(game) if each.able]
        all_at_one = [beds | dict.fromkeys(able, attack.target) for _, attack in attacks_tonight(game)]
        postings = (tuple(posts.items()) for posts in (self.suggested, beds, *all_at_one))
        return [Post(posts) for posts in dict.fromkeys(postings)]


class Post(Command, frozen=True):
    answers = AskPosts
    posts: tuple[tuple[int, int], ...] = ()
    """Each is a survivor and a held lot. Anyone left out sleeps in the nearest quiet building."""

    def plan(self, game: State) -> Preview:
        posts = _beds(game)
        if len(dict(self.posts)) != len(self.posts):
            raise Refusal(RefusalReason.NONSENSE)
        for who, lot in self.posts:
            if who not in posts:
                raise Refusal(
                    RefusalReason.TOO_FAR if who in game.survivors else RefusalReason.NONSENSE, reach=1
                )
            if lot not in game.held:
                raise Refusal(RefusalReason.NOT_HELD)
            posts[who] = lot
        return Preview(steps=(Posting(posts),), who=tuple(posts), defences=tuple(_defences(game, posts)))


def _defences(game: State, posts: Mapping[int, int]) -> Iterator[DefenceOdds]:
    """In the order in which the attacks come, each with the Ammo that those before it leave."""
    spent = 0
    for _, attack in attacks_tonight(game):
        inside = [game.survivors[who] for who, lot in posts.items() if lot == attack.target]
        wall = Wall(game, attack, inside, spent)
        odds = _best_defence(wall)
        spent += wall.gunfire + _ammo(odds)
        yield odds


class Posting(Step, frozen=True):
    posts: dict[int, int]

    def run(self, game: State) -> None:
        for who, lot in self.posts.items():
            survivor = game.survivors[who]
            if survivor.lot != lot:
                survivor.member.dusk_lot = survivor.lot
                relocate(game, [survivor], lot, "post")


class SquadsReturn(Processor):
    """So that a night on the wall does not scatter the squads, or undo a day's walk."""

    moment = Moment.DAWN

    def run(self, game: State) -> None:
        for survivor in game.survivors.values():
            lot, survivor.member.dusk_lot = survivor.member.dusk_lot, None
            fell_tonight = lot is not None and game.buildings[lot].fell_on == game.clock.day - 1
            if lot in game.supply and lot != survivor.lot and not fell_tonight:
                relocate(game, [survivor], lot, "post")
