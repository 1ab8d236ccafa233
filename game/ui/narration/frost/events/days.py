"""Words the passing of days, the weather and the cold."""

from game.content.text import N_
from game.frost import events as e
from game.frost.content.rules import at_level
from game.ui.narration.event_words import Lines
from game.ui.narration.frost.events.describe import describes
from game.ui.narration.frost.game_lexicon import GameLexicon
from game.ui.narration.narrator import Topic
from game.ui.spans import Line


@describes(Topic.STORY)
def _turn_began(event: e.TurnBegan, words: GameLexicon) -> Lines:
    """Says nothing, because the log's margin shows the turn."""
    return iter(())


@describes(Topic.NIGHT, sound="night")
def _night_fell(event: e.NightFell, words: GameLexicon) -> Lines:
    yield words.say("Night {day} falls.", "info", day=event.day)


@describes(Topic.NIGHT)
def _slept(event: e.Slept, words: GameLexicon) -> Lines:
    yield words.say(
        "You sleep warm." if event.warm else "It is too cold to sleep well.", None if event.warm else "cold"
    )


@describes(Topic.NIGHT, sound="dawn")
def _dawn_came(event: e.DawnCame, words: GameLexicon) -> Lines:
    yield words.say(
        "Day {day} dawns colder: the cold is now {cold}."
        if event.colder
        else "Day {day} dawns. The cold is {cold}.",
        "accent",
        day=event.day,
        cold=event.cold,
    )
    if event.colder:
        yield from _harder_rules(event.cold, words)
    if event.blizzard:
        more = words.rules.weather.blizzard
        yield words.say(
            "A blizzard: {count} more cold, half the sight, and drifts that stop anyone unprepared.",
            "cold",
            count=more,
        )
    if event.day + 1 == words.rules.weather.great_frost:
        yield words.say("This is the last day. The great frost comes tonight.", "bad")


def _harder_rules(cold: int, words: GameLexicon) -> Lines:
    rules = words.rules

    def if_risen(english: str, by_cold: list[int]) -> list[Line]:
        count = at_level(by_cold, cold)
        return [words.say(english, "cold", need=count)] if count > at_level(by_cold, cold - 1) else []

    despair = N_("The nights grow long. Each now ends in despair: a Will test of difficulty {need}.")
    for line in if_risen(despair, rules.despair.difficulty):
        yield line
        yield words.say("A night with a household has no such test.", "cold")
        if rules.despair.alone:
            yield words.say("With no ally, it is {count} harder.", "cold", count=rules.despair.alone)
    yield from if_risen(
        N_("Everything is frozen stiff. Everyday tests are now {need} harder."), rules.hardening.by
    )
    yield from if_risen(
        N_("Snow buries the doorways. Each search now finds {need} fewer."), rules.exploring.buried
    )


@describes(Topic.NIGHT)
def _despair_came(event: e.DespairCame, words: GameLexicon) -> Lines:
    yield words.say("You wake in the small hours. There is no sound in the whole city.", "cold")


@describes(Topic.NIGHT)
def _despair_ended(event: e.DespairEnded, words: GameLexicon) -> Lines:
    if event.missing:
        yield words.say(
            "Despair gets the better of you: the Will test is {count} short.", "bad", count=event.missing
        )
    else:
        yield words.say("You hold off despair: the Will test is passed.", "good")


@describes(Topic.NIGHT)
def _despair_kept_off(event: e.DespairKeptOff, words: GameLexicon) -> Lines:
    yield words.say("Among people, the night passes with no test against despair.", "good")


@describes(Topic.NIGHT)
def _weather_turned(event: e.WeatherTurned, words: GameLexicon) -> Lines:
    if event.blizzard:
        yield words.say("The wind is turning: there will be a blizzard tomorrow.", "bad")
    else:
        yield words.say("The sky is clearing: there will be no blizzard tomorrow.", "good")


@describes(Topic.NIGHT)
def _cold_bit(event: e.ColdBit, words: GameLexicon) -> Lines:
    yield words.say(
        "The cold is {cold}, and your warmth only {warmth}.", "cold", cold=event.cold, warmth=event.warmth
    )
