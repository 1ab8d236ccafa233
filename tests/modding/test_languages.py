"""These tests show a mod's language on the game's screens."""

from tests.content.sample_content import po, write
from tests.modding.bench import mod, opened, playing


def test_settings_calls_a_mods_language_by_its_own_name(home):
    player = opened(home, write(mod(home, "Mine", ""), {"de.po": po(("Bat", "Schläger"))}))
    player.app.change(language="de")
    player.click_text("Settings")
    assert "Deutsch" in player.text


def test_turkish_capitals_keep_their_dots(home):
    player = playing(home, write(mod(home, "Mine", ""), {"tr.po": po(("Afternoon", "İkindi"))}))
    player.app.change(language="tr")
    player.press("space", "y")
    assert "İKİNDİ" in player.text
