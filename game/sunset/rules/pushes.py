"""Lists what each fighter can pay to add to a sum that is behind."""

from collections.abc import Sequence
from itertools import groupby

from game.engine.memo import cached_per_state
from game.sunset.content.definitions import ExtraPush, Granting
from game.sunset.content.schema import Content
from game.sunset.preview import Fighter, PushOption, Reserve, Sound
from game.sunset.rolls import percent_of
from game.sunset.state import State


@cached_per_state
def _options(game: State, fighter: Fighter, urged: int, bonds: tuple[str, ...]) -> tuple[PushOption, ...]:
    survivor, rules, table = game.survivors[fighter.who], game.rules.pushes, game.content.weapons
    carried = {role: gear.kind for role, gear in survivor.weapons.items()}
    options = []
    if (gun := carried.get("firearm")) and fighter.role != "firearm":
        adds = percent_of(table[gun].power, rules.fire)
        options.append(PushOption(fighter.who, "fire", adds, gun, table[gun].ammo))
    if (missile := carried.get("thrown")) and fighter.role != "thrown":
        options.append(PushOption(fighter.who, "throw", table[missile].power, missile))
    if weapon := carried.get("melee"):
        options.append(PushOption(fighter.who, "break", table[weapon].power + rules.breaking, weapon))
    if survivor.mood == "steady":
        options.append(PushOption(fighter.who, "grit", rules.grit + urged))
    for key, owner in survivor.granting.items():
        if key.startswith("bonds.") and key.removeprefix("bonds.") not in bonds:
            continue
        options += [
            PushOption(fighter.who, f"{key}/{name}", push.adds)
            for name, push in owner.pushes.items()
            if game.meets(push.when, survivor.lot, survivor.id)
        ]
    return tuple([option for option in options if option.adds > 0])


@cached_per_state
def reserve_of(game: State, line: tuple[Fighter, ...], ammo: int) -> Reserve:
    """Returns the pushes of a line that has this much Ammo left once its own guns have fired."""
    people = [game.survivors[each.who] for each in line]
    everyone = sum([max(0, each.own_stats.get("front", 0)) for each in people])
    options = []
    for fighter, survivor in zip(line, people, strict=True):
        # What a building grants to all counts once, and not once for each fighter.
        own = survivor.own_stats.get("front", 0)
        urged = everyone - max(0, own) + max(0, survivor.stat("front") - own)
        bonds = survivor.bonds_among([each.who for each in line])
        options += [it for it in _options(game, fighter, urged, bonds) if it.ammo <= ammo]
    return reserve_with(options, ammo)


def reserve_with(options: Sequence[PushOption], ammo: int) -> Reserve:
    """Returns the most that these pushes can add, at one for each fighter."""
    most = {0: 0}  # By the Ammo spent, since the guns share it.
    for _, choices in groupby(options, key=lambda it: it.who):
        before = dict(most)
        for option in choices:
            for spent, added in before.items():
                if (now := spent + option.ammo) <= ammo:
                    most[now] = max(most.get(now, 0), added + option.adds)
    return Reserve(tuple(options), max(most), max(most.values()))


def extra_push(content: Content, kind: str) -> ExtraPush | None:
    """Returns the content's entry for a kind of push, or None for one of the four that the rules have."""
    key, _, name = kind.partition("/")
    owner = content.owners.get(key)
    return owner.pushes.get(name) if isinstance(owner, Granting) else None


def push_sounds(game: State, pushes: Sequence[PushOption]) -> tuple[Sound, ...]:
    """Returns the noise of these pushes. A gun that is fired in haste is heard for certain."""
    weapons = [(it.kind, game.content.weapons[it.weapon]) for it in pushes if it.weapon]
    return tuple(
        Sound(weapon.loudness, 1.0 if kind == "fire" else weapon.noise / 100)
        for kind, weapon in weapons
        if weapon.noise and kind != "break"
    )
