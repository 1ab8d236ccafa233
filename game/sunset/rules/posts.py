"""Decides who spends the night in which building."""

from game.engine.commands import Decision, Step
from game.sunset.components import Posted
from game.sunset.preview import DefenceOdds
from game.sunset.rules.attacks import attacks_tonight
from game.sunset.rules.defence_odds import DefenceForecast, ammo_fired_before, defence_score, holds_unmanned
from game.sunset.rules.movement import move_survivors
from game.sunset.rules.weapons import arms_of, front_size
from game.sunset.state import State
from game.sunset.survivor import Survivor

_WORTH_A_DEFENDER = 0.002


def postable_survivors(game: State) -> list[Survivor]:
    """Returns everyone who is in or next to a held building."""
    return [each for each in game.survivors.values() if game.supply.get(each.lot, 2) <= 1]


def default_posts(game: State) -> dict[int, int]:
    """Posts each to the nearest held building that is not attacked or, if all are, to the strongest."""
    attacks = {attack.target: attack for _, attack in attacks_tonight(game)}
    quiet = game.held.keys() - attacks.keys()
    if attacks and not quiet:
        quiet = {max(attacks, key=lambda lot: holds_unmanned(game, attacks[lot]))}
    return {
        each.id: next(lot for lot in game.footways.distances(each.lot) if lot in quiet)
        for each in postable_survivors(game)
    }


def best_defence(forecast: DefenceForecast) -> DefenceOdds:
    return forecast.stances()[0][1]


def defence_ammo(odds: DefenceOdds) -> int:
    return odds.fight.ammo if odds.fight else 0


def suggested_posts(game: State) -> dict[int, int]:
    """Posts the best fighters to the attack that would do most harm, as many as make a difference."""

    def strength(survivor: Survivor) -> int:
        arms = arms_of(game, survivor)
        return arms.melee + max(arms.melee, arms.firearm or 0) + survivor.stat("defending")

    posts = default_posts(game)
    free = sorted((each for each in postable_survivors(game) if each.able), key=lambda each: -strength(each))
    undefended = [
        (defence_score(best_defence(DefenceForecast(game, attack))), attack)
        for _, attack in attacks_tonight(game)
    ]
    promised = 0  # Ammo, to those who are posted already.
    for best, attack in sorted(undefended, key=lambda pair: pair[0]):
        needed, ammo, spent = 0, 0, promised + ammo_fired_before(game, attack)
        for count in range(1, min(len(free), front_size(game, tuple(free))) + 1):
            if best > 1 - _WORTH_A_DEFENDER * (count - needed):
                break
            odds = best_defence(DefenceForecast(game, attack, free[:count], spent))
            if defence_score(odds) > best + _WORTH_A_DEFENDER * (count - needed):
                best, needed, ammo = defence_score(odds), count, defence_ammo(odds)
        posts |= {each.id: attack.target for each in free[:needed]}
        promised += ammo
        del free[:needed]
    return posts


class AskPosts(Decision, frozen=True):
    suggested: dict[int, int]


class PostStep(Step, frozen=True):
    posts: dict[int, int]

    def run(self, game: State) -> None:
        for who, lot in self.posts.items():
            survivor = game.survivors[who]
            if survivor.lot != lot:
                game.world.add(who, Posted(survivor.lot))
                move_survivors(game, [survivor], lot, "post")
