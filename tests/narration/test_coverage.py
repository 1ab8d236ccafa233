"""Whatever the rules can say has words. Something new in the rules fails here until it has them too."""

import inspect
import re

import pytest
from msgspec.structs import replace

from game.content.model import translatable_texts
from game.effects.vocabulary import Condition, Effect
from game.engine.commands import Command, CommonRefusalReason, Event, Refusal
from game.engine.discovery import kinds_of
from game.paths import ASSETS
from game.sunset import events, refusals
from game.sunset.campaign import Sunset
from game.sunset.components import Fate, Task
from game.sunset.content.stats import STATS
from game.sunset.refusals import RefusalReason
from game.sunset.rules.conditions import context_for
from game.sunset.rules.effects import REGISTRY
from game.sunset.rules.welcome import Welcomed
from game.ui.narration.narrator import Topic, topic_name
from game.ui.narration.scenes import HIDDEN_EFFECTS
from game.ui.narration.sunset.sounds import sound_of
from tests.effects.scenes import effects_of
from tests.narration.samples import checked_text, group, narrator, variants

SOUNDS = re.findall(r"^\[sounds\.effects\.(\w+)\]", (ASSETS / "sounds/effects.toml").read_text("utf-8"), re.M)
FACTS = dict(re.findall(r"(\w+) = auto\(\)  # ([a-z, ]+)$", inspect.getsource(refusals), re.M))
"""These are read from the comment beside each reason."""


@pytest.fixture(scope="module")
def sample():
    scenario, people = group()
    return scenario, narrator(scenario), people[0]


def an_id(content, word):
    kinds = {"gear": content.gear, "enemy": content.enemies, "flag": ["seen"], "mark": ["seen"], None: [None]}
    kinds["city"] = content.cities
    return next(iter(kinds.get(word.id) or getattr(content, f"{word.id}s")))


def is_routine(event):
    spare = isinstance(event, events.Scouted) and event.spare
    return spare or isinstance(event, events.TurnBegan | Welcomed) or getattr(event, "how", None) == "post"


@pytest.mark.parametrize("kind", kinds_of(Event, Sunset), ids=lambda kind: kind.__name__)
def test_every_event_has_words_a_topic_and_no_unknown_sound(sample, kind):
    scenario, words, who = sample
    for event in variants(kind, scenario, who):
        lines = [checked_text(line) for line in words.event(event)]
        assert bool(lines) != is_routine(event), event
        assert len(lines) <= 2 + len(getattr(event, "pushes", ()))
        assert isinstance(next(words.topics([event])), Topic)
        assert sound_of(event) in (None, *SOUNDS)


@pytest.mark.parametrize("kind", kinds_of(Command, Sunset), ids=lambda kind: kind.__name__)
def test_every_command_has_a_label(sample, kind):
    scenario, words, who = sample
    for command in variants(kind, scenario, who):
        assert checked_text(words.label(command)).startswith(checked_text(words.action_label(command)))


def test_every_refusal_has_words_of_its_own_that_show_its_facts(sample):
    _, words, who = sample
    seen = set()
    for reason in (*CommonRefusalReason, *(why for why in RefusalReason if why is not RefusalReason.UNMET)):
        names = FACTS[reason.name].split(", ") if reason.name in FACTS else []
        numbers = {name: 71 + index for index, name in enumerate(names)}
        named = {"who": who, "resource": "food", "stat": "captures", "skill": "medic", "lot": 0}
        text = checked_text(
            words.refusal(Refusal(reason, **{name: named.get(name, numbers[name]) for name in names}))
        )
        assert all(str(numbers[name]) in text for name in names if name not in named), text
        assert ("Mara" in text) == ("who" in names)
        assert text not in seen
        seen.add(text)


@pytest.mark.parametrize("figure", REGISTRY.conditions)
def test_every_figure_has_words_under_any_bounds(sample, figure):
    scenario, words, who = sample
    word = REGISTRY.conditions[figure]
    for least, most in ((None, None), (2, None), (None, 0), (None, 4), (2, 4), (3, 3)):
        role = "hero" if word.personal else None
        condition = Condition(of=figure, id=an_id(scenario.content, word), who=role, min=least, max=most)
        text = checked_text(words.refusal(context_for(scenario.game, 0, {"hero": who}).refusal(condition)))
        assert ("Mara" in text) == word.personal


@pytest.mark.parametrize("name", REGISTRY.effects)
def test_every_effect_has_words_but_the_game_masters_notes(sample, name):
    scenario, words, who = sample
    word = REGISTRY.effects[name]
    for where in REGISTRY.places if word.placed else ["here"]:
        for role in ("hero", *REGISTRY.groups) if word.personal else [None]:
            for by in (-2, 1, 3):
                effect = Effect(do=name, id=an_id(scenario.content, word), who=role, where=where, by=by)
                line = words.effects([effect], {"hero": who})
                if name in HIDDEN_EFFECTS:
                    assert line == []
                else:
                    assert ("Mara" in checked_text(line)) == (role == "hero")


def test_every_stat_has_words_of_its_own(sample):
    _, words, _ = sample
    assert len({checked_text(line) for line in words.grants(dict.fromkeys(STATS, 2))}) == len(STATS)


def test_all_gear_and_every_scene_can_be_shown(sample):
    scenario, words, who = sample
    for kind, gear in scenario.content.gear.items():
        assert checked_text(words.gear(kind)) == gear.name
    for scene in scenario.content.scenes.values():
        cast = dict.fromkeys(scene.cast, who)
        for _, phrase in translatable_texts(scene):
            assert "{" not in "".join(span.text for span in words.scene_text(phrase, cast, 0))
        if line := words.effects(effects_of(scene), cast):
            checked_text(line)


def test_every_fate_task_and_topic_has_words(sample):
    scenario, words, who = sample
    person = scenario.view.people[who]
    for fate in (None, *variants(Fate, scenario, who)):
        checked_text(words.fate(replace(person, fate=fate)))
    for task in variants(Task, scenario, who):
        checked_text(words.task(task))
    assert len({topic_name(words.tr, topic) for topic in Topic}) == len(Topic)
