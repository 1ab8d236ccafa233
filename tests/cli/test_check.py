import json

from game.cli.sections import SECTIONS
from tests.storage.runs import library, mod, renaming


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
