"""Whatever The Long Frost's rules can say has words. Something new fails here until it has them too."""

import inspect
import re
from collections import Counter
from typing import get_args

import pytest

from game.bots.registry import BOTS
from game.content.model import translatable_texts
from game.content.text import Catalogue
from game.effects.vocabulary import EVERYONE, Condition, Effect
from game.engine.commands import Command, Event, Refusal, Setup
from game.engine.discovery import kinds_of
from game.engine.run import PlayerApi, Run
from game.frost import events as e
from game.frost import refusals
from game.frost.actions.craft import Crafted
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.explore import Explore, Searched
from game.frost.actions.reroll import Accept, DiceRerolled, Reroll
from game.frost.campaign import Frost
from game.frost.content.stats import STATS, Purpose, RerollReach
from game.frost.refusals import RefusalReason
from game.frost.rolls import Contribution, Pool, SkillTest, Source
from game.frost.rules.effects import REGISTRY
from game.frost.rules.skill_tests import ENERGY
from game.ui.narration.frost import FrostNarrator
from game.ui.narration.frost.cards import REACHES, TRIGGERS, grants
from game.ui.narration.frost.sounds import sound_of
from game.ui.narration.narrator import Topic
from game.ui.narration.scenes import HIDDEN_EFFECTS
from game.ui.spans import plain
from tests.effects.scenes import effects_of
from tests.frost.scenario import Scenario, shipped
from tests.narration.samples import checked_text, combinations
from tests.narration.test_coverage import SOUNDS

FACTS = dict(re.findall(r"(\w+) = auto\(\)  # ([a-z].*)$", inspect.getsource(refusals), re.M))
TABLES = {"status": "statuses", "ally": "allies", "ability": "abilities", "backstory": "backstories"}
TABLES |= {"enemy": "enemies", "story": "stories", "city": "cities"}
LOG_WIDTH = 100


def narrator(run):
    return FrostNarrator(Catalogue(), run.game.content, run.game.rules, run.game.view())


@pytest.fixture(scope="module")
def words_and_people():
    scenario = Scenario()
    friend = scenario.ally(name="friend")
    return narrator(scenario.run), scenario.game.you, friend


def an_id(kind):
    if kind in (None, "flag", "mark"):
        return kind
    if kind == "way":
        return "left"
    return next(iter(getattr(shipped(), TABLES.get(kind, f"{kind}s"))))


def variants(kind, you, friend):
    content, pool = shipped(), Pool(3, 5, 1)
    scene = next(iter(content.scenes))
    sources = [Source(of, an_id(of)) for of in ("item", "ally", "ability")] + [ENERGY, Source("lead")]
    shares = tuple(
        Contribution(it, 1) for it in [*sources, Source("skill", "will"), Source("training"), Source("sick")]
    )
    known = {
        name: [an_id(name)] for name in ("backstory", "ability", "item", "recipe", "trader", "ally", "enemy")
    }
    known |= {
        "who": [you, friend],
        "passengers": [(), (friend,)],
        "test": [SkillTest(purpose, "will", pool, shares, ()) for purpose in get_args(Purpose)],
        "roll": [pool],
        "injury": list(content.injuries)[:1],
        "helpers": [(), ("allies.dita",)],
        "source": sources,
        "faces": [(1, 2, 3), (1, 5, 6)],
        "dice": [(1,)],
        "rerolls": [0, 2],
        "change": [-2, 2],
        "now": [0, 1, 3],
        "damage": [0, 2],
        "left": [0, 2],
        "count": [0, 2],
        "chapter": [0],
        "dawns_left": [None, 0, 2],
        "story": [an_id("story")],
        "scene": [scene],
        "choice": list(content.scenes[scene].choices),
        "cast": [dict.fromkeys(content.scenes[scene].cast, friend)],
        "hands": [None, (), (an_id("item"),)],
        **{name: [{"food": 2, an_id("item"): 2}] for name in ("give", "take")},
    }
    if kind is e.GoodsChanged:
        spends = {"spent": [-2], "eaten": [-2], "traded": [-2, 2], "effect": [-2, 2]}
        return [kind({"leads": by}, way) for way in get_args(e.GoodsChannel) for by in spends.get(way, [2])]
    if kind is e.StatusGained:
        known["skill"] = ["will"]
    if kind is e.AllyLost:
        known["fate"] = ["died", "mad", "parted"]
    return combinations(kind, known, {}, lambda _: 1)


