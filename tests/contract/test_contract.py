"""This tests what every campaign promises, in positions from seeded random play."""

import json
import os
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from game.engine.codec import decoder, digest, encode
from game.engine.commands import Command, CommonRefusalReason, Event, Refusal
from game.engine.discovery import kinds_of
from game.engine.run import Reply
from game.engine.streams import Stream
from tests.contract.campaigns import CONTRACTS, playout, positions, resume

STARTS = [(name, start) for name, contract in CONTRACTS.items() for start in contract.starts]
for_every_start = pytest.mark.parametrize(("campaign", "start"), STARTS)


def copy_of(campaign, run):
    return resume(CONTRACTS[campaign], run.game.setup, run.state)


def one_of_each_kind(options, stream):
    return {type(command): (command, plan) for command, plan in stream.shuffled(options)}.values()


def previews(run):
    plans = ((command, run.plan(command)) for command in run.game.offers())
    return [(command, vars(plan) if isinstance(plan, Refusal) else plan) for command, plan in plans]


@for_every_start
def test_loading_before_every_command_equals_uninterrupted_play(campaign, start):
    contract, played = CONTRACTS[campaign], playout(campaign, start)
    assert played.commands
    for before, command, after in zip(played.states, played.commands, played.states[1:], strict=False):
        run = resume(contract, played.setup, before)
        assert run.state == before
        reply = run.do(decoder(Command, contract.game)(encode(command)))
        assert run.state == after, command
        contract.check_bounds(run.game)
        for event in reply.events:
            assert decoder(Event, contract.game)(encode(event)) == event


@for_every_start
def test_there_is_always_an_option_and_each_is_accepted_with_the_roll_that_it_showed(campaign, start):
    contract, stream = CONTRACTS[campaign], Stream("options")
    for position in positions(campaign, start, every=20):
        options = position.options()
        assert options
        for command, plan in one_of_each_kind(options, stream):
            run = copy_of(campaign, position)
            reply = run.do(command)
            assert isinstance(reply, Reply), command
            contract.check_bounds(run.game)
            if plan.roll:
                assert plan.roll.chance() == pytest.approx(contract.exact_chance(plan.roll), abs=1e-12)
                # An ambush that is lost can forestall the roll, and a question can put it off.
                shown = [passed for roll, passed in contract.rolls_in(reply.events) if roll == plan.roll]
                assert reply.passed == (shown[0] if shown else None), command
                lost = any(not passed for _, passed in contract.rolls_in(reply.events))
                assert shown or lost or run.game.decision, command
            if run.can_undo:
                run.undo()
                assert copy_of(campaign, run).game.view() == position.view()
                assert (run.hash, run.journal.moves, run.journal.log) == (position.hash, [], [])


@for_every_start
def test_looking_and_being_refused_change_nothing(campaign, start):
    for run in positions(campaign, start, every=30):
        before = copy_of(campaign, run).state
        run.game.view()
        for command in run.game.offers():
            if isinstance(run.plan(command), Refusal):
                assert isinstance(run.do(command), Refusal)
        assert type(run)(run.game, None).state == before
        assert not run.journal.moves and not run.game.log


@for_every_start
def test_what_is_hidden_shows_in_no_view_and_no_preview(campaign, start):
    for run in positions(campaign, start, every=30):
        randomised = copy_of(campaign, run)
        CONTRACTS[campaign].randomise_hidden(randomised.game, Stream("scramble", run.hash))
        assert randomised.hash != run.hash
        assert randomised.view() == run.view()
        assert previews(randomised) == previews(run)


@for_every_start
def test_what_a_building_holds_does_not_depend_on_the_route(campaign, start):
    contract, played = CONTRACTS[campaign], playout(campaign, start)
    first, last = (
        contract.hidden_finds(resume(contract, played.setup, played.states[at]).game) for at in (0, -1)
    )
    assert first == contract.hidden_finds(contract.starts[start]("contract").game)
    assert all(last[lot] <= first[lot] for lot in first)


def corrupted(value, stream, numbers):
    """Returns the JSON with one part of it made wrong."""
    if isinstance(value, dict) and (names := [name for name in value if name != "do"]):
        name = stream.pick(names)
        return value | {name: corrupted(value[name], stream, numbers)}
    if isinstance(value, list):
        return stream.pick([[], value * 2, value[1:], [*value, stream.pick(numbers)], [stream.pick(numbers)]])
    if isinstance(value, bool):
        return not value
    return stream.pick(["", "nonsense", None]) if isinstance(value, str) else stream.pick([None, *numbers])


@for_every_start
def test_a_malformed_command_is_refused_or_harmless(campaign, start):
    contract, stream, refused = CONTRACTS[campaign], Stream("malformed"), 0
    ever = playout(campaign, start).commands
    for position in positions(campaign, start, every=30):
        numbers = [-1, 0, 2**70, *(stream.below(position.game.world.next_id) for _ in range(12))]
        commands = {type(command): command for command in stream.shuffled([*ever, *position.game.offers()])}
        for command in commands.values():
            fields = msgspec.json.decode(encode(msgspec.structs.asdict(command)))
            accepted = []
            for _ in range(12):
                data = corrupted(fields | {"do": command.__struct_config__.tag}, stream, numbers)
                try:
                    wrong = decoder(Command, contract.game)(json.dumps(data).encode())
                except msgspec.ValidationError:
                    continue
                if isinstance(position.plan(wrong), Refusal):
                    refused += 1
                elif wrong != command:
                    accepted.append(wrong)
            for wrong in accepted[:1]:
                run = copy_of(campaign, position)
                run.do(wrong)
                contract.check_bounds(run.game)
    assert refused


@pytest.mark.parametrize("campaign", CONTRACTS)
def test_a_game_ends_and_then_takes_no_command(campaign):
    run = next(iter(CONTRACTS[campaign].starts.values()))("the end")
    for _ in range(1000):
        if run.outcome:
            break
        command = next(it for it in run.game.offers() if not isinstance(run.plan(it), Refusal))
        run.do(command)
    assert run.outcome and not run.options() and not run.can_undo
    assert run.do(command).reason is CommonRefusalReason.GAME_OVER


@pytest.mark.parametrize("campaign", CONTRACTS)
def test_every_command_has_a_name_of_its_own(campaign):
    tags = [kind.__struct_config__.tag for kind in kinds_of(Command, CONTRACTS[campaign].game)]
    assert len(set(tags)) == len(tags)


def test_the_hashes_do_not_depend_on_pythons_hash_seed():
    script = (
        "from game.engine.codec import digest; from tests.contract.campaigns import playout\n"
        f"for each in {STARTS}: print(digest(playout(*each).states[-1]))"
    )
    other = str(int(os.environ.get("PYTHONHASHSEED", "").strip("random") or 0) + 1)
    printed = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": other},
        capture_output=True,
        text=True,
        check=True,
    )
    assert printed.stdout.split() == [digest(playout(*each).states[-1]) for each in STARTS]
