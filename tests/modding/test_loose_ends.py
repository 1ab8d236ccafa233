"""Content that loads, but that `check` warns of."""

from game.cli.campaigns import CAMPAIGNS
from game.content.loader import load
from tests.frost.scenario import shipped as frost
from tests.modding.helpers import write_mod
from tests.sunset.scenario import shipped as sunset

SLIPS = """\
[sunset.endings.train]
title = "The train"
text = "It pulls out."
goal = "Raise steam."

[sunset.buildings.engine_shed]
name = "Engine shed"
size = "large"
gives = "An engine."

[frost.crises.points]
name = "Frozen points"
about = "A wagon is loose."
scene = "points"
lost = "It crashes."

[frost.scenes.points]
title = "The points"
text = "The lever is frozen."
choices.heave = { text = "Heave", passed.text = "It gives.", passed.effects = [{ do = "resolve" }] }
choices.go = { text = "Leave it", passed.text = "The rails hum." }
"""


def test_each_loose_end_is_named_on_its_line(home):
    library = load([write_mod(home, "Mine", SLIPS)])
    found = [it for name in CAMPAIGNS for it in library.loose_ends(name, CAMPAIGNS[name].model)]
    said = {1: "no `end` effect", 4: "`win = true`", 6: "No city has this", 17: "`sequel = true`"}
    assert [it.line for it in found] == list(said)
    assert all(said[it.line] in str(it) for it in found)


def test_a_named_entry_that_lacks_a_field_is_not_taken_for_a_misspelling(home, cli):
    mod = write_mod(home, "Mine", '[sunset.buildings.coal_yard]\nname = "Coal yard"\nsize = "small"')
    said = cli("check", mod).err
    assert "coal_yard.gives: This is required" in said
    assert "rail_yard" not in said


CLASHES = """\
[sunset.rules.night]
waves = [70, 100, 130]
[sunset.levels.last]
name = "Last"
about = "More."
rules.night.waves = { add = [3] }
[sunset.omens.long]
name = "Long"
about = "More."
rules.night.waves = { add = [1, 2] }
rules.goal.buildings = 900
[sunset.omens.longer]
name = "Longer"
about = "No run has two omens."
rules.night.waves = { add = [4] }
"""


def test_a_modifier_that_breaks_the_goal_or_has_an_edit_skipped_is_named(home):
    library = load([write_mod(home, "Mine", CLASHES)])
    found = {it.line: str(it) for it in library.loose_ends("sunset", CAMPAIGNS["sunset"].model)}
    assert found.keys() == {6, 11}
    assert "With `omens.long` in force, this edit is skipped" in found[6]
    assert "fewer buildings than the goal" in found[11]


def test_the_games_own_modifiers_have_no_warnings():
    found = [*sunset().loose_ends(), *frost().loose_ends()]
    assert [it for it in found if it.key[2:3] in (("rules",), ("adjust",))] == []
