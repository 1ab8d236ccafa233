"""These log lines tell of calls and landmarks."""

from game.content.text import N_
from game.sunset.actions.answer import Answer
from game.sunset.rules.calls import CallAnswered, CallCame, CallMissed
from game.sunset.rules.landmarks import LandmarkTaken
from game.ui.narration.event_words import Lines
from game.ui.narration.narrator import Topic
from game.ui.narration.sunset.events.describe import describes, name_action
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.spans import Span

name_action(Answer, N_("Answer the call at {place}"))


def call_name(words: Lexicon, call: str) -> Span:
    kind = words.content.calls.get(call)
    return Span(words.tr(kind.name), tip=lambda: [words.tr(kind.about)]) if kind else Span(call)


@describes(Topic.PEOPLE, sound="find")
def _came(event: CallCame, words: Lexicon) -> Lines:
    kind = words.content.calls.get(event.call)
    yield words.say(
        "A call from {place}, for {turns} {turns:turn|turns}: {name}. {about}",
        "accent",
        place=words.place(event.lot),
        turns=event.turns,
        name=words.tr(kind.name) if kind else event.call,
        about=words.tr(kind.about) if kind else "",
    )


@describes(Topic.PEOPLE, sound="find")
def _answered(event: CallAnswered, words: Lexicon) -> Lines:
    yield words.say(
        "{who} {count:answers|answer} the call: {call}.",
        "good",
        who=words.people(event.who),
        count=len(event.who),
        call=call_name(words, event.call),
    )


@describes(Topic.PEOPLE, sound="refuse")
def _missed(event: CallMissed, words: Lexicon) -> Lines:
    call, place = call_name(words, event.call), words.place(event.lot)
    yield words.say("Nobody came to {place} in time: {call}.", "warn", place=place, call=call)


@describes(Topic.BUILDINGS, sound="find")
def _landmark_taken(event: LandmarkTaken, words: Lexicon) -> Lines:
    landmark = words.content.landmarks.get(event.landmark)
    prize = words.tr(landmark.about) if landmark else event.landmark
    yield words.say("{place} gives up its prize. {prize}", "good", place=words.place(event.lot), prize=prize)
