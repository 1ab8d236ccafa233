"""A fight, round by round. The hands that you choose for a round are the hands that you dodge with."""

from collections import Counter
from typing import Literal

from game.engine.commands import Command, Decision, Refusal, Step
from game.frost.content.stats import Purpose, Skill
from game.frost.events import EnemyStruck, FightBegan, FightEnded
from game.frost.preview import Preview, RoundOdds
from game.frost.refusals import Why
from game.frost.rolls import Attempt, chance_of
from game.frost.state import State
from game.frost.systems import foes
from game.frost.systems.blows import Dodging, Facing, dodge, enemy_of
from game.frost.systems.boons import Grip, burnt_by, grips, held, stat
from game.frost.systems.costs import Paying, require
from game.frost.systems.effects import trigger
from game.frost.systems.movement import relocate
from game.frost.systems.pack import give_up, receive
from game.frost.systems.pools import attempt, require_a_chance
from game.frost.systems.tray import Throwing


class Confronting(Step, frozen=True):
    """Fights whatever is in your sector, one enemy after another."""

    def run(self, game: State) -> None:
        for foe in game.foes_on(game.survivor.lot)[:1]:
            game.emit(FightBegan(game.foes[foe].kind, game.survivor.lot))
            game.schedule(Facing(foe), Squaring(foe), self)


class Squaring(Step, frozen=True):
    """Begins a round, unless an effect has taken the enemy away."""

    foe: int

    def run(self, game: State) -> None:
        if self.foe in game.foes:
            game.schedule(AskFight(self.foe))


def _grips(game: State, purpose: Purpose, skill: Skill) -> tuple[Grip, ...]:
    return grips(game, (purpose, skill, "dodge", "attention"))


class AskFight(Decision, frozen=True):
    foe: int

    def answers(self, game: State) -> list[Command]:
        survivor = game.survivor
        ways = sorted(game.streets.neighbours[survivor.lot], key=lambda lot: lot != survivor.came_from)
        attacks = [Attack(), *map(Attack, _grips(game, "attack", "agility")[1:])]
        return [*attacks, *map(Flee, ways), Talk(), PayToll()]


def _opponent(game: State) -> int:
    return game.asked(AskFight).foe


def _round(game: State, foe: int, test: Attempt, ends: float) -> RoundOdds:
    """The dodge is counted as it stands now, though your own test may end a condition first."""
    parry = dodge(game, foe, test.hands)
    miss = parry.pool.chance_to_miss
    return RoundOdds(ends, parry, (1 - ends) * miss(1), (1 - ends) * miss(game.body.now["health"]))


def _finish(game: State, foe: int, how: Literal["killed", "routed", "talked", "paid"]) -> None:
    game.emit(FightEnded(game.foes[foe].kind, how))
    foes.remove(game, foe)


class Attack(Command, frozen=True):
    """Each success is 1 damage. The test's difficulty is what it would take to end the fight."""

    answers = AskFight
    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        foe, ways = _opponent(game), _grips(game, "attack", "agility")
        hands = ways[0] if self.hands is None else held(game, self.hands)
        require(game, cost := burnt_by(game, hands))
        to_end = max(1, game.foes[foe].health - enemy_of(game, foe).breaks_at - stat(game, "damage", hands))
        dice = attempt(game, "attack", "agility", to_end, hands).pool.dice
        test = attempt(game, "attack", "agility", min(to_end, dice, game.rules.enemies.hardest_attack), hands)
        odds = _round(game, foe, test, chance_of(to_end, dice, test.pool.on))
        steps = (Throwing(test, cost), Striking(foe, hands))
        return Preview(
            steps=steps, roll=test.pool, test=test, grips=ways, cost=cost, round=odds, death=odds.death
        )


