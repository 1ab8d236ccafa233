"""Whatever id is renamed, a save opens, or names what it needs and goes on in a copy."""

import shutil
from functools import cache
from random import Random

import pytest

from game.cli.campaigns import CAMPAIGNS, FRONTENDS
from game.content.errors.faults import ContentError
from game.content.loader import Library
from game.content.text import Catalogue
from game.engine.commands import Setup
from game.frost.components import Enemy
from game.storage.errors import NeedsCopy
from game.storage.loading import load_run
from game.storage.replay import read_replay
from game.storage.verification import verify
from tests.modding.helpers import start_run, top_screen_name, write_mod
from tests.storage.runs import play, resign
from tools.corpus import CORPUS
from tools.headless.driver import library
from tools.headless.files import store_in
from tools.reliability.headless_game import at_title, continue_saved

GAMES = CORPUS / "format-1" / "games"
FIXED = ("rules", "doors", "city", "names", "skills", "resources", "reserves", "statuses", "endings", "stats")
"""The rules know these tables' keys by name, so a modder cannot rename them."""
ART = ("picture", "icon")
NESTED = ("districts", "choices", "cast")
KINDS = [
    (campaign, kind)
    for campaign in CAMPAIGNS
    for kind, table in (library().tables[campaign] | {kind: {} for kind in NESTED}).items()
    if isinstance(table, dict) and kind not in FIXED
]


@cache
def saves_of(campaign):
    """Returns each released save's path, with the text of its state and its log."""
    paths = [path for path in sorted(GAMES.glob(f"{campaign}-*")) if "-mod-" not in path.name]
    replays = {path: read_replay(path) for path in paths}
    return {
        path: b"".join(
            [it.difficulty.join('""').encode(), it.state, *(line.event for line in it.log)]
        ).decode()
        for path, it in replays.items()
    }


def ids_of(campaign, kind):
    tables = library().tables[campaign]
    if kind in ("choices", "cast"):
        return sorted({name for scene in tables["scenes"].values() for name in scene.get(kind, {})})
    return list(tables["city"][kind] if kind == "districts" else tables[kind])


def renamed(campaign, old):
    """Returns the content with an id renamed wherever it stands, or None if that makes it faulty."""

    def rename(value):
        if isinstance(value, dict):
            return {rename(name): each if name in ART else rename(each) for name, each in value.items()}
        if isinstance(value, list):
            return [rename(each) for each in value]
        if isinstance(value, str):
            return f"new_{old}" if value == old else value.replace(f"{{{old}", f"{{new_{old}")
        return value

    content = Library(library().tables | {campaign: rename(library().tables[campaign])})
    try:
        content.section(campaign, CAMPAIGNS[campaign].model)
    except ContentError:  # The id is also the name of a field.
        return None
    return content


def check_opens(folder, content, path, old):
    """Returns whether a copy was needed."""
    store = store_in(folder, content)
    (folder / "games").mkdir(parents=True)
    save = folder / "games" / path.name
    shutil.copy(path, save)
    try:
        game, copied = store.resume(save), False
    except NeedsCopy as error:
        assert f"`{old}`" in str(error) or f"`new_{old}`" in str(error)
        game, copied = store.resume(save, allow_copy=True), True
    if not play(game, 8).run.outcome:
        hashed, game = game.run.hash, store.resume(game.path)
        assert game.run.hash == hashed
        resign(game)
    run = store.load_finished(store.history()[0])
    assert FRONTENDS[run.game.setup.campaign].chronicle(Catalogue(), run)
    store.close()
    assert not copied or save.read_bytes() == path.read_bytes()
    return copied


@pytest.mark.parametrize(("campaign", "kind"), KINDS)
@pytest.mark.slow
def test_with_any_kind_of_id_renamed_a_save_opens_or_names_it_and_goes_on_in_a_copy(tmp_path, campaign, kind):
    dice, saves = Random(kind), saves_of(campaign)
    ids = dice.sample(ids_of(campaign, kind), len(ids_of(campaign, kind)))
    ids.sort(key=lambda name: not any(f'"{name}"' in text for text in saves.values()))
    old, content = next((name, content) for name in ids if (content := renamed(campaign, name)))
    paths = dice.sample(list(saves), len(saves))
    path = min(paths, key=lambda path: f'"{old}"' not in saves[path])
    check_opens(tmp_path / path.name, content, path, old)


