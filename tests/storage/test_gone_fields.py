"""A mod that was written for a release loads: without any field that is gone, and with any that is new."""

from pathlib import Path

import pytest

from game.cli.campaigns import CAMPAIGNS
from game.cli.sections import SECTIONS
from game.content.errors.faults import ContentError
from game.content.gone_fields import GONE_FIELDS
from game.content.loader import load
from game.content.mods import open_mod
from game.storage.run_mods import stamps_of
from tests.modding.helpers import open_game, start_run, top_screen_name, write_mod
from tools.corpus import CORPUS
from tools.headless.driver import library
from tools.headless.files import document, written

WIDER_FRONT = "[sunset.rules.combat]\ncarriers = 3\nfront = 6\n"
RELEASED_NOISE = (
    "replace = true\nhammering = 9\ncrowd = 5\nper_extra_person = 1\nfades_below = 3\npull = [50]\n"
)


def rules_of(content, difficulty="normal"):
    return content.section("sunset", CAMPAIGNS["sunset"].model).rules_at(difficulty)


def notices(player):
    return " ".join("".join(span.text for span in toast.line) for toast in player.app.toasts.shown)


def test_each_gone_field_is_passed_over_in_the_rules_and_in_a_difficulty(tmp_path):
    keys = [".".join(key) for key in GONE_FIELDS]
    keys += [key.replace(".rules.", ".difficulties.hard.rules.") for key in keys if key.startswith("sunset.")]
    content = load([write_mod(tmp_path, "Old", "".join(f"{key} = 1\n" for key in keys))], sections=SECTIONS)
    assert [(it.file, it.line, it.key) for it in content.gone_fields] == [
        ("Old/a.toml", line, key) for line, key in enumerate(keys, 1)
    ]
    assert rules_of(content, "hard") == rules_of(library(), "hard")


@pytest.mark.parametrize("key", GONE_FIELDS, ids=".".join)
def test_each_gone_field_is_in_the_changelog(key):
    changelog = (Path(__file__).parents[2] / "CHANGELOG.md").read_text("utf-8")
    assert f"{'.'.join(key[-2:])}`" in changelog


def test_a_text_of_the_help_shows_a_question_mark_for_a_figure_that_is_gone(tmp_path):
    text = '[sunset_help.topics.goal]\ntext = ["Hold {goal_buildings}, or fall to {goal_rout_share}%."]'
    content = load([write_mod(tmp_path, "Old", text)])
    [shown] = content.section("sunset_help", SECTIONS["sunset_help"]).topics["goal"].text
    [warning] = content.gone_fields
    assert shown == "Hold {goal_buildings}, or fall to ?%."
    assert (warning.line, "`goal_rout_share`" in warning.message) == (2, True)


def test_a_released_hint_still_loads_with_its_keys(tmp_path):
    text = '[sunset_screen.hints.split]\ntext = "Only {front} fit. {squad_2} switches squads."'
    screen = load([write_mod(tmp_path, "Old", text)]).section("sunset_screen", SECTIONS["sunset_screen"])
    assert screen.hints["split"].text == "Only ? fit. {squad_2} switches squads."


def test_check_names_the_field_its_place_and_the_upgrade_step(tmp_path, cli):
    done = cli("check", write_mod(tmp_path, "Old", WIDER_FRONT))
    assert (done.status, done.out) == (0, "It loads, with 1 warning.\n")
    assert done.err.startswith("Old/a.toml:3: sunset.rules.combat.front: This field is gone")
    assert GONE_FIELDS["sunset", "rules", "combat", "front"] in done.err


def test_a_new_game_starts_with_the_rest_of_the_mod_and_says_what_to_do(tmp_path):
    player = start_run(tmp_path, write_mod(tmp_path, "Old", WIDER_FRONT))
    assert player.launcher.playthrough.run.game.rules.combat.carriers == 3
    assert "Old/a.toml:3: sunset.rules.combat.front" in notices(player) and "Delete it" in notices(player)
    player.app.close()


def test_a_released_run_opens_without_its_mods_gone_fields_and_says_so(tmp_path, cli):
    mod = write_mod(tmp_path, "Old", WIDER_FRONT + "[sunset.difficulties.easy.rules.goal]\nrout_from = 2")
    [stamp] = stamps_of([open_mod(mod)])
    save = document((CORPUS / "format-1" / "games" / "sunset-early.json.gz").read_bytes())
    save["mods"] = [{"name": stamp.name, "version": stamp.version, "fingerprint": stamp.fingerprint}]
    path = written(tmp_path / "games" / "old.json.gz", save)
    piped = cli("pipe", "--load", path, "--mod", mod)
    assert piped.status == 0 and "combat.front" in piped.err and "goal.rout_from" in piped.err
    player = open_game(tmp_path)
    player.press("enter")
    assert top_screen_name(player) == "CityScreen"
    assert player.launcher.playthrough.run.game.rules.combat.carriers == 3
    assert "combat.front" in notices(player) and "goal.rout_from" in notices(player)
    player.app.close()


@pytest.mark.parametrize("table", ["rules.noise", "difficulties.own.rules.noise"])
def test_a_replaced_table_keeps_the_games_value_of_a_field_that_it_lacks(tmp_path, table):
    own = '[sunset.difficulties.own]\nname = "Own"\nabout = "Mine."\n'
    content = load([write_mod(tmp_path, "Old", f"{own}[sunset.{table}]\n{RELEASED_NOISE}")])
    noise = rules_of(content, "own").noise
    assert (noise.hammering, noise.alone) == (9, rules_of(library()).noise.alone)


def test_a_field_that_is_removed_or_missing_from_a_new_entry_is_still_a_fault(tmp_path):
    for tables in ("[sunset.rules.noise]\nalone.remove = true", "[sunset.weapons.spade]\nreplace = true"):
        with pytest.raises(ContentError, match="is missing"):
            rules_of(load([write_mod(tmp_path, "Bad", tables)]))
