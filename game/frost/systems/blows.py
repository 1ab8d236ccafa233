"""What an enemy does to you: its horror, and its attack."""

from game.engine.commands import Command, Decision, Refusal, Step
from game.frost.content.definitions import Enemy
from game.frost.events import BlowFell
from game.frost.preview import Preview
from game.frost.refusals import Why
from game.frost.rolls import Attempt
from game.frost.state import State
from game.frost.systems.boons import Grip, stat
from game.frost.systems.despair import lose_heart
from game.frost.systems.effects import apply
from game.frost.systems.pools import attempt, prepare
from game.frost.systems.reserves import drain
from game.frost.systems.tray import Throwing


def enemy_of(game: State, foe: int) -> Enemy:
    return game.content.enemies[game.foes[foe].kind]


class Facing(Step, frozen=True):
    foe: int

    def run(self, game: State) -> None:
        foe, horror = game.foes[self.foe], enemy_of(game, self.foe).horror - stat(game, "nerve")
        if not foe.faced and horror > 0:
            game.schedule(Throwing(prepare(game, "horror", "will", horror).test), Shuddering())
        foe.faced = True


class Shuddering(Step, frozen=True):
    def run(self, game: State) -> None:
        lose_heart(game, "horror")
        for who in game.allies:
            drain(game, who, "sanity", min(1, game.survivor.missing), "horror")


def dodge(game: State, foe: int, hands: Grip) -> Attempt:
    need = max(1, enemy_of(game, foe).attack - stat(game, "armour", hands))
    return attempt(game, "dodge", "attention", need, hands)


class Dodging(Step, frozen=True):
    foe: int
    hands: Grip

    def run(self, game: State) -> None:
        game.schedule(
            Throwing(dodge(game, self.foe, tuple(filter(game.count, self.hands)))), Bracing(self.foe)
        )


class Bracing(Step, frozen=True):
    foe: int

    def run(self, game: State) -> None:
        damage = game.survivor.missing
        game.schedule(
            AskBlow(self.foe, damage) if damage and game.allies else Suffering(self.foe, game.you, damage)
        )


class AskBlow(Decision, frozen=True):
    foe: int
    damage: int

    def answers(self, game: State) -> list[Command]:
        return [TakeBlow(who) for who in game.party]


class TakeBlow(Command, frozen=True):
    """You, or an ally who takes all of it in your place."""

    answers = AskBlow
    who: int

    def plan(self, game: State) -> Preview:
        asked = game.asked(AskBlow)
        if self.who not in game.party:
            raise Refusal(Why.NONSENSE)
        fatal = self.who == game.you and asked.damage >= game.body.now["health"]
        return Preview(steps=(Suffering(asked.foe, self.who, asked.damage),), death=float(fatal))


class Suffering(Step, frozen=True):
    foe: int
    who: int
    damage: int

    def run(self, game: State) -> None:
        game.emit(BlowFell(game.foes[self.foe].kind, self.who, self.damage))
        drain(game, self.who, "health", self.damage, "blow")
        if self.damage and self.who == game.you:
            apply(game, enemy_of(game, self.foe).wounds)
