import pytest
import rtoml

from game.content.errors.faults import ContentError
from game.content.errors.line_numbers import key_lines
from game.content.model import walk
from game.content.text import Catalogue
from game.paths import ASSETS
from tests.content.sample_content import write

BAT = "[town.weapons.bat]\n"
WELL = "[town.scenes.well]\n"


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (BAT + "powr = 3", "2: town.weapons.bat.powr: Unknown name `powr`: did you mean `power`?"),
        (BAT + "power = 12", "2: town.weapons.bat.power: Expected at most 9, but found 12."),
        (BAT + 'power = "3"', '2: town.weapons.bat.power: Expected a whole number, but found "3".'),
        (BAT + "power = true", "2: town.weapons.bat.power: Expected a whole number, but found true."),
        (BAT + "weight = nan", "2: town.weapons.bat.weight: Expected a number, but found nan."),
        (BAT + 'reach = "Melee"', "2: town.weapons.bat.reach: Unknown name `Melee`: did you mean `melee`?"),
        (BAT + 'reach = "x"', "2: town.weapons.bat.reach: Unknown name `x`: expected one of melee, ranged."),
        (BAT + 'cry = "{whom}!"', "2: town.weapons.bat.cry: Unknown name `{whom}`: did you mean `{who}`?"),
        (BAT + 'name = "Bat {"', "2: town.weapons.bat.name: A curly bracket has no pair"),
        (BAT + 'name = "Bat {power}"', "2: town.weapons.bat.name: Unknown name `{power}`"),
        (BAT + "power.remove = true", "2: town.weapons.bat.power: This is required"),
        ('\n[town.weapons.saw]\nname = "Saw"', "2: town.weapons.saw.power: This is required"),
        ('[town.weapons.saw]\nname = "Saw"\npowr = 1', "3: town.weapons.saw.powr: Unknown name"),
        ('[town.weapons.saw]\ncopy_from = "bta"', "2: town.weapons.saw.copy_from: Unknown name `bta`"),
        ("[town.wepons.bat]", "1: town.wepons: Unknown name `wepons`: did you mean `weapons`?"),
        ("[twon.weapons.bat]", "1: twon: Unknown name `twon`: did you mean `town`?"),
        ("town = 3", "1: town: Expected a table, but found 3."),
        ('[town]\nstart.add = [\n"bat",\n"ax"]', "4: town.start[4]: Unknown name `ax`: did you mean `axe`?"),
        ("[town.loot]\naxes = 1", "2: town.loot.axes: Unknown name `axes`: did you mean `axe`?"),
        ("[town]\ngoal = 3", "2: town.goal: There are only 2 weapons."),
        (WELL + 'effects = [{ do = "giv" }]', "2: town.scenes.well.effects[1].do: Unknown name `giv`: did"),
        (WELL + "effects = [{ wounds = 1 }]", "2: town.scenes.well.effects[1].do: This is required"),
        (
            '[[town.scenes.well.effects]]\ndo = "give"\ngive = "bats"',
            "3: town.scenes.well.effects[1].give: Unknown name `bats`: did you mean `bat`?",
        ),
        (WELL + 'crowd = "a"', "2: town.scenes.well.crowd: Expected something like 3 / { ... }, but found"),
        (
            WELL + "crowd = { least = 1, mots = 2 }",
            "2: town.scenes.well.crowd.mots: Unknown name `mots`: did",
        ),
        (WELL + "crowd = { least = 3, most = 2 }", "2: town.scenes.well.crowd.least: This is more than 2."),
        (
            WELL + 'then = [{ txt = "A" }]',
            "2: town.scenes.well.then[1].txt: Unknown name `txt`: did you mean",
        ),
        (BAT + "name = “Bat”", "2: These are curly quotes."),
        (BAT + "weight = 1,5", "2: Write a fraction with a point"),
        (BAT + "power\u00a0= 1", "2: This line has an unusual space"),
        (BAT + "power = –1", "2: This is a dash."),
        (BAT + "name = Big bat", "2: Text goes in quotes"),
        (BAT + "remove = True", "2: Write true or false"),
        (BAT + "power: 3", "2: Put = between"),
        (BAT + "// stronger", "2: A comment begins with #."),
        (BAT + "power = 1\npower = 2", "3: This is already set earlier in the file."),
        ("[town.weapons.бита]", "1: An id with letters outside a-z goes in quotes."),
        (BAT + 'name = "It’s a bat', "2: This is not valid TOML"),
        ((BAT + 'name = "Бита"').encode("cp1251"), "2: This line is in another encoding."),
    ],
)
def test_a_mistake_is_reported_once_with_its_place_and_cause(workspace, content, fault):
    (reported,) = workspace.faults(workspace.mod(content))
    assert reported.startswith(f"mine/stuff.toml:{fault}")


