"""Chooses who defends which wall, and with which job. Its unit of worth is one ordinary building."""

from collections.abc import Iterator, Mapping, Sequence
from math import prod
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from game.engine.commands import Query, Refusal
from game.engine.floats import float_sum
from game.engine.memo import cached_per_state
from game.sunset.actions.defend import Defend
from game.sunset.actions.post import Post
from game.sunset.ai.take import expeditions
from game.sunset.components import FULL, Attack
from game.sunset.preview import DefenceOdds, Job, Preview
from game.sunset.rules.attacks import attacks_tonight
from game.sunset.rules.defence import AskJobs
from game.sunset.rules.defence_odds import SKILL_OF_JOB, Manning, night_cost, night_odds, packs_at_wall
from game.sunset.rules.hold_estimate import holds_ahead
from game.sunset.rules.jobs import patient_for
from game.sunset.rules.packs import size_of
from game.sunset.rules.posts import AskPosts, attacked_walls, default_posts, last_stand
from game.sunset.rules.supplies import available
from game.sunset.rules.weapons import arms_of
from game.sunset.state import State
from game.sunset.survivor import Survivor

Duty: TypeAlias = tuple[int, Job | None] | None
"""A duty is an attack and a job against it, or no job. With no duty, someone sleeps elsewhere."""

_DEATHS_A_FIGHTER = 0.35
_AMMO, _MATERIALS, _PUSH, _TIRED = 0.04, 0.03, 0.07, 0.015
_NEEDED_MATERIALS = 0.04
"""This is added to the price of each of the Materials that the next captures need."""
_ENEMY, _BARRICADE = 0.02, 0.004
"""These are the worth of a kill and of a point of wall. Each wave still to come adds as much again."""
_IN_RESERVE = 0.06
"""This is the worth of one more defender inside, for each wave still to come."""
_GAIN = 0.0005


class NightStyle(Struct, frozen=True, cache_hash=True):
    death: float = 2.5
    """This is the price of a survivor."""
    without: tuple[str, ...] = ()
    """These kinds of job are never given. With "push" among them, no push is counted on."""


def _building_worth(game: State, attack: Attack) -> float:
    if attack.hunts:
        return 0.5 + attack.waves - attack.wave
    wins = game.group.roused and len(game.held) - game.rules.goal.buildings < len(attacked_walls(game))
    return 5.0 if wins or len(game.held) == 1 else 1.0 + (attack.waves > 1) / 2


def _defeat(style: NightStyle, fighters: int, clean: float, pushed: float) -> float:
    lost = 1 - (clean if "push" in style.without else pushed)
    return lost * style.death * (0.2 + _DEATHS_A_FIGHTER * fighters) + _PUSH * (pushed - clean)


def _outlook(odds: DefenceOdds) -> float:
    """Returns a quick guess at the later waves. One that cannot be beaten may be thinned, or outlasted."""
    if odds.inside or odds.wave == odds.waves:
        return prod([(3 * it.win_pushed + it.win + 1) / 5 for it in odds.ahead])
    return 0.2


def wall_worth(game: State, odds: DefenceOdds, style: NightStyle) -> float:
    attack = game.world.get(odds.attack, Attack)
    later = odds.waves - odds.wave
    enemy, barricade = _ENEMY * (1 + 2 * later), _BARRICADE * (1 + later)
    worth = _building_worth(game, attack) * odds.holds * _outlook(odds) - barricade * odds.damage
    worth += _IN_RESERVE * later * len(odds.inside) - _TIRED * len(odds.jobs) * (odds.waves > 1)
    for pack in odds.packs:
        worth -= enemy * float_sum(count * chance for count, chance in pack.left)
        if pack.fight:
            worth -= _defeat(style, len(pack.fight.line), pack.win, pack.win_pushed)
    for chore in odds.chores:
        if chore.kind == "tend":
            worth += _tending_worth(game, odds, chore.who) / sum(it.kind == "tend" for it in odds.chores)
        else:
            worth += sum(chore.gain) / 2 * (barricade if chore.kind == "mend" else 1.5 * enemy)
    if caught := odds.overrun_fight:
        worth -= odds.overrun * _defeat(style, len(caught.line), caught.win, caught.win_pushed)
    return worth - style.death * odds.overrun * len(odds.inside) * (caught is None)


