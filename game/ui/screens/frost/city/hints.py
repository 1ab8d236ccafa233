"""Says which situations with a hint hold now, and gives the numbers that hints may quote."""

from game.ui.screens.frost.session import FrostSession


def hint_situations(session: FrostSession, cursor: int) -> dict[str, bool]:
    view, advises = session.view, session.tuning.advises
    you, evening = view.you, view.exposure.night
    can_push_on = bool(you.now["energy"])
    return {
        "welcome": view.turn == 0 and view.lot == view.map.layout.home,
        "explore": bool(view.actions and view.sectors[view.lot].searches),
        "walk": cursor != view.lot and not view.free_moves and can_push_on and bool(view.actions),
        "end_turn": not view.actions,
        "cold_night": evening and bool(view.tonight.short) and not view.sectors[view.lot].fire,
        "evening": evening,
        "story": any(story.lot == view.lot and story.ready for story in view.stories.values()),
        "cold": not evening and bool(view.exposure.short),
        "enemy": bool(view.foes) and view.turn > 0,
        "blizzard": view.forecast[0].blizzard,
        "hauling": bool(view.load and session.content.items[view.load].fits),
        "hurry": view.day > 1 and view.journeys[session.pursued_ending].pace != "fits",
        "household": view.sectors[view.lot].household,
        "stranger": view.lot in view.strangers,
        "trader": any(stall.lot == view.lot for stall in view.stalls.values()),
        "food": view.food_days <= advises.food_days,
        "tired": session.is_low(you, "energy"),
        "hurt": session.is_low(you, "health") or "sick" in view.statuses,
        "train": view.day > 1 and bool(view.actions) and not view.sectors[view.lot].searches,
    }


def hint_values(session: FrostSession) -> dict[str, object]:
    return {"days": session.view.days_left, "actions": session.rules.turn.actions}


def is_beginner(session: FrostSession) -> bool:
    """Returns whether this is the first day of a player who has yet to be told about evenings."""
    app = session.app
    taught = not app.settings.hints or app.speedrunning or "frost.evening" in app.settings.hints_seen
    return not taught and session.view.day == 1
