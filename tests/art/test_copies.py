"""What is made with `copy_from` keeps its parent's art."""

import numpy as np
import pytest

from game.content.loader import load
from game.ui.art import CityPicture, LotPicture, Painter

MOD = """
sunset.buildings.chapel.copy_from = "church"
sunset.buildings.shrine.copy_from = "chapel"
sunset.buildings.abbey.copy_from = "church"
sunset.enemies.ogre.copy_from = "brute"
frost.enemies.grizzly.copy_from = "bear"
sunset.weapons.club.copy_from = "bat"
art.building.abbey.strokes = "box 5 5 20 20 red"
"""


def painter_with(folder, *mods):
    for number, text in enumerate(mods):
        (mod := folder / f"mod{number}").mkdir()
        (mod / "mod.toml").write_text(f'name = "Copies {number}"', "utf-8")
        (mod / "copies.toml").write_text(text, "utf-8")
    return Painter(load(sorted(folder.iterdir())))


def lot(painter, kind):
    return painter.paint_city(CityPicture((LotPicture(kind, fog="scouted"),), 1, 1))


@pytest.fixture
def painter(tmp_path):
    return painter_with(tmp_path, MOD)


@pytest.mark.parametrize(("kind", "inherits"), [("chapel", True), ("shrine", True), ("abbey", False)])
def test_a_copied_building_looks_like_its_parent_unless_it_has_art(painter, kind, inherits):
    assert np.array_equal(lot(painter, kind), lot(painter, "church")) == inherits
    assert not np.array_equal(lot(painter, kind), lot(painter, "medium"))


@pytest.mark.parametrize(("copy", "parent"), [("ogre", "brute"), ("grizzly", "bear")])
def test_a_copied_enemy_looks_like_its_parent(painter, copy, parent):
    assert np.array_equal(painter.figure(copy), painter.figure(parent))
    assert not np.array_equal(painter.figure(copy), painter.figure("walker"))


def test_a_copied_weapon_has_its_parents_icon(painter):
    assert np.array_equal(painter.icon("club"), painter.icon("bat"))


def test_copies_of_each_other_get_the_stand_in(tmp_path):
    painter = painter_with(tmp_path, MOD, 'sunset.buildings.chapel.copy_from = "shrine"')
    assert np.array_equal(lot(painter, "chapel"), lot(painter, "medium"))
