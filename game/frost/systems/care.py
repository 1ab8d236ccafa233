"""Looking after yourself and your allies: rest, healing and training."""

from game.engine.commands import Command, Refusal, Step
from game.frost.content.stats import Reserve, Skill
from game.frost.events import Rested, Treated
from game.frost.preview import Preview
from game.frost.refusals import Why
from game.frost.state import State
from game.frost.systems import statuses
from game.frost.systems.boons import Grip, stat
from game.frost.systems.cold import Enduring
from game.frost.systems.costs import Paying, action, require
from game.frost.systems.effects import trigger
from game.frost.systems.exposure import exposure
from game.frost.systems.pools import prepare, require_a_chance
from game.frost.systems.reserves import recover, recoverable
from game.frost.systems.tray import Throwing


def _rest_gives(game: State, who: int) -> dict[Reserve, int]:
    """Nothing, to one who has gone hungry."""
    amounts = dict(game.rules.recovery.rest)
    amounts["energy"] = amounts.get("energy", 0) + stat(game, "rest")
    return amounts if game.people[who].fed else {}


def _rest_restores(game: State, who: int) -> dict[str, int]:
    amounts = _rest_gives(game, who).items()
    return {reserve: gain for reserve, amount in amounts if (gain := recoverable(game, who, reserve, amount))}


class Rest(Command, frozen=True):
    """Once a day, for you and your allies. Sitting still where it is too cold takes a test first."""

    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        acting = action(game, today="rest")
        if not any(_rest_restores(game, who) for who in game.party):
            raise Refusal(Why.RESTED if game.body.fed else Why.HUNGRY)
        facing = exposure(game, night=False, hands=self.hands)
        return Preview(
            steps=(acting, Enduring(self.hands), Resting()),
            roll=facing.test.pool if facing.test else None,
            test=facing.test,
            actions=1,
            gain=_rest_restores(game, game.you),
            exposure=facing,
            death=facing.death,
        )


class Resting(Step, frozen=True):
    def run(self, game: State) -> None:
        game.emit(Rested())
        for who in game.party:
            recover(game, who, _rest_gives(game, who), "rest")


def _healing(game: State, hands: Grip) -> int:
    return game.rules.recovery.heal + stat(game, "healing", hands)


class Heal(Command, frozen=True):
    """Medicine and a Knowledge test. It restores Health, and cures you of being Sick."""

    who: int
    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        rules, patient = game.rules.recovery, game.party.get(self.who)
        if patient is None:
            raise Refusal(Why.NONSENSE)
        wounds = patient.most["health"] - patient.now["health"]
        if not wounds and not (self.who == game.you and game.survivor.sick):
            raise Refusal(Why.UNHURT, who=self.who)
        acting, cost = action(game), {"medicine": rules.heal_medicine}
        require(game, cost)
        test, grips = prepare(game, "heal", "knowledge", rules.heal_difficulty, self.hands)
        require_a_chance(test)
        return Preview(
            steps=(acting, Paying(cost), Throwing(test), Healing(self.who, test.hands)),
            roll=test.pool,
            test=test,
            grips=grips,
            actions=1,
            cost=cost,
            gain={"health": min(wounds, _healing(game, test.hands))},
        )


class Healing(Step, frozen=True):
    who: int
    hands: Grip

    def run(self, game: State) -> None:
        game.emit(Treated(self.who, not game.survivor.missing))
        if not game.survivor.missing:
            if self.who == game.you:
                statuses.cure(game)
            recover(game, self.who, {"health": _healing(game, self.hands)}, "heal")
            trigger(game, "healed", self.hands)


class Train(Command, frozen=True):
    """One skill a day, in a warm sector: a die more, until a test of that skill is failed."""

    skill: Skill

    def plan(self, game: State) -> Preview:
        acting = action(game, today="train")
        if self.skill in game.survivor.trained:
            raise Refusal(Why.ALREADY_TRAINED, skill=self.skill)
        if self.skill in game.survivor.sick:
            raise Refusal(Why.SICK, skill=self.skill)
        if (facing := exposure(game, night=False)).short:
            raise Refusal(Why.TOO_COLD, cold=facing.cold, warmth=facing.warmth)
        return Preview(steps=(acting, Training(self.skill)), actions=1)


class Training(Step, frozen=True):
    skill: Skill

    def run(self, game: State) -> None:
        statuses.train(game, self.skill)
