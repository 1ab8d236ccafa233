"""Works out the chance that a fight costs a life: by the harm tables, in the flight, or by an effect."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from game.effects.vocabulary import Effect
from game.engine.dice import Die, chance_of_at_least
from game.engine.floats import float_sum
from game.engine.memo import cached_per_state
from game.sunset.components import FULL
from game.sunset.content.rules import Harm
from game.sunset.content.stats import USER
from game.sunset.events import HarmTable
from game.sunset.preview import Fighter, PushOption
from game.sunset.rules.conditions import SunsetContext, context_for
from game.sunset.rules.defeat import harm_table, tables_for
from game.sunset.rules.enemies import are_living
from game.sunset.rules.health import bite_die, wound_die
from game.sunset.rules.pushes import extra_push
from game.sunset.rules.triggers import fight_triggers, lot_triggers, owned_by
from game.sunset.state import State
from game.sunset.survivor import Survivor

_HARMFUL = ("health", "infection")


class Bystanders(Struct, frozen=True, cache_hash=True):
    """Counts those who are at a fight but not in it. They carry the wounded away, or must be carried."""

    able: int = 0
    strong: int = 0
    """This many of the able can carry someone alone."""
    dying: tuple[int, ...] = ()


def bystanders(people: Iterable[Survivor], fighters: Sequence[int], *, at_a_wall: bool = False) -> Bystanders:
    """Returns those of these people who are not fighting. Behind a wall, the dying need not be moved."""
    others = [each for each in people if each.id not in fighters]
    able = [each for each in others if each.able]
    dying = () if at_a_wall else tuple([each.id for each in others if not each.able])
    return Bystanders(len(able), sum([each.stat("carries_alone") > 0 for each in able]), dying)


class Toll(Struct):
    """Adds up the harm that effects are certain to do, by person."""

    wounds: Counter[int]
    infection: Counter[int]

    def kills(self, game: State) -> bool:
        people = [game.survivors[who] for who in self.wounds | self.infection]
        return any(
            self.wounds[it.id] >= it.health or self.infection[it.id] >= FULL - it.infection for it in people
        )


def _toll(effects: Iterable[tuple[SunsetContext, Effect]]) -> Toll:
    toll = Toll(Counter(), Counter())
    for context, effect in effects:
        for who, survivor in context.targets(effect) if effect.do in _HARMFUL else ():
            if effect.do == "health" and effect.by < 0:
                toll.wounds[who] += survivor.resisted(-effect.by, "wound_resistance")
            elif effect.do == "infection" and effect.by > 0:
                toll.infection[who] += survivor.resisted(effect.by, "virus_resistance")
    return toll


def toll_of_pushes(game: State, pushes: Iterable[PushOption]) -> Toll:
    return _toll(
        (context_for(game, game.survivors[push.who].lot, {USER: push.who}), effect)
        for push in pushes
        if (extra := extra_push(game.content, push.kind))
        for effect in extra.effects
    )


@cached_per_state
def _harmful_owners(game: State) -> set[str]:
    """Returns the owners whose triggers can harm after a fight, without those that nobody has."""
    owners, listeners = game.content.owners, game.content.listeners
    had = {*game.modifiers, *(key for each in game.survivors.values() for key in owned_by(game, each))}
    return {
        owner
        for event in ("fight_won", "fight_lost", "kill", "death")
        for owner in listeners.get(event, ())
        if (owner in had or owner.startswith(("buildings.", "enemies.")))
        and any(effect.do in _HARMFUL for effect in owners[owner].after[event])
    }


@cached_per_state
def _triggers_can_harm(game: State, enemies: tuple[str, ...]) -> bool:
    return any(
        not owner.startswith("enemies.") or owner.removeprefix("enemies.") in enemies
        for owner in _harmful_owners(game)
    )


def toll_of_triggers(game: State, line: Sequence[Fighter], enemies: Sequence[str], *, won: bool) -> Toll:
    """Returns the harm of the triggers that follow a fight of any kind."""
    effects, fired = [], set[str]()
    if line and _triggers_can_harm(game, tuple(enemies)):
        lot = game.survivors[line[0].who].lot
        deaths = lot_triggers(game, "death", lot, enemies if won else (), building=False)
        for it in fight_triggers(game, lot, line, enemies, won=won, started=False) + deaths:
            owner, cast = game.content.owners[it.owner], {} if it.user is None else {USER: it.user}
            context = SunsetContext(game, lot, game.clock.dark, cast, squad=it.squad, owner=it.owner)
            if not (context.is_used_up(it.key) or (owner.once_per and it.key in fired)):
                effects += [(context, effect) for effect in owner.after[it.event]]
                fired.add(it.key)
    return _toll(effects)


class _Fate(NamedTuple):
    """Holds one person's chances in a defeat."""

    unhurt: float
    if_carried: float
    """They are wounded, and live if someone carries them."""
    if_unaided: float
    strong: bool


