import json

import pytest

from game.storage.replay import read_replay
from tools.headless.files import written


def games(cli, *arguments):
    result = cli("simulate", "--bot", "random", "--json", *arguments)
    assert (result.status, result.err) == (0, "")
    return json.loads(result.out)["games"]


def test_it_plays_consecutive_seeds_and_the_same_in_two_processes(cli, campaign):
    arguments = ("--campaign", campaign, "--games", 2, "--first-seed", 7)
    played = games(cli, *arguments)
    assert [game["seed"] for game in played] == ["7", "8"]
    assert {"outcome", "days", "turns", "commands", "hash"} <= played[0].keys()
    assert games(cli, *arguments, "--jobs", 2) == played


def test_after_sunset_also_counts_the_dead_and_the_buildings_lost(cli):
    [game] = games(cli)
    assert game["deaths"] == sum(game["killed_by"].values()) and game["buildings_lost"] >= 0


def test_its_replays_verify_and_a_text_seed_never_names_a_file(cli, campaign, tmp_path):
    [game] = games(cli, "--campaign", campaign, "--seed", "../CON", "--replays", tmp_path / "kept")
    [replay] = (tmp_path / "kept").iterdir()
    assert "CON" not in replay.name
    assert json.loads(cli("verify", replay, "--json").out)["hash"] == game["hash"]


def test_a_replay_never_takes_the_place_of_another_file(cli, tmp_path):
    notes = written(tmp_path / "kept" / "sunset-random-1.json.gz", b"My notes")
    for difficulty in ("easy", "hard", "easy"):
        cli("simulate", "--bot", "random", "--seed", 1, "--difficulty", difficulty, "--replays", notes.parent)
    replays = sorted(set(notes.parent.iterdir()) - {notes})
    assert [read_replay(path).difficulty for path in replays] == ["easy", "hard"]
    assert notes.read_bytes() == b"My notes"


def test_the_table_says_what_killed_people_and_when_games_were_lost(cli):
    table = cli("simulate", "--bot", "random", "--games", 2).out
    assert "0 of 2" in table and "Killed by" in table and "Lost on days" in table


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--bot", "carful"], "did you mean `careful`"),
        (["--bot", "careful", "--without", "car"], "did you mean `cars`"),
        (["--bot", "random", "--without", "cars"], "cannot do without"),
        (["--bot", "random", "--games", "0"], "1 or more"),
        (["--bot", "random", "--games", "2", "--seed", "moon"], "--first-seed"),
        (["--bot", "random", "--difficulty", "brutal"], "no such difficulty"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(cli, arguments, cause):
    result = cli("simulate", *arguments)
    assert result.status == 2 and cause in result.err
