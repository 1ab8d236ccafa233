from types import SimpleNamespace

from game.city.clock import Clock
from game.effects.context import GroupCondition, PersonalCondition, SceneContext
from game.effects.director import CastScene, next_scene
from game.effects.scenes import Scene, SceneTest
from game.effects.story import Sequel, Story
from game.engine.streams import Stream

EVEN = {"relief": 1, "dilemma": 1, "trouble": 1}
CONDITIONS = {
    "height": PersonalCondition("their id", lambda _, who, __: who),
    "people": GroupCondition("those who are here", lambda at, _: len(at.here)),
}


class Context(SceneContext, frozen=True):
    here: tuple = (1, 2, 3)
    away: tuple = (9,)
    default_role = "you"
    conditions = property(lambda _: CONDITIONS)
    group = property(lambda self: {who: who for who in (*self.here, *self.away)})

    def actors(self):
        return self.here


def scene(**fields):
    choices = {name: {"text": name, "passed": {"text": name}} for name in ("yes", "no")}
    return Scene[SceneTest].model_validate({"title": "Title", "text": "Text", "choices": choices} | fields)


def direct(scenes, story=None, *, day=1, moods=EVEN, **people):
    game = SimpleNamespace(story=story or Story(), clock=Clock(Clock().first_turn_of(day)))
    return next_scene(scenes, moods, Context(game, 0, False, {}, **people), Stream("scenes"))


def test_a_repeatable_scene_plays_again_once_its_days_have_passed():
    scenes, story = {"a": scene(repeat_after=3)}, Story()
    assert [day for day in range(1, 9) if direct(scenes, story, day=day)] == [1, 4, 7]
    assert story.played == ["a"]


def test_a_repeatable_sequel_plays_once_for_each_call():
    scenes, story = (
        {"a": scene(sequel=True, repeat_after=2)},
        Story([], [Sequel("a", 1, {}), Sequel("a", 2, {})]),
    )
    assert [day for day in range(1, 9) if direct(scenes, story, day=day)] == [1, 3]


def test_no_scene_is_played_twice():
    scenes, story = {"a": scene(), "b": scene()}, Story()
    assert {direct(scenes, story).scene, direct(scenes, story).scene} == {"a", "b"}
    assert direct(scenes, story) is None


def test_a_scene_needs_its_conditions_its_mood_and_somebody_to_see_it():
    assert direct({"a": scene(when=[{"of": "people", "min": 3}])})
    assert not direct({"a": scene(when=[{"of": "people", "min": 4}])})
    assert not direct({"a": scene(mood="trouble")}, moods=EVEN | {"trouble": 0})
    assert not direct({"a": scene()}, here=())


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
    assert direct(scenes, Story([], [sequel]), day=3) == CastScene("then", {"hero": 1})


def test_a_sequel_waits_for_the_absent_and_is_dropped_with_the_dead():
    scenes, story = (
        {"then": scene(sequel=True, cast={"hero": {}})},
        Story([], [Sequel("then", 1, {"hero": 9})]),
    )
    assert direct(scenes, story) is None and story.sequels
    assert direct(scenes, story, away=()) is None and not story.sequels


def test_a_role_goes_to_whoever_has_played_least_and_a_busy_players_scene_is_put_back(monkeypatch):
    monkeypatch.setattr(Context, "parts_played", lambda _, who: {1: 2, 3: 9}.get(who, 0))
    anyone = scene(cast={"it": {}}, weight=1)
    tallest = scene(cast={"it": {"most": {"of": "height"}}}, weight=10_000)
    assert direct({"tallest": tallest, "anyone": anyone}) == CastScene("anyone", {"it": 2})
    assert direct({"tallest": tallest}) == CastScene("tallest", {"it": 3})


def test_a_scene_that_needs_this_runs_omen_is_favoured(monkeypatch):
    monkeypatch.setitem(CONDITIONS, "omen", GroupCondition("1 in fog", lambda _, it: it == "fog", "omen"))
    weighed = []
    monkeypatch.setattr(Stream, "weighted", lambda _, weights: weighed.append(dict(weights)) or "any")
    fog, dry = {"of": "omen", "id": "fog"}, {"of": "omen", "id": "rain", "max": 0}
    direct({"any": scene(), "fog": scene(when=[fog]), "dry": scene(when=[dry])})
    assert weighed == [{"any": 10, "fog": 200, "dry": 10}]
