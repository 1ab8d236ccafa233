"""Words households, crises, wishes, and what allies have to say."""

from game.frost.actions.knock import Knocked
from game.frost.rules.city_changes import SectorsStripped, StreetClosed, TraderLeft
from game.frost.rules.errands import ErrandBegan, ErrandLapsed, ErrandResolved
from game.frost.rules.households import HouseholdHelped, HouseholdRobbed, WindowWentDark
from game.frost.rules.remarks import AllySpoke, RegardChanged
from game.frost.rules.visits import CameBack
from game.ui.narration.event_words import Lines
from game.ui.narration.frost.errands import errand_stakes
from game.ui.narration.frost.events.describe import describes
from game.ui.narration.frost.game_lexicon import GameLexicon
from game.ui.narration.narrator import Topic
from game.ui.narration.number_format import change


@describes(Topic.PEOPLE)
def _knocked(event: Knocked, words: GameLexicon) -> Lines:
    lines = words.content.doors.opened if event.passed else words.content.doors.shut
    yield words.say(lines[event.line % len(lines)], "good" if event.passed else "warn")


@describes(Topic.PEOPLE)
def _came_back(event: CameBack, words: GameLexicon) -> Lines:
    household, lines = words.content.households.get(event.household), words.content.doors.guest
    yield words.say(household.thanks if household and event.first else lines[event.line % len(lines)], "good")


@describes(Topic.PEOPLE, sound="level")
def _helped(event: HouseholdHelped, words: GameLexicon) -> Lines:
    yield words.say("{name}: their door is open to you now.", "good", name=words.household(event.household))


@describes(Topic.PEOPLE)
def _robbed(event: HouseholdRobbed, words: GameLexicon) -> Lines:
    yield words.say("{name}: they will not see the morning.", "bad", name=words.household(event.household))


@describes(Topic.PEOPLE)
def _went_dark(event: WindowWentDark, words: GameLexicon) -> Lines:
    yield words.say("{name}: the window is dark.", "bad", name=words.household(event.household))
    if household := words.content.households.get(event.household):
        yield words.say(household.dark, "dim")


@describes(Topic.STORY)
def _errand_began(event: ErrandBegan, words: GameLexicon) -> Lines:
    name, place = words.errand(event.key), words.place(event.lot)
    yield words.say(
        "{place}: “{name}”. Go there within {days} {days:day|days} to help.",
        "warn",
        place=place,
        name=name,
        days=event.days,
    )
    if errand := words.content.errands.get(event.key):
        yield words.say(errand.about)
        yield errand_stakes(words, event.key)


@describes(Topic.STORY, sound="capture")
def _errand_resolved(event: ErrandResolved, words: GameLexicon) -> Lines:
    yield words.say("“{name}”: you came in time.", "good", name=words.errand(event.key))


@describes(Topic.STORY)
def _errand_lapsed(event: ErrandLapsed, words: GameLexicon) -> Lines:
    yield words.say("“{name}”: it is too late.", "bad", name=words.errand(event.key))
    if errand := words.content.errands.get(event.key):
        yield words.say(errand.lost)
        if lasting := words.lasting_loss(event.key):
            yield words.say("From now on: {loss}", "bad", loss=lasting)


@describes(Topic.BUILDINGS, sound="collapse")
def _street_closed(event: StreetClosed, words: GameLexicon) -> Lines:
    one, other = words.place(event.one), words.place(event.other)
    yield words.say("Closed for good: {one} – {other}.", "bad", one=one, other=other)


@describes(Topic.PEOPLE)
def _trader_left(event: TraderLeft, words: GameLexicon) -> Lines:
    yield words.say("{who} trades no more.", "bad", who=words.trader(event.trader))


@describes(Topic.SUPPLIES)
def _stripped(event: SectorsStripped, words: GameLexicon) -> Lines:
    yield words.say("{place}: nothing is left to find round about.", "bad", place=words.place(event.lot))


@describes(Topic.PEOPLE)
def _ally_spoke(event: AllySpoke, words: GameLexicon) -> Lines:
    ally = words.content.allies.get(event.ally)
    said = [line.text for deed, line in ally.remarks.items() if deed == event.deed] if ally else []
    line = words.tr(said[0]) if said else "…"
    yield words.say("{who}: {line}", "bright", who=words.ally(event.ally), line=line)


@describes(Topic.PEOPLE)
def _regard_changed(event: RegardChanged, words: GameLexicon) -> Lines:
    who = words.person(event.who)
    yield words.say("{who}: regard {by}, now {now}.", "dim", who=who, by=change(event.change), now=event.now)
    if not event.now:
        yield words.say("{who} has had enough, and will leave at the next dawn.", "warn", who=who)
