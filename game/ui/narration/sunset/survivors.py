"""These lines describe one survivor's bonus, task and fate."""

from collections.abc import Iterator

from game.content.text import N_
from game.sunset.components import Cause, Task
from game.sunset.content.definitions import Ability, Granting
from game.sunset.content.stats import ROLLS
from game.sunset.rules.checks import WITH_TOOLS
from game.sunset.view import PersonView, SurvivorView
from game.ui.narration.number_format import change
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.spans import Line, Span

LEAST_ODDS = N_("They start no fight, and risk no ambush, with a worse chance. They stop and ask instead.")

_PENALTIES = {"wounds": N_("Wounds"), "hunger": N_("Hunger"), "will": N_("Low Will")}

_TASKS = {
    "walk": N_("Walking to {place}"),
    "search": N_("Searching {place}"),
    "capture": N_("Capturing {place}"),
    "operate": N_("Operating on {patient}"),
    "radio": N_("Repairing the radio"),
    "answer": N_("Answering the call at {place}"),
    "take": N_("Taking {place} at {odds}% with pushes"),
}
_CLEAN_TAKE = N_("Taking {place} at {odds}% clean")

# The forms of `who` are there for languages whose past tense has a gender.
_DEATHS = {
    Cause.FIGHT: N_("{who:Killed} in a fight on day {day}: {place}."),
    Cause.AMBUSH: N_("{who:Killed} in an ambush on day {day}: {place}."),
    Cause.DEFENCE: N_("{who:Killed} at the barricade on day {day}: {place}."),
    Cause.OVERRUN: N_("{who:Killed} when the barricade fell on day {day}: {place}."),
    Cause.FLIGHT: N_("{who:Caught} while fleeing on day {day}: {place}."),
    Cause.BLEEDING: N_("{who:Bled} to death on day {day}: {place}."),
    Cause.HUNGER: N_("{who:Starved} on day {day}: {place}."),
    Cause.INFECTION: N_("{who:Died} of the infection on day {day}: {place}."),
    Cause.MISHAP: N_("{who:Died} of an accident on day {day}: {place}."),
    Cause.SCENE: N_("{who:Died} on day {day}: {place}."),
}
_DEPARTURES = {
    "turned": N_("{who:Turned} on day {day}: {place}."),
    "left": N_("Left the group on day {day}."),
}


def fate(words: Lexicon, person: PersonView) -> Line:
    who, end = words.person(person.id), person.fate
    if end is None:
        return words.say("{who:Alive}.", "good", who=who)
    english = _DEATHS[end.cause] if end.kind == "died" else _DEPARTURES[end.kind]
    tone = {"died": "bad", "turned": "infection", "left": "dim"}[end.kind]
    return words.say(english, tone, who=who, day=end.day, place=words.place(end.lot))


def least_odds(words: Lexicon, odds: int) -> Span:
    return Span(odds, tip=lambda: [words.tr(LEAST_ODDS)])


def task(words: Lexicon, order: Task) -> Line:
    return words.say(
        _CLEAN_TAKE if order.clean else _TASKS[order.kind],
        place=words.place(order.target),
        patient=words.person(order.target),
        odds=least_odds(words, order.least_odds),
    )


def bonus_parts(words: Lexicon, survivor: SurvivorView, purpose: str) -> list[Line]:
    """Lists all that is added to the d10, except a weapon's power. The skill is first, even at 0."""
    skill, tr = ROLLS[purpose], words.tr
    stats = {skill, purpose}
    parts = [
        (tr(name), sum(source.grants.get(stat, 0) for stat in stats))
        for name, source in _sources(words, survivor)
    ]
    shared = sum(survivor.stats.get(stat, 0) for stat in stats) - sum(amount for _, amount in parts)
    parts.append((tr("Held buildings"), shared))
    if purpose in WITH_TOOLS and words.view.available(survivor.lot, "tools"):
        parts.append((tr("A Tool at hand"), words.rules.capture.tool_bonus))
    parts += [(tr(_PENALTIES[cause]), -amount) for cause, amount in survivor.penalties.items()]
    lines = [[change(survivor.levels[skill]), Span(" "), words.skill(skill)]]
    return lines + [[change(amount), Span(" "), Span(name)] for name, amount in parts if amount]


def _sources(words: Lexicon, survivor: SurvivorView) -> Iterator[tuple[str, Granting]]:
    for owner in map(words.content.owners.__getitem__, survivor.granting):
        if isinstance(owner, Granting):
            yield owner.about if isinstance(owner, Ability) else vars(owner)["name"], owner
