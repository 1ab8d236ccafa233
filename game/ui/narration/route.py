"""This writes a replay's route: its commands as plain text, turn by turn."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any

from game.city.clock import Clock
from game.content.errors.problems import printable
from game.content.loader import Library
from game.content.text import Catalogue
from game.engine.run import Run
from game.speedrun.categories import category_name, ending_name, variant_names
from game.speedrun.definitions import course_of
from game.speedrun.replay_player import ReplayPlayer
from game.speedrun.splits import format_time, splits_of
from game.storage.records import won
from game.storage.replay import Replay
from game.ui.narration.narrator import Narrator
from game.ui.narration.shared_names import outcome_name, phase_name
from game.ui.spans import Line, Span, plain

NarratorOf = Callable[[Catalogue, Run[Any, Any]], Narrator]


def labelled_commands(tr: Catalogue, player: ReplayPlayer, narrator: NarratorOf) -> list[tuple[int, Line]]:
    """Names this turn's commands as the player saw them, since their words depend on the state then."""
    labels = []
    for number, command, run in player.turn_commands():
        label = [Span("…", "dim")]
        with suppress(Exception):  # Under other rules it may name someone who has yet to be met.
            label = narrator(tr, run).label(command)
        labels.append((number, label))
    return labels


def route(tr: Catalogue, library: Library, player: ReplayPlayer, narrator: NarratorOf) -> str:
    """Leaves the player at the last turn."""
    replay, course = player.replay, course_of(library, player.replay.campaign)
    splits = [(name, at) for name, at in zip(course.names(tr), splits_of(course, replay), strict=True) if at]
    lines = list(_heading(tr, library, replay))
    for index in range(len(replay.snapshots)):
        player.jump(index)
        if not (labels := [plain(label) for _, label in labelled_commands(tr, player, narrator)]):
            continue
        clock = Clock(player.turn)
        lines += ["", tr("Day {day} · {phase}", day=clock.day, phase=phase_name(tr, clock.phase))]
        for label, alike in groupby(labels):
            count = len(list(alike))
            lines.append(f"- {label} ×{count}" if count > 1 else f"- {label}")
        last = player.snapshot_index == player.last_snapshot
        until = replay.turns + 1 if last else replay.snapshots[index + 1].turn
        while splits and splits[0][1].turn < until:
            name, at = splits.pop(0)
            lines.append(f"= {name}, {format_time(at.ms)}")
    lines += [f"= {name}, {format_time(at.ms)}" for name, at in splits]
    return "\n".join(line if line.isprintable() else printable(line) for line in lines)


def _heading(tr: Catalogue, library: Library, run: Replay) -> Iterator[str]:
    tables = library.tables[run.campaign]
    difficulty = tables["difficulties"].get(run.difficulty)
    game = [tr(tables["name"]), tr(difficulty["name"]) if difficulty else run.difficulty]
    yield " · ".join([*game, *variant_names(tr, library, run.setup), *run.mod_names])
    yield f"{category_name(tr, run) if run.category else tr('Seed')}: {run.seed}"
    if run.outcome is None:
        result = tr("Unfinished")
    else:
        result = (
            ending_name(tr, library, run.campaign, run.outcome) if won(run) else outcome_name(tr, run.outcome)
        )
    totals = [tr("Turns {count}", count=run.turns), tr("Commands {count}", count=run.command_count)]
    yield " · ".join([result, format_time(run.ms), *totals])
