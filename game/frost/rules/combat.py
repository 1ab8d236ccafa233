"""A fight, round by round. The hands that you choose for a round are the hands that you dodge with."""

from typing import Literal

from game.engine.commands import Decision, Step
from game.frost.content.stats import Purpose, Skill
from game.frost.events import FightBegan, FightEnded
from game.frost.preview import Preview, RoundOdds
from game.frost.rolls import Attempt
from game.frost.rules.boons import Grip, grips
from game.frost.rules.enemies import remove, visible_kinds_on
from game.frost.rules.enemy_attacks import HorrorTestStep, dodge_test
from game.frost.rules.skill_tests import RollTestStep
from game.frost.state import State


class StartFightStep(Step, frozen=True):
    """Fights whatever is in your sector, one enemy after another."""

    def run(self, game: State) -> None:
        for foe in game.foes_on(game.survivor.lot)[:1]:
            game.emit(FightBegan(game.foes[foe].kind, game.survivor.lot))
            game.schedule(HorrorTestStep(foe), StartRoundStep(foe), self)


class StartRoundStep(Step, frozen=True):
    """Begins a round, unless an effect has taken the enemy away."""

    foe: int

    def run(self, game: State) -> None:
        if self.foe in game.foes:
            game.schedule(AskFight(self.foe))


def fight_grips(game: State, purpose: Purpose, skill: Skill) -> tuple[Grip, ...]:
    return grips(game, (purpose, skill, "dodge", "attention"))


class AskFight(Decision, frozen=True):
    foe: int


def opponent(game: State) -> int:
    return game.asked(AskFight).foe


def round_odds(game: State, foe: int, test: Attempt, ends: float) -> RoundOdds:
    """The dodge is counted as it stands now, though your own test may end a condition first."""
    parry = dodge_test(game, foe, test.hands)
    miss = parry.pool.chance_to_miss
    return RoundOdds(ends, parry, (1 - ends) * miss(1), (1 - ends) * miss(game.body.now["health"]))


def end_fight(game: State, foe: int, how: Literal["killed", "routed", "talked", "paid"]) -> None:
    game.emit(FightEnded(game.foes[foe].kind, how))
    remove(game, foe)


def plan_evasion(
    game: State, test: Attempt, then: Step, ways: tuple[Grip, ...], lot: int | None = None
) -> Preview:
    odds = round_odds(game, opponent(game), test, test.pool.chance())
    return Preview(
        steps=(RollTestStep(test), then),
        roll=test.pool,
        test=test,
        grips=ways,
        round=odds,
        death=odds.death,
        foes=() if lot is None else visible_kinds_on(game, lot),
    )
