"""Tells what became of each person, from their story. No two in one ending are told the same."""

from collections.abc import Iterator, Sequence

from game.sunset.components import Memory, Tie
from game.sunset.content.lives import PersonalEpilogue
from game.sunset.view import PersonView
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.narration.sunset.lives import memory_line
from game.ui.spans import Line, joined

_NOTABLE = (
    "saved",
    "cured",
    "carried",
    "was_saved",
    "was_carried",
    "bereaved",
    "was_left",
    "bond",
    "long_odds",
)
"""The first of these that someone has is told as it happened. Failing all, their last scene is."""


def epilogues(words: Lexicon, people: Sequence[PersonView], *, won: bool) -> dict[int, Line]:
    """Returns for each person one thing that they did, and what came after."""
    fates = {it.id: _fate(it, won=won) for it in people}
    unused, told = dict(words.content.epilogues), {}
    for person in people:
        name, memory = next(_fitting(unused, person, fates), (None, None))
        lines = [memory_line(words, person.id, it) for it in _most_notable(person) if it is not memory][:1]
        if name and memory:
            lines.append(
                words.say(
                    unused.pop(name).text,
                    who=words.person(person.id),
                    other=words.person(memory.other or person.id),
                    place=words.place(memory.lot),
                    day=memory.day,
                )
            )
        told[person.id] = joined(" ", lines)
    return told


def _fate(person: PersonView, *, won: bool) -> str:
    if person.fate:
        return "left" if person.fate.kind == "left" else "died"
    return "lived" if won else "left"


def _most_notable(person: PersonView) -> list[Memory]:
    return [it for kind in (*_NOTABLE, "scene") for it in reversed(person.story) if it.kind == kind]


def _fitting(
    table: dict[str, PersonalEpilogue], person: PersonView, fates: dict[int, str]
) -> Iterator[tuple[str, Memory]]:
    """Yields the epilogues that their story earns, and then those that suit anyone."""
    suited = {name: it for name, it in table.items() if it.fate == fates[person.id]}
    for name, epilogue in suited.items():
        for memory in reversed(person.story):
            over = memory.kind == "bond" and Tie(memory.id, memory.other or 0) not in person.bonds
            if (
                memory.kind == epilogue.of
                and epilogue.id in (None, memory.id)
                and epilogue.other in (None, fates.get(memory.other or 0))
                and not over
            ):
                yield name, memory
    general = [name for name, it in suited.items() if it.of is None]
    # Their face picks among these, so that the first is not read at every ending.
    first = person.face % max(1, len(general))
    for name in general[first:] + general[:first]:
        yield name, person.story[0] if person.story else Memory("joined", person.joined, 0)
