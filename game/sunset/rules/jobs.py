"""Carries out the defenders' jobs in one wave. Each step holds the figures that its preview showed."""

from collections.abc import Iterator, Sequence

from game.engine.commands import Step
from game.engine.dice import throw
from game.sunset.components import FULL, Cause, Pack, Tired
from game.sunset.events import Barricaded, RolledDie, ShotFromWall, Treated, WaveThinned
from game.sunset.people import ids
from game.sunset.preview import Chore, DefenceOdds, Fighter, Reserve
from game.sunset.rules.ambush import still_there
from game.sunset.rules.attacks import attack_packs, source_of
from game.sunset.rules.barricades import barricade_materials, change_barricade
from game.sunset.rules.combat import begin_fight
from game.sunset.rules.death_odds import bystanders
from game.sunset.rules.defence_odds import SKILL_OF_JOB, chore_die, lurable, next_wave, shot_die
from game.sunset.rules.enemies import kinds_in
from game.sunset.rules.experience import practise
from game.sunset.rules.fight_odds import odds_with_reserve
from game.sunset.rules.health import change_health
from game.sunset.rules.memories import remember_deed
from game.sunset.rules.packs import kill_enemies, size_of, spawn_pack, take_enemies
from game.sunset.rules.pushes import reserve_of
from game.sunset.rules.supplies import available, spend
from game.sunset.rules.weapons import fight_sounds, make_heard_noise, use_weapon
from game.sunset.rules.will import gain_will, sedate
from game.sunset.state import State
from game.sunset.survivor import Survivor, able_among


def job_steps(odds: DefenceOdds) -> Iterator[Step]:
    """Yields the steps of a wave's jobs: the shots, the fights, and then the work behind the wall."""
    for pack in odds.packs:
        yield from (ShootStep(odds.lot, pack.pack, shooter) for shooter in pack.shooters)
        if pack.fight:
            yield WallFightStep(odds.lot, pack.pack, pack.fight.line, pack.fight.reserve)
    yield from (ChoreStep(odds.attack, odds.lot, chore) for chore in odds.chores)
    if odds.waves > 1:
        yield TireStep(tuple([job.who for job in odds.jobs]))


class ShootStep(Step, frozen=True):
    lot: int
    pack: int
    shooter: Fighter

    def run(self, game: State) -> None:
        fighter = self.shooter
        for survivor in still_there(game, [fighter.who], self.lot) if game.world.has(self.pack, Pack) else ():
            thrown = throw(shot_die(game, fighter), game.dice("shot", self.lot))
            kills = min(thrown.worth, size_of(game, self.pack))
            rolled = RolledDie(fighter.who, thrown.face, fighter.bonus)
            game.emit(ShotFromWall(self.lot, rolled, fighter.weapon or "", kills))
            make_heard_noise(game, self.lot, fight_sounds(game, [fighter], ()))
            use_weapon(game, survivor, "firearm", thrown.face, won=False)
            practise(game, survivor, "fighter")
            survivor.person.kills += kill_enemies(game, [self.pack], self.lot, kills)


class WallFightStep(Step, frozen=True):
    lot: int
    pack: int
    line: tuple[Fighter, ...]
    reserve: Reserve

    def run(self, game: State) -> None:
        able = ids(game.able_on(self.lot))
        line = tuple([each for each in self.line if each.who in able])
        if line and game.world.has(self.pack, Pack):
            # The night's fights are at the same hour, so no other may change this one's pushes.
            reserve = self.reserve if line == self.line else reserve_of(game, line, self.reserve.ammo)
            others = bystanders(game.people_on(self.lot), [each.who for each in line], at_a_wall=True)
            odds = odds_with_reserve(game, line, kinds_in(game, [self.pack]), reserve, 0, others)
            begin_fight(game, self.lot, odds, [self.pack], Cause.DEFENCE)


class ChoreStep(Step, frozen=True):
    attack: int
    lot: int
    chore: Chore

    def run(self, game: State) -> None:
        chore = self.chore
        for worker in still_there(game, [chore.who], self.lot):
            thrown = throw(chore_die(game, chore.kind, chore.bonus), game.dice(chore.kind, self.lot))
            rolled = RolledDie(chore.who, thrown.face, chore.bonus)
            if chore.kind == "mend":
                _mend(game, self.lot, rolled, thrown.worth)
            elif chore.kind == "draw_off":
                _draw_off(game, self.attack, self.lot, rolled, thrown.worth)
            elif not _tend(game, worker, rolled, thrown.worth):
                return
            practise(game, worker, SKILL_OF_JOB[chore.kind])


def _mend(game: State, lot: int, rolled: RolledDie, amount: int) -> None:
    if change := change_barricade(game, lot, amount):
        spent = spend(game, lot, "materials", barricade_materials(game, lot, rolled.face + rolled.bonus))
        game.emit(Barricaded(lot, change, game.held[lot].barricade, rolled, spent))


def _draw_off(game: State, attack: int, lot: int, rolled: RolledDie, count: int) -> None:
    packs, start = (
        lurable(game, next_wave(game, attack)),
        source_of(game, attack) if attack_packs(game, attack) else lot,
    )
    followers = take_enemies(game, packs, kinds_in(game, packs)[:count])
    game.emit(WaveThinned(lot, rolled, len(followers)))
    if followers:
        spawn_pack(game, start, followers)


def _needs_treating_by(game: State, medic: Survivor, patient: Survivor) -> bool:
    return medic.can_treat(patient) and patient.health <= FULL - game.rules.medicine.heals


def patient_for(game: State, medic: Survivor, people: Sequence[Survivor], medicine: int) -> Survivor | None:
    """Returns whom a Medic would tend: the worst hurt whom they can treat, or else the lowest in Will."""
    able = able_among(people)
    if medicine and (hurt := [each for each in able if _needs_treating_by(game, medic, each)]):
        return min(hurt, key=lambda each: each.health)
    low = [each for each in able if each.body.will < FULL and (medicine or each.mood == "steady")]
    return min(low, key=lambda each: each.body.will, default=None)


def _tend(game: State, medic: Survivor, rolled: RolledDie, total: int) -> bool:
    """Treats or calms one person, as by day, and returns whether anyone needed it."""
    lot, rules = medic.lot, game.rules.medicine
    medicine = available(game, lot, "medicine")
    if not (patient := patient_for(game, medic, game.people_on(lot), medicine)):
        return False
    if medicine and _needs_treating_by(game, medic, patient):
        game.emit(Treated(rolled, patient.id, spend(game, lot, "medicine", int(total < rules.thrifty_total))))
        remember_deed(game, medic.id, "treated", patient.id)
        change_health(game, patient, rules.healed(total))
    elif patient.mood == "steady":
        gain_will(game, [patient], rules.heals + total, "tended")
    else:
        spend(game, lot, "medicine", 1)
        sedate(game, [patient], game.rules.will.sedative)
    return True


class TireStep(Step, frozen=True):
    who: tuple[int, ...]

    def run(self, game: State) -> None:
        for who in self.who:
            if who in game.survivors:
                game.world.add(who, Tired())
