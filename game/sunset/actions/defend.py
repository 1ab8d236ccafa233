"""Defend: chooses how those inside a building meet an attack."""

from typing import Self

from game.engine.commands import Command, Refusal, Step
from game.sunset.components import Attack, Cause
from game.sunset.content.stats import Resource
from game.sunset.preview import DefenceOdds, Preview, Size
from game.sunset.refusals import RefusalReason
from game.sunset.rules.attacks import attackers
from game.sunset.rules.combat import resolve_fight
from game.sunset.rules.defence import AskDefence
from game.sunset.rules.defence_odds import DefenceForecast, Stance
from game.sunset.rules.supplies import require_resources
from game.sunset.rules.weapons import WeaponChoice, fight_sounds
from game.sunset.state import State


def _odds(game: State, attack: Attack, stance: Stance) -> DefenceOdds:
    return DefenceForecast(game, attack, game.people_on(attack.target)).odds(stance)


class Defend(Command, frozen=True):
    """Fights some of the attackers at the wall or, with no size, stays behind it."""

    answers = AskDefence
    size: Size | None = None
    shooters: tuple[int, ...] = ()
    throwers: tuple[int, ...] = ()

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        asked = game.asked(AskDefence)
        attack = game.world.get(asked.attack, Attack)
        weighed = DefenceForecast(game, attack, game.people_on(attack.target)).stances()
        return [cls(stance.size, stance.choice.shooters, stance.choice.throwers) for stance, _ in weighed]

    def plan(self, game: State) -> Preview:
        asked = game.asked(AskDefence)
        attack = game.world.get(asked.attack, Attack)
        odds = _odds(game, attack, Stance(self.size, WeaponChoice(self.shooters, self.throwers)))
        if not (self.size and (fight := odds.fight)):
            if self.shooters or self.throwers:
                raise Refusal(RefusalReason.NONSENSE)
            return Preview(steps=(), who=odds.inside, lot=attack.target, defences=(odds,))
        cost: dict[Resource, int] = {"ammo": fight.ammo} if fight.ammo else {}
        require_resources(game, attack.target, cost)
        return Preview(
            steps=(DefendStep(asked.attack, self.size, self.shooters, self.throwers),),
            roll=fight.roll,
            who=tuple(fighter.who for fighter in fight.line),
            cost=cost,
            lot=attack.target,
            fight=fight,
            sounds=fight_sounds(game, fight.line, fight.enemies),
            defences=(odds,),
        )


class DefendStep(Step, frozen=True):
    attack: int
    size: Size
    shooters: tuple[int, ...]
    throwers: tuple[int, ...]

    def run(self, game: State) -> None:
        attack = game.world.get(self.attack, Attack)
        fight = _odds(game, attack, Stance(self.size, WeaponChoice(self.shooters, self.throwers))).fight
        assert fight
        resolve_fight(
            game, attack.target, fight, attackers(game, attack)[: len(fight.enemies)], Cause.DEFENCE
        )
