"""These log lines tell of checks, movement, and where the enemies are."""

from game.content.text import N_
from game.sunset import events as e
from game.sunset.actions.drive import Drive
from game.sunset.actions.halt import Halt
from game.sunset.actions.hotwire import Hotwire
from game.sunset.actions.lure import DeadDrawnOff, Lure, PackSplit
from game.sunset.actions.open_street import StreetOpened
from game.sunset.actions.scout import Scout
from game.sunset.actions.siphon import Siphon
from game.sunset.actions.walk import Walk
from game.sunset.content.stats import ROLLS
from game.sunset.refusals import RefusalReason
from game.ui.narration.event_words import Lines
from game.ui.narration.narrator import Topic
from game.ui.narration.number_format import signed
from game.ui.narration.sunset.events.describe import (
    describes,
    die_span,
    name_action,
    with_enemies,
)
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.narration.sunset.refusals import refusal
from game.ui.spans import Line, recoloured

name_action(Walk, N_("Walk to {place}"))
name_action(Drive, N_("Drive to {place}"))
name_action(
    Scout, N_("Scout {place}"), gain=N_("Counts the dead on that lot and, on a success, on those around it.")
)
name_action(Lure, gain=N_("{gain} of the dead follow the lure."))
name_action(Siphon, N_("Siphon the car"), gain=N_("Yields {gain} Fuel."))
name_action(Hotwire, N_("Hot-wire the car"))
name_action(Halt, N_("Cancel the standing order"))

_ATTEMPTS = {
    "scouting": N_("{who} scouts: {result}."),
    "stealth": N_("The dead stir, and {who} sneaks: {result}."),
    "valuables": N_("{who} tries the hiding place: {result}."),
    "locks": N_("{who} picks at the lock: {result}."),
    "forcing": N_("{who} tries brute force: {result}."),
    "detours": N_("{who} looks for a detour: {result}."),
    "luring": N_("{who} sets a lure: {result}."),
    "machines": N_("{who} works on the car: {result}."),
}
_MOVES = {
    "walk": (N_("{who} {count:walks|walk} to {place}."), "dim"),
    "drive": (N_("{who} {count:drives|drive} to {place}."), "dim"),
    "flee": (N_("{who} {count:flees|flee} to {place}."), "warn"),
}
_STOPS = {
    "walk": N_("{who} {count:stops|stop} walking. {reason}"),
    "search": N_("{who} {count:stops|stop} searching. {reason}"),
    "capture": N_("{who} {count:stops|stop} the capture. {reason}"),
    "operate": N_("{who} {count:stops|stop} operating. {reason}"),
    "radio": N_("{who} {count:stops|stop} work on the radio. {reason}"),
    "answer": N_("{who} {count:stops|stop} on the way to the call. {reason}"),
    "take": N_("{who} {count:stops|stop} taking the building. {reason}"),
}


@describes(Topic.BUILDINGS, sound="dice")
def _checked(event: e.Checked, words: Lexicon) -> Lines:
    result = words.say(
        "{roll} against {difficulty}, passed" if event.passed else "{roll} against {difficulty}, failed",
        "good" if event.passed else "warn",
        roll=die_span(event.die),
        difficulty=event.difficulty,
    )
    if event.spare:
        line = words.say(
            "{who} scouts in spare time: {result}.", who=words.person(event.die.who), result=result
        )
        yield recoloured(line, "dim")
        return
    english = _ATTEMPTS.get(event.purpose, N_("{who} rolls {skill}: {result}."))
    yield words.say(
        english, who=words.person(event.die.who), skill=words.skill(ROLLS[event.purpose]), result=result
    )


@describes(Topic.PEOPLE)
def _moved(event: e.Moved, words: Lexicon) -> Lines:
    if event.how in _MOVES:
        who = words.people(event.who)
        yield words.say(*_MOVES[event.how], who=who, count=len(event.who), place=words.place(event.lot))


@describes(Topic.PEOPLE, sound="refuse")
def _order_stopped(event: e.OrderStopped, words: Lexicon) -> Lines:
    reason = (
        refusal(words, RefusalReason(event.reason), event.facts)
        if event.reason
        else words.say("Danger has risen.")
    )
    yield words.say(
        _STOPS[event.task], "warn", who=words.people(event.who), count=len(event.who), reason=reason
    )


@describes(Topic.PEOPLE)
def _order_done(event: e.OrderDone, words: Lexicon) -> Lines:
    yield words.say(
        "{place} is taken. What next?"
        if event.taken
        else "{place} is cleared, but nobody there can lead a capture.",
        "info",
        place=words.place(event.lot),
    )


@describes(Topic.BUILDINGS, sound="find")
def _street_opened(event: StreetOpened, words: Lexicon) -> Lines:
    yield words.say(
        "{one} to {other}: the street is clear."
        if event.cleared
        else "{one} to {other}: a way round, on foot.",
        "good",
        one=words.place(event.one),
        other=words.place(event.other),
    )


@describes(Topic.BUILDINGS)
def _scouted(event: e.Scouted, words: Lexicon) -> Lines:
    def sentence(enemies: Line) -> Line:
        return words.say(
            "{place}: danger {danger}%, {enemies}. {count} more {count:lot|lots} seen."
            if event.others
            else "{place}: danger {danger}%, {enemies}.",
            place=words.place(event.lot),
            danger=event.danger,
            enemies=enemies,
            count=event.others,
        )

    if event.spare:  # Its check already has a line in the log, and the map shows the rest.
        return
    if event.danger or not event.others:
        yield with_enemies(words, event.enemies, sentence)
    else:
        english = N_("{place}: all quiet. {count} {count:lot|lots} seen around it.")
        yield words.say(english, place=words.place(event.lot), count=event.others)


@describes(Topic.SUPPLIES, sound="engine")
def _car_started(event: e.CarStarted, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: a car is ready to drive. It runs on Fuel.", "good", place=words.place(event.lot)
    )


@describes(Topic.FIGHTS)
def _noise_made(event: e.NoiseMade, words: Lexicon) -> Lines:
    place, noise = words.place(event.lot), signed(event.noise)
    if event.crowd:
        yield words.say("{place}: a crowd this large makes {noise} noise.", "warn", place=place, noise=noise)
    elif event.noise > words.rules.noise.hammering:
        yield words.say(
            "{place}: {noise} noise. The dead may come to look.", "warn", place=place, noise=noise
        )
    else:
        yield words.say("{place}: {noise} noise.", "dim", place=place, noise=noise)


@describes(Topic.FIGHTS)
def _dead_arrived(event: e.DeadArrived, words: Lexicon) -> Lines:
    enemies, count = words.enemies(event.enemies), len(event.enemies)
    yield words.say(
        "{place}: {enemies} {count:arrives|arrive}.",
        "warn",
        place=words.place(event.lot),
        enemies=enemies,
        count=count,
    )


@describes(Topic.FIGHTS)
def _pack_split(event: PackSplit, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: the pack splits, into {count} and {left}.",
        "good",
        place=words.place(event.lot),
        count=event.count,
        left=event.left,
    )


@describes(Topic.FIGHTS)
def _dead_drawn_off(event: DeadDrawnOff, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: {count} of the dead {count:leaves|leave} for {to}.",
        "good",
        place=words.place(event.lot),
        count=event.count,
        to=words.place(event.to),
    )


@describes(Topic.FIGHTS)
def _dead_culled(event: e.DeadCulled, words: Lexicon) -> Lines:
    if event.count:
        place = words.place(event.lot)
        yield words.say(
            "{place}: {count} of the dead {count:falls|fall}.", "good", place=place, count=event.count
        )
