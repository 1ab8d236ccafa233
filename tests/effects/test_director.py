from dataclasses import dataclass, field

from game.effects.director import Sequel, Story, next_scene
from game.effects.scenes import Scene, SceneTest
from game.engine.streams import Stream

EVEN = {"relief": 1, "dilemma": 1, "trouble": 1}


@dataclass
class Company:
    """Everyone's height is their id."""

    here: list = field(default_factory=lambda: [1, 2, 3])
    gone: tuple = ()

    def figure(self, condition, who):
        return who if condition.of == "height" else len(self.here)

    def actors(self):
        return self.here

    def is_gone(self, who):
        return who in self.gone


def scene(**fields):
    choices = {name: {"text": name, "passed": {"text": name}} for name in ("yes", "no")}
    return Scene[SceneTest].model_validate({"title": "Title", "text": "Text", "choices": choices} | fields)


def direct(scenes, story=None, company=None, *, day=1, moods=EVEN):
    return next_scene(scenes, story or Story(), day, moods, company or Company(), Stream("scenes"))


def test_no_scene_is_played_twice():
    scenes, story = {"a": scene(), "b": scene()}, Story()
    assert {direct(scenes, story).scene, direct(scenes, story).scene} == {"a", "b"}
    assert direct(scenes, story) is None


def test_a_scene_needs_its_conditions_its_mood_and_somebody_to_see_it():
    assert direct({"a": scene(when=[{"of": "people", "min": 3}])})
    assert not direct({"a": scene(when=[{"of": "people", "min": 4}])})
    assert not direct({"a": scene(mood="trouble")}, moods=EVEN | {"trouble": 0})
    assert not direct({"a": scene()}, company=Company([]))


def test_each_role_goes_to_a_different_person_who_fits_it_best():
    height = {"of": "height"}
    cast = {"tall": {"most": height}, "next": {"most": height}, "rest": {}}
    assert direct({"a": scene(cast=cast)}).cast == {"tall": 3, "next": 2, "rest": 1}
    assert direct({"a": scene(cast={"it": {"least": height, "when": [height | {"min": 2}]}})}).cast == {
        "it": 2
    }
    assert not direct({"a": scene(cast=cast | {"fourth": {}})})


def test_a_sequel_comes_first_once_it_is_due_and_keeps_its_players():
    scenes = {"new": scene(), "then": scene(sequel=True, cast={"hero": {"most": {"of": "height"}}})}
    sequel = Sequel("then", 3, {"hero": 1, "extra": 2})
    assert direct(scenes, Story(["new"], [sequel]), day=2) is None
    assert direct(scenes, Story([], [sequel]), day=3) == ("then", {"hero": 1})


def test_a_sequel_waits_for_the_absent_and_is_dropped_with_the_dead():
    scenes, story = (
        {"then": scene(sequel=True, cast={"hero": {}})},
        Story([], [Sequel("then", 1, {"hero": 9})]),
    )
    assert direct(scenes, story) is None and story.sequels
    assert direct(scenes, story, Company(gone=(9,))) is None and not story.sequels
