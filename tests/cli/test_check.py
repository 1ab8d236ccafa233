import json

from game.cli.sections import SECTIONS
from tests.content.sample_content import po, write
from tests.storage.runs import mod, renaming
from tools.headless.driver import library


def test_every_section_of_the_content_is_checked_and_sound(cli):
    assert set(SECTIONS) == set(library().tables)
    assert cli("check") == (0, "No faults found.\n", "")


def test_the_dump_is_merged_and_conflicts_are_told_beside_it(cli, campaign, tmp_path):
    first, second = (mod(tmp_path, name, renaming(campaign, name)) for name in ("Alpha", "Закат"))
    result = cli("check", "--mod", first, "--mod", second, "--dump")
    assert (result.status, json.loads(result.out)[campaign]["name"]) == (0, "Закат")
    assert "Both Alpha and Закат set this" in result.err


def test_all_faults_are_listed_with_their_lines(cli, campaign, tmp_path):
    broken = mod(tmp_path, "Broken", f'[{campaign}]\nnaem = "x"\n[ui.palettes.standard]\ngood = "green"\n')
    result = cli("check", "--mod", broken)
    assert result.status == 1
    assert "Broken/mod.toml:3" in result.err
    assert "Broken/mod.toml:5" in result.err
    assert cli("pipe", "--campaign", campaign, "--mod", broken)[:2] == (2, "")


def test_letters_that_the_font_lacks_are_named_with_their_file_and_line(cli, tmp_path):
    files = {
        "mod.toml": 'name = "mine"\ndescription = "Їжак, и\u0306, şeker, ░ and\\t🙂"',
        "a.toml": '[sunset.weapons.bat]\npower = 2\nname = "★ Bat"',
        "tr.po": po(("Bat", "İğne ışığı")),
        "zh.po": po(("Axe", "Axe"), ("New game", "新游戏"), ("Game", "游戏")),
    }
    result = cli("check", write(tmp_path / "mine", files))
    assert (result.status, result.out) == (0, "It loads, with 3 warnings.\n")
    assert result.err.splitlines()[:3] == [
        "mine/a.toml:3: The game's font cannot draw 1 of this file's letters: ★",
        "mine/mod.toml:2: The game's font cannot draw 1 of this file's letters: 🙂",
        "mine/zh.po:7: The game's font cannot draw 3 of this file's letters: 新, 游, 戏",
    ]


def test_a_header_that_contradicts_the_files_name_gets_a_warning(cli, tmp_path):
    files = {"mod.toml": 'name = "mine"', "uk.po": po(header='"Language: ru\\n"\n')}
    assert cli("check", write(tmp_path / "mine", files)).err.startswith(
        "mine/uk.po:3: Language: This makes it a translation into `ru`, but the file is named for `uk`.\n"
    )