def _false_hope(game: State, odds: DefenceOdds) -> float:
    """Returns what `wall_worth` overrates, by leaving out the damage and the packs that later waves inherit.

    That estimate is too slow for the search, and matters only in the choice between staying and leaving.
    """
    lost_hope = max(0.0, _outlook(odds) - prod(holds_ahead(game, odds)))
    return _building_worth(game, game.world.get(odds.attack, Attack)) * odds.holds * lost_hope


def _tending_worth(game: State, odds: DefenceOdds, who: int) -> float:
    people = [game.survivors[each] for each in odds.inside]
    patient = patient_for(game, game.survivors[who], people, available(game, odds.lot, "medicine"))
    need = FULL - min(patient.health, patient.body.will) if patient else 0
    return need / 1000 * (1 + odds.waves - odds.wave)


def _spare_materials(game: State) -> int:
    """Returns the Materials that are left after the captures that are ordered, or else after a usual one."""
    prices, lots = game.rules.capture.materials, {task.target for task in expeditions(game)}
    owed = sum([prices[game.kind_at(lot).size] for lot in lots if game.buildings[lot].capture is None])
    return max(0, game.group.stock.count("materials") - (owed or prices.medium))


def _fights(duty: Duty) -> bool:
    return bool(duty and duty[1] and duty[1].kind == "fight")


def _given_to(who: int, duty: Duty) -> Duty:
    return duty and (duty[0], duty[1] and replace(duty[1], who=who))


class _Search:
    """Tries duties for some people, and keeps the best that it has seen."""

    def __init__(self, game: State, style: NightStyle, places: Mapping[int, Sequence[int | None]]) -> None:
        """`places` says which attacks each person may be sent to. None is a bed elsewhere."""
        self._game, self._style = game, style
        self._attacks = [it for it in attacks_tonight(game) if any(it in each for each in places.values())]
        self._places, self._spare_materials = places, _spare_materials(game)
        self._options = {who: list(self._duties(who)) for who in places}
        self.best: dict[int, Duty] = {who: self._idle(who) for who in places}
        self.worth = self._worth(self.best)

    def _idle(self, who: int) -> Duty:
        return None if (place := self._places[who][0]) is None else (place, None)

    def _duties(self, who: int) -> Iterator[Duty]:
        game, survivor = self._game, self._game.survivors[who]
        for attack in self._places[who] if survivor.able else ():
            yield None if attack is None else (attack, None)
            if attack is not None:
                yield from (
                    (attack, it)
                    for it in jobs_for(game, attack, survivor)
                    if it.kind not in self._style.without
                )

    def walls(self, duties: Mapping[int, Duty]) -> list[Manning]:
        posted = [(who, *duty) for who, duty in duties.items() if duty]
        return [
            Manning(
                attack,
                tuple([who for who, at, _ in posted if at == attack]),
                tuple([job for _, at, job in posted if at == attack and job]),
            )
            for attack in self._attacks
        ]

    def _worth(self, duties: Mapping[int, Duty]) -> float:
        game, walls = self._game, self.walls(duties)
        try:
            odds = night_odds(game, walls)
        except Refusal:
            return float("-inf")
        cost = night_cost(game, walls)
        spent = _AMMO * cost.get("ammo", 0) + _MATERIALS * cost.get("materials", 0)
        spent += _NEEDED_MATERIALS * max(0, cost.get("materials", 0) - self._spare_materials)
        return float_sum(wall_worth(game, it, self._style) for it in odds) - spent

    def _try(self, duties: dict[int, Duty], gain: float = _GAIN) -> bool:
        if (worth := self._worth(duties)) <= self.worth + gain:
            return False
        self.best, self.worth = duties, worth
        return True

    def run(self) -> None:
        """Forms a line against each pack, since a lone fighter is never worth sending, and refines."""
        game = self._game
        packs = [(attack, pack) for attack in self._attacks for pack in packs_at_wall(game, attack)]
        strongest = sorted(self._places, key=lambda who: -arms_of(game, game.survivors[who]).melee)
        # The first line takes whom it likes, so several packs need a second pass.
        for _ in range(1 + (len(packs) > 1)):
            for attack, pack in sorted(packs, key=lambda it: -size_of(game, it[1])):
                self._form_line(attack, pack, strongest)
            self._refine(strongest)
        self._swap(strongest)

    def _swap(self, strongest: list[int]) -> None:
        """Lets each who is not fighting change places with a weaker fighter, which no single change can."""
        for rank, strong in enumerate(strongest):
            for weak in reversed(strongest[rank + 1 :]):
                if _fights(self.best[weak]) and not _fights(self.best[strong]):
                    swapped = {strong: _given_to(strong, self.best[weak])}
                    swapped[weak] = _given_to(weak, self.best[strong])
                    if all(duty in self._options[who] for who, duty in swapped.items()):
                        self._try(self.best | swapped, gain=-_GAIN)

    def _refine(self, people: list[int]) -> None:
        """Changes one duty at a time, until no such change is a gain."""
        before = None
        while before != self.worth:
            before = self.worth
            for who in people:
                for duty in self._options[who]:
                    if duty != self.best[who]:
                        self._try(self.best | {who: duty})

    def _form_line(self, attack: int, pack: int, strongest: list[int]) -> None:
        """Tries each size of line, with and without guns, and takes those who are fighting elsewhere last."""
        start = self.best
        able = [who for who in strongest if (attack, Job(who, "fight", pack)) in self._options[who]]
        able.sort(
            key=lambda who: bool(
                (duty := start[who]) and (job := duty[1]) and job.kind == "fight" and job.pack != pack
            )
        )
        for guns in (False, True):
            duties = dict(start)
            for who in able:
                fires = guns and (attack, Job(who, "fight", pack, True)) in self._options[who]
                duties[who] = attack, Job(who, "fight", pack, fires)
                self._try(dict(duties))


