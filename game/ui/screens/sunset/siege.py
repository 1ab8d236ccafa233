"""These functions describe the siege, which is the last nights before the army comes."""

from game.sunset.rolls import percent_of
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, styled


def days_to_siege(play: SunsetSession) -> int | None:
    """Returns the days until the siege: 0 once it has begun, and None if the army will come first."""
    first = play.rules.night.siege_from
    return max(0, first - play.view.day) if first < play.view.army_day else None


def siege_near(play: SunsetSession) -> bool:
    """Returns whether the siege has begun, or it is time to get ready for it."""
    days = days_to_siege(play)
    return days is not None and days <= play.tuning.advises.siege_warning


def should_prepare_for_siege(play: SunsetSession) -> bool:
    """Returns whether the siege is near and the goal is out of reach."""
    advises, short = play.tuning.advises, play.view.goal - len(play.view.held)
    return siege_near(play) and short > advises.siege_reach + advises.daily_gain * (days_to_siege(play) or 0)


def siege_status(play: SunsetSession) -> Line:
    say, view = play.app.say, play.view
    if days := days_to_siege(play):
        line = say("The siege begins in {days} {days:day|days}.", days=Span(days, "warn"))
    else:
        nights = Span(view.army_day - view.day, "bad")
        line = say("You are under siege: {nights} {nights:night|nights} to outlast.", nights=nights)
    return styled(line, tip=lambda: about_siege(play))


def about_siege(play: SunsetSession) -> list[Words]:
    if days_to_siege(play) is None:
        return []
    say, night, held = play.app.say, play.rules.night, len(play.view.held)
    attacks = say(
        "The siege lasts from night {first} until the army comes. Each night {share}% of your buildings are "
        "attacked: up to {count} of the {held} that you hold now.",
        first=night.siege_from,
        share=night.siege_share,
        count=percent_of(held, night.siege_share),
        held=held,
    )
    sizes = say(
        "Every attack is larger by {size}, and by {growth}% of the most buildings that you have held.",
        size=night.siege_size,
        growth=night.siege_growth,
    )
    return [attacks, sizes, say("It cannot rout you: one building still held is enough.")]
