"""These functions describe the siege, which is the last nights before the army comes."""

from game.sunset.rolls import percent_of
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, styled


def days_to_siege(session: SunsetSession) -> int | None:
    """Returns the days until the siege: 0 once it has begun, and None if the army will come first."""
    first = session.rules.night.siege_from
    return max(0, first - session.view.day) if first < session.view.army_day else None


def siege_near(session: SunsetSession) -> bool:
    """Returns whether the siege has begun, or it is time to get ready for it."""
    days = days_to_siege(session)
    return days is not None and days <= session.tuning.advises.siege_warning


def siege_status(session: SunsetSession) -> Line:
    say, view = session.app.say, session.view
    if days := days_to_siege(session):
        line = say("The siege begins in {days} {days:day|days}.", days=Span(days, "warn"))
    elif not session.rules.goal.by_army:
        line = say("You are under siege, and nobody is coming.")
    else:
        nights = Span(view.army_day - view.day, "bad")
        line = say("You are under siege: {nights} {nights:night|nights} to outlast.", nights=nights)
    return styled(line, tip=lambda: about_siege(session))


def about_siege(session: SunsetSession) -> list[Words]:
    if days_to_siege(session) is None:
        return []
    say, night, held = session.app.say, session.rules.night, len(session.view.held)
    by_army = session.rules.goal.by_army
    attacks = say(
        "The siege lasts from night {first} until the army comes. Each night {share}% of your buildings are "
        "attacked: up to {count} of the {held} that you hold now."
        if by_army
        else "The siege begins on night {first}, and never ends. Each night {share}% of your buildings are "
        "attacked: up to {count} of the {held} that you hold now.",
        first=night.siege_from,
        share=night.siege_share,
        count=percent_of(held, night.siege_share),
        held=held,
    )
    sizes = say(
        "Packs come from all over the city. Each attack is larger by {size}, "
        "and by {growth}% of the most buildings that you have held.",
        size=night.siege_size,
        growth=night.siege_growth,
    )
    last = say(
        "On the last night everyone stands in one building, against {waves} {waves:wave|waves}. "
        "The army rescues whoever is alive, and each building still held adds to the score.",
        waves=len(night.waves),
    )
    return [attacks, sizes, last] if by_army else [attacks, sizes]
