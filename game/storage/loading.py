"""Makes a run of a save again, if the rules and the content at hand allow."""

from collections.abc import Container, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import astuple

from game.content.loader import Library
from game.content.text import N_
from game.engine.codec import decoder, restore
from game.engine.commands import Command, Event, Setup
from game.engine.journal import Journal, LogEntry, Move
from game.engine.run import Run
from game.storage.campaign import Campaign
from game.storage.errors import DamagedFile, Message, UnreadableFile, UserError, cause
from game.storage.recorder import Recorder, stamps
from game.storage.replay import Replay, Summary


class Loaded(NamedTuple):
    recorder: Recorder
    changes: list[Message]
    """How the game differs from the one that made the save."""
    same_mods: bool


def require_campaign(path: Path, summary: Summary, campaigns: Container[str]) -> None:
    """Unlike `campaign_of`, it does not cause the campaign's rules to be imported."""
    if summary.campaign not in campaigns:
        raise UnreadableFile(
            path, Message(N_("This release has no campaign `{name}`."), name=summary.campaign)
        )


def campaign_of(path: Path, summary: Summary, campaigns: Mapping[str, Campaign]) -> Campaign:
    require_campaign(path, summary, campaigns)
    return campaigns[summary.campaign]


def mod_changes(summary: Summary, library: Library) -> list[Message]:
    now = {mod.name: mod.fingerprint for mod in stamps(library)}
    then = {mod.name: mod.fingerprint for mod in summary.mods}
    changes = []
    for name in then | now:
        if name not in now:
            changes.append(Message(N_("The run was played with the mod {name}, which is not on."), name=name))
        elif name not in then:
            changes.append(Message(N_("The run was played without the mod {name}."), name=name))
        elif now[name] != then[name]:
            changes.append(Message(N_("The mod {name} has changed since the run was played."), name=name))
    return changes


def rule_changes(summary: Summary, library: Library, campaign: Campaign) -> list[Message]:
    """Why the same commands might not give the same game. A mod of art or words alone is no reason."""
    changes = []
    if summary.rules_version != campaign.game.rules_version:
        message = N_("The run was played under rules version {then}, and this is version {now}.")
        changes.append(Message(message, then=summary.rules_version, now=campaign.game.rules_version))
    if summary.fingerprint != library.fingerprint(summary.campaign):
        changes.append(Message(N_("The run was played with other content.")))
    return changes


def senseless(error: Exception) -> Message:
    return Message(N_("The saved game makes no sense ({cause})."), cause=cause(error))


def load_run(path: Path, replay: Replay, library: Library, campaigns: Mapping[str, Campaign]) -> Loaded:
    """Raises `UnreadableFile`."""
    campaign = campaign_of(path, replay, campaigns)
    mods, rules = mod_changes(replay, library), rule_changes(replay, library, campaign)
    refusal = UnreadableFile if rules else DamagedFile
    try:
        content = campaign.content(library, replay.setup)
    except UserError as trouble:
        raise refusal(path, *rules, *mods, *trouble.notices) from None
    try:
        run = _revived(replay, campaign, content)
    except Exception as error:  # Whatever a stranger's state makes the rules raise.
        raise refusal(path, *rules, *mods, senseless(error)) from None
    recorder = Recorder(run, library, continued=True, altered=replay.altered or bool(rules))
    return Loaded(recorder, mods or rules, same_mods=not mods)


def refitted(recorder: Recorder, library: Library, campaign: Campaign, setup: Setup) -> Recorder:
    """The same run under other content or another setup. The old one is untouched. Raises `UserError`."""
    old, content = recorder.run, campaign.content(library, setup)
    try:
        run = Run(restore(campaign.game, setup, content, old.state, suspect=True), old.journal)
        _try_out(run, campaign)
    except Exception as error:  # Whatever the new content makes the rules raise.
        message = N_("The run does not fit the new content ({cause}).")
        raise UserError(Message(message, cause=cause(error))) from None
    changed = library.fingerprint(setup.campaign) != recorder.library.fingerprint(setup.campaign)
    return Recorder(run, library, recorder.continued, recorder.altered or changed)


def _revived(replay: Replay, campaign: Campaign, content: object) -> Run[Any, Any]:
    game = restore(campaign.game, replay.setup, content, bytes(replay.state), suspect=True)
    if (game.turn, game.outcome) != (replay.turns, replay.outcome):
        raise ValueError("the state is of another turn than the file says")
    command, event = decoder(Command, campaign.game), decoder(Event, campaign.game)
    journal = Journal(
        [Move(command(it.command), *astuple(it)[1:]) for it in replay.commands],
        [LogEntry(it.turn, event(it.event)) for it in replay.log],
        [(it.turn, bytes(it.state)) for it in replay.snapshots],
    )
    run = Run(game, journal)
    _try_out(run, campaign)
    return run


def _try_out(run: Run[Any, Any], campaign: Campaign) -> None:
    """Whatever the first frame would trip over is found here instead."""
    run.view()
    run.game.summary()
    if not (run.options() or run.outcome):
        raise ValueError("there is nothing that the player could do")
    if campaign.proofread:
        campaign.proofread(run)
