"""Push: pays to turn a fight whose dice fell short, or accepts the defeat."""

from game.engine.commands import Command, Refusal, Step
from game.sunset.components import Cause
from game.sunset.content.stats import USER
from game.sunset.preview import Preview, PushOption, RolledFight
from game.sunset.refusals import RefusalReason
from game.sunset.rules.combat import AskPush, settle_fight
from game.sunset.rules.conditions import context_for
from game.sunset.rules.death_odds import bystanders, chance_of_a_death, toll_of_pushes, toll_of_triggers
from game.sunset.rules.effects import REGISTRY
from game.sunset.rules.pushes import extra_push, push_sounds
from game.sunset.rules.supplies import StoredGear, wear_gear
from game.sunset.state import State


class Push(Command, frozen=True):
    answers = AskPush
    pushes: tuple[tuple[int, str], ...] = ()
    """Each is a fighter and a kind of push. With none, the fight is lost as the dice fell."""

    def plan(self, game: State) -> Preview:
        fight = game.asked(AskPush).fight
        odds, offered = fight.odds, {(it.who, it.kind): it for it in fight.odds.reserve.options}
        if len(dict(self.pushes)) != len(self.pushes) or not offered.keys() >= set(self.pushes):
            raise Refusal(RefusalReason.NONSENSE)
        pushes = tuple([offered[each] for each in self.pushes])
        added, ammo = sum(it.adds for it in pushes), sum(it.ammo for it in pushes)
        if pushes and added < fight.gap:
            raise Refusal(RefusalReason.PUSH_SHORT, need=fight.gap, have=added)
        if ammo > odds.reserve.ammo:
            raise Refusal(RefusalReason.LACKS, resource="ammo", need=ammo, have=odds.reserve.ammo)
        return Preview(
            steps=(PushStep(fight, pushes),),
            who=tuple([it.who for it in pushes]),
            lot=fight.lot,
            cost={"ammo": ammo} if ammo else {},
            sounds=push_sounds(game, pushes),
            pushes=pushes,
            death=_chance_of_a_death(game, fight, pushes),
        )


def _chance_of_a_death(game: State, fight: RolledFight, pushes: tuple[PushOption, ...]) -> float | None:
    line, enemies = fight.odds.line, fight.odds.enemies
    if pushes:
        tolls = toll_of_pushes(game, pushes), toll_of_triggers(game, line, enemies, won=True)
        return 1.0 if any(toll.kills(game) for toll in tolls) else None
    fighters, at_a_wall = [each.who for each in line], fight.cause is Cause.DEFENCE
    others = bystanders(game.people_on(fight.lot), fighters, at_a_wall=at_a_wall)
    return chance_of_a_death(game, line, enemies, others)


class PushStep(Step, frozen=True):
    fight: RolledFight
    pushes: tuple[PushOption, ...]

    def run(self, game: State) -> None:
        settle_fight(game, self.fight, self.pushes)
        for push in self.pushes:
            if (extra := extra_push(game.content, push.kind)) and (user := game.survivors.get(push.who)):
                owner = push.kind.partition("/")[0]
                for gear in [it for it in user.pack.gear if it.works and f"items.{it.kind}" == owner][:1]:
                    wear_gear(game, StoredGear(gear, user.pack, user))
                REGISTRY.apply(context_for(game, user.lot, {USER: user.id}, owner=owner), extra.effects)
