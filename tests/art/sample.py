"""These helpers give the game's own art, and a city that shows all of it."""

from functools import cache
from random import Random

from msgspec.structs import replace

from game.city.streets import Layout
from game.content import loader
from game.ui.art import CityPicture, Figure, LotPicture, Painter, SquadPicture
from game.ui.screens.common.city_map import terrain_of

KINDS = """house apartments office motel garden grocery diner bar pharmacy hospital police gun_shop workshop
locksmith hardware gas_station garage warehouse fire_station church school library bank radio_station
heating_plant depot shelter""".split()  # noqa: SIM905
ENEMIES = """walker crawler runner screamer brute riot turned raider gunman dog wolf bear boar lynx crazed
zealot looter marauder chief""".split()  # noqa: SIM905
SCENES = """stranger trader raiders sickbed fire quarrel radio campfire grave dog child storm rooftop cellar
street river horde supplies garden workshop car church barricade dawn army ruin victory blizzard wolves
boiler snowcat ice""".split()  # noqa: SIM905
DISTRICTS = ("suburb", "downtown", "industrial", "oldtown")
SHIRTS = ((90, 160, 240), (245, 180, 70), (235, 230, 220), (110, 200, 120))
PEOPLE = tuple(Figure(n, ("female", "male")[n % 2], shirt) for n, shirt in enumerate(SHIRTS))


@cache
def library():
    return loader.load()


@cache
def painter():
    return Painter(library())


def city(**changes):
    """Returns a city of nine by seven lots, held in the west and unknown in the east."""
    chance = Random(1)
    lots = []
    for index in range(63):
        row, column = divmod(index, 9)
        distance = abs(column - 1) + abs(row - 3)
        fog = (
            "held" if distance < 2 else "scouted" if distance < 4 else "stale" if distance < 5 else "unknown"
        )
        crowd = chance.randrange(distance * 2) if fog in ("scouted", "stale") else 0
        lot = LotPicture(
            kind="house" if column < 2 and row % 3 else KINDS[index * 7 % len(KINDS)],
            district=DISTRICTS[(column > 2) + 2 * (row > 4 or column > 6)],
            fog=fog,
            barricade=chance.random() if fog == "held" else 0,
            enemies=tuple(chance.choice(["walker"] * 9 + ENEMIES[:6]) for _ in range(crowd)),
        )
        lots.append(None if column == 5 else lot)
    lots[30] = replace(lots[30], squads=(SquadPicture(PEOPLE, active=True),))
    lots[28] = replace(lots[28], squads=(SquadPicture(PEOPLE[:2]),))
    return replace(CityPicture(tuple(lots), terrain=terrain_of(Layout(9, 7, 5, (1, 4), 0))), **changes)


def with_lot(picture, index, **changes):
    lots = list(picture.lots)
    lots[index] = replace(lots[index], **changes)
    return replace(picture, lots=tuple(lots))
