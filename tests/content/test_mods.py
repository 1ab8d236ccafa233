import codecs
import random
import zipfile

import pytest

from game.content.errors.faults import ContentError
from game.content.mods import find_mods, open_mod
from tests.content.sample_content import ASSETS, Town, pack, po, write

CONTENT = '[town.weapons.bat]\npower = 5\nname = """Бита\nс гвоздём"""\n'
FILES = {"mod.toml": 'name = "mine"', "stuff.toml": CONTENT}


def test_a_mod_changes_one_field_and_adds_a_copy(workspace):
    mod = workspace.mod(
        '[town.weapons]\nbat.power = 3\nclub = { copy_from = "bat", name = "Club" }', about='version = "2"'
    )
    library = workspace.load(mod)
    weapons = library.section("town", Town).weapons
    assert [(each.name, each.power) for each in weapons.values()] == [("Bat", 3), ("Axe", 2), ("Club", 3)]
    assert [(each.name, each.version, each.path) for each in library.mods] == [("mine", "2", mod)]
    assert library.section("town", Town) is library.section("town", Town)


def test_a_whole_mod_fits_in_its_manifest(workspace):
    assert workspace.town(workspace.mod(about=CONTENT) / "mod.toml").weapons["bat"].power == 5


def test_a_failed_load_does_not_affect_the_next(workspace):
    before = workspace.load().tables
    workspace.faults(workspace.mod('[town.weapons.bat]\ntags.add = ["x"]\npowr = 1'))
    assert workspace.load().tables == before


def test_a_mods_fingerprint_follows_values_and_not_their_spelling(workspace):
    def fingerprint(content):
        return workspace.load(workspace.mod(content)).mods[0].fingerprint

    plain = fingerprint(CONTENT)
    assert fingerprint("# Note\r\n" + CONTENT.replace("\n", "\r\n").replace(" = ", "=")) == plain
    assert fingerprint(CONTENT.replace("5", "6")) != plain


def test_load_order_is_needs_then_names_however_the_mods_are_given(workspace):
    mods = [workspace.mod(name="a", about='needs = ["c"]'), workspace.mod(name="c"), workspace.mod(name="B")]
    for given in (mods, mods[::-1], mods * 2):
        assert [mod.name for mod in workspace.load(*given).mods] == ["B", "c", "a"]


def test_unmet_needs_circular_needs_and_duplicate_names_are_faults(workspace):
    addon = workspace.mod(name="addon", about='needs = ["bases"]')
    assert workspace.faults(addon, workspace.mod(name="base")) == [
        "addon/mod.toml:2: needs: This mod needs `bases`, which is not on: did you mean `base`?"
    ]
    assert (
        "circle: addon, bases"
        in workspace.faults(addon, workspace.mod(name="bases", about='needs = ["addon"]'))[0]
    )
    assert "same name" in workspace.faults(workspace.mod(), write(workspace.folder / "other", FILES))[0]


@pytest.mark.parametrize(
    ("first", "second", "keys"),
    [
        ("bat.power = 3", "bat.power = 4", ["town.weapons.bat.power"]),
        ("bat.power = 3", "bat.weight = 4", []),
        ('bat.tags.add = ["a"]', 'bat.tags.add = ["b"]', []),
        ('bat.tags.add = ["a"]', 'bat.tags = ["b"]', ["town.weapons.bat.tags"]),
        ("axe.power = 3", 'axe.copy_from = "bat"', ["town.weapons.axe"]),
        ('saw = { copy_from = "bat", power = 1 }', "saw.power = 2", ["town.weapons.saw.power"]),
    ],
)
def test_two_mods_conflict_only_where_one_undoes_the_other(workspace, first, second, keys):
    library = workspace.load(
        workspace.mod(f"[town.weapons]\n{first}", "a"), workspace.mod(f"[town.weapons]\n{second}", "b")
    )
    assert [str(each) for each in library.conflicts] == [
        f"b/stuff.toml:2: {key}: Both a and b set this. b loads last, and wins." for key in keys
    ]


@pytest.mark.parametrize(
    "raw",
    [
        CONTENT.encode("utf-8-sig"),
        CONTENT.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + CONTENT.encode("utf-16-be"),
        CONTENT.replace("\n", "\r").encode() + b"\x1a",
    ],
    ids=["bom", "notepad-unicode", "big-endian", "old"],
)
def test_files_load_the_same_however_they_were_saved(workspace, raw):
    assert workspace.town(workspace.mod(raw)).weapons["bat"].name == "Бита\nс гвоздём"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32"])
def test_an_encoding_that_is_not_read_is_named_as_the_cause(workspace, encoding):
    assert workspace.faults(workspace.mod(CONTENT.encode(encoding))) == [
        "mine/stuff.toml:1: This line is in another encoding. Save the file as UTF-8."
    ]


@pytest.mark.parametrize("make", [write, pack])
@pytest.mark.parametrize(
    "name", ["taplo.toml", ".taplo.toml", "Tombi.toml", "a/pyproject.toml", ".zed/a.toml"]
)
def test_an_editors_settings_are_no_part_of_the_mod(workspace, make, name):
    settings = {name: 'include = ["*.toml"]\n[formatting]\nalign_entries = true\n'}
    (mod,) = workspace.load(make(workspace.folder / "edited", FILES | settings)).mods
    assert mod.fingerprint == open_mod(workspace.mod(CONTENT)).fingerprint


