"""What the game has gained since a mod was written does not make the mod fail."""

import pytest

from game.cli.sections import SECTIONS
from game.content.errors.faults import ContentError
from game.content.loader import Library, load
from game.content.merge import merge_tables
from game.content.mods import open_mod
from tests.modding.helpers import write_mod
from tools.headless.driver import library

NO_BRICKS = "[sunset.weapons.bricks]\nremove = true\n"


def section(home, name, text):
    return load([write_mod(home, "Old", text)]).section(name, SECTIONS[name])


def own(name):
    return library().section(name, SECTIONS[name])


def replaced_without(home, table, *lost):
    """Returns a section in which a mod has replaced a table by the game's own, less some newer keys."""
    name, unmodded = table.split(".")[0], library().tables
    mod = open_mod(write_mod(home, "Old", f"[{table}]\nreplace = true"))
    removal = open_mod(write_mod(home, "Less", "".join(f"{table}.{key}.remove = true\n" for key in lost)))
    tables = merge_tables(unmodded, removal.tables)
    return Library(tables, [mod], unmodded=unmodded).section(name, SECTIONS[name])


def test_removed_gear_goes_from_the_games_own_loot_and_start_and_from_a_copy(home):
    text = NO_BRICKS + '[sunset.buildings.villa]\ncopy_from = "house"'
    content, house = section(home, "sunset", text), own("sunset").buildings["house"].gear
    assert "bricks" in house
    assert content.buildings["villa"].gear == {name: it for name, it in house.items() if name != "bricks"}
    assert content.rules.start.gear == [it for it in own("sunset").rules.start.gear if it != "bricks"]
    assert not any("bricks" in building.gear for building in content.buildings.values())


@pytest.mark.parametrize("mention", ["buildings.house.gear.bricks = 5", 'rules.start.gear = ["bricks"]'])
def test_a_mods_own_mention_of_what_it_removes_is_a_fault(home, mention):
    with pytest.raises(ContentError) as caught:
        section(home, "sunset", f"[sunset]\n{mention}\n{NO_BRICKS}")
    assert [(fault.file, fault.line) for fault in caught.value.faults] == [("Old/a.toml", 2)]


def test_replaced_colours_and_parts_keep_the_mods_own_and_regain_the_rest(home):
    text = '[art.colour]\nreplace = true\nsnow = "#ff0000"\n[art.part]\nreplace = true\nfist.pixels = "."'
    art = section(home, "art", text)
    assert art.colour == own("art").colour | {"snow": "#ff0000"}
    assert art.part.keys() == own("art").part.keys() and art.part["fist"].pixels == "."


def test_removed_art_stays_only_if_the_game_uses_it(home):
    art = section(home, "art", "[art]\npart.fir.remove = true\nscene.stranger.remove = true")
    assert "fir" in art.part and "stranger" not in art.scene


def test_a_replaced_campaign_regains_a_new_ending_and_a_stat_that_was_built_in(home):
    content = replaced_without(home, "sunset", "endings.little_saved", "stats")
    assert (content.endings, content.stats) == (own("sunset").endings, own("sunset").stats)


def test_replaced_keys_regain_a_new_group_and_a_new_action(home):
    assert replaced_without(home, "ui.keys", "sheet", "night.actions.leave").keys == own("ui").keys


def test_what_names_a_removed_entry_is_left_out_in_turn_and_the_rest_stays(home):
    name, landmark = next(iter(own("sunset").landmarks.items()))
    text = f"[sunset]\nenemies.{landmark.guardian}.remove = true\nbuildings.clinic.remove = true"
    content = section(home, "sunset", text)
    assert content.landmarks.keys() == own("sunset").landmarks.keys() - {name}
    assert content.buildings["house"].actions.keys() == own("sunset").buildings["house"].actions.keys() - {
        "clinic"
    }


def test_a_whole_entry_whose_id_the_game_has_since_taken_is_the_mods_own(home):
    whole = 'name = "Mine"\ncounted = "{count} of mine"\nabout = "Mine."\nbonus = 1\n'
    text = "".join(f"[sunset.enemies.{name}]\n{whole}" for name in ("bloater", "runner"))
    enemies = section(home, "sunset", text + "[sunset.enemies.spitter]\nbonus = 1").enemies
    before = own("sunset").enemies
    assert before["bloater"].after and not enemies["bloater"].after
    assert (enemies["runner"].share, enemies["spitter"].name) == (
        before["runner"].share,
        before["spitter"].name,
    )
