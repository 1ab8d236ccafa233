"""This exports a run as a LiveSplit `.lss` file."""

from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.content.errors.problems import printable
from game.content.loader import Library
from game.content.text import Catalogue
from game.speedrun.categories import category_name, ending_name, variant_names
from game.speedrun.definitions import course_of
from game.speedrun.splits import Splits, segments, splits_of
from game.storage.records import won
from game.storage.replay import Summary


def lss_of(tr: Catalogue, library: Library, run: Summary, *, with_seed: bool) -> str:
    course = course_of(library, run.campaign)
    game = tr(str(library.tables[run.campaign].get("name", run.campaign)))
    ending = [ending_name(tr, library, run.campaign, run.outcome)] if run.outcome and won(run) else []
    category = " · ".join([category_name(tr, run), *ending, *variant_names(tr, library, run.setup)])
    facts = {"Seed": run.seed} if with_seed else {}
    facts |= {"Difficulty": run.difficulty, "Rules version": str(run.rules_version)}
    facts |= {name.title(): "yes" for name in ("continued", "practice", "developer") if getattr(run, name)}
    return lss(game, category, course.names(tr), splits_of(course, run), facts)


def lss(game: str, category: str, names: Sequence[str], splits: Splits, variables: Mapping[str, str]) -> str:
    """Returns the file's text, with the run as the personal best and its segments as the best ones."""
    run = Element("Run", version="1.7.0")
    _add(run, "GameIcon")
    _add(run, "GameName", game)
    _add(run, "CategoryName", category)
    metadata = _add(run, "Metadata")
    _add(metadata, "Run", id="")
    _add(metadata, "Platform", usesEmulator="False")
    _add(metadata, "Region")
    variable_list = _add(metadata, "Variables")
    for name, value in variables.items():
        _add(variable_list, "Variable", value, name=name)
    _add(run, "Offset", "00:00:00")
    _add(run, "AttemptCount", "1")
    _time(_add(_add(run, "AttemptHistory"), "Attempt", id="1"), splits[-1].ms if splits[-1] else None)
    parent = _add(run, "Segments")
    for name, split, length in zip(names, splits, segments(splits), strict=True):
        segment = _add(parent, "Segment")
        _add(segment, "Name", name)
        _add(segment, "Icon")
        _time(
            _add(_add(segment, "SplitTimes"), "SplitTime", name="Personal Best"), split.ms if split else None
        )
        _time(_add(segment, "BestSegmentTime"), length)
        history = _add(segment, "SegmentHistory")
        if length is not None:
            _time(_add(history, "Time", id="1"), length)
    _add(run, "AutoSplitterSettings")
    indent(run)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(run, encoding="unicode")


def _add(parent: Element, tag: str, text: str = "", /, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    element.text = text if text.isprintable() else printable(text)  # XML cannot hold control characters.
    return element


def _time(parent: Element, ms: int | None) -> None:
    if ms is None:
        return
    minutes, rest = divmod(ms, 60_000)
    days, hours = divmod(minutes // 60, 24)
    text = f"{days}." * bool(days) + f"{hours:02}:{minutes % 60:02}:{rest // 1000:02}.{rest % 1000:03}0000"
    for clock in ("RealTime", "GameTime"):
        _add(parent, clock, text)
