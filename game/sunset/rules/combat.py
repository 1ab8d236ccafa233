"""Works out the odds of a fight and rolls it, whatever brought it about."""

from collections.abc import Sequence

from game.engine.memo import cached_per_state
from game.sunset.components import Cause
from game.sunset.content.rules import nth
from game.sunset.events import Fought, GearFailed
from game.sunset.preview import Fighter, FightOdds, Size
from game.sunset.rolls import Contest, percent_of
from game.sunset.rules.defeat import chance_of_a_death, suffer_defeat
from game.sunset.rules.enemies import enemy_kinds, kill_enemies
from game.sunset.rules.experience import practise
from game.sunset.rules.health import remove_from_group
from game.sunset.rules.knowledge import observe_lot
from game.sunset.rules.noise import make_noise
from game.sunset.rules.supplies import StoredGear, available, spend, wear_gear
from game.sunset.rules.triggers import fight_triggers, schedule_triggers
from game.sunset.rules.weapons import ammo_spent, fight_sounds, front_rank, line_up, weapon_choices_for
from game.sunset.state import State
from game.sunset.survivor import Party, Survivor


def hardening(game: State) -> int:
    """Returns what is added just now to every roll of an enemy that is not living."""
    rules = game.rules.combat
    return nth(rules.hardening, game.week) + nth(rules.darkness, game.week) * game.clock.dark


def engaged_count(game: State, size: Size, line: Sequence[Fighter], count: int) -> int:
    """Returns how many of so many enemies these fighters meet."""
    return size.of(count, game.rules.combat.fewest_met(len(line)))


def _infectious(game: State, enemies: Sequence[str]) -> bool:
    return not all(game.content.enemies[kind].living for kind in enemies)


@cached_per_state
def _enemy_bonuses(game: State, shots: bool, surprise: int) -> dict[str, int]:
    """Returns what each kind of enemy adds to its roll."""
    hardened = hardening(game)
    return {
        kind: it.bonus + surprise + it.armour * shots + hardened * (not it.living)
        for kind, it in game.content.enemies.items()
    }


def fight_roll(game: State, line: Sequence[Fighter], enemies: Sequence[str], surprise: int = 0) -> Contest:
    against = _enemy_bonuses(game, "firearm" in [each.role for each in line], surprise)
    return Contest(tuple([each.bonus for each in line]), tuple([against[kind] for kind in enemies]))


def fight_odds(
    game: State, line: tuple[Fighter, ...], enemies: tuple[str, ...], surprise: int = 0
) -> FightOdds:
    roll = fight_roll(game, line, enemies, surprise)
    win, death = roll.chance(), chance_of_a_death(game, line, infectious=_infectious(game, enemies))
    return FightOdds(line, enemies, roll, win, (1 - win) * death, ammo_spent(game, line))


def automatic_fight_odds(
    game: State,
    people: Party,
    enemies: tuple[str, ...],
    surprise: int = 0,
    ammo: int | None = None,
) -> FightOdds:
    """Returns the odds of a fight that the player has no say in. The best fight, and fire only if they must.

    `ammo` is what they will have by then, if that is not what they have now.
    """
    rank = front_rank(game, people)
    rounds = available(game, rank[0].lot, "ammo") if ammo is None else max(0, ammo)
    return _best_automatic_fight(game, rank, enemies, surprise, rounds)


@cached_per_state
def _best_automatic_fight(
    game: State, rank: Party, enemies: tuple[str, ...], surprise: int, rounds: int
) -> FightOdds:
    weighed = []
    for choice in (way for way in weapon_choices_for(game, rank, rounds) if not way.throwers):
        weighed.append(fight_odds(game, line_up(game, rank, choice), enemies, surprise))
        if weighed[-1].win * 100 >= game.rules.ambush.shoots_below:
            break
    return max(weighed, key=lambda odds: odds.win)


def resolve_fight(game: State, lot: int, odds: FightOdds, enemy_ids: Sequence[int], cause: Cause) -> bool:
    """Rolls the fight that these odds describe. After a defeat, the flight is next on the agenda."""
    us, them, won = odds.roll.throw(game.dice)
    game.record_roll(odds.roll, won)
    game.emit(Fought(lot, cause, odds.line, us, odds.enemies, odds.roll.them, them, odds.win, won))
    started = cause is Cause.FIGHT
    schedule_triggers(game, fight_triggers(game, lot, odds.line, odds.enemies, won=won, started=started))
    heard = [
        sound
        for sound in fight_sounds(game, odds.line, odds.enemies)
        if game.dice.percent(sound.chance * 100)
    ]
    make_noise(game, lot, sum(sound.noise for sound in heard))
    experience = game.rules.experience
    hard_won = won and odds.win * 100 <= experience.real_risk
    for fighter, face in zip(odds.line, us, strict=True):
        survivor = game.survivors[fighter.who]
        _use_weapon(game, survivor, fighter, face, won=won)
        practise(game, survivor, "fighter", experience.fight_won if hard_won else None)
        survivor.person.kills += len(enemy_ids) * won
    if won:
        kill_enemies(game, enemy_ids, lot)
    if lot not in game.held:
        observe_lot(game, lot)
    if not won:
        suffer_defeat(game, lot, odds.line, cause, infectious=_infectious(game, odds.enemies))
    return won


def enemies_attack(
    game: State, lot: int, people: Party, enemy_ids: Sequence[int], cause: Cause, surprise: int = 0
) -> bool:
    """Runs a fight that the enemy starts. With nobody there who can fight, the dying are killed."""
    if people:
        return resolve_fight(
            game,
            lot,
            automatic_fight_odds(game, people, enemy_kinds(game, enemy_ids), surprise),
            enemy_ids,
            cause,
        )
    for helpless in game.people_on(lot):
        remove_from_group(game, helpless, "died", cause)
    return False


def _use_weapon(game: State, survivor: Survivor, fighter: Fighter, face: int, *, won: bool) -> None:
    gear = survivor.weapons.get(fighter.role)
    if gear is None:
        return
    weapon, building = game.content.weapons[gear.kind], game.buildings[survivor.lot]
    if fighter.role == "firearm" and not (won and survivor.stat("thrifty_shot") > 0):
        spend(game, survivor.lot, "ammo", weapon.ammo)
    del building.finds[: percent_of(len(building.finds), weapon.burns)]
    wear_gear(game, StoredGear(gear, survivor.pack, survivor))
    if gear.works and face <= weapon.jams_on:
        gear.jammed = True
        game.emit(GearFailed(survivor.id, gear.kind, "jammed"))
