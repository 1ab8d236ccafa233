"""These tests pin the exact words of what matters most."""

import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.content.text import Catalogue
from game.effects.vocabulary import Effect
from game.engine.commands import Refusal
from game.sunset import events as e
from game.sunset.actions.fight import Fight
from game.sunset.actions.give import Give
from game.sunset.actions.walk import Walk
from game.sunset.components import Cause, Fate
from game.sunset.preview import Fighter, Job, PushOption
from game.sunset.refusals import RefusalReason
from game.sunset.rules.bonds import BondChanged, LegacyGained
from game.sunset.rules.steering import AttackDiverted, DeadGathered, DeadParted
from game.ui.narration.narrator import Topic
from game.ui.narration.number_format import chance, risk
from game.ui.narration.sunset.sounds import sound_of
from game.ui.spans import plain
from tests.narration.samples import group, narrator
from tests.sunset.scenario import Scenario

TABLE, (MARA, OWEN, INES) = group()
WORDS = narrator(TABLE)
LINE = (Fighter(MARA, "melee", "bat", 3), Fighter(OWEN, "firearm", "pistol", 6))
FIGHT = e.Fought(1, Cause.FIGHT, LINE, (7, 2), ("runner", "walker"), (1, -1), (4, 9), 0.85, True)


def told(event, words=WORDS):
    return [plain(line) for line in words.event(event)]


@pytest.mark.parametrize(
    ("event", "text"),
    [
        (e.Checked("scouting", e.RolledDie(OWEN, 7, 3), 6, True), "Owen scouts: 7+3 against 6, passed."),
        (
            e.Checked("locks", e.RolledDie(MARA, 4, -1), 8, False),
            "Mara picks at the lock: 4-1 against 8, failed.",
        ),
        (e.Scouted(1, ("walker",) * 2, 10, 3), "Grocery: danger 10%, 2 walkers. 3 more lots seen."),
        (e.Gained("search", {"food": 3, "tools": 1}, ("bat", "bat")), "Found: 3 Food, 1 Tool, Bat ×2."),
        (e.HarmRolled(MARA, "melee", 4, "infected"), "Mara, in melee, rolls 4 on d6: wounded and bitten."),
        (e.HealthChanged(MARA, -99, 1), "Mara: -99 Health, now 1. She is dying, and needs an operation."),
        (e.Departed(OWEN, Fate("died", Cause.HUNGER, 4, 0)), "Owen starves to death."),
        (e.WillChanged({MARA: -20, INES: -9}, "death"), "A death in the group. Will: Mara -20, Ines -9."),
        (e.BarricadeFell(0), "Shelter: the barricade falls, and the building is lost."),
        (e.AttackAnnounced(0, 6, 7, True), "A horde of 6 is in the city. It will reach Shelter on night 7."),
        (e.AttackAnnounced(0, 15, 7, False, joined=3), "Shelter: 3 more join the attack, 15 in all."),
        (e.Ate(1, (MARA, INES)), "1 Food is not enough: Mara and Ines go hungry."),
        (
            e.OrderStopped((MARA,), "capture", RefusalReason.TOO_DANGEROUS.value, {"most": 10, "danger": 15}),
            "Mara stops the capture. Needs danger 10% or less: now 15%.",
        ),
    ],
)
def test_an_event_is_one_line(event, text):
    assert told(event) == [text]


def test_a_fight_gives_the_totals_the_odds_and_every_die():
    assert told(FIGHT) == [
        "Grocery: won 18 to 13 (85% clean), killing 1 runner, 1 walker.",
        "  Mara 7+3, Owen 2+6 (Pistol) against 4+1, 9-1.",
    ]
    tip = [plain(line) for line in WORDS.event(FIGHT)[1][0].tip()]
    assert tip[:4] == ["Mara (Bat): 7+3 = 10", "Owen (Pistol): 2+6 = 8", "1 runner: 4+1", "1 walker: 9-1"]


def test_a_pushed_fight_counts_its_pushes_and_says_what_each_cost():
    pushes = (PushOption(MARA, "break", 3, "bat"), PushOption(OWEN, "perks.take_the_hit/wound", 5))
    verdict, _, *paid = told(replace(FIGHT, faces=(1, 1), asked=True, pushes=pushes))
    assert verdict.startswith("Grocery: won 19 to 13 by pushing (85% clean)")
    assert paid == ["  Mara: Break the weapon +3 (Bat lost)", "  Owen: Take the hit +5 (Owen -25 Health)"]


def test_like_packs_on_one_lot_are_told_apart():
    scenario, (mara, *_) = group()
    packs = [scenario.pack(1, *kinds) for kinds in (["walker"] * 2, ["walker"] * 2, ["runner"])]
    words = narrator(scenario)
    assert [plain(words.pack(it)) for it in packs] == ["2 walkers (pack 1)", "2 walkers (pack 2)", "1 runner"]
    assert plain(words.job(Job(mara, "shoot", packs[2]))) == "Shoot: 1 runner"


def test_the_will_of_a_crowd_is_one_line():
    scenario, people = group(7)
    event = e.WillChanged(dict.fromkeys(people, -10) | {people[0]: -20}, "death")
    assert told(event, narrator(scenario)) == ["A death in the group. Will: -10 to -20 for 7 survivors."]


def test_news_is_toned_and_names_keep_their_colours():
    [line] = WORDS.event(e.Departed(OWEN, Fate("died", Cause.FIGHT, 4, 0)))
    assert [span.tone for span in line] == [WORDS.tone(OWEN), "bad"]