def jobs_for(game: State, attack: int, survivor: Survivor) -> list[Job]:
    """Returns each job that someone could do in this wave, were there Ammo and Materials for all."""
    who, arms, jobs = survivor.id, arms_of(game, survivor), []
    for pack in packs_at_wall(game, attack):
        jobs.append(Job(who, "fight", pack))
        if arms.firearm is not None:
            jobs += [Job(who, "fight", pack, fires=True), Job(who, "shoot", pack)]
    return jobs + [Job(who, kind) for kind, skill in SKILL_OF_JOB.items() if survivor.levels[skill] > 0]


@cached_per_state
def best_posts(game: State, style: NightStyle, fixed: tuple[tuple[int, int], ...] = ()) -> Post:
    """Returns the best posts and jobs. Those in `fixed` keep the lot that it gives them."""
    walls, beds, kept = attacked_walls(game), default_posts(game), dict(fixed)
    movable = list(walls.values()) if last_stand(game) is None else []
    search = _Search(
        game,
        style,
        {
            who: list(dict.fromkeys([walls.get(kept.get(who, bed)), *(() if who in kept else movable)]))
            for who, bed in beds.items()
        },
    )
    search.run()
    posts = beds | kept
    for who, duty in search.best.items():
        posts[who] = game.world.get(duty[0], Attack).target if duty else posts[who]
    return Post(tuple(posts.items()), tuple([duty[1] for duty in search.best.values() if duty and duty[1]]))


@cached_per_state
def best_defence(game: State, style: NightStyle, stay: bool = False) -> Defend:
    """Returns the best jobs for a later wave or, if the building is not worth them, the way out."""
    attack = game.asked(AskJobs).attack
    people = game.people_on(game.world.get(attack, Attack).target)
    search = _Search(game, style, {each.id: [attack] for each in people})
    search.run()
    leaving = None if stay else game.plan(Defend(leave=True))
    if isinstance(leaving, Preview):
        [manned], [left] = night_odds(game, search.walls(search.best)), leaving.defences
        if wall_worth(game, left, style) - _false_hope(game, left) > search.worth - _false_hope(game, manned):
            return Defend(leave=True)
    return Defend(tuple([duty[1] for duty in search.best.values() if duty and duty[1]]))


class BestNight(Query[Post | Defend], frozen=True):
    """Asks for the best answer to the night's open question."""

    style: NightStyle = NightStyle()
    posts: tuple[tuple[int, int], ...] = ()
    """At dusk, these people stay on these lots, and only their jobs are chosen."""
    stay: bool = False
    """Before a later wave, the building is not given up."""

    def answer(self, game: State) -> Post | Defend:
        if isinstance(game.decision, AskPosts):
            return best_posts(game, self.style, self.posts)
        return best_defence(game, self.style, self.stay)


class JobsFor(Query[list[Job]], frozen=True):
    """Asks which jobs someone could do at an attacked building. A plan may still refuse one."""

    who: int
    lot: int

    def answer(self, game: State) -> list[Job]:
        survivor, attack = game.survivors[self.who], attacked_walls(game).get(self.lot)
        return jobs_for(game, attack, survivor) if attack and survivor.able else []
