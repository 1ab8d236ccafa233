from itertools import pairwise

import numpy as np
import pytest
from msgspec.structs import replace

from game.city.streets import Layout
from game.ui.art import (
    CELL_HEIGHT,
    CELL_WIDTH,
    LABEL_CELLS,
    SQUAD_CELL,
    WARNING_CELLS,
    Actor,
    Arrow,
    CityPicture,
    Flash,
    LotPicture,
    Painter,
    Ring,
    Roadblock,
    SquadPicture,
    Tint,
)
from game.ui.screens.common.city_map import terrain_of
from tests.art.sample import DISTRICTS, ENEMIES, KINDS, PEOPLE, city, library, painter, with_lot


def lot(kind="house", fog="scouted", **more):
    return painter().paint_city(CityPicture((LotPicture(kind, fog=fog, **more),), 1, 1))


def changed(one, other):
    return int((one != other).any(axis=2).sum())


def assert_all_differ(pictures, by):
    for index, one in enumerate(pictures):
        for other in pictures[:index]:
            assert changed(one, other) >= by


@pytest.mark.parametrize(("width", "height"), [(1, 1), (9, 7), (12, 3)])
def test_a_lot_is_fifty_by_forty_pixels(width, height):
    pixels = painter().paint_city(CityPicture((LotPicture("house"),) * width * height, width, height))
    assert (pixels.shape, pixels.dtype) == ((height * 40, width * 50, 3), np.uint8)
    assert not pixels.flags.writeable


def test_a_city_with_the_wrong_number_of_lots_is_refused():
    with pytest.raises(ValueError, match="9 x 7 city cannot have 1 lots"):
        CityPicture((None,))


def test_a_picture_does_not_depend_on_what_was_painted_before():
    after = with_lot(city(), 12, fog="held", barricade=0.5, fire=True, vehicle="car")
    painter().paint_city(city(cursor=3, blizzard=True))
    assert np.array_equal(painter().paint_city(after), Painter(library()).paint_city(after))


def test_kinds_and_districts_have_art_of_their_own():
    assert_all_differ([lot(kind) for kind in [*KINDS, "a mod's"]], by=200)
    assert_all_differ([lot(district=district) for district in DISTRICTS], by=500)
    assert_all_differ([lot(enemies=(kind,)) for kind in ENEMIES], by=40)


def test_unknown_ids_get_stand_ins():
    assert_all_differ([lot("windmill", size=size) for size in ("small", "medium", "large")], by=200)
    assert np.array_equal(lot("windmill", size="vast"), lot("windmill", size="medium"))
    odd = lot(district="docks", enemies=("kraken",), vehicle="tram")
    assert np.array_equal(odd, lot(district="suburb", enemies=("walker",), vehicle="car"))


def test_every_state_of_a_lot_shows():
    flags = ("lost", "trap", "gun", "floodlight", "fire", "padlock", "life", "loot", "campfire", "smoke")
    lying = replace(PEOPLE[0], lying=True)
    squads = (SquadPicture(PEOPLE[:1]), SquadPicture(PEOPLE[:1], active=True), SquadPicture((lying,)))
    pictures = [
        *(lot(fog=fog) for fog in ("unknown", "stale", "scouted", "held")),
        *(lot(**{flag: True}) for flag in flags),
        *(lot(vehicle=vehicle) for vehicle in ("car", "wreck", "snowcat")),
        *(lot(squads=(squad,)) for squad in squads),
    ]
    assert_all_differ(pictures, by=30)


def test_barricades_and_crowds_grow():
    walls = [changed(lot(), lot(barricade=strength)) for strength in (0, 0.01, 0.3, 0.5, 0.7, 1)]
    crowds = [changed(lot(), lot(enemies=("walker",) * count)) for count in (0, 1, 2, 4, 8, 20)]
    assert all(less < more for sizes in (walls, crowds) for less, more in pairwise(sizes))


@pytest.mark.parametrize("kind", ENEMIES)
def test_nobody_stands_under_the_text(kind):
    bare = lot(fog="held")
    full = lot(
        fog="held", enemies=(kind,) * 40, squads=(SquadPicture(PEOPLE * 2, active=True), SquadPicture(PEOPLE))
    )
    for column, row, length in (LABEL_CELLS, WARNING_CELLS, SQUAD_CELL):
        rows = slice(row * CELL_HEIGHT, (row + 1) * CELL_HEIGHT)
        columns = slice(column * CELL_WIDTH, (column + length) * CELL_WIDTH)
        assert changed(bare[rows, columns], full[rows, columns]) == 0


def test_every_mark_and_light_shows_even_at_the_edge_of_the_map():
    changes = [
        {},
        *({"light": hour} for hour in ("afternoon", "evening", "night")),
        {"season": "snow"},
        {"blizzard": True},
        {"seed": 1},
        {"terrain": terrain_of(Layout(9, 7, 5, (1,), 0))},
        {"cursor": 0},
        {"path": (0, 1, 10)},
        {"ghosts": (62,)},
        {"rings": (Ring(0, 3),)},
        {"tints": (Tint(62, (255, 0, 0)),)},
        {"flashes": (Flash(449, 279),)},
        {"actors": (Actor(0, 8, "brute"), Actor(-90, 900, "wolf"))},
        {"actors": (Actor(0, 8, PEOPLE[0], mirrored=True),)},
        *({"arrows": (each,)} for each in (Arrow(0, 1), Arrow(0, 1, True), Arrow(9, 0), Arrow(0, 0))),
        *(
            {"blocks": (each,)}
            for each in (Roadblock(0, 1), Roadblock(1, 0, True), Roadblock(0, 9), Roadblock(13, 15))
        ),
    ]
    assert_all_differ([painter().paint_city(city(**each)) for each in changes], by=20)


def test_held_windows_shine_at_night():
    def brightest(fog):
        return painter().paint_city(CityPicture((LotPicture("school", fog=fog),), 1, 1, light="night"))[
            ..., 0
        ]

    assert (brightest("held") > 240).sum() > 40
    assert brightest("scouted").max() < 160


def test_no_crowd_hides_a_padlock():
    horde = ("walker",) * 30
    padlock = (lot(padlock=True) != lot()).any(axis=2)
    in_front = (lot(padlock=True, enemies=horde) != lot(enemies=horde)).any(axis=2)
    assert in_front.sum() > padlock.sum() // 2
