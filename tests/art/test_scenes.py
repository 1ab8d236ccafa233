"""Scenes' pictures, which are composed from data, and the icons of gear."""

import numpy as np
import pytest

from game.cli.campaigns import CAMPAIGNS
from game.content.model import walk
from game.content.pictures import EVERYONE, Composition, read_prop
from game.ui.art import Figure
from tests.art.sample import PEOPLE, library, painter

MARA, TEO = PEOPLE[:2]


def content(campaign):
    return library().section(campaign, CAMPAIGNS[campaign].model)


def painted(*props, cast=None, **fields):
    return painter().scene(Composition(props=list(props), **fields), "summer", cast, "afternoon")


def count_distinct(pictures):
    return len({each.tobytes() for each in pictures})


def columns_of(pixels, shirt):
    """Returns the columns in which a shirt of one pure colour shows."""
    lit = np.argmax(shirt)
    return np.nonzero((pixels[..., lit] > 150) & (np.delete(pixels, lit, axis=2).max(axis=2) < 20))[1]


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_every_scene_has_a_picture_of_its_own_that_names_only_its_cast(campaign):
    scenes = content(campaign).scenes
    assert len({repr(scene.picture) for scene in scenes.values()}) == len(scenes)
    for name, scene in scenes.items():
        assert isinstance(scene.picture, Composition), name
        props = [it for _, each in walk(scene) if isinstance(each, Composition) for it in each.props]
        assert {it.name for it in map(read_prop, props) if it.is_role} <= {*scene.cast, EVERYONE}, name


def test_the_boiler_burns_only_once_it_is_lit():
    after_lighting = content("frost").endings["relit"].last_night
    for name, scene in content("frost").scenes.items():
        assert name in after_lighting or "boiler_lit" not in scene.picture.props, name
    for choice in content("frost").scenes["boiler_fire"].choices.values():
        for outcome in (choice.outcome(True), choice.outcome(False)):
            is_lit = any(effect.do == "relight" for effect in outcome.effects)
            assert is_lit == bool(outcome.picture and "boiler_lit" in outcome.picture.props)


@pytest.mark.parametrize("kind", ["place", "sky", "weather"])
def test_each_place_time_and_weather_looks_different(kind):
    names, field = library().tables["art"][kind], "time" if kind == "sky" else kind
    assert count_distinct(painted(**{field: name}) for name in names) == len(names)


def test_each_word_changes_how_a_prop_stands():
    words = ["flip", "lie", "big", "far", "on", "with", "held", "dark", "frozen", "at=20", "up=9", "pink"]
    words += library().tables["art"]["pose"]
    cast = {"mara": MARA}
    assert count_distinct(painted("crate", f"{{mara}} {it}", cast=cast) for it in words) == len(words)
    assert not np.array_equal(painted("hen"), painted("hen x2"))


def test_the_cast_stand_where_they_are_named_and_the_rest_at_the_left():
    red, green = (255, 0, 0), (0, 255, 0)
    cast = {"one": Figure(1, "male", red), "other": Figure(2, "female", green)}
    pixels = painted("{one} at=150", "{gone}", cast=cast, place="whiteout")
    assert 140 < columns_of(pixels, red).mean() < 160
    assert columns_of(pixels, green).max() < 140


def test_a_picture_shows_who_plays_the_role():
    people = [MARA, TEO, Figure(9, MARA.gender, MARA.shirt), Figure(0, "male", MARA.shirt, animal="dog")]
    people.append(Figure(0, "male", MARA.shirt, animal="lynx"))
    assert count_distinct(painted("{who}", cast={"who": each}) for each in people) == len(people)


def test_a_picture_takes_the_games_time_and_weather_unless_it_has_its_own():
    def by_day_and_night(picture):
        return [
            painter().scene(picture, "snow", {}, *it) for it in (("morning", "snow"), ("night", "blizzard"))
        ]

    assert count_distinct(by_day_and_night(Composition())) == 2
    assert count_distinct(by_day_and_night(Composition(time="evening", weather="fog"))) == 1


def test_props_may_overflow_the_picture():
    assert painted("bus x20 big at=250 up=80", "rope lie on at=-50 up=-40", "horde far").shape == (80, 200, 3)


def test_every_resource_weapon_and_item_has_an_icon():
    sunset, parcel = content("sunset"), painter().icon("unknown")
    things = [*sunset.resources, *sunset.gear, *content("frost").goods]
    assert [it for it in things if np.array_equal(painter().icon(it), parcel)] == []
    assert np.array_equal(painter().icon("a mod's"), parcel)


def test_an_allied_dog_is_not_drawn_as_the_stray():
    fighters = painter().fighters
    assert (fighters.animal_ally("dog") != fighters.enemy("dog")).any()
