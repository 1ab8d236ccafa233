"""Decides who takes part in a fight, and with which weapon."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.engine.commands import Refusal
from game.engine.memo import cached_per_state
from game.sunset.events import GearFailed
from game.sunset.people import ids
from game.sunset.preview import Fighter, Sound
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import percent_of
from game.sunset.rules.noise import make_noise
from game.sunset.rules.supplies import StoredGear, spend, wear_gear
from game.sunset.state import State
from game.sunset.survivor import Party, Survivor, WeaponKind
from game.sunset.view import Arms

PURPOSES: dict[WeaponKind, str] = {"melee": "melee", "firearm": "shooting", "thrown": "throwing"}


class WeaponChoice(Struct, frozen=True):
    """Says who shoots and who throws. Everyone else fights hand to hand."""

    shooters: tuple[int, ...] = ()
    throwers: tuple[int, ...] = ()


@cached_per_state
def _fighter(game: State, survivor: Survivor, role: WeaponKind, edge: int | None) -> Fighter:
    gear = survivor.weapons.get(role)
    if gear is None and role != "melee":
        raise Refusal(RefusalReason.NO_WEAPON, who=survivor.id)
    bonus = survivor.bonus(PURPOSES[role]) + (game.content.weapons[gear.kind].power if gear else 0)
    # Wounds, hunger and fear never make a die worth less than nothing, so one more fighter always helps.
    bonus = max(bonus, min(-1, bonus + sum(survivor.penalties().values())))
    cover = 0 if edge is None else edge + survivor.stat("defending")
    return Fighter(survivor.id, role, gear.kind if gear else None, bonus + cover)


@cached_per_state
def line_up(game: State, people: Party, choice: WeaponChoice, edge: int | None = None) -> tuple[Fighter, ...]:
    """Returns each person as a fighter. Behind a barricade, `edge` is what that adds to each roll."""
    roles: dict[int, WeaponKind] = dict.fromkeys(choice.shooters, "firearm")
    roles |= dict.fromkeys(choice.throwers, "thrown")
    if len(roles) != len(choice.shooters) + len(choice.throwers) or roles.keys() - {
        each.id for each in people
    }:
        raise Refusal(RefusalReason.NONSENSE)
    return tuple(
        [
            _with_bonds(game, each, _fighter(game, each, roles.get(each.id, "melee"), edge), people)
            for each in people
        ]
    )


def _with_bonds(game: State, survivor: Survivor, fighter: Fighter, people: Party) -> Fighter:
    """Adds what their bonds with the others in the fight are worth. No bond takes anything away."""
    if not survivor.person.bonds:
        return fighter
    added = sum([game.content.bonds[bond].beside for bond in survivor.bonds_among(ids(people))])
    return replace(fighter, bonus=fighter.bonus + added, bonded=added)


@cached_per_state
def arms_of(game: State, survivor: Survivor) -> Arms:
    gun, missile = survivor.weapons.get("firearm"), survivor.weapons.get("thrown")
    return Arms(
        survivor.id,
        melee=_fighter(game, survivor, "melee", None).bonus,
        firearm=_fighter(game, survivor, "firearm", None).bonus if gun else None,
        ammo=game.content.weapons[gun.kind].ammo if gun else 0,
        thrown=_fighter(game, survivor, "thrown", None).bonus if missile else None,
    )


def weapon_choices(arms: Sequence[Arms], ammo: int) -> list[WeaponChoice]:
    """Returns the choices worth weighing, quietest first: no guns, each one more, and then a missile too."""
    gains = {each.who: each.firearm - each.melee for each in arms if each.firearm is not None}
    shooters: list[int] = []
    for each in sorted((each for each in arms if gains.get(each.who, 0) > 0), key=lambda it: -gains[it.who]):
        if each.ammo <= ammo:
            ammo -= each.ammo
            shooters.append(each.who)
    ways = [WeaponChoice(tuple(shooters[:count])) for count in range(len(shooters) + 1)]
    missiles = {each.who: each.thrown - each.melee for each in arms if each.thrown is not None}
    if missiles:
        thrower = max(missiles, key=lambda who: missiles[who])
        ways.append(WeaponChoice(tuple(who for who in shooters if who != thrower), (thrower,)))
    return list(dict.fromkeys(ways))


@cached_per_state
def weapon_choices_for(game: State, people: Party, ammo: int) -> list[WeaponChoice]:
    """Returns the choices of guns. A missile is worth more kept for a push."""
    return [it for it in weapon_choices([arms_of(game, each) for each in people], ammo) if not it.throwers]


def ammo_spent(game: State, line: Sequence[Fighter]) -> int:
    return sum(
        game.content.weapons[each.weapon].ammo for each in line if each.role == "firearm" and each.weapon
    )


def fight_sounds(game: State, line: Sequence[Fighter], enemies: Sequence[str]) -> tuple[Sound, ...]:
    sounds = []
    for fighter in line:
        if fighter.weapon and (weapon := game.content.weapons[fighter.weapon]).noise:
            muffled = min(100, game.survivors[fighter.who].stat("muffled"))
            sounds.append(Sound(weapon.loudness, min(1, weapon.noise * (100 - muffled) / 100**2)))
    screams = (game.content.enemies[kind].scream for kind in enemies)
    return (*sounds, *(Sound(scream) for scream in screams if scream))


def make_heard_noise(game: State, lot: int, sounds: Sequence[Sound]) -> None:
    dice = game.dice("heard", lot)
    make_noise(game, lot, sum([sound.noise for sound in sounds if dice.percent(sound.chance * 100)]))


def use_weapon(game: State, survivor: Survivor, role: WeaponKind, face: int | None, *, won: bool) -> None:
    """Spends the Ammo and the durability of one use. A gun jams only on the `face` of its own die."""
    gear = survivor.weapons.get(role)
    if gear is None:
        return
    weapon, building = game.content.weapons[gear.kind], game.buildings[survivor.lot]
    if role == "firearm" and not (won and survivor.stat("thrifty_shot") > 0):
        spend(game, survivor.lot, "ammo", weapon.ammo)
    del building.finds[: percent_of(len(building.finds), weapon.burns)]
    wear_gear(game, StoredGear(gear, survivor.pack, survivor))
    if gear.works and face is not None and face <= weapon.jams_on:
        gear.jammed = True
        game.emit(GearFailed(survivor.id, gear.kind, "jammed"))
