import numpy as np

from game.sunset.content.schema import Content
from game.ui.art import ArtContent, Figure
from game.ui.art.layers import COVER
from tests.ui.sunset.popups import painter
from tools.headless.driver import library

MARA = Figure(1, "female", (200, 80, 80))


def test_every_enemy_weapon_and_building_has_art_for_the_stage():
    content, art = library().section("sunset", Content), library().section("art", ArtContent)
    assert content.enemies.keys() <= art.foe.keys()
    assert content.weapons.keys() <= art.weapon.keys()
    assert content.buildings.keys() <= art.facade.keys()


def test_what_has_no_such_art_falls_back_to_its_small_drawing_and_then_to_a_stand_in():
    fighters = painter().fighters
    walker, plank = fighters.enemy("walker"), fighters.survivor(MARA, "plank")
    assert np.array_equal(fighters.enemy("no such kind"), walker)
    assert np.array_equal(fighters.survivor(MARA, "no such weapon"), plank)
    assert fighters.enemy("wolf").shape != walker.shape
    held, bare = (fighters.survivor(MARA, thing)[..., COVER].sum() for thing in ("medicine", None))
    assert held > bare and not np.array_equal(fighters.survivor(MARA, "medicine"), plank)
