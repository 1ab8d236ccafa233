"""A run of rules version 1 goes on under today's, and loses nothing by it."""

import json
from collections import Counter
from functools import cache

import pytest

from game.cli.campaigns import CAMPAIGNS, FRONTENDS
from game.content.text import Catalogue
from game.engine.codec import encode
from game.engine.commands import Refusal
from game.engine.run import Run
from game.speedrun.replay_player import ReplayPlayer
from game.storage.loading import load_run
from game.storage.migrations.sunset.streets import neighbours_in
from game.storage.replay import read_replay
from game.sunset import events
from game.sunset.actions.former_order import FormerOrder
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.components import Attack, Attacking, Pack, Task
from game.sunset.rules.attacks import attack_packs
from game.sunset.rules.enemies import are_living, enemies_on
from game.sunset.rules.hordes import horde_night
from game.sunset.rules.packs import idle_packs
from game.sunset.rules.turns import CloseTurnStep
from game.ui.spans import plain
from tools.corpus import CORPUS
from tools.headless.driver import library
from tools.headless.files import document, written

GAMES = CORPUS / "format-1" / "games"
RECORD = CORPUS / "format-1" / "replays" / "sunset-record.json.gz"
OFF_MAP = -1


@cache
def _text_of(path):
    return json.dumps(document(path.read_bytes()))


def released(name):
    """Returns a released save as plain JSON, without its past."""
    save = json.loads(_text_of(GAMES / f"sunset-{name}.json.gz"))
    return save | {"commands": [], "log": [], "snapshots": save["snapshots"][:1]}


def record_at(turn):
    """Returns the save that the released record had at the start of a turn."""
    save = json.loads(_text_of(RECORD))
    [snapshot] = [each for each in save["snapshots"] if each["turn"] == turn]
    past = {"commands": [], "log": [], "snapshots": [snapshot]}
    return save | past | {"state": snapshot["state"], "turns": turn, "outcome": None}


def rows(save, component):
    return dict(save["state"]["components"][component])


@pytest.fixture
def opened(tmp_path):
    def open_save(save):
        path = written(tmp_path / "save", save)
        return load_run(path, read_replay(path), library(), CAMPAIGNS).recorder.run

    return open_save


def answer_all(run):
    """Gives the suggested answers for as long as there are questions, and returns what happened."""
    happened = []
    while run.game.decision and not run.outcome:
        happened += run.do(run.options()[0][0]).events
    return happened


def add_enemy(save, kind, lot):
    state = save["state"]
    state["components"]["Zombie"].append([state["next_id"], {"kind": kind, "lot": lot, "massing": False}])
    state["next_id"] += 1
    return state["next_id"] - 1


@pytest.mark.parametrize("name", ["early", "late", "asks-defence", "asks-carry"])
def test_every_enemy_is_in_a_pack_and_every_count_is_true(opened, name):
    save = released(name)
    game, enemies = opened(save).game, rows(save, "Zombie").values()
    on_map = Counter((it["lot"], it["kind"]) for it in enemies if it["lot"] != OFF_MAP)
    now = Counter((lot, kind) for lot in game.buildings for kind in enemies_on(game, lot))
    assert on_map <= now and now.total() == len(enemies)
    assert max(len(idle_packs(game, lot)) for lot in game.buildings) <= 3
    assert neighbours_in(*rows(save, "Town").values()) == game.roads.neighbours


def test_the_living_keep_apart_and_the_turned_keep_what_they_carried(opened):
    save = released("late")
    lot = Counter(it["lot"] for it in rows(save, "Zombie").values()).most_common(1)[0][0]
    remains = {"who": next(iter(rows(save, "Person"))), "pack": {"resources": {"ammo": 7}, "gear": []}}
    save["state"]["components"]["Remains"].append([add_enemy(save, "turned", lot), remains])
    add_enemy(save, "raider", lot)
    game = opened(save).game
    packs = [game.world.get(it, Pack) for it in idle_packs(game, lot)]
    assert [it.kinds for it in packs if any(are_living(game, [kind]) for kind in it.kinds)] == [("raider",)]
    assert len(packs) == 3
    assert remains in [json.loads(encode(pack.members[0].remains)) for pack in packs]


def test_a_count_is_kept_only_while_it_is_true(opened):
    save = released("early")
    occupied = {member["lot"] for member in rows(save, "Member").values()}
    there = {lot: [] for lot in {it["lot"] for it in rows(save, "Zombie").values()} - occupied - {OFF_MAP}}
    for enemy in rows(save, "Zombie").values():
        there.get(enemy["lot"], []).append(enemy["kind"])
    true, false = sorted(there)[:2]
    for entity, building in rows(save, "Building").items():
        if (lot := building["lot"]) in (true, false):
            rows(save, "Intel")[entity].update(
                seen=save["turns"], dead=there[lot] + ["brute"] * (lot == false)
            )
    intel = opened(save).game.intel
    assert (intel[true].seen, intel[false].seen) == (save["turns"], None)


def test_attackers_from_off_the_map_stand_beside_their_target_and_not_on_anyone(opened):
    save = record_at(15)
    [(entity, attack)] = rows(save, "Attack").items()
    next(iter(rows(save, "Member").values()))["lot"] = attack["source"]
    game = opened(save).game
    [lot] = {game.world.lot_of(pack) for pack in attack_packs(game, entity)}
    assert len(attack["attackers"]) == sum(len(it.members) for _, it, _ in game.world.query(Pack, Attacking))
    assert lot in game.roads.around(attack["target"], 2) and lot not in game.held and not game.people_on(lot)
    assert game.intel[lot].seen is not None


