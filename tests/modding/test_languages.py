"""These tests show a mod's language on the game's screens."""

import re
from pathlib import Path

from game.cli.sections import SECTIONS
from game.content.loader import load
from tests.content.sample_content import po, write
from tests.modding.helpers import open_game, start_run, write_mod


def test_settings_calls_a_mods_language_by_its_own_name(home):
    player = open_game(home, write(write_mod(home, "Mine", ""), {"de.po": po(("Bat", "Schläger"))}))
    player.app.change(language="de")
    player.click_text("Settings")
    assert "Deutsch" in player.text


def test_turkish_capitals_keep_their_dots(home):
    player = start_run(home, write(write_mod(home, "Mine", ""), {"tr.po": po(("Afternoon", "İkindi"))}))
    player.app.change(language="tr")
    player.press("space", "y")
    assert "İKİNDİ" in player.text


def test_the_examples_in_the_guide_to_translating_work(home):
    page = (Path(__file__).parents[2] / "docs/translating.md").read_text("utf-8")
    text = "\n".join(re.findall(r"^```po\n(.*?)^```", page, re.M | re.S))
    library = load([write(write_mod(home, "Mine", ""), {"my-mod.po": text})], sections=SECTIONS)
    tr, enemies = library.catalogue("uk"), library.tables["sunset"]["enemies"]
    assert [tr(enemies[name]["counted"], count=5) for name in ("walker", "runner")] == [
        "5 ходунів",
        "5 бігунів",
    ]