class _Frailty(NamedTuple):
    health: int
    to_turn: int
    wound: Die
    bite: Die


@lru_cache(maxsize=4096)
def _chance_to_live(body: _Frailty, *tables: tuple[Harm, ...]) -> float:
    """Returns the chance to live through one roll on each of these tables."""
    lives = []
    for harms in product(*tables):
        wounds, bites = len(harms) - harms.count("unhurt"), harms.count("infected")
        bleeds = chance_of_at_least([body.wound] * wounds, body.health)
        turns = chance_of_at_least([body.bite] * bites, body.to_turn)
        lives.append(0 if "dead" in harms else (1 - bleeds) * (1 - turns))
    return float_sum(lives) / len(lives)


@lru_cache(maxsize=1024)
def _fate(body: _Frailty, table: tuple[Harm, ...], flight: tuple[Harm, ...], strong: bool) -> _Fate:
    hurt, unhurt = tuple([it for it in table if it != "unhurt"]), table.count("unhurt") / len(table)
    carried, unaided = (_chance_to_live(body, hurt), _chance_to_live(body, hurt, flight)) if hurt else (0, 0)
    return _Fate(unhurt * _chance_to_live(body), (1 - unhurt) * carried, (1 - unhurt) * unaided, strong)


@lru_cache(maxsize=4096)
def _chance_that_all_live(fates: tuple[_Fate, ...], able: int, strong: int, carriers: int) -> float:
    """The unhurt and the bystanders carry as many of the wounded as they can, in this order."""
    # The key is how many unhurt there are of each sort, and how many of the wounded are carried.
    ways: dict[tuple[int, int, int, bool], float] = {(able - strong, strong, 0, False): 1.0}
    for fate in fates:
        after = defaultdict[tuple[int, int, int, bool], float](float)
        for (ordinary, alone, carried, left_one), chance in ways.items():
            after[ordinary + (not fate.strong), alone + fate.strong, carried, left_one] += (
                chance * fate.unhurt
            )
            after[ordinary, alone, carried, True] += chance * fate.if_unaided
            if not left_one:
                after[ordinary, alone, carried + 1, False] += chance * fate.if_carried
        ways = after
    return float_sum(
        chance
        for (ordinary, alone, carried, left_one), chance in ways.items()
        if (spare := alone + ordinary // carriers - carried) == 0 or (spare > 0 and not left_one)
    )


@cached_per_state
def _frailty(game: State, survivor: Survivor, wounds: int, infection: int) -> _Frailty:
    to_turn = FULL - survivor.infection - infection
    return _Frailty(survivor.health - wounds, to_turn, wound_die(game, survivor), bite_die(game, survivor))


@cached_per_state
def _death_in_defeat(
    game: State, line: tuple[Fighter, ...], enemies: tuple[str, ...], others: Bystanders, infectious: bool
) -> float:
    toll, rules = toll_of_triggers(game, line, enemies, won=False), game.rules.combat
    if toll.kills(game):
        return 1.0

    def table(name: HarmTable) -> tuple[Harm, ...]:
        return tuple(harm_table(game.rules, name, infectious=infectious))

    tables = {it.who: table(name) for it, name in zip(line, tables_for(line), strict=True)}
    fates, flight = [], table("unaided_flight")
    # The weakest are carried first, as the game suggests.
    for each in sorted([game.survivors[who] for who in (*tables, *others.dying)], key=lambda it: it.health):
        body = _frailty(game, each, toll.wounds[each.id], toll.infection[each.id])
        if each.id in tables:
            fates.append(_fate(body, tables[each.id], flight, each.stat("carries_alone") > 0))
        else:
            fates.append(_Fate(0, 1, _chance_to_live(body, flight), False))
    return 1 - _chance_that_all_live(tuple(fates), others.able, others.strong, rules.carriers)


def chance_of_a_death(
    game: State, line: tuple[Fighter, ...], enemies: tuple[str, ...], others: Bystanders
) -> float:
    """Returns the chance that someone dies or turns, given that the fight is lost."""
    # Only triggers tell one enemy from another here, so without them all share one cached answer.
    kinds = enemies if _triggers_can_harm(game, enemies) else ()
    return _death_in_defeat(game, line, kinds, others, not are_living(game, enemies))
