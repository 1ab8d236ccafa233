"""The new-game screen, the ending and the codex show and use what the history has opened."""

from itertools import count

import pytest
from msgspec.structs import replace

from game.cli.campaigns import CAMPAIGNS, FRONTENDS
from game.engine.commands import Revenant, Setup
from game.storage.history import History
from game.storage.replay import read_replay
from game.storage.verification import verify
from game.sunset.actions.resign import Resign
from game.sunset.components import Cause, Pack
from game.sunset.events import RevenantLaidToRest
from game.sunset.rules.health import remove_from_group
from game.sunset.rules.packs import kill_enemies
from game.ui.screens.common import new_game
from tests.progress.test_career import OLD, run
from tools.headless.launch import at_ending, at_title

RITA = Revenant("Rita", "female", typed=True)


@pytest.fixture
def player(tmp_path, monkeypatch):
    # The form offers what its seed draws, and a click on what is already shown steps past it.
    seeds = map(str, count(1))
    monkeypatch.setattr("game.ui.screens.common.new_game.random_seed", lambda: next(seeds))
    player = at_title(tmp_path, frontends=FRONTENDS)
    yield player
    player.app.close()


def open_form(player, *history):
    for index, summary in enumerate(history):
        History(player.app.folder).add(str(index), summary, b"")
    player.click_text("New game")


def setup_of(player):
    return player.launcher.playthrough.run.game.setup


def events_of(played):
    return [entry.event for entry in played.journal.log]


def test_a_first_run_is_plain_and_asks_nothing_more(player):
    open_form(player)
    assert "Omen" not in player.text
    player.press("enter")
    assert setup_of(player) == Setup("sunset", setup_of(player).seed, rolled=False)


def test_a_later_run_is_offered_what_was_just_opened_and_a_fixed_cast_is_introduced(player):
    open_form(player, run(facts={"lures": 8}))
    assert "Vivian" in player.text
    player.press("enter")
    assert (setup_of(player).start, setup_of(player).city) == ("burglars", None)
    assert setup_of(player).omen
    assert "Your people" in player.text
    player.launcher.leave(player.app)
    assert "The bank job" in player.text


def test_what_is_closed_says_how_to_open_it_and_the_setting_opens_it(player):
    open_form(player, run())
    player.hover_text("Who")
    player.click_text("The precinct")
    assert "Hold 5 buildings at once." in player.text
    player.press("enter")
    assert player.launcher.playthrough is None
    player.app.change(everything_open=True)
    player.press("esc")
    open_form(player)
    player.hover_text("Who")
    player.click_text("The precinct")
    player.press("enter")
    assert setup_of(player).start == "precinct"


def test_at_random_draws_only_what_is_open(player):
    open_form(player, run(facts={"lures": 8}))
    choices = player.app.top.choices
    choices.pick("start", "random")
    assert {choices.applied_to(Setup("sunset", str(seed))).start for seed in range(30)} == {
        "plain",
        "burglars",
    }


def test_a_run_is_played_again_with_its_choices_even_if_they_are_closed(player):
    like = Setup("sunset", "again", start="choir", city="island", omen="fog", level=3)
    player.app.push(new_game.NewGameScreen(player.app, player.launcher, replace(like, revenant=RITA)))
    player.press("enter")
    assert setup_of(player) == like


def test_the_frosts_creation_offers_only_open_backstories(player):
    History(player.app.folder).add("old", replace(OLD["frost"], tally={"backstory": "gambler"}), b"")
    player.launcher.start(player.app, Setup("frost", "1", rolled=False))
    player.app.frame()
    assert player.app.top.backstories == ["stoker", "postie", "trapper", "gambler"]


def test_the_frosts_form_has_its_own_name_for_no_omen(player):
    player.app.push(new_game.NewGameScreen(player.app, player.launcher, Setup("frost", "1")))
    assert "An ordinary one" in player.text and "No omen" not in player.text


def test_the_ending_and_the_codex_show_what_the_run_earned(player, monkeypatch):
    monkeypatch.setattr(CAMPAIGNS["sunset"].game, "facts", lambda *_: {"lures": 8, "enemies.brute": 1})
    at_ending(player)
    assert "Earned: The bank job" in player.text
    player.press("enter")
    assert "Try next" in player.text
    assert "New in the codex: 1" in player.text
    player.press("esc")
    player.click_text("Codex")
    player.click_text("Enemies 1/")
    assert "Brute" in player.text
    assert "Walker" not in player.text
    assert player.faults == []


def test_a_revenant_comes_only_on_a_drawn_seed(player, monkeypatch):
    monkeypatch.setattr("game.progress.revenants.CHANCE", 100)
    open_form(player, run(turned=RITA))
    player.press("enter")
    assert setup_of(player).revenant == RITA
    speedrun = replace(setup_of(player), category="set")
    assert CAMPAIGNS["sunset"].start(player.app.library, speedrun).game.setup.revenant is None
    player.launcher.leave(player.app)
    open_form(player)
    player.press("up")
    player.type("mine")
    player.press("enter")
    assert setup_of(player).revenant is None


def test_a_revenant_is_in_the_replay_and_can_be_laid_to_rest(player):
    playthrough = player.launcher.store.start(Setup("sunset", "1", revenant=RITA))
    playthrough.do(Resign())
    playthrough.flush()
    replay = read_replay(playthrough.path)
    assert verify(replay, player.app.library, CAMPAIGNS["sunset"]).revenant == RITA
    again = CAMPAIGNS["sunset"].start(player.app.library, replay.setup)
    game = again.game
    [pack] = [entity for entity, it in game.world.query(Pack) if any(each.revenant for each in it.members)]
    kill_enemies(game, [pack], game.world.lot_of(pack))
    assert RevenantLaidToRest(RITA) in [entry.event for entry in game.log]
    assert replay.facts["endings.resigned"] == 1


def test_only_a_leader_who_turned_is_left_among_the_dead(player):
    played = CAMPAIGNS["sunset"].start(player.app.library, Setup("sunset", "1", start="precinct"))
    game, (marge, dwight, *_) = played.game, played.game.survivors.values()

    def after_turning(survivor):
        remove_from_group(game, survivor, "turned", Cause.INFECTION)
        return game.turned_leader([*events_of(played), *(entry.event for entry in game.log)])

    assert after_turning(dwight) is None
    assert after_turning(marge) == Revenant("Marge", "female")
