"""Makes a run of a save again, under the rules and the content that there are now."""

from collections.abc import Container, Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from game.content.loader import Library
from game.content.text import N_
from game.engine.codec import decoder, read_state
from game.engine.commands import Command, Event, Setup
from game.engine.game import Game, InvalidState
from game.engine.journal import Journal, LogEntry, Move
from game.engine.run import Run
from game.storage.campaign import Campaign
from game.storage.errors import DamagedFile, Message, UnreadableFile, UserError
from game.storage.recorder import Recorder
from game.storage.replay import Replay, Summary
from game.storage.run_mods import mod_changes
from game.storage.variants import without_missing

MOST_NAMED = 100


class Loaded(Struct, frozen=True):
    recorder: Recorder
    mod_changes: list[Message]
    rule_changes: list[Message]
    missing: list[Message]
    """This names whatever the live game had that the content now lacks. The run is without it."""


def require_campaign(path: Path, summary: Summary, campaigns: Container[str]) -> None:
    """Refuses an unknown campaign. Unlike `campaign_of`, it does not import the campaign's rules."""
    if summary.campaign not in campaigns:
        message = Message(N_("This release has no campaign `{name}`."), name=summary.campaign)
        raise UnreadableFile(path, message)


def campaign_of(path: Path, summary: Summary, campaigns: Mapping[str, Campaign]) -> Campaign:
    require_campaign(path, summary, campaigns)
    return campaigns[summary.campaign]


def rule_changes(replay: Summary, library: Library, campaign: Campaign) -> list[Message]:
    """Tells why the same commands might not give the same game. New words, art or sounds are no reason."""
    if replay.rules_version != campaign.game.rules_version:
        message = N_("The run was played under rules version {then}, and this is version {now}.")
        return [Message(message, then=replay.rules_version, now=campaign.game.rules_version)]
    if replay.fingerprint == campaign.fingerprint(library, replay.setup):
        return []
    return [Message(N_("The run was played with other content."))]


def makes_no_sense(error: Exception) -> Message:
    """Words a check's own finding. Any other exception would mean nothing to a player."""
    if isinstance(error, InvalidState | msgspec.DecodeError):
        return Message(N_("The saved game makes no sense ({cause})."), cause=str(error))
    return Message(N_("The saved game makes no sense."))


def restore_game(
    campaign: Campaign, library: Library, setup: Setup, state: bytes, *, other_content: bool
) -> tuple[Game[Any, Any], list[str]]:
    """Restores a state from a file, and returns the ids that `other_content` made it lose.

    It raises anything at all for a state that makes no sense.
    """
    setup, missing = without_missing(setup, library.tables[setup.campaign])
    difficulties = list(library.tables[setup.campaign]["difficulties"])
    if setup.difficulty not in difficulties:
        missing.append(setup.difficulty)
        usual = Setup(setup.campaign, setup.seed).difficulty
        setup = replace(setup, difficulty=usual if usual in difficulties else difficulties[0])
    game = read_state(campaign.game, setup, campaign.content(library, setup), state)
    if _is_between_questions(game) and not other_content:  # Other rules may ask a question later.
        raise InvalidState("it was saved in the middle of a command")
    if other_content:
        missing += game.drop_missing_content()
    game.validate()
    game.attach()
    return game, list(dict.fromkeys(missing))  # The setup and the state may both name a backstory.


def _is_between_questions(game: Game[Any, Any]) -> bool:
    return bool(game.agenda) and not game.decision


def load_run(path: Path, replay: Replay, library: Library, campaigns: Mapping[str, Campaign]) -> Loaded:
    """Raises `UnreadableFile`, or `ContentError` if the campaign's content has faults."""
    campaign = campaign_of(path, replay, campaigns)
    other = campaign.fingerprint(library, replay.setup) != replay.fingerprint
    mods, rules = mod_changes(replay, replay.mod_files, library.mods), rule_changes(replay, library, campaign)
    try:
        game, missing = restore_game(
            campaign, library, replay.setup, bytes(replay.state), other_content=other
        )
        if (game.turn, game.outcome) != (replay.turns, replay.outcome):
            raise InvalidState("the state is of another turn than the file says")
        run = _ready_run(campaign, game, _journal_of(replay, campaign), missing)
    except Exception as error:  # A stranger's state can make the rules raise anything.
        raise (UnreadableFile if rules else DamagedFile)(path, *rules, *mods, makes_no_sense(error)) from None
    recorder = Recorder(run, library, continued=True, altered=replay.altered or bool(rules or missing))
    return Loaded(recorder, mods, rules, _naming(missing))


def with_content(
    recorder: Recorder, library: Library, campaign: Campaign, setup: Setup
) -> tuple[Recorder, list[Message]]:
    """Returns the same run under other content or another setup, and what it lost. Raises `UserError`."""
    other = campaign.fingerprint(library, setup) != recorder.fingerprint
    journal = Journal(*map(list, astuple(recorder.journal)))
    try:
        game, missing = restore_game(campaign, library, setup, recorder.run.state, other_content=other)
        run = _ready_run(campaign, game, journal, missing)
    except Exception as error:  # New content can make the rules raise anything.
        raise UserError(Message(N_("The run does not fit the new content.")), makes_no_sense(error)) from None
    altered = recorder.altered or other
    return Recorder(run, library, continued=recorder.continued, altered=altered), _naming(missing)


def _naming(missing: list[str]) -> list[Message]:
    message = N_("The run needs {names}, which the content no longer has.")
    return [Message(message, names=tuple(f"`{name}`" for name in missing[:MOST_NAMED]))] if missing else []


def _journal_of(replay: Replay, campaign: Campaign) -> Journal:
    command, event = decoder(Command, campaign.game), decoder(Event, campaign.game)
    return Journal(
        [Move(command(it.command), *astuple(it)[1:]) for it in replay.commands],
        [LogEntry(it.turn, event(it.event)) for it in replay.log],
        [(it.turn, bytes(it.state)) for it in replay.snapshots],
    )


def _ready_run(
    campaign: Campaign, game: Game[Any, Any], journal: Journal, missing: list[str]
) -> Run[Any, Any]:
    """Returns the run, having tried all that its first frame will ask of it."""
    run = Run(game, journal)
    if missing or _is_between_questions(game):  # The open question may have gone, or moved.
        run.run_agenda()
    run.view()
    run.game.summary()
    if not (run.options() or run.outcome):
        raise InvalidState("there is nothing that the player could do")
    if campaign.check_narration:
        campaign.check_narration(run)
    return run
