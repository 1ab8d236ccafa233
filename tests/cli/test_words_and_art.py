"""`words` and `art` give a translator and a painter files that load again as a mod."""

from game.content.mods import open_mod
from tools.headless.files import written

MOD = 'name = "M"\n[sunset.weapons.spade]\ncopy_from = "bat"\nname = "Long spade"\nabout = "It digs."'
GERMAN = 'msgid "Long spade"\nmsgstr "Langer Spaten"\n\nmsgid "New game"\nmsgstr "Neues Spiel"\n'


def test_a_template_keeps_what_is_translated_and_check_counts_it(cli, tmp_path):
    mod = tmp_path / "M"
    written(mod / "mod.toml", MOD.encode())
    written(mod / "de.po", GERMAN.encode())
    assert cli("words", "de", "--mod", mod, "-o", mod / "de.po").status == 0
    assert 'msgid "It digs."\nmsgstr ""' in (mod / "de.po").read_text("utf-8")
    assert (mod / "de.po.old-1").read_text() == GERMAN
    assert open_mod(mod).translations[0].entries == {"Long spade": "Langer Spaten", "New game": "Neues Spiel"}
    report = cli("check", mod).err
    assert "de: 1 of the game's" in report and "de: 1 of the mods' 2 texts are translated (50%)." in report


def test_words_refuses_what_is_no_language_code(cli):
    assert "No language has the code `German`" in cli("words", "German").err


def test_art_lists_names_and_sizes(cli):
    lines = cli("art").out.splitlines()
    assert "art/building/pharmacy.png\t50x40" in lines and "music/title.ogg\tat most 300 s" in lines