def is_worded_elsewhere(event, you):
    match event:
        case e.TurnBegan() | e.DiceSettled(rerolls=0) | Searched(passed=True) | Crafted(left=0):
            return True
        case e.ReserveChanged(who=who, reason=reason):
            return reason in (
                ["reroll"] if who == you else ["ice", "grief", "despair", "move", "rest", "sleep"]
            )
    return False


@pytest.mark.parametrize("kind", kinds_of(Event, Frost), ids=lambda kind: kind.__name__)
def test_every_event_has_words_a_topic_and_no_unknown_sound(words_and_people, kind):
    words, you, friend = words_and_people
    for event in variants(kind, you, friend):
        assert [checked_text(line) for line in words.event(event)] or is_worded_elsewhere(event, you), event
        assert isinstance(next(words.topics([event])), Topic)
        assert sound_of(event) in (None, *SOUNDS)


@pytest.mark.parametrize("kind", kinds_of(Command, Frost), ids=lambda kind: kind.__name__)
def test_every_command_has_a_label(words_and_people, kind):
    words, you, friend = words_and_people
    for command in variants(kind, you, friend):
        assert checked_text(words.label(command)).startswith(checked_text(words.action_label(command)))


@pytest.mark.parametrize("why", [why for why in RefusalReason if why is not RefusalReason.UNMET])
def test_every_refusal_has_words_that_show_its_numbers(words_and_people, why):
    words, _, friend = words_and_people
    names = re.sub(r" \(.*?\)|:.*", "", FACTS[why.name]).split(", ") if why.name in FACTS else []
    named = {"who": friend, "good": "food", "reserve": "energy", "skill": "will", "lot": 1, "reach": "any"}
    numbers = {name: 71 + index for index, name in enumerate(names) if name not in named}
    text = checked_text(words.refusal(Refusal(why, **{name: (named | numbers)[name] for name in names})))
    assert all(str(number) in text for number in numbers.values()), text


@pytest.mark.parametrize("figure", REGISTRY.conditions)
def test_every_figure_has_words_under_any_bounds(words_and_people, figure):
    words, you, friend = words_and_people
    word = REGISTRY.conditions[figure]
    for least, most in ((None, None), (2, None), (None, 0), (None, 4), (2, 4), (3, 3)):
        facts = Condition(of=figure, id=an_id(word.id), min=least, max=most).model_dump(exclude_none=True)
        for whose in [{"who": you}, {"who": friend}] if word.personal else [{}]:
            assert "Vera" not in checked_text(words.refusal(Refusal(RefusalReason.UNMET, **facts, **whose)))


@pytest.mark.parametrize("name", REGISTRY.effects)
def test_every_effect_has_words_but_the_game_masters_notes(words_and_people, name):
    words, you, friend = words_and_people
    word = REGISTRY.effects[name]
    for where in REGISTRY.places if word.placed else ["here"]:
        for role in ("you", "friend", EVERYONE) if word.personal else [None]:
            for by in (1, 3) if name == "spawn" else (-2, 1, 3):
                effect = Effect(do=name, id=an_id(word.id), who=role, where=where, by=by)
                line = words.effects([effect], {"you": you, "friend": friend})
                if name in HIDDEN_EFFECTS:
                    assert line == []
                else:
                    assert checked_text(line).startswith(words.person(friend).text) == (role == "friend")