@pytest.mark.parametrize(
    ("save", "old", "needed"),
    [
        ("sunset-late", "storage_unit", False),
        ("frost-late", "bread_queue", False),
        ("sunset-asks-scene", "storage_unit", True),
        ("sunset-asks-defence", "walker", True),
        ("sunset-late", "lender_collects", True),
        ("frost-asks-scene", "bread_queue", True),
        ("frost-asks-barter", "marta", True),
        ("frost-asks-ability", "tinkerer", True),
        ("frost-late", "dita", True),
    ],
)
def test_only_the_live_game_needs_an_id(tmp_path, save, old, needed):
    content = renamed(save.partition("-")[0], old)
    assert check_opens(tmp_path, content, GAMES / f"{save}.json.gz", old) == needed


def test_a_fight_with_an_enemy_that_is_gone_ends_and_the_turn_goes_on(tmp_path, store):
    path = GAMES / "frost-asks-blow.json.gz"
    run = store.take_over(path, read_replay(path)).run
    kind = run.game.world.get(run.game.decision.enemy, Enemy).kind
    assert check_opens(tmp_path / "copy", renamed("frost", kind), path, kind)


def test_the_window_names_what_is_missing_and_offers_the_copy(tmp_path):
    (tmp_path / "games").mkdir()
    shutil.copy(GAMES / "sunset-asks-scene.json.gz", tmp_path / "games")
    with at_title(tmp_path, language="en") as player:
        player.launcher.use_library(player.app, renamed("sunset", "storage_unit"))
        assert continue_saved(player) is None
        assert "`storage_unit`" in player.text
        player.press("y")
        assert top_screen_name(player) == "CityScreen"
    assert len(list(tmp_path.glob("games/*.json.gz"))) == 2


def test_the_pipe_names_what_is_missing_and_offers_the_copy(tmp_path, cli):
    gone = write_mod(tmp_path, "Gone", "[sunset.scenes.storage_unit]\nremove = true")
    arguments = ("pipe", "--load", GAMES / "sunset-asks-scene.json.gz", "--mod", gone)
    refused = cli(*arguments)
    assert (refused.status, "`storage_unit`" in refused.err, "--drop-missing" in refused.err) == (
        2,
        True,
        True,
    )
    assert {"do": "end_turn"} in [
        it["command"] for it in cli(*arguments, "--drop-missing").replies[0]["options"]
    ]


def test_reloading_offers_the_copy_too(tmp_path):
    content = '[sunset.weapons.spade]\ncopy_from = "bat"\n[sunset.rules.start]\ngear.add = ["spade"]'
    player = start_run(tmp_path, write_mod(tmp_path, "Spades", content))
    before = player.launcher.playthrough
    write_mod(tmp_path, "Spades", "")
    player.press("f5")
    assert "`spade`" in player.text
    player.press("y")
    assert player.launcher.playthrough.path != before.path
    assert b"spade" not in player.launcher.playthrough.run.state
    player.app.close()


@pytest.mark.parametrize(
    ("choice", "table"), [("start", "backstories"), ("city", "cities"), ("omen", "omens")]
)
def test_a_frost_run_names_a_missing_choice_once_and_goes_on_in_a_copy(tmp_path, store, choice, table):
    old = ids_of("frost", table)[-1]
    game = play(store.start(Setup("frost", "1", level=10, **{choice: old})), 3)
    game.flush()
    assert verify(read_replay(game.path), library(), CAMPAIGNS["frost"]).hash == game.run.hash
    content = renamed("frost", old)
    [missing] = load_run(game.path, read_replay(game.path), content, CAMPAIGNS).missing
    assert missing.worded(Catalogue()).count(f"`{old}`") == 1
    assert check_opens(tmp_path / "copy", content, game.path, old)