class Striking(Step, frozen=True):
    foe: int
    hands: Grip

    def run(self, game: State) -> None:
        foe, enemy, hits = game.foes[self.foe], enemy_of(game, self.foe), game.survivor.successes
        damage = hits and min(foe.health, max(1, hits + stat(game, "damage", self.hands)))
        butchered = enemy.beast * max(0, stat(game, "butchery", tuple(game.survivor.goods)))
        foe.health -= damage
        game.emit(EnemyStruck(foe.kind, damage, foe.health))
        give_up(game, burnt_by(game, self.hands))
        if not foe.health:
            game.progress.kills += 1
            _finish(game, self.foe, "killed")
            receive(game, Counter(enemy.loot) + Counter(food=butchered), "loot")
            trigger(game, "kill", self.hands)
        elif foe.health <= enemy.breaks_at:
            _finish(game, self.foe, "routed")
        else:
            game.schedule(Dodging(self.foe, self.hands), Squaring(self.foe))


def _evasion(
    game: State, test: Attempt, then: Step, ways: tuple[Grip, ...], lot: int | None = None
) -> Preview:
    odds = _round(game, _opponent(game), test, test.pool.chance())
    return Preview(
        steps=(Throwing(test), then),
        roll=test.pool,
        test=test,
        grips=ways,
        round=odds,
        death=odds.death,
        foes=() if lot is None else foes.seen_on(game, lot),
    )


class Flee(Command, frozen=True):
    """By the street, to a neighbouring sector: an Agility test. If it fails, the enemy strikes as you go.

    It uses a free move: the next turn's, if this turn has none left.
    """

    answers = AskFight
    to: int
    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        if self.to not in game.streets.neighbours[game.survivor.lot]:
            raise Refusal(Why.NOT_NEXT_DOOR if self.to in game.sectors else Why.NONSENSE)
        foe, ways = _opponent(game), _grips(game, "flee", "agility")
        hands = ways[0] if self.hands is None else held(game, self.hands)
        test = attempt(game, "flee", "agility", enemy_of(game, foe).speed, hands)
        return _evasion(game, test, Fleeing(foe, self.to, hands), ways, self.to)


class Fleeing(Step, frozen=True):
    foe: int
    to: int
    hands: Grip

    def run(self, game: State) -> None:
        parting = [Dodging(self.foe, self.hands)] * bool(game.survivor.missing)
        game.schedule(*parting, Escaping(self.foe, self.to))


class Escaping(Step, frozen=True):
    foe: int
    to: int

    def run(self, game: State) -> None:
        if self.foe not in game.foes:  # Its own blow's effects have taken it away.
            return
        for foe in game.foes_on(game.survivor.lot):
            game.foes[foe].shaken_off = game.rules.enemies.shaken_off
        if game.allowance.moves:
            game.allowance.moves -= 1
        else:
            game.allowance.owed += 1
        game.emit(FightEnded(game.foes[self.foe].kind, "fled"))
        relocate(game, self.to, "flee")


class Talk(Command, frozen=True):
    """A Social test, which each enemy hears only once. If it fails, the enemy attacks."""

    answers = AskFight
    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        foe, ways = _opponent(game), _grips(game, "talk", "social")
        need = enemy_of(game, foe).talk
        if need is None or game.foes[foe].spoken_to:
            raise Refusal(Why.WILL_NOT_LISTEN)
        hands = ways[0] if self.hands is None else held(game, self.hands)
        require_a_chance(test := attempt(game, "talk", "social", need, hands))
        return _evasion(game, test, Talking(foe, hands), ways)


class Talking(Step, frozen=True):
    foe: int
    hands: Grip

    def run(self, game: State) -> None:
        game.foes[self.foe].spoken_to = True
        if game.survivor.missing:
            game.schedule(Dodging(self.foe, self.hands), Squaring(self.foe))
        else:
            _finish(game, self.foe, "talked")
            trigger(game, "talked", self.hands)


class PayToll(Command, frozen=True):
    """Gives the enemy what it wants, and it goes."""

    answers = AskFight

    def plan(self, game: State) -> Preview:
        foe = _opponent(game)
        if not (toll := dict(enemy_of(game, foe).toll)):
            raise Refusal(Why.NO_TOLL)
        require(game, toll)
        return Preview(steps=(Paying(toll), Appeasing(foe)), cost=toll)


class Appeasing(Step, frozen=True):
    foe: int

    def run(self, game: State) -> None:
        _finish(game, self.foe, "paid")