def test_everything_in_the_content_can_be_shown(words_and_people):
    words, _, friend = words_and_people
    content = shipped()
    assert (set(REACHES), set(TRIGGERS)) == (set(get_args(RerollReach)), set(REGISTRY.events))
    assert len({checked_text(line) for line in grants(words, dict.fromkeys(STATS, 2))}) == len(STATS)
    for scenario in (content.items, content.abilities, content.allies, content.enemies):
        for thing in scenario.values():
            assert [checked_text(line) for line in words.details(thing)]
    for scene in content.scenes.values():
        cast = dict.fromkeys(scene.cast, friend)
        for _, phrase in translatable_texts(scene):
            assert "{" not in plain(words.scene_text(phrase, cast, 0))
        if line := words.effects(effects_of(scene), cast):
            checked_text(line)


def log_of(scenario):
    return [plain(line).strip() for event in scenario.events for line in narrator(scenario.run).event(event)]


def test_the_log_shows_every_die_of_a_rerolled_test_and_its_price():
    scenario = Scenario()
    scenario.roll(1, 2, 3, 6)
    scenario.do(Explore(), Reroll(ENERGY, (1,)))
    assert log_of(scenario)[-4:-1] == [
        "Exploring (Attention, need 1): 1 2 3, 1 short.",
        "You reroll (1 Energy), and get 6.",
        "The dice stand at 1 [6] 3, passed.",
    ]


def test_the_log_says_why_the_cold_did_harm():
    scenario = Scenario(cold=2, walls=0)
    scenario.roll(1, 2, 3)
    scenario.do(EndTurn(), Accept())
    assert log_of(scenario)[:3] == [
        "The cold is 2, and your warmth only 0.",
        "Bearing the cold (Agility, need 2): 1 2 3, 2 short.",
        "The cold gets into you: Health -2, now 3.",
    ]
    assert log_of(scenario)[3].startswith("You fall Sick: Agility")


@pytest.mark.parametrize(("bot", "seed"), [("random", "ash"), ("random", "birch"), ("careful", "cedar")])
def test_a_whole_game_is_worded_and_its_past_never_changes(bot, seed):
    run = Run.start(Frost, Setup("frost", seed, rolled=False), shipped())
    chooser, told = BOTS["frost"][bot](PlayerApi(run), seed), []
    while not run.outcome:
        words, labels = narrator(run), Counter()
        for command in run.game.offers() if run.game.decision or len(told) % 4 == 0 else ():
            if isinstance(plan := run.plan(command), Refusal):
                checked_text(words.refusal(plan))
            elif not hasattr(command, "to"):  # Two sectors may have one name.
                labels[checked_text(words.label(command))] += 1
        assert max(labels.values(), default=1) == 1, labels
        events = run.do(chooser.choose()).events
        words = narrator(run)
        told += [(event, words.event(event)) for event in events]
    for event, lines in told:
        assert [checked_text(line) for line in words.event(event)] == [plain(line) for line in lines]
        assert isinstance(event, e.SceneEnded) or all(len(plain(line)) <= LOG_WIDTH for line in lines)


@pytest.mark.parametrize(("purpose", "topic"), [("attack", Topic.FIGHTS), ("cold", Topic.NIGHT)])
def test_a_reroll_and_its_price_are_filed_with_the_roll(words_and_people, purpose, topic):
    words, _, friend = words_and_people
    pool = Pool(1, 5, 1)
    test, paid = (
        SkillTest(purpose, "strength", pool, (), None),
        e.ReserveChanged(friend, "energy", -1, 2, "reroll"),
    )
    log = [e.DiceRolled(test, (1,)), paid, DiceRerolled(ENERGY, (0,), (6,), pool)]
    log += [e.DiceSettled(test, (6,), 1, True, 1), paid]
    assert list(words.topics(log)) == [topic] * 4 + [Topic.PEOPLE]