@pytest.mark.parametrize(
    ("refusal", "text"),
    [
        (Refusal(RefusalReason.TOO_DANGEROUS, most=10, danger=25), "Needs danger 10% or less: now 25%."),
        (Refusal(RefusalReason.NEEDS_ABILITY, stat="captures"), "Needs a Technician 3."),
        (Refusal(RefusalReason.LACKS, resource="tools", need=1, have=0), "Needs 1 Tool: 0 at hand."),
        (
            Refusal(RefusalReason.UNMET, of="will", who=MARA, max=50),
            "Mara needs Will at 50 or less.",
        ),
        (
            Refusal(RefusalReason.UNMET, of="leader", who=MARA, max=0),
            "Mara must not be the Leader.",
        ),
    ],
)
def test_a_refusal_says_what_is_missing(refusal, text):
    assert plain(WORDS.refusal(refusal)) == text


def test_the_level_that_an_order_needs_comes_from_the_content():
    scenario, _ = group()
    scenario.define("abilities", "technician_3", skill="medic", level=4)
    assert (
        plain(narrator(scenario).refusal(Refusal(RefusalReason.NEEDS_ABILITY, stat="captures")))
        == "Needs a Medic 4."
    )


def test_labels():
    assert (
        plain(WORDS.label(Fight((MARA, OWEN), (), (OWEN,))))
        == "Fight the smallest pack (Owen shoots): Mara, Owen"
    )
    assert plain(WORDS.label(Walk((INES,), 1))) == "Walk to Grocery: Ines"
    assert plain(WORDS.label(Walk((-5,), 99))) == "Walk to nowhere: a stranger"
    assert plain(WORDS.label(Give(MARA, -5))) == "Take missing gear: Mara"


def test_effects_keep_the_story_to_themselves():
    effects = [
        Effect(do="resource", id="food", by=-2),
        Effect(do="flag", id="secret"),
        Effect(do="will", who="medic", by=5),
        Effect(do="later", id="sequel", by=3),
    ]
    assert plain(WORDS.effects(effects, {"medic": INES})) == "-2 Food, Ines +5 Will"


def test_a_bonus_is_taken_apart():
    scenario = Scenario()
    scenario.define("items", "lockpicks", grants={"locks": 1})
    mara = scenario.person(explorer=2, gear=["lockpicks"], health=50)
    parts = narrator(scenario).bonus_parts(scenario.view.survivors[mara.id], "locks")
    assert list(map(plain, parts)) == ["+2 Explorer", "+1 Lockpicks", "-1 Wounds"]


@pytest.mark.parametrize(
    ("probability", "text"),
    [
        (0, "0%"),
        (1e-9, "<1%"),
        (0.009, "<1%"),
        (0.5, "50%"),
        (0.991, ">99%"),
        (1 - 1e-9, ">99%"),
        (1, "100%"),
    ],
)
def test_only_the_certain_reads_as_certain(probability, text):
    assert chance(probability).text == risk(probability).text == text


def test_a_risk_is_toned_the_other_way():
    assert (chance(0.99).tone, risk(0.99).tone, chance(0.01).tone, risk(0.01).tone) == (
        "good",
        "bad",
        "bad",
        "good",
    )


def test_names_are_translated_and_agreed_with_unless_typed():
    scenario, (mara, owen, _) = group()
    scenario.game.survivors[owen].person.typed = True
    russian = {
        "Mara": "Мара",
        "Owen": "Оуэн",
        "Shelter": "Убежище",
        "{who} dies.": "{who} {who:погиб|погибла}.",
    }
    words = narrator(scenario, Catalogue("ru", russian))
    deaths = [told(e.Departed(who, Fate("died", Cause.SCENE, 1, 0)), words)[0] for who in (mara, owen)]
    assert deaths == ["Мара погибла.", "Owen погиб."]
    assert words.place(0).text == "Убежище"


def test_a_typed_name_stays_text():
    scenario, (mara, owen, _) = group()
    person = scenario.game.survivors[mara].person
    person.name, person.typed = "{place}\x06{0", True
    assert told(e.Moved((mara, owen), 0, 1, "walk"), narrator(scenario)) == [
        "{place}?{0 and Owen walk to Grocery."
    ]


def test_narration_needs_no_window():
    script = "import sys, game.ui.narration.sunset.sounds; sys.exit('tcod' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode == 0


def test_a_long_list_of_enemies_moves_to_a_tooltip():
    [line] = WORDS.event(e.AttackBegan(0, 1, tuple(TABLE.content.enemies) * 2, 0, 0))
    assert plain(line) == f"Shelter, under attack: {2 * len(TABLE.content.enemies)} enemies."
    assert plain(line[-2].tip()[0]).startswith("2 walkers, ")


def test_a_bond_between_people_who_are_not_named_leaves_no_gap():
    bond = [Effect(do="bond", id="friends", who="one", to="other")]
    assert plain(WORDS.effects(bond, {})) == "+Friends (bond)"
    assert plain(WORDS.effects(bond, {"one": MARA, "other": OWEN})) == "Mara and Owen: +Friends (bond)"


def test_a_scar_and_a_broken_bond_do_not_sound_like_good_news():
    bond, knack = BondChanged(MARA, OWEN, "friends", ended=False), LegacyGained(MARA, "knack", "any", None)
    assert sound_of(bond) == sound_of(knack) == "level"
    assert sound_of(replace(bond, ended=True)) is sound_of(replace(knack, kind="scar")) is None


def test_what_a_project_does_to_the_dead_is_filed_as_a_lure_is():
    events = DeadGathered(lot=0, count=2), DeadParted(lot=0, count=2), AttackDiverted(lot=0, count=2)
    assert list(WORDS.topics(events)) == [Topic.FIGHTS, Topic.FIGHTS, Topic.NIGHT]