@pytest.mark.parametrize(
    "turn", [9, 15, 21], ids=["before it is sighted", "once sighted", "once it has come"]
)
def test_the_first_horde_comes_once_on_its_foretold_night_whatever_the_seed(opened, turn):
    game = opened(record_at(turn)).game
    foretold, game.group.hordes_foretold_on, nights = game.group.hordes_foretold_on, 0, {}
    for seed in map(str, range(30)):
        game.streams = type(game.streams)(seed)
        nights[horde_night(game, 1)] = seed
    every = game.rules.night.horde_every
    assert foretold and max(nights) > every
    run = Run(opened(record_at(turn) | {"seed": nights[max(nights)]}).game, None)
    game, hordes = run.game, {}
    while game.clock.day <= max(nights) and not run.outcome:
        hordes |= {it: attack.night for it, attack in game.world.query(Attack) if attack.horde}
        for held in game.held.values():
            held.barricade = 500
        game.agenda.clear()
        game.schedule(CloseTurnStep())
        run.run_agenda()
        answer_all(run)
    assert list(hordes.values()) == [every] * (turn < 21)


def test_a_take_order_keeps_its_terms_and_goes_on(opened):
    run = opened(released("standing-order"))
    [task] = {task for _, task in run.game.world.query(Task)}
    assert task.clean and task.ammo >= run.game.group.stock.count("ammo") > 0
    assert run.do(EndTurn()).events


def test_the_posts_are_asked_again_once_the_traps_have_fired_and_with_no_dice_thrown(opened):
    save = released("asks-posts")
    target = next(iter(rows(save, "Attack").values()))["target"]
    [building] = [entity for entity, it in rows(save, "Building").items() if it["lot"] == target]
    rows(save, "Held")[building]["traps"] = [1]
    run = opened(save)
    began = [it.event for it in run.journal.log]
    assert [(it.lot, it.trapped) for it in began] == [(target, 1)]
    assert run.view().question.kind == "posts" and run.game.streams.drawn() == save["state"]["streams"]
    happened = Counter(map(type, answer_all(run)))
    assert (happened[events.AttackBegan], happened[events.DawnCame]) == (0, 1)
    assert happened[events.AttackRepelled] + happened[events.BarricadeFell] == 1


def test_a_night_that_was_half_over_brings_each_attack_that_is_left_once(opened):
    save = released("asks-defence")
    state, [first] = save["state"], rows(save, "Attack").values()
    lots = {rows(save, "Building")[entity]["lot"] for entity in rows(save, "Held")}
    other = min(lots - {first["target"]})
    second = first | {"target": other, "attackers": [add_enemy(save, "walker", OFF_MAP)], "begun": False}
    state["components"]["Attack"].append([state["next_id"], second])
    state["agenda"].insert(-2, {"step": "assault", "attack": state["next_id"]})
    state["next_id"] += 1
    run = opened(save)
    assert run.view().question.kind == "defence"
    happened = answer_all(run)
    assert [it.lot for it in happened if isinstance(it, events.AttackBegan)] == [other]
    ended = [it.lot for it in happened if isinstance(it, events.AttackRepelled | events.BarricadeFell)]
    assert ended == [first["target"], other]


def test_a_group_that_has_just_lost_its_last_building_can_fetch_its_stock(opened):
    save = released("early")
    [home], stock = rows(save, "Held"), next(iter(rows(save, "Group").values()))["stock"]
    save["state"]["components"]["Held"] = []
    rows(save, "Building")[home]["fell_on"] = 1
    game = opened(save).game
    assert game.buildings[game.town.layout.home].pile.resources == stock["resources"]
    assert (game.group.stock.resources, game.outcome) == ({}, None)


FORMER = {
    "Fight two thirds": {"do": "fight", "who": [1], "size": "engage"},
    "Fight them all": {"do": "defend", "size": "storm", "shooters": [1]},
    "Lure attackers from": {"do": "lure", "who": 1, "lot": 0},
    "Lure the dead to": {"do": "draw_off", "who": 1, "to": 0},
    "Stay behind": {"do": "defend"},
}


def test_commands_and_events_that_the_rules_no_longer_have_are_kept_and_worded(opened):
    save = released("early")
    save["commands"] = [{"command": it, "turn": 0, "ms": 0, "hash": "h"} for it in FORMER.values()]
    past = {
        "a crowd this large": {"event": "noise_made", "lot": 0, "noise": 2, "crowd": True},
        "outnumber them": {"event": "attack_repelled", "lot": 0, "outnumbered": True},
    }
    save["log"] = [{"turn": 0, "event": event} for event in past.values()]
    run = opened(save)
    words = FRONTENDS["sunset"].narrator(Catalogue(), run)
    for label, move in zip(FORMER, run.journal.moves, strict=True):
        assert plain(words.label(move.command)).startswith(label)
        assert isinstance(run.plan(move.command), Refusal)
    assert run.journal.moves[2].command == FormerOrder("lure", (1,), lot=0)
    for text, entry in zip(past, run.journal.log, strict=True):
        assert text in plain(words.event(entry.event)[0])


def test_a_released_replay_can_be_watched_with_all_its_commands_and_its_log():
    replay = read_replay(RECORD)
    playback = ReplayPlayer(replay, library(), CAMPAIGNS["sunset"])
    for index in (1, 20, 50):
        playback.jump(index)
        words = FRONTENDS["sunset"].narrator(Catalogue(), playback.run)
        labels = [words.label(command) for _, command, _ in playback.turn_commands()]
        assert len(labels) == sum(it.turn == playback.turn for it in replay.commands) > 0
    playback.jump(len(replay.snapshots))
    assert (playback.run.outcome, len(playback.log(len(replay.log)))) == ("held", len(replay.log))
