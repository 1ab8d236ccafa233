"""Content that has the right shape, and still could not be played."""

import pytest

from game.cli.campaigns import CAMPAIGNS
from game.content.errors.faults import ContentError
from game.content.loader import load
from game.ui.definitions import UiContent
from tests.modding.helpers import write_mod


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (
            "difficulties.hard.rules.night.sises = [1]",
            "hard.rules.night.sises: Unknown name `sises`: did you",
        ),
        ('difficulties.hard.rules.start.gear = ["batt"]', "did you mean `bat`?"),
        ("difficulties.hard.rules.start.cars = -1", "Expected at least 0"),
        ("difficulties.hard.rules.goal.buildings = 900", "hard.rules.goal.buildings: the city has fewer"),
        ("difficulties.normal.rules.start.gear.typo = 1", "This is a list."),
        ("rules.goal.buildings = 900", "sunset.rules.goal.buildings: the city has fewer"),
        ("rules.machines.car_fuel = [3, 1]", "smaller number first"),
        ("rules.pacing.steady.relief.remove = true", "at least 3"),
        ("rules.creation.companions = 1000", "at most"),
        ('buildings.bar.actions.x = { name = "X", effects = [], sound = "gunshto" }', "mean `gunshot`?"),
        ('scenes.airdrop.picture = "radoi"', "did you mean `radio`?"),
        (
            'scenes.airdrop.picture.place = "rooof"',
            "picture.place: Unknown name `rooof`: did you mean `roof`?",
        ),
        ('scenes.airdrop.picture.props = ["stear"]', "did you mean `steer`?"),
        ('scenes.airdrop.picture.props = ["steer flipp"]', "did you mean `flip`?"),
        ('scenes.airdrop.picture.props = ["steer x99"]', "99 is not between 1 and 20"),
        ("scenes.airdrop.cast.place = {}", "A role's name"),
        ('scenes.airdrop.title = "{signaler}"', "did you mean `{signaller}`?"),
        ('weapons.bat.name = "{count} bats"', "Unknown name `{count}`"),
        ('endings.held.text = "Day {dya}"', "did you mean `{day}`?"),
    ],
)
def test_it_is_one_fault_on_the_mods_own_line(home, line, said):
    with pytest.raises(ContentError) as caught:
        load([write_mod(home, "Mine", f"[sunset]\n{line}\n")], sections={"sunset": CAMPAIGNS["sunset"].model})
    [fault] = caught.value.faults
    assert (fault.file, fault.line) == ("Mine/a.toml", 2)
    assert said in str(fault)


@pytest.mark.parametrize(("campaign", "resource"), [("sunset", "materials"), ("frost", "scrap")])
def test_a_resource_that_the_rules_know_cannot_be_removed(home, campaign, resource):
    mod = write_mod(home, "Mine", f"[{campaign}.resources.{resource}]\nremove = true\n")
    with pytest.raises(ContentError, match=f"^Mine/a.toml:1: {campaign}.resources.{resource}"):
        load([mod], sections={campaign: CAMPAIGNS[campaign].model})


@pytest.mark.parametrize("key", ["palettes.standard.accent", "keys.common.actions.back"])
def test_what_the_screens_ask_for_by_name_cannot_be_removed(home, key):
    with pytest.raises(ContentError) as caught:
        load([write_mod(home, "Mine", f"[ui]\n{key}.remove = true\n")], sections={"ui": UiContent})
    assert (
        str(caught.value)
        == f"Mine/a.toml:2: ui.{key}: The game needs this. It can be changed, but not removed."
    )


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("```toml\n[sunset.weapons.bat]\n```", "a.toml:1: This line only frames an example"),
        ("[weapons.bat]\npower = 3", "did you mean `sunset.weapons`?"),
        ("[sunset.weapons.bta]\npower = 3", "To change one that the game has: did you mean `bat`?"),
        ("[frost.stories.snowcat]\nremove = true", "Mine removes `snowcat`, which is still named here."),
        ('[sunset.weapons.bat]\ngrants.ration = 1\nkind = "club"', "did you mean `rations`?"),
    ],
)
def test_a_beginners_slip_is_named_by_its_cause(home, cli, text, said):
    result = cli("check", write_mod(home, "Mine", text))
    assert result.status == 1
    assert said in result.err


def test_a_difficulty_edits_the_lists_of_the_rules(home):
    edit = '[sunset.difficulties.easy]\nrules.start.gear.add = ["{}"]'
    mods = [write_mod(home, name, edit.format(name)) for name in ("axe", "knife")]
    content = load(mods).section("sunset", CAMPAIGNS["sunset"].model)
    assert content.rules_at("easy").start.gear == [*content.rules.start.gear, "axe", "knife"]


def test_a_winters_scene_of_madness_needs_its_role(home):
    winter = '[frost.omens.odd]\nname = "Odd"\nabout = "Odd."\nrules.pacing.madness = "strike_steward"\n'
    with pytest.raises(ContentError) as caught:
        load([write_mod(home, "Mine", winter)], sections={"frost": CAMPAIGNS["frost"].model})
    [fault] = caught.value.faults
    assert fault.line == 4
    assert "must have one role, `mad`" in str(caught.value)