def test_all_faults_are_reported_at_once(workspace):
    mod = workspace.mod(
        '[town]\nstart = ["saw"]\n[town.weapons.bat]\npowr = 1\n[town.weapons.club]\ncopy_from = "club"\n'
        "[town.scenes.well]\ncrowd = { least = 3, most = 2 }"
    )
    write(mod, {"more.toml": "oops"})
    places = sorted(fault.split(": ")[0] for fault in workspace.faults(mod))
    assert places == ["mine/more.toml:1", *(f"mine/stuff.toml:{line}" for line in (2, 4, 6, 8))]


def test_a_bad_reference_does_not_hide_a_cross_check_or_crash_it(workspace):
    faults = workspace.faults(workspace.mod('[town]\ngoal = 5\nstart = ["saw"]'))
    assert [fault.split(": ")[1] for fault in faults] == ["town.goal", "town.start[1]"]


def test_a_removed_entry_is_reported_where_it_is_used(workspace):
    faults = workspace.faults(workspace.mod("[town]\ngoal = 1\nweapons.axe.remove = true"))
    said = "The mod mine removes `axe`, which is still named here. Remove this too."
    assert faults == [f"assets/town/rules.toml:3: town.start[2]: {said}"]


@pytest.mark.parametrize("count", [100, 600])
def test_the_valid_names_are_listed_whole_or_counted(workspace, count):
    names = [f"weapon_{number:03}" for number in range(count)]
    copies = "".join(f'weapons.{name}.copy_from = "bat"\n' for name in names)
    (fault,) = workspace.faults(workspace.mod(f'[town]\nstart = ["?"]\n{copies}'))
    listed = ", ".join(["axe", "bat", *names]) if count == 100 else "602 names, which `check --dump` shows"
    assert fault.endswith(f"expected one of {listed}.")


def test_a_field_set_twice_in_one_source_names_both_files(workspace):
    write(workspace.assets, {"zed.toml": "\n[town]\ngoal = 1"})
    assert workspace.faults() == [
        "assets/zed.toml:3: town.goal: This is already set in assets/town/rules.toml, line 2."
    ]


def test_a_fault_is_worded_in_the_players_language(workspace):
    with pytest.raises(ContentError) as caught:
        workspace.load(workspace.mod("[town]\ngoal = 3"))
    (fault,) = caught.value.faults
    assert (fault.file, fault.line, fault.key) == ("mine/stuff.toml", 2, "town.goal")
    russian = Catalogue("ru", {"There are only {count} weapons.": "Оружия всего {count}."})
    assert fault.worded(russian) == "mine/stuff.toml:2: town.goal: Оружия всего 2."


def test_a_mods_text_stays_text_in_a_fault(workspace):
    (fault,) = workspace.faults(workspace.mod(BAT + '"\\u001b[31m\\n{known}" = 1'))
    assert fault.isprintable()
    assert "`\\x1b[31m\\n{known}`" in fault


def test_a_file_of_nothing_but_faults_reports_at_most_200(workspace):
    assert (
        len(workspace.faults(workspace.mod(BAT + "".join(f"x{number} = 1\n" for number in range(5000)))))
        == 200
    )


def test_lines_are_not_misled_by_strings_comments_or_nesting():
    text = (
        'a = """\n[fake]\nb = "1" \\""" """" # [no]\n"x.y" . z = [ # ,\n  1.5,\n  { q = \'#\' },\n]\n'
        "[[t]]\n[[t]]\n[[t.u]]\nwhen = 1979-05-27 07:32:00\n"
    )
    lines = key_lines(text)
    assert set(lines) == {key for key, _ in walk(rtoml.loads(text)) if key}
    assert (lines["x.y", "z", 1, "q"], lines["t", 1], lines["t", 1, "u", 0, "when"]) == (6, 9, 11)


def test_every_shipped_key_has_a_line():
    for path in ASSETS.rglob("*.toml"):
        text = path.read_text("utf-8")
        assert set(key_lines(text)) == {key for key, _ in walk(rtoml.loads(text)) if key}, path


def test_a_mod_may_use_placeholders_that_are_annotated_or_used_by_the_game_or_its_own(workspace):
    mod = workspace.mod(BAT + 'cry = "{who}!"\n' + WELL + 'cast.guest = 1\ntext = "{who} meets {guest}."')
    assert workspace.town(mod).scenes["well"].text == "{who} meets {guest}."
