"""This explains whether the held buildings will draw settlers, and when."""

from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Words


def about_settlers(session: SunsetSession) -> list[Words]:
    say, view, rules = session.app.say, session.view, session.rules.settlers
    if not rules.room:
        return []
    if view.next_settler is None:
        return [say("No more settlers will come.")]
    people = len(view.survivors)
    rule = say(
        "Settlers come while your people ({people}) number under {share}% of your buildings.",
        share=rules.room,
        people=people,
    )
    if (spare := rules.room_in(len(view.held)) - people) > 0:
        when = say(
            "There is room for {count} more. The next comes at dawn on day {day}.",
            count=spare,
            day=view.next_settler,
        )
    elif enough := next((it for it in range(view.goal) if rules.room_in(it) > people), None):
        when = say(
            "With {count} {count:building|buildings} there would be room for one, from day {day}.",
            count=enough,
            day=view.next_settler,
        )
    else:
        when = say("There is no room for more.")
    return [rule, when]