@pytest.mark.parametrize("prefix", ["", "Мой мод/"])
@pytest.mark.parametrize("make", [write, pack])
def test_folders_and_zips_load_the_same_despite_stray_files(workspace, make, prefix):
    stray = ["._stuff.toml", "stuff.toml~", "stuff.toml.bak", "~$stuff.toml", ".git/x.toml", "notes.txt"]
    files = {"Mod.TOML": FILES["mod.toml"], "my things/Бита.TOML": CONTENT} | dict.fromkeys(stray, "\0?")
    files = {prefix + name: content for name, content in files.items()} | {"__MACOSX/mod.toml": "\0"}
    (mod,) = workspace.load(make(workspace.folder / "мой мод.zip", files)).mods
    assert mod.fingerprint == open_mod(workspace.mod(CONTENT)).fingerprint


@pytest.mark.parametrize("make", [write, pack])
@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"stuff.toml": ""}, "exactly one mod.toml"),
        ({"mod.toml": ""}, "name: This is required"),
        (
            {"mod.toml": 'name = "a"\nneed = []'},
            "mod.toml:2: need: Unknown name `need`: did you mean `needs`?",
        ),
        ({"mod.toml.txt": ""}, "Rename it"),
        ({"a/mod.toml": "", "b.toml": ""}, "outside the folder"),
        (FILES | {"big.toml": "#" * 1_100_000}, "at most 1 MB"),
        (FILES | {f"{number}.toml": "#" * 1_000_000 for number in range(9)}, "at most 8 MB in all"),
        (FILES | {f"{number}.txt": "" for number in range(2000)}, "at most 2000 files"),
        (FILES | {"many.toml": f"a = {[1] * 100_000}"}, "at most 100000 values"),
        (FILES | {"a/" * 9 + "b.toml": ""}, "at most 8 deep"),
        (FILES | {"deep.toml": "a = " + "[" * 40 + "]" * 40}, "at most 32 deep"),
        (FILES | {"deep.toml": "a = " + "[" * 100_000}, "recursion"),
        (FILES | {"deep.toml": "a." * 100_000 + "a = 1"}, "recursion"),
    ],
)
def test_a_bad_mod_is_refused_with_the_cause(workspace, make, files, cause):
    (fault,) = workspace.faults(make(workspace.folder / "bad", files))
    assert cause in fault


@pytest.mark.parametrize("name", ["../x.toml", "a\\..\\..\\x.toml", "/x.toml", "C:/x.toml"])
def test_a_zip_may_not_point_outside_itself(workspace, name):
    assert "lead out of it" in workspace.faults(pack(workspace.folder / "bad.zip", FILES | {name: ""}))[0]


@pytest.mark.parametrize("target", ["town", "town/rules.toml"])
def test_a_link_is_not_followed(workspace, target):
    mod = workspace.mod()
    try:
        (mod / "link.toml").symlink_to(workspace.assets / target)
        (mod / "link.toml").lstat()  # Wine reports success, and makes no link.
    except OSError:
        pytest.skip("This account may not make links.")
    assert workspace.faults(mod) == [
        "mine/link.toml: A mod may not hold links, or paths that lead out of it."
    ]


def test_a_zip_with_unusual_compression_is_refused(workspace):
    assert (
        "ordinary compression"
        in workspace.faults(pack(workspace.folder / "bad.zip", FILES, zipfile.ZIP_BZIP2))[0]
    )


def test_the_players_mods_are_listed_with_the_broken_ones(workspace):
    folder = write(
        workspace.folder / "mods", {"cut.zip": "PK", "notes.txt": "", "typo/mod.toml": 'name = "Typo"'}
    )
    write(folder, {"typo/a.toml": "oops", ".DS_Store": ""})
    pack(folder / "good.ZIP", FILES)
    found = [(mod.name, len(mod.faults)) for mod in find_mods(folder)]
    assert found == [("cut.zip", 1), ("mine", 0), ("Typo", 1)]
    assert find_mods(folder / "absent") == []
    assert "no such folder" in workspace.faults(folder / "absent")[0]


def test_a_damaged_mod_loads_or_is_refused_and_never_crashes(workspace):
    dice = random.Random(1)
    files = FILES | {"stuff.toml": "".join(ASSETS.values()), "ru.po": po(("Bat", "Бита"))}
    whole = {name: text.encode() for name, text in files.items()}
    whole["zip"] = pack(workspace.folder / "whole.zip", files).read_bytes()
    refused = 0
    for _ in range(200):
        name = dice.choice(list(whole))
        raw = bytearray(whole[name])
        at = dice.randrange(len(raw))
        raw[at : at + dice.randrange(2)] = [dice.choice(b'"[]{}=.,#\\\n\0\xff a1')]
        mod = write(workspace.folder / "damaged", whole | {name: bytes(raw)})
        try:
            workspace.load(mod / name if name == "zip" else mod)
        except ContentError as error:
            assert all(fault.file and fault.message for fault in error.faults)
            refused += 1
    assert 50 < refused < 200
