"""Starts, lists, opens and deletes the player's runs."""

import contextlib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.content.errors.faults import ContentError, Fault
from game.content.loader import Library
from game.content.text import N_
from game.engine.commands import Setup, canonical_seed
from game.engine.run import Run
from game.storage.campaign import Campaign
from game.storage.errors import DamagedFile, Message, NeedsCopy, UnreadableFile, UserError
from game.storage.files import files_in, set_aside
from game.storage.hidden_seed import SAVES_FOLDER
from game.storage.history import History
from game.storage.loading import Loaded, load_run, makes_no_sense, require_campaign
from game.storage.playthrough import Playthrough
from game.storage.recorder import Recorder
from game.storage.records import Leaderboard, RecordClass, leaderboards
from game.storage.replay import SUFFIX, Listing, Replay, read_replay, read_summary
from game.storage.reports import write_report
from game.storage.slot import PREVIOUS, Slot

Show = Callable[[Playthrough[Any, Any]], object]


class SaveStore:
    def __init__(
        self,
        folder: Path,
        library: Library,
        campaigns: Mapping[str, Campaign],
        notify: Callable[[Message | UnreadableFile | Fault], object] = lambda message: None,
    ) -> None:
        """`notify` is told of damaged files, changed rules, and the fields of a mod that are gone."""
        self.folder, self.library, self.campaigns = folder, library, campaigns
        self.current: Playthrough[Any, Any] | None = None
        """This is the run that was opened last. Opening another closes it."""
        self.unreadable: list[UnreadableFile] = []
        """These are the files that `saves` last had to leave out."""
        self._notify = notify
        self._games = folder / SAVES_FOLDER
        self._history = History(folder)

    def start(self, setup: Setup) -> Playthrough[Any, Any]:
        """Raises `UserError` for a seed or a difficulty that cannot be used."""
        setup = replace(setup, repeated=setup.category == "daily" and self._was_played(setup))
        run = self.campaigns[setup.campaign].start(self.library, setup)
        self.close()
        return self._open(Recorder(run, self.library), Slot.new(self._games))

    def resume(
        self, path: Path, show: Show = lambda playthrough: None, *, allow_copy: bool = False
    ) -> Playthrough[Any, Any]:
        """Opens a save, which counts as damaged if `show` fails. Raises `UnreadableFile` or `NeedsCopy`."""
        self.close()
        slot = Slot(path)

        def open_file(file: Path) -> Loaded:
            _claim(slot)
            loaded = self._load(file)
            if reasons := [*loaded.mod_changes, *loaded.missing]:
                if not allow_copy:
                    raise NeedsCopy(*reasons)
                slot.release()
            self._show(file, loaded.recorder, Slot.new(self._games) if reasons else slot, show)
            return loaded

        try:
            loaded, damage = slot.read(open_file)
        except (UserError, ContentError):
            slot.release()
            raise
        if damage:
            self._notify(Message(N_("The newest save was damaged, so the one before it was opened.")))
            with contextlib.suppress(OSError):
                set_aside(path)
        for change in loaded.rule_changes:
            self._notify(change)
        assert self.current
        return self.current

    def go_on_in_copy(self, recorder: Recorder) -> Playthrough[Any, Any]:
        """Gives a changed run a save of its own, and leaves the one that it had as it is."""
        self.close()
        recorder.continued = True
        playthrough = self._open(recorder, Slot.new(self._games))
        playthrough.save_if_new()
        return playthrough

    def delete(self, path: Path) -> None:
        """Deletes a save, and the one before it. Raises `UnreadableFile` if it is open, or OSError."""
        self.close()
        slot = Slot(path.with_name(path.name.removesuffix(PREVIOUS)))
        _claim(slot)
        try:
            slot.clear()
        finally:
            slot.release()

    def take_over(
        self, path: Path, part: Replay, show: Show = lambda playthrough: None
    ) -> Playthrough[Any, Any]:
        """Plays on from a part of the replay at `path`, in a new save. Raises `UnreadableFile`."""
        loaded = load_run(path, replace(part, practice=True), self.library, self.campaigns)
        self.close()
        for missing in loaded.missing:
            self._notify(missing)
        return self._show(path, loaded.recorder, Slot.new(self._games), show)

    def saves(self) -> list[Listing]:
        """Returns the saves, newest first. A game with no command yet comes after any that was played."""
        self._flush()
        orphans = [path.with_suffix("") for path in files_in(self._games, SUFFIX + PREVIOUS)]
        saves, told, self.unreadable = [], {each.path for each in self.unreadable}, []
        for path in sorted({*files_in(self._games, SUFFIX), *orphans}):
            try:
                summary, _ = Slot(path).read(read_summary)
                require_campaign(path, summary, self.campaigns)
            except UnreadableFile as refusal:
                self.unreadable.append(refusal)
                if refusal.path not in told:
                    self._notify(refusal)
            else:
                saves.append(Listing(summary, path))
        return sorted(_newest_first(saves), key=lambda save: not save.summary.command_count)

    def history(self) -> list[Listing]:
        """Returns the runs that were played to an end, newest first."""
        return _newest_first(run for run in self._past_runs() if run.summary.outcome)

    def records(self) -> dict[RecordClass, Leaderboard]:
        return leaderboards(self._past_runs())

    def load_finished(self, past: Listing) -> Run[Any, Any]:
        """Returns a finished run, with its journal. Raises `UnreadableFile`."""
        return self._load(past.path).recorder.run

    def close(self) -> None:
        if self.current:
            self.current.close()

    def _flush(self) -> None:
        if self.current:
            self.current.flush()

    def _was_played(self, setup: Setup) -> bool:
        """Any game on a seed shows its city, whatever its difficulty and whether or not it was timed."""
        runs = (each.summary for each in (*self.saves(), *self._past_runs()))
        seeds = {canonical_seed(run.seed) for run in runs if run.campaign == setup.campaign}
        return canonical_seed(setup.seed) in seeds

    def _past_runs(self) -> list[Listing]:
        self._flush()
        return [run for run in self._history.runs(self._notify) if run.summary.campaign in self.campaigns]

    def _load(self, path: Path) -> Loaded:
        return load_run(path, read_replay(path), self.library, self.campaigns)

    def _open(self, recorder: Recorder, slot: Slot) -> Playthrough[Any, Any]:
        self._tell_of_gone_fields(recorder.run.game.setup.campaign)
        self.current = Playthrough(recorder, slot, self._history)
        return self.current

    def _tell_of_gone_fields(self, campaign: str) -> None:
        """Gives one notice, since the window has room for only a few."""
        gone = [field for field in self.library.gone_fields if field.key.startswith(campaign)]
        if len(gone) == 1:
            self._notify(gone[0])
        elif gone:
            message = N_(
                "Mods set fields that are gone, and are passed over. The list of mods says more: {fields}."
            )
            self._notify(Message(message, fields=tuple(field.key.partition(".")[2] for field in gone)))

    def _show(self, path: Path, recorder: Recorder, slot: Slot, show: Show) -> Playthrough[Any, Any]:
        playthrough = self._open(recorder, slot)
        try:
            show(playthrough)
        except Exception as error:  # Whatever the screens make of a stranger's state, or of a bug of ours.
            with contextlib.suppress(OSError):
                write_report(self.folder, error, recorder)
            raise DamagedFile(path, makes_no_sense(error)) from None
        playthrough.save_if_new()
        return playthrough


def _newest_first(runs: Iterable[Listing]) -> list[Listing]:
    return sorted(runs, key=lambda run: run.summary.date, reverse=True)


def _claim(slot: Slot) -> None:
    try:
        slot.claim()
    except TimeoutError:
        raise UnreadableFile(slot.path, Message(N_("This game is open in another window."))) from None
