"""These tests show a mod's language on the game's screens."""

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
