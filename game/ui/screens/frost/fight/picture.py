"""Paints the party and its enemy, face to face in the street."""

from collections.abc import Iterator
from math import pi, sin

from msgspec import Struct

from game.content.pictures import Composition
from game.engine.commands import Event
from game.frost import events as ev
from game.frost.actions.attack import EnemyStruck
from game.frost.view import PersonView
from game.ui.art import Figure, Pixels
from game.ui.art.arena import tinted
from game.ui.art.fighters import Stance
from game.ui.art.layers import Decal, Layer, enlarged, overlap, padded_to, to_fixed_point, with_decals
from game.ui.screens.frost.session import FrostSession

_PLACES = {"oldtown": "street", "downtown": "shops", "suburb": "suburb", "industrial": "depot"}
_REACH = 26  # pixels from the middle to either fighter
_RECOIL = 3  # pixels
_WIDEST_RANK = 20  # pixels between allies
_FEET = 4  # pixels above the lower edge
_RANK_DEPTH = 4  # pixels by which every other ally stands back
_HIT_TINT = 0.6  # Whoever is hit is tinted this far with red.


class Tableau(Struct, frozen=True):
    """This is one moment of a fight."""

    enemy: str
    health: int
    lot: int
    people: tuple[PersonView, ...]
    """The survivor is first."""
    weapon: str | None
    event: Event | None = None
    """This is what happens now, if anything does."""
    progress: float = 0.0


def enemy_x(width: int) -> int:
    return width // 2 + _REACH


def person_x(width: int, tableau: Tableau, who: int) -> int:
    front, ids = width // 2 - _REACH, [person.id for person in tableau.people]
    return front - ids.index(who) * min(_WIDEST_RANK, (front - _WIDEST_RANK // 2) // max(1, len(ids) - 1))


def fight_picture(session: FrostSession, tableau: Tableau, width: int, height: int) -> Pixels:
    place = _PLACES.get(session.view.sectors[tableau.lot].district, "street")
    # The street is widened with its mirror image, which would show a sun twice.
    weather = "blizzard" if any(day.blizzard for day in session.view.forecast[:1]) else "sunless_snow"
    street = padded_to(session.scene_picture(Composition(place=place, weather=weather), {}), width, height)
    left = (street.shape[1] - width) // 2
    decals = []
    for layer, x, back in (*_party(session, tableau, width), _enemy(session, tableau, width)):
        corner = x - layer.shape[1] // 2, height - _FEET - back - len(layer)
        there, here = overlap((height, width), layer.shape, *corner)
        decals.append(Decal(there, to_fixed_point(layer[here])))
    return with_decals(street[-height:, left : left + width], decals)


def _party(session: FrostSession, tableau: Tableau, width: int) -> Iterator[tuple[Layer, int, int]]:
    """Yields each figure, where it stands and how far back, with the farthest first."""
    swing = sin(pi * tableau.progress)
    for place, person in sorted(enumerate(tableau.people), key=lambda it: (-(it[0] % 2), -it[0])):
        x, hurt, fleeing = person_x(width, tableau, person.id), False, False
        stance: Stance = "kneel" if person.collapsed else "ready"
        match tableau.event:
            case EnemyStruck() if not place:
                stance, x = (
                    "strike",
                    x + round((-_RECOIL if _is_ranged(session, tableau.weapon) else _REACH) * swing),
                )
            case ev.BlowFell(_, who, damage) if who == person.id:
                hurt, x = bool(damage) and tableau.progress > 0.4, x - round((4 if damage else 12) * swing)
                stance = "down" if hurt and damage >= person.now["health"] else stance
            case ev.FightEnded(how="fled"):
                fleeing, x = True, x - round(tableau.progress * width / 2)
        weapon = session.tuning.fights.ally_weapons.get(person.ally) if person.ally else tableau.weapon
        layer = enlarged(_figure(session, person, weapon, stance), -1 if fleeing else 1)
        yield (
            tinted(layer, session.app.tones["bad"], _HIT_TINT) if hurt else layer,
            x,
            place % 2 * _RANK_DEPTH,
        )


def _is_ranged(session: FrostSession, weapon: str | None) -> bool:
    """Returns whether a weapon is fired or thrown, which is so if an attack uses something up."""
    return weapon is not None and bool(session.content.items[weapon].burns)


def _figure(session: FrostSession, person: PersonView, weapon: str | None, stance: Stance) -> Layer:
    fighters = session.painter.fighters
    if animal := session.animal(person.id):
        return enlarged(fighters.animal_ally(animal, down=stance in ("kneel", "down")), -1)
    return fighters.survivor(
        Figure(person.face, person.gender, session.shirt(person.id)), weapon, stance, "snow"
    )


def _enemy(session: FrostSession, tableau: Tableau, width: int) -> tuple[Layer, int, int]:
    fighters, x, progress = session.painter.fighters, enemy_x(width), tableau.progress
    layer, swing = fighters.enemy(tableau.enemy), sin(pi * progress)
    x += max(0, layer.shape[1] // 2 - _REACH // 2)  # A bear needs more room.
    match tableau.event:
        case ev.FightBegan():
            x += round((1 - progress) ** 2 * width / 2)
        case EnemyStruck(damage=damage):
            x += round((4 if damage else 14) * swing)
            layer = tinted(layer, session.app.tones["bad"], _HIT_TINT) if damage and progress > 0.4 else layer
        case ev.BlowFell(_, who):
            x -= round((enemy_x(width) - person_x(width, tableau, who) - _REACH // 2) * swing)
        case ev.FightEnded(how="killed"):
            layer = fighters.enemy(tableau.enemy, down=True)
        case ev.FightEnded(how=how) if how != "fled":
            layer, x = enlarged(layer, -1), x + round(progress * width / (2 if how == "routed" else 6))
    return layer, x, 0
