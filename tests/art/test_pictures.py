import numpy as np
import pytest

from game.ui.art import Painter
from tests.art.sample import ENEMIES, SCENES, SHIRTS, library, painter


def distinct(pictures, shape):
    assert {(each.shape, each.dtype) for each in pictures} == {((*shape, 3), np.dtype(np.uint8))}
    return len({each.tobytes() for each in pictures})


@pytest.mark.parametrize("gender", ["female", "male"])
def test_faces_differ(gender):
    assert distinct([painter().portrait(seed, gender, SHIRTS[0]) for seed in range(150)], (30, 30)) == 150


def test_a_face_shows_its_state_and_is_the_same_for_every_painter():
    states = ("well", "wounded", "infected", "dead", "frozen")
    faces = [painter().portrait(7, "female", SHIRTS[1], state) for state in states]
    assert distinct(faces, (30, 30)) == 5
    assert np.array_equal(faces[0], Painter(library()).portrait(7, "female", SHIRTS[1], "well"))


def test_every_enemy_stands_on_the_given_background():
    figures = [painter().figure(kind, (1, 2, 3)) for kind in ENEMIES]
    assert distinct(figures, (20, 20)) == len(ENEMIES)
    assert all(tuple(each[0, 0]) == (1, 2, 3) for each in figures)


@pytest.mark.parametrize("season", ["summer", "snow"])
def test_every_scene_has_a_picture_and_others_get_the_street(season):
    assert distinct([painter().scene(name, season) for name in SCENES], (80, 200)) == len(SCENES)
    assert np.array_equal(painter().scene("a mod's", season), painter().scene("street", season))


@pytest.mark.parametrize(("width", "height"), [(640, 360), (705, 410), (1925, 370), (645, 1200), (95, 50)])
def test_the_title_fills_any_window(width, height):
    assert distinct([painter().title(width, height, s) for s in ("summer", "snow")], (height, width)) == 2


@pytest.mark.parametrize("season", ["summer", "snow"])
def test_the_title_leaves_a_dark_place_for_the_menu(season):
    assert painter().title(640, 360, season)[250:, 190:450].max() < 70


def test_dice_and_icons_differ():
    states = ("plain", "success", "failure", "picked")
    assert distinct([painter().die(face, state) for face in range(1, 7) for state in states], (40, 40)) == 24
    resources = ("food", "medicine", "ammo", "materials", "tools", "fuel")
    assert distinct([painter().icon(name) for name in (*resources, "a mod's")], (10, 10)) == 7


def test_a_die_has_six_faces():
    with pytest.raises(ValueError, match="no face 7"):
        painter().die(7)


def test_no_star_becomes_a_streak_above_the_title():
    top = painter().title(635, 700)[0]
    assert (top == top[0]).all()
